/** Running a server is not playing in it. */
import { expect, test } from "vitest";
import { arena } from "../arena.js";

test("an admin who sets starting-gold rolled before playing rolls too", () => {
  const { bram, rows } = arena();
  bram.says("/settings set starting-gold rolled");
  const { gold } = bram.is({}).character;
  expect(rows("select rolled_gold from members")).toEqual([{ rolled_gold: gold }]);
});

test("/settings and /admin give nobody a character, yet the audit names everyone", () => {
  const { bram, mira, rows } = arena();
  for (const line of ["/settings set targets players", "/settings show", "/admin link @Zed @Ash"])
    bram.says(line);
  expect(bram.says("/admin audit")).toMatch(/\*\*Bram\*\* linked \*\*Zed\*\* and \*\*Ash\*\*/);
  expect(rows("select * from characters")).toEqual([]);
  expect(mira.says("/attack @Bram")).toContain("hasn't played yet");
});

test("a moderator's rename holds for someone who plays only later", () => {
  const { bram, player } = arena();
  bram.says("/admin rename @Zed Polite");
  expect(player("Zed").is({}).character.name).toBe("Polite");
});

test("an admin who has erased their data is still no target after changing a setting", () => {
  const { bram, mira } = arena();
  bram.is({}).says("/privacy erase");
  bram.presses("Confirm");
  bram.says("/settings set cooldown 5");
  expect(mira.says("/attack @Bram")).toContain("left the game");
});
