import { expect, test } from "vitest";
import { isBeyondChance, looksThrown } from "../../src/rules/duel/thrown.js";

const SETUP = { duellists: [{ fighter: { maxHp: 20 } }, { fighter: { maxHp: 10 } }] };
const READS = {
  w: { edge: 0, why: "beats" },
  m: { edge: 0, why: "missed" },
  t: { edge: 0, why: "contest" },
  l: { edge: 1, why: "beats" },
  "-": null,
};

// Seat 0 wins. Its reads are won, missed by the foe, tied, lost, or not fought.
test.each([
  ["out-read in every round", "www", "kill", [20, 0], true],
  ["never moving", "mm-", "forfeit", [20, 2], true],
  ["one tie", "wtw", "kill", [20, 0], false],
  ["one read won", "wlw", "kill", [9, 0], false],
  ["a yield at once", "-", "yield", [20, 10], true],
  ["a yield at a scratch", "t-", "yield", [20, 6], true],
  ["a yield while ahead", "lwl-", "yield", [2, 3], true],
  ["a yield when beaten", "lww-", "yield", [12, 3], false],
])("%s", (_, reads, kind, hp, expected) => {
  const rounds = [...reads].map((letter) => ({ read: READS[letter], hp, ending: { kind } }));
  expect(looksThrown(SETUP, rounds, 0)).toBe(expected);
});

test.each([
  [5, 5],
  [8, 10],
  [12, 20],
  [16, 30],
])("%i thrown of %i is the fewest that chance does not explain", (thrown, losses) => {
  expect(isBeyondChance(thrown, losses)).toBe(true);
  expect(isBeyondChance(thrown - 1, losses)).toBe(false);
});
