CREATE TABLE `audit` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`at_ms` integer NOT NULL,
	`actor_id` integer,
	`subject_id` integer,
	`other_id` integer,
	`act` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `audit_server` ON `audit` (`server_id`);--> statement-breakpoint
CREATE TABLE `seasons` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`started_at_ms` integer NOT NULL,
	`ended_at_ms` integer NOT NULL,
	`champion_id` integer,
	`honor` integer NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seasons_number` ON `seasons` (`server_id`,`number`);--> statement-breakpoint
ALTER TABLE `characters` ADD `xp` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `items` ADD `kill_id` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `spars` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `spar_day_ms` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `season_ends_at_ms` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `home_channel_id` text;--> statement-breakpoint
ALTER TABLE `servers` ADD `crowned_id` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `crown_role_id` text;--> statement-breakpoint
CREATE INDEX `servers_season_end` ON `servers` (`season_ends_at_ms`) WHERE season_ends_at_ms is not null;--> statement-breakpoint
ALTER TABLE `awards` ADD `xp` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `awards` ADD `gold` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `kills_server` ON `kills` (`server_id`);