import { describe, expect, test } from "vitest";
import { arenaPairs, arenaTable } from "../../src/rules/tournaments/arena.js";
import {
  bracketOf,
  duePairs,
  isDecided,
  knockoutPlaces,
  openSeed,
  seedOrder,
} from "../../src/rules/tournaments/knockout.js";
import { tallyGames } from "../../src/rules/tournaments/tally.js";

/** Each one's key is ten times their seed. */
const field = (size) =>
  Array.from({ length: size }, (_, n) => ({ id: 10 * (n + 1), seed: n + 1, playing: true }));
const won = (winner, loser) => ({
  sides: [winner, loser],
  result: "won",
  winner: 0,
  foughtOut: true,
});
const drawn = (...sides) => ({ sides, result: "drawn", winner: null });
const absent = (...sides) => ({ sides, result: "walkover", winner: null });

describe("a knockout", () => {
  test("keeps the top seeds apart, and gives them the byes", () => {
    expect(seedOrder(8)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
    const [first] = bracketOf(field(13), [], 1);
    expect(first.filter(({ by }) => by === "bye").map(({ through }) => through)).toEqual([
      10, 20, 30,
    ]);
  });

  test("pairs two who both had a bye at once", () => {
    expect(duePairs(bracketOf(field(5), [], 1))).toEqual([
      [40, 50],
      [20, 30],
    ]);
  });

  test("fights a draw again once, and then takes the higher seed", () => {
    expect(duePairs(bracketOf(field(2), [drawn(20, 10)], 1))).toEqual([[10, 20]]);
    expect(bracketOf(field(2), [drawn(20, 10), won(20, 10)], 1)[0][0]).toMatchObject({
      through: 20,
      by: "duel",
    });
    expect(bracketOf(field(2), [drawn(20, 10), drawn(20, 10)], 1)[0][0]).toMatchObject({
      through: 10,
      by: "seeding",
    });
  });

  test("plays only its final as the best of three, and counts no void game", () => {
    const games = [
      won(10, 40),
      won(30, 20),
      won(30, 10),
      { sides: [10, 30], result: "void", winner: null },
      won(10, 30),
    ];
    expect(duePairs(bracketOf(field(4), games, 2))).toEqual([[10, 30]]);
    const rounds = bracketOf(field(4), [...games, won(30, 10)], 2);
    expect(rounds[1][0]).toMatchObject({ wins: [1, 2], through: 30 });
    expect(Object.fromEntries(knockoutPlaces(field(4), rounds))).toEqual({
      30: 1,
      10: 2,
      20: 3,
      40: 3,
    });
  });

  test("has no champion when all who are left are absent", () => {
    const rounds = bracketOf(field(4), [absent(10, 40), absent(20, 30)], 1);
    expect(isDecided(rounds)).toBe(true);
    expect([...knockoutPlaces(field(4), rounds).values()]).not.toContain(1);
  });

  test("does not crown one who left and was carried through by a bye", () => {
    const left = field(3).map((each) => ({ ...each, playing: each.seed !== 1 }));
    expect(knockoutPlaces(left, bracketOf(left, [absent(20, 30)], 1)).get(10)).toBe(2);
  });

  test("gives a latecomer the lowest seed's bye, unless that seed has been paired since", () => {
    expect(openSeed(field(5), [])).toBe(6);
    expect(openSeed(field(5), [{ sides: [20, 30], result: null, winner: null }])).toBe(8);
    expect(openSeed(field(4), [])).toBeUndefined();
  });
});

describe("an arena", () => {
  const tallies = (games) => (id) =>
    tallyGames(
      games.map((game) => ({ ...game, ready: [true, true] })),
      id,
    );
  const order = (size, games) =>
    arenaTable(field(size), tallies(games)).map(({ id, points, aheadBy }) => [id, points, aheadBy]);

  test("settles a tie by head to head, then opponents' points, then the lot", () => {
    expect(order(3, [won(20, 10), won(10, 30)])[0]).toEqual([20, 2, "head to head"]);
    expect(order(5, [won(10, 30), won(20, 40), drawn(40, 50)])[0]).toEqual([20, 2, "opponents"]);
    expect(order(2, [drawn(20, 10)])).toEqual([
      [10, 1, "lot"],
      [20, 1, undefined],
    ]);
  });

  test("counts no opponent's points for a pairing that the player missed", () => {
    const played = [won(10, 40), won(20, 50), won(30, 40), won(30, 50)];
    expect(order(5, [...played, absent(20, 30)])).toEqual(order(5, played));
  });

  test("scores the wins that one opponent gives away only once", () => {
    const given = (loser) => ({ sides: [10, loser], result: "walkover", winner: 0 });
    expect(order(3, [given(20), given(20), given(30), won(10, 20)])[0][1]).toBe(6);
  });

  test("pairs the longest waiter with the nearest score", () => {
    const games = [won(10, 50), won(30, 60)];
    const waiting = [20, 30, 10].map((id, n) => ({ id, waitedMs: n }));
    expect(arenaPairs(waiting, tallies(games), true)).toEqual([[10, 30]]);
  });

  test.each([
    [20_000, false],
    [90_000, true],
  ])("allows a rematch after %i ms if others play is %s, with nobody else free", (ms, others) => {
    const pairs = (waitedMs, ...ids) =>
      arenaPairs(
        ids.map((id) => ({ id, waitedMs })),
        tallies([drawn(10, 20)]),
        others,
      );
    expect(pairs(ms - 1, 10, 20)).toEqual([]);
    expect(pairs(ms, 10, 20)).toEqual([[10, 20]]);
    expect(pairs(ms, 10, 20, 30)).toEqual([[10, 30]]);
  });
});
