/** The built program is killed in the middle of an arena, a knockout and a melee, and finishes each. */
import { expect, test } from "vitest";
import { until } from "./bot.js";
import { stage } from "./stage.js";

const STANCES = ["Strike", "Parry", "Feint"];
const RESULTS =
  "select id || ' ' || result || ' ' || coalesce(winner, '') from pairings where result is not null";
const UNDER_WAY = `select (select count(*) from tournaments where status = 'running')
  + (select count(*) from matches where engine = 'melee' and status = 'live')`;

test("an arena, a knockout and a melee each outlive SIGKILL, and count each result once", async () => {
  const { discord, server, say, start, stored, change } = await stage({ LOG_LEVEL: "info" });
  const [arena, knockout, melee] = [0, 1, 2].map((group) => {
    const channelId = server.addChannel();
    return Array.from({ length: 4 }, (_, n) =>
      Object.assign(server.member(`Player${group}${n}`), { channelId }),
    );
  });
  let bot = await start();
  for (const [players, line] of [
    [arena, "/tournament create arena level:1"],
    [knockout, "/tournament create knockout level:1"],
  ]) {
    const message = await say(players[0], line);
    for (const player of players) await discord.ask(player.presses(message, "Join"));
    await say(players[0], "/tournament start");
  }
  const lobby = await say(melee[0], "/melee");
  for (const player of melee.slice(1)) await discord.ask(player.presses(lobby, "Join"));

  const pressed = new Set();
  /** Everyone whom a public message names presses its Ready, or one of its stances, once. */
  function play(labels) {
    for (const message of discord.messages.values()) {
      const open = message.buttons.filter(
        ({ label, disabled }) => !disabled && labels.includes(label),
      );
      if (message.isPrivate || open.length === 0) continue;
      for (const player of [...arena, ...knockout, ...melee]) {
        const named = [player.name, player.id].some((word) => message.text.includes(word));
        // A stance that is refused is followed by the next one.
        const untried = open.filter(({ custom_id }) => !pressed.has(player.id + custom_id));
        const button = untried[Math.floor(Math.random() * untried.length)];
        if (!named || !button) continue;
        pressed.add(player.id + button.custom_id);
        discord.deliver(player.presses(message, button.label));
      }
    }
  }
  const playUntil = (query, what, labels = ["Ready", ...STANCES]) =>
    until(() => {
      play(labels);
      return stored(query)[0];
    }, what);
  async function killAndRestart(leastUnderWay) {
    await bot.kill();
    expect(stored(UNDER_WAY)[0]).toBeGreaterThanOrEqual(leastUnderWay);
    const results = stored(RESULTS);
    bot = await start();
    expect(stored(RESULTS)).toEqual(expect.arrayContaining(results));
    // A press that the dead process never answered is made again.
    pressed.clear();
  }

  await playUntil("select count(*) = 5 from matches", "every first fight", ["Ready"]);
  const chosen = "select id || move from seats where move is not null";
  await until(() => lobby.buttons.some(({ label }) => label === "Strike"), "the melee");
  await discord.ask(melee[0].presses(lobby, "Strike"));
  const moves = stored(chosen);
  await killAndRestart(3);
  expect([moves.length, stored(chosen)]).toEqual([1, moves]);
  await playUntil("select count(*) from pairings where result is not null", "a result");
  await killAndRestart(2);
  // The arena's twenty minutes are cut short.
  change(`update tournaments set closes_at_ms = ${Date.now()} where format = 'arena'`);
  await playUntil(`select (${UNDER_WAY}) = 0`, "the end of each");

  expect(stored("select status from tournaments")).toEqual(["finished", "finished"]);
  expect(stored("select count(*) from entrants where place = 1")).toEqual([2]);
  expect(stored("select id from pairings where result = 'walkover'")).toEqual([]);
  expect(
    stored("select distinct state ->> '$.ending.kind' from matches where status != 'drawn'"),
  ).toEqual(["kill"]);
  const [won] = stored("select count(*) from pairings where result = 'won'");
  expect(stored("select count(*) from kills")).toEqual([won]);
  expect(stored("select id from members where duel_id is not null")).toEqual([]);
  expect(
    stored(`select id from characters c where gold != 105
    + (select total(gold) from awards where character_id = c.id)
    + (select total(prize_gold) from entrants where character_id = c.id)
    + (select total(settlement ->> ('$.shares[' || seat || '].gold')) from seats
      join matches on matches.id = match_id where character_id = c.id)`),
  ).toEqual([]);
  await expect
    .poll(() => stored("select count(message_id) from live_messages where kind = 'podium'"))
    .toEqual([2]);
  await expect
    .poll(() => lobby.buttons.some(({ custom_id }) => custom_id.includes(":rematch:")))
    .toBe(true);
  expect(bot.log.filter(({ level }) => level === "error")).toEqual([]);
});
