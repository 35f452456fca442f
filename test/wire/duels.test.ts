/** Duels through the real process, while it and Discord misbehave. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Message } from "../standin/messages.js";
import { refusal } from "../standin/rest.js";
import { PROGRAM, until } from "./bot.js";
import { stage } from "./stage.js";

const shows = (message: Message, words: string | RegExp) =>
  expect.poll(() => message.text).toMatch(words);
const hitPoints = ({ text }: Message) => text.match(/\d+\/\d+/g);

/** At level 10, nobody can fall in the first few rounds. */
async function duel(...settings: string[]) {
  const staged = await stage();
  const { discord, bram, mira, say, start, stored } = staged;
  const bot = await start(...settings);
  for (const member of [bram, mira]) await say(member, "/equip plate");
  staged.change("update characters set level = 10");
  const message = await say(bram, "/duel @Mira");
  await discord.ask(mira.presses(message, "Accept"));
  await shows(message, "Round 1");
  async function fightRound(round: number, under = message) {
    // Equal stances put nobody off balance, so any move can follow.
    const clicks = [bram.presses(under, "Strike"), mira.presses(under, "Strike")];
    await Promise.all(clicks.map((click) => discord.ask(click)));
    await shows(under, `Round ${round + 1}`);
  }
  const drawn = () => expect.poll(() => stored("select id from outbox_jobs")).toEqual([]);
  return { ...staged, bot, message, fightRound, drawn };
}

test("killed in round 3, the bot goes on from there, with the old buttons and a sealed move", async () => {
  const { discord, bram, mira, bot, message, fightRound, start, say, databasePath } = await duel();
  await fightRound(1);
  await fightRound(2);
  await discord.ask(bram.presses(message, "Feint"));
  await shows(message, "✅");
  const before = hitPoints(message);
  const { data: oldButton } = mira.presses(message, "Parry");
  const versions = message.versions.length;

  await bot.kill();
  const restarted = await start();
  await expect.poll(() => message.versions.length).toBeGreaterThan(versions);
  expect(message.text).toContain("Round 3");
  expect(hitPoints(message)).toEqual(before);
  await discord.ask({ ...mira.presses(message, "Parry"), data: oldButton });
  await shows(message, /Round 4.*Feint beats \S+ Parry/s);

  const question = await discord.ask(mira.presses(message, "Yield"));
  await discord.ask(mira.presses(question, "Confirm"));
  await shows(message, "yields");
  const replay = await say(bram, "/replay");
  const transcript = replay.files.find(({ text }) => text);
  writeFileSync(`${databasePath}.json`, transcript?.text ?? "");
  expect(() =>
    execFileSync(process.execPath, [PROGRAM, "verify", `${databasePath}.json`]),
  ).not.toThrow();
  const [, secret = ""] = /\b([0-9a-f]{32})\b/.exec(replay.text) ?? [];
  expect(JSON.stringify([bot.log, restarted.log])).not.toContain(secret);
});

test("a deadline that passes while the bot is down is charged to nobody", async () => {
  const { bot, message, start, drawn, change } = await duel();
  await drawn();
  await bot.kill();
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");
  const versions = message.versions.length;
  await start();
  await expect.poll(() => message.versions.length).toBeGreaterThan(versions);
  await drawn();
  expect(message.text).toContain("Round 1");
  expect(message.text).not.toContain("missed");
});

test("nor is one that passes while the gateway is down", async () => {
  const { discord, bot, message, drawn, change } = await duel();
  await drawn();
  discord.gateway.pauseLogins();
  discord.gateway.drop();
  await bot.logs("Lost the gateway");
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");
  // Longer than a routine reconnect, with time for ticks if the bot were wrongly to send them.
  await sleep(5500);
  const versions = message.versions.length;
  discord.gateway.allowLogins();
  await expect.poll(() => message.versions.length).toBeGreaterThan(versions);
  await drawn();
  expect(message.text).toContain("Round 1");
  expect(message.text).not.toContain("missed");
});

test("a signature move is one tap, and a stance that it has beaten is refused in private", async () => {
  const { discord, bram, mira, message } = await duel();
  await discord.ask(bram.presses(message, "Signature"));
  await discord.ask(mira.presses(message, "Strike"));
  await shows(message, /Shield wall beats \S+ Strike.*no Strike this round/s);
  const refusal = await discord.ask(mira.presses(message, "Strike"));
  expect([refusal.isPrivate, refusal.text]).toEqual([true, expect.stringContaining("off balance")]);
  await discord.ask(mira.presses(message, "Signature"));
  await discord.ask(bram.presses(message, "Feint"));
  await shows(message, /Round 3.*Mira\S* (loses|keeps) Shield wall/s);
});

test("a message that the loser deletes is posted again, and the rival misses no turn", async () => {
  const { discord, bram, mira, message, fightRound, drawn, change } = await duel();
  await fightRound(1);
  await discord.ask(bram.presses(message, "Strike"));
  await shows(message, "✅");
  await drawn();
  message.deleted = true;
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");

  const posted = () =>
    [...discord.messages.values()].find((each) => !each.deleted && each.text.includes("Round 2"));
  const again = await until(posted, "the duel to be posted again");
  expect(again.text).toMatch(/Round 2.*Bram\S* ✅/s);
  expect(hitPoints(again)).toEqual(hitPoints(message));
  await discord.ask(mira.presses(again, "Strike"));
  await shows(again, "Round 3");
  expect(again.text).not.toContain("missed");
  await fightRound(3, again);
});

test("a duel whose message is gone for good ends by itself, and frees both players", async () => {
  const { discord, bram, message, say, stored, change, drawn } = await duel();
  await drawn();
  message.deleted = true;
  for (const route of ["post", "follow-up"])
    discord.rest.inject({ route, reply: refusal(403, 50013), times: 9 });
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");
  await expect.poll(() => discord.rest.statuses("follow-up")).toContain(403);
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");
  await expect.poll(() => stored("select status from matches")).toEqual(["void"]);
  expect((await say(bram, "/attack @Mira")).text).toContain("Bram->Mira");
});

test("after the token has expired, a deadline is drawn through the channel", async () => {
  const { discord, message, drawn, change } = await duel();
  await drawn();
  discord.expireTokens();
  change("update matches set deadline_at_ms = deadline_at_ms - 3600000");
  await shows(message, /Round 2.*missed 1/s);
  expect(discord.rest.statuses("edit-reply").at(-1)).toBe(401);
  // One edit finds that the message is still there, and the next shows the round.
  await expect.poll(() => discord.rest.statuses("edit")).toEqual([200, 200]);
});

test("when Discord takes two clicks' replies in reverse, the message ends on the current round", async () => {
  const { discord, bram, mira, message, drawn } = await duel();
  const [first, second] = [bram.presses(message, "Strike"), mira.presses(message, "Feint")];
  const slow = discord.deliver(first);
  discord.rest.inject({
    route: "callback",
    about: first.id,
    until: discord.deliver(second).settled,
  });
  await slow.settled;
  await shows(message, "Round 2");
  await drawn();
  expect(message.text).toContain("Round 2");
});

test("an edit that Discord fails for a while is made in the end", async () => {
  const { discord, fightRound, drawn } = await duel();
  await drawn();
  discord.rest.inject({ route: "edit-reply", reply: refusal(503, 0), times: 6 });
  await fightRound(1);
  expect(discord.rest.statuses("edit-reply").filter((status) => status === 503)).toHaveLength(6);
});

test("a challenge that cannot be posted locks nobody", async () => {
  const { discord, bram, say, start, stored } = await stage();
  await start();
  discord.rest.inject({ route: "callback", reply: refusal(404, 10062) });
  discord.deliver(bram.types("/duel @Mira"));
  await expect.poll(() => stored("select status <> 'offered' from challenges")).toEqual([1]);
  expect((await say(bram, "/duel @Mira")).buttons).toContainEqual(
    expect.objectContaining({ label: "Accept" }),
  );
});

test("a challenge stands if it was posted, though Discord never said so", async () => {
  const { discord, bram, mira, start } = await stage();
  const bot = await start();
  discord.rest.inject({ route: "callback", reply: "cut", applied: true, times: 4 });
  discord.rest.inject({ route: "reply", reply: "cut", times: 9 });
  const message = await discord.ask(bram.types("/duel @Mira"));
  await bot.logs("Discord did not take a reply");
  await discord.ask(mira.presses(message, "Accept"));
  await shows(message, "Round 1");
});

test("accepting notifies the challenger, and a routine reconnect changes nothing", async () => {
  const { discord, bram, mira, bot, message, drawn, say, stored } = await duel();
  await drawn();
  expect([...discord.messages.values()].flatMap(({ pinged }) => pinged)).toEqual([
    mira.id,
    bram.id,
  ]);

  const look = () => [message.versions.length, stored("select deadline_at_ms from matches")];
  const before = look();
  discord.gateway.askToReconnect();
  await bot.connected(2);
  await say(bram, "/sheet");
  await drawn();
  expect(look()).toEqual(before);
});
