ALTER TABLE `members` ADD `hides_bars` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `away_from_ms` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `away_until_ms` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `chose_class` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `servers` ADD `locale` text;