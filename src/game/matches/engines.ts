/** What can befall any match, whichever engine fights its rounds. */
import { liveMatchesOf, type Match, Matches } from "../../store/queries/matches.js";
import type { Member } from "../../store/queries/members.js";
import { isLiveMelee, type Melee } from "../melees/melee.js";
import { abandonMelee } from "../melees/orders.js";
import { fightRound, stop } from "../melees/rounds.js";
import type { Scene } from "../scene.js";
import { startChecking } from "./clock.js";
import { formatOf } from "./formats/index.js";
import { arrive, type Intact, isLive, matchOf } from "./match.js";
import { fightWithMissed, stopDuelMatch, yieldMatch } from "./turns.js";

type Cause = "host" | "moderator";

/** A live match, behind all that differs between one engine and another. */
interface Running {
  /** It can be shown again in any channel. */
  movable: boolean;
  /** Fights the round, in which whoever has not chosen misses the turn. */
  timeOut(): void;
  stop(cause: Cause): void;
  abandon(member: Member): void;
  /** It goes on without this member, who has dropped out. */
  isLeftBy(member: Member): boolean;
}

function runningDuel(scene: Scene, match: Intact): Running {
  return {
    movable: formatOf(match).movable,
    timeOut: () => fightWithMissed(scene, match),
    stop: (cause) => stopDuelMatch(scene, match, cause),
    abandon: (member) => yieldMatch(scene, member, match),
    isLeftBy: () => false,
  };
}

function runningMelee(scene: Scene, melee: Melee): Running {
  return {
    movable: false,
    timeOut: () => fightRound(scene, melee),
    stop: (cause) => stop(scene, melee, cause),
    abandon: (member) => abandonMelee(scene, member, melee),
    isLeftBy: ({ matchId }) => matchId !== melee.id,
  };
}

function running(scene: Scene, match: Match): Running | undefined {
  if (isLive(match)) return runningDuel(scene, match);
  return isLiveMelee(match) ? runningMelee(scene, match) : undefined;
}

export function isMovable(scene: Scene, match: Match): boolean {
  return running(scene, match)?.movable ?? false;
}

/** The matches that a member has yet to finish, but for any that they have dropped out of. */
export function matchesStillIn(scene: Scene, member: Member): Match[] {
  return liveMatchesOf(scene.store, member.id).filter(
    (match) => !running(scene, match)?.isLeftBy(member),
  );
}

/** Ends a match at no cost to anyone. */
export function voidMatch(scene: Scene, match: Match, cause: Cause): void {
  running(scene, match)?.stop(cause);
}

/** Takes a member out of a match for good, as a loss. */
export function abandonMatch(scene: Scene, member: Member, match: Match): void {
  running(scene, match)?.abandon(member);
}

export function passDeadline(scene: Scene, match: Match): void {
  const live = running(scene, match);
  if (!live) throw new Error(`Match ${match.id} has a deadline, and is not live`);
  if (match.clock === "unseen" || match.faulted) live.stop("host");
  else if (match.clock === "running") startChecking(scene, match);
  else live.timeOut();
}

/** After the bot has failed a fighter, their turn running out voids the match rather than count. */
export function markFaulted(scene: Scene, member: Member): void {
  const match = matchOf(scene, member);
  if (match) Matches.change(scene.store, match, { faulted: true });
}

/** For a press that was refused, and so stored nothing. It still shows that its player is there. */
export function noteArrival(scene: Scene, member: Member): void {
  const match = matchOf(scene, member);
  if (match) arrive(scene, member, match);
}
