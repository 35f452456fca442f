import { describe, expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";

describe("/admin", () => {
  test("bar keeps a user out and off the boards, and unbar restores them", () => {
    const { bram, mira, player, duel, begin, shown } = arena();
    const zed = player("Zed");
    duel(zed, mira);
    begin(zed, mira);
    bram.says("/admin bar @Zed");
    expect(shown()).toContain("A moderator ended it");
    for (const line of [
      "/attack @Mira",
      "/duel",
      "/spar",
      "/equip plate",
      "/character rename Rude",
    ]) {
      expect(zed.says(line)).toContain("barred you");
    }
    expect(mira.says("/attack @Zed")).toContain("is barred");
    expect(bram.says("/honor") + bram.says("/honor rating")).not.toContain("Zed");
    zed.says("/privacy export");
    expect(zed.answer.files).toHaveLength(1);
    bram.says("/admin unbar @Zed");
    for (const line of ["/honor", "/honor rating"]) expect(bram.says(line)).toContain("🥇 **Zed**");
  });

  test("rename takes a name out of the boards and the log", () => {
    const { bram, mira } = arena();
    mira.says("/character create Rude rogue");
    mira.kills(bram);
    expect(bram.says("/admin rename @Mira")).toMatch(/now called \*\*№ \d+\*\*/);
    expect(bram.says("/honor") + bram.says("/log")).not.toContain("Rude");
  });

  test("end-duel frees both, with no winner", () => {
    const { bram, mira, begin, rows } = arena();
    begin(bram, mira);
    expect(bram.says("/admin end-duel @Mira")).toContain("Nobody wins");
    expect(rows("select * from kills")).toEqual([]);
    expect(bram.says("/admin end-duel @Mira")).toContain("in no duel");
    expect(bram.says("/attack @Mira")).toContain("Bram->Mira");
  });

  test("void adds entries to the ledger, takes back all that was paid, and only once", () => {
    const game = arena();
    const { bram, mira, player, rows } = game;
    const zed = player("Zed");
    zed.kills(bram);
    const honest = [zed.character, rows("select * from items")];
    mira.is({});
    for (let day = 0; day < 6; day++) zed.kills(mira, { waitMs: DAY });
    game.skip(2 * MINUTE);
    game.duel(zed, mira);
    const awards = rows("select * from awards");

    expect(bram.says("/admin void @Zed @Mira")).toMatch(/Void \d+ ⚜ from 7 kills of \*\*Mira\*\*/);
    bram.presses("Confirm");
    expect(rows("select * from awards").slice(0, awards.length)).toEqual(awards);
    expect(rows("select * from awards")).toHaveLength(2 * awards.length - 1);
    expect(zed.character).toMatchObject({
      honor: 50,
      season_honor: 50,
      xp: 100,
      level: 1,
      gold: honest[0].gold,
    });
    expect(mira.character.xp).toBe(0);
    expect(rows("select * from items where character_id != ?", mira.character.id)).toEqual(
      honest[1],
    );
    expect(game.offLedger()).toEqual([]);
    expect(bram.says("/admin void @Zed @Mira")).toContain("no such paid kills left");
  });

  test("void reaches into a past season without touching this one", () => {
    const game = arena();
    const { bram, mira, player } = game;
    bram.kills(mira);
    bram.says("/admin end-season");
    bram.presses("Confirm");
    bram.kills(player("Zed"));
    mira.says("/admin void @Bram @Mira");
    mira.presses("Confirm");
    expect(bram.character).toMatchObject({ honor: 50, season_honor: 50 });
    expect(game.offLedger()).toEqual([]);
  });

  test("a bar's reply can undo it, and the audit's menu voids a pair", () => {
    const { bram, mira, player } = arena();
    bram.says("/admin bar @Mira");
    expect(bram.presses("Unbar")).toContain("no longer barred");
    mira.kills(player("Alt", "member", DAY));
    bram.presses("Audit");
    expect(bram.presses("Mira → Alt")).toContain("Void 50 ⚜ from 1 kill of **Alt** by **Mira**?");
    bram.presses("Confirm");
    expect(mira.character.honor).toBe(0);
  });

  test("audit shows every action, and the pairs that look like feeding", () => {
    const { bram, mira, player, duel } = arena();
    const [zed, ash] = [player("Zed"), player("Ash")];
    for (let n = 0; n < 5; n++) duel(zed, ash);
    for (let n = 0; n < 5; n++) bram.kills(mira);
    for (const line of ["link @Zed @Ash", "unlink @Ash", "bar @Zed", "unbar @Zed", "rename @Mira"])
      bram.says(`/admin ${line}`);
    bram.says("/settings set cooldown 5");
    const audit = bram.says("/admin audit");
    expect(audit.match(/(?<=\*\*Bram\*\* )[a-z]+/g)).toEqual([
      "set",
      "renamed",
      "unbarred",
      "barred",
      "unlinked",
      "linked",
    ]);
    expect(audit.split("feeding")[1].match(/^- .*/gm)).toEqual([
      "- **Ash** hardly fought in 5 of 5 losses to **Zed**",
    ]);
    bram.presses("Zed → Ash");
    bram.presses("Confirm");
    expect(bram.says("/admin audit")).not.toContain("hardly fought");
  });
});

describe("farming", () => {
  test("five day-old accounts pay nothing under min-account-age, and what they paid can be voided", () => {
    const { bram, mira, player, set } = arena();
    const alts = [1, 2, 3, 4, 5].map((n) => player(`Alt${n}`, "member", DAY).is({}));
    for (const alt of alts) bram.kills(alt);
    expect(mira.says("/admin audit").match(/a new account that never wins/g)).toHaveLength(5);
    set({ "min-account-age": 7 });
    for (const alt of alts)
      expect(bram.kills(alt)).toMatch(/\+0 ⚜.*Discord account of .* is younger than 7 days/);
    mira.says("/admin void @Bram");
    mira.presses("Confirm");
    expect(bram.character).toMatchObject({ honor: 0, xp: 0, gold: 105 });
  });

  test("a veteran's level 1 character dying on purpose does not cheapen the veteran", () => {
    const { bram, mira } = arena();
    bram.is({ level: 5 });
    mira.is({ level: 5 }).says("/character create Decoy mage");
    for (let n = 0; n < 3; n++) bram.kills(mira);
    mira.arena.skip(MINUTE);
    mira.says("/character switch Mira");
    expect(bram.kills(mira)).toContain("+250 ⚜");
  });

  test("two friends who fight seven times can still play, and see why honor is 0 and when it returns", () => {
    const game = arena();
    const { bram, mira } = game;
    mira.is({});
    const killedAtMs = [];
    const replies = Array.from({ length: 7 }, () => {
      const reply = bram.is({ level: 1, xp: 0 }).kills(mira, { waitMs: 60 * MINUTE });
      killedAtMs.push(game.nowMs);
      return reply;
    });
    expect(replies.map((reply) => Number(reply.match(/\+(\d+) ⚜/)[1]))).toEqual([
      50, 25, 12, 6, 3, 1, 0,
    ]);
    expect(replies[6]).toContain("6 earlier kills of **Mira** halved it to nothing");
    const paysAtMs = Number(replies[6].match(/pay again <t:(\d+)/)[1]) * 1000;
    expect(paysAtMs).toBe(killedAtMs[0] + 7 * DAY);
    expect(bram.is({ level: 1 }).kills(mira, { waitMs: paysAtMs - game.nowMs })).toContain("+1 ⚜");
  });

  test("a member who is attacked ten times while away loses nothing, and is not pinged", () => {
    const game = arena();
    const { bram, mira, set, skip, rows } = game;
    set({ ruleset: "evasion", "armor-wear": "on", firearms: "on", fouling: "on" });
    mira.is({ gold: 500 });
    for (const item of ["leather", "pistol"]) mira.says(`/equip ${item}`);
    mira.kills(bram);
    bram.says("/equip fists");
    const held = () => {
      const { id, honor, xp, gold, streak } = mira.character;
      return [
        honor,
        xp,
        gold,
        streak,
        rows("select name, marks, steps_lost, hangs, shots from items where character_id = ?", id),
      ];
    };
    const before = held();
    skip(5 * MINUTE);
    bram.is({ level: 20 });
    for (let n = 0; n < 10; n++) bram.kills(mira);
    expect(held()).toEqual(before);
    expect(game.events.filter(({ message }) => message.body.allowed_mentions.users)).toEqual([]);
  });
});
