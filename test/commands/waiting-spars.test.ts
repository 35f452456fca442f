import { describe, expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";

function sparring(line = "/spar pixie") {
  const game = arena();
  game.bram.is({ level: 5 }).owns("healing potion");
  game.bram.says(line);
  const statuses = () => game.rows("select status from matches").map(({ status }) => status);
  return { ...game, game, statuses };
}

describe("a spar", () => {
  test("has no clock, and is resumed days later by its command or from /play", () => {
    const { bram, skip, shown, statuses } = sparring();
    bram.takes("Parry");
    expect(shown()).not.toContain("Choose within");
    skip(6 * DAY);
    expect(bram.says("/spar")).toMatch(/Round 2.*pixie/is);
    bram.is({ techniques: JSON.stringify(["patience"]) }).says("/play");
    expect(bram.presses("Resume spar")).toContain("Round 2");
    expect(statuses()).toEqual(["live"]);
  });

  test("leaves its player free to attack, be attacked and duel", () => {
    const { bram, mira, duel, statuses } = sparring();
    expect(mira.says("/attack @Bram")).toContain("Mira->Bram");
    expect(bram.says("/attack @Mira")).toContain("Bram->Mira");
    duel(mira, bram);
    expect(statuses()).toEqual(["live", "won"]);
    expect(bram.says("/spar")).toContain("Round 1");
  });

  test("asks before it is given up for another monster, or for another character", () => {
    const { bram, statuses } = sparring();
    expect(bram.says("/spar wolf")).toContain("Give it up");
    expect(statuses()).toEqual(["live"]);
    const confirm = bram.finds("Confirm");
    expect(bram.presses(confirm)).toMatch(/Round 1.*wolf/is);
    bram.says("/character create Wren mage");
    // That Confirm was for the pixie's fight, and gives up no other.
    expect(bram.presses(confirm)).toMatch(/your fight with .*Wolf/);
    expect(bram.presses("Confirm")).toContain("Wren");
    expect(statuses()).toEqual(["won", "won", "live"]);
  });

  test.each(["/spar wolf", "/spar player:@Mira"])(
    "begun by %s is resumed only by its own character, and Resume never gives it up",
    (line) => {
      const game = arena();
      const { bram, mira } = game;
      mira.is({});
      bram.is({ level: 2 }).says(line);
      bram.takes("Parry");
      bram.says("/play");
      const resume = bram.finds("Resume spar");
      bram.says("/character create Wren fighter");
      expect(bram.is({ level: 2 }).says("/play")).not.toContain("your spar is waiting");
      bram.presses(resume);
      expect(game.rows("select status from matches")).toEqual([{ status: "live" }]);
      bram.says("/character switch Bram");
      expect(bram.presses(resume)).toContain("Round 2");
    },
  );

  test("cannot drink a potion that has been sold since it began", () => {
    const { game, bram } = sparring();
    while (!/\b(\d+)\/(?!\1\b)\d+ \*\*Bram/.test(game.shown())) bram.takes("Strike");
    bram.presses("Spells & items");
    const drink = bram.finds("Potion");
    bram.says("/sell healing potion");
    expect(bram.presses(drink)).toContain("none left");
  });

  test.each([
    ["/privacy erase", "bram", "won"],
    ["/admin bar @Bram", "mira", "void"],
  ])("ends with %s", (line, who, status) => {
    const { game, statuses } = sparring();
    game[who].says(line);
    if (game[who].buttons.includes("Confirm")) game[who].presses("Confirm");
    expect(statuses()).toEqual([status]);
  });

  test("is deleted once it has been left for 30 days", () => {
    const { bram, skip, statuses } = sparring();
    skip(29 * DAY);
    expect(statuses()).toEqual(["live"]);
    skip(2 * DAY);
    skip(5 * MINUTE);
    expect(statuses()).toEqual([]);
    expect(bram.says("/spar")).toContain("Round 1");
  });
});

test.each([
  ["rogue", "Backstab needs"],
  ["cleric", "Grace needs"],
])("/play tells a %s with a great axe what their trait lacks", (className, advice) => {
  const { bram } = arena();
  bram.says(`/character create Wren ${className}`);
  expect(bram.says("/play")).not.toContain(advice);
  bram.says("/equip great axe");
  bram.presses("Confirm");
  expect(bram.says("/play")).toContain(advice);
});

test("a fight with a shade asks before it is given up for another shade", () => {
  const game = arena();
  const { bram } = game;
  for (const name of ["Mira", "Zed"]) game.player(name).is({});
  const statuses = () => game.rows("select status from matches").map(({ status }) => status);
  bram.says("/spar player:@Mira");
  expect(bram.says("/spar player:@Zed")).toContain("Give it up");
  expect(statuses()).toEqual(["live"]);
  expect(bram.presses("Confirm")).toMatch(/Round 1.*Zed/s);
  expect(statuses()).toEqual(["won", "live"]);
});
