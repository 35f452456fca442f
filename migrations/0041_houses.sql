CREATE TABLE `allegiances` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`house_id` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `allegiances_server` ON `allegiances` (`server_id`);--> statement-breakpoint
CREATE TABLE `house_kills` (
	`id` integer PRIMARY KEY NOT NULL,
	`house_id` integer NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `kills`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `house_shares` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`house_id` integer NOT NULL,
	`season` integer NOT NULL,
	`member_id` integer NOT NULL,
	`honor` integer NOT NULL,
	`first_kill_id` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `house_shares_member` ON `house_shares` (`member_id`,`season`,`house_id`);--> statement-breakpoint
CREATE INDEX `house_shares_best` ON `house_shares` (`server_id`,`house_id`,`season`,`honor`);--> statement-breakpoint
CREATE TABLE `houses` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`role_id` text NOT NULL,
	`name` text NOT NULL,
	`removed` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `houses_role` ON `houses` (`server_id`,`role_id`);--> statement-breakpoint
ALTER TABLE `servers` ADD `watches_roles` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `entrants` ADD `team` integer;