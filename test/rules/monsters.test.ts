import { describe, expect, test } from "vitest";
import { setupFor } from "../../src/rules/balance/contender.js";
import { playSeries, winRate } from "../../src/rules/balance/series.js";
import { countersHabit, randomPresses } from "../../src/rules/balance/strategies.js";
import { seededDice } from "../../src/rules/dice.js";
import { habitualMove } from "../../src/rules/duel/habit.js";
import { MONSTER_NAMES, MONSTERS } from "../../src/rules/duel/monsters.js";
import { STANCES } from "../../src/rules/duel/stances.js";
import { playRound, stepDuel } from "../../src/rules/duel/step.js";
import { techniquesAt } from "../../src/rules/duel/techniques.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { newSheet } from "../../src/rules/sheet.js";
import { BRAM_FIRST, MIRA_FIRST, MISS, oldSpar } from "./duelling.js";

/** The whim die, showing that the monster keeps to its habit. */
const HABIT = [6, 2];

/** Every d20 shows 19, and every other die climbs from 2, so that no tie lasts. */
function steadyDice() {
  let rolled = 0;
  return { roll: (sides) => (sides === 20 ? 19 : 1 + (++rolled % sides)) };
}

/** Bram's swing in round 1, without the edge. */
function swingAt(monster, ruleset) {
  const bout = oldSpar({}, monster, { ruleset });
  bout.with(0, { hp: 999 });
  const { record } = playRound(bout.setup, bout.state, steadyDice(), ["missed", null]);
  return record.events.find(({ by }) => by === 0);
}

test("the given figures hold", () => {
  expect(swingAt("bandit", "thac0").need).toBe(12);
  const evasion = (monster) => swingAt(monster, "evasion").terms[0].value;
  expect(["goblin", "pixie", "dragon"].map(evasion)).toEqual([12, 17, 10]);
  const soak = (monster) => swingAt(monster, "evasion").damage.soak.die.label;
  expect(["wolf", "bear", "dragon"].map(soak)).toEqual(["d4", "d6", "2d6"]);
});

describe("habits", () => {
  const after = (monster, stances, edge = null, hurt = false) =>
    habitualMove(MONSTERS[monster].habit, 1, 2, { stances, edge, hurt: [false, hurt] });
  const cycle = (monster) =>
    [1, 2, 3, 4, 5].map((round) => habitualMove(MONSTERS[monster].habit, 1, round, null)).join(" ");

  test("the bandit plays what would have beaten your last stance, and the goblin copies it", () => {
    expect(STANCES.map((yours) => after("bandit", [yours, "strike"]))).toEqual([
      "parry",
      "feint",
      "strike",
    ]);
    expect(STANCES.map((yours) => after("goblin", [yours, "strike"]))).toEqual(STANCES);
    expect(after("goblin", [null, "strike"])).toBe("feint");
  });

  test("the wolf and the dragon go round", () => {
    expect(cycle("wolf")).toBe("feint feint strike feint feint");
    expect(cycle("dragon")).toBe("strike parry breath feint strike");
  });

  test("the pixie keeps a stance that had the edge, and else takes the one that it beats", () => {
    expect(after("pixie", ["feint", "strike"], 1)).toBe("strike");
    expect(after("pixie", ["parry", "strike"], 0)).toBe("feint");
  });

  test("the bear parries until it is hurt", () => {
    const bout = oldSpar({ level: 6 }, "bear");
    const played = [[15, 1], [MISS], [MISS]].map((swing) => {
      bout.round("feint", null, HABIT, ...BRAM_FIRST, ...swing, MISS);
      return bout.record.moves[1];
    });
    expect(played).toEqual(["parry", "strike", "parry"]);
  });

  test("one round in six is a whim", () => {
    const bout = oldSpar({}, "wolf");
    bout.round("strike", null, [6, 1], [3, 2], ...BRAM_FIRST, MISS, MISS);
    expect(bout.record.moves[1]).toBe("parry");
  });

  test.each(MONSTER_NAMES)("the %s never sees your move, and cannot be told its own", (monster) => {
    const { setup, state } = oldSpar({}, monster);
    for (let secret = 0; secret < 40; secret++) {
      const answers = [...STANCES, "missed"].map(
        (yours, told) =>
          stepDuel(setup, state, `${secret}`, [yours, STANCES[told] ?? "yield"]).record.moves[1],
      );
      expect(new Set(answers).size).toBe(1);
    }
  });
});

describe("the dragon's breath", () => {
  const breath = (magicShield, d20) => {
    const bout = oldSpar({ level: 6, shield: true, shieldPlus: 2, className: "cleric" }, "dragon", {
      magicShield,
    });
    bout.state.round = 3;
    bout.setup.duellists[1].breath.dice = { count: 2, sides: 6, plus: 0 };
    return bout.round("parry", null, HABIT, ...MIRA_FIRST, 6, 5, d20, MISS)[0];
  };

  test("is halved by a save against spells", () => {
    expect(breath("book", 14)).toContain("breath 2d6=11 (save d20=14 need=14 half) HIT 5");
    expect(breath("book", 13)).toContain("need=14 failed) HIT 11");
  });

  test("a magic shield adds its full plus to the save, under the flat rule", () => {
    expect(breath("flat", 12)).toContain("(save d20=12 need=12 half) HIT 5");
  });
});

describe("difficulty", () => {
  const wins = (sheet, monster, player) => {
    const loadout = {
      sheet: newSheet(sheet),
      potions: 0,
      techniques: techniquesAt(sheet.level ?? 1),
    };
    const setup = setupFor([loadout, monster], DEFAULT_RULES);
    return winRate(playSeries(setup, [player, player], 500, seededDice(monster))).rate;
  };
  const veteran = (level) => ({ level, armor: "plate", shield: true });

  test.each(["bandit", "goblin"])("a fresh starter usually beats the %s", (monster) => {
    expect(MONSTERS[monster].level).toBe(1);
    expect(wins({}, monster, randomPresses)).toBeGreaterThan(0.65);
  });

  test.each(MONSTER_NAMES)("knowing the %s's habit pays, and wins at its level", (monster) => {
    const { level } = MONSTERS[monster];
    const sheet = level === 1 ? {} : veteran(level);
    const knowing = wins(sheet, monster, countersHabit);
    expect(knowing).toBeGreaterThan(0.7);
    expect(knowing).toBeGreaterThan(wins(sheet, monster, randomPresses) + 0.05);
  });

  test("the dragon is out of reach at level 5, even for one who knows it", () => {
    expect(wins(veteran(5), "dragon", countersHabit)).toBeLessThan(0.1);
  });
});
