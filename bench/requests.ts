/** What a tap costs in requests to Discord, and what one server's backlog costs another. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { Discord } from "../test/standin/discord.js";
import { Message } from "../test/standin/messages.js";
import type { Member, Server } from "../test/standin/people.js";
import { NO_WAITING } from "../test/wire/load.js";
import { offers } from "./arena-player.js";
import { figure, median, table, verdict } from "./figures.js";
import { anyOf, below, Rig } from "./rig.js";

/** Quicker than any player, and long enough for every request that a tap causes to arrive. */
const BETWEEN_TAPS_MS = 150;
const MOST_TAPS = 8;
const BEGIN = "Begin the daily";

/** Plays a fight for a few rounds, or to its end, and gives the requests made for each tap. */
async function requestsPerTap(discord: Discord, player: Member, line: string): Promise<number> {
  const message = await discord.ask(player.types(line));
  if (offers(message, BEGIN)) await discord.ask(player.presses(message, BEGIN));
  await sleep(BETWEEN_TAPS_MS);
  const before = discord.rest.received;
  let taps = 0;
  for (; taps < MOST_TAPS && offers(message, "Strike"); taps++) {
    // In turn, since a fighter who is off balance is refused one of them.
    await discord.ask(player.presses(message, taps % 2 ? "Parry" : "Strike"));
    await sleep(BETWEEN_TAPS_MS);
  }
  assert(taps > 0, `Nothing to tap in: ${message.text}`);
  return (discord.rest.received - before) / taps;
}

export async function taps(): Promise<void> {
  console.log("requests to Discord for a tap in a fight against the bot");
  const rig = await Rig.start();
  const { discord } = rig;
  await rig.set(NO_WAITING);
  const member = (name: string): Member => anyOf(rig.servers).member(name);
  // Only a player has a shade.
  await discord.ask(member("Mira").types("/sheet"));
  const counts = {
    "a spar": await requestsPerTap(discord, member("Tam"), "/spar bandit"),
    "a fight with a shade": await requestsPerTap(discord, member("Bo"), "/spar player:@Mira"),
    "the daily fight": await requestsPerTap(discord, member("Zed"), "/daily"),
    "the gauntlet": await requestsPerTap(discord, member("Ida"), "/gauntlet"),
  };
  await rig.stop();
  for (const [fight, count] of Object.entries(counts))
    verdict(`${figure(count, 2)} for a tap in ${fight}`, "1", count <= 1);
}

const BACKLOG = 3000;
const TRIES = 5;

/** Each makes the payload of one job, for a channel. */
const BACKLOGS = [
  {
    name: "Edits in 100 channels",
    channels: 100,
    job(discord: Discord, channelId: string) {
      const { id } = discord.keep(new Message(channelId, { content: "A duel" }, []));
      return { kind: "moved", channelId, messageId: id, number: 1 };
    },
  },
  {
    name: "Posts in one channel",
    channels: 1,
    job: (_: Discord, channelId: string) => ({ kind: "hello", channelId }),
  },
];

/** From the command that starts a tournament to its first pairing, which waits for a thread. */
async function firstPairingMs(discord: Discord, server: Server): Promise<number> {
  const admin = server.member("Admin");
  const lobby = await discord.ask(admin.types("/tournament create arena"));
  for (const name of ["Bram", "Mira"])
    await discord.ask(server.member(name).presses(lobby, "Join"));
  // So that the tries fall at different moments of the rate limits' second.
  await sleep(200 + below(600));
  const shown = new Promise<void>((resolve) => {
    discord.onMessage = (message) => offers(message, "Ready") && !message.isPrivate && resolve();
  });
  const startMs = performance.now();
  await discord.ask(admin.types("/tournament start"));
  await shown;
  return performance.now() - startMs;
}

async function behind({ channels, job }: (typeof BACKLOGS)[number]): Promise<number[]> {
  const rig = await Rig.start({ servers: 1 + TRIES });
  const { discord } = rig;
  const [busy, ...others] = rig.servers;
  discord.rest.slowPosts = true;
  const channelIds = Array.from({ length: channels }, () => busy.addChannel());
  await rig.set(NO_WAITING);
  const sqlite = new Sqlite(rig.databasePath);
  const add = sqlite.prepare(
    "insert into outbox_jobs (server_id, payload) select id, ? from servers where guild_id = ?",
  );
  sqlite
    .transaction(() => {
      for (let n = 0; n < BACKLOG; n++)
        add.run(JSON.stringify(job(discord, channelIds[n % channels])), busy.id);
    })
    .immediate();

  const waitsMs: number[] = [];
  for (const server of others) waitsMs.push(await firstPairingMs(discord, server));
  const left = sqlite.prepare("select count(*) from outbox_jobs").pluck().get() as number;
  assert(left > BACKLOG / 2 && left < BACKLOG, `${left} of the backlog's requests are left`);
  sqlite.close();
  await rig.stop();
  return waitsMs;
}

export async function backlog(): Promise<void> {
  console.log(`a server's first pairing, while another has ${figure(BACKLOG)} requests waiting`);
  const rows = [["", "Median, ms", `Longest of ${TRIES}`]];
  let longestMs = 0;
  for (const each of BACKLOGS) {
    const waitsMs = await behind(each);
    longestMs = Math.max(longestMs, ...waitsMs);
    rows.push([each.name, figure(median(waitsMs)), figure(Math.max(...waitsMs))]);
  }
  table(rows);
  verdict(`shown in ${figure(longestMs / 1000, 2)} s`, "1 at most", longestMs <= 1000);
}
