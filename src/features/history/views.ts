/** The combat log, and Why? for its entries. */

import { button, card, type Message, menu, note, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { replayOpen } from "../../core/chat/shared-controls.js";
import { bold, shortPair } from "../../core/chat/views/names.js";
import { go, share } from "../../core/chat/views/navigation.js";
import { explanation, pagesOf } from "../../core/chat/views/pages.js";
import { codeBlock, lines, small, when } from "../../core/chat/views/text.js";
import { explainAward } from "../../core/honor/views/why-award.js";
import { entryLine } from "../../core/log/views/deeds.js";
import { explainEvent } from "../../core/log/views/why-event.js";
import type { Rules } from "../../rules/options.js";
import { logFrom, whyFight, whyOpen, whyTurn } from "./controls.js";
import type { LogPage, NamedEntry } from "./entries.js";

function paragraphsFor(
  t: Translator,
  { event, names, ruleset }: NamedEntry,
  rules: Rules,
): string[] {
  const traced = codeBlock([entryLine(t, event, names)]);
  const short = shortPair(t, names);
  const [first, ...rest] =
    event.kind === "award"
      ? explainAward(t, event, short, { ...rules, ruleset })
      : [explainEvent(t, event, short, ruleset)];
  return [lines(traced, first), ...rest];
}

function sourceText(t: Translator, { seed, duel }: NamedEntry): string {
  return small(
    duel === null ? t("brawls.seed", { seed: seed ?? "" }) : t("brawls.fromDuel", { number: duel }),
  );
}

export function entryMessage(
  t: Translator,
  rules: Rules,
  entry: NamedEntry,
  wanted: number,
  { hasEarlier, hasLater }: { hasEarlier: boolean; hasLater: boolean },
): Message {
  const { number, atMs, duel } = entry;
  const paging = {
    wanted,
    addressOf: (page: number) => whyTurn({ entry: number, page }),
    before: hasEarlier ? whyTurn({ entry: number - 1 }) : undefined,
    after: hasLater ? whyTurn({ entry: number + 1 }) : undefined,
  };
  return explanation(
    t,
    t("brawls.entry", { number, when: when(atMs) }),
    [...paragraphsFor(t, entry, rules), sourceText(t, entry)],
    paging,
    duel !== null && button(t("matches.replay"), replayOpen({ number: duel })),
  );
}

/** All of one attack. If it killed, the award comes first. */
export function attackExplained(
  t: Translator,
  rules: Rules,
  entries: readonly [NamedEntry, ...NamedEntry[]],
  wanted: number,
): Message {
  const [first] = entries;
  const last = entries.at(-1) ?? first;
  const ordered = last.event.kind === "award" ? [last, ...entries.slice(0, -1)] : entries;
  return explanation(
    t,
    entries.length > 1
      ? t("brawls.entries", { first: first.number, last: last.number })
      : t("brawls.entry", { number: first.number, when: when(first.atMs) }),
    [...ordered.flatMap((entry) => paragraphsFor(t, entry, rules)), sourceText(t, first)],
    { wanted, addressOf: (page) => whyFight({ from: first.number, count: entries.length, page }) },
  );
}

const TRACE_LINES_A_PAGE = 22;

/** Shows as many of the entries as fit, up to `most`. They come newest first, and read oldest first. */
export function logMessage(
  t: Translator,
  { member, entries, newest }: LogPage,
  most: number,
): Message {
  const all = entries
    .slice(0, most)
    .map(({ number, event, names }) => `#${number} ${entryLine(t, event, names)}`);
  const [shown = []] = pagesOf(all, TRACE_LINES_A_PAGE);
  const [latest] = entries;
  const older = entries[shown.length];
  const whose = member?.id;
  // Without a swing's sum, its outcome fits in a menu's label.
  const options = shown.map((line, index) => ({
    label: line.replace(/(?<= need=-?\d+) \([^()]*\)/, ""),
    value: entries[index]?.number ?? 0,
  }));
  return card(
    "screen",
    lines(
      member ? t("brawls.logOf", { name: bold(t, member.name) }) : t("brawls.log"),
      codeBlock(shown.toReversed()),
      small(latest && t("brawls.lastEntry", { when: when(latest.atMs) })),
    ),
    menu(t("brawls.explainEntry"), whyOpen.picking(), options),
    row(
      older && button(t("brawls.older"), logFrom({ memberId: whose, from: older.number })),
      latest?.number !== newest && button(t("brawls.newest"), logFrom({ memberId: whose })),
      share(t),
      go(t, "home"),
    ),
  );
}

export function emptyLogMessage(t: Translator, name?: string): Message {
  return note(
    name === undefined ? t("brawls.emptyLog") : t("brawls.emptyLogOf", { name: bold(t, name) }),
    row(go(t, "attack"), go(t, "home")),
  );
}
