CREATE TABLE `placings` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`season` integer NOT NULL,
	`place` integer NOT NULL,
	`character_id` integer NOT NULL,
	`honor` integer NOT NULL,
	`kills` integer NOT NULL,
	`deaths` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `placings_place` ON `placings` (`server_id`,`season`,`place`);--> statement-breakpoint
ALTER TABLE `seasons` ADD `best_rated_id` integer;--> statement-breakpoint
ALTER TABLE `seasons` ADD `best_rating` integer;--> statement-breakpoint
ALTER TABLE `members` ADD `opt_in_at_ms` integer;--> statement-breakpoint
ALTER TABLE `kills` ADD `ranked` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `kills` ADD `counted` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `kills_counted` ON `kills` (`killer_id`,`victim_id`,`ranked`,`at_ms`) WHERE counted = 1;--> statement-breakpoint
-- Only a ranked duel has a level that it was fought at.
UPDATE `kills` SET `ranked` = true WHERE `facts` ->> 'foughtLevel' IS NOT NULL;--> statement-breakpoint
-- The honor formula in integers: these kills were worth something, until repeats halved it to nothing.
UPDATE `kills` SET `counted` = false
WHERE `facts` ->> 'unpaid' IS NULL
	AND (`facts` ->> 'killerLevel') - (`facts` ->> 'victimLevel') < 5
	AND (10 * coalesce(`facts` ->> 'foughtLevel', `facts` ->> 'victimLevel')
		* (5 - max(0, (`facts` ->> 'killerLevel') - (`facts` ->> 'victimLevel')))) >> (`facts` ->> 'priorKills') = 0;
