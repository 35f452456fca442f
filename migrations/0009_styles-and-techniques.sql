ALTER TABLE `characters` ADD `techniques` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `styles` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `title` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `colour` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `victory_line` text;