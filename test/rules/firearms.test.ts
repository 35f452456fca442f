import { describe, expect, test } from "vitest";
import { brawl } from "../../src/rules/brawl.js";
import { seededDice, sum } from "../../src/rules/dice.js";
import { rollExploding } from "../../src/rules/firearms.js";
import { swingOdds } from "../../src/rules/odds/swing-odds.js";
import { planSwing } from "../../src/rules/plan.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { WEAPONS } from "../../src/rules/weapons.js";
import { combatant, everyD20, need, rulesWith, swung } from "./fighters.js";
import { scripted } from "./scripted.js";

const firearms = true;
const pistol = { weapon: "pistol" } as const;

test("there are seven guns", () => {
  const guns = Object.entries(WEAPONS).filter(([, { lock }]) => lock);
  expect(guns.map(([name, { lock, dice, speed }]) => [lock, name, dice.sides, speed])).toEqual([
    ["matchlock", "caliver", 8, 9],
    ["matchlock", "arquebus", 10, 10],
    ["matchlock", "musket with rest", 12, 12],
    ["snaplock or flintlock", "pistol", 8, 7],
    ["snaplock or flintlock", "musket", 12, 9],
    ["wheellock", "belt pistol", 8, 7],
    ["wheellock", "horse pistol", 10, 8],
  ]);
});

describe.each(RULESET_NAMES)("under %s", (ruleset) => {
  const rules = { ruleset, firearms };

  test("a shot ignores armor and shield, but not a ward", () => {
    expect(need(pistol, { armor: "plate", shield: true }, rules)).toBe(10);
    expect(need(pistol, { armor: "plate", armorPlus: 2 }, rules)).toBe(12);
  });

  test("a gun keeps its own die, takes nothing from Strength, and burns for 1", () => {
    const shot = swung({ weapon: "musket", str: 18 }, {}, rules, 10, [12, 7]);
    expect(shot).toMatchObject({ need: 10, damage: { total: 8 } });
  });

  test("a 1 misfires and a 2 hangs fire, however easy the shot", () => {
    const outcomes = everyD20({ ...pistol, level: 20 }, {}, rules).map(({ outcome }) => outcome);
    expect(outcomes.slice(0, 3)).toEqual(["misfire", "hang fire", "hit"]);
  });

  test("while firearms are off, the gun is put away for the class weapon", () => {
    expect(swung({ ...pistol, className: "mage" }, {}, { ruleset }, 1).weapon).toBe("dagger");
  });
});

test("Dexterity still counts, for the target and for the shooter", () => {
  expect(need(pistol, { dex: 16, armor: "leather" }, { firearms })).toBe(12);
  expect(need(pistol, { dex: 16, armor: "plate" }, { firearms, ruleset: "evasion" })).toBe(12);
  expect(need({ ...pistol, dex: 17 }, {}, { firearms })).toBe(8);
});

test("beyond point blank there is no burn", () => {
  const rules = rulesWith({ firearms });
  const plan = planSwing(combatant(pistol, rules), combatant({}, rules), rules, { atRange: true });
  expect(plan.bonuses).toEqual([]);
});

describe("exploding dice", () => {
  test("an 8, a 10 and a 12 each roll again, on any gun, without limit", () => {
    expect(swung({ weapon: "musket" }, {}, { firearms }, 15, 8, 10, 12, 11).line).toBe(
      "Bram->Mira d20=15 need=10 (thac0 20 -ac 10 -str 0) HIT 42 18->0 (exploded 8+10+12+11)",
    );
    expect(sum(rollExploding(scripted(...Array(50).fill(8), 7), 8))).toBe(407);
    expect(rollExploding(scripted(9), 10)).toEqual([9]);
  });

  test("a long sword's 8 does not", () => {
    expect(swung({}, {}, { firearms }, 15, 8).damage?.total).toBe(8);
  });

  test.each([
    ["pistol", 8, 5.14],
    ["horse pistol", 10, 6.88],
    ["musket", 12, 8.67],
  ] as const)("a %s's d%i has a mean of %f", (weapon, sides, mean) => {
    const rules = rulesWith({ firearms });
    const plan = planSwing(combatant({ weapon }, rules), combatant({}, rules), rules, {
      atRange: true,
    });
    expect(Math.abs(swingOdds(plan, rules).damagePerHit - mean)).toBeLessThan(0.00501);

    const dice = seededDice(weapon);
    const totals = Array.from({ length: 200_000 }, () => sum(rollExploding(dice, sides)));
    expect(sum(totals) / totals.length).toBeCloseTo(mean, 1);
  });
});

describe("fumbles", () => {
  const fumbles = (hangs: number, shots: number, fouling: boolean) =>
    everyD20({ ...pistol, gun: { hangs, shots, waitMs: 0 } }, {}, { firearms, fouling })
      .filter(({ outcome }) => outcome !== "hit" && outcome !== "miss")
      .map(({ outcome }) => outcome);

  test("a hang fire is no shot, and then 1 and 2 misfire and 3 hangs", () => {
    const hung = swung(pistol, {}, { firearms, fouling: true }, 2);
    expect(hung.line).toBe("Bram->Mira d20=2 need=10 (thac0 20 -ac 10 -str 0) HANG FIRE");
    expect(hung.attacker.gun).toEqual({ hangs: 1, shots: 0, waitMs: 0 });
    expect(fumbles(1, 0, false)).toEqual(["misfire", "misfire", "hang fire"]);
  });

  test("a misfire takes ten rounds of 6 s to clean, and leaves the gun as new", () => {
    const misfired = swung(
      { ...pistol, gun: { hangs: 2, shots: 4, waitMs: 0 } },
      {},
      { firearms },
      3,
    );
    expect(misfired.line).toBe("Bram->Mira d20=3 need=10 (thac0 20 -ac 10 -str 0) MISFIRE");
    expect(misfired.attacker.gun).toEqual({ hangs: 0, shots: 0, waitMs: 60_000 });
  });

  test("with fouling, every three shots count as a hang fire", () => {
    const ranges = [0, 2, 3, 5, 6].map((shots) => fumbles(0, shots, true).length - 1);
    expect(ranges).toEqual([1, 1, 2, 2, 3]);
    expect(fumbles(1, 3, true)).toEqual(fumbles(2, 0, true));
    expect(fumbles(0, 9, false)).toEqual(["misfire", "hang fire"]);
  });

  test("a shot that misses fouls the gun too", () => {
    const { attacker } = swung(pistol, {}, { firearms, fouling: true }, 5);
    expect(attacker.gun).toEqual({ hangs: 0, shots: 1, waitMs: 6000 });
  });
});

describe("between shots, the class weapon is drawn", () => {
  const weapons = (roundMs: number, d20s: number[]) => {
    const rules = rulesWith({ firearms });
    const sides = [combatant(pistol, rules), combatant({}, rules)] as const;
    const options = { rounds: d20s.length, riposte: false, roundMs };
    const { rounds } = brawl(sides, rules, scripted(...d20s), options);
    return rounds.flat().map((event) => event.kind === "swing" && event.weapon);
  };

  test("for the 6 s of a reload", () => {
    expect(weapons(2000, [5, 5, 5, 5])).toEqual(["pistol", "long sword", "long sword", "pistol"]);
    expect(weapons(6000, [5, 5])).toEqual(["pistol", "pistol"]);
  });

  test("until the tenth round after a misfire", () => {
    const drawn = weapons(6000, [1, ...Array(10).fill(5)]);
    expect(drawn).toEqual(["pistol", ...Array(9).fill("long sword"), "pistol"]);
  });
});

test("dice that always explode are refused", () => {
  const loaded = { ...seededDice("loaded"), roll: (sides: number) => sides };
  expect(() => rollExploding(loaded, 12)).toThrow(/exploded 1000 times in a row/);
});
