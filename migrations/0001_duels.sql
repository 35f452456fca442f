CREATE TABLE `duel_rounds` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`duel_id` integer NOT NULL,
	`record` text NOT NULL,
	FOREIGN KEY (`duel_id`) REFERENCES `duels`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `duel_rounds_duel` ON `duel_rounds` (`duel_id`);--> statement-breakpoint
CREATE TABLE `duels` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`terms` text NOT NULL,
	`member0` integer NOT NULL,
	`character0` integer NOT NULL,
	`member1` integer,
	`character1` integer,
	`monster` text,
	`winner_id` integer,
	`secret` text NOT NULL,
	`offered_at_ms` integer NOT NULL,
	`ended_at_ms` integer,
	`settings` text,
	`setup` text,
	`state` text,
	`move0` text,
	`move1` text,
	`settlement` text,
	`deadline_at_ms` integer,
	`unseen_since` integer,
	`faulted` integer DEFAULT false NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`channel_id` text NOT NULL,
	`message_id` text,
	`token` text,
	`token_at_ms` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `duels_number` ON `duels` (`server_id`,`number`);--> statement-breakpoint
CREATE INDEX `duels_challenger` ON `duels` (`member0`,`member1`);--> statement-breakpoint
CREATE INDEX `duels_rival` ON `duels` (`member1`);--> statement-breakpoint
CREATE INDEX `duels_deadline` ON `duels` (`deadline_at_ms`) WHERE deadline_at_ms is not null;--> statement-breakpoint
CREATE INDEX `duels_passing` ON `duels` (`ended_at_ms`) WHERE ended_at_ms is not null and (terms != 'ranked' or status not in ('won', 'drawn'));--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server_id` integer NOT NULL,
	`duel_id` integer,
	`debt` text NOT NULL,
	`due_at_ms` integer DEFAULT 0 NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`duel_id`) REFERENCES `duels`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_duel_id_unique` ON `outbox` (`duel_id`);--> statement-breakpoint
CREATE INDEX `outbox_due` ON `outbox` (`due_at_ms`);--> statement-breakpoint
CREATE TABLE `ratings` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`score` integer NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`losses` integer DEFAULT 0 NOT NULL,
	`listed` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ratings_board` ON `ratings` (`server_id`,`score`) WHERE listed = 1;--> statement-breakpoint
ALTER TABLE `entries` ADD `monster` text;--> statement-breakpoint
ALTER TABLE `entries` ADD `duel` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `duel_id` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `pinged_at_ms` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `last_duel` integer DEFAULT 0 NOT NULL;