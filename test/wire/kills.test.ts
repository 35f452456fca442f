import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import type { Interaction } from "../standin/people.js";
import { load, NO_WAITING } from "./load.js";
import { COUNT_ATTACKS, stage } from "./stage.js";

const KILLS = Number(process.env.SIGKILLS ?? 5);

test("all that was answered is there after the process is killed", async () => {
  const { discord, bram, mira, say, start } = await stage();
  const bot = await start("cooldown 0", "riposte off");
  expect(discord.gateway.intents).toBe(1);
  expect(
    bot.lines("https://discord.com/oauth2/authorize?client_id=1100000000000000001"),
    "a link for servers, and one for a user's own account",
  ).toHaveLength(2);

  expect((await say(bram, "/equip plate")).text).toMatch(/plate/i);
  await say(mira, "/sheet");
  let fight = await say(bram, "/attack @Mira");
  const [, trace = ""] = /```\n(.+)/.exec(fight.text) ?? [];
  expect(trace).toContain("Bram->Mira");
  await expect.poll(() => bot.lines(trace)).toMatchObject([{ level: "debug" }]);
  while (!fight.text.includes("kills")) fight = await say(bram, "/attack @Mira");
  expect(fight.text).toContain("+50 ⚜");
  const look = async () => [
    (await say(bram, "/honor")).text,
    (await say(bram, "/log")).text,
    (await say(bram, "/sheet")).text,
  ];
  const before = await look();
  expect(before).toEqual(
    [/Bram.*50 ⚜/, /Bram/, /plate/i].map((words) => expect.stringMatching(words)),
  );

  await bot.kill();
  await start();
  expect(await look()).toEqual(before);
  expect((await discord.ask(bram.presses(fight, "Why?"))).text).toContain("Bram");
  expect(discord.rest.statuses("register")).toEqual([200]);
});

test(`${KILLS} SIGKILLs under load lose no answered attack, and run none twice`, {
  timeout: 120_000 + KILLS * 10_000,
}, async () => {
  const { discord, server, bram, say, spawn, start, stored } = await stage({ LOG_LEVEL: "info" });
  const random = seedrandom("kills");
  const sent: { interaction: Interaction; pair: string }[] = [];
  const exchangeOf = ({ token }: Interaction) => discord.exchanges.get(token);
  function attack() {
    const first = Math.floor(random() * 200);
    const [attacker, target] = [first, (first + 1 + Math.floor(random() * 199)) % 200];
    const interaction = server.member(`M${attacker}`).types(`/attack @M${target}`);
    sent.push({ interaction, pair: `M${attacker} M${target}` });
    return interaction;
  }

  let bot = await start(...NO_WAITING);
  let cutShort = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const from = sent.length;
    let alive = true;
    let answering = () => {};
    const firstAnswer = new Promise<void>((resolve) => {
      answering = resolve;
    });
    void load(discord, 32, () => (alive ? attack() : undefined), answering);
    await firstAnswer;
    await sleep(random() * 400);
    await bot.kill();
    alive = false;
    if (kill % 5 === 0) {
      const starting = spawn();
      await sleep(random() * 1000);
      await starting.kill();
    }

    const life = sent.slice(from).map(({ interaction }) => interaction);
    const handled = new Set(stored("select interaction_id from handled"));
    const answered = life.filter((interaction) => exchangeOf(interaction)?.response);
    expect(answered.filter(({ id }) => !handled.has(id))).toEqual([]);
    const unanswered = life.filter((interaction) => !exchangeOf(interaction)?.response);
    cutShort += unanswered.length;

    bot = await start();
    // Discord may deliver any of them again. Only those never stored, and not yet late, may now run.
    for (const interaction of [...answered.slice(-100), ...unanswered])
      discord.deliver(interaction);
    await say(bram, "/honor");
    const handledNow = new Set(stored("select interaction_id from handled"));
    const inTime = unanswered.filter((interaction) => !exchangeOf(interaction)?.isLate);
    expect(inTime.filter(({ id }) => !handledNow.has(id))).toEqual([]);
  }
  await bot.kill();

  expect(cutShort).toBeGreaterThan(0);
  expect(stored("pragma integrity_check")).toEqual(["ok"]);
  expect(stored("pragma foreign_key_check")).toEqual([]);
  const handled = new Set(stored("select interaction_id from handled"));
  const run = sent.filter(({ interaction }) => handled.has(interaction.id));
  expect(stored(COUNT_ATTACKS)).toEqual([run.length]);
  expect(stored("select total(honor) from awards")).toEqual(
    stored("select total(honor) from characters"),
  );
  const log = new Set(
    stored(`select number || ' ' || a.name || ' ' || b.name from entries
      join named_members a on a.id = member0 join named_members b on b.id = member1`),
  );
  const told = sent.flatMap(({ interaction, pair }) => {
    const message = exchangeOf(interaction)?.message;
    const why = message?.buttons.find(({ label }) => label === "Why?");
    return message ? `${why?.custom_id?.split(":")[3]} ${pair}` : [];
  });
  expect(told.filter((entry) => !log.has(entry))).toEqual([]);
  expect(new Set(told).size).toBe(told.length);
});
