ALTER TABLE `leagues` ADD `unlisted` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `stage` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `checks_in` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `tournaments` SET `checks_in` = 1
WHERE `status` = 'open' AND `organised_by` = 'leagues' AND `format` = 'knockout';--> statement-breakpoint
UPDATE `leagues` SET `unlisted` = (
	SELECT json_group_array(DISTINCT `members`.`id`) FROM json_each(`leagues`.`week_ids`) AS `week`
	JOIN `entrants` ON `entrants`.`tournament_id` = `week`.`value`
	JOIN `members` ON `members`.`id` = `entrants`.`member_id`
	WHERE `members`.`barred` OR `members`.`has_left` OR `members`.`erased`
) WHERE `status` IN ('finished', 'cancelled');
