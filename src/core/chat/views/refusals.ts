/** Puts a refusal into words: the core's own here, and a feature's through its `refusals`. */

import type { Move, MoveRefusal } from "../../../rules/duel/moves.js";
import { type FoeName, isRival } from "../../../rules/rivals/index.js";
import { declared, type Feature } from "../../feature.js";
import { hindranceText, moveName } from "../../matches/views/words.js";
import type { FighterName } from "../../people/names.js";
import { NAME_LIMIT, oneLine } from "../../people/names.js";
import type { Refusal } from "../../refusals.js";
import type { Permission } from "../../settings/guild-cache.js";
import { permissionName } from "../../settings/views.js";
import type { Bar } from "../../store/queries/bar-reasons.js";
import type { Miss } from "../../typed/words.js";
import { type Button, button, type Message, note, row } from "../blocks.js";
import type { Address } from "../control.js";
import type { Translator } from "../language.js";
import {
  duelShow,
  sparInstead,
  sparRivalInstead,
  sparShade,
  unequipSlot,
} from "../shared-controls.js";
import type { Lexicon } from "../translations/lexicon.js";
import { barTerms } from "./bars.js";
import { bold } from "./names.js";
import { confirmButtons, go } from "./navigation.js";
import { clipped, code, escaped, lines, waitText, when } from "./text.js";

/** The words, and then the buttons that would mend it. */
export type Wording = string | readonly [text: string, ...remedies: (Button | false)[]];

/** Each reason for a refusal is declared once, as its words. Their second parameter is its facts. */
export type Wordings = Readonly<Record<string, (t: Translator, facts: never) => Wording>>;

/** The name is null for someone who has erased their data. */
export type Named = { name: string | null };

export type ReasonsOf<W extends Wordings> = {
  [Reason in keyof W]: Parameters<W[Reason]> extends [unknown, infer Facts] ? Facts : object;
};

const QUOTE_LIMIT = 40;

/** What a user typed, shown back to them. */
export function quoted(t: Translator, typed: string): string {
  return t("refusals.quoted", { text: escaped(clipped(oneLine(typed), QUOTE_LIMIT)) });
}

/** For a word that names nothing for certain. The candidates can be typed as shown. */
export function missText(
  t: Translator,
  { typed, candidates, ambiguous }: Miss<string>,
  noun: "item" | "spell" | "monster" | "topic" | "setting",
  lexicon?: Pick<Lexicon<string>, "shown">,
): string {
  const names = new Set(candidates.map((id) => code(lexicon?.shown(t, id) ?? id)));
  const values = { typed: quoted(t, typed), names: t.list([...names], "or") };
  if (ambiguous) return t("refusals.ambiguous", values);
  const none = t(`refusals.noSuch.${noun}`, values);
  return candidates.length > 0 ? `${none} ${t("refusals.nearMiss", values)}` : none;
}

type WithFeatures = { features: readonly Feature[] };
type Word = (t: Translator, refusal: Refusal) => Wording;

export const CORE_REFUSALS = {
  expired: (t) => [t("refusals.expired"), go(t, "home")],
  /** Dispatch adds the terms, and only to a refusal that it sends to the barred member alone. */
  barred: (t, { bar }: { bar?: Bar }) =>
    lines(t(bar?.untilMs ? "bars.barredForNow" : "refusals.barred"), bar && barTerms(t, bar)),
  "needs-permission": (t, { permission }: { permission: Permission }) =>
    t("moderation.needsPermission", { permission: permissionName(t, permission) }),
  "not-in-chats": (t) => [t("refusals.notInChats"), go(t, "help"), go(t, "home")],
  alone: (t) => [t("refusals.alone"), go(t, "spar"), go(t, "daily"), go(t, "home")],
  "needs-bot": (t) => [t("settings.noBot"), go(t, "help"), go(t, "home")],
  "forced-private": (t) => [t("refusals.forcedPrivate"), go(t, "spar"), go(t, "daily")],
  "wrong-channel": (t, { channels }: { channels: readonly string[] }) =>
    t("refusals.wrongChannel", {
      channels: t.list(
        channels.map((id) => `<#${id}>`),
        "or",
      ),
    }),
  "not-a-choice": (t, { typed, choices }: { typed: string; choices: readonly string[] }) =>
    t("refusals.notAChoice", { typed: quoted(t, typed), choices: t.list(choices.map(code), "or") }),
  "bad-name": (t) => [t("people.refused.badName", { limit: NAME_LIMIT }), go(t, "characters")],
  "cannot-afford": (t, { price, gold }: { price: number; gold: number }) => [
    t("people.refused.cannotAfford", { price, gold }),
    go(t, "spar"),
    go(t, "home"),
  ],
  /** Fight `number`, with `foe`, would be given up for one against `next`: a monster, or a shade's owner. */
  "spar-waiting": (
    t,
    {
      number,
      foe,
      next,
      unposted,
    }: { number: number; foe: FighterName; next: FoeName | number; unposted: boolean },
  ) => [
    t("matches.giveUpQuestion", { foe: bold(t, foe) }),
    ...confirmButtons(t, insteadAddress(next, { givingUp: number, unposted })),
  ],
  "target-bot": (t) => [t("refusals.targetBot"), go(t, "spar")],
  "target-absent": (t, { name }: Named) => t("refusals.targetAbsent", { name: bold(t, name) }),
  "target-timed-out": (t, { name }: Named) => t("refusals.targetTimedOut", { name: bold(t, name) }),
  "target-gone": (t, { name }: Named) => t("refusals.targetGone", { name: bold(t, name) }),
  "target-barred": (t, { name }: Named) => t("refusals.targetBarred", { name: bold(t, name) }),
  "opted-in-today": (t, { againAtMs }: { againAtMs: number }) => [
    lines(t("play.pvpOff"), t("refusals.optedInToday", { when: when(againAtMs) })),
    go(t, "duel", "Primary"),
  ],
  fallen: (t, { name, waitMs }: { name: string | null; waitMs: number }) =>
    t("refusals.fallen", { name: bold(t, name), wait: waitText(t, waitMs) }),
  "in-combat": (t, { waitMs }: { waitMs: number }) =>
    t("refusals.inCombat", { wait: waitText(t, waitMs) }),
  "cannot-play": (t, { move, why }: { move: Move; why: MoveRefusal }) =>
    why.reason === "over"
      ? hindranceText(t, why)
      : [
          `${t("refusals.cannotPlay", { move: moveName(t, move) })} ${hindranceText(t, why)}`,
          why.reason === "class" && go(t, "characters"),
          why.reason === "armor" &&
            button(t("refusals.takeOffArmor"), unequipSlot({ slot: "armor" })),
        ],
  "match-sealed": (t, { untilMs }: { untilMs: number }) => [
    t("daily.sealed", { when: when(untilMs) }),
    go(t, "daily"),
  ],
  "match-confidential": (t) => [t("refusals.confidential"), go(t, "replays")],
  "daily-of-account": (t, { againAtMs }: { againAtMs: number }) =>
    t("daily.ofAccount", { when: when(againAtMs) }),
  "in-duel": (t) => [t("refusals.inDuel"), showDuel(t)],
  "target-in-duel": (t, { name }: Named) => t("refusals.targetInDuel", { name: bold(t, name) }),
  "duel-elsewhere": (t, { channelId }: { channelId: string }) =>
    t("refusals.duelElsewhere", { channel: `<#${channelId}>` }),
  "not-your-duel": (t) => [t("refusals.notYourDuel"), go(t, "duel"), go(t, "spar")],
  "already-chosen": (t) => t("refusals.alreadyChosen"),
  "nothing-special": (t) => t("refusals.nothingSpecial"),
  "no-duel": (t, { typed }: { typed: string | undefined }) =>
    typed === undefined
      ? [t("refusals.noDuelYet"), go(t, "duel"), go(t, "spar")]
      : [t("refusals.noDuel", { typed: quoted(t, typed) }), go(t, "replays")],
  "duel-unfinished": (t, { number }: { number: number }) =>
    t("refusals.duelUnfinished", { number }),
  "no-season": (t, { typed, running }: { typed: string; running: number }) => [
    t("refusals.noSeason", { typed: quoted(t, typed), running }),
    go(t, "board"),
  ],
  "no-entry": (t, { typed, last }: { typed: string; last: number }) =>
    last === 0
      ? [t("refusals.emptyLog"), go(t, "attack")]
      : [t("refusals.noEntry", { typed: quoted(t, typed) }), go(t, "log")],
  "odds-self": (t) => t("refusals.oddsSelf"),
  "unknown-ac": (t, { typed, valid }: { typed: string; valid: number[] }) =>
    t("refusals.unknownAc", { typed: quoted(t, typed), valid: t.list(valid.map(String), "or") }),
} satisfies Wordings;

function wordingOf(t: Translator, app: WithFeatures, refusal: Refusal): Exclude<Wording, string> {
  const own: Partial<Record<string, unknown>> = CORE_REFUSALS;
  const word =
    (own[refusal.refused] as Word | undefined) ?? declared<Word>(app, "refusals", refusal.refused);
  if (!word) throw new Error(`No feature has words for the refusal ${refusal.refused}`);
  const wording = word(t, refusal);
  return typeof wording === "string" ? [wording] : wording;
}

export function refusalText(t: Translator, app: WithFeatures, refusal: Refusal): string {
  return wordingOf(t, app, refusal)[0];
}

export function refusalMessage(t: Translator, app: WithFeatures, refusal: Refusal): Message {
  const [text, ...remedies] = wordingOf(t, app, refusal);
  return note(text, row(...remedies));
}

function showDuel(t: Translator): Button {
  return button(t("refusals.showDuel"), duelShow(), "Primary");
}

/** Starts a spar with this foe, or with this member's shade, in place of an unfinished one. */
function insteadAddress(
  next: FoeName | number,
  asked: { givingUp: number; unposted: boolean },
): Address {
  if (typeof next === "number") return sparShade({ owner: next, ...asked });
  return isRival(next)
    ? sparRivalInstead({ rival: next, ...asked })
    : sparInstead({ monster: next, ...asked });
}
