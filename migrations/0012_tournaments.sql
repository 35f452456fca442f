CREATE TABLE `entrants` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`tournament_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`status` text NOT NULL,
	`seed` integer DEFAULT 0 NOT NULL,
	`free_since_ms` integer NOT NULL,
	`place` integer,
	`trophy` integer DEFAULT false NOT NULL,
	`prize_gold` integer DEFAULT 0 NOT NULL,
	`counted_at_ms` integer,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `entrants_tournament` ON `entrants` (`tournament_id`,`member_id`);--> statement-breakpoint
CREATE INDEX `entrants_member` ON `entrants` (`member_id`);--> statement-breakpoint
CREATE TABLE `pairings` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`tournament_id` integer NOT NULL,
	`first_id` integer NOT NULL,
	`second_id` integer NOT NULL,
	`first_ready` integer DEFAULT false NOT NULL,
	`second_ready` integer DEFAULT false NOT NULL,
	`shown` integer DEFAULT false NOT NULL,
	`deadline_at_ms` integer,
	`match_id` integer,
	`result` text,
	`winner` integer,
	`fought_out` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`tournament_id`) REFERENCES `tournaments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `pairings_tournament` ON `pairings` (`tournament_id`);--> statement-breakpoint
CREATE INDEX `pairings_called` ON `pairings` (`server_id`) WHERE deadline_at_ms is not null;--> statement-breakpoint
CREATE INDEX `pairings_match` ON `pairings` (`match_id`) WHERE match_id is not null;--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`format` text NOT NULL,
	`status` text NOT NULL,
	`organiser_id` integer NOT NULL,
	`channel_id` text NOT NULL,
	`thread_id` text,
	`thread_due_at_ms` integer,
	`level` integer NOT NULL,
	`length_ms` integer,
	`final_wins` integer NOT NULL,
	`weekly` integer NOT NULL,
	`scheduled_at_ms` integer,
	`started_at_ms` integer,
	`closes_at_ms` integer,
	`ended_at_ms` integer,
	`due_at_ms` integer,
	`drawn_at_ms` integer DEFAULT 0 NOT NULL,
	`stale` integer DEFAULT false NOT NULL,
	`unpaid` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_number` ON `tournaments` (`server_id`,`number`);--> statement-breakpoint
CREATE INDEX `tournaments_channel` ON `tournaments` (`channel_id`);--> statement-breakpoint
CREATE INDEX `tournaments_thread` ON `tournaments` (`thread_id`) WHERE thread_id is not null;--> statement-breakpoint
CREATE INDEX `tournaments_due` ON `tournaments` (`due_at_ms`) WHERE due_at_ms is not null;