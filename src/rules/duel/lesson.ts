/** The first spar: a staged fight by the real rules, made so that it takes each stance, off balance and the signature move. */

import { SIGNATURE_STANCES, type Signature } from "../classes/index.js";
import { d } from "../dice.js";
import type { Rules } from "../options.js";
import { WEAPONS } from "../weapons.js";
import { habitualMove } from "./habit.js";
import type { MonsterName } from "./monsters.js";
import { type Move, stanceOf } from "./moves.js";
import { type Loadout, type Setup, sparSetup, withFoe } from "./setup.js";
import { BEATS, counterTo, STANCES, type Stance } from "./stances.js";
import { type DuelState, openDuel } from "./state.js";
import { onBalance, type RoundRecord, type Step, stepDuel } from "./step.js";
import { commitmentTo } from "./transcript.js";

export const LESSON_FOE: MonsterName = "bandit";

/** After a round for each stance. */
const OFF_BALANCE_ROUND = STANCES.length + 1;
const SIGNATURE_ROUND = OFF_BALANCE_ROUND + 1;

/** The most that a transcript allows, so that the foe all but never strays. */
const WHIM_DIE = 1000;
const ENDLESS_HP = 1000;
const MOST_DRAFTS = 200;

/** What a round teaches, and the move that it asks for. */
export type Teaching = { move: Move } & (
  | { point: "triangle"; foes: Stance }
  // The player cannot take the stance that beats the foe's, and so had best match it.
  | { point: "own balance"; foes: Stance }
  | { point: "off balance"; barred: Stance }
  | { point: "signature"; barred: Stance; signature: Signature }
);

/** It is worked out from the fight as it stands, so it still holds after a wrong move. */
export function teachingAt({ duellists }: Setup, { round, seats, last }: DuelState): Teaching {
  const [{ signature }, { habit }] = duellists;
  if (!habit) throw new Error("A lesson's foe has a habit");
  const barred = seats[1].offBalance;
  if (barred && round >= OFF_BALANCE_ROUND) {
    const safe = BEATS[barred];
    const ready = signature && round >= SIGNATURE_ROUND && !seats[0].signatureSpent;
    return ready && stanceOf(signature.name) === safe
      ? { point: "signature", move: signature.name, barred, signature }
      : { point: "off balance", move: safe, barred };
  }
  const foes = stanceOf(onBalance(habitualMove(habit, 1, round, last), seats[1])) ?? "feint";
  return seats[0].offBalance === counterTo(foes)
    ? { point: "own balance", move: foes, foes }
    : { point: "triangle", move: counterTo(foes), foes };
}

/**
 * The foe goes round the triangle, so that it is off balance for the signature move. A move that
 * also beats its own stance is met with that stance, since it gains nothing against another.
 */
function scriptFor({ name, beatsOwn }: Signature): Stance[] {
  const own = SIGNATURE_STANCES[name];
  const turn = [counterTo(own), BEATS[own], own];
  return [...turn, counterTo(own), beatsOwn ? own : BEATS[own], own];
}

/** The foe's second hit fells the player, so one wrong move can be survived and guessing cannot. */
function endlessLesson({ sheet, techniques }: Loadout, rules: Rules): Setup {
  // A gun would open the fight at range, which is not part of the lesson.
  const weapon = WEAPONS[sheet.weapon].lock ? "dagger" : sheet.weapon;
  const setup = sparSetup({ sheet: { ...sheet, weapon }, techniques }, LESSON_FOE, rules);
  const [{ fighter, signature, padding = 0, nimbleness = 0 }, foe] = setup.duellists;
  if (!signature) throw new Error("Every class has a signature move");
  const least = Math.ceil(fighter.maxHp / 2) + padding + nimbleness;
  // A natural weapon keeps its dice in every ruleset.
  const blade = {
    ...foe.fighter.weapon,
    name: "battle axe",
    kind: "natural",
    dice: d(2, least - 1),
  } as const;
  const changes = {
    habit: { kind: "cycle", moves: scriptFor(signature), whimDie: WHIM_DIE } as const,
    fighter: { ...foe.fighter, weapon: blade, sidearm: blade },
  };
  return withFoe(setup, changes, ENDLESS_HP);
}

function foesHp({ seats }: DuelState): number {
  return seats[1].condition.hp;
}

/**
 * The damage that the lesson's moves do with these dice. It is `telling` if each lands a swing,
 * and the last hurts more than its plain stance would. A trial stops once it cannot be.
 */
function trial(
  setup: Setup,
  secret: string,
  toTheEnd: boolean,
): { damage: number; telling: boolean } {
  let [state, telling] = [openDuel(setup), true];
  while (state.round <= SIGNATURE_ROUND && !state.ending && (telling || toTheEnd)) {
    const before = state;
    const after = (move: Move | null): Step => stepDuel(setup, before, secret, [move, null]);
    const { point, move } = teachingAt(setup, before);
    const step = after(move);
    state = step.state;
    const without = point === "signature" ? after(stanceOf(move)).state : before;
    const hit = step.record.events.some((each) => each.kind === "swing" && each.outcome === "hit");
    telling &&= hit && foesHp(state) < foesHp(without) && state.seats[1].offBalance !== undefined;
  }
  return { damage: ENDLESS_HP - foesHp(state), telling };
}

/**
 * Draws secrets from `seed` until one has dice with which every right move lands, and gives the foe
 * the hit points to fall to the signature move.
 */
export function makeLesson(
  player: Loadout,
  rules: Rules,
  seed: string,
): { setup: Setup; secret: string } {
  const endless = endlessLesson(player, rules);
  for (let draft = 1; ; draft++) {
    const secret = commitmentTo(`${seed}:${draft}`).slice(0, seed.length);
    const isLast = draft === MOST_DRAFTS;
    const { damage, telling } = trial(endless, secret, isLast);
    if (telling || isLast) return { setup: withFoe(endless, {}, Math.max(1, damage)), secret };
  }
}

/** The first round in which the player did not take the stance that beats the foe's, nor win the read. */
export function firstSlip(
  rounds: readonly RoundRecord[],
): { round: number; own: Stance; foes: Stance } | undefined {
  for (const { round, read } of rounds) {
    const [own, foes] = read?.stances ?? [];
    if (own && foes && BEATS[own] !== foes && read?.why !== "signature")
      return { round, own, foes };
  }
  return undefined;
}
