ALTER TABLE `members` ADD `barred_until_ms` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `bar_reason_text_id` integer;--> statement-breakpoint
CREATE INDEX `members_bar_end` ON `members` (`barred_until_ms`) WHERE barred_until_ms is not null;--> statement-breakpoint
ALTER TABLE `restrictions` ADD `until_ms` integer;--> statement-breakpoint
ALTER TABLE `audit` ADD `reason_text_id` integer;--> statement-breakpoint
CREATE INDEX `audit_reasons` ON `audit` (`server_id`,`subject_id`) WHERE reason_text_id is not null;