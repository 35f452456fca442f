import { expect, test } from "vitest";
import { ENGLISH as t } from "../../src/core/chat/language.js";
import { MONSTER_EMOJI } from "../../src/core/chat/views/faces.js";
import { flavourText } from "../../src/core/log/views/flavour.js";
import { MONSTER_NAMES } from "../../src/rules/duel/monsters.js";
import { RIVAL_NAMES } from "../../src/rules/rivals/index.js";
import { arena } from "../arena.js";

test("no two monsters or rivals have the same face", () => {
  const foes = [...MONSTER_NAMES, ...RIVAL_NAMES];
  expect(new Set(foes.map((name) => MONSTER_EMOJI[name])).size).toBe(foes.length);
});

test("a monster has its face in the bestiary, on its page and in a fight", () => {
  const { bram } = arena();
  expect(bram.says("/rules bestiary")).toMatch(/🐺\sWolf/);
  expect(bram.says("/rules wolf")).toContain("🐺");
  expect(bram.says("/spar wolf")).toMatch(/🐺\s\*\*Wolf\*\*/);
});

test("a mistyped monster is answered with the nearest, and the picker", () => {
  const { bram, mira } = arena();
  expect(bram.says("/spar wolff")).toMatch(/no monster called .*wolff.* Did you mean `wolf`\?$/);
  expect(bram.buttons).toEqual(["🐺 Wolf", "Choose a monster"]);
  expect(bram.presses("Wolf")).toContain("Spar #1");

  mira.says("/spar xyzzy");
  expect(mira.buttons).toEqual(["Choose a monster"]);
  mira.presses("Choose a monster");
  expect(JSON.stringify(mira.answer)).toContain("🐺");
});

test("the nearest monster to a melee's opens a melee of the size that was asked for", () => {
  const { bram, rows } = arena();
  bram.says("/melee size:3 monster:wolff");
  bram.presses("Wolf");
  expect(rows("select size, monster from lobbies")).toEqual([{ size: 3, monster: "wolf" }]);
});

/** Every line that a killing blow by this seat can have, in a fighter's spar with a monster. */
function killLines(monster, by: number, weapon: string): string[] {
  const blow = { kind: "swing", by, weapon, d20: 12, hp: [3, 0], damage: { total: 4 } };
  const cast = { classes: ["fighter", undefined], monsters: [null, monster] };
  return [...new Set(Array.from({ length: 30 }, (_, turn) => flavourText(t, blow, cast, turn)))];
}

test("a monster's flavour fits it", () => {
  expect(killLines("pixie", 1, "thorn")).toEqual([t("flavour.pixie.kill")]);
  expect(killLines("wolf", 1, "bite").sort()).toEqual(
    [t("flavour.wolf.kill"), t("flavour.kill.beast.a"), t("flavour.kill.beast.b")].sort(),
  );
  expect(killLines("skeleton", 1, "short sword")).toContain(t("flavour.kill.blade.a"));
  expect(killLines("wolf", 0, "mace")).toEqual(
    expect.arrayContaining([t("flavour.wolf.falls"), t("flavour.kill.blunt.a")]),
  );
});
