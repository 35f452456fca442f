/** A private match is its player's alone, and keeps its secret, until the day that it began on ends. */
import type { Match } from "../../store/queries/matches.js";
import { dayOf } from "../days.js";
import type { Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { seatIn } from "./match.js";

export function isSealed(scene: Scene, match: Match): boolean {
  return match.private && (match.status === "live" || match.startedAtMs >= dayOf(scene).startMs);
}

export function sealedRefusal(scene: Scene): Refusal {
  return { refused: "match-sealed", untilMs: dayOf(scene).endMs };
}

export function whyHidden(visit: Visit, match: Match): Refusal | undefined {
  return isSealed(visit, match) && !seatIn(visit, visit.member, match)
    ? sealedRefusal(visit)
    : undefined;
}
