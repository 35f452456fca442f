import { expect, test } from "vitest";
import { stage } from "./stage.js";

test("two who ask while the day's fight is being made both get it", async () => {
  const { bram, mira, discord, say, start, stored } = await stage();
  await start();
  const messages = await Promise.all([bram, mira].map((member) => say(member, "/daily")));
  await Promise.all(
    [bram, mira].map((member, at) => discord.ask(member.presses(messages[at], "Begin the daily"))),
  );
  for (const { text } of messages) expect(text).toContain("Round 1");
  expect(stored("select id from dailies")).toHaveLength(1);
});
