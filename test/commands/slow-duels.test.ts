import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";

function begin(challenger, rival, terms = "ranked") {
  challenger.says(`/duel target:${rival.member.name} terms:${terms} pace:slow`);
  expect(challenger.wasPrivate).toBe(false);
  expect(rival.presses("Accept")).toBe("");
}

/** Whom each new message has notified, in order. An edit notifies nobody. */
function watchPings(game) {
  const pinged = [];
  game.events.push = (event) => {
    if (event.kind === "posted") pinged.push(...(event.message.body.allowed_mentions?.users ?? []));
    return Array.prototype.push.call(game.events, event);
  };
  return pinged;
}

const statuses = (game) => game.rows("select status from matches").map(({ status }) => status);

/** Opens the duel that home leads with. */
function open(player) {
  expect(player.says("/play")).toContain("Your move");
  return player.presses("Move");
}

const PLACES = {
  "a server": (game) => [game.bram, game.mira],
  "a DM": (game) => game.chat("Bram", "Mira"),
};

describe.each(Object.keys(PLACES))("in %s", (place) => {
  function underWay(terms?) {
    const game = arena();
    const [bram, mira] = PLACES[place](game);
    begin(bram, mira, terms);
    game.prop(99, 99);
    return { ...game, game, bram, mira, pinged: watchPings(game) };
  }

  test("two friends eight hours apart, looking in twice a day, finish ten duels in a month", () => {
    const game = arena();
    const [bram, mira] = PLACES[place](game);
    let seed = 24;
    const anyStance = () => {
      seed = (seed * 48271) % 2147483647;
      return ["Strike", "Parry", "Feint"][seed % 3];
    };
    const visit = (player, friend) => {
      player.says("/play");
      if (player.buttons.includes("Accept")) player.presses("Accept");
      while (player.says("/play").includes("Your move")) {
        player.presses("Move");
        player.takes(anyStance());
      }
      if (!statuses(game).includes("live"))
        player.says(`/duel target:${friend.member.name} pace:slow`);
    };
    // Each looks in at 8:00 and 20:00 by their own clock.
    for (let halfDay = 0; halfDay < 60; halfDay++) {
      visit(bram, mira);
      game.skip(8 * HOUR);
      visit(mira, bram);
      game.skip(4 * HOUR);
    }
    const finished = game.rows("select * from matches where rated and status in ('won', 'drawn')");
    expect(finished.length).toBeGreaterThanOrEqual(10);
    expect(statuses(game)).not.toContain("void");
    expect(game.rows("select id from rounds where record like '%\"missed\"%'")).toEqual([]);
    expect(game.offLedger()).toEqual([]);
  });

  test("only one who waited is pinged, by the message that then shows the duel", () => {
    const { game, bram, mira, pinged, skip } = underWay();
    mira.presses("Strike");
    const first = game.latest();
    skip(8 * HOUR);
    expect(pinged).toEqual([]);
    bram.presses("Strike");
    expect(pinged).toEqual([mira.member.id]);
    expect(textOf(first.body)).toContain("has moved");
    const present = mira.finds("Strike").message;
    expect(present.id).not.toBe(first.id);
    expect(textOf(present.body)).toMatch(/Round 2[\s\S]*Both chose Strike[\s\S]*This turn ends/);
  });

  test("one visit to home shows the last round and takes the next move", () => {
    const { game, bram, mira, pinged, skip } = underWay();
    mira.presses("Parry");
    skip(8 * HOUR);
    expect(mira.says("/play")).not.toContain("Your move");
    expect(open(bram)).toContain("Round 1");
    const before = game.events.length;
    bram.presses("Parry");
    expect(pinged).toEqual([mira.member.id]);
    const posts = game.events.slice(before).filter(({ kind }) => kind === "posted");
    expect(posts.filter(({ message }) => !message.privateTo)).toHaveLength(1);
    skip(8 * HOUR);
    expect(open(mira)).toMatch(/Round 2[\s\S]*Both chose Parry/);
    mira.presses("Why?");
    mira.presses("Back to the fight");
    expect(mira.presses("Strike")).toMatch(/Mira\S* ✅/);
    expect(mira.buttons).toEqual(["Home", "Why?", "Yield"]);
  });

  test("a second missed turn forfeits, and home tells both", () => {
    const { game, bram, mira, skip } = underWay();
    bram.presses("Strike");
    mira.presses("Strike");
    for (const _ of [1, 2]) {
      open(mira);
      mira.takes("Strike");
      skip(DAY - MINUTE);
      expect(statuses(game)).toEqual(["live"]);
      skip(MINUTE);
    }
    if (place === "a DM") {
      // Only a press can tell the bot that the message is still there.
      const move = bram.finds("Strike");
      expect(mira.says("/play")).toContain("Time is up");
      mira.presses(move);
      skip(MINUTE);
      expect(textOf(move.message.body)).toContain("forfeits");
    } else expect(mira.says("/play")).toContain("You won your slow duel");
    expect(statuses(game)).toEqual(["won"]);
    expect(bram.says("/play")).toContain("won your slow duel");
    bram.presses("More");
    expect(bram.presses("Slow duels")).toContain("won your slow duel");
    expect(bram.presses("Look")).toContain("forfeits");
    expect(bram.says("/replay")).toContain("🐢 Ranked duel");
  });

  test("an outage gives its time back", () => {
    const { game, mira, skip } = underWay();
    mira.presses("Strike");
    skip(20 * HOUR);
    game.nowMs += 30 * HOUR;
    game.restart();
    skip(4 * HOUR - MINUTE);
    expect(game.rows("select id from rounds")).toHaveLength(0);
    skip(MINUTE);
    expect(game.rows("select id from rounds")).toHaveLength(1);
  });

  test("a rematch keeps the terms and the pace", () => {
    const { bram, mira } = underWay("friendly");
    bram.presses("Strike");
    mira.presses("Yield");
    expect(mira.presses("Confirm")).toContain("yields");
    expect(bram.presses("Rematch")).toMatch(/Friendly[\s\S]*a day for each turn/);
  });

  test.each(["bram", "mira"])("%s can make an expired challenge a slow one", (who) => {
    const game = arena();
    const [bram, mira] = PLACES[place](game);
    const [presser, other] = who === "bram" ? [bram, mira] : [mira, bram];
    bram.says("/duel target:Mira terms:friendly");
    game.skip(5 * MINUTE);
    expect(presser.presses("Make it a slow duel")).toMatch(/Friendly[\s\S]*a day for each turn/);
    game.skip(2 * DAY - MINUTE);
    other.presses("Accept");
    expect(game.rows("select format from matches")).toEqual([{ format: "slow-friendly" }]);
    expect(textOf(presser.finds("Strike").body)).toContain("Round 1");
  });
});

test("a slow challenge lasts two days, and outlives a live duel", () => {
  const { bram, mira, duel, skip, rows } = arena();
  bram.says("/duel target:Mira pace:slow");
  duel(bram, mira);
  skip(2 * DAY - MINUTE);
  expect(mira.says("/play")).toContain("challenged you to a slow duel");
  skip(MINUTE);
  expect(rows("select status from challenges order by id")[0].status).toBe("expired");
  expect(() => bram.finds("Make it a slow duel")).toThrow();
});

test("a player has five at once, one with each rival, beside a live fight", () => {
  const game = arena();
  const { bram, mira } = game;
  const others = ["Ada", "Odo", "Pia", "Rex", "Sam"].map((name) => game.player(name));
  game.begin(bram, mira);
  begin(bram, mira);
  expect(mira.says("/duel target:Bram pace:slow terms:friendly")).toContain("already have a slow");
  const late = others.pop();
  late.says("/duel target:Bram pace:slow");
  const sixth = bram.finds("Accept");
  for (const other of others) begin(other, bram);
  expect(bram.presses(sixth)).toContain("5 slow duels at once");
  expect(game.player("Tam").says("/duel target:Bram pace:slow")).toContain("already has 5");
  expect(bram.says("/play")).not.toContain("Your move");
  expect(bram.buttons).toContain("Show my duel");
  expect(statuses(game)).toEqual(Array(6).fill("live"));
});

test("a potion that is chosen cannot be drunk, sold or chosen elsewhere", () => {
  const game = arena();
  const { bram, mira } = game;
  const odo = game.player("Odo");
  bram.owns("healing potion").is({ wounds: 1 });
  const chooses = (rival) => {
    begin(bram, rival, "friendly");
    game.prop(5, 99);
    const feint = rival.finds("Feint");
    bram.presses(controlsOf(feint.body).find(({ customId }) => customId.includes(":menu:")).label);
    return [bram.finds(bram.buttons.find((label) => /potion/i.test(label))), feint];
  };
  const [[first, miraFeints], [second]] = [chooses(mira), chooses(odo)];
  expect(bram.presses(first)).toMatch(/Bram\S* ✅/);
  bram.presses(second);
  expect(game.rows("select id from seats where move = 'potion'")).toHaveLength(1);
  expect(bram.says('/sell item:"healing potion"')).toContain("your move in a slow duel");
  expect(bram.says('/use item:"healing potion"')).toContain("your move in a slow duel");
  mira.presses(miraFeints);
  expect(game.rows("select id from items where name = 'healing potion'")).toEqual([]);
});

test("a fighter who has retired meanwhile wins, and stays off the board", () => {
  const game = arena();
  const { bram, mira } = game;
  begin(bram, mira);
  const { id } = bram.character;
  bram.says("/character create name:Heir class:mage");
  bram.says("/character retire name:Bram");
  bram.presses("Confirm");
  while (statuses(game)[0] === "live") {
    game.prop(99, 1);
    for (const player of [bram, mira]) {
      open(player);
      player.takes("Strike");
    }
  }
  const [fighter] = game.rows("select * from characters where id = ?", id);
  expect(fighter).toMatchObject({ retired: 1, listed: 0, kills: 1 });
  expect(fighter.honor).toBeGreaterThan(0);
  expect(bram.character.honor).toBe(0);
});

test("it counts in the season that it ends in", () => {
  const game = arena();
  const { bram, mira } = game;
  begin(bram, mira);
  bram.says("/admin end-season");
  bram.presses("Confirm");
  game.skip(HOUR);
  while (statuses(game)[0] === "live") {
    game.prop(99, 1);
    for (const player of [bram, mira]) player.takes("Strike");
  }
  expect(game.rows("select season, at_ms from kills")).toEqual([{ season: 2, at_ms: game.nowMs }]);
});

test.each([
  ["/admin bar user:Odo", "void"],
  ["/admin end-duel user:Odo", "void"],
  ["/pvp off", "live"],
])("after %s it is %s", (line, status) => {
  const game = arena();
  begin(game.bram, game.player("Odo"));
  game.bram.says(line);
  if (game.bram.buttons.includes("Confirm")) game.bram.presses("Confirm");
  expect(statuses(game)).toEqual([status]);
});

test("erasing warns of it, and yields it", () => {
  const game = arena();
  const { bram, mira } = game;
  begin(bram, mira);
  bram.presses("Strike");
  expect(mira.says("/privacy erase")).toMatch(/yield/i);
  mira.presses(mira.buttons[0]);
  expect(statuses(game)).toEqual(["won"]);
  expect(textOf(bram.finds("Rematch").body)).not.toContain("Mira");
});

test("a deleted message neither stops the clock nor the duel", () => {
  const game = arena();
  const { bram, mira } = game;
  begin(bram, mira);
  const [{ deadline_at_ms }] = game.rows("select deadline_at_ms from matches");
  game.latest().deleted = true;
  game.skip(HOUR);
  open(bram);
  bram.presses("Strike");
  expect(textOf(mira.finds("Strike").body)).toMatch(/Bram\S* ✅/);
  expect(game.rows("select clock, deadline_at_ms from matches")).toEqual([
    { clock: "running", deadline_at_ms },
  ]);
});

test("in a chat, nobody forfeits turns whose message was deleted", () => {
  const game = arena();
  const [bram, mira] = game.chat("Bram", "Mira");
  begin(bram, mira);
  game.prop(99, 99);
  for (const _ of [1, 2]) {
    open(bram);
    bram.takes("Strike");
    game.skip(HOUR);
    mira.finds("Strike").message.deleted = true;
    game.skip(DAY);
  }
  expect(statuses(game)).toEqual(["live"]);
  game.skip(4 * DAY);
  expect(statuses(game)).toEqual(["void"]);
});

test("in a chat, a last-minute move under a deleted message leaves the rival half a day", () => {
  const game = arena();
  const [bram, mira] = game.chat("Bram", "Mira");
  begin(bram, mira);
  game.prop(99, 99);
  const round = () => game.rows("select state ->> 'round' as round from matches")[0].round;
  game.skip(HOUR);
  mira.finds("Strike").message.deleted = true;
  game.skip(23 * HOUR - 10 * MINUTE);
  open(bram);
  bram.takes("Strike");
  game.skip(11 * HOUR);
  expect(round()).toBe(1);
  mira.takes("Parry");
  expect(round()).toBe(2);
});
