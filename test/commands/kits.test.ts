import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { hindranceIn } from "../../src/rules/comparison.js";
import { newSheet } from "../../src/rules/fighter.js";
import { planKit } from "../../src/rules/kits.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { RULESETS } from "../../src/rules/rulesets.js";
import { arena } from "../arena.js";

function chooses(player, label) {
  player.says("/character list");
  player.presses("Choose a class");
  return player.presses(label);
}

describe("a kit", () => {
  test.each(Object.keys(RULESETS))(
    "suits its class, fits any purse and is offered once, under %s",
    (ruleset) => {
      const rules = { ...DEFAULT_RULES, ruleset };
      for (const className of CLASS_NAMES) {
        for (const gold of [30, 40, 60, 105, 180]) {
          const { items, cost, sheet } = planKit(newSheet({ className }), gold, [], rules);
          expect(items.length).toBeGreaterThan(0);
          expect(cost).toBeLessThanOrEqual(gold);
          expect(hindranceIn(sheet, rules)).toBeUndefined();
          expect(planKit(sheet, gold - cost, items, rules).items).toEqual([]);
        }
      }
    },
  );

  test("takes what is owned for nothing, and replaces no magic", () => {
    const sheet = newSheet({ armor: "leather", armorPlus: 1 });
    const owned = [{ name: "shield", plus: 1 }] as const;
    expect(planKit(sheet, 105, owned, DEFAULT_RULES)).toMatchObject({ items: owned, cost: 0 });
  });
});

describe("a first class", () => {
  test("and its kit take two taps, and lead to the challenge that is waiting", () => {
    const { bram, mira, shown } = arena();
    mira.says("/duel @Bram");
    bram.is({ level: 3, honor: 50 });
    chooses(bram, "Ranger");
    expect(bram.presses("Confirm")).toMatch(
      /level 3 ranger.*\*\*mace\*\* and \*\*leather\*\*, for 20 gp.*AC 9 → 7/s,
    );
    expect(bram.character).toMatchObject({ name: "Bram", build: "balanced", gold: 105, honor: 50 });
    const buy = bram.finds("Buy kit");
    expect(bram.presses(buy)).toContain("Cost 20 gp · 85 gp left");
    expect(bram.buttons).toEqual(["Accept", "Duel", "Spar", "Home"]);
    bram.presses(buy);
    expect(bram.character.gold).toBe(85);
    bram.presses("Accept");
    expect(shown()).toContain("Round 1");
  });

  test("is picked from a public challenge in private", () => {
    const { bram, mira } = arena();
    mira.says("/duel @Bram");
    expect(bram.presses("Mage")).toContain("level 1 mage");
    expect(bram.answer.response.type).toBe(4);
    expect(bram.wasPrivate).toBe(true);
  });

  test("is free once: after it, a class leads to a new character", () => {
    const { bram } = arena();
    bram.says("/character list");
    bram.presses("Choose a class");
    const [rogue, mage] = [bram.finds("Rogue"), bram.finds("Mage")];
    bram.presses(rogue);
    expect(bram.presses(rogue)).toContain("Suggested kit");
    expect(bram.presses(mage)).toContain("A new mage");
    expect(bram.character.class).toBe("rogue");
  });

  test("is not offered to one who has made a character", () => {
    const { bram } = arena();
    bram.says("/character create Wren mage");
    bram.says("/character retire Bram");
    bram.presses("Confirm");
    bram.says("/character list");
    expect(bram.buttons).not.toContain("Choose a class");
  });

  test("trades the starter's weapon, and gives none for one that was sold", () => {
    const { bram, mira, rows } = arena();
    mira.says("/sell long sword");
    for (const player of [bram, mira]) chooses(player, "Cleric");
    expect(rows("select character_id, name from items")).toEqual([
      { character_id: bram.character.id, name: "mace" },
    ]);
  });

  test("cancels a challenge made as the old class, and takes off what would hinder the new", () => {
    const { bram, mira } = arena();
    bram.says("/equip plate");
    bram.says("/duel @Mira");
    const accept = mira.finds("Accept");
    expect(chooses(bram, "Mage")).toMatch(
      /\*\*plate\*\* went into your pack.*challenge was cancelled/s,
    );
    expect(mira.presses(accept)).toContain("expired or been answered");
  });

  test("waits for a duel to end", () => {
    const { bram, mira, begin } = arena();
    begin(bram, mira);
    expect(chooses(bram, "Mage")).toContain("You are in a duel");
    expect(bram.character.class).toBe("fighter");
  });
});

test("characters are made, renamed, switched and retired by taps", () => {
  const { bram } = arena();
  bram.says("/character list");
  bram.presses("New character");
  bram.presses("Barbarian");
  expect(bram.fills("Tough", "Wren")).toMatch(/\*\*Wren\*\* · level 1 barbarian.*Con 17.*halberd/s);
  bram.says("/character list");
  expect(bram.fills("Rename", "Ash")).toBe("**Wren** is now called **Ash**.");
  bram.presses("Characters");
  expect(bram.presses("Play Bram")).toContain("You now play **Bram**");
  bram.presses("Characters");
  expect(bram.presses("Retire Ash")).toContain("can't be undone");
  expect(bram.presses("Confirm")).toBe("**Ash** has retired. You play **Bram**.");
});
