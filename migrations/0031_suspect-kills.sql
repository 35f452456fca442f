ALTER TABLE `kills` ADD `thrown` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `kills` ADD `new_victim` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `kills_suspect` ON `kills` (`server_id`,`at_ms`) WHERE (thrown = 1 or new_victim = 1) and voided = 0;