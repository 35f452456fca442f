DROP INDEX `kills_victim`;--> statement-breakpoint
CREATE INDEX `kills_victim` ON `kills` (`victim_id`,`killer_id`);--> statement-breakpoint
CREATE INDEX `seats_rated` ON `seats` (`member_id`,`ended_at_ms`) WHERE rival_id is not null;