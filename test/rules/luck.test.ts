import { expect, test } from "vitest";
import { kittedClasses } from "../../src/rules/balance/melees.js";
import { d, pick, quickDice } from "../../src/rules/dice.js";
import { luckOf } from "../../src/rules/duel/luck.js";
import { openMoves } from "../../src/rules/duel/moves.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { playRound } from "../../src/rules/duel/step.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { BRAM_FIRST, BRAM_WINS_TIE, MISS, plainDuel, versionOne } from "./duelling.js";
import { rulesWith } from "./fighters.js";

/** Both have a d6 and these hit points. Each round is its two moves, and then its dice. */
function scriptedLuck(hp, ...rounds) {
  const bout = plainDuel();
  for (const seat of [0, 1]) {
    const { fighter } = bout.setup.duellists[seat];
    fighter.maxHp = hp;
    fighter.weapon = { ...fighter.weapon, dice: d(6) };
    bout.with(seat, { hp });
  }
  const records = rounds.map((round) => {
    bout.round(...round);
    return bout.record;
  });
  return luckOf(bout.setup, records, bout.state.ending);
}

const STRIKES = ["strike", "feint", ...BRAM_FIRST];
const FEINTS = ["feint", "parry", ...BRAM_FIRST];

test("a duel won on reads with average dice", () => {
  const luck = scriptedLuck(
    13,
    [...STRIKES, 15, 3],
    [...FEINTS, 15, 4],
    [...STRIKES, MISS],
    [...FEINTS, 15, 4],
  );
  expect(luck).toMatchObject({ seat: 0, verdict: "reading" });
  expect(luck.tallies).toMatchObject([{ reads: 4 }, { reads: 0, dealt: 0, average: 0 }]);
});

test("a duel won on dice, against the reads", () => {
  const luck = scriptedLuck(
    6,
    ["feint", "strike", ...BRAM_FIRST, MISS],
    ["strike", "parry", ...BRAM_FIRST, MISS],
    ["parry", "parry", ...BRAM_WINS_TIE, ...BRAM_FIRST, 19, 6],
  );
  expect(luck).toMatchObject({ seat: 0, verdict: "dice" });
  expect(luck.tallies).toMatchObject([
    { reads: 0, contests: 1 },
    { reads: 2, dealt: 0 },
  ]);
  expect(luck.tallies[1].average).toBeGreaterThan(4);
});

test("a duel won on reads, despite many misses", () => {
  const misses = [STRIKES, FEINTS, STRIKES, FEINTS].map((round) => [...round, MISS]);
  expect(scriptedLuck(6, ...misses, [...STRIKES, 15, 4]).verdict).toBe("despite");
});

test("a yield is put down to neither, and with no round fought there is nothing to say", () => {
  expect(scriptedLuck(20, [...STRIKES, 19, 6], [null, "yield"]).verdict).toBe("neither");
  expect(scriptedLuck(20, [null, "yield"])).toBeUndefined();
});

test.each(RULESET_NAMES)("under %s, the averages match what many duels deal", (ruleset) => {
  const rules = rulesWith({ ruleset, firearms: true, critDamage: true, armorWear: true });
  const dice = quickDice(ruleset);
  const kits = kittedClasses(9, rules);
  const entries = [...kits, { sheet: { ...kits[0].sheet, weapon: "musket", shield: false } }];
  const total = { dealt: 0, average: 0 };
  for (let duel = 0; duel < 250; duel++) {
    const pair = [pick(entries, dice), pick(entries, dice)];
    const current = duelSetup(pair, rules);
    const setup =
      duel % 4
        ? current
        : versionOne(
            current,
            pair.map(({ sheet }) => sheet.className),
          );
    let state = openDuel(setup);
    const records = [];
    while (!state.ending) {
      const moves = [0, 1].map((seat) => pick(openMoves(setup, state, seat), dice));
      const step = playRound(setup, state, dice, moves);
      state = step.state;
      records.push(step.record);
    }
    for (const { dealt, average } of luckOf(setup, records, state.ending).tallies) {
      total.dealt += dealt;
      total.average += average;
    }
  }
  expect(Math.abs(total.dealt / total.average - 1)).toBeLessThan(0.04);
});

test("a duel won on the rolls for the edge is not put down to reading", () => {
  const TIES = ["parry", "parry", ...BRAM_WINS_TIE, ...BRAM_FIRST];
  const luck = scriptedLuck(
    7,
    [...TIES, 15, 2, 19, 1],
    [...TIES, 15, 2, 19, 1],
    [...STRIKES, 15, 2],
  );
  expect(luck).toMatchObject({ verdict: "rolls", tallies: [{ reads: 1, contests: 2 }, {}] });
});
