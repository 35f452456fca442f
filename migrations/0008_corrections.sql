ALTER TABLE `ratings` ADD `working` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `acid_caster_id` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `reratings` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `servers` ADD `rerated_to` text;--> statement-breakpoint
CREATE INDEX `servers_rerating` ON `servers` (`rerated_to`) WHERE rerated_to is not null;--> statement-breakpoint
CREATE INDEX `matches_rated` ON `matches` (`server_id`,`ended_at_ms`) WHERE rated = 1;