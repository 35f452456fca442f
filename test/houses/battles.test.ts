import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { battle, shareAhead } from "./battle-model.js";

test("among two to six houses of uneven size, nobody meets their own, every house fights, and it ends", () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = seedrandom(`sizes ${seed}`);
    const count = 2 + (seed % 5);
    const houses = Array.from({ length: count }, () => [
      1 + Math.floor(random() ** 2 * (60 / count)),
      1 + random(),
    ]);
    const { met, table, players, endedMs } = battle(seed, houses, { minutes: 10 });
    expect(met.filter(([one, other]) => one.team === other.team)).toEqual([]);
    expect(new Set(met.flat().map(({ team }) => team)).size).toBe(count);
    expect(endedMs).toBeLessThan(14 * 60_000);
    for (const { team, points } of table) {
      const own = players.filter((each) => each.team === team).map(({ tally }) => tally.points);
      const best = own.sort((a, b) => b - a).slice(0, 5);
      expect(points).toBe(best.reduce((all, each) => all + each));
    }
  }
});

const [CROWD, ELITE] = [
  [30, 1],
  [6, 1.5],
];

test("30 weaker players do not beat 6 stronger, though 30 stronger can beat 6", () => {
  expect(shareAhead(20, [CROWD, ELITE])).toBeLessThan(0.1);
  expect(
    shareAhead(20, [
      [30, 1.5],
      [6, 1],
    ]),
  ).toBeGreaterThan(0.25);
});

test("nor do they where a second large house gives them all the duels that they want", () => {
  expect(shareAhead(20, [CROWD, CROWD, ELITE])).toBeLessThan(0.3);
});

test("all 30 get a duel against 6", () => {
  const { met } = battle(1, [CROWD, ELITE]);
  expect(new Set(met.flat()).size).toBe(36);
});
