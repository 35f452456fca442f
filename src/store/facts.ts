import type { FightEvent } from "../rules/events.js";
import type { Pair, Seat } from "../rules/fighter.js";
import type { KillFacts } from "../rules/honor.js";

// The shapes that are stored as JSON. Old rows must still read, so a field added here is optional.

/** When a victim whom repeats have cheapened is worth more again, if left alone until then. */
export interface Recovery {
  /** Given only while they are worth nothing. */
  paysAtMs?: number;
  /** Null when only the end of a season will do it. */
  fullAtMs: number | null;
}

export interface Award {
  kind: "award";
  by: Seat;
  facts: KillFacts;
  honor: number;
  /** The killer's honor this season, with this award. */
  total: number;
  rankBefore?: number;
  rankAfter?: number;
  recovery?: Recovery;
  /** The spawn protection or the least account age that left the kill unpaid. */
  limitMs?: number;
}

export type LoggedEvent = FightEvent | Award;

export interface RatingChange {
  before: number;
  after: number;
}

export type Unrated = "same-account" | "young-account" | "daily-limit";

/** What a finished duel changed, as its ending shows it. */
export interface Settlement {
  award?: Award;
  ratings?: Pair<RatingChange> | Unrated;
  /** The pair's ranked duels, this one included. */
  record?: { wins: Pair<number>; draws: number };
}

/** Something owed to Discord. It is put into words only when it is sent. */
export type Debt =
  { kind: "redraw" } | { kind: "moved"; channelId: string; messageId: string; number: number };
