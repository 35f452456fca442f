/** A match apart from its message: started by nobody, deleted, and cut off by an outage. */

import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { enterServer } from "../../src/core/context.js";
import { startMatch } from "../../src/core/matches/start.js";
import { activeHero } from "../../src/core/people/hero.js";
import { findMember } from "../../src/core/people/members.js";
import { commit, createStore } from "../../src/core/store/store.js";
import { features } from "../../src/features/index.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, MINUTE, SECOND } from "../arena.js";

const TURN = 45 * SECOND;
const GONE = { ok: false, status: 404, code: 10008 };
const FORBIDDEN = { ok: false, status: 403, code: 50013 };

function duelling() {
  const game = arena();
  game.begin(game.bram, game.mira);
  game.prop(99, 99);
  return game;
}

const deadlineOf = ({ rows }) => rows("select deadline_at_ms from matches")[0].deadline_at_ms;
const report = ({ dispatch }, { receipt }, result) =>
  dispatch([{ kind: "report", receipt, result }]).requests;

/** Takes the duel's message off the screen. Discord tells the bot nothing. */
const deleteMessage = ({ bram }) => Object.assign(bram.finds("Strike").message, { deleted: true });

describe("with no caller", () => {
  function start(game, ...players) {
    const store = createStore(game.sqlite);
    const world = {
      store,
      nowMs: game.nowMs,
      freshSecret: () => "ab".repeat(16),
      guildCacheOf: () => undefined,
      features,
      written: [],
    };
    return commit(store, () => {
      const scene = enterServer(world, game.server.id);
      const seats = players.map(({ member }) => activeHero(scene, findMember(scene, member.id)));
      return startMatch(scene, {
        format: "ranked",
        seats,
        channelId: game.server.channel("arena").id,
      });
    });
  }

  test("a match is posted, fought and paid for", () => {
    const game = arena();
    const { bram, mira, server } = game;
    for (const player of [bram, mira]) player.is({}).channel = server.channel("arena");
    start(game, bram, mira);
    game.skip(0);

    expect(game.events.at(-1)).toMatchObject({
      kind: "posted",
      message: { channel: { name: "arena" } },
    });
    expect(game.finish(bram, mira)).toMatch(/Ranked duel #1[\s\S]*\+50 ⚜/);
    expect(game.rows("select * from live_messages where closed_at_ms is null")).toEqual([]);
  });

  test("nobody is put in two matches", () => {
    const game = duelling();
    expect(start(game, game.player("Zed").is({}), game.bram)).toMatchObject({
      refused: "target-in-duel",
    });
  });
});

describe("a deleted message", () => {
  test("is posted again at its next drawing, and play goes on there", () => {
    const game = duelling();
    const stale = game.bram.finds("Strike");
    const deleted = deleteMessage(game);
    game.bram.presses(stale);
    const { message } = game.mira.finds("Parry");
    expect(message).not.toBe(deleted);
    game.mira.presses("Parry");
    expect(textOf(message.body)).toContain("**Round 2** ·");
  });

  test("costs the rival no turn, even if nothing is pressed after it", () => {
    const game = duelling();
    game.bram.presses("Strike");
    deleteMessage(game);
    game.skip(TURN);
    expect(game.shown()).toMatch(/\*\*Round 1\*\*[\s\S]*✅/);
    expect(game.shown()).not.toContain("missed");
    expect(deadlineOf(game)).toBe(game.nowMs + TURN);
  });

  test("cannot stall a turn for ever", () => {
    const game = duelling();
    game.bram.presses("Strike");
    for (let times = 0; times < 4; times++) {
      deleteMessage(game);
      game.skip(TURN);
    }
    expect(game.shown()).toContain("missed 1 of 3");
  });

  test("is posted by token where the bot may not post", () => {
    const game = duelling();
    const press = {
      kind: "interaction",
      interaction: game.bram.pressOf(game.bram.finds("Strike")),
    };
    const [edit] = game.dispatch([press]).requests;
    const [post] = report(game, edit, GONE);
    const [followUp] = report(game, post, FORBIDDEN);
    expect([edit, post, followUp].map(({ kind }) => kind)).toEqual([
      "edit-reply",
      "post",
      "follow-up",
    ]);
    expect(report(game, followUp, { ok: true, messageId: "9" })).toEqual([]);
    expect(game.rows("select message_id, token, follow_up from live_messages")).toEqual([
      { message_id: "9", token: followUp.token, follow_up: 1 },
    ]);
  });

  test("is left deleted if it was a challenge that has closed", () => {
    const game = arena();
    game.bram.says("/duel @Mira");
    game.mira.finds("Accept").message.deleted = true;
    const events = game.events.length;
    game.skip(5 * MINUTE);
    expect([game.events.length, game.rows("select * from live_messages")]).toEqual([events, []]);
  });
});

describe("an outage", () => {
  test.each([
    [10, 35],
    [40, 15],
  ])("%i s into a turn leaves %i s of it", (usedSeconds, leftSeconds) => {
    const game = duelling();
    game.skip(usedSeconds * SECOND);
    game.nowMs += 10 * MINUTE;
    game.restart();
    expect(deadlineOf(game)).toBe(game.nowMs + leftSeconds * SECOND);
    expect(game.shown()).toContain(`Choose within ${leftSeconds} s`);
  });

  test("that cut off a challenge's reply calls it off, since its player saw it fail", () => {
    const game = arena();
    game.dispatch([{ kind: "interaction", interaction: game.bram.interaction("/duel @Mira") }]);
    game.restart();
    expect([game.events, game.rows("select status from challenges")]).toEqual([
      [],
      [{ status: "expired" }],
    ]);
  });
});

describe("a first reply that a crash left unreported, until its token had died", () => {
  function crashed() {
    const game = arena();
    const interaction = game.bram.interaction("/spar");
    const [{ response }] = game.dispatch([{ kind: "interaction", interaction }]).answers;
    game.nowMs += 60 * MINUTE;
    game.restart();
    return { game, body: response.data };
  }
  const statusOf = ({ rows }) => rows("select status from matches")[0].status;

  test("goes on if it did arrive, and is pressed", () => {
    const { game, body } = crashed();
    const control = controlsOf(body)[0];
    const interaction = game.bram.pressOf({ message: { id: "77" }, control, body });
    const { requests } = game.dispatch([{ kind: "interaction", interaction }]);

    expect(game.rows("select id from rounds")).toHaveLength(1);
    expect(requests).toMatchObject([{ kind: "edit-reply", token: interaction.token }]);
  });

  test("waits if nobody presses, and its command shows it again", () => {
    const { game } = crashed();
    game.skip(6 * MINUTE);

    expect(statusOf(game)).toBe("live");
    expect(game.bram.says("/spar")).toContain("Spar #1");
    game.bram.takes("Strike");
    expect(game.shown()).toContain("Round 2");
  });
});

test("a last drawing that was never delivered goes with its match, whose key is free again", () => {
  const game = arena();
  const { bram } = game;
  bram.says("/spar");
  bram.presses("Yield");
  game.dispatch([{ kind: "interaction", interaction: bram.pressOf(bram.finds("Confirm")) }]);
  game.nowMs += 31 * 24 * 60 * MINUTE;
  game.restart();

  expect(game.rows("select * from live_messages")).toEqual([]);
  expect(bram.says("/spar")).toContain("Spar #2");
});

test("a drawing that lands after its replacement is drawn over", () => {
  const game = arena();
  const { bram, mira } = game;
  bram.says("/tournament create arena");
  const join = bram.finds("Join");
  const pressed = (player) =>
    game.dispatch([{ kind: "interaction", interaction: player.pressOf(join) }]);
  const reported = ({ receipt }) =>
    game.dispatch([{ kind: "report", receipt, result: { ok: true } }]);
  const [slow] = pressed(bram).requests;
  pressed(mira);
  game.nowMs += 5 * 60_000;
  const [again] = game.dispatch([{ kind: "tick" }]).requests;
  expect(reported(again).requests).toEqual([]);
  expect(JSON.stringify(slow.body)).not.toContain("Mira");
  expect(JSON.stringify(reported(slow).requests)).toContain("Mira");
});

describe("opened from a menu", () => {
  /** A pick from a menu is answered with an edit, so the public spar goes as a follow-up. */
  function pickWolf(game) {
    const { bram } = game;
    bram.says("/equip plate");
    bram.says("/play");
    bram.presses("Spar");
    const pick = bram.pressOf(bram.finds(bram.buttons.find((label) => /wolf/i.test(label))));
    // From a private menu, the spar would stay in that message.
    pick.message.flags &= ~64;
    return game.dispatch([{ kind: "interaction", interaction: pick }]).answers[0];
  }

  test.each([
    ["gets a 502", (game, answer) => report(game, answer, { ok: false, status: 502 })],
    ["is cut off by a crash", (game) => game.restart()],
  ])("a fight whose follow-up %s is called off, and the menu is left alone", (_, fail) => {
    const game = arena();
    const answer = pickWolf(game);
    const events = game.events.length;
    fail(game, answer);
    game.skip(SECOND);

    expect(game.rows("select * from matches where status = 'live'")).toEqual([]);
    expect([game.events.length, game.rows("select * from live_messages")]).toEqual([events, []]);
  });

  function challenged() {
    const game = arena();
    const { bram, mira } = game;
    game.guildCache = undefined;
    mira.is({});
    bram.is({}).says("/play");
    bram.presses("Duel");
    const menu = bram.finds(bram.buttons.find((label) => bram.finds(label).control.picks));
    bram.picks(menu, mira);
    return { game, menu: menu.message, challenge: mira.finds("Accept").message };
  }

  test("a challenge is edited by token and id, which needs no access to the channel", () => {
    const { game, challenge } = challenged();
    game.nowMs += 5 * MINUTE;
    expect(game.dispatch([{ kind: "tick" }]).requests).toMatchObject([
      { kind: "edit-reply", messageId: challenge.id },
    ]);
  });

  test("a challenge expires on its own message, and not on the menu's", () => {
    const { game, menu, challenge } = challenged();
    const before = textOf(menu.body);
    game.skip(5 * MINUTE);
    expect(controlsOf(challenge.body).map(({ label }) => label)).not.toContain("Accept");
    expect(textOf(menu.body)).toBe(before);
  });
});
