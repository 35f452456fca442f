import type { LogPage } from "../../../game/log.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { trace } from "../../../rules/trace.js";
import type { LoggedEvent } from "../../../store/schema/json.js";
import { button, row, SHARE } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { block, bold, CONTENT_LIMIT, lines, plainPair, when } from "../../old/text.js";

export function entryLine(event: LoggedEvent, names: Pair<string | null>): string {
  const shown = plainPair(names);
  if (event.kind !== "award") return trace(event, shown);
  const { by, honor, facts } = event;
  const reason = facts.unpaid ? ` (${facts.unpaid.replace("-", " ")})` : "";
  return `${shown[by]} defeats ${shown[foeOf(by)]}: +${honor} ⚜${reason}`;
}

/** Shows as many of the entries as fit, up to `most`. They come newest first, and read oldest first. */
export function logMessage(page: LogPage, most: number): Message {
  const { member, entries, newest } = page;
  const [latest] = entries;
  const content = lines(
    `**Combat log**${member ? ` of ${bold(member.name)}` : ""}`,
    block(
      entries
        .slice(0, most)
        .map(({ number, event, names }) => `#${number} ${entryLine(event, names)}`)
        .reverse(),
    ),
    latest && `-# The last was ${when(latest.atMs)}. \`/why ${latest.number}\` explains it.`,
  );
  if (content.length > CONTENT_LIMIT) return logMessage(page, most - 1);
  const older = entries[most];
  const whose = member?.id ?? "all";
  const rows = row(
    older && button("Older", ["log", "page", whose, older.number]),
    latest?.number !== newest && button("Newest", ["log", "page", whose]),
    SHARE,
  );
  return { content, rows };
}

export function emptyLogText(name: string | undefined): string {
  const whose = name === undefined ? "" : ` for ${bold(name)}`;
  return `The combat log has nothing${whose} yet. Every swing of \`/attack\` is kept here.`;
}
