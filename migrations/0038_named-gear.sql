CREATE TABLE `finds` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`piece` text NOT NULL,
	`at_ms` integer NOT NULL,
	`kill_id` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `finds_member` ON `finds` (`member_id`,`piece`);--> statement-breakpoint
ALTER TABLE `items` ADD `piece` text;--> statement-breakpoint
ALTER TABLE `members` ADD `loot_rolls` integer DEFAULT 0 NOT NULL;