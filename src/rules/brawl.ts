import type { Dice } from "./dice.js";
import type { FightEvent } from "./events.js";
import { type Condition, foeOf, type Pair, type Seat } from "./fighter.js";
import { tendGun } from "./firearms.js";
import type { Rules } from "./options.js";
import type { Combatant } from "./plan.js";
import { swing } from "./swing.js";

export interface BrawlTerms {
  /** The most rounds to fight. A fall ends it sooner. */
  rounds: number;
  riposte: boolean;
  /** The time between two rounds, in which guns reload. */
  roundMs: number;
}

export interface Brawl {
  rounds: FightEvent[][];
  conditions: Pair<Condition>;
  winner: Seat | undefined;
}

/** Open combat. Seat 0 swings first in every round, and seat 1 swings back if still standing. */
export function brawl(sides: Pair<Combatant>, rules: Rules, dice: Dice, terms: BrawlTerms): Brawl {
  const now: [Combatant, Combatant] = [{ ...sides[0] }, { ...sides[1] }];
  const order: Seat[] = terms.riposte ? [0, 1] : [0];
  const rounds: FightEvent[][] = [];
  let winner: Seat | undefined;

  while (winner === undefined && rounds.length < terms.rounds) {
    if (rounds.length > 0) {
      for (const side of now) {
        side.condition = { ...side.condition, gun: tendGun(side.condition.gun, terms.roundMs) };
      }
    }
    const events: FightEvent[] = [];
    rounds.push(events);
    for (const seat of order) {
      const foe = now[foeOf(seat)];
      const result = swing(seat, now[seat], foe, rules, dice);
      now[seat].condition = result.attacker;
      foe.condition = result.defender;
      events.push(result.event);
      if (foe.condition.hp === 0) {
        winner = seat;
        break;
      }
    }
  }
  return { rounds, conditions: [now[0].condition, now[1].condition], winner };
}
