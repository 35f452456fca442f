import { alter, type Bout, heal, rollTotal, victor, wound } from "../bout.js";
import { foeOf, type Seat } from "../fighter.js";
import { ROUND_MS, tendGun, weaponInHand } from "../firearms.js";
import { breathe, type Casting, cast } from "../magic/casting.js";
import { swingAt } from "../magic/lingering.js";
import type { Spell } from "../magic/spells.js";
import type { Circumstances, Factor } from "../plan.js";
import { minus, plus, type Term } from "../terms.js";
import type { Move } from "./moves.js";
import type { Read } from "./read.js";
import type { Setup } from "./setup.js";
import { atRange, type DuelState } from "./state.js";

/** A round whose read is settled. `state` is as it stood when the moves were chosen. */
export interface Round {
  setup: Setup;
  state: DuelState;
  read: Read;
  bout: Bout;
}

function stanceTerms({ setup: { gains }, read: { edge, stances } }: Round, by: Seat): Term[] {
  if (edge === null) return [];
  if (edge === by) return stances[by] === "feint" ? [minus("feint", gains.feint)] : [];
  return stances[edge] === "parry" ? [plus("parry", gains.parry)] : [];
}

function guardAgainst({ setup, read }: Round, by: Seat): Factor[] {
  const foe = foeOf(by);
  const { guard } = setup.duellists[foe].traits;
  return guard && read.edge === foe ? [{ name: "guard", value: -guard }] : [];
}

function circumstances(round: Round, by: Seat, shot: boolean): Circumstances {
  const { setup, state, read, bout } = round;
  const { fighter, traits } = setup.duellists[by];
  const gap = read.edge === by;
  const far = shot && atRange(setup, state);
  const terms = stanceTerms(round, by);
  if (far && read.stances[foeOf(by)] === "parry") terms.push(plus("cover", setup.range.cover));

  const bonuses: Factor[] = [];
  if (gap && read.stances[by] === "strike") {
    bonuses.push({ name: "strike", value: setup.gains.strike });
  }
  if (traits.rage && read.stances[by] && 2 * bout.sides[by].condition.hp <= fighter.maxHp) {
    bonuses.push({ name: "rage", value: traits.rage });
  }
  bonuses.push(...guardAgainst(round, by));
  const multipliers = gap && traits.backstab ? [{ name: "backstab", value: traits.backstab }] : [];
  return { gap, atRange: far, terms, bonuses, multipliers };
}

/** A missed turn is one plain swing. Of three swings in two rounds, the even round has two. */
function takeSwings(round: Round, by: Seat, plain: boolean): void {
  const { setup, state, bout } = round;
  const { fighter, traits, swingsInTwoRounds, movement } = setup.duellists[by];
  const side = bout.sides[by];
  const count = plain ? 1 : Math.floor((swingsInTwoRounds + 1 - (state.round % 2)) / 2);
  const hands = Array.from({ length: count }, () => fighter);
  if (traits.offHand && !plain) hands.push({ ...fighter, weapon: traits.offHand });

  for (const hand of hands) {
    if (victor(bout) !== undefined) break;
    const shot = weaponInHand(hand, side.condition.gun).kind === "gun";
    if (!shot && atRange(setup, state) && movement < setup.range.movement) {
      bout.events.push({ kind: "advance", by, movement, need: setup.range.movement });
      break;
    }
    side.fighter = hand;
    swingAt(bout, by, circumstances(round, by, shot));
    side.fighter = fighter;
  }
}

function castingBy(round: Round, by: Seat): Casting {
  const { duellists } = round.setup;
  const potency = { name: "potency", value: duellists[by].traits.potency ?? 0 };
  return {
    save: duellists[foeOf(by)].save,
    gap: round.read.edge === by,
    terms: stanceTerms(round, by),
    bonuses: [potency, ...guardAgainst(round, by)],
  };
}

function castSpell(round: Round, by: Seat, spell: Spell): void {
  const { bout, setup } = round;
  const how = castingBy(round, by);
  if (spell.effect.kind !== "cure") {
    cast(bout, by, spell, how);
    return;
  }
  const { judgement } = setup.duellists[by].traits;
  const before = bout.sides[by].condition.hp;
  cast(bout, by, spell, { ...how, bonuses: [{ name: "judgement", value: judgement ?? 0 }] });
  const damage = bout.sides[by].condition.hp - before;
  if (judgement !== undefined && damage > 0) {
    bout.events.push({ kind: "judgement", by, damage, hp: wound(bout, foeOf(by), damage) });
  }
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

/** Carries out a move that `moveRefusal` allows. */
export function takeTurn(round: Round, by: Seat, move: Move): void {
  const { setup, bout } = round;
  const { fighter, spells, breath } = setup.duellists[by];
  const spell = spells.find(({ name }) => name === move);
  if (spell) {
    castSpell(round, by, spell);
  } else if (move === "breath" && breath) {
    breathe(bout, by, breath.dice, castingBy(round, by));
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
    takeSwings(round, by, move === "missed");
  }
}
