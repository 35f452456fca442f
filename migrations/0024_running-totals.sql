CREATE TABLE `daily_counts` (
	`daily_id` integer NOT NULL,
	`standing` integer NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`daily_id`, `standing`),
	FOREIGN KEY (`daily_id`) REFERENCES `dailies`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `tallies` (
	`id` integer PRIMARY KEY NOT NULL,
	`tally` text NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `entrants`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_dailies` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`day` integer NOT NULL,
	`start_ms` integer NOT NULL,
	`end_ms` integer NOT NULL,
	`date_ms` integer,
	`secret` text NOT NULL,
	`fight` text,
	FOREIGN KEY (`server_id`) REFERENCES `servers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_dailies`("id", "server_id", "day", "start_ms", "end_ms", "date_ms", "secret", "fight") SELECT "id", "server_id", "day", "start_ms", "end_ms", "date_ms", "secret", "fight" FROM `dailies`;--> statement-breakpoint
DROP TABLE `dailies`;--> statement-breakpoint
ALTER TABLE `__new_dailies` RENAME TO `dailies`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
CREATE UNIQUE INDEX `dailies_day` ON `dailies` (`server_id`,`day`);--> statement-breakpoint
CREATE INDEX `dailies_start` ON `dailies` (`start_ms`);--> statement-breakpoint
ALTER TABLE `seats` ADD `ended_at_ms` integer;--> statement-breakpoint
ALTER TABLE `seats` ADD `rival_id` integer;--> statement-breakpoint
UPDATE seats SET (ended_at_ms, rival_id) = (
	SELECT iif(status = 'live', NULL, coalesce(matches.ended_at_ms, started_at_ms)), (
		SELECT member_id FROM seats AS rivals
		WHERE rivals.match_id = matches.id AND rivals.seat != seats.seat AND rated AND status IN ('won', 'drawn')
	) FROM matches WHERE matches.id = seats.match_id
);--> statement-breakpoint
CREATE INDEX `seats_live` ON `seats` (`member_id`,`character_id`) WHERE ended_at_ms is null;--> statement-breakpoint
CREATE INDEX `seats_rival` ON `seats` (`member_id`,`rival_id`,`ended_at_ms`,`won`) WHERE rival_id is not null;--> statement-breakpoint
CREATE INDEX `pairings_open` ON `pairings` (`tournament_id`) WHERE result is null;--> statement-breakpoint
INSERT INTO daily_counts
	SELECT daily_id, standing, count(*) FROM daily_tries JOIN members ON members.id = member_id
	WHERE standing IS NOT NULL AND NOT (barred OR erased) GROUP BY daily_id, standing;--> statement-breakpoint
CREATE TRIGGER daily_count_on_insert AFTER INSERT ON daily_tries WHEN new.standing IS NOT NULL BEGIN
	INSERT INTO daily_counts SELECT new.daily_id, new.standing, 1 FROM members WHERE id = new.member_id AND NOT (barred OR erased)
	ON CONFLICT DO UPDATE SET size = size + excluded.size;
END;--> statement-breakpoint
CREATE TRIGGER daily_count_on_update AFTER UPDATE OF standing ON daily_tries
WHEN (SELECT NOT (barred OR erased) FROM members WHERE id = new.member_id) BEGIN
	UPDATE daily_counts SET size = size - 1 WHERE daily_id = old.daily_id AND standing = old.standing;
	INSERT INTO daily_counts SELECT new.daily_id, new.standing, 1 WHERE new.standing IS NOT NULL
	ON CONFLICT DO UPDATE SET size = size + excluded.size;
END;--> statement-breakpoint
CREATE TRIGGER daily_count_on_delete AFTER DELETE ON daily_tries
WHEN (SELECT NOT (barred OR erased) FROM members WHERE id = old.member_id) BEGIN
	UPDATE daily_counts SET size = size - 1 WHERE daily_id = old.daily_id AND standing = old.standing;
END;--> statement-breakpoint
CREATE TRIGGER daily_count_on_listing AFTER UPDATE OF barred, erased ON members
WHEN (old.barred OR old.erased) != (new.barred OR new.erased) BEGIN
	INSERT INTO daily_counts SELECT daily_id, standing, iif(new.barred OR new.erased, -1, 1) FROM daily_tries
	WHERE member_id = new.id AND standing IS NOT NULL
	ON CONFLICT DO UPDATE SET size = size + excluded.size;
END;
