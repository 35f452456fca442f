import { expect, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { habitualMove } from "../../src/rules/duel/habit.js";
import { MONSTER_NAMES, MONSTERS } from "../../src/rules/duel/monsters.js";
import type { Move } from "../../src/rules/duel/moves.js";
import { counterTo } from "../../src/rules/duel/stances.js";
import { onBalance } from "../../src/rules/duel/step.js";
import { arena, DAY } from "../arena.js";

/** Fights the open spar to its end, which a level 20 fighter in plate wins. */
function finish(game) {
  while (!game.isOver()) game.bram.takes("Parry");
}

function veteran() {
  const game = arena();
  game.bram.says("/equip plate");
  game.bram.is({ level: 20 });
  return game;
}

const sparred = (game) =>
  game
    .rows("select monster from seats where monster is not null order by id")
    .map(({ monster }) => monster);

test("a page gives only the hint until its monster is beaten, and then fills for good", () => {
  const game = veteran();
  const { bram, mira } = game;
  const rule = ENGLISH("bestiary.rule.goblin");
  expect(bram.says("/rules goblin")).toContain(ENGLISH("names.habit.goblin"));
  expect(bram.says("/rules goblin")).not.toContain(rule);
  const firstAt = Math.ceil(game.nowMs / 1000);
  for (const _ of [1, 2]) {
    bram.says("/spar goblin");
    finish(game);
    game.skip(40 * DAY);
  }
  expect(sparred(game)).toEqual([]);
  const page = bram.says("/rules goblin");
  expect(page).toContain(rule);
  expect(page).toContain(ENGLISH("bestiary.counter.goblin"));
  const [, shownAt] = /Beaten 2 times, first <t:(\d+)/.exec(page);
  expect(Number(shownAt) - firstAt).toBeLessThan(600);
  expect(mira.says("/rules goblin")).not.toContain(rule);
});

test("a spar's ending and the picker lead to it, a yield adds nothing, and erasing clears it", () => {
  const game = veteran();
  const { bram } = game;
  const progress = `beaten **1** of ${MONSTER_NAMES.length}`;
  bram.says("/spar wolf");
  bram.presses("Yield");
  bram.presses("Confirm");
  expect(bram.presses("Why?")).not.toContain("What decided the fight");
  bram.says("/spar goblin");
  finish(game);
  expect(bram.presses("Bestiary")).toContain(ENGLISH("bestiary.rule.goblin"));
  expect(bram.presses("Why?")).toContain("What decided the fight");
  bram.says("/play");
  bram.presses("Spar");
  expect(bram.presses("Bestiary")).toContain(progress);
  bram.says("/privacy erase");
  bram.presses("Confirm");
  expect(game.rows("select * from bestiary")).toEqual([]);
});

test("a round says what a monster that is off balance takes instead", () => {
  const game = arena();
  game.bram.says("/spar wolf");
  expect(game.shown()).not.toContain("expect");
  while (game.barred()[1] !== "feint") {
    game.prop(99, 99);
    game.bram.takes("Strike");
  }
  expect(game.shown()).toContain("If the habit says Feint, expect Strike.");
});

test.each(["skeleton", "wolf", "ogre", "giant"])(
  "the steps advised against the %s win every round, though it loses its balance",
  (name) => {
    const steps = ENGLISH(`bestiary.counter.${name}`)
      .toLowerCase()
      .match(/strike|parry|feint/g);
    let offBalance: Move | undefined;
    for (let round = 1; round <= 2 * steps.length; round++) {
      const wanted = habitualMove(MONSTERS[name].habit, 1, round, null);
      offBalance = onBalance(wanted, { offBalance });
      expect(steps[(round - 1) % steps.length]).toBe(counterTo(offBalance));
    }
  },
);

test("a party's win counts for each of its members", () => {
  const game = veteran();
  const { bram, mira } = game;
  mira.is({ level: 20 });
  for (const player of [bram, mira]) player.says("/melee monster:orc");
  while (game.rows("select id from matches where status = 'live'").length > 0) {
    for (const player of [bram, mira]) player.takes("Strike");
  }
  expect(game.rows("select monster, wins from bestiary")).toEqual([
    { monster: "orc", wins: 1 },
    { monster: "orc", wins: 1 },
  ]);
});

test("an ending's Why? opens on the reads and the dice, which the ending leaves unsaid", () => {
  const game = arena();
  const { bram, mira } = game;
  game.begin(bram, mira);
  for (const [own, foes] of [
    ["Strike", "Feint"],
    ["Feint", "Parry"],
    ["Feint", "Strike"],
  ]) {
    game.sqlite.exec(
      "update matches set state = json_set(state, '$.seats[0].condition.hp', 99, '$.seats[1].condition.hp', 99)",
    );
    bram.presses(own);
    mira.presses(foes);
  }
  mira.presses("Yield");
  mira.presses("Confirm");
  expect(game.shown()).not.toMatch(/luck|dice|2–1/);
  expect(bram.presses("Why?")).toContain("Winning stances: **Bram** 2, **Mira** 1");
});

test("/spar starts with the easiest, and then varies among those near the player's level", () => {
  const game = arena();
  const { bram } = game;
  const next = () => {
    game.skip(DAY);
    if (bram.says("/spar").includes("will take")) bram.presses("Skip lesson");
    bram.presses("Yield");
    bram.presses("Confirm");
    return sparred(game).at(-1);
  };
  expect([next(), next(), next()]).toEqual(["goblin", "bandit", "goblin"]);
  expect(sparred(game)[0]).toBe("bandit");

  bram.is({ level: 9 });
  const met = Array.from({ length: 16 }, next);
  expect(met.filter((monster, index) => monster === met[index - 1])).toEqual([]);
  expect(new Set(met.map((monster) => MONSTERS[monster].level))).toEqual(new Set([7, 8, 9]));

  for (const monster of ["ogre", "bear"])
    game.sqlite.exec(`insert into bestiary (server_id, member_id, monster, wins, first_won_at_ms)
      select server_id, member_id, '${monster}', 1, 0 from characters where id = ${bram.character.id}`);
  expect(new Set(Array.from({ length: 6 }, next))).toEqual(new Set(["harpy", "troll"]));
});
