import type { DailyTry } from "../../store/queries/daily.js";
import { Dailies, DailyTries, latestTry } from "../../store/queries/daily.js";
import type { Match } from "../../store/queries/matches.js";
import { liveMatchesOf, Matches } from "../../store/queries/matches.js";
import { dayOf } from "../days.js";
import { voidMatch } from "../matches/engines.js";
import { startMatch } from "../matches/start.js";
import { linkedMembers } from "../people/accounts.js";
import { activeHero } from "../people/hero.js";
import type { Refusal } from "../refusals.js";
import { isRefusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { streakWithToday } from "./streaks.js";
import { dayNumber, todaysDaily } from "./today.js";

/** A member's try at today's fight, if they have begun it. */
export function todaysTry(scene: Scene, memberId: number): DailyTry | undefined {
  const last = latestTry(scene.store, memberId);
  return last && Dailies.get(scene.store, last.dailyId).day === dayNumber(scene) ? last : undefined;
}

/** The caller's match for today, which begins now if they have none. One from an earlier day is given up. */
export function openDaily(visit: Visit): Match | Refusal {
  const { store, server, member, nowMs, channelId } = visit;
  if (member.barred) return { refused: "barred" };
  const begun = todaysTry(visit, member.id);
  if (begun) return Matches.get(store, begun.matchId);
  const account = [...linkedMembers(visit, member)].filter(([, untilMs]) => untilMs > nowMs);
  if (account.some(([id]) => todaysTry(visit, id)))
    return { refused: "daily-of-account", againAtMs: dayOf(visit).endMs };
  for (const match of liveMatchesOf(store, member.id))
    if (match.private) voidMatch(visit, match, "host");

  const { length: streak, forgivenDay } = streakWithToday(visit, member);
  const { id: dailyId, secret, fight } = todaysDaily(visit);
  const hero = activeHero(visit, member);
  const match = startMatch(visit, {
    format: "daily",
    seats: [{ member, character: hero.character, lentClass: fight.className }, fight.monster],
    channelId,
    prepared: { setup: fight.setup, secret },
  });
  if (isRefusal(match)) return match;
  const keys = {
    serverId: server.id,
    dailyId,
    memberId: member.id,
    characterId: hero.character.id,
    matchId: match.id,
  };
  DailyTries.add(store, { ...keys, streak, forgivenDay });
  return match;
}
