import { expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { ENGLISH, Languages } from "../../src/core/chat/language.js";
import { changeLines, verdictText } from "../../src/core/gear/views/comparison.js";
import { newSheet } from "../../src/rules/fighter.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { WEAPON_STYLES } from "../../src/rules/weapons.js";

const languages = new Languages(CATALOGS, (key) => expect.fail(key));

function outfit(gear) {
  return { sheet: { ...newSheet(), ...gear } };
}

function duelLine(from, to, className = "fighter") {
  const [before, after] = [from, to].map((weapon) => outfit({ className, weapon }));
  return changeLines(ENGLISH, [before, after], DEFAULT_RULES, "would").at(-1);
}

test("a change of weapon says what is gained, and what is lost", () => {
  const { dagger, quarterstaff } = WEAPON_STYLES;
  const focus = `${quarterstaff.focus} spell power`;
  const blade = `${dagger.favours.damage} Feint damage and ${dagger.poise} on tie-breaks`;
  expect(duelLine("dagger", "quarterstaff", "mage")).toBe(
    `🤺 In duels, gains ${focus} but loses ${blade}`,
  );
  expect(duelLine("quarterstaff", "dagger", "mage")).toBe(
    `🤺 In duels, gains ${blade} but loses ${focus}`,
  );
});

test("a penalty that goes is a gain, and a smaller bonus is a loss of the difference", () => {
  const penalty = -WEAPON_STYLES["great axe"].poise;
  expect(duelLine("great axe", "quarterstaff")).toBe(`🤺 In duels, gains ${penalty} on tie-breaks`);
  const [more, less] = ["long sword", "two-handed sword"];
  const lost = WEAPON_STYLES[more].favours.damage - WEAPON_STYLES[less].favours.damage;
  expect(duelLine(more, less)).toBe(`🤺 In duels, loses ${lost} Parry damage`);
});

test.each(Object.keys(CATALOGS))("a figure that changes keeps its whole name in %s", (locale) => {
  const t = languages.of(locale);
  const worn = outfit({ shield: true, shieldPlus: 1 });
  expect(verdictText(t, worn, { name: "shield", plus: 2 }, DEFAULT_RULES)).toBe(
    t("gear.verdict.better", { changes: t("gear.shieldWard", { ward: "+1 → +2" }) }),
  );
  expect(verdictText(t, worn, { name: "plate", plus: 1 }, DEFAULT_RULES)).toBe(
    t("gear.verdict.better", {
      changes: [
        t("names.figure.ac", { value: "9 → 2" }),
        t("gear.gaining", { figures: t("gear.ward", { ward: "+1" }) }),
      ].join(", "),
    }),
  );
});
