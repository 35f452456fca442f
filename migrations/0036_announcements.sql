CREATE TABLE `digest_schedules` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`due_at_ms` integer NOT NULL,
	`monday_ms` integer NOT NULL,
	`search` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `digest_schedules_server_id_unique` ON `digest_schedules` (`server_id`);--> statement-breakpoint
CREATE INDEX `digest_schedules_due` ON `digest_schedules` (`due_at_ms`);--> statement-breakpoint
CREATE TABLE `digests` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`channel_id` text,
	`date_ms` integer NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `digests_server` ON `digests` (`server_id`,`date_ms`);--> statement-breakpoint
CREATE INDEX `digests_date` ON `digests` (`date_ms`);--> statement-breakpoint
CREATE TABLE `reminders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`channel_id` text NOT NULL,
	`due_at_ms` integer,
	`challenge_number` integer,
	`sent_at_ms` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reminders_member` ON `reminders` (`member_id`,`kind`);--> statement-breakpoint
CREATE INDEX `reminders_server` ON `reminders` (`server_id`,`kind`,`status`,`sent_at_ms`);--> statement-breakpoint
CREATE INDEX `reminders_due` ON `reminders` (`kind`,`due_at_ms`) WHERE due_at_ms is not null;--> statement-breakpoint
CREATE INDEX `reminders_sent` ON `reminders` (`sent_at_ms`);--> statement-breakpoint
CREATE INDEX `daily_tries_streak` ON `daily_tries` (`daily_id`,`streak`);