import { describe, expect, test } from "vitest";
import { arena, SECOND } from "../arena.js";

describe("/honor", () => {
  test("says how to begin when it is empty", () => {
    expect(arena().bram.says("/honor")).toContain("Nobody has earned honor yet");
  });

  test("keeps ties in the order that they were reached, and gives the caller's rank", () => {
    const { bram, mira, player } = arena();
    const crowd = Array.from({ length: 12 }, (_, n) => player(`P${n}`).is({}));
    for (const one of crowd.toReversed()) one.kills(mira);
    const [last] = crowd;
    const board = last.says("/honor");
    expect(board.match(/\*\*P\d+\*\* 50/g)).toEqual(
      [11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((n) => `**P${n}** 50`),
    );
    expect(board).toContain("You are **#12** with 50 ⚜ · 1 kill, 0 deaths");
    expect(last.presses("Next")).toMatch(/page 2\*\*\n`#11` \*\*P1\*\*.*\n.*\n`#12` \*\*P0\*\*/);
    expect(bram.says("/honor page:99")).toMatch(/page 2[\s\S]*You are unranked/);
  });
});

describe("look-ups", () => {
  test("are private, can be shared, and store nothing about a stranger", () => {
    const { bram, mira } = arena();
    const sheet = bram.says("/sheet @Mira");
    expect(bram.wasPrivate).toBe(true);
    expect(sheet).toContain("A bystander");
    expect(mira.character).toBeUndefined();
    expect(bram.presses("Share")).toBe(sheet);
    expect(bram.wasPrivate).toBe(false);
  });

  test("/log can keep to one player", () => {
    const { bram, mira, player, skip } = arena();
    bram.says("/attack @Mira");
    player("Zed").says("/attack @Ash");
    skip(2 * SECOND);
    mira.says("/attack @Zed");
    const numbers = (line) =>
      bram
        .says(line)
        .match(/(?<=^#)\d+/gm)
        .map(Number);
    expect(numbers("/log")).toEqual([1, 2, 3, 4, 5, 6]);
    expect(numbers("/log @Mira")).toEqual([1, 2, 5, 6]);
    expect(bram.says("/log @Nobody")).toContain("nothing for **Nobody**");
  });

  test("/why explains an award, and the swing before it die by die", () => {
    const { bram, mira } = arena();
    mira.is({});
    bram.is({ level: 3 }).kills(mira);
    bram.kills(mira);
    expect(bram.says("/why")).toMatch(
      /worth 50[\s\S]*2 levels higher[\s\S]*60%[\s\S]*1 earlier kill[\s\S]* = 15, rounded down/,
    );
    const swing = bram.presses("Previous");
    const [, d20, damage] = swing.match(/d20=(\d+) .* HIT (\d+)/);
    expect(swing).toContain("needed 7 or more");
    expect(swing).toContain(`The d20 showed ${d20}`);
    expect(swing).toContain(`d8 for the long sword showed ${damage - 1}\n- +1 for Strength`);
    expect(bram.says("/why 9999")).toContain("no entry");
  });
});
