import { describe, expect, test } from "vitest";
import { type MonsterName, monsterFighter } from "../../src/rules/duel/monsters.js";
import { freshCondition } from "../../src/rules/fighter.js";
import { repairCost } from "../../src/rules/items.js";
import type { Rules } from "../../src/rules/options.js";
import { planSwing } from "../../src/rules/plan.js";
import { bxInitiative } from "../../src/rules/scores.js";
import { combatant, everyD20, need, rulesWith, swung, type Who } from "./fighters.js";

const ruleset = "evasion";
const plate = { armor: "plate" } as const;

function soak(bram: Who, mira: Who, changes: Partial<Rules> = {}) {
  return everyD20(bram, mira, { ruleset, ...changes })[18]?.damage?.soak?.die.label ?? "none";
}

describe("evasion", () => {
  test.each([
    [[3], -3],
    [[4, 5], -2],
    [[6, 7, 8], -1],
    [[9, 10, 11, 12], 0],
    [[13, 14, 15], 1],
    [[16, 17], 2],
    [[18], 3],
  ])("the scores %j modify evasion, the roll and the damage by %i", (scores, modifier) => {
    for (const score of scores) {
      expect(need({}, { dex: score }, { ruleset })).toBe(10 + modifier);
      expect(swung({ str: score }, {}, { ruleset }, 19, 6)).toMatchObject({
        need: 10 - modifier,
        damage: { total: 6 + modifier },
      });
    }
  });

  test("the initiative modifier of the scores 3 to 18", () => {
    const modifiers = Array.from({ length: 16 }, (_, at) => bxInitiative(at + 3));
    expect(modifiers).toEqual([-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2]);
  });

  test("armor adds nothing to it, and a shield adds 1", () => {
    expect(need({}, plate, { ruleset })).toBe(10);
    expect(need({}, { shield: true }, { ruleset })).toBe(11);
  });

  test("a natural 20 always hits, and a natural 1 always misses", () => {
    const elusive = { dex: 18, shield: true, armor: "leather", armorPlus: 2 } as const;
    expect(swung({ str: 3 }, elusive, { ruleset }, 20, 1, 1).outcome).toBe("hit");
    expect(swung({ level: 20 }, {}, { ruleset }, 1)).toMatchObject({ need: -2, outcome: "miss" });
  });

  test("monsters have the given evasion and soak", () => {
    const rules = rulesWith({ ruleset, soakDice: "2dth" });
    const against = (name: MonsterName) => {
      const fighter = monsterFighter(name);
      return planSwing(
        combatant({}, rules),
        { fighter, condition: freshCondition(fighter) },
        rules,
      );
    };
    const evasions = (["goblin", "pixie", "dragon"] as const).map(
      (name) => against(name).terms[0]?.value,
    );
    expect(evasions).toEqual([12, 17, 10]);
    const soaks = (["wolf", "bear", "dragon"] as const).map((name) => against(name).soak?.label);
    expect(soaks).toEqual(["d4", "d6", "2d6"]);
  });
});

describe("soak", () => {
  test("is d4, d6 or d8 by the armor, and only in this ruleset", () => {
    const armors = ["none", "leather", "chain", "plate"] as const;
    expect(armors.map((armor) => soak({}, { armor }))).toEqual(["none", "d4", "d6", "d8"]);
    expect(soak({}, plate, { ruleset: "thac0" })).toBe("none");
  });

  test("comes off the damage, and shows in the trace", () => {
    expect(swung({ level: 4, str: 17 }, plate, { ruleset }, 9, [8, 6], [8, 5]).line).toBe(
      "Bram->Mira d20=9 need=6 (evasion 10 -bab 2 -str 2) HIT 3 18->15 (soak d8=5)",
    );
  });

  test("comes after the floor of 1, and can leave nothing", () => {
    expect(swung({ str: 3 }, {}, { ruleset }, 19, 1).damage?.total).toBe(1);
    expect(swung({}, plate, { ruleset }, 19, 2, 8)).toMatchObject({ outcome: "hit", hp: [18, 18] });
  });

  test.each([
    ["leather", [2, 5], 2],
    ["chain", [3], 3],
    ["plate", [2, 5], 5],
  ] as const)("by 2DTH, %s rolls %j and soaks %i", (armor, faces, soaked) => {
    const d6s = faces.map((face) => [6, face] as const);
    const { damage } = swung({}, { armor }, { ruleset, soakDice: "2dth" }, 19, 7, ...d6s);
    expect(damage?.total).toBe(7 - soaked);
  });
});

describe("armor wear", () => {
  const rules = { ruleset, armorWear: true } as const;
  const marks = (bram: Who, ...faces: number[]) =>
    swung(bram, plate, rules, 19, ...faces, 8).defender.wear.marks;

  test("only weapon dice at their maximum mark the armor, even when all of it is soaked", () => {
    expect(marks({ weapon: "dagger" }, 4)).toBe(1);
    expect(marks({ weapon: "short sword" }, 6)).toBe(1);
    expect(marks({ weapon: "short sword", str: 18 }, 5)).toBe(0);
    expect(marks({ weapon: "morning star" }, 4, 4)).toBe(1);
    expect(marks({ weapon: "morning star" }, 4, 3)).toBe(0);
  });

  test("plate soaks d8 for eight marks, d6 for six, d4 for four, and then nothing", () => {
    let wear = { marks: 0, stepsLost: 0 };
    for (const sides of [8, 6, 4]) {
      for (let blow = 0; blow < sides; blow++) {
        wear = swung({}, { ...plate, wear }, rules, 19, 8, [sides, 1]).defender.wear;
      }
      expect(wear.marks).toBe(0);
    }
    expect(swung({}, { ...plate, wear }, rules, 19, 8).defender.wear).toEqual({
      marks: 0,
      stepsLost: 3,
    });
  });

  test("while it is off, armor takes no marks, and old wear is kept but does not count", () => {
    const wear = { marks: 2, stepsLost: 1 };
    expect(swung({}, { ...plate, wear }, { ruleset }, 19, 8, [8, 1]).defender.wear).toEqual(wear);
  });

  test("repair costs half the price, rounded up", () => {
    expect((["leather", "chain", "plate"] as const).map(repairCost)).toEqual([8, 15, 25]);
  });
});

describe("the other options", () => {
  test.each([
    ["military pick", "plate", "d6"],
    ["military pick", "chain", "d6"],
    ["mace", "chain", "d4"],
    ["morning star", "chain", "d4"],
    ["mace", "plate", "d8"],
    ["battle axe", "leather", "none"],
    ["great axe", "leather", "none"],
    ["long sword", "leather", "d4"],
  ] as const)("weapon against armor: a %s meets %s at %s", (weapon, armor, die) => {
    expect(soak({ weapon }, { armor }, { weaponVsArmor: true })).toBe(die);
  });

  test("without that switch a pick meets plate at d8", () => {
    expect(soak({ weapon: "military pick" }, plate)).toBe("d8");
  });

  test("bulk takes 1, 2 or 3 from evasion", () => {
    const armors = ["none", "leather", "chain", "plate"] as const;
    expect(armors.map((armor) => need({}, { armor }, { ruleset, bulkyArmor: true }))).toEqual([
      10, 9, 8, 7,
    ]);
  });

  test("competency caps the die by class, and a mage in plate keeps all of its bulk", () => {
    const classes = ["fighter", "ranger", "barbarian", "cleric", "rogue", "mage"] as const;
    const rules = { ruleset, armorCompetency: true, bulkyArmor: true } as const;
    const dice = classes.map((className) => soak({}, { className, ...plate }, rules));
    expect(dice).toEqual(["d8", "d8", "d8", "d6", "d4", "d4"]);
    expect(need({}, { className: "mage", ...plate }, rules)).toBe(7);
  });

  test("wear comes first, then competency, then the weapon's step", () => {
    const rules = { armorWear: true, armorCompetency: true, weaponVsArmor: true };
    const cleric = { className: "cleric", ...plate, wear: { marks: 0, stepsLost: 1 } } as const;
    expect(soak({}, cleric, rules)).toBe("d6");
    expect(soak({ weapon: "military pick" }, { className: "cleric", ...plate }, rules)).toBe("d4");
  });

  test("the three 2DTH dice are the three steps", () => {
    const rules = { armorWear: true, soakDice: "2dth" } as const;
    const dice = [0, 1, 2, 3].map((stepsLost) =>
      soak({}, { ...plate, wear: { marks: 0, stepsLost } }, rules),
    );
    expect(dice).toEqual(["2d6-high", "d6", "2d6-low", "none"]);
  });

  test.each([
    ["off", "d8"],
    ["one-step", "d6"],
    ["two-steps", "d4"],
    ["ignore", "none"],
  ] as const)("with firearm-soak %s, a ball meets plate at %s", (firearmSoak, die) => {
    expect(soak({ weapon: "pistol" }, plate, { firearms: true, firearmSoak })).toBe(die);
    expect(soak({}, plate, { firearms: true, firearmSoak })).toBe("d8");
  });
});
