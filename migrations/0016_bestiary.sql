CREATE TABLE `bestiary` (
	`id` integer PRIMARY KEY NOT NULL,
	`server_id` integer NOT NULL,
	`member_id` integer NOT NULL,
	`monster` text NOT NULL,
	`wins` integer NOT NULL,
	`first_won_at_ms` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bestiary_member` ON `bestiary` (`member_id`,`monster`);--> statement-breakpoint
INSERT INTO `bestiary` (`server_id`, `member_id`, `monster`, `wins`, `first_won_at_ms`)
SELECT winner.server_id, winner.member_id, foe.monster, count(DISTINCT matches.id), min(matches.ended_at_ms)
FROM seats winner
JOIN matches ON matches.id = winner.match_id
JOIN seats foe ON foe.match_id = winner.match_id AND foe.monster IS NOT NULL
JOIN members ON members.id = winner.member_id
WHERE winner.won AND NOT members.erased AND matches.ended_at_ms IS NOT NULL
GROUP BY winner.member_id, foe.monster;
