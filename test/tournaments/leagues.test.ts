import { describe, expect, test } from "vitest";
import { createStore } from "../../src/core/store/store.js";
import { features } from "../../src/features/index.js";
import { eraseMembers, searchEveryPlace } from "../../src/features/privacy/everywhere.js";
import { leagueTable } from "../../src/rules/tournaments/league.js";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";
import { league } from "./league.js";

const TEN = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo".split(" ");
const TWO = TEN.slice(0, 2);
const startOf = ({ row }) => new Date(row().scheduled_at_ms).toISOString().slice(5, 16);
const confirmed = (player, line) => {
  player.says(line);
  return player.presses("Confirm");
};
const roleChanges = ({ events, server }) =>
  events
    .filter(({ kind }) => kind === "role")
    .map(
      ({ userId, grant }) =>
        `${grant ? "+" : "-"}${TEN.find((name) => server.member(name).id === userId)}`,
    );

function twoWeeksPlayed(names, options = "", game = arena()) {
  const held = league(`weeks:2 ${options}`, names, game);
  held.week();
  held.week();
  return held;
}

test("the worst week is dropped, and a tie goes to that week and then to the latest place", () => {
  const table = leagueTable([
    { name: "early", places: [1, 2, null] },
    { name: "late", places: [null, 2, 1] },
    { name: "steady", places: [2, 1, 40] },
    { name: "once", places: [null, null, 3] },
  ]);
  expect(table.map(({ name, points }) => `${name} ${points}`)).toEqual([
    "steady 45",
    "late 45",
    "early 45",
    "once 16",
  ]);
});

describe("creating a league", () => {
  test("is for moderators, one at a time, and not in a chat", () => {
    const { game, players } = league("", TWO);
    expect(players[0].says("/league create Mine 20:00")).toContain("Timeout Members");
    expect(players[0].says("/league cancel")).toContain("Timeout Members");
    expect(game.mira.says("/league create Mine 20:00")).toContain("one league at a time");
    game.chat("Bram", "Mira")[0].says("/league create Mine 20:00");
    expect(game.rows("select * from leagues")).toHaveLength(1);
  });

  test("asks about an unusual start, and only the latest question can be confirmed", () => {
    const game = arena();
    game.bram.says('/league create First "8pm tomorrow"');
    const stale = game.bram.finds("Confirm");
    game.bram.says('/league create "*Second*" "9pm tomorrow"');
    const fresh = game.bram.finds("Confirm");
    game.bram.presses(stale);
    expect(game.rows("select * from tournaments")).toEqual([]);
    expect(game.bram.presses(fresh)).toContain("League #1: \\*Second\\*");
    expect(game.rows("select scheduled_at_ms as at from tournaments")).toEqual([
      { at: Date.UTC(2026, 2, 3, 21) },
    ]);
  });
});

describe("an evening", () => {
  test("keeps its time on the clock through daylight saving and a change of zone", () => {
    const game = arena({ nowMs: Date.UTC(2026, 2, 23, 12) });
    const held = league("", TWO, game);
    game.set({ "time-zone": "Europe/Berlin" });
    expect(startOf(held)).toBe("03-27T19:00");
    held.week();
    expect(startOf(held)).toBe("04-03T18:00");
  });

  test("gives nothing to someone who only joined", () => {
    const held = league("", TEN.slice(0, 3));
    held.join(held.players);
    held.toStart();
    const [pairing] = held.open();
    held.fight(pairing, pairing.players[0]);
    held.game.skip(MINUTE);
    const idle = held.players.find((player) => !pairing.players.includes(player));
    expect(idle.says("/league show")).toContain("You are not on this table");
    expect(pairing.players[0].says("/league show")).toContain("#1 of 2, with 25 points");
  });

  test("that is skipped or cancelled is held a week later, however often", () => {
    const held = league("", TWO);
    for (const verb of ["skip", "cancel", "skip", "cancel"]) {
      held.game.bram.says(`/tournament ${verb}`);
      if (held.game.bram.buttons.includes("Confirm")) held.game.bram.presses("Confirm");
    }
    expect(startOf(held)).toBe("04-03T20:00");
    expect(held.table()).toContain("Week 1 of 4");
  });

  test("is not said to be the last when it is cancelled", () => {
    const held = league("", TWO);
    held.join(held.players);
    expect(held.game.bram.says("/tournament cancel")).toContain("held a week later");
  });

  test("lost three times brings the final forward, and three lost finals crown the leader", () => {
    const held = league("", TWO);
    held.week();
    for (let lost = 0; lost < 3; lost++) held.toStart();
    expect(held.row()).toMatchObject({ format: "knockout", status: "open" });
    for (let lost = 0; lost < 3; lost++) held.toStart();
    expect(held.game.shown()).toMatch(/Ada\*\* wins the league.*the table decided/s);
    expect(held.game.rows("select * from tournaments where due_at_ms is not null")).toEqual([]);
  });

  test("that nobody ever enters ends the league with no champion", () => {
    const held = league("", []);
    for (let lost = 0; lost < 3; lost++) held.toStart();
    expect(held.stored()).toMatchObject({ status: "finished", champion_id: null });
  });
});

describe("the final", () => {
  test("is seeded by the table, passes an absent place down, and is closed to others", () => {
    const held = twoWeeksPlayed(TEN);
    const { game, players } = held;
    const placeOf = (player) => Number(/You are #(\d+)/.exec(player.says("/league show"))[1]);
    const ranked = players.toSorted((a, b) => placeOf(a) - placeOf(b));
    held.toCheckIn();
    expect(game.player("Stranger").presses("Join")).toContain("for players on its league's table");
    const join = ranked[0].finds("Join");
    held.join(ranked.slice(1).reverse());
    held.toStart();
    const seeded = game.rows(
      "select character_id as id from entrants where tournament_id = ? order by seed",
      held.row().id,
    );
    expect(seeded).toEqual(ranked.slice(1, 9).map(({ character: { id } }) => ({ id })));
    for (const late of [ranked[0], ranked[9]]) late.presses(join);
    expect(game.rows("select 1 from entrants where tournament_id = ?", held.row().id)).toHaveLength(
      8,
    );
  });

  const calls = ({ events }) =>
    events.flatMap(({ kind, message }) =>
      kind === "posted" && message.body.content?.includes("Check-in closes") ? message.body : [],
    );

  test("can be joined only once the top sixteen have been pinged, which happens once", () => {
    const held = twoWeeksPlayed([...TEN, ...TEN.map((name) => `${name}2`)]);
    const { game, players, row } = held;
    const startMs = row().scheduled_at_ms;
    const early = players[0].finds("League table");
    expect(players[0].says("/tournament show")).toMatch(/Winter, finals.*Check-in opens/s);
    expect(players[0].buttons).not.toContain("Join");
    const control = { ...early.control, customId: `h1:tournament:join:${row().number}` };
    expect(players[0].presses({ ...early, control })).toContain("Check-in opens");
    game.skip(startMs - 16 * MINUTE - game.nowMs);
    expect(calls(game)).toEqual([]);
    game.skip(MINUTE);
    game.restart();
    game.skip(MINUTE);
    const top = players.filter((each) => /You are #(1[0-6]|\d) /.test(each.says("/league show")));
    expect(calls(game).map((body) => body.allowed_mentions.users.toSorted())).toEqual([
      top.map(({ member }) => member.id).sort(),
    ]);
    expect(players[0].presses("Join")).toContain("You have checked in");
    expect(row().scheduled_at_ms).toBe(startMs);
  });

  test.each([
    [
      "an outage hides its check-in",
      15,
      ({ game, row }) => {
        game.nowMs = row().scheduled_at_ms + MINUTE;
        game.restart();
      },
    ],
    [
      "an outage cuts its check-in short",
      5,
      ({ game, row, toCheckIn }) => {
        toCheckIn();
        game.nowMs = row().scheduled_at_ms + MINUTE;
        game.restart();
      },
    ],
    ["a moderator starts it early", 15, ({ game }) => game.bram.says("/tournament start")],
  ])("leaves time to check in when %s", (_, minutes, happen) => {
    const held = twoWeeksPlayed(TWO);
    happen(held);
    expect(held.row().scheduled_at_ms - held.game.nowMs).toBe(minutes * MINUTE);
    expect(calls(held.game)).toHaveLength(1);
    held.final();
    expect(held.table()).toContain("**Ada** wins the league");
  });

  test("that nobody wins says why its champion is one", () => {
    const held = twoWeeksPlayed(TWO);
    held.join(held.players);
    held.toStart();
    held.wins(held.players[1]);
    for (let step = 0; step < 3; step++) held.game.skip(2 * MINUTE);
    expect(held.table()).toMatch(/Bo\*\* wins the league.*has no winner.*weekly arenas/s);
  });

  test("keeps a check-in that has opened when the time zone changes", () => {
    const held = twoWeeksPlayed(TWO);
    const { game, row } = held;
    game.bram.says("/tournament start");
    held.join(held.players);
    game.set({ "time-zone": "Europe/Berlin" });
    expect(row().scheduled_at_ms - game.nowMs).toBe(15 * MINUTE);
    held.toStart();
    expect([row().status, calls(game).length]).toEqual(["running", 1]);
  });

  test("gives a trophy, which a void passes on with the role", () => {
    const game = arena();
    game.set({ "champion-role": `<@&${game.server.roles[0].id}>` });
    const held = twoWeeksPlayed(TEN.slice(0, 4), "prize:champion-role", game);
    const [ada] = held.players;
    held.final();
    expect(ada.says("/sheet")).toContain("Won League #1: Winter");
    expect(roleChanges(game)).toEqual(["+Ada"]);
    confirmed(game.bram, "/admin void @Ada");
    game.skip(MINUTE);
    const [, heir] = /\*\*(\w+)\*\* wins the league/.exec(held.table());
    expect(roleChanges(game).slice(1).sort()).toEqual([`+${heir}`, "-Ada"]);
    expect(ada.says("/sheet")).not.toContain("Won League");
    expect(ada.says("/league show")).toContain("with 0 points");
  });

  test("leaves the role with a member until both their season and their league have passed", () => {
    const game = arena();
    game.set({ "champion-role": `<@&${game.server.roles[0].id}>` });
    const held = twoWeeksPlayed(TWO, "prize:champion-role", game);
    held.final();
    for (let seasons = 0; seasons < 2; seasons++) confirmed(game.bram, "/admin end-season");
    expect(roleChanges(game)).toEqual(["+Ada", "+Ada"]);
    confirmed(held.players[0], "/privacy erase");
    game.skip(MINUTE);
    expect(roleChanges(game).at(-1)).toBe("-Ada");
    expect(held.table()).not.toContain("Ada");
  });
});

describe("a champion's role", () => {
  function beforeFinal() {
    const game = arena();
    game.set({ "champion-role": `<@&${game.server.roles[0].id}>` });
    return twoWeeksPlayed(TWO, "prize:champion-role", game);
  }

  test("waits until the server's roles are known after a login", () => {
    const held = beforeFinal();
    const { game } = held;
    const { guildCache } = game;
    held.join(held.players);
    held.toStart();
    game.guildCache = undefined;
    held.playOut();
    game.skip(MINUTE);
    expect(held.stored().status).toBe("finished");
    expect(roleChanges(game)).toEqual([]);
    game.restart();
    game.guildCache = guildCache;
    game.skip(MINUTE);
    expect(roleChanges(game)).toEqual(["+Ada"]);
    expect(game.rows("select * from audit where act like '%role-failed%'")).toEqual([]);
    expect(held.stored().due_at_ms).toBeNull();
  });

  test("is taken back when the host erases them, and the host is told that their id waits for that", () => {
    const held = beforeFinal();
    const { game, players } = held;
    held.final();
    const { id } = players[0].member;
    const app = {
      ...{ store: createStore(game.sqlite), features, nowMs: game.nowMs, written: [] },
      ...{ freshSecret: () => "", guildCacheOf: () => undefined, truncateWalAfterCommit() {} },
    };
    expect(eraseMembers(app, searchEveryPlace(app, id))).toEqual({ servers: 1, crowns: 1 });
    game.restart();
    game.skip(MINUTE);
    expect(roleChanges(game)).toEqual(["+Ada", "-Ada"]);
    expect(game.rows("select * from outbox_jobs where payload like ?", `%${id}%`)).toEqual([]);
  });
});

describe("the live table", () => {
  test.each([
    ["the time zone changes", ({ game }) => game.set({ "time-zone": "Europe/Berlin" })],
    [
      "an arena is started early",
      ({ game, join, players }) => {
        join(players);
        game.bram.says("/tournament start");
      },
    ],
    [
      "a check-in is opened early",
      ({ game, week }) => {
        week();
        week();
        game.bram.says("/tournament start");
      },
    ],
  ])("has the new start when %s", (_, happen) => {
    const held = league("weeks:2", TWO);
    happen(held);
    const { started_at_ms, scheduled_at_ms } = held.row();
    expect(held.table()).toContain(`<t:${(started_at_ms ?? scheduled_at_ms) / 1000}:`);
  });

  test("has a member back when their bar runs out", () => {
    const held = league("", TWO);
    held.week();
    held.game.bram.says("/admin bar @Ada length:1");
    expect(held.table()).not.toContain("Ada");
    held.game.skip(DAY);
    expect(held.table()).toContain("Ada");
  });
});

test("its organiser can change no evening once they are no longer a moderator", () => {
  const held = league("", TWO);
  const { bram } = held.game;
  held.week();
  bram.member.standing = "member";
  for (const verb of ["remove @Ada", "skip", "cancel", "start"])
    expect(bram.says(`/tournament ${verb}`)).toContain("Timeout Members");
});

test("someone who is erased and plays again starts with no points, also once the league has ended", () => {
  const held = league("weeks:2", TEN.slice(0, 4));
  const { game, players } = held;
  const [ada] = players;
  held.week();
  confirmed(ada, "/privacy erase");
  ada.says("/play");
  expect(ada.says("/league show")).toContain("You are not on this table");
  held.week(players, (pairing) => pairing.players.find((player) => player !== ada));
  expect(ada.says("/league show")).toContain("with 0 points");
  confirmed(game.bram, "/league cancel");
  expect(ada.says("/league show")).toContain("with 0 points");
  game.bram.says("/league export");
  const { text } = game.bram.answer.files.find(({ name }) => name.includes("standings"));
  expect(text.match(/^"?1"?,.*"?no"?\r$/gm)).toHaveLength(1);
  expect(text.match(/"?no"?\r$/gm)).toHaveLength(1);
});

test("someone who is removed leaves the table, and stays out of later weeks", () => {
  const held = league("", TEN.slice(0, 4));
  const [ada, ...others] = held.players;
  held.week();
  held.game.bram.says("/tournament remove @Ada");
  expect(held.table()).not.toContain("Ada");
  held.game.bram.presses("Let back in");
  held.join([ada]);
  expect(held.table()).toContain("Ada");
  held.game.bram.says("/tournament remove @Ada");
  expect(held.table()).not.toContain("Ada");
  held.week(others);
  held.join([ada]);
  expect(held.game.rows("select * from entrants where tournament_id = ?", held.row().id)).toEqual(
    [],
  );
});

test.each([
  ["finished", (held) => held.final(held.players.slice(0, 3))],
  ["been cancelled", ({ game }) => confirmed(game.bram, "/league cancel")],
])("once a league has %s, a bar, its lifting and an erasure move nobody", (_, end) => {
  const held = twoWeeksPlayed(TEN.slice(0, 4));
  const { game, players } = held;
  game.bram.says("/admin bar @Di");
  end(held);
  const before = held.table();
  expect(before).not.toContain("Di");
  game.bram.says("/admin unbar @Di");
  game.bram.says("/admin bar @Bo");
  confirmed(players[2], "/privacy erase");
  game.skip(MINUTE);
  expect(held.table()).not.toContain("Cy");
  const nameless = (text) => text.replace(/\*\*(?!Ada|Bo|Di)[A-Z][^*\n]*\*\*/g, "?");
  expect(nameless(held.table())).toBe(nameless(before));
});

test("a moderator can move a league whose channel is gone, with its entrants", () => {
  const held = league("", TWO);
  const { game } = held;
  held.join(held.players);
  const hall = game.server.channel("hall");
  held.deleteChannel(hall);
  game.skip(HOUR);
  game.bram.says("/league show");
  expect(game.bram.presses("Move it here")).toContain(`<#${hall.id}>`);
  held.week([]);
  expect(held.table()).toMatch(/Week 2 of 4.*Ada/s);
});

test("a cancelled league frees its channel, and can be looked up after the next has begun", () => {
  const held = league("", TWO);
  const { game } = held;
  held.week();
  confirmed(game.bram, "/league cancel");
  game.skip(8 * DAY);
  expect(game.bram.says("/league create Spring 20:00")).toContain("League #2: Spring");
  expect(game.mira.says("/league show 1")).toMatch(/Winter.*cancelled.*Ada/s);
  game.mira.says("/league show");
  expect(game.mira.presses("League #1: Winter")).toContain("Ada");
  expect(game.mira.says("/league show 3")).toContain("no league");
});

test.each([
  [false, "moves"],
  [true, "does not move"],
])("if the only other channel is private: %s, a league %s there by itself", (isPrivate) => {
  const held = league("", TWO);
  const { game } = held;
  const hall = game.server.channel("hall");
  game.set({ "announce-channel": `<#${hall.id}>` });
  held.deleteChannel(hall);
  const { guildCache } = game;
  const channel = (id) =>
    guildCache.channel(id) && { ...guildCache.channel(id), private: isPrivate };
  game.guildCache = { ...guildCache, channel };
  game.skip(2 * HOUR);
  expect(held.stored().channel_id === hall.id).toBe(!isPrivate);
});

test("an earlier league counts on the sheet only if its final had prizes", () => {
  const { game, players, final } = twoWeeksPlayed(TWO);
  final();
  twoWeeksPlayed(TWO, "", game).final();
  expect(players[0].says("/sheet")).toMatch(/Won League #2: Winter$/m);
  game.sqlite.exec("update tournaments set unpaid = null");
  expect(players[0].says("/sheet")).toContain("Won League #2: Winter, and 1 more");
});

test("a table says what parts two who are level, and only then", () => {
  const held = league("weeks:3", ["Ada", "Bo"]);
  const [ada, bo] = held.players;
  held.week();
  expect(held.table()).not.toContain("A tie goes to");
  held.week(held.players, () => bo);
  for (const text of [held.table(), ada.says("/league show")])
    expect(text).toMatch(/Bo\W+25 points\W+2\W+Ada\W+25 points.*A tie goes to/s);
});
