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
const MOST_ROUNDS = 6;

/** Plays a fight for a few rounds, or to its end, and gives the requests made for each tap. */
async function requestsPerTap(discord: Discord, message: Message, players: Member[]) {
  await sleep(BETWEEN_TAPS_MS);
  const before = discord.rest.received;
  let taps = 0;
  for (let round = 0; round < MOST_ROUNDS && offers(message, "Strike"); round++) {
    for (const player of players) {
      // A stance is refused, in private, to a fighter who is off balance.
      for (const stance of ["Strike", "Parry"]) {
        const answer = await discord.ask(player.presses(message, stance));
        taps++;
        await sleep(BETWEEN_TAPS_MS);
        if (answer === message) break;
      }
    }
  }
  assert(taps > 0, `Nothing to tap in: ${message.text}`);
  return (discord.rest.received - before) / taps;
}

export async function taps(): Promise<void> {
  console.log("requests to Discord for a tap in a fight");
  const rig = await Rig.start();
  const { discord } = rig;
  await rig.set(NO_WAITING);
  const member = (name: string): Member => anyOf(rig.servers).member(name);
  const [bram, mira] = [member("Bram"), member("Mira")];
  const play = async (name: string, line: string, ...labels: string[]) => {
    const player = member(name);
    const message = await discord.ask(player.types(line));
    for (const label of labels) await discord.ask(player.presses(message, label));
    return requestsPerTap(discord, message, [player]);
  };
  const duel = await discord.ask(bram.types("/duel @Mira"));
  await discord.ask(mira.presses(duel, "Accept"));
  const counts = {
    "a duel": await requestsPerTap(discord, duel, [bram, mira]),
    "a spar": await play("Tam", "/spar"),
    "the daily fight": await play("Zed", "/daily"),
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
    discord.onMessage = (message) => message.channelId === lobby.id && resolve();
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
