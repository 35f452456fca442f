CREATE TABLE `voids` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`actor_id` integer NOT NULL,
	`killer_id` integer NOT NULL,
	`victim_id` integer,
	`progress` text NOT NULL,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `voids_killer_id_unique` ON `voids` (`killer_id`);