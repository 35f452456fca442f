DROP INDEX `seats_shade`;--> statement-breakpoint
CREATE INDEX `seats_master` ON `seats` (`match_id`) WHERE monster = 'master';--> statement-breakpoint
CREATE INDEX `seats_shade` ON `seats` (`character_id`,`match_id`) WHERE member_id is null and character_id is not null;--> statement-breakpoint
CREATE INDEX `live_messages_server` ON `live_messages` (`server_id`);