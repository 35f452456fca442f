CREATE TABLE `lobbies` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`number` integer NOT NULL,
	`status` text NOT NULL,
	`size` integer NOT NULL,
	`monster` text,
	`secret` text NOT NULL,
	`channel_id` text NOT NULL,
	`expires_at_ms` integer,
	`ended_at_ms` integer,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `lobbies_number` ON `lobbies` (`server_id`,`number`);--> statement-breakpoint
CREATE INDEX `lobbies_expiry` ON `lobbies` (`expires_at_ms`) WHERE expires_at_ms is not null;--> statement-breakpoint
CREATE INDEX `lobbies_ended` ON `lobbies` (`ended_at_ms`) WHERE ended_at_ms is not null;--> statement-breakpoint
CREATE TABLE `lobby_seats` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`lobby_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`side` integer,
	FOREIGN KEY (`lobby_id`) REFERENCES `lobbies`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `lobby_seats_lobby` ON `lobby_seats` (`lobby_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `lobby_seats_member` ON `lobby_seats` (`member_id`);--> statement-breakpoint
ALTER TABLE `matches` ADD `engine` text DEFAULT 'duel' NOT NULL;--> statement-breakpoint
ALTER TABLE `seats` ADD `target` integer;