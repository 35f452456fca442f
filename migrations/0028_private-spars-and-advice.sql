ALTER TABLE `matches` ADD `unposted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `advised` text;