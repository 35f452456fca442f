import { describe, expect, test } from "vitest";
import { character, fight, quickDice, trace } from "../../src/index.js";
import { rightClickInteraction } from "../../src/transports/terminal/discord/interactions.js";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";

const swings = (reply) => reply.match(/^\w+->\w+ d20=.*$/gm) ?? [];

describe("an attack", () => {
  test("needs no sign-up, and shows the swing, the riposte, the bars and the next step", () => {
    const { bram } = arena();
    const reply = bram.says("/attack @Mira");
    expect(swings(reply)).toEqual([
      expect.stringMatching(
        /^Bram->Mira d20=\d+ need=9 \(thac0 20 -ac 10 -str 1\) (MISS|HIT \d 18->\d+)$/,
      ),
      expect.stringMatching(/^Mira->Bram d20=\d+ need=9 /),
    ]);
    expect(reply).toMatch(
      /[🟩🟨🟥⬛]{6} \d+\/18 \*\*Bram\*\*\n[🟩🟨🟥⬛]{6} \d+\/18 \*\*Mira\*\*/u,
    );
    expect(bram.buttons).toEqual(["Attack again", "Fight on", "Why?"]);
    expect(bram.wasPrivate).toBe(false);
    expect(bram.answer.response.data.allowed_mentions).toEqual({ parse: [] });
  });

  test("can be made from the right-click menu", () => {
    const { bram, mira } = arena();
    const reply = bram.sends(rightClickInteraction(bram.origin, "Attack", mira.member));
    expect(swings(reply)[0]).toMatch(/^Bram->Mira/);
  });

  test("between two characters of one name says whose is whose", () => {
    const { bram } = arena();
    bram.says("/character create Mira rogue");
    expect(bram.says("/attack @Mira")).toContain("Mira (Bram)->Mira d20=");
    expect(bram.says("/log")).toContain("Mira->Mira (Bram) d20=");
  });

  test("with a spell offers it again while a slot is left", () => {
    const { bram, mira, set } = arena();
    set({ cooldown: 0, riposte: "off" });
    mira.is({ level: 20 });
    bram.says("/character create Wren mage");
    bram.says("/attack @Mira spell:magic missile");
    while (bram.buttons.includes("Cast again"))
      expect(bram.presses("Cast again")).toContain("casts magic missile");
    expect(bram.answer.response.type).toBe(7);
    expect(bram.says("/attack @Mira spell:magic missile")).toContain("Your spells are spent");
  });

  test("has no riposte when that is off", () => {
    const { bram, set } = arena();
    set({ riposte: "off" });
    expect(swings(bram.says("/attack @Mira"))).toHaveLength(1);
  });

  test("can be lost to the riposte", () => {
    const { bram, mira, set } = arena();
    set({ cooldown: 0 });
    let reply = "";
    while (!reply.includes("💀")) {
      mira.is({ wounds: 0 });
      reply = bram.is({ wounds: 17 }).says("/attack @Mira");
    }
    expect(reply).toContain("**Mira** kills **Bram**");
    expect(mira.character.honor).toBe(50);
  });

  test("can be rolled again from the seed that /why shows", () => {
    const { bram } = arena();
    const lines = swings(bram.says("/attack @Mira"));
    const dice = quickDice(/Dice seed `(\w+)/.exec(bram.says("/why"))[1]);
    const again = fight(character(), character(), { dice, rounds: 1 }).swings;
    expect(again.map((swing) => trace(swing, ["Bram", "Mira"]))).toEqual(lines);
  });

  test("is stored, and written to the host's log at debug level", () => {
    const { bram, log, rows, entryNumbers } = arena();
    const lines = swings(bram.says("/attack @Mira"));
    expect(log.map(({ level, message }) => [level, message])).toEqual(
      lines.map((line) => ["debug", line]),
    );
    expect(entryNumbers()).toHaveLength(lines.length);
    expect(rows("select seed from entries")).toEqual([
      { seed: expect.stringMatching(/^[0-9a-f]{32}$/) },
    ]);
  });
});

describe("the buttons", () => {
  test("update the message in place, for either fighter as the attacker", () => {
    const { bram, mira } = arena();
    bram.says("/attack @Mira");
    expect(swings(mira.presses("Attack again"))[0]).toMatch(/^Mira->Bram/);
    expect(mira.answer.response.type).toBe(7);
  });

  test("refuse anyone else in private", () => {
    const { bram, player } = arena();
    bram.says("/attack @Mira");
    const zed = player("Zed");
    expect(zed.presses("Fight on")).toContain("not your fight");
    expect(zed.wasPrivate).toBe(true);
  });

  test("Fight on is five rounds at one cooldown each", () => {
    const { bram, mira, skip } = arena();
    bram.is({ level: 20 });
    mira.is({ level: 20 });
    bram.says("/attack @Mira");
    skip(2 * SECOND);
    const reply = bram.presses("Fight on");
    expect(reply).toContain("for 5 rounds");
    expect(swings(reply)).toHaveLength(2);
    expect(bram.presses("Why?")).toContain("Entries #3 to #12");
    skip(9 * SECOND);
    expect(bram.says("/attack @Mira")).toContain("cooldown ends in 1 s");
    skip(SECOND);
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
  });

  test("after a kill, leave the award in view", () => {
    const { bram, mira, skip } = arena();
    bram.kills(mira);
    skip(20 * SECOND);
    mira.presses("Fight again");
    expect(mira.answer.response.type).toBe(4);
  });
});

describe("time", () => {
  test("a refused attack starts no cooldown, and the cooldown is the account's", () => {
    const { bram, player, skip } = arena();
    bram.says("/admin link @Bram @Alt");
    bram.says("/attack @Mira");
    skip(SECOND);
    expect(player("Alt").says("/attack @Mira")).toContain("cooldown");
    expect(bram.says("/attack @Mira")).toContain("cooldown");
    skip(SECOND);
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
  });

  test("the fallen neither attack nor are attacked, and respawn whole and protected", () => {
    const { bram, mira, skip } = arena();
    bram.kills(mira);
    skip(4 * SECOND);
    expect(mira.says("/attack @Bram")).toContain("You respawn in 6 s");
    expect(bram.says("/attack @Mira")).toContain("respawns in 6 s");
    skip(6 * SECOND);
    expect(mira.says("/sheet")).toContain("18/18 hp");
    expect(bram.is({ wounds: 0 }).says("/attack @Mira")).toContain("worth nothing yet");
    expect(mira.character).toMatchObject({ gold: 105, honor: 0 });
  });

  test("wounds last a minute, and are gone in five", () => {
    const game = arena();
    const { bram, skip } = game;
    bram.is({ wounds: 17, fought_at_ms: game.nowMs });
    skip(MINUTE);
    expect(bram.says("/sheet")).toContain(" 1/18 hp");
    skip(2 * MINUTE);
    expect(bram.says("/sheet")).toContain(" 10/18 hp");
    skip(2 * MINUTE);
    expect(bram.says("/sheet")).toContain(" 18/18 hp");
  });

  test("a clock that steps back holds nobody", () => {
    const { bram, mira, player, skip } = arena();
    const zed = player("Zed");
    zed.says("/pvp off");
    bram.kills(mira);
    skip(-HOUR);
    expect(bram.says("/attack @Zed")).toContain("opted out");
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
  });
});

describe("honor", () => {
  test("a kill stands out, with its arithmetic, the total and the rank", () => {
    const { bram, mira } = arena();
    expect(bram.kills(mira)).toContain("**+50 ⚜** · on the board at **#1**");
    expect(bram.presses("Why?")).toContain("1 × 50 = 50");
    mira.kills(bram);
    expect(mira.kills(bram)).toContain("75 in all · up to **#1**");
  });

  test("repeats halve it, and say when it recovers", () => {
    const { bram, mira, skip } = arena();
    bram.kills(mira);
    expect(bram.kills(mira)).toMatch(/\+25 ⚜.*\n.*Same foe again: full honor <t:/);
    expect(bram.presses("Why?")).toMatch(/1 earlier kill[\s\S]*1 × 50 × 1\/2 = 25/);
    expect(bram.kills(mira)).toContain("+12 ⚜");
    skip(7 * DAY);
    expect(bram.is({ level: 1 }).kills(mira)).toContain("+50 ⚜");
  });

  test("with kill-memory off, repeats count for ever", () => {
    const { bram, mira, set } = arena();
    set({ "kill-memory": "off" });
    bram.kills(mira);
    expect(bram.kills(mira, { waitMs: 400 * DAY })).toMatch(/\+25 ⚜[\s\S]*next season/);
  });

  test.each([
    [3, 1, "+30 ⚜"],
    [5, 1, "+10 ⚜"],
    [6, 1, "**+0 ⚜** The level gap is too wide"],
    [1, 4, "+200 ⚜"],
  ])("level %i killing level %i", (killer, victim, award) => {
    const { bram, mira } = arena();
    expect(bram.is({ level: killer }).kills(mira.is({ level: victim }))).toContain(award);
  });

  test("the fifth second after a respawn is the first that pays", () => {
    const { bram, mira } = arena();
    bram.kills(mira);
    expect(bram.kills(mira, { waitMs: 14_999 })).toContain("**+0 ⚜** That is spawn camping");
    expect(bram.kills(mira, { waitMs: 15_000 })).toContain("+12 ⚜");
  });

  test("creating a character is not a respawn", () => {
    const { bram, mira } = arena();
    mira.says("/character create Wren rogue");
    expect(bram.kills(mira, { waitMs: 0 })).toContain("+50 ⚜");
  });

  test("one's own character pays nothing", () => {
    const { bram } = arena();
    bram.says("/character create Wren fighter");
    expect(bram.kills(bram, { character: "Bram" })).toMatch(/\+0 ⚜.*same account/);
  });

  test("linked users pay nothing, until 30 days after they are unlinked", () => {
    const { bram, mira } = arena();
    mira.says("/admin link @Bram @Mira");
    expect(bram.kills(mira)).toMatch(/\+0 ⚜.*same account/);
    mira.says("/admin unlink @Mira");
    expect(bram.kills(mira, { waitMs: 20 * DAY })).toMatch(/\+0 ⚜.*same account/);
    expect(bram.kills(mira, { waitMs: 10 * DAY })).toContain("+50 ⚜");
  });

  test("linking and unlinking never lower a repeat count", () => {
    const { bram, mira, player, set } = arena();
    const alt = player("Alt");
    set({ "kill-memory": "off" });
    bram.kills(mira);
    bram.says("/admin link @Bram @Alt");
    expect(alt.kills(mira)).toContain("+25 ⚜");
    bram.says("/admin unlink @Bram");
    expect(alt.kills(mira, { waitMs: 60 * DAY })).toContain("+12 ⚜");
  });

  test("only five bystanders pay at a time, and their first command makes them players", () => {
    const { bram, player } = arena();
    const kill = (name) => bram.is({ level: 1, xp: 0 }).kills(player(name));
    for (const name of ["A", "B", "C", "D", "E"]) expect(kill(name)).toContain("+50 ⚜");
    expect(kill("F")).toMatch(/\+0 ⚜.*only 5 absent/);
    expect(kill("A")).toContain("+25 ⚜");
    player("G").says("/play");
    expect(kill("G")).toContain("+50 ⚜");
  });

  test("a bystander who wins earns nothing, and is on no board", () => {
    const { bram, mira, set, setCharacter } = arena();
    set({ cooldown: 0 });
    let reply = "";
    while (!reply.includes("💀")) {
      reply = bram.is({ wounds: 17 }).says("/attack @Mira");
      setCharacter(mira.character.id, { wounds: 0 });
    }
    expect(reply).toMatch(/\+0 ⚜.*bystander earns nothing/);
    expect(mira.character).toMatchObject({ honor: 0, xp: 0, gold: 105 });
    expect(bram.says("/honor")).not.toContain("Mira");
  });
});

describe("who can be attacked", () => {
  test("opting out works both ways", () => {
    const { bram, mira } = arena();
    mira.says("/pvp off");
    expect(bram.says("/attack @Mira")).toContain("opted out");
    expect(mira.says("/attack @Bram")).toContain("`/pvp on`");
    mira.says("/pvp on");
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
  });

  test("one who is losing their own fight cannot slip out of it", () => {
    const { bram, skip } = arena();
    bram.says("/character create Wren fighter");
    bram.says("/attack @Mira");
    bram.is({ wounds: 9 });
    for (const line of [
      "/pvp off",
      "/character switch Bram",
      "/character retire Wren",
      "/character create Ash mage",
      "/duel @Zed",
    ]) {
      expect(bram.says(line)).toContain("can't slip out");
    }
    skip(MINUTE);
    expect(bram.says("/character switch Bram")).toContain("You now play");
  });

  test("one who is only attacked can always opt out, with effect a minute later", () => {
    const { bram, mira, skip } = arena();
    bram.kills(mira);
    expect(mira.says("/pvp off")).toContain("goes **off** in ");
    skip(59 * SECOND);
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
    skip(2 * SECOND);
    expect(bram.says("/attack @Mira")).toContain("opted out");
  });

  test("switching character does not skip that minute", () => {
    const { bram } = arena();
    bram.says("/character create Wren fighter");
    bram.says("/attack @Mira");
    bram.is({ wounds: 0 }).says("/character switch Bram");
    expect(bram.says("/pvp off")).toContain("goes **off** in ");
  });

  test("`targets` can spare bystanders, or everyone", () => {
    const { bram, mira, set } = arena();
    set({ targets: "players" });
    expect(bram.says("/attack @Mira")).toContain("hasn't played yet");
    expect(mira.character).toBeUndefined();
    set({ targets: "duels-only" });
    expect(bram.says("/attack @Keeper")).toContain("only duels");
  });

  test("`channels` keeps fights to some channels, and leaves look-ups alone", () => {
    const { bram, server, set, rows } = arena();
    set({ channels: "#arena" });
    expect(bram.says("/attack @Mira")).toContain(`played in <#${server.channel("arena").id}>`);
    expect(rows("select * from entries")).toEqual([]);
    expect(bram.says("/sheet")).toContain("level 1 fighter");
    expect(bram.presses("Share")).toContain("played in");
    bram.channel = server.channel("arena");
    expect(swings(bram.says("/attack @Mira"))).not.toEqual([]);
  });

  test("a thread counts as its channel", () => {
    const { bram, server, set } = arena();
    set({ channels: "#arena" });
    const channel = { id: "9", type: 11, parent_id: server.channel("arena").id };
    expect(swings(bram.sends({ ...bram.interaction("/attack @Mira"), channel }))).not.toEqual([]);
  });

  test("servers share nothing", () => {
    const { bram, mira, abroad, set } = arena();
    set({ ruleset: "matrix" });
    bram.says("/equip plate");
    bram.kills(mira);
    const there = abroad("Bram");
    expect(there.says("/honor")).toContain("Nobody has earned honor");
    expect(there.says("/log")).toContain("nothing");
    expect(there.says("/sheet")).toMatch(/105 gp[\s\S]*unarmored[\s\S]*THAC0 20/);
    expect(there.presses(bram.finds("Fight again"))).toContain("expired");
    expect(there.kills(abroad("Mira"))).toContain("+50 ⚜");
  });
});
