CREATE TABLE `awards` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`kill_id` integer NOT NULL,
	`season` integer NOT NULL,
	`at_ms` integer NOT NULL,
	`honor` integer NOT NULL,
	FOREIGN KEY (`kill_id`) REFERENCES `kills`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `awards_kill` ON `awards` (`kill_id`);--> statement-breakpoint
CREATE TABLE `characters` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`name` text,
	`class` text NOT NULL,
	`build` text NOT NULL,
	`level` integer DEFAULT 1 NOT NULL,
	`gold` integer NOT NULL,
	`retired` integer DEFAULT false NOT NULL,
	`wounds` integer DEFAULT 0 NOT NULL,
	`fought_at_ms` integer,
	`fell_at_ms` integer,
	`respawn_at_ms` integer,
	`magic` text,
	`honor` integer DEFAULT 0 NOT NULL,
	`kills` integer DEFAULT 0 NOT NULL,
	`deaths` integer DEFAULT 0 NOT NULL,
	`streak` integer DEFAULT 0 NOT NULL,
	`season` integer NOT NULL,
	`season_honor` integer DEFAULT 0 NOT NULL,
	`season_kills` integer DEFAULT 0 NOT NULL,
	`season_deaths` integer DEFAULT 0 NOT NULL,
	`listed` integer DEFAULT false NOT NULL,
	`seniority` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `characters_member` ON `characters` (`member_id`);--> statement-breakpoint
CREATE INDEX `characters_season_board` ON `characters` (`server_id`,`season`,`season_honor`,`seniority`) WHERE listed = 1;--> statement-breakpoint
CREATE INDEX `characters_lifetime_board` ON `characters` (`server_id`,`honor`,`seniority`) WHERE listed = 1;--> statement-breakpoint
CREATE TABLE `entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`at_ms` integer NOT NULL,
	`member0` integer NOT NULL,
	`character0` integer NOT NULL,
	`previous0` integer,
	`member1` integer,
	`character1` integer,
	`previous1` integer,
	`ruleset` text NOT NULL,
	`seed` text,
	`event` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entries_number` ON `entries` (`server_id`,`number`);--> statement-breakpoint
CREATE TABLE `handled` (
	`id` integer PRIMARY KEY NOT NULL,
	`interaction_id` text NOT NULL,
	`guild_id` text NOT NULL,
	`at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `handled_interaction_id_unique` ON `handled` (`interaction_id`);--> statement-breakpoint
CREATE TABLE `items` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`name` text NOT NULL,
	`plus` integer DEFAULT 0 NOT NULL,
	`equipped` integer DEFAULT false NOT NULL,
	`marks` integer DEFAULT 0 NOT NULL,
	`steps_lost` integer DEFAULT 0 NOT NULL,
	`hangs` integer DEFAULT 0 NOT NULL,
	`shots` integer DEFAULT 0 NOT NULL,
	`busy_at_ms` integer,
	`busy_ms` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`character_id`) REFERENCES `characters`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `items_character` ON `items` (`character_id`);--> statement-breakpoint
CREATE TABLE `kills` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`season` integer NOT NULL,
	`at_ms` integer NOT NULL,
	`killer_id` integer NOT NULL,
	`killer_character_id` integer NOT NULL,
	`victim_id` integer NOT NULL,
	`victim_character_id` integer NOT NULL,
	`victim_level` integer NOT NULL,
	`paid_bystander` integer NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`killer_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`victim_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `kills_pair` ON `kills` (`killer_id`,`victim_id`,`at_ms`);--> statement-breakpoint
CREATE INDEX `kills_victim` ON `kills` (`victim_id`);--> statement-breakpoint
CREATE INDEX `kills_bystanders` ON `kills` (`killer_id`,`at_ms`) WHERE paid_bystander = 1;--> statement-breakpoint
CREATE TABLE `members` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`hash` text NOT NULL,
	`discord_id` text,
	`name` text,
	`seen_at_ms` integer,
	`character_id` integer,
	`account_id` integer,
	`rolled_gold` integer,
	`opt_out_at_ms` integer,
	`barred` integer DEFAULT false NOT NULL,
	`attacked_at_ms` integer,
	`attack_rounds` integer DEFAULT 0 NOT NULL,
	`last_entry` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_hash` ON `members` (`server_id`,`hash`);--> statement-breakpoint
CREATE INDEX `members_account` ON `members` (`account_id`) WHERE account_id is not null;--> statement-breakpoint
CREATE TABLE `past_links` (
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`other_id` integer NOT NULL,
	`until_ms` integer NOT NULL,
	PRIMARY KEY(`member_id`, `other_id`),
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`id` integer PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`hash_key` text NOT NULL,
	`settings` text NOT NULL,
	`season` integer DEFAULT 1 NOT NULL,
	`season_started_at_ms` integer NOT NULL,
	`last_entry` integer DEFAULT 0 NOT NULL,
	`removed_at_ms` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `servers_guild_id_unique` ON `servers` (`guild_id`);--> statement-breakpoint
CREATE INDEX `servers_removed` ON `servers` (`removed_at_ms`) WHERE removed_at_ms is not null;