import { describe, expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";

function stage() {
  const game = arena();
  for (const player of [game.bram, game.mira]) player.is({});
  const shadeFights = () => game.rows("select * from matches where format = 'shade' order by id");
  /** The habit of Mira's shade, as a newcomer would meet it now. */
  const learned = () => {
    game.player(`Scout${shadeFights().length}`).says("/spar player:@Mira");
    return JSON.parse(shadeFights().at(-1).setup).duellists[1].habit;
  };
  const beats = (player, owner = "Mira") => {
    player.says(`/spar player:"${owner}"`);
    return game.finish(player);
  };
  /** A duel in which Mira always Strikes, and so does Bram, until he yields. */
  const strikes = (rounds, terms = "friendly") => {
    game.begin(game.bram, game.mira, terms);
    for (let round = 0; round < rounds; round++) {
      game.prop(99, 99);
      for (const player of [game.bram, game.mira]) player.presses("Strike");
    }
  };
  const yields = (player) => {
    player.presses("Yield");
    player.presses("Confirm");
  };
  return { ...game, game, shadeFights, learned, beats, strikes, yields };
}

describe("a shade learns", () => {
  test("nothing from a live duel, an unplayed move or a spar", () => {
    const { game, bram, mira, learned, strikes } = stage();
    strikes(12);
    mira.presses("Feint");
    expect(game.rows("select move from seats where move is not null")).toEqual([{ move: "feint" }]);
    const quit = bram.finds("Yield");
    const even = learned();
    expect(even.opening).toEqual({ strike: 33, parry: 33, feint: 33 });
    expect(even.tell).toBeUndefined();

    bram.presses(quit);
    bram.presses("Confirm");
    const taught = learned();
    expect(taught.tell).toEqual({ when: "always", stance: "strike", times: 12, total: 12 });
    expect(taught.after.strike.tied.feint).toBe(taught.after.strike.tied.parry);

    for (const line of ["/spar wolf", "/spar player:@Bram"]) {
      mira.says(line);
      game.finish(mira);
    }
    expect(learned()).toEqual(taught);
  });

  test("nothing from before an erasure", () => {
    const { bram, mira, learned, strikes, yields } = stage();
    strikes(12, "ranked");
    yields(bram);
    expect(learned().tell).toBeDefined();
    mira.says("/privacy erase");
    mira.presses("Confirm");
    mira.says("/play");
    expect(learned().tell).toBeUndefined();
  });
});

describe("a fight with a shade", () => {
  test("shows no tell to one who gives it up unhurt", () => {
    const { bram, strikes, yields, shown } = stage();
    strikes(12);
    yields(bram);
    bram.says("/spar player:@Mira");
    yields(bram);
    expect(shown()).toContain("yields");
    expect(shown()).not.toMatch(/tell|Mostly/);
  });

  test("ends with its tell, which its owner can see too", () => {
    const { bram, mira, beats, strikes, yields } = stage();
    expect(beats(bram)).toContain("It has no tell");
    strikes(12);
    yields(bram);
    expect(beats(bram)).toContain("Mostly Strike (12 of 12)");
    expect(mira.says("/play")).toContain("Your shade won 0 and lost 2");
    mira.presses("More");
    expect(mira.presses("Your shade")).toContain("Mostly Strike (12 of 12)");
    expect(mira.says("/play")).not.toContain("Your shade won");
  });

  test("is at the lower level, waits, and leaves its owner untouched", () => {
    const { game, bram, mira, shadeFights, skip } = stage();
    mira.is({ level: 9, class: "mage" }).owns("healing potion");
    const before = mira.character;
    bram.says("/play");
    bram.presses("Spar");
    expect(bram.picks("Or fight a member's shade", mira)).toMatch(/Mira's shade\*\*: level 1 mage/);
    expect(JSON.stringify(bram.answer.response)).not.toContain(mira.member.id);
    expect(bram.buttons).not.toContain("Backlash");
    expect(JSON.parse(shadeFights()[0].setup).duellists[1].potions).toBe(0);
    expect(game.rows("select id from members where duel_id is not null")).toEqual([]);
    skip(3 * DAY);
    bram.says("/spar player:@Mira");
    game.finish(bram, undefined, bram.finds("Strike").message);
    expect(shadeFights().map(({ status }) => status)).toEqual(["won"]);
    expect(mira.character).toEqual(before);
    expect(bram.says("/log")).toContain("Mira's shade");
    expect(game.rows("select last_entry from members where id = ?", before.member_id)).toEqual([
      { last_entry: null },
    ]);
    expect(mira.says("/replay")).toContain("not finished a duel");
    expect(bram.presses("Rematch")).toContain("Round 1");
  });

  test("shares the day's paid spars, and pays nothing within an account", () => {
    const { game, bram, mira, beats } = stage();
    expect(beats(bram, "Bram")).toContain("pays nothing");
    expect(bram.character.xp).toBe(0);
    const paid = [1, 2, 3, 4].map(() => {
      const { xp } = bram.character;
      beats(bram);
      return bram.character.xp > xp;
    });
    expect(paid).toEqual([true, true, true, false]);
    game.skip(DAY);
    bram.says("/admin link @Bram @Mira");
    expect(beats(mira, "Bram")).toContain("pays nothing");
  });

  test("is resumed from /play, and its habit is in no export until it ends", () => {
    const { game, bram, shadeFights } = stage();
    const exported = () => bram.says("/privacy export") && JSON.parse(bram.answer.files[0].text);
    bram.is({ level: 2 });
    bram.says("/spar player:@Mira");
    bram.presses("Parry");
    expect(exported().duels).toMatchObject([{ status: "live", setup: null }]);

    bram.says("/play");
    const resume = bram.finds("Resume spar");
    expect(bram.presses(resume)).toContain("Round 2");
    game.finish(bram);
    expect(exported().duels[0].setup.duellists[1].habit).toHaveProperty("opening");
    bram.presses(resume);
    expect(shadeFights()).toHaveLength(1);
  });

  test("tells it from a player of the same name", () => {
    const { game } = stage();
    expect(game.player("Mira's shade").says("/spar player:@Mira")).toContain("(bot");
  });

  test.each([
    ["/pvp off", "mira"],
    ["/admin bar @Mira", "bram"],
    ["/privacy erase", "mira"],
  ])("is void after %s, and cannot be had again", (line, who) => {
    const { game, bram, shadeFights } = stage();
    bram.says("/spar player:@Mira");
    bram.takes("Parry");
    game[who].says(line);
    if (game[who].buttons.includes("Confirm")) game[who].presses("Confirm");
    expect(shadeFights().map(({ status }) => status)).toEqual(["void"]);
    expect(bram.presses("Rematch")).toContain("no shade to fight");
    expect(bram.says("/spar player:@Mira")).toContain("no shade to fight");
    const shown = [bram.presses("Why?"), bram.says("/log"), bram.says("/replay")].join();
    expect(shown).toContain("was withdrawn");
    expect(shown.includes("Mira")).toBe(!line.includes("erase"));
  });

  test("is refused for one who has never played, of whom nothing is stored", () => {
    const { game, bram } = stage();
    game.player("Wren");
    expect(bram.says("/spar player:@Wren")).toContain("has not played yet");
    expect(game.rows("select id from members")).toHaveLength(2);
    expect(bram.says("/spar wolf player:@Mira")).toContain("not both");
  });
});

test("an open challenge that expires offers the nearest shade, by rating and then level", () => {
  const { game, bram, mira, skip } = stage();
  const [wren, odo] = [game.player("Wren").is({ level: 9 }), game.player("Odo").is({ level: 4 })];
  game.duel(mira, game.player("Pell").is({}));
  bram.is({ level: 2 }).says("/duel");
  skip(6 * MINUTE);
  const offer = bram.finds("Fight the nearest shade");
  expect(bram.presses(offer)).toContain("Odo's shade");
  odo.says("/pvp off");
  expect(bram.presses(offer)).toContain("Wren's shade");
  for (const player of [wren, mira, game.player("Pell")]) player.says("/pvp off");
  expect(bram.presses(offer)).toContain("Nobody else");
  bram.says("/duel");
  skip(6 * MINUTE);
  expect(game.shown()).not.toContain("shade");
});

test("the nearest shade in rating is found whether it is close or far", () => {
  const { game, bram, mira, skip } = stage();
  const [wren, odo] = [game.player("Wren"), game.player("Odo")].map((each) => each.is({}));
  game.duel(bram, mira);
  game.duel(wren, odo);
  const rate = game.prepared("update ratings set score = ? where id = ?");
  for (const [player, score] of [
    [bram, 5000],
    [wren, 5008],
    [odo, 4995],
    [mira, 5400],
  ])
    rate.run(score, player.character.member_id);
  bram.says("/duel");
  skip(6 * MINUTE);
  const offer = bram.finds("Fight the nearest shade");
  expect(bram.presses(offer)).toContain("Odo's shade");
  // One who erased and came back is off the board, but has a shade.
  odo.says("/privacy erase");
  odo.presses("Confirm");
  odo.says("/play");
  expect(bram.presses(offer)).toContain("Odo's shade");
  for (const player of [odo, wren]) player.says("/pvp off");
  expect(bram.presses(offer)).toContain("Mira's shade");
});
