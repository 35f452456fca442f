/** Discord's clock is the true one. */
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DiscordClock } from "../../src/transports/discord/clock.js";
import { snowflake } from "../standin/ids.js";
import { COUNT_ATTACKS, stage } from "./stage.js";
import { rig } from "./transport.js";

test.each([true, false])(
  "attacks that waited out a stall are not run, and a fresh one is (played before: %s)",
  async (playedBefore) => {
    const { discord, bram, mira, say, start, stored } = await stage();
    const bot = await start();
    if (playedBefore) await say(bram, "/sheet");

    bot.process.kill("SIGSTOP");
    for (const target of ["Mira", "Osk"]) discord.deliver(bram.types(`/attack @${target}`));
    await sleep(4300);
    bot.process.kill("SIGCONT");
    await bot.logs("too late to answer");

    expect((await say(mira, "/attack @Zed")).text).toContain("Mira->Zed");
    expect(stored(COUNT_ATTACKS)).toEqual([1]);
  },
);

test.each([60_000, -60_000])(
  "with the host's clock %i ms ahead, deadlines follow Discord's",
  async (hostAheadMs) => {
    const { discord, bram, say, start, stored } = await stage();
    discord.hostAheadMs = hostAheadMs;
    await start();
    await say(bram, "/duel @Mira");
    const [expiresAtMs] = stored("select expires_at_ms from challenges");
    expect(Math.abs(Number(expiresAtMs) - (discord.now() + 300_000))).toBeLessThan(5000);
  },
);

test("a clock that has run ahead of Discord's tells one player so, and is put right", async () => {
  const { discord, ran, pinged } = await rig();
  await discord.ask(pinged());
  discord.hostAheadMs = 60_000;
  const first = pinged();
  expect((await discord.ask(first)).text).toMatch(/nothing was done. Try again/);
  expect(ran(first)).toBe(false);
  await expect.poll(async () => (await discord.ask(pinged())).text).toBe("pong");
});

test("a fresh interaction is never late, though the host's timer runs fast for a week", () => {
  let discordMs = Date.now();
  const clock = new DiscordClock(() => discordMs * 1.0001);
  clock.observe(snowflake(discordMs), 0);
  discordMs += 7 * 86_400_000;
  const fresh = snowflake(discordMs);
  clock.observe(fresh, Infinity);
  expect([clock.now(), clock.timeLeftMs(fresh)]).toEqual([discordMs, 3000]);
});
