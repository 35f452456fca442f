DROP INDEX `outbox_jobs_due`;--> statement-breakpoint
ALTER TABLE `outbox_jobs` ADD `sending` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `outbox_jobs_server_due` ON `outbox_jobs` (`server_id`,`due_at_ms`);