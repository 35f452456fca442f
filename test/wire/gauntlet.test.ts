import { expect, test } from "vitest";
import { stage } from "./stage.js";

test("a gauntlet goes on in its own message after a kill, at one request a tap", async () => {
  const { bram, discord, say, start, change, stored } = await stage();
  const bot = await start();
  const message = await say(bram, "/gauntlet");
  const tap = (label: string) => discord.ask(bram.presses(message, label));
  while (!message.text.includes("You win")) {
    change(`update matches set state = json_set(state, '$.seats[0].condition.hp', 99,
      '$.seats[1].condition.hp', 1, '$.seats[0].offBalance', null)`);
    await tap(stored("select state ->> '$.round' % 2 from matches")[0] ? "Strike" : "Parry");
  }
  const offer = message.text;
  await bot.kill();
  await start();
  expect((await say(bram, "/gauntlet")).text).toBe(offer);
  const before = discord.rest.received;
  await tap("Take");
  expect(message.text).toContain("fight 2/7");
  await tap("Strike");
  expect(discord.rest.received - before).toBe(2);
  expect(stored("select json_array_length(relics) from gauntlet_runs")).toEqual([1]);
});
