import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { Message } from "../test/standin/messages.js";
import { until } from "../test/wire/bot.js";
import { NO_WAITING } from "../test/wire/load.js";
import { figure, quantile, table, verdict } from "./figures.js";
import { anyOf, attackIn, Rig } from "./rig.js";

const SERVERS = 50;
const DUELS_A_SERVER = 40;
const ATTACK_EVERY_MS = 10;

const isOver = ({ buttons }: Message) => !buttons.some(({ label }) => label === "Strike");
const roundOf = (message: Message) =>
  isOver(message) ? undefined : /Round (\d+)/.exec(message.text)?.[1];

export async function deadlines(): Promise<void> {
  console.log(`${figure(SERVERS * DUELS_A_SERVER)} open duels, their deadlines passing together`);
  const rig = await Rig.start({ servers: SERVERS });
  const { discord } = rig;
  await rig.set([...NO_WAITING, "turn-time 600"]);
  const duels: Message[] = [];
  for (const server of rig.servers) {
    const opening = Array.from({ length: DUELS_A_SERVER }, async (_, n) => {
      const [first, second] = [server.member(`First${n}`), server.member(`Second${n}`)];
      const message = await discord.ask(first.types(`/duel @${second.name}`));
      await discord.ask(second.presses(message, "Accept"));
      await until(() => message.text.includes("Round 1"), "a duel to begin");
      await discord.ask(first.presses(message, "Strike"));
      return message;
    });
    duels.push(...(await Promise.all(opening)));
  }

  const sqlite = new Sqlite(rig.databasePath);
  const job = sqlite.prepare("select count(*) from outbox_jobs").pluck();
  const due = sqlite.prepare("select count(*) from matches where deadline_at_ms <= ?").pluck();
  const rows = [["", "Redrawn in, s", "Attacks meanwhile", "p99 wait, ms", "Longest, ms"]];
  let longestMs = 0;
  // Rounds are fought for those who say nothing, until the duels end and are settled.
  for (let pass = 1; ; pass++) {
    await until(() => job.get() === 0, "the outbox to empty");
    const live = duels
      .filter((duel) => !isOver(duel))
      .map((duel) => ({ duel, round: roundOf(duel) }));
    if (live.length === 0) break;
    const dueAtMs = Date.now() + 500;
    const { changes } = sqlite
      .prepare("update matches set deadline_at_ms = ? where status = 'live'")
      .run(dueAtMs);
    assert.equal(changes, live.length);
    await sleep(dueAtMs - Date.now());

    const waits: Promise<number>[] = [];
    while (live.some(({ duel, round }) => roundOf(duel) === round)) {
      const exchange = discord.deliver(attackIn(anyOf(rig.servers), 20));
      waits.push(exchange.settled.then(({ ageMs }) => ageMs));
      await sleep(ATTACK_EVERY_MS);
    }
    assert.equal(due.get(dueAtMs), 0);
    const seconds = (Date.now() - dueAtMs) / 1000;
    const waitsMs = await Promise.all(waits);
    longestMs = Math.max(longestMs, ...waitsMs);
    rows.push([
      `Deadline ${pass}, ${figure(live.length)} duels`,
      figure(seconds, 1),
      figure(waitsMs.length),
      figure(quantile(waitsMs, 0.99)),
      figure(Math.max(...waitsMs)),
    ]);
  }
  sqlite.close();
  await rig.stop();
  table(rows);
  verdict(`the longest wait was ${figure(longestMs)} ms`, "250 at most", longestMs <= 250);
}
