/** What a melee adds to a match: targets, playing a partner's fighter, its engine and its format. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { earnPractice } from "../../core/honor/career.js";
import type { MemberCharacter } from "../../core/log/log.js";
import { submitMove } from "../../core/matches/advance.js";
import type { Bout, Engine } from "../../core/matches/engine.js";
import { type MatchFacts, matchFacts } from "../../core/matches/facts.js";
import type { Format } from "../../core/matches/format.js";
import {
  characterIn,
  holds,
  isReadable,
  type ReadableMatch,
  release,
} from "../../core/matches/match.js";
import { seatToMove } from "../../core/matches/turns.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import {
  type Match,
  Matches,
  type SeatRow,
  Seats,
  seatRows,
} from "../../core/store/queries/matches.js";
import type { Spoils } from "../../core/store/schema/json.js";
import { sum } from "../../rules/dice.js";
import type { MoveRefusal, Special } from "../../rules/duel/moves.js";
import { foeOf } from "../../rules/fighter.js";
import {
  awaitedPlaces,
  controllerOf,
  defaultTarget,
  type OrderRefusal,
  type Orders,
  orderRefusal,
  specialMovesOf,
} from "../../rules/melee/orders.js";
import {
  at,
  type MeleeSetup,
  meleeSetup,
  oppositeOf,
  type Place,
} from "../../rules/melee/setup.js";
import { type MeleeState, openMelee, targetsOf } from "../../rules/melee/state.js";
import { type MeleeRound, missingOrders, stepMelee, stopMelee } from "../../rules/melee/step.js";
import type { MeleeTurn } from "../../rules/melee/turns.js";
import { earnSpar } from "../spars/bestiary.js";
import { meleeLabel, meleeReplay } from "./views/ending.js";
import { summonsMessage } from "./views/lobby.js";
import { meleeMessage } from "./views/melee.js";
import { meleeExplained } from "./views/why.js";

export type Melee = ReadableMatch<MeleeSetup, MeleeState>;

export type MeleeFacts = MatchFacts<Melee, MeleeRound>;

export function isMelee(match: Match): match is Melee {
  return match.engine === "melee" && isReadable(match);
}

/** A chosen target holds until it falls. */
function aimOf({ setup, state }: Melee, { seat: place, target }: SeatRow): Place {
  const chosen = targetsOf(setup, state, place).find((foe) => foe === target);
  return chosen ?? defaultTarget(setup, state, place);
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
export function choicesIn(ctx: MemberContext, melee: Melee, asked?: Place): Choices | Refusal {
  const seat = seatToMove(ctx, melee, asked);
  if (isRefusal(seat)) return seat;
  const inherited = seat.memberId !== ctx.member.id;
  const specials = specialMovesOf(melee.setup, melee.state, seat.seat).filter(
    ({ move }) => !inherited || move !== "potion",
  );
  return { melee, place: seat.seat, inherited, target: aimOf(melee, seat), specials };
}

/** After a move, the choices of another fighter that the caller has to play in the same round. */
export function nextChoices(ctx: MemberContext, { id, state }: Melee): Choices | undefined {
  const now = Matches.get(ctx.store, id);
  const next = isMelee(now) && now.state.round === state.round ? choicesIn(ctx, now) : undefined;
  return isRefusal(next) ? undefined : next;
}

export function aim(
  ctx: MemberContext,
  melee: Melee,
  place: Place,
  target: Place,
): Choices | Refusal {
  const choices = choicesIn(ctx, melee, place);
  if (isRefusal(choices)) return choices;
  const { id, setup, state } = melee;
  if (!targetsOf(setup, state, place).includes(target)) return { refused: "not-a-target" };
  Seats.change(ctx.store, at(seatRows(ctx.store, id), place), { target });
  return { ...choices, target };
}

function ordersIn(melee: Melee, seats: readonly SeatRow[]): Orders {
  return seats.map((seat) => seat.move && { move: seat.move, target: aimOf(melee, seat) });
}

function isMoveRefusal(why: OrderRefusal): why is MoveRefusal {
  return !["fallen", "not a foe", "target fallen"].includes(why.reason);
}

/** A turn, seen from its member's side. One who targets themselves is paired with the foe opposite. */
function boutOf({ setup }: Melee, seats: readonly SeatRow[], turn: MeleeTurn): Bout {
  const actor = at(seats, turn.actor);
  const other = at(seats, turn.target === turn.actor ? oppositeOf(setup, turn.actor) : turn.target);
  if (!actor.monster) return { seats: [actor, other], events: turn.events };
  const events = turn.events.map((event) => ({ ...event, by: foeOf(event.by) }));
  return { seats: [other, actor], events };
}

/** A seat's number is its fighter's place. */
const meleeEngine: Engine<Melee, MeleeRound, MeleeFacts> = {
  name: "melee",
  refusals: { notSeated: { refused: "not-your-melee" }, over: { refused: "melee-over" } },

  playedFrom({ setup, state }, seats, own) {
    const played = awaitedPlaces(setup, state)
      .filter((place) => controllerOf(state, place) === own)
      .sort((one, other) => Number(other === own) - Number(one === own));
    const yielded = played.some((place) => at(seats, place).move === "yield");
    if (yielded || at(state.fighters, own).dropped) return { refused: "dropped-out" };
    return played.length > 0 ? played : { refused: "nobody-to-choose-for" };
  },
  moveRefusal({ member }, melee, seat, move) {
    if (move === "potion" && seat.memberId !== member.id)
      return { refused: "cannot-play", move, why: { reason: "no potion" } };
    const order = { move, target: aimOf(melee, seat) };
    const why = orderRefusal(melee.setup, melee.state, seat.seat, order);
    if (!why) return undefined;
    return isMoveRefusal(why) ? { refused: "cannot-play", move, why } : { refused: "not-a-target" };
  },
  awaited: (melee, seats) => missingOrders(melee.setup, melee.state, ordersIn(melee, seats)),

  open: openMelee,
  step(melee, seats) {
    const step = stepMelee(melee.setup, melee.state, melee.secret, ordersIn(melee, seats));
    const winner = step.state.ending?.winner ?? null;
    const noShow = winner !== null && seats.every(({ team, absent }) => team === winner || absent);
    return noShow ? stopMelee(melee.state, "no-show") : step;
  },
  stop: stopMelee,
  bouts: (melee, seats, { turns }) => turns.map((turn) => boutOf(melee, seats, turn)),
  afterRound(ctx, melee, seats, { handovers }) {
    for (const { from } of handovers) release(ctx, melee, at(seats, from).memberId);
    // A member who left after falling can still be passed a fighter. They yield it at once.
    const unplayed = awaitedPlaces(melee.setup, melee.state).filter(
      (place) => !holds(ctx, melee, at(seats, controllerOf(melee.state, place)).memberId),
    );
    if (unplayed.length > 0) submitMove(ctx, melee, unplayed, "yield");
  },
  settlement: (_ctx, seats, paid) => ({ shares: seats.map(() => null), ...paid }),

  facts: matchFacts,
  views: {
    message: meleeMessage,
    explained: meleeExplained,
    replay: meleeReplay,
    label: meleeLabel,
    summons: (t, _facts, place, pings) => summonsMessage(t, place, pings),
  },
};

/** A winner's pay. Against members it is for the level fought at, and less if they were of lower level. */
function shareOf(
  ctx: ServerContext,
  { setup }: Melee,
  winner: MemberCharacter,
  foes: SeatRow[],
): Spoils {
  const { monster, seat } = at(foes, 0);
  const foe = at(setup.duellists, seat);
  if (monster) return earnSpar(ctx, winner, monster, foe);
  const levels = foes.map((each) => characterIn(ctx, each)?.character.level ?? 0);
  const foughtLevel = foe.fighter.level;
  return earnPractice(ctx, winner, Math.round(sum(levels) / levels.length), foughtLevel, "player");
}

export const meleeFormat: Format<Melee> = {
  engine: meleeEngine,
  setup(fighters, rules, level) {
    const size = fighters.length / 2;
    return meleeSetup([fighters.slice(0, size), fighters.slice(size)], rules, level);
  },
  plainGear: () => false,
  turnMs: (settings) => settings.turnTimeMs,
  holdsPlayers: true,
  movable: false,
  rated: false,
  keptForGood: false,
  pay: (ctx, result) => ({
    shares: result.seats.map((seat) => {
      const winner = result.winners.includes(seat) && characterIn(ctx, seat);
      // An erasure retires its member's characters.
      if (!winner || winner.character.retired) return null;
      const foes = result.seats.filter(({ team }) => team !== seat.team);
      return shareOf(ctx, result, winner, foes);
    }),
  }),
};
