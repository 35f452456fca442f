/** Today's fight, and beginning or resuming a member's try at it. */

import type { Preparation } from "../../core/chat/command.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { startMatch } from "../../core/matches/start.js";
import { yieldMatch } from "../../core/matches/turns.js";
import { linkedMembers } from "../../core/people/accounts.js";
import { activeHero } from "../../core/people/hero.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { liveMatchesOf, type Match, Matches } from "../../core/store/queries/matches.js";
import { Members } from "../../core/store/queries/people.js";
import { dateOf, dayOf, HOUR_MS } from "../../core/time.js";
import { generateDaily } from "../../rules/daily/generate.js";
import {
  Dailies,
  type Daily,
  DailyTries,
  type DailyTry,
  latestDaily,
  latestTry,
} from "./queries.js";
import { dayNumber, streakOn } from "./streaks.js";

/** Today's row, which is added when it is first asked for. */
function todaysDaily(ctx: ServerContext): Daily {
  const { store, server } = ctx;
  const [day, latest] = [dayNumber(ctx), latestDaily(store, server.id)];
  if (latest?.day === day) return latest;
  const { startMs, endMs } = dayOf(ctx);
  const dateMs = dateOf(ctx);
  const secret = ctx.freshSecret();
  return Dailies.get(
    store,
    Dailies.add(store, { serverId: server.id, day, startMs, endMs, dateMs, secret }),
  );
}

function* storeFight({ store }: ServerContext, { id, day, secret }: Daily): Generator<void, void> {
  const fight = yield* generateDaily(day, secret);
  Dailies.change(store, Dailies.get(store, id), { fight });
}

/** Stores the new end of today after a change of zone, so that it still counts as one day. */
export function moveEndOfDaily(before: ServerContext, endMs: number): void {
  if (latestDaily(before.store, before.server.id))
    Dailies.change(before.store, todaysDaily(before), { endMs });
}

/** So that midnight does not end a fight that is under way. */
const RESUMED_WITHIN_MS = HOUR_MS;

/** A member's try at today's fight, if they have begun it. */
function todaysTry(ctx: ServerContext, memberId: number): DailyTry | undefined {
  const last = latestTry(ctx.store, memberId);
  return last && Dailies.get(ctx.store, last.dailyId).day === dayNumber(ctx) ? last : undefined;
}

function unfinishedTry({ store, member }: MemberContext): Match | undefined {
  return liveMatchesOf(store, member.id).find((match) => match.format === "daily");
}

/** The caller's unfinished try, if it is today's or began shortly before midnight. */
export function dailyUnderWay(ctx: MemberContext): Match | undefined {
  const match = unfinishedTry(ctx);
  if (!match) return undefined;
  const isTodays = todaysTry(ctx, ctx.member.id)?.matchId === match.id;
  return isTodays || ctx.nowMs - match.startedAtMs < RESUMED_WITHIN_MS ? match : undefined;
}

/** The caller's match for today, or why they can have none. Nothing means that they may begin. */
export function begunDaily(ctx: MemberContext): Match | Refusal | undefined {
  const { store, member, nowMs } = ctx;
  if (member.barred) return { refused: "barred" };
  const begun = todaysTry(ctx, member.id);
  if (begun) return Matches.get(store, begun.matchId);
  const account = [...linkedMembers(ctx, member)].filter(([, untilMs]) => untilMs > nowMs);
  if (account.some(([id]) => todaysTry(ctx, id)))
    return { refused: "daily-of-account", againAtMs: dayOf(ctx).endMs };
  return dailyUnderWay(ctx);
}

/** Begins the caller's try. One left from an earlier day is yielded. */
export function beginDaily(ctx: MemberContext): Match | Preparation | Refusal {
  const { store, server, member, channelId } = ctx;
  const daily = todaysDaily(ctx);
  const { id: dailyId, secret, fight } = daily;
  if (!fight) return { to: "prepare", key: secret, steps: storeFight(ctx, daily) };
  const earlier = unfinishedTry(ctx);
  if (earlier) yieldMatch(ctx, member, earlier);

  const { length: streak, forgivenDay } = streakOn(ctx, member, daily.day);
  const hero = activeHero(ctx, Members.get(store, member.id));
  const match = startMatch(ctx, {
    format: "daily",
    seats: [{ member, character: hero.character, lentClass: fight.className }, fight.monster],
    channelId,
    setup: fight.setup,
    secret,
  });
  if (isRefusal(match)) return match;
  const keys = { dailyId, memberId: member.id, characterId: hero.character.id, matchId: match.id };
  DailyTries.add(store, { serverId: server.id, ...keys, streak, forgivenDay });
  return match;
}
