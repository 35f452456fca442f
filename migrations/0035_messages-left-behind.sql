ALTER TABLE `live_messages` ADD `behind` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `live_messages_message` ON `live_messages` (`message_id`);