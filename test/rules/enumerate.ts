import type { Condition, Pair } from "../../src/rules/fighter.js";
import { tendGun } from "../../src/rules/firearms.js";
import type { Rules } from "../../src/rules/options.js";
import type { Combatant } from "../../src/rules/plan.js";
import { type SwingResult, swing } from "../../src/rules/swing.js";

// A slow second opinion on the odds. It shares no code with them: it runs the real swing on every
// way that the dice can fall, and carries a plain table of conditions from round to round.

const NEGLIGIBLE = 1e-11;

export function everyOutcome(attacker: Combatant, defender: Combatant, rules: Rules) {
  const outcomes: [chance: number, SwingResult][] = [];
  let rolls: { face: number; sides: number }[] = [];
  do {
    let [used, chance] = [0, 1];
    const roll = (sides: number) => {
      // An explosion is cut short once it has become too unlikely to count.
      rolls[used] ??= { face: 1, sides: chance < 1e-6 ? 1 : sides };
      const next = rolls[used++] ?? { face: 1, sides };
      chance /= next.sides;
      return next.face;
    };
    const result = swing(0, attacker, defender, rules, { roll });
    outcomes.push([chance, result]);
    rolls = rolls.slice(0, rolls.findLastIndex(({ face, sides }) => face < sides) + 1);
    const last = rolls.at(-1);
    if (last) last.face++;
  } while (rolls.length > 0);
  return outcomes;
}

type Setting = Pick<Condition, "gun" | "wear">;

/** Yields the chance that the defender stands after each round. */
function* standing(attacker: Combatant, defender: Combatant, rules: Rules, roundMs: number) {
  const { hp } = defender.condition;
  const known = new Map<string, { to: string; damage: number; chance: number }[]>();
  const movesFrom = (key: string) => {
    const { gun, wear }: Setting = JSON.parse(key);
    const merged = new Map<string, number>();
    for (const [chance, result] of everyOutcome(
      { ...attacker, condition: { ...attacker.condition, gun } },
      { ...defender, condition: { ...defender.condition, wear } },
      rules,
    )) {
      const next = tendGun(result.attacker.gun, roundMs);
      const { marks, stepsLost } = result.defender.wear;
      const move = [
        hp - result.defender.hp,
        next.hangs,
        next.shots,
        next.waitMs,
        marks,
        stepsLost,
      ].join();
      merged.set(move, (merged.get(move) ?? 0) + chance);
    }
    const moves = [...merged].map(([move, chance]) => {
      const [damage = 0, hangs, shots, waitMs, marks, stepsLost] = move.split(",").map(Number);
      const to = JSON.stringify({ gun: { hangs, shots, waitMs }, wear: { marks, stepsLost } });
      return { to, damage, chance };
    });
    known.set(key, moves);
    return moves;
  };

  const start: Setting = { gun: attacker.condition.gun, wear: defender.condition.wear };
  let table = new Map([[JSON.stringify(start), Float64Array.of(1)]]);
  for (;;) {
    const next = new Map<string, Float64Array<ArrayBuffer>>();
    let total = 0;
    for (const [key, taken] of table) {
      if (taken.every((chance) => chance < NEGLIGIBLE)) continue;
      for (const { to, damage, chance } of known.get(key) ?? movesFrom(key)) {
        const after = next.get(to) ?? new Float64Array(hp);
        next.set(to, after);
        for (let before = 0; before + damage < hp; before++) {
          const share = chance * (taken[before] ?? 0);
          after[before + damage] = (after[before + damage] ?? 0) + share;
          total += share;
        }
      }
    }
    table = next;
    yield total;
  }
}

/** Seat 0's chance to win a fight that must end. */
export function enumeratedWin([a, b]: Pair<Combatant>, rules: Rules, roundMs: number) {
  const [byA, byB] = [standing(a, b, rules, roundMs), standing(b, a, rules, roundMs)];
  let [win, aStands, bStands] = [0, 1, 1];
  while (aStands * bStands > 1e-7) {
    const bStillStands = byA.next().value ?? 0;
    win += aStands * (bStands - bStillStands);
    [aStands, bStands] = [byB.next().value ?? 0, bStillStands];
  }
  return win;
}
