import type { ExportPart } from "../../../game/people/privacy.js";
import { LOG_KEPT_MS, REMOVED_KEPT_MS } from "../../../game/retention.js";
import { spanText } from "../../../game/time.js";
import { button, confirming, row } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { lines } from "../../old/text.js";

const WHAT_REMAINS =
  "A keyed hash of your id remains, with nameless fight records, so that limits on farming, your rating, a bar and an opt-out still hold.";

export const POLICY = lines(
  "### Privacy",
  "**Stored:** your Discord id and display name, your characters, and your fights in this server. That starts when you use the bot, or when someone attacks, challenges or moderates you through it. The bot can't read messages.",
  "**Used** only to run the game. It is not sold or shared, and other servers can't see it. The bot's host can.",
  `**Kept:** the combat log, spars and friendly duels for ${spanText(LOG_KEPT_MS)}; the rest until you erase it, or ${spanText(REMOVED_KEPT_MS)} after the bot is removed from this server. The host's backups keep it until they are replaced. An erased champion's id is kept until their role has been taken back, a day at most.`,
  `**Your choices:** \`/privacy export\` sends you all of it. \`/privacy erase\` removes your names and id. ${WHAT_REMAINS} \`/pvp off\` stops attacks.`,
  "**Questions and problems** go to the bot's host, whom this server's admins can name. If you leave the server, ask the host to erase your data: they need only your Discord user id.",
);

export function exportMessage({ json, next }: ExportPart, part: number): Message {
  const name = part === 1 ? "honorbound-data.json" : `honorbound-data-${part}.json`;
  const content =
    next === undefined
      ? `Here is ${part === 1 ? "everything" : "the last of what is"} stored about you in this server. Other people appear only as numbers.`
      : "Here is part of what is stored about you in this server. There is more than one file holds.";
  const rows = row(
    next !== undefined && button("Next part", ["privacy", "export", part + 1, ...next], "Primary"),
  );
  return { content, rows, files: [{ name, text: json }] };
}

export function eraseQuestion(inDuel: boolean): Message {
  const content = lines(
    "Erase your data in this server? Your characters, honor and gear are lost, and your names and id are removed everywhere, other players' logs and past duels included. This can't be undone.",
    inDuel && "You are in a duel, and would yield it.",
    `-# ${WHAT_REMAINS} Messages already posted stay in Discord. Nobody can attack or challenge you until you play again, with a new starter.`,
  );
  return { content, rows: confirming(["privacy", "erase"]) };
}

export const ERASED = "Your names and id are erased from this server's game.";
