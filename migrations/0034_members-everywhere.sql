ALTER TABLE `members` ADD `id_bucket` integer;--> statement-breakpoint
CREATE INDEX `members_id_bucket` ON `members` (`id_bucket`) WHERE id_bucket is not null;--> statement-breakpoint
CREATE INDEX `servers_with_bot` ON `servers` (`id`) WHERE has_bot = 1;--> statement-breakpoint
UPDATE `members` SET `id_bucket` = (SELECT cast(nullif(rtrim(`text`), '') AS integer) % 65521 FROM `personal_texts` WHERE `id` = `members`.`discord_text_id`);
