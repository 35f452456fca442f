import { describe, expect, test } from "vitest";
import { XP_AT_LEVEL } from "../../src/rules/career.js";
import { arena } from "../arena.js";

/** Bram, a level 5 fighter who has used his free choice of class. */
function veteran(columns = {}) {
  const game = arena();
  game.bram.is({ level: 5, gold: 500, ...columns });
  game.sqlite.exec("update members set chose_class = 1");
  return game;
}

const inUse = (game) =>
  game.rows("select name from items where equipped order by name").map(({ name }) => name);

describe("a technique", () => {
  test("waits on the home screen, and one free tap takes it", () => {
    const { bram } = veteran({ level: 6 });
    expect(bram.says("/sheet")).toContain("Patience and Press");
    expect(bram.says("/play")).toContain("choose a technique");
    const [patience, momentum] = [bram.finds("Patience"), bram.finds("Momentum")];
    bram.presses(momentum);
    expect(bram.presses(momentum)).toContain("You take **Momentum**");
    expect(bram.presses("Cornered")).not.toContain("choose a technique");
    expect(bram.says("/sheet")).toContain("Momentum and Cornered\n");
    expect(bram.presses(patience)).toContain("Retrain **Bram** for 40 gp?");
    expect(bram.character.gold).toBe(500);
  });

  test("is announced by the level that brings it", () => {
    const { bram, mira } = arena();
    bram.is({ xp: XP_AT_LEVEL[1] - 1 });
    mira.is({});
    expect(bram.kills(mira)).not.toContain("technique");
    bram.is({ xp: XP_AT_LEVEL[2] - 1 });
    expect(bram.kills(mira)).toMatch(/Level 3!.*Choose a technique/s);
  });

  test("is changed for gold, and goes into a duel", () => {
    const game = veteran({ techniques: '["patience"]' });
    const { bram } = game;
    const duellist = () => {
      bram.says("/spar bandit");
      const [{ setup }] = game.rows("select setup from matches order by id desc");
      game.finish(bram);
      return JSON.parse(setup).duellists[0];
    };
    const before = duellist();
    bram.is({ gold: 100 }).says("/character retrain");
    expect(bram.presses("Momentum")).toContain("Patience → **Momentum**");
    bram.presses("Confirm");
    expect(bram.character).toMatchObject({ gold: 65, techniques: '["momentum"]' });
    const after = duellist();
    expect({ ...after, potions: 0 }).not.toEqual({ ...before, potions: 0 });
  });

  test("cannot be taken before its level", () => {
    const { bram } = veteran();
    bram.says("/play");
    bram.is({ level: 2 });
    expect(bram.presses("Momentum")).toContain("learned at level 3");
  });
});

describe("retraining", () => {
  test("shows the price and the changes, and charges once, after Confirm", () => {
    const game = veteran();
    const { bram } = game;
    bram.says("/equip plate");
    expect(bram.says("/character retrain mage")).toMatch(
      /for 140 gp\?.*fighter → \*\*mage\*\*.*Hit points.*\*\*plate\*\* would switch off/s,
    );
    expect(bram.wasPrivate).toBe(true);
    expect(bram.character).toMatchObject({ class: "fighter", gold: 450 });
    expect(inUse(game)).toEqual(["long sword", "plate"]);
    const confirm = bram.finds("Confirm");
    bram.presses(confirm);
    expect(bram.presses(confirm)).toContain("Nothing more was spent");
    expect(bram.character).toMatchObject({ class: "mage", level: 5, gold: 310 });
    expect(inUse(game)).toEqual(["long sword"]);
  });

  test("is done by taps from the home screen, with any build", () => {
    const { bram } = veteran();
    bram.says("/play");
    for (const label of ["More", "Retrain", "Barbarian", "Tough", "Confirm"]) bram.presses(label);
    expect(bram.character).toMatchObject({ class: "barbarian", build: "tough", gold: 360 });
  });

  test("leaves nobody empty-handed, and a fighter in their gear", () => {
    const game = veteran();
    const { bram } = game;
    bram.says("/equip great axe");
    bram.says("/equip leather");
    expect(bram.says("/character retrain cleric")).toContain("fight with the **mace**");
    bram.presses("Confirm");
    expect(bram.says("/character retrain fighter")).toContain("shield bash needs a shield");
    bram.presses("Confirm");
    expect(inUse(game)).toEqual(["leather", "mace"]);
  });

  test("keeps the first choice of class free, even after a build was paid for", () => {
    const { bram } = arena();
    expect(bram.says("/character retrain build:tough")).toContain("for 30 gp?");
    bram.presses("Confirm");
    expect(bram.says("/character retrain mage tough")).toContain("first choice of class is free");
    bram.presses("Confirm");
    expect(bram.character).toMatchObject({ class: "mage", build: "tough", gold: 75 });
    expect(bram.says("/character retrain rogue")).toContain("for 60 gp?");
  });

  test("charges no price but the one shown, and nothing that is not there", () => {
    const { bram } = veteran();
    bram.says("/character retrain mage");
    expect(bram.is({ level: 6 }).presses("Confirm")).toContain("for 160 gp?");
    expect(bram.is({ gold: 159 }).presses("Confirm")).toContain("costs 160 gp, and you have 159");
    expect(bram.character).toMatchObject({ class: "fighter", gold: 159 });
    expect(bram.says("/character retrain mage")).toContain("need **1 gp** more");
    expect(bram.buttons).not.toContain("Confirm");
  });

  test("is only for the character that was asked about, and waits for a duel to end", () => {
    const game = veteran();
    const { bram, mira } = game;
    bram.says("/character retrain mage");
    const confirm = bram.finds("Confirm");
    bram.says("/character create Wren rogue");
    expect(bram.presses(confirm)).toContain("expired");
    bram.says("/character switch Bram");
    game.begin(bram, mira);
    expect(bram.presses(confirm)).toMatch(/duel/);
    expect(bram.character).toMatchObject({ class: "fighter", gold: 500 });
  });

  test("cancels the character's challenge, but not by asking", () => {
    const { bram, shown } = veteran();
    bram.says("/duel @Mira");
    expect(bram.says("/character retrain build:quick")).toContain("would be cancelled");
    expect(shown()).not.toMatch(/cancel|withdr/i);
    expect(bram.presses("Confirm")).toContain("was cancelled");
    expect(shown()).toMatch(/cancel|withdr/i);
  });
});
