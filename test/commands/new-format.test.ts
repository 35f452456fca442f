import { expect, test, vi } from "vitest";
import { arena, SECOND } from "../arena.js";

// The example on the architecture page: one more export from the list, and its three messages.
vi.mock("../../src/game/matches/formats/list.js", async (original) => {
  const list = await original();
  return { ...list, blitz: { ...list.friendly, turnMs: () => 10_000 } };
});
vi.mock("../../locales/en/matches.js", async (original) => ({
  default: {
    ...(await original()).default,
    "format.blitz": "blitz",
    "title.blitz": "Blitz #{number}",
    "stakes.blitz": "Ten seconds a turn, with nothing at stake.",
  },
}));

test("a new format can be challenged to, fought by its own clock, replayed and rematched", () => {
  const { bram, mira, shown, skip, prop, finish } = arena();
  expect(bram.says("/duel @Mira blitz")).toContain("Ten seconds a turn");
  mira.presses("Accept");
  prop(99, 99);
  bram.presses("Strike");
  skip(10 * SECOND);
  expect(shown()).toMatch(/Blitz #1[\s\S]*missed 1 of 3/);
  finish(bram, mira);
  expect(bram.says("/replay")).toContain("Blitz #1");
  expect(mira.presses("Rematch")).toContain("Ten seconds a turn");
});
