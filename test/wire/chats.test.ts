/** The real process where it has only tokens. The stand-in fails a test that tries any other route. */
import { expect, test } from "vitest";
import type { Message } from "../standin/messages.js";
import { until } from "./bot.js";
import { openRead } from "./duelling.js";
import { stage } from "./stage.js";

const HOUR = 3_600_000;

const shows = (message: Message, words: string | RegExp) =>
  expect.poll(() => message.text).toMatch(words);
const hasStances = ({ buttons }: Message) => buttons.some(({ label }) => label === "Strike");
const MISSED = `select id from rounds where record like '%"missed"%'`;

/** Bram has installed the app. Mira has not, and can only press. */
async function inDm() {
  const staged = await stage();
  const { discord, start, stored, change } = staged;
  let bot = await start();
  const dm = discord.addPlace("dm", "Bram");
  const [bram, mira] = [dm.member("Bram"), dm.member("Mira")];
  const sent = () => expect.poll(() => stored("select id from outbox_jobs")).toEqual([]);

  /** The duel's message, once all has been sent. A slow one has a new message for each round. */
  async function present(): Promise<Message> {
    await sent();
    const [id] = stored("select message_id from live_messages where kind = 'match'");
    return until(() => discord.messages.get(String(id)), "the duel's message");
  }

  async function fightToTheEnd(beforeRound = async () => {}) {
    for (let message = await present(); hasStances(message); message = await present()) {
      await beforeRound();
      const [wins, loses] = openRead(message);
      await discord.ask(bram.presses(message, wins));
      await discord.ask(mira.presses(message, loses));
    }
    expect(stored("select status from matches")).toEqual(["won"]);
  }

  return {
    ...staged,
    bram,
    mira,
    present,
    fightToTheEnd,
    pinged: () => [...discord.messages.values()].flatMap(({ pinged }) => pinged),
    async begin(line: string) {
      const message = await discord.ask(bram.types(line));
      await discord.ask(mira.presses(message, "Accept"));
      await sent();
      change(`update matches set state = json_set(state, '$.seats[0].condition.hp', 99)`);
      return present();
    },
    /** Kills the bot, and starts it again when this long has passed and every token has expired. */
    async killFor(ms: number) {
      await sent();
      await bot.kill();
      discord.hostAheadMs -= ms;
      discord.expireTokens();
      bot = await start();
    },
    /** As if the bot had run for this long with nobody there. */
    async silence(ms: number) {
      await sent();
      discord.expireTokens();
      change(`update matches set deadline_at_ms = deadline_at_ms - ${ms};
        update live_messages set token_at_ms = token_at_ms - ${ms}`);
    },
  };
}

test("a live duel in a friend's DM is won through a SIGKILL and a day away", async () => {
  const { discord, bram, mira, begin, fightToTheEnd, killFor, pinged, stored } = await inDm();
  const message = await begin("/duel @Mira");
  expect(pinged()).toEqual([mira.id, bram.id]);
  await discord.ask(bram.presses(message, "Parry"));
  await shows(message, "✅");

  await killFor(24 * HOUR);
  await expect.poll(() => stored("select clock from matches")).toEqual(["unseen"]);
  const versions = message.versions.length;
  await discord.ask(bram.presses(message, "Parry"));
  await expect.poll(() => stored("select clock from matches")).toEqual(["running"]);
  expect(message.versions.length).toBeGreaterThan(versions);
  expect([...discord.messages.values()].at(-1)).toMatchObject({ isPrivate: true });
  await discord.ask(mira.presses(message, "Parry"));
  await shows(message, "Round 2");

  await fightToTheEnd();
  expect(stored(MISSED)).toEqual([]);
  const rematch = await discord.ask(mira.presses(message, "Rematch"));
  await discord.ask(bram.presses(rematch, "Accept"));
  await shows(rematch, "Round 1");
});

test("a slow one is won through a SIGKILL and a day's silence", async () => {
  const staged = await inDm();
  const { discord, bram, mira, begin, present, killFor, silence, pinged, stored } = staged;
  const first = await begin("/duel @Mira pace:slow");
  await discord.ask(bram.presses(first, "Parry"));
  await killFor(8 * HOUR);
  const pings = pinged().length;
  await discord.ask(mira.presses(first, "Parry"));
  const message = await present();
  expect([message.text, pinged().slice(pings)]).toEqual([
    expect.stringContaining("Round 2"),
    [bram.id],
  ]);

  // Mira is healed, since a missed turn that would end the duel waits for a press.
  staged.change("update matches set state = json_set(state, '$.seats[1].condition.hp', 18)");
  // She misses a turn that she could see. The next does not begin until it can be seen too.
  await discord.ask(bram.presses(message, "Parry"));
  await silence(25 * HOUR);
  await expect.poll(() => stored("select state ->> 'round' from matches")).toEqual([3]);
  await silence(25 * HOUR);
  expect([message.text, stored("select clock from matches")]).toEqual([
    expect.stringContaining("Round 2"),
    ["unseen"],
  ]);
  await discord.ask(mira.presses(message, "Parry"));
  await shows(message, "Round 3");

  await staged.fightToTheEnd(() => silence(8 * HOUR));
  expect(stored(MISSED)).toHaveLength(1);
});

test("a challenge that Discord makes private without warning is called off, and says why", async () => {
  const { discord, start, stored } = await stage();
  await start();
  const place = discord.addPlace("server without the app", "Bram");
  await discord.ask(place.member("Bram").types("/sheet"));
  place.forcesPrivate = () => true;
  const message = await discord.ask(place.member("Bram").types("/duel"));
  await shows(message, "Use External Apps");
  expect([message.buttons, stored("select status from challenges")]).toEqual([[], ["expired"]]);
});
