ALTER TABLE `servers` ADD `kind` text DEFAULT 'server' NOT NULL;--> statement-breakpoint
ALTER TABLE `servers` ADD `user_install_only` integer DEFAULT false NOT NULL;