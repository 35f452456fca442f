import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { ENGLISH } from "../../src/core/chat/language.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";
import { nextFinds } from "../loot.js";

const TURN = 45 * SECOND;
const locked = ({ rows }) =>
  rows("select name from named_members where duel_id is not null").map(({ name }) => name);
const statuses = ({ rows }) =>
  rows(`select number, status from challenges where status != 'accepted'
    union all select number, status from matches order by number`).map(({ status }) => status);
const pings = (player) => player.answer.response.data.allowed_mentions.users ?? [];
const transcriptFor = (player, line = "/replay") => {
  player.says(line);
  return JSON.parse(player.answer.files[0].text);
};

/** A duel that is under way, between fighters who will last a few rounds. */
function duelling() {
  const game = arena();
  const { bram, mira } = game;
  game.begin(bram.is({ level: 6, build: "tough" }), mira.is({ level: 6, build: "tough" }));
  return game;
}

/** A press as an input, for a test that plays Discord's part itself. */
function pressing(player, label) {
  return { kind: "interaction", interaction: player.pressOf(player.finds(label)) };
}

const report = ({ receipt }, result = { ok: true }) => ({ kind: "report", receipt, result });

/** Every page of Why? for the round that is shown. */
function explained(player) {
  let pages = player.presses("Why?");
  while (player.buttons.includes("Next")) pages += player.presses("Next");
  return pages;
}

describe("a challenge", () => {
  test("pings once, shows the commitment, and locks nobody", () => {
    const game = arena();
    const { bram, mira } = game;
    expect(bram.says("/duel @Mira")).toMatch(
      /Accept within 5 min\.\n-# 🔒 Dice sealed: `[0-9a-f]{16}`$/m,
    );
    expect(pings(bram)).toEqual([mira.member.id]);
    expect(bram.buttons.slice(0, 3)).toEqual(["Accept", "Decline", "Cancel"]);
    expect(locked(game)).toEqual([]);
    expect(bram.says("/duel @Mira")).toContain("still stands");
  });

  test("is answered only by the one it is for", () => {
    const { bram, mira, player, shown } = arena();
    bram.says("/duel @Mira");
    expect(player("Zed").presses("Accept")).toContain("not for you");
    expect(bram.presses("Accept")).toContain("your own challenge");
    expect(mira.presses("Cancel")).toContain("not for you");
    mira.presses("Decline");
    expect(shown()).toBe("**Mira** declined the challenge from **Bram**.");
    expect(bram.says("/sheet @Mira")).toContain("A bystander");
  });

  test("cannot pester: repeats are silent, and then refused", () => {
    const { bram, mira, skip } = arena();
    mira.is({});
    const counts = [1, 2, 3].map(() => {
      bram.says("/duel @Mira");
      const count = pings(bram).length;
      bram.presses("Cancel");
      return count;
    });
    expect(counts).toEqual([1, 0, 0]);
    expect(bram.says("/duel @Mira")).toContain("Leave them be");
    skip(HOUR);
    bram.says("/duel @Mira");
    expect(pings(bram)).toHaveLength(1);
  });

  test("pings a bystander once a day, whoever makes it", () => {
    const { bram, mira, skip } = arena();
    bram.says("/duel @Idle");
    skip(23 * HOUR);
    mira.says("/duel @Idle");
    expect([pings(bram).length, pings(mira).length]).toEqual([1, 0]);
    skip(HOUR);
    bram.says("/duel @Idle");
    expect(pings(bram)).toHaveLength(1);
  });

  test("to two who both accept is one duel", () => {
    const game = arena();
    const { bram, mira, player, dispatch } = game;
    const zed = player("Zed");
    bram.says("/duel @Mira");
    const first = pressing(mira, "Accept");
    bram.says("/duel @Zed");
    const { answers } = dispatch([first, pressing(zed, "Accept")]);
    expect(answers.map(({ response }) => response.type)).toEqual([6, 4]);
    expect(statuses(game)).toEqual(["live", "overtaken"]);
    expect(locked(game)).toEqual(["Bram", "Mira"]);
  });

  test("that is open, and accepted by two, is one duel", () => {
    const game = arena();
    const { bram, mira, player, dispatch } = game;
    bram.says("/duel");
    expect(bram.buttons.slice(0, 2)).toEqual(["Accept", "Cancel"]);
    dispatch([pressing(mira, "Accept"), pressing(player("Zed"), "Accept")]);
    expect(locked(game)).toEqual(["Bram", "Mira"]);
  });

  test("each way is one duel", () => {
    const game = arena();
    game.bram.says("/duel @Mira");
    expect(game.mira.says("/duel @Bram friendly")).toContain(
      "already challenged you to a ranked duel",
    );
    expect(game.mira.says("/duel @Bram")).toContain("the duel is on");
    expect(statuses(game)).toEqual(["live"]);
    expect(game.shown()).toContain("**Round 1** ·");
  });

  test("cannot be accepted late, even before the tick that expires it", () => {
    const game = arena();
    game.bram.says("/duel @Mira");
    game.nowMs += 5 * MINUTE;
    expect(game.mira.presses("Accept")).toContain("expired");
    game.skip(0);
    expect(game.shown()).toContain("has expired");
  });

  test.each(["Bram", "Zed"])("cannot be accepted once %s is barred", (name) => {
    const game = arena();
    game.bram.says("/duel @Zed");
    game.mira.says(`/admin bar @${name}`);
    expect(game.player("Zed").presses("Accept")).toContain("barred");
    expect(locked(game)).toEqual([]);
  });

  test.each(["/duel @Mira", "/spar"])("%s that cannot be posted leaves nobody locked", (line) => {
    const game = arena();
    const { answers } = game.dispatch([
      { kind: "interaction", interaction: game.bram.interaction(line) },
    ]);
    game.dispatch([report(answers[0], { ok: false, status: 404, code: 10062 })]);
    expect(locked(game)).toEqual([]);
    game.bram.says(line);
    expect(game.bram.wasPrivate).toBe(false);
  });
});

describe("a round", () => {
  test("shows who is ready, and the same whatever they chose", () => {
    const after = ["Strike", "Parry", "Feint"].map((stance) => {
      const { bram, shown } = duelling();
      bram.presses(stance);
      expect(bram.answer.response).toEqual({ type: 6 });
      return shown();
    });
    expect(new Set(after).size).toBe(1);
    expect(after[0]).toMatch(/\*\*Bram\*\* ✅\n.*\*\*Mira\*\* ⏳/);
    expect(after[0]).toContain("⚔️ beats 💨 · 💨 beats 🛡️ · 🛡️ beats ⚔️");
  });

  test("then shows the read, the blows and the deadline, with the trace under Why?", () => {
    const game = duelling();
    game.bram.presses("Parry");
    expect(game.bram.presses("Feint")).toContain("your first choice stands");
    expect(game.player("Zed").presses("Strike")).toContain("not in this duel");
    game.mira.presses("Strike");
    const message = game.shown();
    expect(message).toContain("**Bram**'s Parry beats **Mira**'s Strike");
    expect(message).toMatch(/\*\*Mira\*\* loses the swing.\n.*\(🎲 \d+, needed \d+\)/);
    expect(message).not.toContain("d20=");
    expect(game.player("Zed").presses("Why?")).toMatch(/order: .*\nBram->Mira d20=.*\n```/);
    expect(message).toMatch(/Choose within 45 s$/);
  });

  test("does not take a late click from the last one", () => {
    const { bram, mira, shown } = duelling();
    const old = bram.finds("Strike");
    bram.presses(old);
    mira.presses("Parry");
    bram.presses(old);
    expect(shown()).toMatch(/Round 2[\s\S]*\*\*Bram\*\* ⏳/);
  });

  test("ends on the current round when both click at once, since edits go one at a time", () => {
    const { bram, mira, dispatch } = duelling();
    const [first, second] = [pressing(bram, "Strike"), pressing(mira, "Parry")];
    const [slow] = dispatch([first]).requests;
    expect(dispatch([second])).toMatchObject({
      answers: [{ response: { type: 6 } }],
      requests: [],
    });
    const [next] = dispatch([report(slow)]).requests;
    expect(textOf(next.body)).toContain("**Round 2** ·");
    expect(dispatch([report(next)]).requests).toEqual([]);
  });

  test("has its full time from when its message arrives", () => {
    const game = duelling();
    const { bram, mira, dispatch, skip, rows } = game;
    const [edit] = dispatch([pressing(bram, "Strike"), pressing(mira, "Strike")]).requests;
    skip(TURN + SECOND);
    game.discord().carry(report(edit));
    expect(game.shown()).toContain("Choose within 45 s");
    skip(TURN - SECOND);
    expect(rows("select * from rounds")).toHaveLength(1);
    skip(SECOND);
    expect(rows("select * from rounds")).toHaveLength(2);
  });

  test("keeps both fighters out of open combat, and their potions in the pack", () => {
    const { bram, player } = duelling();
    bram.owns("healing potion");
    expect(player("Zed").says("/attack @Bram")).toContain("is in a duel");
    for (const line of [
      "/attack @Zed",
      "/spar",
      "/duel @Zed",
      "/use potion",
      "/sell potion",
      "/character create Wren mage",
    ]) {
      expect(bram.says(line)).toContain("You are in a duel");
    }
  });

  test("has spells and potions in a private menu, and a potion is really spent", () => {
    const { bram, mira, begin, prop, shown } = arena();
    bram.says("/character create Wren mage");
    begin(bram.owns("healing potion").is({ level: 20 }), mira.is({}), "friendly");
    expect(mira.presses("My moves")).toContain("no spells or items");
    prop(20, 18);
    expect(bram.presses("My moves")).toContain("**Magic missile**");
    expect(bram.wasPrivate).toBe(true);
    expect(bram.presses("Potion")).toContain("Your move is in");
    expect(shown()).not.toMatch(/potion/i);
    mira.presses("Parry");
    expect(shown()).toContain("drinks, and heals");
    expect(bram.says("/inventory")).not.toContain("potion");
  });
});

describe("an ending", () => {
  test("pays honor, moves the rating, keeps the record, and offers a rematch", () => {
    const game = arena();
    const { bram, mira } = game;
    const ending = game.duel(nextFinds(bram, "nothing"), mira);
    expect(ending).toMatch(
      /\*\*\+50 ⚜[\s\S]*Bram\*\* 1019 \(\+19\), \*\*Mira\*\* 981 \(-19\)\n.*\*\*Bram\*\* leads 1–0/,
    );
    expect(locked(game)).toEqual([]);
    expect(mira.says("/sheet")).toContain("18/18 hp");
    expect(mira.presses("Rematch")).toContain(
      `challenges <@${bram.member.id}> to a duel.\n**Ranked:**`,
    );
    expect(mira.says("/honor rating")).toMatch(/🥇 \*\*Bram\*\* 1019[\s\S]*You are \*\*#2\*\*/);
  });

  test("ranked is fought at the lower level, and paid as between equals", () => {
    const { bram, mira, duel } = arena();
    const ending = duel(nextFinds(bram.is({ level: 4 }), "nothing"), mira.is({ level: 2 }));
    expect(ending).toMatch(/\/20 \*\*Bram[\s\S]*\/20 \*\*Mira/);
    expect(explained(bram)).toContain("**Honor:** 2 × 50 = 100");
    expect(duel(mira, bram)).toContain("**+100 ⚜**");
  });

  test("friendly is fought as they are, with nothing at stake", () => {
    const { bram, mira, duel, rows } = arena();
    expect(duel(bram.is({ level: 9 }), mira.is({}), "friendly")).toContain("/38 **Bram**");
    expect([...rows("select * from kills"), ...rows("select * from ratings")]).toEqual([]);
    expect(bram.character.xp).toBe(0);
  });

  test("only a pair's first three of a day are rated, and none within one account", () => {
    const { bram, mira, player, duel, skip } = arena();
    for (const [winner, loser] of [
      [bram, mira],
      [mira, bram],
      [bram, mira],
    ])
      expect(duel(winner, loser)).toContain("Rating:");
    expect(duel(mira, bram)).toContain("Unrated: only a pair's first 3");
    skip(DAY);
    expect(duel(mira, bram)).toMatch(/Rating:[\s\S]*\*\*Mira\*\* leads 3–2/);
    bram.says("/admin link @Bram @Alt");
    expect(duel(bram, player("Alt"))).toMatch(
      /same account[\s\S]*Unrated: both fighters are one account/,
    );
  });

  test("a yield is a loss, and pays nothing before a wound", () => {
    const { bram, mira, shown } = duelling();
    bram.presses("Strike");
    expect(mira.presses("Yield")).toContain("counts as a loss");
    mira.presses("Confirm");
    expect(shown()).toMatch(
      /\*\*Bram\*\* wins! \*\*Mira\*\* yields[\s\S]*\+0 ⚜.*before taking a wound/,
    );
  });

  test("one who goes silent forfeits at the third deadline, and earns nothing", () => {
    const game = duelling();
    for (let turn = 0; turn < 3; turn++) {
      game.prop(99, 99);
      game.bram.presses("Strike");
      game.skip(Number(game.shown().match(/within (\d+) s/)[1]) * SECOND);
    }
    expect(game.shown()).toContain("**Bram** wins! **Mira** forfeits");
    expect(game.mira.character.xp).toBe(0);
  });

  test("stalling does not keep a streak", () => {
    const game = arena();
    const { bram, mira } = game;
    game.set({ "turn-time": 600 });
    game.begin(bram, mira.is({ streak: 9 }));
    for (let turn = 0; turn < 3; turn++) {
      game.prop(99, 99);
      bram.presses("Strike");
      game.skip(10 * MINUTE);
    }
    expect(mira.character.streak).toBe(0);
  });

  test("fits with the longest names, a repeat award and two level-ups", () => {
    const game = arena();
    const pair = ["_", "*"].map((letter) => game.player(letter.repeat(32)));
    for (const one of pair) one.says("/character create x mage", { name: "|".repeat(32) });
    for (let bout = 0; bout < 3; bout++) {
      for (const one of pair) one.is({ level: 4, xp: 4499 });
      expect(game.duel(...pair)).toMatch(/wins in[\s\S]*⚜[\s\S]*Level 5!/);
    }
  });

  test("is void when both go silent", () => {
    const game = duelling();
    for (let turn = 0; turn < 3; turn++) {
      game.prop(99, 99);
      game.skip(TURN);
    }
    expect(game.shown()).toContain("void");
    expect([...locked(game), ...game.rows("select * from kills")]).toEqual([]);
  });

  test("is as it began, and counts once, whatever changes meanwhile", () => {
    const game = duelling();
    const { bram, mira } = game;
    mira.says("/equip plate");
    game.set({ ruleset: "matrix", "turn-time": 2, "min-account-age": 3000 });
    bram.says("/admin end-season");
    bram.presses("Confirm");
    bram.says("/duel");
    game.skip(10 * SECOND);
    expect(game.rows("select * from rounds")).toEqual([]);
    expect(game.finish(bram, mira)).toContain("+300 ⚜");
    expect(explained(bram)).toContain("(thac0 15 -ac 10 ");
    expect(game.rows("select season from kills")).toEqual([{ season: 2 }]);
  });

  test.each(["*", "𝔄"])(
    "comes at round 30, with 32 × %s as names, and the whole trace can be had",
    (letter) => {
      const game = arena();
      const { bram, mira } = game;
      for (const one of [bram, mira]) {
        one.says("/character create x ranger", { name: letter.repeat(32) });
        one.is({ level: 20 }).owns("long sword", 2).says("/equip long sword");
      }
      game.begin(bram, mira);
      for (let round = 0; round < 30; round++) {
        game.prop(999, 999);
        bram.presses("Strike");
        mira.takes("Feint");
      }
      expect(game.shown()).toMatch(/A draw, after 30 rounds[\s\S]*1 draw/);
      expect(transcriptFor(bram).rounds).toHaveLength(30);
      for (let page = 2; page <= 30; page++)
        expect(bram.presses("Next")).toContain(`${page} of 30`);
    },
  );
});

describe("faults", () => {
  test("a restart keeps the round, the move and the buttons, and downtime forfeits nobody", () => {
    const game = duelling();
    const { bram, mira, shown } = game;
    bram.presses("Strike");
    const [old, before] = [mira.finds("Parry"), shown()];
    game.nowMs += DAY;
    game.restart();
    expect(shown()).toBe(before);
    game.skip(TURN - SECOND);
    mira.presses(old);
    expect(shown()).toContain("**Mira**'s Parry beats **Bram**'s Strike");
  });

  test("/duel shows the fight again, and its old message says so", () => {
    const { bram, mira } = duelling();
    const old = bram.finds("Strike").message;
    expect(mira.says("/duel")).toContain("**Round 1** ·");
    expect(textOf(old.body)).toContain("has moved to a newer message");
    bram.presses("Strike");
    expect(textOf(mira.finds("Strike").body)).toContain("**Bram** ✅");
  });

  test("the duel cannot be moved to a channel that the rival may not see", () => {
    const { bram, server } = duelling();
    bram.channel = server.channel("arena");
    expect(bram.says("/duel")).toContain(`Your duel is in <#${server.general.id}>`);
  });

  test("a move from the private menu does not start the clock on a round that was never shown", () => {
    const game = arena();
    const { bram, mira, dispatch } = game;
    bram.says("/character create Wren mage");
    game.begin(bram, mira);
    game.prop(99, 99);
    const [edit] = dispatch([pressing(bram, "Strike"), pressing(mira, "Strike")]).requests;
    bram.presses("My moves");
    bram.presses("Magic missile");
    game.skip(2 * TURN);
    expect([edit.kind, game.rows("select * from rounds").length]).toEqual(["edit-reply", 1]);
  });

  test("a challenge whose message is gone can still be cancelled", () => {
    const game = arena();
    game.bram.says("/duel @Mira");
    game.bram.says("/duel @Mira");
    expect(game.bram.presses("Cancel")).toBe("Your challenge is cancelled.");
    expect(statuses(game)).toEqual(["cancelled"]);
  });

  test("a turn that can never be shown voids the duel, rather than charge anyone", () => {
    const game = duelling();
    const [edit] = game.dispatch([
      pressing(game.bram, "Strike"),
      pressing(game.mira, "Strike"),
    ]).requests;
    const [byChannel] = game.dispatch([
      report(edit, { ok: false, status: 401, code: 50027 }),
    ]).requests;
    expect([edit.kind, byChannel.kind]).toEqual(["edit-reply", "edit"]);
    game.dispatch([report(byChannel, { ok: false, status: 403, code: 50001 })]);
    game.skip(4 * TURN);
    expect([statuses(game), locked(game)]).toEqual([["void"], []]);
  });

  test("an edit that meets a 500 is sent again", () => {
    const game = duelling();
    const [edit] = game.dispatch([pressing(game.bram, "Strike")]).requests;
    game.dispatch([report(edit, { ok: false, status: 500 })]);
    game.skip(SECOND);
    expect(game.shown()).toContain("**Bram** ✅");
  });

  test.each([
    [429, 30],
    [500, 13],
  ])("of 30 chances, an edit that always meets a %i is sent %i times", (status, times) => {
    const game = duelling();
    let [edit] = game.dispatch([pressing(game.bram, "Strike")]).requests;
    let sent = 0;
    for (; edit && sent < 30; sent++) {
      game.dispatch([report(edit, { ok: false, status })]);
      game.nowMs += MINUTE;
      [edit] = game.dispatch([]).requests;
    }
    expect(sent).toBe(times);
  });

  test("a press that fails is not counted as a missed turn", () => {
    const game = duelling();
    game.expectsErrors = true;
    game.bram.presses("Strike");
    game.sqlite.exec(
      "create trigger broken before insert on rounds begin select raise(abort, 'broken'); end",
    );
    expect(game.mira.presses("Parry")).toContain("Something went wrong");
    game.sqlite.exec("drop trigger broken");
    game.skip(TURN);
    expect([statuses(game), locked(game), game.rows("select * from kills")]).toEqual([
      ["void"],
      [],
      [],
    ]);
  });

  test.each(["{}", "{"])(
    "a duel whose state is %s frees its fighters, and holds up no other",
    (state) => {
      const game = duelling();
      game.expectsErrors = true;
      game.begin(game.player("Zed"), game.player("Yan"));
      game.sqlite.exec(`update matches set state = '${state}' where number = 1`);
      expect(game.bram.says("/attack @Ash")).toContain("You are in a duel");
      game.bram.says("/sheet");
      game.skip(TURN);
      // A turn whose message cannot be drawn is checked for ten seconds more.
      game.skip(10 * SECOND);
      expect(locked(game)).toEqual(["Zed", "Yan"]);
      expect(game.bram.says("/attack @Ash")).toContain("Bram->Ash");
      expect(game.rows("select * from rounds")).toHaveLength(1);
      expect(game.events.some(({ message }) => textOf(message.body).includes("called off"))).toBe(
        true,
      );
    },
  );
});

describe("the proof", () => {
  test("no command shows the secret until the ending, and then it verifies", () => {
    const game = arena();
    const { bram, mira, shown } = game;
    const seal = bram
      .is({ level: 6 })
      .says("/duel @Mira")
      .match(/`([0-9a-f]{16})`/)[1];
    const [{ secret }] = game.rows("select secret from challenges");
    mira.is({ level: 6 }).presses("Accept");
    while (!game.isOver()) {
      const seen = ["/log", "/why", "/replay 1", "/sheet", "/privacy export"].map(
        (line) => bram.says(line) + JSON.stringify(bram.answer),
      );
      expect(seen.join() + shown() + JSON.stringify(game.log)).not.toContain(secret);
      bram.presses("Strike");
      mira.presses("Strike");
    }
    expect(bram.presses("Replay")).toContain(secret);
    const commitment = createHash("sha256").update(secret).digest("hex");
    expect(commitment.slice(0, 16)).toBe(seal);
    const transcript = transcriptFor(game.player("Zed"), "/replay 1");
    expect(transcript).toMatchObject({ commitment, names: ["Bram", "Mira"] });
    expect(verifyTranscript(transcript)).toMatchObject({ verified: true });
    expect(bram.types("replay", "duel", "")).toEqual([
      { name: "#1 · Bram vs Mira · ranked", value: 1 },
    ]);
  });

  test.each(["bandit", "goblin", "wolf", "pixie", "bear", "dragon"])(
    "a spar with the %s ends, pays no honor, and verifies",
    (monster) => {
      const game = arena();
      expect(game.bram.says(`/spar ${monster}`)).toContain(ENGLISH(`names.habit.${monster}`));
      while (!game.isOver()) game.bram.takes("Parry");
      expect(verifyTranscript(transcriptFor(game.bram))).toMatchObject({ verified: true });
      expect([game.bram.character.honor, locked(game)]).toEqual([0, []]);
      expect(game.bram.presses("Rematch")).toContain("Spar #2");
    },
  );
});
