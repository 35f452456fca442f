import type { Voiding } from "../../../game/honor/voiding.js";
import { type NamedAction, type Suspicion, WATCHED_MS } from "../../../game/people/audit.js";
import { spanText } from "../../../game/time.js";
import { button, confirming, row } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bold, CONTENT_LIMIT, clipped, counted, lines, listed, when } from "../../old/text.js";
import { seasonProblemText } from "../honor/old-season.js";

type Name = string | null;

export function linkedText(first: Name, second: Name, users: number): string {
  const more = users > 2 ? `, of ${users} users` : "";
  return `${bold(first)} and ${bold(second)} are now one account${more}. They share a cooldown and repeat kills, and kills between them pay nothing.`;
}

export function unlinkedText(name: Name, untilMs: number): string {
  return `${bold(name)} is unlinked. For honor, that takes effect ${when(untilMs)}.`;
}

export function barredText(name: Name, barred: boolean): string {
  return barred
    ? `${bold(name)} is barred: they can't fight or be fought, and are off the boards. \`/admin unbar\` restores it all.`
    : `${bold(name)} is no longer barred, and is back on the boards.`;
}

export function adminRenamedText(name: string): string {
  return `Their character is now called ${bold(name)}, and any others have neutral names. The game will not show their Discord name again. They can rename their characters, unless barred.`;
}

export function duelsEndedText(name: Name, numbers: number[]): string {
  return `Ended what ${bold(name)} had open: ${listed(numbers.slice(0, 10).map((number) => `duel #${number}`))}. Nobody wins or loses.`;
}

function voidingText({ kills, honor }: Pick<Voiding, "kills" | "honor">): string {
  return `${honor} ⚜ from ${counted(kills, "kill")}`;
}

export function voidQuestion(
  voiding: Voiding,
  names: [Name, Name | undefined],
  keys: number[],
): Message {
  const [killer, victim] = names;
  const of = victim === undefined ? "" : ` of ${bold(victim)}`;
  return {
    content: `Void ${voidingText(voiding)}${of} by ${bold(killer)}? The experience, gold and loot that they paid go too. This can't be undone.`,
    rows: confirming(["admin", "void", ...keys]),
  };
}

export function voidedText(voiding: Voiding): string {
  return `Voided ${voidingText(voiding)}. The ledger keeps both the awards and their reversal.`;
}

const VALUE_LIMIT = 120;

function deedOf({ act, subject = null, subjectDiscordId, other }: NamedAction): string {
  const who = bold(subject);
  switch (act.kind) {
    case "link":
      return `linked ${who} and ${bold(other ?? null)}`;
    case "unlink":
      return `unlinked ${who}`;
    case "bar":
      return `barred ${who}`;
    case "unbar":
      return `unbarred ${who}`;
    case "rename":
      return `renamed the characters of ${subjectDiscordId ? `<@${subjectDiscordId}>, now ` : ""}${who}`;
    case "end-duel":
      return `ended duel #${act.number} of ${who}`;
    case "end-season":
      return `ended season ${act.number}`;
    case "void":
      return `voided ${voidingText(act)}${other === undefined ? "" : ` of ${bold(other)}`} by ${who}`;
    case "setting":
      return `set \`${act.name}\`: ${clipped(act.before, VALUE_LIMIT)} → ${clipped(act.after, VALUE_LIMIT)}`;
    case "role-failed":
    case "announce-failed":
      return seasonProblemText(act);
  }
}

function actLine(entry: NamedAction): string {
  return `- ${when(entry.atMs)} · ${entry.actor === undefined ? "⚠️" : bold(entry.actor)} ${deedOf(entry)}`;
}

function suspicionLine({ killer, victim, kills, returned, throwaway }: Suspicion): string {
  const note = throwaway ? ", a new account that never wins" : "";
  return `- ${bold(killer)} has ${kills}–${returned} against ${bold(victim)}${note}`;
}

/** As many lines as fit in half a message, and no more than `most`. */
function fitting(all: string[], most: number): string[] {
  let room = CONTENT_LIMIT / 2 - 150;
  return all.slice(0, most).filter((line) => {
    room -= line.length + 1;
    return room >= 0;
  });
}

export const AUDIT_LINES = 8;

/** Both lists page together, each from its own place. */
export function auditMessage(
  acts: NamedAction[],
  pairs: Suspicion[],
  from: [number, number],
): Message {
  const actLines = fitting(acts.map(actLine), AUDIT_LINES);
  const pairLines = fitting(pairs.map(suspicionLine), AUDIT_LINES);
  const first = from[0] + from[1] === 0;
  const none = first ? "None." : "No more.";
  const content = lines(
    "### Admin actions",
    lines(...actLines) || none,
    "### Kills that look like feeding",
    lines(...pairLines) || none,
    `-# One-sided pairs of the last ${spanText(WATCHED_MS)}: a hint, not proof. See \`/admin void\` and \`link\`.`,
  );
  const more = acts.length > actLines.length || pairs.length > pairLines.length;
  const rows = row(
    !first && button("First", ["admin", "audit", 0, 0]),
    more &&
      button("Next", ["admin", "audit", from[0] + actLines.length, from[1] + pairLines.length]),
  );
  return { content, rows };
}
