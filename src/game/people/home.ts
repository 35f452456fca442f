/** The facts of the home screen. */

import { hindranceIn } from "../../rules/comparison.js";
import { foughtBy } from "../../store/queries/matches.js";
import type { Member } from "../../store/queries/members.js";
import { Members } from "../../store/queries/members.js";
import { Ratings } from "../../store/queries/ratings.js";
import { dailyUnderWay, todaysTry } from "../daily/begin.js";
import { type Goal, nextGoal } from "../gear/goals.js";
import type { WaitingChallenge } from "../gear/kits.js";
import { kitOffer, waitingChallenge } from "../gear/kits.js";
import { paidSparsLeft } from "../honor/paid-spars.js";
import { rankOf } from "../honor/standings.js";
import { waitingSpar } from "../matches/openings.js";
import type { Visit } from "../scene.js";
import { type ShadeNews, takeShadeNews } from "../shades/news.js";
import { unansweredPairing } from "../tournaments/ready.js";
import { isNewcomer } from "./first-class.js";
import type { Hero } from "./hero.js";
import { activeHero } from "./hero.js";
import type { News } from "./news.js";
import { takeNews } from "./news.js";
import { waitingChoice } from "./techniques.js";

export type NextStep =
  | "barred"
  | "resume"
  | "resume spar"
  | "resume daily"
  | "no light weapon"
  | "no blunt weapon"
  | "class"
  | "kit"
  | "technique"
  | "first spar"
  | "daily"
  | "first duel"
  | "spar"
  | "duel";

export interface Home {
  hero: Hero;
  rank: number | undefined;
  news: News | undefined;
  shadeNews: ShadeNews | undefined;
  challenge: WaitingChallenge | undefined;
  /** A tournament's pairing that waits for them to press Ready. It comes before all else. */
  pairingId: number | undefined;
  next: NextStep;
  /** Nothing for one who has yet to spend their starting gold on a kit. */
  goal: Goal | undefined;
  /** They have not begun today's daily fight. */
  dailyWaits: boolean;
}

function nextStep(visit: Visit, hero: Hero): NextStep {
  const { store, member } = visit;
  if (member.barred) return "barred";
  if (member.matchId !== null) return "resume";
  if (isNewcomer(visit, member)) return "class";
  if (waitingChoice(hero.character)) return "technique";
  const hindrance = hindranceIn(hero.sheet, visit.settings);
  if (hindrance === "no light weapon" || hindrance === "no blunt weapon") return hindrance;
  const isNew = hero.character.level === 1;
  if (isNew && kitOffer(visit, hero)) return "kit";
  if (dailyUnderWay(visit)) return "resume daily";
  if (waitingSpar(visit)) return "resume spar";
  if (isNew && foughtBy(store, member.id, 1).length === 0) return "first spar";
  if (!todaysTry(visit, member.id)) return "daily";
  if (!Ratings.find(store, member.id)) return "first duel";
  return paidSparsLeft(visit, member) > 0 ? "spar" : "duel";
}

export function home(visit: Visit): Home {
  const hero = activeHero(visit, visit.member);
  const rank = rankOf(visit, "season", hero.character);
  const challenge = waitingChallenge(visit);
  const next = nextStep(visit, hero);
  const goal = next === "class" || next === "kit" ? undefined : nextGoal(visit, hero);
  return {
    hero,
    rank,
    news: takeNews(visit),
    shadeNews: takeShadeNews(visit),
    challenge,
    pairingId: next === "resume" ? undefined : unansweredPairing(visit),
    next,
    goal,
    dailyWaits: !todaysTry(visit, visit.member.id),
  };
}

export function setBars({ store, member }: Visit, shown: boolean): Member {
  return Members.change(store, member, { hidesBars: !shown });
}
