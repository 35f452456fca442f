/** A tournament as a community's event: its name, role, reminder, waiting list, series and form. */
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { features } from "../../src/features/index.js";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";
import { cup } from "./cup.js";

const crowd = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const posts = (game, sign) =>
  game.events
    .filter(({ kind, message }) => kind === "posted" && textOf(message.body).includes(sign))
    .map(({ message }) => message.body);
const listed = (game) => [...game.discord().scheduled.values()];
const erases = (player) => {
  player.says("/privacy erase");
  player.presses("Confirm");
};

/** A game whose requests of these kinds are kept, and never answered. */
function holding(ending) {
  const game = arena();
  const kept = [];
  game.carryWith((inputs) => {
    const output = game.dispatch(inputs);
    kept.push(...output.requests.filter(({ kind }) => kind.endsWith(ending)));
    return { ...output, requests: output.requests.filter((each) => !kept.includes(each)) };
  });
  return { game, kept };
}

/** A game in which the first request that fits is carried out, and its report is lost. */
function losingReportOf(fits) {
  const game = arena();
  let receipt: string | undefined;
  let lost = false;
  game.carryWith((inputs) => {
    const arrived = inputs.filter((each) => lost || !receipt || each.receipt !== receipt);
    lost ||= arrived.length < inputs.length;
    const output = game.dispatch(arrived);
    receipt ??= output.requests.find(fits)?.receipt;
    return output;
  });
  return game;
}

describe("a name", () => {
  test("titles the message, thread, pairings, trophy and next week, as text", () => {
    const { game, players, start, open, playOut, shown } = cup(
      'knockout name:"1. *Cup* @everyone" repeat:weekly',
      2,
    );
    const title = String.raw`1\. \*Cup\* \@everyone #`;
    expect(shown()).toContain(`${title}1`);
    start();
    expect(game.threads()[0].name).toBe("1. *Cup* @everyone #1");
    expect(open()[0].text()).toContain(`${title}1`);
    playOut();
    expect(players[0].says("/sheet")).toContain(`${title}1`);
    expect(game.bram.says("/tournament show")).toContain(`${title}2`);
  });

  test.each([
    ["its organiser's erasure", (game) => erases(game.bram)],
    ["a moderator's rename of its organiser", (game) => game.mira.says("/admin rename @Bram")],
  ])("goes with %s, from every week, the event and the file", (_, act) => {
    const { game, shown } = cup('arena name:Zanzibar start:"90 min" repeat:weekly', 0);
    game.bram.says("/tournament skip");
    game.bram.says("/privacy export");
    expect(game.bram.answer.files[0].text).toContain("Zanzibar");
    act(game);
    expect(shown()).toContain("Arena #1");
    expect(listed(game)).toMatchObject([{ name: "Arena #2" }]);
    expect(JSON.stringify(game.rows("select * from personal_texts"))).not.toContain("Zanzibar");
  });

  test("goes from the title of its thread, long after the end", () => {
    const { game, start, playOut } = cup("knockout name:Zanzibar", 2);
    start();
    playOut();
    game.skip(40 * DAY);
    erases(game.bram);
    expect(game.threads()).toMatchObject([{ name: "Knockout #1" }]);
  });

  test("goes from a thread that the bot could not post in", () => {
    const { game, start, playOut } = cup("knockout name:Zanzibar", 4);
    start();
    game.deny("SendMessagesInThreads");
    playOut();
    erases(game.bram);
    expect(game.threads()).toMatchObject([{ name: "Knockout #1" }]);
  });

  test.each([
    ["before", 0],
    ["after", MINUTE],
  ])("goes from a thread that was on its way, and came %s the wait for it ended", (_, waitMs) => {
    const { game, kept } = holding("thread");
    cup("knockout name:Zanzibar", 2, game).start();
    erases(game.bram);
    game.skip(waitMs);
    const result = { ok: true, messageId: "7" };
    game.discord().carry({ kind: "report", receipt: kept[0].receipt, result });
    expect(kept.slice(1)).toMatchObject([{ channelId: "7", name: "Knockout #1" }]);
  });

  test("goes with its server", () => {
    const { game } = cup("arena name:Zanzibar", 0);
    game.sqlite.exec(`update servers set has_bot = 0, removed_at_ms = ${game.nowMs - 29 * DAY}`);
    game.dispatch([{ kind: "servers", guildIds: [] }]);
    game.skip(DAY + 1);
    expect(game.rows("select * from personal_texts where trim(text) != ''")).toEqual([]);
  });
});

describe("a role", () => {
  test("admits its holders only, to a bye too, and nobody once it is deleted", () => {
    const game = arena();
    const role = game.server.role("Lions");
    const names = ["Ada", "Bo", "Cy", "Di"];
    for (const name of names) game.player(name).member.roles = [role];
    const { join, start, shown } = cup("knockout role:Lions", names.slice(0, 3), game);
    expect(shown()).toContain(`Only members with <@&${role.id}>`);
    start();
    expect(game.player("Stranger").presses(join)).toContain("which you do not have");
    const { role: known } = game.guildCache;
    game.guildCache.role = () => undefined;
    expect(game.player("Stranger").presses(join)).toContain("has been deleted");
    game.guildCache.role = known;
    game.player("Di").presses(join);
    expect(game.rows("select * from entrants where seed > 0")).toHaveLength(4);
  });

  test("@everyone keeps nobody out", () => {
    const game = arena();
    game.server.roles.push({ id: game.server.id, name: "everyone" });
    expect(cup("arena role:everyone", 2, game).shown()).toContain("2 of 64");
  });

  test("a knockout that a feature opened admits nobody late", () => {
    const { game, join, start } = cup("knockout", 3);
    start();
    game.sqlite.exec("update tournaments set organised_by = 'another'");
    expect(game.player("Stranger").presses(join)).toContain("too late");
  });
});

describe("the reminder", () => {
  test("pings all 64 once, in a classic message, also across a restart", () => {
    const { game, players } = cup('arena start:"120 min" name:Cup', crowd(64));
    game.skip(104 * MINUTE);
    expect(posts(game, "⏰")).toEqual([]);
    game.skip(MINUTE);
    game.restart();
    game.skip(MINUTE);
    const [body, ...more] = posts(game, "⏰");
    expect(more).toEqual([]);
    expect(body.content).toMatch(/^⏰ Cup #1 starts in 15 min/);
    const ids = players.map(({ member }) => member.id);
    expect(body.allowed_mentions).toEqual({ parse: [], users: ids });
    expect(body.content.match(/(?<=<@)\d+/g)).toEqual(ids);
  });

  test.each([
    ["late, after an outage", 120, [112, 8]],
    ["for a start that was minutes away", 20, [5, 5, 10]],
  ])("is not sent %s", (_, minutes, waits) => {
    const { game, row } = cup(`arena start:"${minutes} min"`);
    for (const wait of waits) game.skip(wait * MINUTE);
    expect([posts(game, "⏰"), row().status]).toEqual([[], "running"]);
  });
});

test("a waiting list is ordered and limited, and fills each seat that is freed", () => {
  const { game, players, join, start, shown } = cup("arena", crowd(96));
  const pinged = () => posts(game, "🎟️").flatMap((body) => body.allowed_mentions.users);
  expect(shown()).toContain("waiting list (32 so far)");
  expect(game.player("Late").presses(join)).toContain("It is full");
  expect(players[70].presses(join)).toContain("number 7 on the waiting list");
  players[64].presses("Leave");
  game.mira.says("/admin bar @P65");
  erases(players[66]);
  expect(players[70].says("/tournament show")).toContain("number 4 on");
  expect(pinged()).toEqual([]);

  players[0].presses("Leave");
  game.bram.says("/tournament remove @P1");
  game.mira.says("/admin bar @P2");
  erases(players[3]);
  expect(pinged()).toEqual(players.slice(67, 71).map(({ member }) => member.id));
  start();
  expect(game.rows("select status, count(*) as n from entrants group by 1")).toEqual([
    { status: "playing", n: 64 },
    { status: "removed", n: 1 },
  ]);
  players[80].says("/tournament show");
  expect(players[80].buttons).not.toContain("Join");
});

test("Players ends with the waiting list, in its order", () => {
  const { game } = cup("arena", crowd(66));
  game.bram.says("/tournament show");
  let page = game.bram.presses("Players");
  while (game.bram.buttons.some((label) => label.includes("Next")))
    page = game.bram.presses("Next");
  expect(page).toMatch(/P63\W+Waiting list\W+1\W+P64\W+2\W+P65/);
});

describe("a series", () => {
  test("skips weeks without counting them as unplayed, and asks if anyone has joined", () => {
    const { game, row, shown } = cup('arena start:"60 min" repeat:weekly');
    const first = row().scheduled_at_ms;
    expect(game.player("Ada").says("/tournament skip")).toContain("Only its organiser");
    expect(game.bram.says("/tournament skip")).toContain("Skip Arena #1?");
    expect(game.bram.presses("Confirm")).toContain("Arena #2");
    expect(shown()).toContain("This week was skipped");
    for (let week = 0; week < 4; week++) game.bram.says("/tournament skip");
    expect(row()).toMatchObject({
      status: "open",
      weeks_missed: 0,
      scheduled_at_ms: first + 35 * DAY,
    });
    expect(game.bram.says("/tournament skip")).toContain("nearer the time");
    expect(cup("arena").game.bram.says("/tournament skip")).toContain("does not repeat");
  });

  test("pings the entrants of a week that is skipped, who can join the next from there", () => {
    const { game, players, row } = cup('arena start:"60 min" repeat:weekly', 2);
    game.bram.says("/tournament skip");
    game.bram.presses("Confirm");
    const [body] = posts(game, "The next is on");
    expect(body.allowed_mentions.users).toEqual(players.map(({ member }) => member.id));
    expect(JSON.stringify(body)).toContain(`tournament:join:${row().number}`);
    game.bram.says("/tournament skip");
    expect(posts(game, "The next is on")).toHaveLength(1);
  });

  test("does not ping twice for a skipped week, after a crash and a long outage", () => {
    const isPing = ({ body }) => body?.content?.includes("The next is on");
    const { game } = cup('arena start:"60 min" repeat:weekly', 2, losingReportOf(isPing));
    game.bram.says("/tournament skip");
    game.bram.presses("Confirm");
    game.nowMs += HOUR;
    game.restart();
    expect(game.discord().history.visible().filter(isPing)).toHaveLength(1);
  });

  test("answers the Join of a week that is over with next week's", () => {
    const { game, players, join, start, playOut } = cup("knockout repeat:weekly", 2);
    start();
    playOut();
    expect(players[0].presses(join)).toContain("The next is on");
    expect(players[0].presses("Join")).toContain("You are in");
    game.bram.says("/tournament cancel");
    game.bram.presses("Confirm");
    cup("arena", 0, game);
    expect(players[0].presses(join)).not.toContain("The next is on");
  });

  test("can lose someone who played last week, and has not joined this one", () => {
    const { game, players, start, playOut } = cup('knockout start:"60 min" repeat:weekly', 2);
    start();
    playOut();
    const before = game.rows("select status, place from entrants");
    expect(game.bram.says("/tournament remove @Mira")).toContain("is not in this");
    expect(game.bram.says("/tournament remove @Ada")).toContain("out of this series");
    expect(players[0].presses("Join")).toContain("taken out of this series");
    expect(game.rows("select status, place from entrants")).toEqual(before);
    game.bram.presses("Let back in");
    expect(players[0].presses("Join")).toContain("You are in");
    expect(game.bram.says("/admin audit")).toMatch(
      /Bram\W+ let \W+Ada\W+ back into tournament #2.*Bram\W+ removed \W+Ada\W+ from tournament #2/s,
    );
  });

  test("keeps out someone who was removed, after erasure too, until they are let back in", () => {
    const { game, players } = cup('arena start:"60 min" repeat:weekly', 1);
    const [ada] = players;
    game.bram.says("/tournament remove @Ada");
    erases(ada);
    for (let week = 0; week < 2; week++) game.bram.says("/tournament skip");
    expect(ada.presses("Join")).toContain("taken out of this series");
    expect(game.bram.says("/tournament remove @Ada")).toContain("in later weeks too");
    expect(ada.presses(game.bram.finds("Let back in"))).toContain("Only its organiser");
    game.bram.says("/tournament remove @Ada");
    game.bram.presses("Let back in");
    expect(ada.presses("Join")).toContain("You are in");
  });

  test("a removal from a running arena can be undone, and holds in no other tournament", () => {
    const { game, players, join, start } = cup("arena");
    start();
    game.bram.says("/tournament remove @Ada");
    game.bram.presses("Let back in");
    players[0].presses(join);
    expect(game.rows("select * from entrants where status != 'playing'")).toEqual([]);
    game.bram.says("/tournament remove @Ada");
    game.bram.says("/tournament cancel");
    game.bram.presses("Confirm");
    expect(cup("arena", 1, game).shown()).toContain("1 of 64");
  });
});

describe("the form", () => {
  test("loses nothing to a mistake or to a question", () => {
    const game = arena();
    const { bram } = game;
    const role = game.server.role("Lions").id;
    const name = "Cup: 🏆 *final*";
    bram.says("/play");
    for (const label of ["More", "Tournament"]) bram.presses(label);
    const answers = { name, format: "knockout", start: "25:99", repeat: "weekly", role };
    expect(bram.fills("Set up…", answers)).toContain("is not a time");
    game.restart();
    expect(bram.fills("Change", {})).toContain("`25:99`");
    expect(bram.fills("Change", { start: "tomorrow 8pm" })).toContain("Start it on");
    bram.presses("Confirm");
    expect(game.rows("select * from tournaments")).toMatchObject([
      { format: "knockout", weekly: 1, role_id: role, scheduled_at_ms: Date.UTC(2026, 2, 3, 20) },
    ]);
    expect(listed(game)).toMatchObject([{ name: `${name} #1` }]);
  });

  test("offers a final, a level and a length, and a battle where there are houses", () => {
    const game = arena();
    const { bram } = game;
    bram.says("/tournament show");
    bram.presses("Set up…");
    expect(JSON.stringify(bram.answer.response)).not.toContain("houses");
    expect(bram.fills("Set up…", { format: "best-of-three" })).toContain("Create it?");
    expect(bram.buttons).not.toContain("Lasts 45 min");
    bram.presses("All fight at level 5");
    bram.presses("Confirm");
    bram.says("/tournament cancel");
    for (const name of ["Lions", "Wolves"]) bram.says(`/house add @${game.server.role(name).name}`);
    bram.says("/tournament show");
    expect(bram.fills("Set up…", { format: "houses", name: "War" })).toContain("Battle of houses");
    for (const label of ["Lasts 45 min", "All fight at level 2"]) bram.presses(label);
    bram.fills("Change", {});
    expect(bram.presses("Confirm")).toContain("War #2");
    expect(game.rows("select * from tournaments")).toMatchObject([
      { format: "knockout", final_wins: 2, level: 5, scheduled_at_ms: null },
      { format: "arena", teams: "houses", level: 2, length_ms: 45 * MINUTE },
    ]);
  });

  test("keeps a command's other options, and gives a member no more than the command does", () => {
    const game = arena();
    game.bram.says("/tournament create arena start:5h level:7 length:45 name:Cup");
    game.bram.fills("Change", { start: "10 min" });
    game.bram.presses("Confirm");
    expect(game.shown()).toMatch(/Cup #1[\s\S]*45 min[\s\S]*level 7/);
    const ada = arena().player("Ada");
    ada.says("/tournament show");
    expect(ada.fills("Set up…", { start: "3 days" })).toContain("Only moderators");
    expect(ada.fills("Change", { start: "", name: "\u200b" })).toContain("A name needs");
  });
});

describe("a scheduled event", () => {
  test("is made once, moves with the time zone, begins early and goes at the end", () => {
    const { game, row, start, playOut } = cup('knockout start:"Friday 20:00" repeat:weekly', 2);
    game.restart();
    game.skip(2 * HOUR);
    game.set({ "time-zone": "Europe/Berlin" });
    expect(listed(game)).toMatchObject([{ startMs: Date.UTC(2026, 2, 6, 19) }]);
    start();
    expect(listed(game)).toMatchObject([{ begun: true }]);
    playOut();
    expect(listed(game)).toMatchObject([{ name: "Knockout #2", startMs: row().scheduled_at_ms }]);
  });

  const held = () => holding("-event");
  const CREATE = '/tournament create arena start:"60 min"';

  test("is looked for before it is made again after a crash, and is deleted if it arrives after a cancel", () => {
    const { game, kept } = held();
    game.bram.says(CREATE);
    game.bram.says("/tournament cancel");
    const result = { ok: true, messageId: "7" };
    game.discord().carry({ kind: "report", receipt: kept[0].receipt, result });
    expect(kept[1]).toMatchObject({ kind: "delete-event", eventId: "7" });
    game.bram.says(CREATE);
    game.restart();
    game.skip(10 * MINUTE);
    const asked = kept.filter(({ kind }) => kind === "create-event");
    expect(asked.map(({ again }) => again)).toEqual([false, false, true, true]);
  });

  describe("that Discord made without saying so", () => {
    function unconfirmed() {
      const game = losingReportOf(({ kind }) => kind === "create-event");
      game.bram.says('/tournament create arena start:"Friday 20:00" repeat:weekly');
      return game;
    }

    test("goes when its tournament is cancelled, and leaves the one made in its place", () => {
      const game = unconfirmed();
      game.bram.says("/tournament cancel");
      game.bram.says('/tournament create arena start:"Friday 20:00"');
      game.restart();
      expect(listed(game)).toMatchObject([{ name: "Arena #2" }]);
    });

    test("is moved, and not made twice, when the start has moved", () => {
      const game = unconfirmed();
      game.set({ "time-zone": "Europe/Berlin" });
      game.restart();
      expect(listed(game)).toMatchObject([{ startMs: Date.UTC(2026, 2, 6, 19) }]);
    });
  });

  test("is tried again after a passing failure", () => {
    const { game, kept } = held();
    game.bram.says(CREATE);
    const result = { ok: false, status: 503 };
    game.discord().carry({ kind: "report", receipt: kept[0].receipt, result });
    game.skip(MINUTE);
    expect(kept.slice(1)).toMatchObject([{ kind: "create-event", again: true }]);
  });

  test("is not asked for without the permission, by a member, or of a private channel", () => {
    const [denied, member, hidden] = [held(), held(), held()];
    denied.game.deny("CreateEvents");
    const { channel } = hidden.game.guildCache;
    hidden.game.guildCache.channel = (id) => ({ ...channel(id), private: true });
    for (const player of [denied.game.bram, member.game.player("Ada"), hidden.game.bram])
      expect(player.says(CREATE)).toContain("Arena #1");
    expect([...denied.kept, ...member.kept, ...hidden.kept]).toEqual([]);
  });
});

test("a tournament that can be neither run nor stopped holds up no other", () => {
  const fail = () => {
    throw new Error("Broken");
  };
  const broken = { name: "broken", organiser: { onEnded: fail } };
  const game = arena({ features: [...features, broken] });
  game.expectsErrors = true;
  for (const name of ["a", "b", "c", "d", "e"]) {
    game.bram.channel = game.server.channel(name);
    game.bram.says('/tournament create arena start:"5 min"');
  }
  game.sqlite.exec("update tournaments set organised_by = 'broken'");
  game.bram.channel = game.server.general;
  const { row } = cup('arena start:"6 min"', 2, game);
  game.skip(6 * MINUTE);
  game.skip(1000);
  expect(row().status).toBe("running");
});
