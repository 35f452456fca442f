import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Interaction, Member } from "../test/standin/people.js";
import { NO_WAITING } from "../test/wire/load.js";
import { ArenaPlayer, type Pace } from "./arena-player.js";
import { figure, median, quantile, table, verdict } from "./figures.js";
import { anyOf, Rig } from "./rig.js";

const PLAYERS = 64;
const BYSTANDERS = 20;
const BYSTANDER_EVERY_MS = 100;

const STEADY: Pace = { ready: [2, 10], move: [2, 8] };
const QUICK: Pace = { ready: [1, 4], move: [1, 4] };

interface Case {
  name: string;
  threads: boolean;
  pace: Pace;
}

const QUICK_CASE: Case = { name: "Thread, quick", threads: true, pace: QUICK };

/** Walkovers, forfeits and void duels. */
const UNFOUGHT = "select count(*) from pairings where result is not null and not fought_out";

function errandOf(member: Member, others: Member[]): Interaction {
  const target = anyOf(others.filter((other) => other !== member));
  return member.types(anyOf([`/attack @${target.name}`, "/sheet", "/honor", "/shop", "/play"]));
}

async function measure({ name, threads, pace }: Case, seconds: number) {
  const rig = await Rig.start();
  const { discord } = rig;
  const server = anyOf(rig.servers);
  discord.rest.slowPosts = true;
  if (!threads) server.deny(PermissionFlagsBits.CreatePublicThreads);
  await rig.set(NO_WAITING);
  const channelId = server.addChannel();
  const bystanders = Array.from({ length: BYSTANDERS }, (_, n) =>
    Object.assign(server.member(`Bystander${n}`), { channelId }),
  );
  const admin = server.member("Admin");
  const lobby = await discord.ask(admin.types("/tournament create arena"));
  const stopping = new AbortController();
  setMaxListeners(2 * PLAYERS, stopping.signal);
  const players = new Map<string, ArenaPlayer>();
  for (let n = 0; n < PLAYERS; n++) {
    const member = server.member(`Player${n}`);
    players.set(member.id, new ArenaPlayer(discord, member, pace, stopping.signal));
    await discord.ask(member.presses(lobby, "Join"));
  }

  const firstRoundMs: number[] = [];
  const laterMs: number[] = [];
  const playing: Promise<void>[] = [];
  const startMs = performance.now();
  discord.onMessage = (message) => {
    if (!message.buttons.some(({ label }) => label === "Ready") || message.isPrivate) return;
    assert.equal(message.channelId, threads ? lobby.id : server.channelId);
    const pair = message.pinged.map((id) => players.get(id));
    assert.equal(pair.length, 2);
    const freed = pair.flatMap(({ latest }) => latest?.pressedAtMs ?? []);
    const waitMs = performance.now() - Math.max(startMs, ...freed);
    (freed.length > 0 ? laterMs : firstRoundMs).push(waitMs);
    const pairing = { pressedAtMs: performance.now() };
    for (const player of pair) {
      player.latest = pairing;
      playing.push(player.play(message).catch((error) => assert.equal(error.name, "AbortError")));
    }
  };
  await discord.ask(admin.types("/tournament start"));

  const sqlite = new Sqlite(rig.databasePath, { readonly: true });
  const count = (query: string) => sqlite.prepare(query).pluck().get() as number;
  const waits: Promise<number>[] = [];
  const loads: number[] = [];
  while (performance.now() < startMs + 1000 * seconds) {
    const exchange = discord.deliver(errandOf(anyOf(bystanders), bystanders));
    waits.push(
      exchange.settled.then(({ ageMs }) => {
        discord.forget(exchange);
        return ageMs;
      }),
    );
    loads.push(loadavg()[0]);
    await sleep(BYSTANDER_EVERY_MS);
  }
  // The pairings that are still to be shown may be the slowest, so they are waited for.
  const lastId = count("select max(id) from pairings");
  while (count(`select count(*) from pairings where not shown and id <= ${lastId}`) > 0)
    await sleep(BYSTANDER_EVERY_MS);
  stopping.abort();
  await Promise.all(playing);
  const waitsMs = await Promise.all(waits);
  const unfought = count(UNFOUGHT);
  sqlite.close();
  await rig.stop();
  const total = (of: "turnsTaken" | "turnsLost") =>
    [...players.values()].reduce((sum, player) => sum + player[of], 0);
  const [turns, turnsLost, { limited }] = [total("turnsTaken"), total("turnsLost"), discord.rest];
  const load = median(loads);
  return { name, firstRoundMs, laterMs, waitsMs, turns, turnsLost, unfought, limited, load };
}

async function run(cases: Case[], seconds: number): Promise<void> {
  console.log(`${PLAYERS} players for ${seconds} s, with five posts in 5 s to a channel`);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const each of cases) results.push(await measure(each, seconds));
  const row = (label: string, of: (result: (typeof results)[number]) => number, decimals = 0) => [
    label,
    ...results.map((result) => figure(of(result), decimals)),
  ];
  table([
    ["", ...results.map(({ name }) => name)],
    row("First round all shown, s", ({ firstRoundMs }) => Math.max(...firstRoundMs) / 1000, 1),
    row("Later pairings", ({ laterMs }) => laterMs.length),
    row("From both free to shown, p50, s", ({ laterMs }) => median(laterMs) / 1000, 1),
    row("p99", ({ laterMs }) => quantile(laterMs, 0.99) / 1000, 1),
    row("Turns taken", ({ turns }) => turns),
    row("Bystanders' p99 wait, ms", ({ waitsMs }) => quantile(waitsMs, 0.99)),
    row("Requests answered with 429", ({ limited }) => limited),
    row("Load average", ({ load }) => load, 1),
  ]);
  for (const { name, firstRoundMs, laterMs, waitsMs, turnsLost, unfought } of results) {
    const shownS = quantile([...firstRoundMs, ...laterMs], 0.99) / 1000;
    const longestMs = Math.max(...waitsMs);
    verdict(
      `${name}: a pairing shown in ${figure(shownS, 1)} s at p99, the first round included`,
      "10 at most",
      shownS <= 10,
    );
    const lost = `${name}: ${turnsLost} turns lost, and ${unfought} pairings not fought out`;
    verdict(lost, "none", turnsLost + unfought === 0);
    const waited = `${name}: a bystander's longest wait was ${figure(longestMs)} ms`;
    verdict(waited, "under 250", longestMs < 250);
  }
}

export const arena = (): Promise<void> => run([QUICK_CASE], 75);

/** Five minutes each: at an ordinary pace, with a thread and without, and with quick players. */
export function arenas(): Promise<void> {
  const steady = [
    { name: "Thread", threads: true, pace: STEADY },
    { name: "Channel", threads: false, pace: STEADY },
  ];
  return run([...steady, QUICK_CASE], 300);
}
