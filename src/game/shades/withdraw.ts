import type { Member } from "../../store/queries/members.js";
import { liveShadeFights } from "../../store/queries/shades.js";
import { optOut } from "../brawls/locks.js";
import { isLive } from "../matches/match.js";
import { stopDuelMatch } from "../matches/turns.js";
import { isRefusal, type Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";

/** Voids every fight that is waiting against a member's shade. */
export function withdrawShade(scene: Scene, member: Member): void {
  for (const match of liveShadeFights(scene.store, member.id)) {
    if (isLive(match)) stopDuelMatch(scene, match, "withdrawn");
  }
}

/** What `/pvp off` does. Returns when open combat goes off. */
export function optOutWithShade(visit: Visit): number | Refusal {
  const atMs = optOut(visit);
  if (!isRefusal(atMs)) withdrawShade(visit, visit.member);
  return atMs;
}
