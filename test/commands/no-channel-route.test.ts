/** Fights in places where the bot can speak only through an interaction's token. */

import { describe, expect, onTestFinished, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";

const TURN = 45 * SECOND;

/** When the test ends, nothing may have been sent that Discord would refuse for its route. */
function chatting(...names) {
  const game = arena();
  const sent = [];
  game.carryWith((inputs) => {
    const output = game.dispatch(inputs);
    sent.push(...output.requests);
    for (const { result } of inputs) if (result?.ok === false) sent.push(result);
    return output;
  });
  onTestFinished(() => {
    expect(sent.filter((each) => "channelId" in each)).toEqual([]);
    expect(sent.filter(({ status }) => status !== undefined && status !== 404)).toEqual([]);
  });
  const players = game.chat("Bram", "Mira", ...names);
  const [bram, mira] = players;
  const match = () => game.rows("select * from matches order by id desc")[0];
  const held = () => game.rows("select id from members where duel_id is not null").length;
  return { game, players, bram, mira, match, held, sent };
}

function duelling(turnMs = TURN) {
  const chat = chatting();
  const { game, bram, mira } = chat;
  bram.says("/sheet");
  game.sqlite.exec(`update servers set settings = '{"turnTimeMs":${turnMs}}'`);
  game.begin(bram, mira);
  game.prop(99, 99);
  for (const each of [bram, mira]) each.presses("Strike");
  return { ...chat, message: bram.finds("Strike").message };
}

function outage(game, ms) {
  game.skip(0);
  game.nowMs += ms;
  game.restart();
}

/** Ticks every ten seconds. */
function wait(game, ms) {
  for (let left = ms; left > 0; left -= 10 * SECOND) game.skip(10 * SECOND);
}

test("a duel is fought to its end, and the challenger is pinged by a follow-up", () => {
  const { game, bram, mira, match, sent } = chatting();
  game.begin(bram, mira);
  const { message } = bram.finds("Strike");
  expect(sent.filter(({ kind }) => kind === "follow-up").map(({ body }) => body)).toMatchObject([
    { allowed_mentions: { users: [bram.member.id] } },
  ]);
  game.finish(bram, mira, message);
  expect(match().status).toBe("won");
});

test("with the longest turn, one who walks away forfeits, and the message shows it", () => {
  const { game, bram, mira, match, held, message } = duelling(10 * MINUTE);
  for (let turn = 0; turn < 3; turn++) {
    bram.takes("Strike");
    wait(game, 10 * MINUTE + 20 * SECOND);
  }
  expect([match().status, held(), game.isOver(message.body)]).toEqual(["won", 0, true]);
  expect(mira.finds("Rematch").message).toBe(message);
});

describe("once the token has expired", () => {
  test("a turn that was never drawn is missed by nobody, and nobody stays held", () => {
    const { game, bram, match, held, message } = duelling(10 * MINUTE);
    bram.presses("Strike");
    outage(game, HOUR);
    wait(game, HOUR);
    expect([match().status, held(), textOf(message.body)]).toEqual([
      "void",
      0,
      expect.stringContaining("Round 2"),
    ]);
    bram.presses("Strike");
    expect(textOf(message.body)).toContain("nobody loses");
  });

  test("a turn that an outage outlasted begins again at a press, even one that is refused", () => {
    const { game, bram, mira, match, message } = duelling();
    bram.presses("Strike");
    outage(game, HOUR);
    wait(game, 4 * MINUTE);
    expect(JSON.parse(match().state).round).toBe(2);
    bram.presses("Strike");
    expect(bram.wasPrivate).toBe(true);
    expect(match()).toMatchObject({ clock: "running", deadline_at_ms: game.nowMs + TURN });
    mira.presses("Strike");
    expect(textOf(message.body)).toContain("Round 3");
  });

  test("a yield from a private screen posts the ending", () => {
    const { game, bram, message } = duelling();
    bram.presses("Yield");
    outage(game, HOUR);
    bram.presses("Confirm");
    expect(game.latest()).not.toBe(message);
    expect(game.shown()).toContain("yields");
  });

  test.each([
    ["challenge", "/duel Mira", "Accept"],
    ["lobby", "/melee", "Join"],
  ])("a %s that expired unseen says so at the next press", (_, line, label) => {
    const { game, bram, mira } = chatting();
    bram.says(line);
    const { message } = mira.finds(label);
    outage(game, DAY);
    mira.presses(label);
    expect(mira.wasPrivate).toBe(true);
    expect(JSON.stringify(message.body)).not.toContain(`"label":"${label}"`);
    expect(game.rows("select behind, token from live_messages")).toEqual([
      { behind: 0, token: null },
    ]);
  });
});

describe("a slow duel whose deadline passes with no token", () => {
  function missedOnce() {
    const chat = chatting();
    const { game, bram, mira } = chat;
    bram.says("/duel Mira pace:slow");
    game.skip(8 * HOUR);
    mira.presses("Accept");
    game.prop(99, 99);
    bram.presses("Strike");
    const { message } = bram.finds("Strike");
    for (let day = 0; day < 3; day++) game.skip(DAY);
    return { ...chat, message };
  }

  test("has one turn missed, and the next runs from the press that shows it", () => {
    const { game, bram, match, message } = missedOnce();
    expect([match().status, textOf(message.body)]).toEqual([
      "live",
      expect.stringContaining("Round 1"),
    ]);
    outage(game, MINUTE);
    game.skip(HOUR);
    bram.presses("Strike");
    expect(textOf(message.body)).toContain("Round 2");
    expect(match()).toMatchObject({ clock: "running", deadline_at_ms: game.nowMs + DAY });
    bram.takes("Strike");
    game.skip(DAY);
    expect(match().status).toBe("live");
    bram.presses("Strike");
    game.skip(MINUTE);
    expect(match().status).toBe("won");
    expect(game.isOver(message.body)).toBe(true);
  });

  const dueText = (game) => `<t:${Math.floor((game.nowMs + DAY) / SECOND)}:R>`;

  test("shows the day that a turn has, and not the wait for someone to see it", () => {
    const { game, bram, message } = missedOnce();
    const strike = bram.finds("Strike");
    expect(bram.says("/play")).toContain(dueText(game));
    expect(bram.presses("Move")).toContain(dueText(game));
    bram.presses(strike);
    expect(textOf(message.body)).toContain(dueText(game));
  });

  test("is posted again by a move from /play, so that the one who stayed wins", () => {
    const { game, bram, mira, match } = missedOnce();
    bram.says("/play");
    bram.presses("Move");
    bram.takes("Strike");
    const shown = textOf(mira.finds("Strike").body);
    expect(shown).toContain("Round 2");
    expect(shown).toContain(dueText(game));
    game.skip(DAY);
    bram.presses("Strike");
    game.skip(MINUTE);
    expect(match().status).toBe("won");
  });

  test("is void if nobody comes back", () => {
    const { game, match } = missedOnce();
    game.skip(2 * DAY);
    expect(match().status).toBe("void");
  });
});

describe("a deleted message", () => {
  test("is replaced by a follow-up, and its turn begins again", () => {
    const { game, bram, mira, match, message } = duelling();
    bram.presses("Strike");
    message.deleted = true;
    game.skip(TURN);
    expect(match()).toMatchObject({ clock: "running", deadline_at_ms: game.nowMs + TURN });
    mira.presses("Strike");
    expect(game.shown()).toContain("Round 3");
  });

  test("is not replaced past the cap on follow-ups, and then the duel is void", () => {
    const { game, match, held, sent } = duelling();
    sent.length = 0;
    for (let times = 0; times < 60 && match().status === "live"; times++) {
      for (const each of game.discord().history.visible()) each.deleted = true;
      game.skip(TURN);
    }
    expect(sent.filter(({ kind }) => kind === "follow-up")).toHaveLength(4);
    expect([match().status, held()]).toEqual(["void", 0]);
  });
});

test("a duel that is shown again marks its old message by token", () => {
  const { bram, message } = duelling();
  bram.says("/duel");
  expect([message, bram.finds("Strike").message].map(({ body }) => textOf(body))).toEqual([
    expect.stringContaining("has moved"),
    expect.stringContaining("Round 2"),
  ]);
});

test("a melee in a group pings those who waited, and frees them all if nobody plays", () => {
  const { game, players, match, held, sent } = chatting("Cole", "Dara");
  players[0].says("/melee");
  wait(game, 9 * MINUTE);
  for (const each of players.slice(1)) each.says("/melee");
  const pings = sent.flatMap(({ kind, body }) =>
    kind === "follow-up" ? (body.allowed_mentions.users ?? []) : [],
  );
  expect([pings.length, held()]).toEqual([3, 4]);
  wait(game, 20 * MINUTE);
  expect([match().status, held()]).toEqual(["void", 0]);
});
