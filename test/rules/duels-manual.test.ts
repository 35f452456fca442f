import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ENGLISH } from "../../src/chat/language.js";
import { traitText } from "../../src/chat/views/names.js";
import { CLASS_NAMES } from "../../src/rules/classes.js";
import { notation } from "../../src/rules/dice.js";
import { MONSTERS } from "../../src/rules/duel/monsters.js";
import { roundTrace } from "../../src/rules/duel/trace.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative/index.js";
import { SPELL_NAMES, SPELLS } from "../../src/rules/magic/spells.js";
import { BRAM_FIRST, duel, NAMES } from "./duelling.js";

const PAGE = readFileSync(new URL("../../docs/duels.md", import.meta.url), "utf8");

test("the page's tables are the game's", () => {
  const rows = [
    ...INITIATIVE_NAMES.map((name) => ENGLISH(`names.initiative.${name}`)),
    ...CLASS_NAMES.map(
      (name) => `${ENGLISH(`names.trait.${name}`)} | ${traitText(ENGLISH, name, 1)}`,
    ),
    ...SPELL_NAMES.map(
      (name) => `${SPELLS[name].castingTime} | ${ENGLISH(`names.spellDoes.${name}`)}`,
    ),
    ...Object.entries(MONSTERS).map(([name, { level, hp, hide, weapon }]) =>
      [name, level, hp, hide.ac, notation(weapon.dice), ENGLISH(`names.habit.${name}`)].join(" | "),
    ),
  ];
  expect(rows.filter((row) => !PAGE.includes(`| ${row} |`))).toEqual([]);
});

test("its example round is what the engine prints", () => {
  const bout = duel({ str: 17, armor: "plate" }, { str: 17, armor: "plate" });
  bout.round("feint", "parry", ...BRAM_FIRST, 5, 6, 12);
  expect(PAGE).toContain(roundTrace(bout.record, NAMES).join("\n"));
});
