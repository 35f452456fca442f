import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../arena.js";
import { Duellists } from "./duellists.js";
import { MatchChecks } from "./match-checks.js";
import { Simulation } from "./simulation.js";

const STEPS = Number(process.env.SIMULATION_STEPS ?? 12_000);
const STEPS_BETWEEN_AUDITS = 50_000;

const CASES = [
  "restarts",
  "duplicates",
  "failed sends",
  "peeks",
  "verified duels",
  "verified dailies",
  "verified gauntlet fights",
  "verified with relics",
  "verified slow duels",
  "paid wins",
  "signatures",
  "off balance",
];

test(`${STEPS} steps of random players, late and repeated clicks, restarts and failed sends`, () => {
  const simulation = new Simulation(process.env.SIMULATION_SEED ?? "duels");
  const { game, seen, pick, random } = simulation;
  const matches = new MatchChecks(simulation);
  const duellists = new Duellists(simulation, matches);
  simulation.checks = [matches];
  const mix = [
    [470, () => simulation.deliver(0.04)],
    [25, () => simulation.run([duellists.command()])],
    [215, () => simulation.run([duellists.press()])],
    [20, () => simulation.run([duellists.press(), duellists.press(), duellists.press()])],
    [30, () => simulation.run([duellists.runGauntlet()])],
    [20, () => simulation.duplicate()],
    [10, () => duellists.peek()],
    [3, () => duellists.meddle()],
    [1, () => simulation.restart()],
    [2, () => simulation.tick(pick([MINUTE, 20 * MINUTE, 3 * HOUR]))],
    [84, () => simulation.tick(random() * 8 * SECOND)],
    [150, () => simulation.deliver()],
  ];
  for (let left = STEPS; left > 0; left -= STEPS_BETWEEN_AUDITS) {
    simulation.play(Math.min(left, STEPS_BETWEEN_AUDITS), mix);
    matches.checkPay();
  }

  // Only spars outlast their players' walking away, and a moderator ends those.
  // He may have one too, since the buttons on his own replies are pressed at random.
  simulation.idle(30);
  expect(matches.live.filter(({ clocked, slow }) => clocked && !slow)).toEqual([]);
  for (let day = 0; day < 3; day++) {
    simulation.tick(DAY);
    simulation.idle(30);
  }
  expect(matches.live.filter(({ clocked }) => clocked)).toEqual([]);
  for (const { member } of [...duellists.players, game.bram])
    simulation.says(game.bram, `/admin end-duel @${member.name}`);
  simulation.idle(30);
  matches.checkPay();

  expect(game.rows("select id from members where duel_id is not null")).toEqual([]);
  expect(game.rows("select id from challenges where status = 'offered'")).toEqual([]);
  expect(game.rows("select id from matches where status = 'live'")).toEqual([]);
  expect(game.rows("select * from outbox_jobs")).toEqual([]);
  // A random press can open a tournament, whose messages are kept for good.
  const fleeting =
    "select * from live_messages where closed_at_ms is null and kind not in ('tournament', 'podium', 'pairing')";
  expect(game.rows(fleeting)).toEqual([]);
  for (const what of CASES) expect(seen[what] ?? 0, what).toBeGreaterThan(3);
  const endings = game.rows(
    "select state ->> '$.ending.kind' as kind, count(*) as duels from matches where state is not null group by 1",
  );
  expect(endings.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["kill", "yield", "void"]),
  );
  if (process.env.SIMULATION_STEPS) console.log(seen, endings);
}, 3_600_000);
