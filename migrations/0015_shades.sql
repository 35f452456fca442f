ALTER TABLE `members` ADD `shade_wins` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `shade_losses` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `seats_shade` ON `seats` (`character_id`) WHERE member_id is null and character_id is not null;