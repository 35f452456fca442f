import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { MONSTERS } from "../../src/rules/duel/monsters.js";
import {
  FIGHTS,
  type Foe,
  fightSetup,
  foesOf,
  monstersOf,
  offerAfter,
  TIERS,
  tierOf,
} from "../../src/rules/gauntlet/index.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { RELIC_NAMES, type RelicName } from "../../src/rules/relics/index.js";

const SEEDS = Array.from({ length: 40 }, (_, number) => `seed ${number}`);

describe.each(TIERS)("tier $tier", ({ tier, level }) => {
  test("has five different monsters and a rival, and then the Master", () => {
    const runs = SEEDS.map((seed) => foesOf(seed, tier));
    for (const foes of runs) {
      expect(new Set(foes.map(({ name }) => name)).size).toBe(FIGHTS);
      expect(foes.filter(({ kind }) => kind === "monster")).toHaveLength(5);
      expect(foes.at(-1)?.name).toBe("master");
    }
    const met = runs.flat().flatMap(({ kind, name }) => (kind === "monster" ? name : []));
    expect(new Set(met)).toEqual(new Set(monstersOf(tier)));
    expect(SEEDS.map((seed) => foesOf(seed, tier))).toEqual(runs);
  });

  test("offers three relics that are not held, and in time every one", () => {
    const seen = new Set<RelicName>();
    for (const seed of SEEDS) {
      const held: RelicName[] = [];
      for (let wins = 1; wins < FIGHTS; wins++) {
        const offer = offerAfter(seed, tier, wins, held);
        expect(new Set([...held, ...offer]).size).toBe(held.length + 3);
        expect(offerAfter(seed, tier, wins, [...held].reverse())).toEqual(offer);
        for (const relic of offer) seen.add(relic);
        held.push(...offer.slice(-1));
      }
    }
    expect(seen.size).toBe(RELIC_NAMES.length);
  });

  test("fights at its level, and only the player has relics", () => {
    for (const [index, foe] of foesOf("a", tier).entries()) {
      const className = CLASS_NAMES[index % CLASS_NAMES.length] ?? "mage";
      const fight = { className, tier, foe, index, relics: ["clover"] as const };
      const [player, other] = fightSetup(fight, DEFAULT_RULES).duellists;
      expect([player.fighter.level, other.fighter.level]).toEqual([level, level]);
      expect([player.relics?.length, other.relics, player.potions]).toEqual([1, undefined, 0]);
      if (foe.kind === "monster") expect(other.habit).toEqual(MONSTERS[foe.name].habit);
    }
  });
});

test("every monster is met at some tier", () => {
  expect(new Set(TIERS.flatMap(({ tier }) => monstersOf(tier)))).toEqual(
    new Set(Object.keys(MONSTERS)),
  );
});

test("a monster is tougher later in a run", () => {
  const foe: Foe = { kind: "monster", name: "orc" };
  const hpAt = (index: number): number =>
    fightSetup({ className: "rogue", tier: 2, foe, index, relics: [] }, DEFAULT_RULES).duellists[1]
      .fighter.maxHp;
  expect(hpAt(5)).toBeGreaterThan(hpAt(0));
});

test.each([0, 6, 1.5])("there is no tier %s", (tier) => {
  expect(() => tierOf(tier)).toThrow("from 1 to 5");
});
