/** What a day's post and a week's recap say. Neither features anyone who is off the boards. */

import type { ServerContext } from "../../../core/context.js";
import { honorPage } from "../../../core/honor/standings.js";
import { mayBeListed } from "../../../core/people/standing.js";
import { Matches, seatRows } from "../../../core/store/queries/matches.js";
import { Characters, Members } from "../../../core/store/queries/people.js";
import { ratedMatchesAfter } from "../../../core/store/queries/rated-matches.js";
import { atWallClock, DAY_MS, dateOf } from "../../../core/time.js";
import { bestTries, countTries, dailyOn, longestStreakOn } from "../../daily/queries.js";
import { dayNumber } from "../../daily/streaks.js";
import { lastKillBefore } from "../queries.js";
import type { DayDigest, Featured, Upset, UpsetSearch, WeekDigest } from "../schema.js";

const PLACES = 3;
const DAYS_A_WEEK = 7;
/** In rating points. Between closer fighters, either result is expected. */
const LEAST_UPSET = 20;
const MATCHES_A_STEP = 50;

/** Nothing for one who is barred, has left or has been erased. */
export function nameOf({ store }: ServerContext, { characterId }: Featured): string | null {
  const { name, memberId } = Characters.get(store, characterId);
  return mayBeListed(Members.get(store, memberId)) ? name : null;
}

/** Of today it holds only the number, since the foe and its habit are secret until the day ends. */
export function dayDigest(ctx: ServerContext): DayDigest {
  const { store, server } = ctx;
  const day = dayNumber(ctx);
  const last = dailyOn(store, server.id, day - 1);
  const players = last ? countTries(store, last.id) : 0;
  if (!last?.fight || players === 0) return { kind: "day", day };
  const winners = bestTries(store, last.id, PLACES)
    .filter(({ won }) => won)
    .map(({ characterId, reads, standing }) => ({
      characterId,
      rank: countTries(store, last.id, standing ?? 0) + 1,
      rounds: reads?.length ?? 0,
    }));
  const { monster, habit } = last.fight;
  return { kind: "day", day, yesterday: { monster, habit, players, winners } };
}

/** The date of this week's Monday. */
export function mondayOf(ctx: ServerContext): number {
  const dateMs = dateOf(ctx);
  const sinceMonday = (new Date(dateMs).getUTCDay() + DAYS_A_WEEK - 1) % DAYS_A_WEEK;
  return dateMs - sinceMonday * DAY_MS;
}

function lastWeek(ctx: ServerContext): { startMs: number; endMs: number } {
  const [{ timeZone }, mondayMs] = [ctx.settings, mondayOf(ctx)];
  return {
    startMs: atWallClock(timeZone, mondayMs - DAYS_A_WEEK * DAY_MS),
    endMs: atWallClock(timeZone, mondayMs),
  };
}

function upsetIn(ctx: ServerContext, matchId: number, leastGap: number): Upset | undefined {
  const ratings = Matches.get(ctx.store, matchId).settlement?.ratings;
  if (typeof ratings !== "object") return undefined;
  const lead = ratings[0].before - ratings[1].before;
  if (Math.abs(lead) < leastGap) return undefined;
  const seats = seatRows(ctx.store, matchId);
  const [weaker, stronger] = lead < 0 ? seats : [...seats].reverse();
  if (!weaker?.won || !weaker.characterId || !stronger?.characterId) return undefined;
  const winner = { characterId: weaker.characterId };
  const loser = { characterId: stronger.characterId };
  if (nameOf(ctx, winner) === null || nameOf(ctx, loser) === null) return undefined;
  return { winner, loser, gap: Math.abs(lead) };
}

/** Reads a few more of last week's ranked duels. A win over someone who was never hurt is no upset. */
export function searchUpsets(
  ctx: ServerContext,
  soFar: UpsetSearch | null,
): { search: UpsetSearch; done: boolean } {
  const { startMs, endMs } = lastWeek(ctx);
  const start: UpsetSearch = { after: { endedAtMs: startMs, id: 0 } };
  // One that was interrupted for a week is of another week.
  let { after, best } = soFar && soFar.after.endedAtMs >= startMs ? soFar : start;
  const found = ratedMatchesAfter(ctx.store, ctx.server.id, after, MATCHES_A_STEP).filter(
    ({ endedAtMs }) => endedAtMs < endMs,
  );
  for (const { id, endedAtMs, wounded } of found) {
    if (wounded) best = upsetIn(ctx, id, best ? best.gap + 1 : LEAST_UPSET) ?? best;
    after = { endedAtMs, id };
  }
  return { search: { after, best }, done: found.length < MATCHES_A_STEP };
}

function longestStreak(ctx: ServerContext): WeekDigest["streak"] {
  const { store, server } = ctx;
  const monday = dayNumber(ctx) - (dateOf(ctx) - mondayOf(ctx)) / DAY_MS;
  const [longest] = Array.from({ length: DAYS_A_WEEK }, (_, back) => monday - back - 1)
    .flatMap((day) => dailyOn(store, server.id, day) ?? [])
    .flatMap(({ id }) => longestStreakOn(store, id) ?? [])
    .sort((a, b) => b.streak - a.streak);
  return longest && { characterId: longest.characterId, days: longest.streak };
}

/** Nothing after a week with no kill, ranked win or daily fight, or if there is nobody to name. */
export function weekDigest(ctx: ServerContext, upset: Upset | undefined): WeekDigest | undefined {
  const { startMs, endMs } = lastWeek(ctx);
  const longest = longestStreak(ctx);
  if (!longest && !upset && lastKillBefore(ctx.store, ctx.server.id, endMs) < startMs)
    return undefined;
  const leaders = honorPage(ctx, "season", 1)
    .rows.slice(0, PLACES)
    .map(({ rank, honor, character }) => ({ characterId: character.id, rank, honor }));
  const streak = longest && longest.days > 1 ? longest : undefined;
  return leaders.length > 0 || upset || streak
    ? { kind: "week", leaders, upset, streak }
    : undefined;
}
