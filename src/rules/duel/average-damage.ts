/** What each event of a round would have dealt on average, had its dice not been rolled yet. */

import { type DiceSpec, sum, type Term } from "../dice.js";
import type { FightEvent, Harm } from "../events.js";
import { foeOf } from "../fighter.js";
import { rollOdds, swingOdds } from "../odds/swing-odds.js";
import { type Factor, type Plan, planSwing } from "../plan.js";
import type { Swing } from "../swing.js";
import { blowsOf, castingOf, circumstancesOf, offHandCircumstances, type Round } from "./blows.js";
import type { Move } from "./moves.js";

/** An event's place in its round. `round.bout` has the hit points and wear from just before it. */
export interface Moment {
  round: Round;
  move: Move;
  /** Nothing has been swung yet in this turn. */
  first: boolean;
  /** The target has mirror images. */
  screened: boolean;
}

function meanRoll({ count, sides, plus }: DiceSpec, bonuses: readonly Factor[] = []): number {
  return Math.max(1, (count * (sides + 1)) / 2 + plus + sum(bonuses.map(({ value }) => value)));
}

/** The plan with a recorded roll's terms. Those include the ward, so the plan's own is cleared. */
function asRolled(plan: Plan, terms: Term[], misfireUpTo?: number): Plan {
  return { ...plan, terms, ward: 0, shieldWard: undefined, misfireUpTo };
}

/** A miss records no damage dice, so the swing is planned again. */
function averageSwing(event: Swing, { round, move, first, screened }: Moment): number {
  const { by, terms, misfireUpTo } = event;
  const { rules, duellists } = round.setup;
  const { fighter, traits } = duellists[by];
  const offHand = traits.offHand?.name === event.weapon ? traits.offHand : undefined;
  const how = offHand
    ? offHandCircumstances(round, by)
    : circumstancesOf(round, by, blowsOf(round, by, move).signature, first);
  if (screened && !how.ignoresImages) return 0;
  const weapon =
    offHand ?? (fighter.weapon.name === event.weapon ? fighter.weapon : fighter.sidearm);
  const { sides } = round.bout;
  const attacker = { ...sides[by], fighter: { ...fighter, weapon } };
  const plan = planSwing(attacker, sides[foeOf(by)], rules, how);
  return swingOdds(asRolled(plan, terms, misfireUpTo), rules).damagePerSwing;
}

function averageOnHit({ by, name, roll }: Harm, round: Round): number {
  if (roll) return meanRoll(roll.dice, roll.bonuses);
  const spell = round.setup.duellists[by].spells.find((known) => known.name === name);
  if (!spell || !("dice" in spell.effect)) return 0;
  return meanRoll(spell.effect.dice, castingOf(round, by, spell).bonuses);
}

function averageHarm(event: Harm, { round, screened }: Moment): number {
  const { by, attack, save, outcome } = event;
  if (outcome === "blocked" || (attack && screened)) return 0;
  const full = averageOnHit(event, round);
  if (save) {
    const saved = Math.min(1, Math.max(0, (21 - save.need) / 20));
    // Half is rounded down, which loses a quarter of a point on average.
    return full * (1 - saved) + (full / 2 - 0.25) * saved;
  }
  if (!attack) return full;
  const { sides, rules } = round.bout;
  const plan = planSwing(sides[by], sides[foeOf(by)], rules);
  const { hit, twenty } = rollOdds(asRolled(plan, attack.terms));
  return full * (hit + twenty);
}

export interface Dealt {
  /** As rolled, even if the target had fewer hit points left. */
  dealt: number;
  average: number;
}

/** An event's actual and average damage. Undefined if it could not have done any. */
export function damageOf(event: FightEvent, moment: Moment): Dealt | undefined {
  switch (event.kind) {
    case "swing":
      return { dealt: event.damage?.total ?? 0, average: averageSwing(event, moment) };
    case "spell":
    case "breath":
      return { dealt: event.damage, average: averageHarm(event, moment) };
    case "bash":
    case "burst":
    case "acid":
      return { dealt: event.roll.total, average: meanRoll(event.roll.dice, event.roll.bonuses) };
    case "judgement":
      return { dealt: event.damage, average: event.damage };
    case "relic":
      return event.does === "damage" ? { dealt: event.amount, average: event.amount } : undefined;
    default:
      return undefined;
  }
}
