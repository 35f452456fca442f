CREATE TABLE `gauntlet_bests` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`tier` integer NOT NULL,
	`fought_out` integer NOT NULL,
	`class` text NOT NULL,
	`wins` integer NOT NULL,
	`rounds` integer NOT NULL,
	`standing` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `gauntlet_bests_member` ON `gauntlet_bests` (`member_id`,`tier`);--> statement-breakpoint
CREATE INDEX `gauntlet_bests_table` ON `gauntlet_bests` (`server_id`,`tier`,`standing`);--> statement-breakpoint
CREATE TABLE `gauntlet_runs` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`number` integer NOT NULL,
	`match_number` integer NOT NULL,
	`tier` integer NOT NULL,
	`class` text NOT NULL,
	`seed` text NOT NULL,
	`relics` text NOT NULL,
	`wins` integer DEFAULT 0 NOT NULL,
	`rounds` integer DEFAULT 0 NOT NULL,
	`started_at_ms` integer NOT NULL,
	`ended_at_ms` integer,
	`outcome` text,
	`is_best` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `gauntlet_runs_member` ON `gauntlet_runs` (`member_id`,`number`);--> statement-breakpoint
CREATE INDEX `gauntlet_runs_server` ON `gauntlet_runs` (`server_id`);--> statement-breakpoint
CREATE INDEX `gauntlet_runs_ended` ON `gauntlet_runs` (`ended_at_ms`) WHERE ended_at_ms is not null;