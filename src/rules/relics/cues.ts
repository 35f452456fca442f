/** Which clauses of a fighter's relics apply at a moment of a round. */
import { isBloodied } from "../duel/habit.js";
import { isSignature, isSpell, type Move } from "../duel/moves.js";
import type { Setup } from "../duel/setup.js";
import type { Stance } from "../duel/stances.js";
import type { DuelState } from "../duel/state.js";
import { type Condition, foeOf, type Seat } from "../fighter.js";
import type { Outcome } from "../shades/mix.js";
import type { Clause, Effect, RelicCue } from "./clauses.js";
import type { RelicName } from "./index.js";

/** A turn that a holder of relics has played. A missed one has no stance and no outcome. */
export interface PastTurn {
  stance: Stance | null;
  outcome: Outcome | null;
}

/** The furthest that a cue looks back. */
export const TURNS_REMEMBERED = 2;

/** A round as one seat's relics see it. `state` is as it stood when the moves were chosen. */
export interface Scene extends PastTurn {
  setup: Setup;
  state: DuelState;
  seat: Seat;
  edge: boolean;
  /** These two are known only in the holder's own turn. */
  move?: Move;
  swingMissed?: boolean;
}

function past({ state, seat }: Scene, turnsAgo: number): PastTurn | undefined {
  return state.seats[seat].recent?.at(-turnsAgo);
}

const CUES: Readonly<Record<RelicCue, (scene: Scene) => boolean>> = {
  strike: ({ stance }) => stance === "strike",
  parry: ({ stance }) => stance === "parry",
  feint: ({ stance }) => stance === "feint",
  won: ({ outcome }) => outcome === "won",
  tied: ({ outcome }) => outcome === "tied",
  lost: ({ outcome }) => outcome === "lost",
  edge: ({ edge }) => edge,
  signature: ({ move }) => move !== undefined && isSignature(move),
  "signature or spell": ({ move }) => move !== undefined && (isSignature(move) || isSpell(move)),
  "signature unspent": ({ state, seat }) => !state.seats[seat].signatureSpent,
  "off balance": ({ state, seat }) => state.seats[seat].offBalance !== undefined,
  "foe off balance": ({ state, seat }) => state.seats[foeOf(seat)].offBalance !== undefined,
  bloodied: ({ setup, state, seat }) =>
    isBloodied(setup.duellists[seat].fighter, state.seats[seat].condition),
  "first round": ({ state }) => state.round === 1,
  repeat: (scene) => scene.stance !== null && scene.stance === past(scene, 1)?.stance,
  "third stance": (scene) => {
    const stances = [scene.stance, past(scene, 1)?.stance, past(scene, 2)?.stance];
    return new Set(stances.filter((stance) => stance)).size === stances.length;
  },
  "after tie": (scene) => past(scene, 1)?.outcome === "tied",
  "after two wins": (scene) =>
    past(scene, 1)?.outcome === "won" && past(scene, 2)?.outcome === "won",
  "swing missed": ({ swingMissed }) => swingMissed === true,
};

/** A clause whose cues hold, and the relic that it is of. */
export interface Due {
  relic: RelicName;
  clause: Clause;
}

/** The seat's clauses with one of these effects, whose cues hold and which have a use left. */
export function dueClauses(
  scene: Scene,
  { relicUses }: Condition,
  effects: readonly Effect[],
): Due[] {
  const due: Due[] = [];
  for (const { name: relic, clauses } of scene.setup.duellists[scene.seat].relics ?? []) {
    for (const clause of clauses) {
      const { does, when, uses = Number.POSITIVE_INFINITY } = clause;
      if (!effects.includes(does) || (relicUses?.[relic] ?? 0) >= uses) continue;
      if (when.every((cue) => CUES[cue](scene))) due.push({ relic, clause });
    }
  }
  return due;
}

/** The clause that wins a tie in this stance for the seat. One with no limit is used first. */
export function tieWinner(
  setup: Setup,
  state: DuelState,
  seat: Seat,
  stance: Stance | null,
): Due | undefined {
  if (!setup.duellists[seat].relics) return undefined;
  const scene = { setup, state, seat, stance, outcome: null, edge: false };
  const due = dueClauses(scene, state.seats[seat].condition, ["win tie"]);
  return due.find(({ clause }) => clause.uses === undefined) ?? due[0];
}
