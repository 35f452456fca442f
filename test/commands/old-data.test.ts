import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { scoreOf } from "../../src/core/honor/rating.js";
import { openDatabase } from "../../src/core/store/file/database.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { verifyMeleeTranscript } from "../../src/rules/melee/transcript.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";
import { scratchFolder } from "../hosting/host.js";
import { NAMED_VIEWS } from "../names.js";

/** Each table of an earlier release that has since been split or renamed, put together again. */
const AS_RELEASED = {
  members: "select * from named_members",
  characters: "select * from named_characters",
  duel_rounds: "select *, match_id as duel_id from rounds",
  outbox: "select *, live_message_id as duel_id from outbox_jobs",
  duels: `select matches.*, format as terms, started_at_ms as offered_at_ms, message_id,
      a.member_id as member0, a.character_id as character0, a.move as move0, b.monster,
      b.member_id as member1, b.character_id as character1, b.move as move1,
      iif(a.won, a.member_id, iif(b.won, b.member_id, null)) as winner_id
    from matches join seats a on a.match_id = matches.id and a.seat = 0
    join seats b on b.match_id = matches.id and b.seat = 1
    left join live_messages on kind = 'match' and subject_id = matches.id`,
  offers: `select challenges.*, format as terms, expires_at_ms as deadline_at_ms, message_id,
      challenger_id as member0, challenger_character_id as character0,
      rival_id as member1, rival_character_id as character1
    from challenges left join live_messages on kind = 'challenge' and subject_id = challenges.id
    where status != 'accepted'`,
};

/** Of a duel's row: all but how its message was being drawn, which ends with the duel. */
function lasting({ token, token_at_ms, revision, unseen_since, faulted, message_id, ...row }) {
  const kept = Object.entries(row.ended_at_ms === null ? { ...row, message_id } : row);
  return Object.fromEntries(kept.filter(([, value]) => value !== null));
}

function copyOf(name) {
  const path = join(scratchFolder(), "game.db");
  writeFileSync(
    path,
    gunzipSync(readFileSync(new URL(`../frozen/${name}.sqlite.gz`, import.meta.url))),
  );
  return path;
}

/** Opens a copy of a frozen database, and checks that every row kept every value that it had. */
function opened(name, nowMs, beforeStart?) {
  const path = copyOf(name);
  const old = new Sqlite(path);
  const tables = old
    .prepare("select name from sqlite_schema where type = 'table' and name != 'sqlite_sequence'")
    .pluck()
    .all();
  const before = Object.fromEntries(
    tables.map((table) => [table, old.prepare(`select * from ${table}`).all()]),
  );
  if (before.duels) before.duels = before.duels.map(lasting);
  // The upgrade starts a rerating.
  before.servers = before.servers.map(({ reratings, rerated_to, ...row }) => row);
  old.close();

  const migrated = openDatabase(path).exec(NAMED_VIEWS);
  const read = (table) =>
    migrated.prepare((before.duels && AS_RELEASED[table]) || `select * from ${table}`).all();
  const after = Object.fromEntries(tables.map((table) => [table, read(table)]));
  if (before.duels) after.duels = [...after.duels, ...read("offers")].sort((a, b) => a.id - b.id);
  expect(after).toMatchObject(before);
  migrated.close();
  const game = arena({ path, nowMs, beforeStart });
  onTestFinished(() => void game.sqlite.close());
  return game;
}

const SCHEMA_2_MADE_AT_MS = 1_772_453_480_000;

test.each(["schema-2", "schema-5", "schema-18"])("%s has every rating worked out again", (name) => {
  const old = new Sqlite(copyOf(name));
  const before = old.prepare("select * from ratings order by id").all();
  old.close();
  const game = opened(name, SCHEMA_2_MADE_AT_MS + DAY);
  game.skip(SECOND);
  const after = game.rows("select * from ratings order by id");
  expect(after).toMatchObject(before.map(({ id, wins, losses }) => ({ id, wins, losses })));
  for (const [n, rating] of after.entries()) {
    expect(rating.mu).not.toBe(before[n].mu);
    expect(rating.score).toBe(scoreOf(rating));
  }
});

test("a database from before careers and seasons opens whole, and play goes on", () => {
  const game = opened("schema-2", SCHEMA_2_MADE_AT_MS + DAY);
  const { bram, mira, player } = game;
  const zed = player("Zed");
  expect(bram.says("/honor")).toMatch(
    /🥇 \*\*Bram\*\* 137 ⚜\n-# 4 kills, 1 death\n🥈 \*\*Mira\*\* 50 ⚜/,
  );
  expect(bram.says("/sheet")).toMatch(
    /0\/160 xp.*\n💰 55 gp[\s\S]*plate · AC 3[\s\S]*Chief rival: \*\*Mira\*\*, 3–1/,
  );
  expect(bram.says("/settings show")).toContain("`kill-memory`: **30 days**");
  expect(bram.says("/attack @Zed")).toContain("opted out");
  for (const { number } of game.rows("select number from entries"))
    expect(bram.says(`/why ${number}`)).toContain(`Entry #${number}`);

  // Its message is not in this pretend server, so it has been posted again.
  const { message } = zed.finds("Strike");
  expect(textOf(message.body)).toMatch(/\*\*Round 2\*\*[\s\S]*\*\*Mira\*\* ✅/);
  for (let round = 2; !game.isOver(message.body); round++) {
    expect(round).toBeLessThan(31);
    for (const one of [zed, mira])
      if (textOf(message.body).includes("Choose within")) one.presses("Strike");
  }
  for (const number of [1, 2]) {
    bram.says(`/replay ${number}`);
    expect(verifyTranscript(JSON.parse(bram.answer.files[0].text))).toMatchObject({
      verified: true,
    });
  }

  // One of his three kills of her was a ranked win, which is no repeat of this.
  expect(bram.kills(mira)).toMatch(/\+12 ⚜[\s\S]*\+100 xp/);
  mira.says("/admin void @Bram");
  mira.presses("Confirm");
  expect([bram.character.honor, game.offLedger()]).toEqual([0, []]);
});

const RELEASE = JSON.parse(
  readFileSync(new URL("../frozen/schema-5.messages.json", import.meta.url), "utf8"),
);

/** The release's database a few seconds after an upgrade, with its messages still on screen. */
function upgraded() {
  const messages = [];
  const game = opened("schema-5", RELEASE.madeAtMs + 5 * SECOND, ({ server, discord }) => {
    for (const { id, channel, privateTo, body } of RELEASE.messages) {
      const place = {
        channel: server.channel(channel),
        privateTo: privateTo && server.member(privateTo),
      };
      messages.push({ id, body, files: [], ...place });
      discord().history.raise(messages.at(-1));
    }
  });
  const messageWith = (customId) =>
    messages.find(({ body }) => controlsOf(body).some((each) => each.customId === customId));
  const press = (name, customId, message = messageWith(customId)) =>
    game.player(name).presses({ message, body: message.body, control: { customId } });
  return { game, messages, messageWith, press };
}

/** Who may press a public message's buttons, by the start of their ids. Anyone may press the rest. */
const PRESSED_BY = {
  "h1:attack:anew": "Zed",
  "h1:attack:": "Yara",
  "h1:duel:rematch:2": "Zed",
  "h1:duel:rematch:4": "Zed",
  "h1:duel:rematch:5": "Odo",
  "h1:duel:move:9": "Osk",
  "h1:duel:menu:9": "Osk",
  "h1:duel:yield:9": "Osk",
  "h1:duel:move:10": "Ula",
  "h1:duel:yield:10": "Ula",
  "h1:duel:move:11": "Odo",
  "h1:duel:yield:11": "Odo",
  "h1:duel:cancel:12": "Wen",
  "h1:duel:accept:12": "Mira",
  "h1:duel:decline:12": "Mira",
  "h1:duel:cancel:13": "Zed",
};

/** The buttons that the release itself refuses, in the state that it was frozen in. */
const REFUSED = {
  "h1:attack:anew:3:5": /Tamsin\*\* is in a duel/,
  "h1:duel:rematch:2": /expired/,
  "h1:duel:rematch:4": /Tamsin\*\* is in a duel/,
};

const BUTTONS = RELEASE.messages.flatMap(({ body }, index) =>
  controlsOf(body).map(({ customId }) => [customId, index]),
);

/** No view makes these any more. */
const isRetired = ([customId]) => /^h1:(rules:topic|shop:buy|sell:item):/.test(customId);

test.each(BUTTONS.filter(isRetired))(
  "the release's retired button %s on its message %i has expired",
  (customId, index) => {
    const { messages, press } = upgraded();
    const message = messages[index];
    expect(press(message.privateTo?.name ?? "Bram", customId, message)).toContain(
      "This has expired",
    );
  },
);

test.each(BUTTONS.filter((button) => !isRetired(button)))(
  "the release's button %s on its message %i still works",
  (customId, index) => {
    const { messages, press } = upgraded();
    const message = messages[index];
    const [, presser = "Bram"] =
      Object.entries(PRESSED_BY).find(([start]) => customId.startsWith(start)) ?? [];
    const before = JSON.stringify(message.body);

    const reply = press(message.privateTo?.name ?? presser, customId, message);

    if (REFUSED[customId]) expect(reply).toMatch(REFUSED[customId]);
    else {
      expect(reply).not.toMatch(/expired|not (in|for|your)|can't use|went wrong/);
      expect(reply !== "" || JSON.stringify(message.body) !== before).toBe(true);
    }
  },
);

test("the release's open duels keep their numbers and sealed moves, finish, and verify", () => {
  const { game, messageWith, press } = upgraded();
  const [ranked, friendly, spar, challenge] = [
    "move:9:2:strike",
    "move:10:1:strike",
    "move:11:2:strike",
    "accept:12",
  ].map((id) => messageWith(`h1:duel:${id}`));

  press("Osk", "h1:duel:move:9:2:strike");
  expect(textOf(ranked.body)).toMatch(
    /duel #9[\s\S]*\*\*Morwen\*\* gets the edge: Strike beats Feint/,
  );
  expect(press("Osk", "h1:why:round:9:0", ranked)).toContain("and the foe needs 2 more to hit");
  press("Mira", "h1:duel:accept:12");

  const fights = [
    [9, ranked, "Osk", "Tam"],
    [10, friendly, "Ula", "Vik"],
    [11, spar, "Odo"],
    [12, challenge, "Wen", "Mira"],
  ];
  for (const [number, message, ...names] of fights) {
    for (let round = 1; !game.isOver(message.body); round++) {
      expect(round).toBeLessThan(31);
      const controls = controlsOf(message.body);
      const [{ customId }] = controls;
      // Only the challenge is fought by the new rules.
      expect(controls.some(({ label }) => label.endsWith("Signature"))).toBe(number === 12);
      expect(textOf(message.body)).not.toMatch(/off balance|loses the swing/);
      for (const name of names) press(name, customId, message);
    }
    expect(textOf(message.body)).toMatch(new RegExp(`^-# (\\w+ duel|Spar) #${number}\\b`));
  }
  for (const number of [1, 2, 3, 4, 5, 9, 10, 11, 12]) {
    game.bram.says(`/replay ${number}`);
    const transcript = JSON.parse(game.bram.answer.files[0].text);
    expect(verifyTranscript(transcript)).toMatchObject({ verified: true });
    expect(transcript.version).toBe(number === 12 ? 3 : 1);
  }
  expect(game.player("Odo").says("/spar")).toContain("Spar #14");
  expect(game.offLedger()).toEqual([]);
});

test("the release's season, links, ranked record and erasure are as it left them", () => {
  const { game } = upgraded();
  const { bram, player } = game;

  expect(bram.says("/honor")).toContain("season 2, ends <t:1793448440:R>");
  expect(bram.says("/honor champions")).toMatch(/👑 \*\*Bram\*\*.*\n-# Season 1/);
  // The release showed 1248. The upgrade rates his two wins again, at about 19 each.
  expect(bram.says("/honor rating")).toContain("🥇 **Bram** 1037\n-# 2 won, 0 lost");
  expect(bram.says("/admin link @Zed @Alt")).toContain("already one account");
  expect(player("Yara").kills(player("Ex"))).toMatch(/\+0 ⚜[\s\S]*account/);
  expect(bram.says("/attack @Alt")).toContain("opted out");
  expect(bram.says("/replay 2")).toContain("Forgotten");
  expect(JSON.stringify(game.rows("select * from personal_texts"))).not.toContain("Quillon");
});

test("each kind of send that the release still owed is made", () => {
  const path = copyOf("schema-5");
  const old = new Sqlite(path);
  const owe = old.prepare("insert into outbox (server_id, duel_id, debt) values (1, ?, ?)");
  for (const duelId of [1, 6]) owe.run(duelId, '{"kind":"redraw"}');
  for (const debt of [
    { kind: "moved", channelId: "5", messageId: "6", number: 9 },
    { kind: "announce", channelId: "5", season: 1 },
    { kind: "role", userId: "7", roleId: "8", grant: true },
    { kind: "complaint", trouble: { kind: "role-failed", roleId: "8" }, token: "admin's" },
  ]) {
    owe.run(null, JSON.stringify(debt));
  }
  old.close();

  let requests = [];
  const beforeStart = (game) => {
    game.revive();
    ({ requests } = game.dispatch([]));
  };
  arena({ path, nowMs: RELEASE.madeAtMs + DAY, beforeStart }).sqlite.close();

  const saying = (pattern) => expect.toSatisfy((body) => pattern.test(textOf(body)));
  expect(requests).toMatchObject([
    { kind: "edit", messageId: "1555189370718003777", body: saying(/duel #1\n.*🏆.*wins/s) },
    { kind: "edit", messageId: "1555553520191283855", body: saying(/declin/i) },
    { kind: "edit", channelId: "5", messageId: "6", body: saying(/#9/) },
    { kind: "post", channelId: "5", body: saying(/Season 1/) },
    { kind: "role", userId: "7", roleId: "8", grant: true },
    { kind: "edit-reply", token: "admin's", body: saying(/<@&8>/) },
  ]);
});

describe("schema 18, frozen in the middle of its fights and events", () => {
  const frozen = JSON.parse(
    readFileSync(new URL("../frozen/schema-18.messages.json", import.meta.url), "utf8"),
  );

  function resumed() {
    const game = opened("schema-18", frozen.madeAtMs + 5 * SECOND, ({ server, discord }) => {
      for (const { parent, ...thread } of frozen.threads)
        server.channels.push({ ...thread, parent: server.channel(parent) });
      for (const { id, channel, privateTo, body } of frozen.messages) {
        discord().history.raise({
          ...{ id, body, files: [] },
          channel: server.channels.find((each) => each.id === channel) ?? server.channel(channel),
          privateTo: privateTo && server.member(privateTo),
        });
      }
    });
    const messageWith = (part) =>
      game
        .discord()
        .history.visible()
        .find(({ body }) => controlsOf(body).some(({ customId }) => customId.includes(part)));
    const press = (name, message, ending) => {
      const control = controlsOf(message.body).find(({ customId }) => ending.test(customId));
      const player = game.player(name);
      player.channel = message.channel;
      return control && player.presses({ message, body: message.body, control });
    };
    const fightOut = (message, names) => {
      const isOn = () => controlsOf(message.body).some(({ customId }) => /:move:/.test(customId));
      for (let turn = 0; isOn(); turn++) {
        expect(turn).toBeLessThan(300);
        for (const [seat, name] of names.entries())
          press(name, message, [/:strike$/, /:parry$/, /:feint$/][(turn + seat) % 3]);
      }
    };
    /** The next few who are called come, and fight. */
    const playPairings = (names, most) => {
      for (let played = 0; played < most && messageWith(":ready:"); played++) {
        const message = messageWith(":ready:");
        const called = names.filter((name) =>
          textOf(message.body).includes(game.player(name).member.id),
        );
        for (const name of called) press(name, message, /:ready:/);
        fightOut(message, called);
      }
    };
    const tournament = (number) =>
      game.rows("select * from tournaments where number = ?", number)[0];
    return { game, messageWith, press, fightOut, playPairings, tournament };
  }

  test("its duel, melee, spar, shade fight and challenge are fought out, and verify", () => {
    const { game, messageWith, press, fightOut } = resumed();
    const duel = messageWith(":move:22:2:");
    press("Bram", duel, /:parry$/);
    expect(textOf(duel.body)).toMatch(/Feint beats \S+ Parry/);
    press("Wen", messageWith(":accept:23"), /:accept:/);
    const fights = {
      15: ["Odo"],
      16: ["Zed"],
      21: ["Ivy", "Jo", "Kit", "Lu"],
      22: ["Bram", "Mira"],
      23: ["Tam", "Wen"],
    };
    for (const [number, names] of Object.entries(fights)) {
      if (number !== "22" || !game.isOver(duel.body))
        fightOut(messageWith(`:move:${number}:`), names);
    }
    for (const number of [2, 5, 11, 14, ...Object.keys(fights)]) {
      game.bram.says(`/replay ${number}`);
      const verify = number === "21" ? verifyMeleeTranscript : verifyTranscript;
      expect(verify(JSON.parse(game.bram.answer.files[0].text))).toMatchObject({ verified: true });
    }
    expect(game.offLedger()).toEqual([]);
  });

  test("its half-played daily goes on, and keeps its streak", () => {
    const { messageWith, fightOut } = resumed();
    const daily = messageWith(":move:17:2:");
    fightOut(daily, ["Wen"]);
    expect(textOf(daily.body)).toContain("🔥 3");
  });

  test("its knockout and its arena end with a champion, and its series goes on", () => {
    const { game, messageWith, fightOut, playPairings, tournament } = resumed();
    fightOut(messageWith(":move:19:2:"), ["Ada", "Bo"]);
    playPairings(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"], 4);
    for (let minute = 0; minute < 30; minute++) game.skip(MINUTE);
    for (const number of [3, 4]) {
      expect(tournament(number).status).toBe("finished");
      expect(
        game.rows(
          "select * from entrants where place = 1 and tournament_id = ?",
          tournament(number).id,
        ),
      ).toHaveLength(1);
    }

    game.skip(tournament(2).scheduled_at_ms - game.nowMs);
    expect(tournament(2).status).toBe("running");
    for (let minute = 0; minute < 30; minute++) game.skip(MINUTE);
    expect(tournament(5)).toMatchObject({
      status: "open",
      scheduled_at_ms: Date.UTC(2027, 0, 8, 19),
    });
  });

  test("its board follows play, and its erasure, opt-out and bar hold", () => {
    const { game, messageWith } = resumed();
    const board = messageWith(":honor:open:season");
    game.player("Newt").kills(game.player("Tam"));
    game.skip(2 * MINUTE);
    expect(textOf(board.body)).toContain("Newt");
    const refusals = ["Quillon", "Zed", "Ex"].map((name) =>
      game.player("Newt").says(`/attack @${name}`),
    );
    expect(refusals.join()).toMatch(/left the game.*opted out.*barred/s);
  });
});

describe("the running totals that an upgrade fills in", () => {
  function migrated(name) {
    const sqlite = openDatabase(copyOf(name));
    onTestFinished(() => void sqlite.close());
    return { sqlite, rows: (query) => sqlite.prepare(query).raw().all() };
  }

  test.each(["schema-2", "schema-5", "schema-18"])("%s's seats agree with its matches", (name) => {
    const { rows } = migrated(name);
    const stored = rows("select id, ended_at_ms, rival_id from seats order by id");
    expect(stored.some(([, , rivalId]) => rivalId !== null)).toBe(true);
    expect(stored).toEqual(
      rows(`select own.id, matches.ended_at_ms, other.member_id
        from seats own join matches on matches.id = own.match_id
        left join seats other on other.match_id = own.match_id and other.id != own.id
          and rated and status in ('won', 'drawn')
        order by own.id`),
    );
  });

  test("the daily's counts equal a recount, and still do after bars, erasures and deletions", () => {
    const { sqlite, rows } = migrated("schema-18");
    const counts = () => rows("select * from daily_counts where size != 0 order by 1, 2");
    const recount = () =>
      rows(`select daily_id, standing, count(*) from daily_tries join members on members.id = member_id
        where standing is not null and not barred and not erased group by 1, 2 order by 1, 2`);
    expect(counts()).not.toEqual([]);
    expect(counts()).toEqual(recount());
    for (const change of [
      "update members set barred = 1 where id % 2",
      "update members set erased = 1 where id % 3 = 0",
      "update members set barred = 0",
      "update daily_tries set standing = standing + 1",
      "delete from daily_tries where id % 2",
      "update members set erased = 0",
      "delete from dailies",
    ]) {
      sqlite.exec(change);
      expect(counts(), change).toEqual(recount());
    }
  });
});
