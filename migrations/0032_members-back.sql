CREATE INDEX `members_back` ON `members` (`server_id`,`away_until_ms`) WHERE away_until_ms is not null;--> statement-breakpoint
UPDATE members SET away_until_ms = seen_at_ms WHERE away_until_ms IS NULL AND seen_at_ms IS NOT NULL;
