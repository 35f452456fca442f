ALTER TABLE `tournaments` ADD `titled_thread_id` text;--> statement-breakpoint
UPDATE `tournaments` SET `titled_thread_id` = `thread_id` WHERE `thread_id` IS NOT NULL;
