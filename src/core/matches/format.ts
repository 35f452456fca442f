/** A format is all that differs between one kind of match and another. No code asks which it has. */

import type { MonsterName } from "../../rules/duel/monsters.js";
import type { Loadout } from "../../rules/duel/setup.js";
import type { Rules } from "../../rules/options.js";
import type { Button, Message, View } from "../chat/blocks.js";
import type { Translator } from "../chat/language.js";
import type { Line } from "../chat/views/text.js";
import type { AppContext, MemberContext, ServerContext } from "../context.js";
import { declared, type Worded } from "../feature.js";
import type { Settings } from "../settings/table.js";
import type { SeatRow } from "../store/queries/matches.js";
import type { Settlement } from "../store/schema/json.js";
import type { Engine } from "./engine.js";
import type { DuelFacts } from "./facts.js";
import type { Duel, ReadableMatch } from "./match.js";

export const NO_CLOCK = 0;

type EndingOf<M extends ReadableMatch> = NonNullable<M["state"]["ending"]>;

/** A match that has just been won or drawn. */
export type Result<M extends ReadableMatch> = M & {
  ending: EndingOf<M>;
  seats: readonly SeatRow[];
  winners: readonly SeatRow[];
};

/** A feature declares it under a name, which is stored with each match and so is never changed. */
export interface Format<M extends ReadableMatch = ReadableMatch> {
  engine: Engine<M>;
  /** `fighters` go by seat, and `level` is the one that its caller asked for, if any. */
  setup(fighters: readonly (Loadout | MonsterName)[], rules: Rules, level?: number): M["setup"];
  /** Its fighters come without their pluses, relics and potions. */
  plainGear(settings: Settings): boolean;
  /** With `NO_CLOCK`, it waits for its players. */
  turnMs(settings: Settings): number;
  /** Its fighters can be in no other fight meanwhile. */
  holdsPlayers: boolean;
  /** It can be shown again in any channel. With a rival, that would let one fighter hide it. */
  movable: boolean;
  /**
   * Makes it private: it has no live message, each press is answered with this view, and it is kept
   * from everyone else until the day ends, unless it is `confidential`.
   */
  privateView?(ctx: MemberContext, match: M): View;
  /** Its player can review it as soon as it ends, and nobody else ever can. */
  confidential?: boolean;
  /** With `NO_CLOCK`, it is not deleted however long it is left unfinished. */
  waitsForGood?: boolean;
  /**
   * Its two players only look in now and then, as `unattended.ts` describes. Its clock does not wait
   * for its message, and a player is pinged only when a round that they waited for has been fought.
   */
  unattended?: boolean;
  /** One member can challenge another to it. */
  byChallenge?: boolean;
  /** It counts in head-to-head records, and towards a pair's rated matches of the day. */
  rated: boolean;
  /** It is fought in public between members, so their shades learn from it. */
  teachesShades?: boolean;
  /** Whether it outlives the combat log, if it was won or drawn. */
  keptForGood: boolean;
  /** Pays for it, and says what was paid. A void match pays nothing, and never gets here. */
  pay(ctx: ServerContext, result: Result<M>): Settlement;
  /** Called once it has ended in any way, and its players are free. */
  onEnded?(ctx: ServerContext, matchId: number, ending: EndingOf<M>): void;
}

/** The duel's screens serve many formats, so each says how it looks on them. */
export interface DuelFormat extends Format<Duel> {
  words: {
    name: Worded<string>;
    stakes: Worded<string>;
    title(t: Translator, number: number): string;
  };
  /** It has the terms of the format with this name, at a slow pace. */
  slowFormOf?: string;
  /** How long a challenge to it stands. */
  challengeMs?: number;
  /** The colour of its message. */
  accent: "ranked" | "friendly" | "practice";
  /** The button that its ending offers in place of Replay and Play. */
  leadsTo?: Worded<Button>;
  /** The side that a fighter has in this duel, if it can differ from their present one. */
  bannerOf?(ctx: ServerContext, duel: Duel, memberId: number): string | undefined;
  /** A line of its own on its ending. */
  endingNote?(t: Translator, duel: DuelFacts): Line;
  /** In place of its ending's usual buttons. */
  endingButtons?(t: Translator, duel: DuelFacts): Button[];
  /** Its menu of moves takes its private message's place, and leads back to it. */
  inOneMessage?: boolean;
  /** In place of its usual message while it is being fought. */
  roundView?(t: Translator, duel: DuelFacts): Message;
}

type Features = Pick<AppContext, "features">;

export function formatOf<F extends Format = Format>(app: Features, of: { format: string }): F {
  const found = declared<F>(app, "formats", of.format);
  if (!found) throw new Error(`No feature has a format called ${of.format}`);
  return found;
}

export function engineOf(app: Features, match: { format: string }): Engine {
  return formatOf(app, match).engine;
}

/** The names of the formats that have this flag, in the order that they are declared. */
export function formatsThat(
  { features }: Features,
  flag: "byChallenge" | "teachesShades" | "unattended",
): string[] {
  return features
    .flatMap(({ formats = {} }) => Object.entries(formats))
    .flatMap(([name, format]) => (format[flag] ? name : []));
}
