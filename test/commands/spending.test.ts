import { describe, expect, test } from "vitest";
import { ACCENTS } from "../../src/core/chat/blocks.js";
import { STYLES } from "../../src/rules/career.js";
import { ENCHANTMENTS, salePrice } from "../../src/rules/items.js";
import { arena, DAY } from "../arena.js";

const accentOf = (body) => body.components[0].accent_color;

function taps(player, line, ...labels) {
  player.says(line);
  return labels.map((label) => player.presses(label)).at(-1);
}

/** Bram kills Mira, a day apart, until this drops. */
function killsFor({ bram, mira, skip }, loot) {
  for (let days = 0; days < 99; days++) {
    skip(DAY);
    bram.is({ level: 1, xp: 0 });
    mira.says("/sheet");
    if (bram.kills(mira).includes(`Loot: **${loot}**`)) return;
  }
  throw new Error(`No ${loot} dropped`);
}

describe("enchanting", () => {
  test("raises an item a plus at a time, from its level, and once for each Confirm", () => {
    const { bram, rows } = arena();
    bram.is({ level: 3, gold: 1000 });
    expect(taps(bram, "/inventory", "Enchant", "Enchant long sword")).toMatch(
      /to \*\*\+1\*\*, for 225 gp\?.*1?d8\+1 → 1?d8\+2.*Ranked duels here ignore pluses/s,
    );
    const confirm = bram.finds("Confirm");
    expect(bram.presses(confirm)).toMatch(/now have the \*\*long sword \+1.*from level 6/s);
    bram.is({ level: 6 });
    expect(bram.presses(confirm)).toContain("expired");
    expect(taps(bram, "/shop", "Enchant", "Enchant long sword +1", "Confirm")).toContain(
      "nothing that can take another plus",
    );
    expect(rows("select plus, equipped from items")).toEqual([{ plus: 2, equipped: 1 }]);
    expect(bram.character.gold).toBe(25);
  });

  test("takes a spare too, but no potion, and needs the level and the gold", () => {
    const { bram } = arena();
    bram.owns("plate").owns("elixir").is({ level: 2, gold: 225 });
    expect(taps(bram, "/shop", "Enchant", "Enchant plate")).toContain("starts at level 3");
    expect(taps(bram.is({ level: 3 }), "/shop", "Enchant", "Enchant plate")).toContain(
      "once you equip it",
    );
    expect(() => bram.finds("Enchant elixir")).toThrow();
    expect(bram.is({ gold: 224 }).presses("Confirm")).toContain("costs 225 gp");
    expect(bram.says("/inventory")).not.toContain("+1**");
  });

  test("says so where ranked duels count it", () => {
    const { bram, set } = arena();
    set({ "ranked-gear": "own" });
    expect(taps(bram, "/shop", "Enchant")).toContain("ranked duels too");
  });

  test.each(ENCHANTMENTS)("to +$plus costs more than it adds to a sale", ({ plus, price }) => {
    const [before, after] = [plus - 1, plus].map((each) =>
      salePrice({ name: "plate", plus: each }),
    );
    expect(after - before).toBeLessThan(price);
  });

  test("that was paid for outlasts a void of the kill that dropped the item", () => {
    const game = arena();
    const { bram } = game;
    killsFor(game, "long sword +1");
    taps(bram.is({ level: 6, gold: 750 }), "/shop", "Enchant", "Enchant long sword +1", "Confirm");
    taps(game.player("Keeper", "admin"), "/admin void @Bram", "Confirm");
    expect(bram.character).toMatchObject({ honor: 0, gold: 0 });
    expect(game.rows("select name, plus from items where plus > 0")).toEqual([
      { name: "long sword", plus: 2 },
    ]);
  });
});

describe("a style", () => {
  test("has an id of its own", () => {
    expect(new Set(STYLES.map(({ id }) => id)).size).toBe(STYLES.length);
  });

  test("is bought once, and switched for nothing", () => {
    const { bram } = arena();
    bram.is({ gold: 300 });
    expect(taps(bram, "/shop", "Style", "the Bold")).toContain(
      "Become **Bram** the Bold, for 80 gp?",
    );
    const confirm = bram.finds("Confirm");
    bram.presses(confirm);
    expect(bram.presses(confirm)).toContain("yours already");
    taps(bram, "/shop", "Style", "the Sly", "Confirm", "No title");
    expect(bram.character.title).toBeNull();
    bram.presses("the Bold");
    expect(bram.character).toMatchObject({ title: "bold", gold: 20 });
    expect(bram.presses("the Swift")).toContain("need **680 gp** more");
    expect(bram.buttons).not.toContain("Confirm");
  });

  test("shows on its owner's sheet, challenges and wins, and on no loss", () => {
    const game = arena();
    const { bram, mira } = game;
    bram.is({ gold: 250 });
    for (const label of ["the Bold", "Moss green", "“Well fought, friend.”"])
      taps(bram, "/shop", "Style", label, "Confirm");
    expect(mira.says("/sheet @Bram")).toContain("**Bram** the Bold");
    expect(accentOf(mira.answer.response.data)).toBe(ACCENTS.moss);
    expect(bram.says("/duel @Mira")).toContain("**Bram** the Bold");
    expect(accentOf(game.latest().body)).toBe(ACCENTS.moss);
    mira.presses("Accept");
    for (const win of [() => game.finish(bram, mira), () => bram.kills(mira)]) {
      expect(win()).toContain("Well fought, friend.");
      expect(accentOf(game.latest().body)).toBe(ACCENTS.moss);
    }
    expect(mira.kills(bram)).not.toContain("Well fought");
    expect(accentOf(game.latest().body)).toBe(ACCENTS.victory);
  });

  test("stays with the character who paid, and goes with an erasure", () => {
    const { bram, rows } = arena();
    bram.says("/character create Wren rogue");
    taps(bram, "/shop", "Style", "the Bold");
    const confirm = bram.finds("Confirm");
    bram.presses(confirm);
    bram.says("/character switch Bram");
    expect(bram.presses(confirm)).toContain("expired");
    expect(taps(bram, "/shop", "Style", "the Bold")).toContain("for 80 gp?");
    taps(bram, "/privacy erase", "Confirm");
    expect(rows("select id from characters where styles is not null or title is not null")).toEqual(
      [],
    );
  });
});

test("the home screen names the cheapest thing that is out of reach, and would help", () => {
  const { bram, sqlite } = arena();
  bram.is({ level: 2, gold: 200 });
  expect(bram.says("/play")).toContain("50 gp more buys a colour for your wins: Sky blue");
  expect(bram.is({ level: 3 }).says("/play")).toContain(
    "25 gp more buys an enchantment: long sword +1",
  );
  sqlite.exec("update items set plus = 1");
  expect(bram.is({ styles: '["sky"]' }).says("/play")).toContain("100 gp more buys a line to say");
  expect(bram.is({ gold: 9999 }).says("/play")).not.toContain("to go");
});

test("a double tap on a looted potion drinks one", () => {
  const game = arena();
  const { bram } = game;
  killsFor(game, "healing potion");
  const drink = bram.finds("Drink");
  bram.owns("healing potion").is({ wounds: 17 });
  expect(bram.presses(drink)).toContain("drinks");
  expect(bram.presses(drink)).toContain("expired");
});
