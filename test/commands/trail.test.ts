/** What a fight shows for reading the foe: the trail of stances, and how it ended. */
import { describe, expect, test } from "vitest";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, SECOND } from "../arena.js";
import { stage } from "./melee-stage.js";

/** A duel in which nobody falls. */
function duelling(options = {}) {
  const game = arena(options);
  game.begin(game.bram, game.mira);
  const round = (own, foes) => {
    game.prop(99, 99);
    expect([game.bram.presses(own), game.mira.presses(foes)]).toEqual(["", ""]);
    return game.shown();
  };
  return { ...game, round };
}

describe("the trail", () => {
  test("is one line at first, with a gap for a missed turn", () => {
    const { round, bram, skip, shown } = duelling();
    round("Parry", "Strike");
    bram.presses("Feint");
    skip(45 * SECOND);
    expect(shown()).toContain("**Bram** 🛡️ 💨 · **Mira** ⚔️ ➖\n");
  });

  test("of a long fight has the last eight rounds in columns, and so has its ending", () => {
    const { round, mira, shown } = duelling();
    for (const stance of ["Feint", ...Array(7).fill("Strike")]) round(stance, stance);
    const strikes = "⚔️ ".repeat(7);
    const trail = `-# …${strikes}🛡️ **Bram**\n-# …${strikes}💨 **Mira**`;
    expect(round("Parry", "Feint")).toContain(trail);
    mira.presses("Yield");
    mira.presses("Confirm");
    expect(shown()).toContain(trail);
  });

  test("leaves out a move that was chosen before the foe yielded", () => {
    const { round, bram, mira, shown } = duelling();
    round("Parry", "Parry");
    bram.presses("Feint");
    mira.presses("Yield");
    mira.presses("Confirm");
    expect(shown()).toContain("**Bram** 🛡️ · **Mira** 🛡️");
    expect(shown()).not.toMatch(/💨|Feint/);
  });

  test("of a melee sets each fighter beside the one they face", () => {
    const { begin, players, prop } = stage();
    const { press, text } = begin();
    prop(99, 99, 99, 99);
    for (const [place, stance] of ["Strike", "Parry", "Feint", "Parry"].entries())
      press(players[place], stance);
    const trail = "-# **Ann** ⚔️ · **Cyd** 💨\n-# **Ben** 🛡️ · **Dov** 🛡️\n";
    expect(text()).toContain(trail);
    press(players[0], "Strike");
    expect(text()).toContain(trail);
  });
});

describe("a stance that could not win", () => {
  const NOTE = "Strike could not win: it beats only Feint, which **Mira** could not use.";

  test("is pointed out after its round, once in a fight", () => {
    const { round } = duelling();
    expect(round("Strike", "Feint")).not.toContain("could not win");
    expect(round("Strike", "Strike")).toContain(NOTE);
    expect(round("Strike", "Feint")).not.toContain("could not win");
    expect(round("Strike", "Parry")).not.toContain("could not win");
  });

  test("is not one that could have won and lost, or one whose foe missed the turn", () => {
    const { round, bram, skip, shown } = duelling();
    round("Strike", "Feint");
    expect(round("Feint", "Strike")).not.toContain("could not win");
    round("Parry", "Strike");
    bram.presses("Parry");
    skip(45 * SECOND);
    expect(shown()).toMatch(/missed the turn(?!.*could not win)/s);
    // A missed turn does not restore balance.
    expect(round("Parry", "Parry")).toContain("Parry could not win");
  });

  test("is pointed out in a melee too", () => {
    const { begin, players, prop } = stage();
    const { press, text } = begin();
    const round = (...stances) => {
      prop(99, 99, 99, 99);
      for (const [place, stance] of stances.entries()) press(players[place], stance);
      return text();
    };
    expect(round("Strike", "Parry", "Feint", "Parry")).not.toContain("could not win");
    expect(round("Strike", "Parry", "Strike", "Parry")).toContain(NOTE.replace("Mira", "Cyd"));
    expect(round("Parry", "Parry", "Parry", "Parry")).not.toContain("could not win");
  });
});

test("an ending leads with the last read and the last blow, even above loot", () => {
  const endings = Array.from({ length: 12 }, (_, seed) => {
    const { bram, mira, duel } = arena({ seed: `loot ${seed}` });
    return duel(bram, mira);
  });
  expect(endings.filter((text) => text.includes("🎁"))).not.toEqual([]);
  for (const text of endings)
    expect(text).toMatch(/^.*\n.*'s \w+ beats .*\n\*\*Bram\*\* (hits|deals).*\n(-# .*\n)?🏆/);
});

test("against the bot, a stance that was beaten is greyed out in its place", () => {
  const { bram, latest, prop, barred } = arena();
  bram.says("/spar goblin");
  for (let round = 0; round < 20 && !barred()[0]; round++) {
    prop(99, 99);
    bram.presses(["Feint", "Parry", "Strike"][round % 3]);
  }
  const stances = controlsOf(latest().body).slice(0, 3);
  const greyed = stances.map(({ disabled }) => disabled);
  expect(greyed).toContain(true);
  expect(greyed).toEqual(["strike", "parry", "feint"].map((each) => each === barred()[0]));
});

test("giving up a spar for another names its foe", () => {
  const { bram } = arena();
  bram.says("/spar goblin");
  expect(bram.says("/spar wolf")).toMatch(/not finished your fight with .*Goblin/);
});
