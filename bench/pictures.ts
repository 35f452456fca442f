import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Exchange } from "../test/standin/discord.js";
import type { Interaction, Server } from "../test/standin/people.js";
import { fightDuel } from "../test/wire/duelling.js";
import { load, NO_WAITING } from "../test/wire/load.js";
import { figure, median, quantile, table, verdict } from "./figures.js";
import { anyOf, attackIn, Rig } from "./rig.js";

/** The longest that any one reply may hold the others up. */
const TARGET_MS = 50;

const ATTACKS = 1000;
const ATTACK_EVERY_MS = 5;
const MEMBERS = 200;

/** How many `/replay`s are kept waiting. The last is more than the worker's queue takes. */
const ASKING = [0, 1, 8, 32];

function hasPicture({ message }: Exchange): boolean {
  assert(message, "A /replay was not answered in time");
  return message.files.some(({ bytes }) => bytes);
}

/** Attacks come one at a time, for as long as `asking` members each keep a `/replay` waiting. */
async function measure(rig: Rig, server: Server, asking: number) {
  const { discord } = rig;
  const attacksMs: number[] = [];
  const picturesMs: number[] = [];
  let [asked, bare] = [0, 0];
  const replay = (): Interaction | undefined =>
    attacksMs.length < ATTACKS
      ? server.member(`Player${asked++ % MEMBERS}`).types("/replay 1")
      : undefined;
  const startMs = performance.now();
  const replays = load(discord, asking, replay, (exchange) => {
    if (hasPicture(exchange)) picturesMs.push(exchange.ageMs);
    else bare++;
    discord.forget(exchange);
  });
  while (attacksMs.length < ATTACKS) {
    const exchange = await discord.deliver(attackIn(server, MEMBERS)).settled;
    attacksMs.push(exchange.ageMs);
    assert(exchange.message?.isPrivate === false, exchange.message?.text ?? "Too late");
    discord.forget(exchange);
    await sleep(ATTACK_EVERY_MS);
  }
  await replays;
  const perSecond = (1000 * picturesMs.length) / (performance.now() - startMs);
  return { asking, attacksMs, picturesMs, perSecond, bare, ...(await rig.usage()) };
}

export async function pictures(): Promise<void> {
  console.log(`${figure(ATTACKS)} attacks, one at a time, while others ask for /replay's picture`);
  const rig = await Rig.start();
  const server = anyOf(rig.servers);
  await rig.set(NO_WAITING);
  await fightDuel(rig.discord, server.member("Bram"), server.member("Mira"));
  await rig.run(ATTACKS, () => attackIn(server, MEMBERS));

  const [none = 0, ...more] = ASKING;
  const results = [await measure(rig, server, none)];
  const first = await rig.discord.deliver(server.member("Bram").types("/replay 1")).settled;
  const firstMs = first.ageMs;
  for (const asking of more) results.push(await measure(rig, server, asking));
  await rig.stop();

  table([
    ["Asking", "Attack p50, ms", "p99", "Pictures/s", "Picture p50, ms", "Sent without", "MiB"],
    ...results.map(({ asking, attacksMs, picturesMs, perSecond, bare, residentMiB }) => [
      `${asking}`,
      figure(median(attacksMs), 1),
      figure(quantile(attacksMs, 0.99), 1),
      figure(perSecond),
      picturesMs.length > 0 ? figure(median(picturesMs)) : "",
      figure(bare),
      figure(residentMiB),
    ]),
  ]);
  verdict(
    `${figure(firstMs)} ms for the first picture, which starts the worker`,
    "it is drawn",
    hasPicture(first),
  );
  const drawing = results.filter(({ asking, bare }) => asking > 0 && bare === 0);
  const worstMs = Math.max(...drawing.map(({ attacksMs }) => quantile(attacksMs, 0.99)));
  verdict(
    `${figure(worstMs, 1)} ms at p99 for an attack, while every picture is drawn`,
    `under ${TARGET_MS}`,
    drawing.length > 0 && worstMs < TARGET_MS,
  );
}
