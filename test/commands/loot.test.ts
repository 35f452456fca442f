import { describe, expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { fold } from "../../src/core/typed/words.js";
import { measureLoot } from "../../src/rules/balance/loot.js";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { switchedOff, wearing } from "../../src/rules/comparison.js";
import { MONSTER_NAMES } from "../../src/rules/duel/monsters.js";
import { newSheet } from "../../src/rules/fighter.js";
import { TIER_NUMBERS } from "../../src/rules/gauntlet/index.js";
import { kitted } from "../../src/rules/kits.js";
import { relicsOn } from "../../src/rules/loot/collection.js";
import { lootFor, pieceFor } from "../../src/rules/loot/drops.js";
import { PIECE_NAMES, PIECES } from "../../src/rules/loot/pieces.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { RELIC_NAMES } from "../../src/rules/relics/index.js";
import { RIVAL_NAMES } from "../../src/rules/rivals/index.js";
import { arena, DAY } from "../arena.js";
import { holds, nextFinds } from "../loot.js";

describe("the pieces", () => {
  test("cover every foe, tier and relic, and each has a name of its own in every language", () => {
    const pieces = Object.values(PIECES);
    expect(new Set(pieces.map(({ from }) => from))).toEqual(
      new Set([...MONSTER_NAMES, ...RIVAL_NAMES, ...TIER_NUMBERS, "player"]),
    );
    expect(new Set(pieces.map(({ relic }) => relic))).toEqual(new Set(RELIC_NAMES));
    for (const { loot } of Object.values(CATALOGS)) {
      const names = PIECE_NAMES.map((piece) => fold(loot[`piece.${piece}`]));
      expect(new Set(names).size).toBe(PIECE_NAMES.length);
    }
  });

  test.each(CLASS_NAMES)("all work for a %s, and switch nothing off", (className) => {
    for (const sheet of [newSheet({ className }), kitted(className, 5, DEFAULT_RULES).sheet]) {
      for (const piece of PIECE_NAMES) {
        const worn = wearing({ sheet }, pieceFor(piece, sheet, DEFAULT_RULES)).sheet;
        expect(relicsOn(worn, DEFAULT_RULES)).toMatchObject([{ name: PIECES[piece].relic }]);
        expect(switchedOff(sheet, worn, DEFAULT_RULES)).toBeUndefined();
      }
    }
  });

  test("come from their own foe, or from any once theirs is too easy to pay", () => {
    const drop = (d100, from, level, found = [], owned = found) => {
      const finder = {
        sheet: newSheet({ level }),
        found: new Set(found),
        owned: owned.map((piece) => ({ name: "dagger", plus: 0, piece })),
      };
      const { loot, purse } = lootFor(d100, { level, from }, () => finder, DEFAULT_RULES);
      return loot?.piece ?? purse;
    };
    expect(drop(83, "wolf", 3)).toBe("moonhowl");
    expect(drop(100, "wolf", 3)).toBe("winter's hunger");
    expect(drop(100, "wolf", 3, ["winter's hunger"], [])).toBe("moonhowl");
    expect(drop(83, "wolf", 3, ["moonhowl"])).toBe(25);
    expect(drop(83, "wolf", 3, ["moonhowl"], [])).toBe("moonhowl");
    expect(drop(83, "ghoul", 5)).toBe(35);
    expect(drop(83, "ghoul", 6)).toBe("beggar's luck");
    expect(drop(100, "master", 1, ["open book"])).toBe(15);
    expect(drop(100, "master", 1, ["open book", "gatecrasher"], ["open book"])).toBe("gatecrasher");
  });

  test("last a daily player for more than a month", () => {
    const { potions, latePotions, foundLately, leastToFind } = measureLoot(
      "test",
      24,
      DEFAULT_RULES,
    );
    expect(Math.max(potions, latePotions)).toBeLessThan(0.4);
    expect(foundLately).toBeGreaterThan(0.8);
    expect(leastToFind).toBeGreaterThan(1 / 3);
  });
});

function collectionOf(player) {
  player.says("/inventory");
  return player.presses("Collection");
}

test("a piece is found, equipped, enchanted and sold, and stays found", () => {
  const game = arena();
  const { bram } = game;
  nextFinds(bram.is({ level: 3, gold: 300 }), "fine").says("/spar wolf");
  game.finish(bram);
  expect(game.shown()).toMatch(
    /Loot: \*\*Moonhowl\*\* · long sword · fine.*When your Strike wins/s,
  );
  const sell = bram.finds("Sell");
  expect(bram.presses("Equip")).toMatch(/equips \*\*Moonhowl.*Gains .*Wolf Fang.*only its plus/s);
  for (const line of ["/sheet", "/inventory"])
    expect(bram.says(line)).toMatch(/Moonhowl.*Wolf Fang \(not in open combat or ranked duels\)/s);
  expect(bram.says("/inventory")).toMatch(/Worse: loses .*Wolf Fang/);
  for (const label of ["Enchant", "Enchant Moonhowl"]) bram.presses(label);
  expect(bram.presses("Confirm")).toContain("Moonhowl +1");
  expect(bram.says("/attack @Mira")).toContain("-magic 1");
  expect(bram.presses(sell)).toContain("Sell **Moonhowl +1** for 75 gp?");
  bram.presses("Confirm");
  expect(bram.says("/equip moonhowl")).toContain("You do not have Moonhowl");
  expect(bram.presses("Collection")).toContain("1 of 39");
  expect(bram.presses("Found")).toMatch(/Moonhowl.*Not in your pack · 📍 Wolf, level 3/s);
});

test("a piece is typed by its name in any language, and is never taken for a plain one", () => {
  const { bram, rows } = arena();
  holds(bram, "moonhowl", "long sword");
  expect(bram.types("equip", "item", "moon")[0]).toEqual({
    name: "Moonhowl · long sword · fine · 🐺 Wolf Fang",
    value: "moonhowl",
  });
  expect(bram.types("sell", "item", "").map(({ value }) => value)).toEqual([
    "long sword +0",
    "moonhowl",
  ]);
  expect(bram.says("/equip moonhowll")).toContain("moonhowl");
  bram.sends({ ...bram.interaction("/equip Mondheuler"), locale: "de" });
  expect(rows("select piece from items where equipped")).toEqual([{ piece: "moonhowl" }]);
  expect(bram.says("/sell long sword")).toContain("You sell the **long sword**");
  expect(bram.says("/sell long sword")).toContain("Sell **Moonhowl**");
  bram.says("/play");
  bram.presses("Mage");
  expect(rows("select name from items where piece is not null")).toEqual([{ name: "long sword" }]);
});

describe("a piece's relic", () => {
  function armed(settings = {}) {
    const game = arena();
    game.set(settings);
    holds(game.bram, "moonhowl", "long sword").says("/equip moonhowl");
    game.mira.is({});
    const relics = () =>
      JSON.parse(
        game.rows("select setup from matches order by id desc")[0].setup,
      ).duellists.flatMap((each) => each.relics?.map(({ name }) => name) ?? []);
    return { ...game, game, relics };
  }

  test.each([
    ["a friendly duel", {}, "friendly", ["wolf fang"]],
    ["a plain ranked duel", {}, "ranked", []],
    ["a ranked duel in own gear", { "ranked-gear": "own" }, "ranked", ["wolf fang"]],
  ])("in %s is as its challenge says", (_, settings, terms, expected) => {
    const { bram, mira, shown, relics } = armed(settings);
    bram.says(`/duel @Mira ${terms}`);
    expect(shown().includes("When your Strike wins")).toBe(expected.length > 0);
    mira.presses("Accept");
    expect(relics()).toEqual(expected);
  });

  test("counts in a spar, and not in the daily fight", () => {
    const { bram, relics } = armed();
    bram.says("/spar wolf");
    expect(relics()).toEqual(["wolf fang"]);
    bram.opensDaily();
    expect(relics()).toEqual([]);
  });

  test("is lost while its shield is put away", () => {
    const { bram } = armed();
    holds(bram, "battle cry", "shield").says("/equip battle cry");
    bram.says("/equip great axe");
    expect(bram.presses("Confirm")).toMatch(/Loses .*Wolf Fang and .*Red Toadstool/);
  });
});

test("the collection leads to the nearest piece's fight, and home names it", () => {
  const { bram } = arena();
  bram.is({ level: 2 });
  expect(bram.says("/play")).toContain("Gear to win: Beggar's Luck (Bandit, level 1)");
  expect(bram.presses("Collection")).toMatch(/0 of 39.*Beggar's Luck.*Clover/s);
  expect(bram.presses("Spar: Bandit")).toContain("Bandit");
  expect(holds(bram, "beggar's luck", "dagger").says("/play")).toContain(
    "Gear to win: Dirty Trick",
  );
});

test("a void takes back a piece, its place in the collection, and a purse", () => {
  const { bram, mira, offLedger } = arena();
  expect(nextFinds(bram, "fine").kills(mira)).toContain("Thrown Glove");
  expect(nextFinds(bram, "fine").kills(mira, { waitMs: DAY })).toContain("a purse of 15 gp");
  expect(bram.character.gold).toBe(105 + 3 * 15);
  bram.says("/admin void @Bram");
  bram.presses("Confirm");
  expect(bram.character.gold).toBe(105);
  expect(bram.says("/inventory")).not.toContain("Thrown Glove");
  expect(collectionOf(bram)).toContain("0 of 39");
  expect(offLedger()).toEqual([]);
});

test("no restart, yield, second character or erasure changes the next roll", () => {
  const rollsAfter = (meddle) => {
    const game = arena();
    const { bram } = game;
    return [0, 1, 2].map(() => {
      game.skip(DAY);
      meddle(game);
      bram.says("/spar wolf");
      game.finish(bram);
      const [{ settlement }] = game.rows("select settlement from matches order by id desc");
      return JSON.parse(settlement).spoils.lootD100;
    });
  };
  const rolls = rollsAfter(() => {});
  expect(new Set(rolls).size).toBeGreaterThan(1);
  const meddlings = [
    (game) => game.restart(),
    ({ bram }) => [bram.says("/spar orc"), bram.presses("Yield"), bram.presses("Confirm")],
    ({ bram, nowMs }) => bram.says(`/character create N${nowMs / DAY - 0.5} mage`),
    ({ bram }) => [bram.is({}).says("/privacy erase"), bram.presses("Confirm")],
  ];
  for (const meddle of meddlings) expect(rollsAfter(meddle)).toEqual(rolls);
});

test("the collection is exported, and erased", () => {
  const { bram, rows } = arena();
  holds(bram, "moonhowl", "long sword").says("/privacy export");
  const { finds, items } = JSON.parse(bram.answer.files[0].text);
  expect([finds[0].piece, items.at(-1).piece]).toEqual(["moonhowl", "moonhowl"]);
  bram.says("/privacy erase");
  bram.presses("Confirm");
  expect(rows("select * from finds")).toEqual([]);
});
