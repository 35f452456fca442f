import type { Deed } from "../../../rules/career.js";
import type { ClassName } from "../../../rules/classes/index.js";
import type { FightEvent } from "../../../rules/events.js";
import type { Pair, Seat, Sheet } from "../../../rules/fighter.js";
import type { KillFacts } from "../../../rules/honor.js";
import type { Item } from "../../../rules/items.js";
import type { Build } from "../../../rules/scores.js";

// The shapes that are stored as JSON. Old rows must still read, so a field added here is optional.

/** When a victim whom repeats have cheapened is worth more again, if left alone until then. */
export interface Recovery {
  /** Given only while they are worth nothing. */
  paysAtMs?: number;
  /** Null when only the end of a season will do it. */
  fullAtMs: number | null;
}

export interface LevelUp {
  className: ClassName;
  build: Build;
  levels: Pair<number>;
}

/** Experience, gold and loot for one fighter. */
export interface Spoils {
  by: Seat;
  deed: Deed;
  /** Its prior kills are today's alone. */
  facts: KillFacts;
  xp: number;
  gold: number;
  lootD100?: number;
  loot?: Item;
  /** Gold found in place of gear that would be of no use. It is not part of `gold`. */
  purse?: number;
  /** The piece for a first clear of a tier of the gauntlet. */
  prize?: Item;
  /** Who found the loot, and what they had on, which it is compared with. */
  finder?: { characterId: number; sheet: Sheet; itemId?: number };
  levelUp?: LevelUp;
  /** For a spar: the paid ones that are left today, or that there were none. */
  sparsLeft?: number | "capped";
  /** With no experience: when the daily limits clear. Before `time-zone`, that was midnight UTC. */
  dayEndMs?: number;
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
  /** Why the one just above still leads, if they have the same honor. */
  behindBy?: "headToHead" | "time";
  recovery?: Recovery;
  /** The spawn protection or the least account age that left the kill unpaid. */
  limitMs?: number;
  /** The name of an honor title that this award earned. */
  title?: string;
  /** The winner's, and in a duel the loser's. */
  spoils?: Spoils[];
  /** The killer was an absent defender, whom the attacker's fall left whole again. */
  restored?: true;
}

export type LoggedEvent = FightEvent | Award;

export interface RatingChange {
  before: number;
  after: number;
}

/** What a rating is worked out from. */
export interface Skill {
  mu: number;
  sigma: number;
  wins: number;
  losses: number;
}

/** A match's place in the order in which matches ended. */
export interface MatchPlace {
  endedAtMs: number;
  id: number;
}

export type Unrated = "same-account" | "young-account" | "daily-limit";

/** What a finished duel changed, as its ending shows it. */
export interface Settlement {
  award?: Award;
  /** For a spar that was won. */
  spoils?: Spoils;
  /** A shade was beaten, and paid nothing, since it is of the winner's own account. */
  ownShade?: true;
  /** For a melee, by place: what each winner was paid. */
  shares?: (Spoils | null)[];
  /** A moderator's void removes this from the wins it takes, and corrects it in later matches. */
  ratings?: Pair<RatingChange> | Unrated;
  /** The pair's ranked duels, this one included. */
  record?: { wins: Pair<number>; draws: number };
}

/** What each kind of job in the outbox holds. A feature adds its own kinds to this interface. */
export interface JobPayloads {
  /** A live message. `followUp` posts it by token, where the bot may not post in the channel. */
  draw: { followUp?: true };
  /** Posts a match's message anew, with a ping for the seat that `waited`. `tokenAtMs` dates the job's token. */
  repost: { matchId: number; waited?: number; tokenAtMs?: number };
  /** Marks a match's old message as replaced. `followUp` says how the job's token, if any, reaches it. */
  moved: { channelId: string; messageId: string; number: number; followUp?: boolean };
  /** Says why there is no fight, on a reply that Discord made private. `messageId` is a follow-up's. */
  "forced-private": { messageId?: string };
}

/** Something to send to Discord. It is put into words only when it is sent. */
export type JobPayload = {
  [Kind in keyof JobPayloads]: { kind: Kind } & JobPayloads[Kind];
}[keyof JobPayloads];

/** Why a role cannot be the champion's. */
export type RoleProblem =
  | { problem: "no-bot" | "unknown" | "everyone" | "managed" | "above-caller" }
  /** Discord's ids of permissions. An earlier release stored their English names. */
  | { problem: "powers"; powers: string[] };

export type DeliveryProblem =
  | { kind: "role-failed"; roleId: string; why?: RoleProblem }
  | { kind: "announce-failed"; channelId: string }
  | { kind: "daily-failed"; channelId: string };

/** The day on which a server's time zone last changed. It began in one zone and ends in another. */
export interface ChangedDay {
  startMs: number;
  endMs: number;
  /** No further change of zone can end it before this. */
  earliestEndMs: number;
  /** Its date in the zone that it began in, as that date's first moment in UTC. */
  dateMs?: number;
}

type SettingValue = string | number | boolean | readonly string[] | null;

/** An entry of the audit. It holds no name: those come from the entry's keys. */
export type AuditAction =
  | { kind: "link" | "unlink" | "unbar" | "rename" }
  | { kind: "bar"; untilMs?: number }
  /** The last two are a removal from a tournament, and its undoing. */
  | { kind: "end-duel" | "end-season" | "remove" | "readmit"; number: number }
  | { kind: "void"; kills: number; honor: number; ratedWins?: number }
  | { kind: "setting-change"; key: string; before: SettingValue; after: SettingValue }
  /** A change whose values are already in words. */
  | { kind: "setting"; name: string; before: string; after: string }
  | DeliveryProblem;
