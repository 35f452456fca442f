ALTER TABLE `entrants` ADD `excluded` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `entrants_excluded` ON `entrants` (`server_id`) WHERE excluded = 1;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `name_text_id` integer;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `role_id` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `teams` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `organised_by` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `series_id` integer;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `remind_at_ms` integer;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `event_id` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `event_asked` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `tournaments_named` ON `tournaments` (`organiser_id`) WHERE name_text_id is not null;