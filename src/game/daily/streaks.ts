import type { Streak } from "../../rules/daily/streak.js";
import { extendStreak } from "../../rules/daily/streak.js";
import { Dailies, latestTry } from "../../store/queries/daily.js";
import type { Member } from "../../store/queries/members.js";
import { dayOf } from "../days.js";
import type { Scene } from "../scene.js";
import { DAY_MS } from "../time.js";
import { dayNumber } from "./today.js";
import { outagesSince } from "./uptime.js";

/** The streak that a member has once they play today. */
export function streakWithToday(scene: Scene, member: Member): Streak {
  const { store } = scene;
  const [today, last] = [dayNumber(scene), latestTry(store, member.id)];
  if (!last) return extendStreak(undefined, today, () => false);
  const { day, endMs } = Dailies.get(store, last.dailyId);
  const streak = { day, length: last.streak, forgivenDay: last.forgivenDay };
  if (day === today) return streak;
  const outages = outagesSince(scene, endMs);
  return extendStreak(streak, today, (missed) => {
    const middayMs = dayOf(scene).startMs - (today - missed - 0.5) * DAY_MS;
    const span = dayOf(scene, middayMs);
    return outages.some((outage) => outage.startMs < span.endMs && span.startMs < outage.endMs);
  });
}
