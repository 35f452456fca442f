import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";

/** It is noon on a Monday. */
function posting() {
  const game = arena();
  game.set({ "daily-channel": "#arena" });
  game.skip(SECOND);
  const posts = (title = "") =>
    game.events
      .filter(({ kind, message }) => kind === "posted" && message.channel.name === "arena")
      .map(({ message }) => message)
      .filter(({ body, privateTo }) => !privateTo && textOf(body).includes(title));
  const texts = (title?) => posts(title).map(({ body }) => textOf(body));
  return { game, posts, texts };
}

const rate = (game, player, score) =>
  game.sqlite.exec(`update ratings set score = ${score}, mu = ${25 + (score - 1000) / 20}
    where id = ${player.character.member_id}`);

describe("each day's post", () => {
  test("is not made unless it is asked for, and stops when the setting is cleared", () => {
    const quiet = arena();
    quiet.bram.winsDaily();
    const before = quiet.events.length;
    quiet.skip(8 * DAY);
    expect(quiet.events.slice(before)).toEqual([]);

    const { game, posts } = posting();
    game.set({ "daily-channel": "none" });
    game.skip(DAY);
    expect(posts()).toHaveLength(1);
  });

  test("opens the fight, tells yesterday's result and nothing of today's, and pings nobody", () => {
    const { game, posts, texts } = posting();
    game.mira.channel = game.server.channel("arena");
    expect(game.mira.presses("Daily")).toContain("one try");
    game.bram.winsDaily();
    game.set({ "daily-channel": "here" });
    game.skip(SECOND);
    expect(game.shown()).toContain("Today's class");
    expect(game.shown()).not.toMatch(/Bram|Yesterday/);

    game.set({ "daily-channel": "#arena" });
    game.skip(12 * HOUR);
    expect(texts("Today's class")).toHaveLength(2);
    expect(texts().at(-1)).toMatch(
      /1 player fought yesterday.*\n`1` \*\*Bram\*\* won in.*\n.*Yesterday, /,
    );
    expect(posts().at(-1).body.allowed_mentions).toEqual({ parse: [] });
  });

  test("comes once, through restarts, a change of zone and the setting being given again", () => {
    const { game, posts } = posting();
    game.restart();
    for (const value of ["none", "#arena"]) game.set({ "daily-channel": value });
    game.set({ "time-zone": "Asia/Tokyo" });
    game.skip(MINUTE);
    expect(posts()).toHaveLength(1);
    game.skip(3 * HOUR);
    game.restart();
    expect(posts()).toHaveLength(2);
  });

  test("has no backlog after an outage, even of one that was about to be sent", () => {
    const { game, posts } = posting();
    game.nowMs += DAY;
    expect(game.dispatch([{ kind: "tick" }]).requests).toHaveLength(1);
    game.nowMs += 3 * DAY;
    game.restart();
    expect(posts()).toHaveLength(2);
  });

  test.each([
    ["erased", ({ mira }) => mira.says("/privacy erase") && mira.presses("Confirm")],
    ["barred", ({ bram }) => bram.says("/admin bar @Mira")],
  ])("loses the name of a member who is %s, and so does a recap", (_, remove) => {
    const { game, texts } = posting();
    game.mira.kills(game.bram);
    game.mira.winsDaily();
    game.skip(DAY);
    game.mira.winsDaily();
    game.skip(6 * DAY);
    game.mira.winsDaily();
    expect(texts("Mira")).toHaveLength(2);
    remove(game);
    game.skip(DAY);
    game.skip(SECOND);
    expect(texts("Today's class")).toHaveLength(4);
    expect(texts("Mira")).toEqual([]);
  });

  test("needs a channel where the bot can post, and reports one that has been deleted, once", () => {
    const { game } = posting();
    game.server.channels.splice(game.server.channels.indexOf(game.server.channel("arena")), 1);
    for (const _ of [1, 2]) game.skip(DAY);
    expect(game.bram.says("/settings show")).toContain("The daily fight could not be posted");
    expect(game.rows("select 1 from audit where act like '%daily-failed%'")).toHaveLength(1);
    game.deny("SendMessages");
    expect(game.bram.says("/settings set daily-channel here")).toContain("Send Messages");
  });
});

describe("the weekly recap", () => {
  test("has the top of the board, the biggest upset and the longest streak, and a quiet week has none", () => {
    const { game, texts } = posting();
    const { bram, mira } = game;
    game.duel(mira, bram);
    // A small upset, the biggest, and an expected win across a wider gap.
    for (const [winner, loser, ...scores] of [
      [bram, mira, 1000, 1050],
      [bram, mira, 1000, 1200],
      [mira, bram, 1500, 1000],
    ]) {
      mira.winsDaily();
      game.skip(DAY);
      for (const [n, player] of [winner, loser].entries()) rate(game, player, scores[n]);
      game.duel(winner, loser);
    }
    expect(texts("recap")).toEqual([]);
    game.skip(4 * DAY);
    game.restart();
    game.skip(DAY);
    expect(texts("recap")).toHaveLength(1);
    const [recap] = texts("recap");
    expect(recap).toMatch(/🥇 \*\*\w+\*\* \d+ ⚜\n🥈/);
    expect(recap).toContain("**Bram** beat **Mira**, who was rated 200 higher");
    expect(recap).toContain("**Mira**, with 3 days");
    game.skip(7 * DAY);
    expect(texts("recap")).toHaveLength(1);
  });

  test("finds an upset at the end of a week that takes several steps to read", () => {
    const { game, texts } = posting();
    const { bram, mira } = game;
    game.duel(mira, bram);
    const columns = `server_id, format, status, rated, channel_id, secret, started_at_ms, ended_at_ms,
      turn_ms, state, settlement`;
    for (let number = 1000; number < 1120; number++)
      game.sqlite.exec(`insert into matches (number, ${columns})
        select ${number}, ${columns} from matches where id = 1`);
    game.skip(DAY);
    rate(game, bram, 1000);
    rate(game, mira, 1300);
    game.duel(bram, mira);
    game.skip(6 * DAY);
    expect(texts("rated 300 higher")).toHaveLength(1);
  });
});
