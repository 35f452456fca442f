import { alter, type Bout, heal, rollTotal, victor, wound } from "../bout.js";
import { type Fighter, foeOf, type Seat } from "../fighter.js";
import { ROUND_MS, tendGun, weaponInHand } from "../firearms.js";
import { breathe, cast } from "../magic/casting.js";
import { popImage, swingAt } from "../magic/lingering.js";
import type { Spell } from "../magic/spells.js";
import { actAfterTurn, relicActs, stopsSwings } from "../relics/acts.js";
import { hasRelics } from "../relics/index.js";
import {
  type Burst,
  blowsOf,
  castingOf,
  circumstancesOf,
  offHandCircumstances,
  type Round,
  seesPastSpells,
} from "./blows.js";
import type { Move } from "./moves.js";
import { isBeaten, outReads } from "./read.js";
import type { Setup } from "./setup.js";
import { atRange, type DuelState } from "./state.js";

function dealBurst(round: Round, by: Seat, { name, dice, bonuses }: Burst): void {
  const { bout } = round;
  const isBash = name === "shield bash";
  if (isBash && !seesPastSpells(round, by) && popImage(bout, by, { name, wasted: [] })) return;
  const roll = rollTotal(bout.dice, dice, bonuses);
  const hp = wound(bout, foeOf(by), roll.total);
  bout.events.push(isBash ? { kind: "bash", by, roll, hp } : { kind: "burst", by, name, roll, hp });
}

/** Whether the seat cannot close with the foe in this round. */
function isTooFar({ setup, state }: Round, by: Seat): boolean {
  return atRange(setup, state) && setup.duellists[by].movement < setup.range.movement;
}

function reaches(round: Round, by: Seat, hand: Fighter): boolean {
  return (
    !isTooFar(round, by) || weaponInHand(hand, round.bout.sides[by].condition.gun).kind === "gun"
  );
}

function takeSwings(round: Round, by: Seat, move: Move): void {
  const { setup, bout } = round;
  const { fighter, movement } = setup.duellists[by];
  const { signature, swings, offHand, bursts } = blowsOf(round, by, move);
  const side = bout.sides[by];
  const hands = new Array<Fighter>(swings).fill(fighter);
  if (offHand) hands.push({ ...fighter, weapon: offHand });

  for (const [taken, hand] of hands.entries()) {
    if (victor(bout) !== undefined) break;
    if (!reaches(round, by, hand)) {
      bout.events.push({ kind: "advance", by, movement, need: setup.range.movement });
      break;
    }
    if (taken === 0 && stopsSwings(round, by)) break;
    const circumstances =
      hand === fighter
        ? circumstancesOf(round, by, signature, taken === 0)
        : offHandCircumstances(round, by);
    side.fighter = hand;
    swingAt(bout, by, circumstances);
    side.fighter = fighter;
  }
  for (const burst of isTooFar(round, by) ? [] : bursts) {
    if (victor(bout) === undefined) dealBurst(round, by, burst);
  }
}

function judge(bout: Bout, by: Seat, damage: number): void {
  if (damage === 0) return;
  bout.events.push({ kind: "judgement", by, damage, hp: wound(bout, foeOf(by), damage) });
}

function castSpell(round: Round, by: Seat, spell: Spell): void {
  const { setup, bout } = round;
  const before = bout.sides[by].condition.hp;
  cast(bout, by, spell, castingOf(round, by, spell));
  if (setup.duellists[by].traits.grace) judge(bout, by, bout.sides[by].condition.hp - before);
}

function receiveGrace({ setup, read, bout }: Round, by: Seat): void {
  const { grace } = setup.duellists[by].traits;
  if (!grace || !outReads(read, by) || victor(bout) !== undefined) return;
  const hp = heal(bout, by, grace);
  if (hp[1] > hp[0]) bout.events.push({ kind: "grace", by, most: grace, hp });
  judge(bout, by, setup.reads ? grace : hp[1] - hp[0]);
}

/** What a move adds to count-up initiative. */
export function speedOf(setup: Setup, state: DuelState, seat: Seat, move: Move): number {
  const { fighter, spells, breath } = setup.duellists[seat];
  if (move === "potion") return setup.potion.speed;
  if (move === "reload") return fighter.weapon.speed;
  if (move === "breath" && breath) return breath.speed;
  const spell = spells.find(({ name }) => name === move);
  return spell?.castingTime ?? weaponInHand(fighter, state.seats[seat].condition.gun).speed;
}

/** A potion that is beaten is not drunk, nor spent. */
function makeMove(round: Round, by: Seat, move: Move): void {
  const { setup, read, bout } = round;
  const { fighter, spells, breath } = setup.duellists[by];
  const spell = spells.find(({ name }) => name === move);
  if (spell) {
    castSpell(round, by, spell);
  } else if (isBeaten(setup, read, by)) {
    takeSwings(round, by, move);
  } else if (move === "breath" && breath) {
    breathe(bout, by, breath.dice, { save: setup.duellists[foeOf(by)].save });
  } else if (move === "potion") {
    const roll = rollTotal(bout.dice, setup.potion.dice);
    const hp = heal(bout, by, roll.total);
    bout.events.push({ kind: "potion", by, name: "healing potion", roll, hp });
  } else if (move === "reload") {
    const gun = tendGun(bout.sides[by].condition.gun, ROUND_MS);
    alter(bout, by, { gun });
    const roundsLeft = gun.waitMs / ROUND_MS;
    bout.events.push({ kind: "reload", by, weapon: fighter.weapon.name, roundsLeft });
  } else {
    takeSwings(round, by, move);
  }
  receiveGrace(round, by);
}

/** A swing that a relic gives, after the move. */
function swingAgain(round: Round, by: Seat): void {
  const swung = round.bout.events.some(
    (event) => event.by === by && (event.kind === "swing" || event.kind === "image"),
  );
  swingAt(round.bout, by, circumstancesOf(round, by, undefined, !swung));
}

/** Carries out a move that `moveRefusal` allows, and then whatever either fighter's relics add. */
export function takeTurn(round: Round, by: Seat, move: Move): void {
  const { setup, bout } = round;
  const foeHp = bout.sides[foeOf(by)].condition.hp;
  makeMove(round, by, move);
  if (!hasRelics(setup)) return;
  const stopped = relicActs(bout.events, foeOf(by), "stop").length > 0;
  const canSwing = !stopped && reaches(round, by, setup.duellists[by].fighter);
  const swing = canSwing ? (): void => swingAgain(round, by) : undefined;
  actAfterTurn(round, { by, move, foeHp, swing });
}
