/** What a duel and a daily result cost with ten times the history, and what making a daily fight costs. */
import assert from "node:assert/strict";
import { createStore } from "../dist/src/core/store/store.js";
import { recountTallies } from "../src/features/tournaments/field.js";
import { sum } from "../src/rules/dice.js";
import { type Arena, DAY, HOUR, SECOND } from "../test/arena.js";
import { cup } from "../test/tournaments/cup.js";
import { figure, median, quantile, table, verdict } from "./figures.js";
import { Stage } from "./stage.js";

const WARM_UPS = 5;
const PLAYS = 25;
const RIVALS = 10;
const ENTRANTS = 64;
/** Every duel has this many rounds before the one that is rigged to end it. */
const ROUNDS = 5;
const TURN_MS = 3 * SECOND;
const DAYS = 60;

/** The opening rounds of the latest duel, in which nobody can fall, with a tick after each. */
function openingRounds(game: Arena, move: (seat: number) => void): void {
  for (let round = 0; round < ROUNDS; round++) {
    game.prop(99, 99);
    for (const seat of [0, 1]) move(seat);
    game.skip(TURN_MS);
  }
}

/** Sets a stage up with a history of this size. What it returns plays once, and gives its batches' times. */
type Scene = (stage: Stage, size: number) => () => number[];

const veteran: Scene = (stage, duels) => {
  const { game } = stage;
  const rivals = Array.from({ length: RIVALS }, (_, n) => game.player(`Rival${n}`));
  for (const rival of rivals) game.duel(game.bram, rival);
  const [times, agoMs] = [duels / RIVALS - 1, `n * ${8 * HOUR}`];
  const later = (column: string) => `${column} + n * ${RIVALS}`;
  const ended = { ended_at_ms: `ended_at_ms - ${agoMs}` };
  stage.copy("matches", "true", times, { id: later("id"), number: later("number"), ...ended });
  stage.copy("seats", "true", times, { match_id: later("match_id"), ...ended });
  stage.copy("rounds", "true", times, { match_id: later("match_id") });
  stage.copy("kills", "true", times, { id: later("id"), at_ms: `at_ms - ${agoMs}` });
  stage.copy("awards", "true", times, { kill_id: later("kill_id") });
  game.sqlite.exec(`update servers set last_duel = ${duels}`);
  let played = 0;
  return () => {
    if (played % RIVALS === 0) game.skip(DAY);
    const players = [game.bram, rivals[played++ % RIVALS]];
    return stage.time(() => {
      game.begin(players[0], players[1]);
      openingRounds(game, (seat) => players[seat].takes("Parry"));
      game.finish(players[0], players[1]);
      game.skip(TURN_MS);
    });
  };
};

const longArena: Scene = (stage, pairings) => {
  const { game } = stage;
  const names = Array.from({ length: ENTRANTS }, (_, n) => `Player${n}`);
  const { start, open, ready, fight } = cup("arena", names, game);
  start();
  // Each entrant meets the others in turn, and the winners are scattered.
  stage.copy("pairings", "id = 1", pairings, {
    first_id: `1 + n % ${ENTRANTS}`,
    second_id: `1 + (n + 1 + n / ${ENTRANTS} % ${ENTRANTS - 1}) % ${ENTRANTS}`,
    ...{ result: "'won'", winner: "n * n / 7 % 2", fought_out: "1", deadline_at_ms: "null" },
  });
  const ids = game.rows("select id from entrants").map(({ id }) => id);
  recountTallies({ store: createStore(game.sqlite) }, 1, ids);
  return () => {
    // Neither the arena nor anyone else's call runs out meanwhile.
    game.sqlite.exec(`update tournaments set closes_at_ms = ${game.nowMs + HOUR};
      update pairings set deadline_at_ms = ${game.nowMs + HOUR} where result is null`);
    const [pairing] = open();
    return stage.time(() => {
      ready(pairing);
      openingRounds(game, (seat) => pairing.press(pairing.players[seat], "Parry"));
      fight(
        { ...pairing, press: (player, label) => label === "Ready" || pairing.press(player, label) },
        pairing.players[0],
      );
      game.skip(TURN_MS);
    });
  };
};

const dailyResult: Scene = (stage, tries) => {
  const { game } = stage;
  game.bram.opensDaily();
  for (const label of ["Yield", "Confirm"]) game.bram.presses(label);
  const other = { id: "100 + n", hash: "n" };
  stage.copy("members", "id = 1", tries - 1, other);
  // All are ahead of the one who asks, in 250 different standings.
  stage.copy("daily_tries", "id = 1", tries - 1, {
    ...{ member_id: other.id, match_id: other.id },
    standing: "(5 + n % 25) * 100 - n / 25 % 10",
  });
  const last = new RegExp(`#${tries} of ${tries} `);
  return () => stage.time(() => assert.match(game.bram.says("/daily"), last));
};

/** Prints the median cost at `size` and at ten times that, and gives the second. */
function compare(label: string, scene: Scene, size: number, mostGrowth: number): number {
  const sides = [size, 10 * size].map((each) => {
    const stage = new Stage();
    return { stage, play: scene(stage, each), timesMs: [] as number[] };
  });
  for (let played = 0; played < WARM_UPS + PLAYS; played++)
    for (const { play, timesMs } of played % 2 ? sides : sides.toReversed())
      timesMs.push(sum(play()));
  for (const { stage } of sides) stage.close();
  const [smallMs, largeMs] = sides.map(({ timesMs }) => median(timesMs.slice(WARM_UPS)));
  table([
    [label, "ms"],
    [figure(size), figure(smallMs, 2)],
    [figure(10 * size), figure(largeMs, 2)],
  ]);
  const ratio = largeMs / smallMs;
  verdict(`${figure(ratio, 2)} times`, `${mostGrowth} at most`, ratio <= mostGrowth);
  return largeMs;
}

function makeDailies(): void {
  const stage = new Stage();
  const { game } = stage;
  // A process's first command, whatever it is, compiles much that every command uses.
  game.bram.says("/sheet");
  const days = Array.from({ length: DAYS }, () => {
    game.skip(DAY);
    game.bram.says("/daily");
    return stage.time(() => assert.match(game.bram.presses("Begin the daily"), /Round 1/));
  });
  stage.close();
  const [batchesMs, waitsMs] = [days.flat(), days.map(sum)];
  const row = (label: string, timesMs: number[]) => [
    label,
    ...[0.5, 0.99, 1].map((share) => figure(quantile(timesMs, share), 1)),
  ];
  table([
    [`Making ${DAYS} daily fights, ms`, "Median", "p99", "Longest"],
    row("One batch", batchesMs),
    row("The first player's wait", waitsMs),
  ]);
  const longestMs = Math.max(...batchesMs);
  verdict(`${figure(longestMs, 1)} ms for the longest batch`, "20 at most", longestMs <= 20);
}

export function growth(): void {
  console.log("Whole duels with their ticks and redraws, and the daily fight");
  compare("A duel, by a veteran's duels", veteran, 1000, 1.3);
  compare("A duel, by an arena's pairings", longArena, 500, 1.3);
  const resultMs = compare("/daily's result, by the day's tries", dailyResult, 10_000, 2);
  verdict(`${figure(resultMs, 2)} ms at 100,000 tries`, "50 at most", resultMs <= 50);
  makeDailies();
}
