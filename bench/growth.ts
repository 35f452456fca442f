/** What a whole duel costs with ten times the history behind it: a veteran's, and an arena's. */
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { commands } from "../dist/commands/index.js";
import { createLog } from "../dist/src/cli/host/log.js";
import { createDispatch } from "../dist/src/core/chat/dispatch/dispatch.js";
import { createStore } from "../dist/src/core/store/store.js";
import { features } from "../dist/src/features/index.js";
import { recountTallies } from "../src/features/tournaments/field.js";
import { type Arena, arena, DAY, HOUR, SECOND } from "../test/arena.js";
import { cup } from "../test/tournaments/cup.js";
import { figure, median, table, verdict } from "./figures.js";
import { scratchFolder } from "./rig.js";

const WARM_UPS = 10;
const DUELS = 40;
const RIVALS = 10;
const ENTRANTS = 64;
/** Every duel has this many rounds before the one that is rigged to end it. */
const ROUNDS = 5;
const TURN_MS = 3 * SECOND;
const MOST_GROWTH = 1.3;

/** A server on a real file, which adds up the time that the built dispatch takes. */
class Stage {
  readonly #folder = scratchFolder();
  readonly game: Arena = arena({ path: join(this.#folder, "honorbound.db"), quiet: true });
  spentMs = 0;

  constructor() {
    const { game } = this;
    const dispatch = createDispatch({
      ...{ store: createStore(game.sqlite), commands, features, floodLimit: 0 },
      now: () => game.nowMs,
      freshSecret: () => randomBytes(16).toString("hex"),
      guildCacheOf: () => game.guildCache,
      log: createLog("warn"),
    });
    game.carryWith((inputs) => {
      const startMs = performance.now();
      const output = dispatch(inputs);
      this.spentMs += performance.now() - startMs;
      return output;
    });
    game.skip(0);
  }

  /** Adds a copy of some rows for each `n` from 1 to `times`, with these columns changed. */
  copy(name: string, where: string, times: number, own: Record<string, string>): void {
    const values = this.game
      .rows(`select name from pragma_table_info('${name}')`)
      .map((column) => own[column.name] ?? (column.name === "id" ? "null" : column.name));
    this.game.sqlite.exec(`with recursive numbers(n) as
      (select 1 union all select n + 1 from numbers limit ${times})
      insert into ${name} select ${values} from numbers cross join ${name} where ${where}`);
  }

  /** The opening rounds of the latest duel, in which nobody can fall, with a tick after each. */
  spar(move: (seat: number) => void): void {
    for (let round = 0; round < ROUNDS; round++) {
      this.game.prop(99, 99);
      for (const seat of [0, 1]) move(seat);
      this.game.skip(TURN_MS);
    }
  }

  close(): void {
    this.game.sqlite.close();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Sets a stage up with a history of this size. What it returns plays one duel, and gives its cost. */
type Scene = (stage: Stage, size: number) => () => number;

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
    stage.spentMs = 0;
    game.begin(players[0], players[1]);
    stage.spar((seat) => players[seat].takes("Parry"));
    game.finish(players[0], players[1]);
    game.skip(TURN_MS);
    return stage.spentMs;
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
    stage.spentMs = 0;
    ready(pairing);
    stage.spar((seat) => pairing.press(pairing.players[seat], "Parry"));
    fight({ ...pairing, press: (player, label) => label === "Ready" || pairing.press(player, label) }, pairing.players[0]);
    game.skip(TURN_MS);
    return stage.spentMs;
  };
};

function compare(label: string, scene: Scene, size: number): void {
  const sides = [size, 10 * size].map((each) => {
    const stage = new Stage();
    return { size: each, stage, duel: scene(stage, each), timesMs: [] as number[] };
  });
  for (let played = 0; played < WARM_UPS + DUELS; played++)
    for (const { duel, timesMs } of played % 2 ? sides : sides.toReversed()) timesMs.push(duel());
  for (const { stage } of sides) stage.close();
  const costsMs = sides.map(({ timesMs }) => median(timesMs.slice(WARM_UPS)));
  table([
    [label, "A duel, ms"],
    ...sides.map((side, index) => [figure(side.size), figure(costsMs[index], 1)]),
  ]);
  const ratio = costsMs[1] / costsMs[0];
  verdict(`${figure(ratio, 2)} times`, `${MOST_GROWTH} at most`, ratio <= MOST_GROWTH);
}

export function growth(): void {
  console.log("A whole duel, with its ticks and redraws, at ten times the history");
  compare("A veteran's duels", veteran, 1000);
  compare("An arena's pairings", longArena, 500);
}
