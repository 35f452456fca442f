/** How a try at the daily fight ends, and its result and the day's table as views are told them. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { earn } from "../../core/honor/career.js";
import { catalogWords } from "../../core/matches/duel.js";
import { duelFacts } from "../../core/matches/facts.js";
import type { DuelFormat, Result } from "../../core/matches/format.js";
import {
  charactersIn,
  type Duel,
  matchNumbered,
  pairOf,
  seatIn,
} from "../../core/matches/match.js";
import { type Match, roundsOf } from "../../core/store/queries/matches.js";
import { Characters } from "../../core/store/queries/people.js";
import type { Settlement, Spoils } from "../../core/store/schema/json.js";
import { DAY_MS, dayOf, HOUR_MS } from "../../core/time.js";
import type { DailyHabit } from "../../rules/daily/generate.js";
import type { MonsterName } from "../../rules/duel/monsters.js";
import { isBeaten, type Read } from "../../rules/duel/read.js";
import type { Setup } from "../../rules/duel/setup.js";
import type { RoundRecord } from "../../rules/duel/step.js";
import { sparFormat } from "../spars/spars.js";
import {
  bestTries,
  countTries,
  Dailies,
  DailyTries,
  type DailyTry,
  dailyOn,
  tryFoughtAs,
} from "./queries.js";
import { dayNumber } from "./streaks.js";
import { dailyEndedMessage, dailyRoundMessage } from "./views.js";

const TABLE_ROWS = 10;

/** At 10:30 UTC it is the same date from Honolulu to Auckland. */
export const SAME_DATE_AT_MS = 10.5 * HOUR_MS;

/** A letter for each round that was fought: whether the player won, tied or lost the read. */
function readsOf(setup: Setup, rounds: readonly RoundRecord[]): string {
  const letter = (read: Read): string =>
    isBeaten(setup, read, 1) ? "w" : isBeaten(setup, read, 0) ? "l" : "t";
  return rounds.flatMap(({ read }) => (read ? letter(read) : [])).join("");
}

/** More than the rounds of any fight. */
const ROUNDS_BOUND = 100;

/** Winners come first, the quickest in front. Then it is the most reads won. */
function standingOf(won: boolean, reads: string): number {
  const readsWon = [...reads].filter((letter) => letter === "w").length;
  return (won ? reads.length : ROUNDS_BOUND) * ROUNDS_BOUND - readsWon;
}

/** Enters a try in the day's table. It pays the same won or lost, unless no round was fought. */
function finishTry(
  ctx: ServerContext,
  { id: matchId, setup, ending, seats }: Result<Duel>,
): Settlement {
  const won = ending.winner === 0;
  const [player] = charactersIn(ctx, pairOf(seats));
  const { store } = ctx;
  const reads = readsOf(setup, roundsOf(store, matchId));
  const tried = tryFoughtAs(store, matchId);
  if (!tried) return {};
  // Once its day is over the habit is no secret, so a late finish pays but is not ranked.
  const onTime = Dailies.get(store, tried.dailyId).day === dayNumber(ctx);
  const standing = onTime ? standingOf(won, reads) : null;
  DailyTries.change(store, tried, { won, reads, standing });
  if (reads === "") return {};
  const { level } = player.character;
  const facts = { killerLevel: level, victimLevel: level, foughtLevel: level, priorKills: 0 };
  const { spoils, changes } = earn(ctx, 0, player, "daily", facts, null);
  Characters.change(store, player.character, changes);
  return { spoils };
}

interface TryFacts {
  name: string | null;
  won: boolean;
  reads: string;
  streak: number;
}

/** It holds nothing of today's habit, or of anyone's dice, since it can be shared. */
export interface DailyResult extends TryFacts {
  matchNumber: number;
  /** A moment on its date, which Discord shows in each reader's own zone. */
  dateMs: number;
  /** None for a try that was finished after its day. */
  rank: number | undefined;
  players: number;
  spoils: Spoils | undefined;
  /** When the next one opens. */
  nextAtMs: number;
}

function tryFacts({ store }: ServerContext, tried: DailyTry): TryFacts {
  const { name } = Characters.get(store, tried.characterId);
  return { name, won: tried.won ?? false, reads: tried.reads ?? "", streak: tried.streak };
}

/** Nothing for a try that has not been fought to an end. */
function dailyResult(ctx: ServerContext, match: Match): DailyResult | undefined {
  const { store } = ctx;
  const tried = tryFoughtAs(store, match.id);
  if (!tried || tried.reads === null) return undefined;
  const { dailyId, standing } = tried;
  const { dateMs, startMs } = Dailies.get(store, dailyId);
  const rank = standing === null ? undefined : countTries(store, dailyId, standing) + 1;
  return {
    ...tryFacts(ctx, tried),
    matchNumber: match.number,
    dateMs: dateMs === null ? startMs + DAY_MS / 2 : dateMs + SAME_DATE_AT_MS,
    rank,
    players: Math.max(rank ?? 0, countTries(store, dailyId)),
    spoils: match.settlement?.spoils,
    nextAtMs: dayOf(ctx).endMs,
  };
}

export interface DailyTable {
  rows: TryFacts[];
  players: number;
  endsAtMs: number;
  /** Yesterday's foe, whose habit can now be told. */
  yesterday: { monster: MonsterName; habit: DailyHabit } | undefined;
}

export function dailyTable(ctx: ServerContext): DailyTable {
  const { store, server } = ctx;
  const day = dayNumber(ctx);
  const [today, yesterday] = [day, day - 1].map((each) => dailyOn(store, server.id, each));
  const fight = yesterday?.fight;
  return {
    rows: today ? bestTries(store, today.id, TABLE_ROWS).map((each) => tryFacts(ctx, each)) : [],
    players: today ? countTries(store, today.id) : 0,
    endsAtMs: dayOf(ctx).endMs,
    yesterday: fight ? { monster: fight.monster, habit: fight.habit } : undefined,
  };
}

export function ownDailyResult(ctx: MemberContext, matchNumber: number): DailyResult | undefined {
  const match = matchNumbered(ctx, matchNumber);
  return match?.private && seatIn(ctx, ctx.member, match) ? dailyResult(ctx, match) : undefined;
}

/** A spar that the whole server is given. Its caller brings the setup and the secret. */
export const dailyFormat: DuelFormat = {
  ...sparFormat,
  words: catalogWords("daily"),
  privateView(ctx, match) {
    const facts = duelFacts(ctx, match);
    if (!match.state.ending) return (t) => dailyRoundMessage(t, facts);
    const result = dailyResult(ctx, match);
    return (t) => dailyEndedMessage(t, facts, result);
  },
  pay: finishTry,
};
