CREATE TABLE `leagues` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`name_text_id` integer NOT NULL,
	`organiser_id` integer NOT NULL,
	`created_at_ms` integer NOT NULL,
	`channel_id` text NOT NULL,
	`role_id` text,
	`weeks` integer NOT NULL,
	`length_ms` integer NOT NULL,
	`crowns` integer NOT NULL,
	`week_ids` text NOT NULL,
	`tournament_id` integer,
	`evenings_lost` integer DEFAULT 0 NOT NULL,
	`due_at_ms` integer,
	`final_id` integer,
	`champion_id` integer,
	`crown_role_id` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `leagues_number` ON `leagues` (`server_id`,`number`);--> statement-breakpoint
CREATE INDEX `leagues_due` ON `leagues` (`due_at_ms`) WHERE due_at_ms is not null;--> statement-breakpoint
CREATE INDEX `leagues_champion` ON `leagues` (`champion_id`) WHERE champion_id is not null;