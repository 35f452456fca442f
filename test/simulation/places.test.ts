import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../arena.js";
import { Simulation } from "./simulation.js";
import { Travellers } from "./travellers.js";

const STEPS = Number(process.env.SIMULATION_STEPS ?? 6000);

test(`in ${STEPS} steps across servers and chats, no place is shown a name, a fight or a number of another`, () => {
  const simulation = new Simulation(process.env.SIMULATION_SEED ?? "places");
  const { game, seen, pick, random } = simulation;
  const travellers = new Travellers(simulation);
  simulation.checks = [travellers];
  travellers.populate();
  simulation.play(STEPS, [
    [560, () => simulation.deliver(0.02)],
    [70, () => simulation.run([travellers.command()])],
    [230, () => simulation.run([travellers.press()])],
    [20, () => simulation.run([travellers.press(), travellers.command(), travellers.press()])],
    [80, () => simulation.run([travellers.stray()])],
    [10, () => simulation.duplicate()],
    [1, () => simulation.restart()],
    [3, () => simulation.tick(pick([MINUTE, 20 * MINUTE, 3 * HOUR]))],
    [66, () => simulation.tick(random() * 8 * SECOND)],
  ]);

  const reached = [...travellers.places.keys()].flatMap((n) => [
    `names in ${n}`,
    `numbers in ${n}`,
  ]);
  for (const what of [...reached, "stray presses"])
    expect(seen[what] ?? 0, what).toBeGreaterThan(20);
  const played = game.rows(`select kind, user_install_only as guest from servers s
    where exists (select 1 from rounds r join matches m on m.id = r.match_id where m.server_id = s.id)
    order by s.id`);
  expect(played.map(({ kind, guest }) => (guest ? "without the bot" : kind))).toEqual([
    "server",
    "without the bot",
    "dm",
    "dm",
    "group",
    "bot-dm",
  ]);
}, 3_600_000);
