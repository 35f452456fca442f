CREATE TABLE `dailies` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`day` integer NOT NULL,
	`start_ms` integer NOT NULL,
	`end_ms` integer NOT NULL,
	`secret` text NOT NULL,
	`fight` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `dailies_day` ON `dailies` (`server_id`,`day`);--> statement-breakpoint
CREATE INDEX `dailies_start` ON `dailies` (`start_ms`);--> statement-breakpoint
CREATE TABLE `daily_tries` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`daily_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`match_id` integer NOT NULL,
	`streak` integer NOT NULL,
	`forgiven_day` integer,
	`won` integer,
	`reads` text,
	`standing` integer,
	FOREIGN KEY (`daily_id`) REFERENCES `dailies`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `daily_tries_member` ON `daily_tries` (`member_id`,`daily_id`);--> statement-breakpoint
CREATE INDEX `daily_tries_table` ON `daily_tries` (`daily_id`,`standing`);--> statement-breakpoint
CREATE INDEX `daily_tries_match` ON `daily_tries` (`match_id`);--> statement-breakpoint
CREATE TABLE `uptimes` (
	`id` integer PRIMARY KEY NOT NULL,
	`from_ms` integer NOT NULL,
	`to_ms` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `matches` ADD `private` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `lent_class` text;