import { expect, test } from "vitest";
import { readOf } from "../../src/rules/duel/read.js";
import { BEATS, STANCES } from "../../src/rules/duel/stances.js";
import { playRound } from "../../src/rules/duel/step.js";
import { BRAM_FIRST, duel } from "./duelling.js";
import { scripted } from "./scripted.js";

// The stances were designed on an exact solution for two starters who swing at the same moment.
// This takes each round's chances from the engine, by trying every die, and solves that game again.

const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const dot = (u, v) => u.reduce((total, each, at) => total + each * v[at], 0);
const cross = (u, v) =>
  [0, 1, 2].map((i) => u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
const EVEN = [1 / 3, 1 / 3, 1 / 3];

/** [chance, damage to Bram, damage to Mira] for a round with these stances. */
function roundOdds({ setup, state }, stances, noEdge = false) {
  const contests =
    stances[0] === stances[1] ? faces(20).flatMap((a) => faces(20).map((b) => [a, b])) : [[]];
  const byEdge = new Map();
  for (const contest of contests) {
    const { edge } = readOf(setup, stances, scripted(...contest));
    if (!noEdge || edge === null) byEdge.set(edge, [...(byEdge.get(edge) ?? []), contest]);
  }
  const ways = [...byEdge.values()].flat().length;
  return [...byEdge.values()].flatMap((alike) => {
    const dealt = [new Map(), new Map()];
    for (const d20 of faces(20)) {
      for (const d8 of faces(8)) {
        const opening = [...alike[0], ...BRAM_FIRST.map(([, face]) => face)];
        const dice = { roll: (sides) => opening.shift() ?? (sides === 20 ? d20 : d8) };
        for (const { by, damage } of playRound(setup, state, dice, stances).record.events) {
          const total = damage?.total ?? 0;
          dealt[by].set(total, (dealt[by].get(total) ?? 0) + 1 / 160);
        }
      }
    }
    return [...dealt[1]].flatMap(([toBram, p]) =>
      [...dealt[0]].map(([toMira, q]) => [(p * q * alike.length) / ways, toBram, toMira]),
    );
  });
}

/** The mix of rows that does best against its worst column. It lies where two constraints meet. */
function bestMix(table) {
  const columns = [0, 1, 2].map((column) => table.map((row) => row[column]));
  const equalities = columns.map((column, at) =>
    column.map((x, row) => x - columns[(at + 1) % 3][row]),
  );
  const planes = [...equalities, [1, 0, 0], [0, 1, 0], [0, 0, 1]];
  const worth = (mix) => Math.min(...columns.map((column) => dot(mix, column)));
  return planes
    .flatMap((u, at) => planes.slice(at + 1).map((v) => cross(u, v)))
    .map((ray) => ray.map((x) => x / dot(ray, [1, 1, 1])))
    .filter((mix) => mix.every((x) => x >= 0))
    .reduce((best, mix) => (worth(mix) > worth(best) + 1e-12 ? mix : best), EVEN);
}

function bestPlay(table) {
  const theirs = bestMix([0, 1, 2].map((column) => table.map((row) => 1 - row[column])));
  return bestMix(table).map((p) => theirs.map((q) => p * q));
}

const outReading = () =>
  STANCES.map((own) => STANCES.map((foes) => (BEATS[own] === foes ? 0.6 : 0.2) / 3));

/** Bram's chance to win, the mean rounds, and how often each pair of stances opens. */
function solve(armors, { choose = bestPlay, stances = true } = {}) {
  const bout = duel(...armors.map((armor) => ({ str: 17, armor })));
  const plain = roundOdds(bout, ["strike", "strike"], true);
  const odds = STANCES.map((a) => STANCES.map((b) => (stances ? roundOdds(bout, [a, b]) : plain)));
  const known = new Map();
  const from = (bram, mira) => {
    if (bram <= 0 || mira <= 0) return { win: bram > 0 ? 1 : mira > 0 ? 0 : 0.5, rounds: 0 };
    const key = `${bram} ${mira}`;
    if (known.has(key)) return known.get(key);
    const cells = odds.map((row) =>
      row.map((outcomes) => {
        const cell = { stall: 0, win: 0, rounds: 1 };
        for (const [chance, toBram, toMira] of outcomes) {
          if (toBram + toMira === 0) cell.stall += chance;
          else {
            const next = from(bram - toBram, mira - toMira);
            cell.win += chance * next.win;
            cell.rounds += chance * next.rounds;
          }
        }
        return cell;
      }),
    );
    let here = { win: 0.5 };
    for (let pass = 0; pass < 6; pass++) {
      const play = choose(cells.map((row) => row.map(({ win, stall }) => win + stall * here.win)));
      const mean = (part) =>
        dot(
          play.flat(),
          cells.flat().map((cell) => cell[part]),
        );
      here = {
        play,
        win: mean("win") / (1 - mean("stall")),
        rounds: mean("rounds") / (1 - mean("stall")),
      };
    }
    known.set(key, here);
    return here;
  };
  return from(18, 18);
}

const percent = (share) => Math.round(100 * share);

test("plate against plate takes 11.0 rounds without stances, and 6.2 with them", () => {
  expect(solve(["plate", "plate"], { stances: false }).rounds.toFixed(1)).toBe("11.0");
  expect(solve(["plate", "plate"]).rounds.toFixed(1)).toBe("6.2");
});

test("plate beats leather 84% of the time without stances, and 57% with them", () => {
  expect(percent(solve(["plate", "leather"], { stances: false }).win)).toBe(84);
  expect(percent(solve(["plate", "leather"]).win)).toBe(57);
});

test.each([
  ["plate", 31],
  ["none", 24],
])(
  "with armor %s on both, the best opening uses its rarest stance %i times in 100",
  (armor, share) => {
    const mix = solve([armor, armor]).play.map((row) => dot(row, [1, 1, 1]));
    expect(percent(Math.min(...mix))).toBe(share);
  },
);

test("out-reading the foe in 60% of rounds wins 73% of plate mirrors", () => {
  expect(percent(solve(["plate", "plate"], { choose: outReading }).win)).toBe(73);
});
