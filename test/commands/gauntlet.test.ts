import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { foesOf, TIERS } from "../../src/rules/gauntlet/index.js";
import { arena, DAY } from "../arena.js";
import { loseAfter, offered, STANCE, TAKE, winFights } from "../gauntlet.js";

function begun(options = {}) {
  const game = arena(options);
  game.bram.says("/gauntlet");
  return game;
}

const latestRun = ({ rows }) => rows("select * from gauntlet_runs order by number desc")[0];
const liveFights = ({ rows }) => rows("select * from matches where status = 'live'");
const offerTo = (player) =>
  offered(player, TAKE).map(({ control }) => control.customId.split(":").at(-1));
const pressAll = (player, ...labels) => labels.map((label) => player.presses(label)).at(-1);

describe("a run", () => {
  test("is seven fights in one private message, and clearing it opens the next tier", () => {
    const game = arena();
    const { bram, rows } = game;
    expect(bram.says("/gauntlet")).toContain("Tier 1, fight 1/7");
    expect(bram.wasPrivate).toBe(true);
    expect(winFights(bram, 1)).toContain("You win fight 1 of 7");
    expect(new Set(offerTo(bram)).size).toBe(3);
    expect(bram.presses("Take")).toContain("fight 2/7");
    const ending = winFights(bram, 6);
    for (const part of ["You clear tier 1", "Your best run", "You are #1", "Master"])
      expect(ending).toContain(part);
    expect(game.discord().history.visible(bram.origin)).toHaveLength(1);
    expect(game.latest()).toBeUndefined();

    const run = latestRun(game);
    const foes = rows("select monster from seats where seat = 1 order by id");
    expect(foes.map(({ monster }) => monster)).toEqual(foesOf(run.seed, 1).map(({ name }) => name));
    const fights = rows(
      "select setup, (select count(*) from rounds where match_id = matches.id) as rounds from matches",
    );
    expect(fights.map(({ setup }) => JSON.parse(setup).duellists[0].relics?.length ?? 0)).toEqual([
      0, 1, 2, 3, 4, 5, 6,
    ]);
    expect(run.rounds).toBe(fights.reduce((all, { rounds }) => all + rounds, 0));
    expect(bram.presses("Play tier 2")).toContain("Tier 2, fight 1/7");
  });

  test("that a monster ends tells that monster's habit", () => {
    const game = begun();
    expect(winFights(game.bram, 1)).toContain("2 more wins pay today, here or in spars");
    const { name } = foesOf(latestRun(game).seed, 1)[1];
    expect(loseAfter(game.bram, 0)).toContain(ENGLISH(`bestiary.rule.${name}`));
  });

  test("spells out every monster's habit at tier 1, and later those that have been beaten", () => {
    const game = arena();
    const { bram } = game;
    const opening = bram.says("/gauntlet");
    const foeAt = (index) => foesOf(latestRun(game).seed, latestRun(game).tier)[index].name;
    const rule = (index) => ENGLISH(`bestiary.rule.${foeAt(index)}`);
    for (const part of [rule(0), "It opens with"]) expect(opening).toContain(part);
    expect(bram.presses("Strike")).toContain(rule(0));
    winFights(bram, 1);
    expect(bram.presses("Take")).toContain(rule(1));
    winFights(bram, 6);

    game.sqlite.exec("delete from bestiary");
    const unknown = bram.presses("Play tier 2");
    expect(unknown).toContain(ENGLISH(`names.habit.${foeAt(0)}`));
    expect(unknown).not.toContain("It opens with");
    bram.says(`/spar ${foeAt(0)}`);
    game.finish(bram);
    expect(bram.says("/gauntlet")).toContain(rule(0));
  });

  test("pays three wins a day, no honor, and a tier's piece once", () => {
    const game = begun();
    winFights(game.bram, 7);
    game.bram.presses("Again");
    winFights(game.bram, 7);
    const spoils = game
      .rows("select settlement from matches")
      .map((row) => JSON.parse(row.settlement).spoils);
    const where = (test) => spoils.flatMap((each, index) => (test(each) ? index : []));
    expect(where(({ xp }) => xp > 0)).toEqual([0, 1, 2]);
    expect(where(({ prize }) => prize)).toEqual([6]);
    expect(game.bram.character.honor).toBe(0);
  });

  test("shows the foes ahead and the relics held, and comes back", () => {
    const { bram } = begun();
    expect(bram.presses("Foes")).toMatch(/`1`[\s\S]*`7` .*Master/);
    bram.presses("Back");
    winFights(bram, 1);
    const [, name] = /\*\*(.*)\*\*/.exec(
      JSON.stringify(offered(bram, TAKE)[0].body).split('"type":9')[1].split("\\n")[0],
    );
    bram.presses(offered(bram, TAKE)[0]);
    expect(bram.presses("Relics: 1")).toContain(name);
    expect(bram.presses("Foes")).not.toContain("`1`");
    expect(pressAll(bram, "Back", "Why?", "Back to the fight")).toContain("fight 2/7");
  });

  test("ends with a loss, after which the foes are new", () => {
    const game = begun();
    const { seed } = latestRun(game);
    const ending = loseAfter(game.bram, 3);
    for (const part of ["ends your run", "3 of 7 won", "💬"]) expect(ending).toContain(part);
    game.bram.presses("Again");
    expect(latestRun(game).seed).not.toBe(seed);
    expect(loseAfter(game.bram, 1)).toContain("Your best: 3 of 7 won");
  });

  test("ends with a draw", () => {
    const game = begun();
    game.sqlite.exec("update matches set setup = json_set(setup, '$.limits.rounds', 1)");
    game.prop(999, 999);
    expect(game.bram.presses("Strike")).toContain("holds you to a draw");
    expect(latestRun(game).outcome).toBe("drawn");
  });

  test.each([
    [
      "giving up in a fight",
      ({ bram }) => pressAll(bram, "Take", "Relics: 1", "Give up", "Confirm"),
    ],
    ["giving up at an offer", ({ bram }) => pressAll(bram, "Foes", "Give up", "Confirm")],
    [
      "a moderator's stop",
      ({ bram, mira }) => [bram.presses("Take"), mira.says("/admin end-duel @Bram")],
    ],
    ["erasing", ({ bram }) => [bram.says("/privacy erase"), bram.presses("Confirm")]],
  ])("that %s ends brings the same offer again, to any character", (_, end) => {
    const game = begun();
    const { bram } = game;
    winFights(bram, 1);
    const offer = offerTo(bram);
    end(game);
    bram.says("/character create Wisp mage");
    expect(bram.says("/gauntlet")).toContain("fight 1/7");
    expect(latestRun(game).class).toBe("mage");
    winFights(bram, 1);
    expect(offerTo(bram)).toEqual(offer);
  });

  test("is not given up without Confirm", () => {
    const { bram } = begun();
    expect(pressAll(bram, "Foes", "Give up")).toContain("Give up this run?");
    expect(bram.presses("Cancel")).toContain("fight 1/7");
  });

  test("keeps a caster's menu in its one message", () => {
    const game = arena();
    const bram = game.bram.is({ class: "mage" });
    bram.says("/gauntlet");
    expect(pressAll(bram, "Spells & items", "Back to the fight")).toContain("Round 1");
    game.prop(99, 99);
    bram.presses("Spells & items");
    expect(bram.presses(offered(bram, /:move:/)[0])).toContain("Round 2");
    const messages = game.discord().history.visible(bram.origin);
    expect(messages).toHaveLength(2); // The first is the sheet that made him a player.
  });
});

describe("a waiting run", () => {
  test("outlasts restarts, pruning, and changes of character and ruleset", () => {
    const game = begun();
    const { bram } = game;
    const wait = () => {
      for (let tick = 0; tick < 3; tick++) game.skip(20 * DAY);
      game.restart();
    };
    winFights(bram, 1);
    const offer = offerTo(bram);
    wait();
    expect(game.rows("select * from matches")).toEqual([]);
    bram.says("/character create Wisp mage");
    game.set({ ruleset: "evasion" });
    bram.says("/play");
    bram.presses("Gauntlet");
    expect(offerTo(bram)).toEqual(offer);
    bram.presses("Take");
    game.prop(99, 99);
    const round = bram.presses("Strike");
    wait();
    expect(bram.says("/gauntlet")).toBe(round);
    const { rules, duellists } = JSON.parse(liveFights(game)[0].setup);
    expect([rules.ruleset, duellists[0].spells]).toEqual(["evasion", []]);
    expect(duellists[0].fighter.level).toBe(TIERS[0].level);
    expect(winFights(bram, 6)).toContain("You clear tier 1");
    wait();
    expect(latestRun(game)).toBeUndefined();
    expect(bram.says("/gauntlet")).toContain("Tier 2");
  });

  test("gives its prize to the active character, if the one who began the fight has retired", () => {
    const game = begun();
    const { bram } = game;
    winFights(bram, 6);
    bram.presses("Take");
    bram.says("/character create Wisp mage");
    bram.says("/character retire Bram");
    bram.presses("Confirm");
    bram.says("/gauntlet");
    winFights(bram, 1);
    const { prize, finder } = JSON.parse(
      game.rows("select settlement from matches order by id desc")[0].settlement,
    ).spoils;
    const owners = game.rows("select character_id as id from items where piece = ?", prize.piece);
    expect([owners, finder.characterId]).toEqual([[{ id: bram.character.id }], bram.character.id]);
  });

  test("holds nobody, and leaves a spar and the daily fight alone", () => {
    const game = begun();
    game.bram.opensDaily();
    game.bram.says("/spar wolf");
    game.begin(game.bram, game.mira);
    expect(liveFights(game).map(({ format }) => format)).toEqual([
      "gauntlet",
      "daily",
      "spar",
      "ranked",
    ]);
  });

  test("answers stale and double presses with where it stands", () => {
    const game = begun();
    const { bram } = game;
    const [stance] = offered(bram, STANCE);
    winFights(bram, 1);
    const takes = offered(bram, TAKE);
    expect(bram.presses(stance)).toContain("You win fight 1");
    for (const take of [takes[0], ...takes]) expect(bram.presses(take)).toContain("fight 2/7");
    expect([JSON.parse(latestRun(game).relics).length, liveFights(game).length]).toEqual([1, 1]);
    pressAll(bram, "Relics: 1", "Give up");
    const confirm = bram.finds("Confirm");
    pressAll(bram, confirm, "Again");
    winFights(bram, 1);
    for (const old of [confirm, takes[1]]) expect(bram.presses(old)).toContain("You win fight 1");
  });

  test("begins a fight again that was too damaged to read", () => {
    const game = begun();
    game.sqlite.exec("update matches set status = 'stopped', setup = null, state = null");
    expect(game.bram.says("/gauntlet")).toContain("fight 1/7");
  });

  test("cannot go on while its player is barred", () => {
    const game = begun();
    winFights(game.bram, 1);
    game.sqlite.exec("update members set barred = 1");
    game.bram.presses("Take");
    expect(liveFights(game)).toEqual([]);
  });
});

test("home suggests a run to one who has practised, and then going back to it", () => {
  const game = arena();
  const { bram } = game;
  bram.says("/play");
  bram.presses("Fighter");
  bram.says("/gauntlet");
  loseAfter(bram, 3);
  bram.winsDaily();
  expect(bram.says("/play")).toContain("Seven fights in a row");
  bram.presses("Run the gauntlet");
  winFights(bram, 1);
  bram.presses("Home");
  expect(bram.presses("Resume the run")).toContain("You win fight 1");
});

test("a locked tier, or another during a run, is answered with the way on", () => {
  const game = arena();
  const { bram } = game;
  expect(bram.says("/gauntlet 3")).toContain("once you have cleared tier 2");
  expect(bram.says("/gauntlet 1", { tier: 9 })).toContain("`5`");
  bram.presses("Play tier 1");
  winFights(bram, 7);
  bram.presses("Again");
  expect(bram.says("/gauntlet 2")).toContain("Tier 2, fight 1/7");
  winFights(bram, 1);
  expect(bram.says("/gauntlet 1")).toContain("run under way at tier 2");
  expect(bram.buttons).toEqual(["Resume the run", "Give up"]);
  expect(pressAll(bram, "Give up", "Confirm")).toContain("Tier 1, fight 1/7");
  expect(liveFights(game)).toHaveLength(1);
});

test("its fights replay and verify for their player, and never for anyone else", () => {
  const game = begun();
  const { bram, mira } = game;
  winFights(bram, 1);
  bram.presses("Take");
  while (offered(bram, STANCE).length > 0) bram.presses(offered(bram, STANCE)[0]);
  bram.presses("Why?");
  expect(bram.buttons).not.toContain("Share");
  const why = bram.finds("Previous");
  bram.says("/replay 2");
  expect(bram.buttons).not.toContain("Share");
  expect(verifyTranscript(JSON.parse(bram.answer.files[0].text))).toMatchObject({ verified: true });
  game.skip(2 * DAY);
  expect(mira.says("/replay 2")).toContain("private");
  expect(mira.presses(why)).toContain("private");
  bram.says("/privacy export");
  expect(bram.answer.files[0].text).not.toContain(latestRun(game).seed);
});

test("in a chat, a guest goes from a shared line to a run of their own", () => {
  const game = arena();
  const [bram, mira] = game.chat("Bram", "Mira");
  bram.says("/gauntlet");
  loseAfter(bram, 6);
  const line = bram.presses("Share");
  expect(bram.wasPrivate).toBe(false);
  expect(line).toMatch(/Bram.* ran the gauntlet at tier 1[\s\S]*6 of 7 won/);
  expect(line).not.toMatch(/Master|Strike|Parry|Feint/);
  mira.presses("Gauntlet");
  expect(mira.wasPrivate).toBe(true);
  expect(winFights(mira, 7)).toContain("You are #1");
});

test("a table goes by wins and then rounds, in pages, without the barred, the gone or the erased", () => {
  const game = arena();
  const players = Array.from({ length: 11 }, (_, n) => game.player(`Runner${n}`));
  for (const [n, player] of players.entries()) {
    player.says("/gauntlet");
    const [wins, rounds] = n === 0 ? [3, 90] : [2, Math.min(n, 7)];
    game.sqlite.exec(
      `update gauntlet_runs set wins = ${wins}, rounds = ${rounds} where outcome is null`,
    );
    pressAll(player, "Foes", "Give up", "Confirm");
  }
  const last = players.at(-1);
  const places = (text) =>
    text.match(/^\S+ \*\*Runner\d+/gm).map((row) => row.replace(/[`*]|Runner/g, ""));
  const table = last.presses("Tiers and table");
  expect(places(table)).toEqual(["🥇 0", "🥈 1", "🥉 2", "#4 3", "#5 4", "#6 5", "#7 6", "#8 7"]);
  expect(table).toContain("You are #8");
  expect(places(last.presses("Next"))).toEqual(["#8 8", "#8 9", "#8 10"]);
  game.bram.says("/admin bar @Runner0");
  players[1].says("/privacy erase");
  players[1].presses("Confirm");
  game.sqlite.exec(`update members set has_left = 1 where id = ${players[2].character.member_id}`);
  const after = last.presses("Previous");
  expect([places(after)[0], after.includes("You are #5")]).toEqual(["🥇 3", true]);
  expect(last.presses("Tier 2")).toContain("Nobody");
  expect(last.buttons).not.toContain("Play tier 2");
});
