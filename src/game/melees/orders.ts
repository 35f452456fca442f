/** What a member can do in a melee's round: aim, move and yield. */
import type { Move, MoveRefusal, Special } from "../../rules/duel/moves.js";
import { type OrderRefusal, orderRefusal, specialMovesOf } from "../../rules/melee/orders.js";
import { at, type Place } from "../../rules/melee/setup.js";
import { targetsOf } from "../../rules/melee/state.js";
import { type Match, type SeatRow, Seats, seatRows } from "../../store/queries/matches.js";
import type { Member } from "../../store/queries/members.js";
import { matchSubject, redraw } from "../live-messages.js";
import { startClock } from "../matches/clock.js";
import { arrive } from "../matches/match.js";
import { isRefusal, type Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { aimOf, isLiveMelee, type Melee, playedFrom } from "./melee.js";
import { fightIfReady, release } from "./rounds.js";

interface Player {
  melee: Melee;
  seats: SeatRow[];
  own: Place;
  /** The fighters that they choose for. */
  played: Place[];
}

/** Finds a member who still has a fighter to choose for, and notes that they are there. */
function playerIn(scene: Scene, member: Member, match: Match): Player | Refusal {
  const own = arrive(scene, member, match)?.seat;
  if (own === undefined) return { refused: "not-your-melee" };
  if (!isLiveMelee(match)) return { refused: "melee-over" };
  const seats = seatRows(scene.store, match.id);
  const played = playedFrom(match, own);
  const yielded = played.some((place) => at(seats, place).move === "yield");
  if (yielded || at(match.state.fighters, own).dropped) return { refused: "dropped-out" };
  if (played.length === 0) return { refused: "nobody-to-choose-for" };
  return { melee: match, seats, own, played };
}

/** The fighter that was asked for, or else the first of the member's that has no order yet. */
function undecided({ seats, played }: Player, asked: Place | undefined): Place | Refusal {
  const place = played.find((each) => at(seats, each).move === null && each === (asked ?? each));
  return place ?? { refused: "already-chosen" };
}

/** All that one fighter can be told to do in this round. */
export interface Choices {
  melee: Melee;
  place: Place;
  /** It is a partner's, who has dropped out. */
  inherited: boolean;
  target: Place;
  specials: Special[];
}

/** A potion is really spent, so only its owner may order one drunk. */
export function choicesIn(visit: Visit, match: Match, asked?: Place): Choices | Refusal {
  const player = playerIn(visit, visit.member, match);
  if (isRefusal(player)) return player;
  const place = undecided(player, asked);
  if (isRefusal(place)) return place;
  const { melee, seats, own } = player;
  const inherited = place !== own;
  const specials = specialMovesOf(melee.setup, melee.state, place).filter(
    ({ move }) => !inherited || move !== "potion",
  );
  return { melee, place, inherited, target: aimOf(melee, seats, place), specials };
}

export function aim(visit: Visit, match: Match, place: Place, target: Place): Choices | Refusal {
  const choices = choicesIn(visit, match, place);
  if (isRefusal(choices)) return choices;
  const { id, setup, state } = choices.melee;
  if (!targetsOf(setup, state, place).includes(target)) return { refused: "not-a-target" };
  Seats.change(visit.store, at(seatRows(visit.store, id), place), { target });
  return { ...choices, target };
}

export interface Pressed {
  round: number;
  move: Exclude<Move, "missed" | "yield">;
  /** Only a private menu says whom the move is for. */
  place: Place | undefined;
}

/**
 * A move is for one round. One that comes late is stale: it is dropped, and the message redrawn.
 * A member who has another fighter to choose for is given that one's choices.
 */
export function giveOrder(
  visit: Visit,
  match: Match,
  { round, move, place: asked }: Pressed,
): "taken" | "stale" | Choices | Refusal {
  const { store, member } = visit;
  if (!arrive(visit, member, match)) return { refused: "not-your-melee" };
  if (!isLiveMelee(match) || match.state.round !== round) {
    redraw(visit, matchSubject(match));
    return "stale";
  }
  const choices = choicesIn(visit, match, asked);
  if (isRefusal(choices)) return choices;
  const { place, inherited, target } = choices;
  if (inherited && move === "potion")
    return { refused: "cannot-play", move, why: { reason: "no potion" } };
  const why = orderRefusal(match.setup, match.state, place, { move, target });
  if (why && isMoveRefusal(why)) return { refused: "cannot-play", move, why };
  if (why) return { refused: "not-a-target" };

  Seats.change(store, at(seatRows(store, match.id), place), { move });
  // This round's own button shows that it was drawn, whatever became of the report.
  if (asked === undefined) startClock(visit, match);
  const next = choicesIn(visit, match);
  fightIfReady(visit, match);
  return isRefusal(next) ? "taken" : next;
}

function isMoveRefusal(why: OrderRefusal): why is MoveRefusal {
  return !["fallen", "not a foe", "target fallen"].includes(why.reason);
}

/** For the question that comes before a yield. */
export function mayDropOut(visit: Visit, match: Match): Melee | Refusal {
  const player = playerIn(visit, visit.member, match);
  return isRefusal(player) ? player : player.melee;
}

/** The member is free at once. Their fighters stand idle for this round, and then pass to a partner. */
export function dropOut(scene: Scene, member: Member, match: Match): Refusal | undefined {
  const player = playerIn(scene, member, match);
  if (isRefusal(player)) return player;
  const { melee, seats, own, played } = player;
  for (const place of played) Seats.change(scene.store, at(seats, place), { move: "yield" });
  release(scene, at(seats, own));
  fightIfReady(scene, melee);
  return undefined;
}

/** For a member who is going for good, even one who has fallen and has nothing left to yield. */
export function abandonMelee(scene: Scene, member: Member, match: Match): undefined {
  dropOut(scene, member, match);
  const seat = arrive(scene, member, match);
  if (seat) release(scene, seat);
  redraw(scene, matchSubject(match));
}
