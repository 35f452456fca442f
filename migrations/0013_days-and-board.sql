ALTER TABLE `servers` ADD `changed_day` text;--> statement-breakpoint
ALTER TABLE `servers` ADD `board_due_at_ms` integer;--> statement-breakpoint
ALTER TABLE `servers` ADD `board_drawn_at_ms` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `servers` ADD `board_digest` text;--> statement-breakpoint
CREATE INDEX `servers_board_due` ON `servers` (`board_due_at_ms`) WHERE board_due_at_ms is not null;