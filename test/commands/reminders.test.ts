import { describe, expect, test } from "vitest";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";

function opens(player) {
  player.says("/play");
  player.presses("More");
  return player.presses("Reminders");
}

/** Presses the switch of one kind of reminder. */
function toggles(player, kind) {
  opens(player);
  const found = player.arena
    .discord()
    .history.inView(player.origin)
    .find(({ control }) => control.customId.includes(`reminders:set:${kind}`));
  return player.presses({ ...found, body: found.message.body });
}

const dms = (game) =>
  game.events
    .filter(({ kind, message }) => kind === "posted" && message.channel.chat && !message.privateTo)
    .map(({ message: { channel, body } }) => ({ to: channel.chat.people[0].name, ...body }));

/** It is left to expire. */
function challenges(game, player = game.bram) {
  player.says("/duel");
  game.skip(15 * SECOND);
  game.skip(10 * MINUTE);
}

describe("a reminder of an open challenge", () => {
  test("is off until chosen, then comes once a day, as plain text that names nobody", () => {
    const game = arena();
    const { bram, mira } = game;
    expect(opens(mira)).not.toContain("🔔");
    challenges(game);
    expect(dms(game)).toEqual([]);

    for (const player of [bram, mira]) expect(toggles(player, "challenge")).toContain("🔔");
    challenges(game);
    expect(dms(game)).toMatchObject([{ to: "Mira", flags: undefined }]);
    expect(dms(game)[0].content).toMatch(
      /^⚔️ Someone is looking for a duel in <#\d+>.*\n.*channels/,
    );

    for (const _ of ["off", "on"]) toggles(mira, "challenge");
    game.skip(23 * HOUR);
    challenges(game);
    expect(dms(game)).toHaveLength(1);
    game.skip(HOUR);
    challenges(game);
    expect(dms(game)).toHaveLength(2);
  });

  test("is not used up by a challenge that is to someone, or is gone at once", () => {
    const game = arena();
    toggles(game.mira, "challenge");
    game.bram.says("/duel @Odo");
    game.bram.says("/duel");
    game.bram.presses("Cancel");
    game.skip(MINUTE);
    expect(dms(game)).toEqual([]);
    challenges(game);
    expect(dms(game)).toHaveLength(1);
  });

  test("is in its reader's language", () => {
    const game = arena();
    toggles(game.mira, "challenge");
    game.mira.sends({ ...game.mira.interaction("/play"), locale: "de" });
    challenges(game);
    expect(dms(game)[0].content).toContain("sucht jemand ein Duell");
  });

  test("goes to 20 of 1,000 subscribers, two a second, and the next challenge to 20 others", () => {
    const game = arena();
    for (let n = 0; n < 1000; n++) game.player(`Fan${n}`).says("/sheet");
    game.sqlite.exec(`insert into reminders (server_id, member_id, kind, status, channel_id)
      select server_id, id, 'challenge', 'on', '1' from members`);
    for (const challenger of [game.bram, game.mira]) {
      const before = dms(game).length;
      challenger.says("/duel");
      game.skip(14 * SECOND);
      for (let second = 1; second <= 12; second++) {
        for (const ms of [SECOND, 0]) game.skip(ms);
        expect(dms(game).length - before).toBe(Math.min(20, 2 * second));
      }
      challenger.presses("Cancel");
    }
    expect(new Set(dms(game).map(({ to }) => to)).size).toBe(40);
  });

  test("is stopped from the bot's DM by its reader alone, who does not become a player there", () => {
    const game = arena();
    toggles(game.mira, "challenge");
    challenges(game);
    const [[mira], [bram]] = [game.chat("Mira"), game.chat("Bram")];
    const stop = mira.finds("Stop these reminders");
    bram.presses(stop);
    expect(opens(game.mira)).toContain("🔔");
    expect(mira.presses(stop)).toContain("That reminder is off");
    expect(game.rows("select distinct server_id from characters")).toHaveLength(1);
    expect(game.rows("select 1 from members where server_id > 1 and discord_text_id")).toEqual([]);
    game.skip(DAY);
    challenges(game);
    expect(dms(game)).toHaveLength(1);
  });

  test("is not tried again at a closed DM, and home says so once", () => {
    const game = arena();
    const { mira } = game;
    for (const kind of ["challenge", "streak"]) toggles(mira, kind);
    mira.member.refusesDms = true;
    challenges(game);
    mira.member.refusesDms = false;
    game.skip(DAY);
    challenges(game);
    expect(dms(game)).toEqual([]);
    expect(mira.says("/play")).toContain("reminders are off");
    expect(mira.says("/play")).not.toContain("reminders are off");
    expect(opens(mira)).not.toContain("🔔");
  });

  test.each([
    ["erased", ({ mira }) => mira.says("/privacy erase") && mira.presses("Confirm"), 0],
    ["barred", ({ bram }) => bram.says("/admin bar @Mira"), 1],
  ])("that is on its way does not reach a member who is %s", (_, remove, rowsLeft) => {
    const game = arena();
    toggles(game.mira, "challenge");
    game.bram.says("/duel");
    remove(game);
    game.skip(MINUTE);
    expect(dms(game)).toEqual([]);
    expect(game.rows("select 1 from reminders")).toHaveLength(rowsLeft);
  });
});

test("a streak's reminder comes four hours before the day that would end it, and on no other", () => {
  const game = arena();
  const { mira } = game;
  /** From noon to noon, and gives the hours at which a DM came. */
  const livesADay = () =>
    Array.from({ length: 24 }).flatMap(() => {
      const before = dms(game).length;
      game.skip(HOUR);
      return dms(game).length > before ? new Date(game.nowMs).getUTCHours() : [];
    });
  toggles(mira, "streak");
  expect(livesADay()).toEqual([]);
  for (const _ of [1, 2]) {
    mira.winsDaily();
    expect(livesADay()).toEqual([]);
  }
  // One missed day is forgiven.
  expect(livesADay()).toEqual([]);
  game.skip(8 * HOUR);
  for (const _ of ["off", "on"]) toggles(mira, "streak");
  game.restart();
  expect(dms(game).map(({ content }) => content)).toEqual([
    expect.stringContaining("keep your streak of 2 days"),
  ]);
  mira.winsDaily();
  game.skip(16 * HOUR);
  expect([livesADay(), livesADay()]).toEqual([[20], []]);
});

test("reminders are not offered in a chat, or in a server that has not added the bot", () => {
  const game = arena();
  game.withoutBot();
  for (const player of [game.chat("Bram")[0], game.chat("Bram", "Mira")[0], game.bram]) {
    player.says("/play");
    player.presses("More");
    expect(player.buttons).toContain("Home");
    expect(player.buttons).not.toContain("Reminders");
  }
});
