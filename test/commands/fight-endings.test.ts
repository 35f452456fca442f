/** When a fight in open combat is over, and whose kill it was. */
import { describe, expect, test } from "vitest";
import { arena, MINUTE } from "../arena.js";

describe("the combat lock", () => {
  const isHeld = (player) => player.is({ wounds: 15 }).says("/pvp off").includes("can't slip out");

  test.each([10, 0])("ends with a kill, when respawn is %i s", (respawn) => {
    const { bram, mira, set, rows } = arena();
    set({ respawn });
    bram.kills(mira);
    bram.is({ wounds: 15 }).says("/spar goblin");
    expect(rows("select status from matches")).toEqual([{ status: "live" }]);
  });

  test("ends when someone else kills the foe, and does not return with them", () => {
    const { bram, mira, player, skip } = arena();
    bram.says("/attack @Mira");
    player("Zed").kills(mira, { waitMs: 0 });
    skip(15_000);
    expect(isHeld(bram)).toBe(false);
  });

  test("holds for another fight, whose foe still stands", () => {
    const { bram, mira, skip } = arena();
    bram.says("/attack @Zed");
    bram.kills(mira);
    expect(isHeld(bram)).toBe(true);
    skip(MINUTE - 20_000);
    expect(isHeld(bram)).toBe(false);
  });

  test("holds again for a new fight with the same foe", () => {
    const { bram, mira, set } = arena();
    set({ respawn: 0, cooldown: 0 });
    bram.kills(mira);
    bram.is({ wounds: 0 }).says("/attack @Mira");
    expect(isHeld(bram)).toBe(true);
  });
});

describe("acid that kills", () => {
  /** Bram's acid is on Mira, who has one hit point left. */
  function burning() {
    const game = arena();
    const { bram, mira } = game;
    game.set({ cooldown: 0, riposte: "off" });
    bram.says("/character create Wren mage");
    mira.is({ level: 6 });
    for (let tries = 0; tries < 50 && !mira.character.magic?.includes("acid"); tries++) {
      bram.is({ level: 6, magic: null }).says('/attack target:@Mira spell:"acid arrow"');
    }
    mira.is({ wounds: 999 });
    const killers = () =>
      game
        .rows("select name from kills join named_characters c on c.id = killer_character_id")
        .map(({ name }) => name);
    return { ...game, zed: game.player("Zed"), killers };
  }

  test.each(["attacked", "attacking"])("is its caster's kill, when the victim is %s", (role) => {
    const { bram, mira, zed, killers, rows, offLedger } = burning();
    if (role === "attacked") zed.says("/attack @Mira");
    else mira.says("/attack @Zed");
    expect(killers()).toEqual(["Wren"]);
    expect(bram.character).toMatchObject({ honor: 300, kills: 1 });
    expect(zed.character).toMatchObject({ honor: 0, kills: 0 });
    expect(offLedger()).toEqual([]);
    const [last] = rows("select * from entries order by id desc limit 1");
    const award = JSON.parse(last.event);
    expect([award.kind, last[`character${award.by}`]]).toEqual(["award", bram.character.id]);
    expect(bram.says(`/why ${last.number}`)).toContain("Wren");
  });

  test("is paid by the caster's standing, and not by that of whoever is there", () => {
    const { bram, zed, rows } = burning();
    bram.says("/admin link @Bram @Mira");
    zed.says("/attack @Mira");
    expect(JSON.parse(rows("select facts from kills")[0].facts).unpaid).toBe("same-account");
  });

  test("is an ordinary kill while its caster is still in the fight", () => {
    const { bram, killers, rows } = burning();
    const entries = rows("select id from entries").length;
    bram.says("/attack @Mira");
    expect(killers()).toEqual(["Wren"]);
    expect(rows("select id from entries")).toHaveLength(entries + 1);
  });

  test("has stopped burning if its caster is out of the game", () => {
    const { mira, zed, killers } = burning();
    zed.is({});
    mira.says("/admin bar @Bram");
    mira.says("/attack @Zed");
    expect(killers()).toEqual([]);
    expect(mira.character.magic).not.toContain("acid");
  });
});
