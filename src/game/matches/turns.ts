import { type Move, moveRefusal, type Special, specialMoves } from "../../rules/duel/moves.js";
import { bySeat, type StopCause } from "../../rules/duel/state.js";
import { type Step, stepDuel, stopDuel } from "../../rules/duel/step.js";
import type { Pair, Seat } from "../../rules/fighter.js";
import { Items } from "../../store/queries/characters.js";
import { type Match, Matches, Rounds, type SeatRow, Seats } from "../../store/queries/matches.js";
import type { Member } from "../../store/queries/members.js";
import { matchSubject, redraw } from "../live-messages.js";
import { record } from "../log.js";
import { EXPIRED, isRefusal, type Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { settingsOf } from "../settings/table.js";
import { startClock, unseenTurn } from "./clock.js";
import { type Intact, isLive, participantsIn, seatOf, seatsOf, shadeIn } from "./match.js";
import { potionsOf } from "./potions.js";
import { settleMatch } from "./settle.js";

/** A match that holds nobody leaves its player free to sell a potion, or to take it into a duel. */
function potionRefusal(visit: Visit, match: Match, seat: SeatRow): Refusal | undefined {
  if ((visit.member.matchId ?? match.id) !== match.id) return { refused: "in-duel" };
  return potionsOf(visit, seat.characterId ?? 0).length > 0
    ? undefined
    : { refused: "cannot-play", move: "potion", why: { reason: "no potion" } };
}

/** Stores a round, and then opens the next or settles the match, by the settings that it began with. */
function advance(
  outer: Scene,
  match: Intact,
  seats: Pair<SeatRow>,
  { state, record: round }: Step,
): void {
  const scene = { ...outer, settings: settingsOf(match.settings ?? {}) };
  const { store, nowMs } = scene;
  Rounds.add(store, { serverId: match.serverId, matchId: match.id, record: round });
  const shade = shadeIn(scene, seats[1])?.character;
  const source = { duel: match.number, monster: seats[1].monster, shade };
  if (!match.private) record(scene, participantsIn(scene, seats), round.events, source);
  for (const { kind, by } of round.events) {
    const potion = kind === "potion" && potionsOf(scene, seats[by].characterId ?? 0)[0];
    if (potion) Items.remove(store, potion);
  }
  for (const seat of seats) if (seat.move !== null) Seats.change(store, seat, { move: null });

  const revision = redraw(scene, matchSubject(match));
  const turn = state.ending ? {} : unseenTurn(nowMs, match.turnMs, revision);
  Matches.change(store, match, { ...turn, state, faulted: false, restarts: 0 });
  if (state.ending) settleMatch(scene, match, seats, state.ending);
}

function fightRound(
  scene: Scene,
  match: Intact,
  seats: Pair<SeatRow>,
  moves: Pair<Move | null>,
): void {
  const step = stepDuel(match.setup, match.state, match.secret, moves);
  const noShow = step.state.ending !== null && seats.some(({ absent }) => absent);
  advance(scene, match, seats, noShow ? stopDuel(match.state, "no-show") : step);
}

/** Finds a member's seat, and notes that they are there. */
function takeSeat(
  scene: Scene,
  member: Member,
  match: Match,
): { seat: Seat; seats: Pair<SeatRow> } | Refusal {
  const stored = seatsOf(scene, match);
  const seat = seatOf(stored, member);
  if (seat === undefined) return { refused: "not-your-duel" };
  if (!stored[seat].absent || !isLive(match)) return { seat, seats: stored };
  const arrived = Seats.change(scene.store, stored[seat], { absent: false });
  return { seat, seats: bySeat((each) => (each === seat ? arrived : stored[each])) };
}

/** A move is for one round. One that comes late is stale: it is dropped, and the message redrawn. */
export function chooseMove(
  visit: Visit,
  match: Match,
  round: number,
  move: Exclude<Move, "missed" | "yield">,
  onItsMessage: boolean,
): "taken" | "stale" | Refusal {
  const taken = takeSeat(visit, visit.member, match);
  if (isRefusal(taken)) return taken;
  const { seat, seats } = taken;
  if (!isLive(match) || match.state.round !== round) {
    redraw(visit, matchSubject(match));
    return "stale";
  }
  if (seats[seat].move !== null) return { refused: "already-chosen" };
  const why = moveRefusal(match.setup, match.state, seat, move);
  if (why) return { refused: "cannot-play", move, why };
  const gone = move === "potion" && potionRefusal(visit, match, seats[seat]);
  if (gone) return gone;

  const moves = bySeat((each) => (each === seat ? move : seats[each].move));
  if (seats.every(({ memberId }, each) => memberId === null || moves[each] !== null)) {
    fightRound(visit, match, seats, moves);
  } else {
    // This round's own button shows that it was drawn, whatever became of the report.
    if (onItsMessage) startClock(visit, match);
    Seats.change(visit.store, seats[seat], { move });
    redraw(visit, matchSubject(match));
  }
  return "taken";
}

export interface SpecialMoves {
  match: Intact;
  seat: Seat;
  specials: Special[];
}

/** What the caller can do in place of a swing. */
export function specialMovesIn(visit: Visit, match: Match): SpecialMoves | Refusal {
  const taken = takeSeat(visit, visit.member, match);
  if (isRefusal(taken)) return taken;
  if (!isLive(match)) return EXPIRED;
  const specials = specialMoves(match.setup, match.state, taken.seat);
  return specials.length > 0
    ? { match, seat: taken.seat, specials }
    : { refused: "nothing-special" };
}

const OVER: Refusal = { refused: "cannot-play", move: "yield", why: { reason: "over" } };

/** For the question that comes before a yield. */
export function mayYield(visit: Visit, match: Match): Match | Refusal {
  const taken = takeSeat(visit, visit.member, match);
  if (isRefusal(taken)) return taken;
  return isLive(match) ? match : OVER;
}

export function yieldMatch(scene: Scene, member: Member, match: Match): Refusal | undefined {
  const taken = takeSeat(scene, member, match);
  if (isRefusal(taken)) return taken;
  if (!isLive(match)) return OVER;
  fightRound(scene, match, taken.seats, taken.seat === 0 ? ["yield", null] : [null, "yield"]);
  return undefined;
}

export function stopDuelMatch(scene: Scene, match: Intact, cause: StopCause): void {
  advance(scene, match, seatsOf(scene, match), stopDuel(match.state, cause));
}

/** Fights the round, in which whoever has not chosen misses the turn. */
export function fightWithMissed(scene: Scene, match: Intact): void {
  const seats = seatsOf(scene, match);
  const moves = bySeat((seat) =>
    seats[seat].memberId === null ? null : (seats[seat].move ?? "missed"),
  );
  fightRound(scene, match, seats, moves);
}
