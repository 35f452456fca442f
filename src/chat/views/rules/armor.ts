import { capitalized } from "../../../game/people/names.js";
import {
  ARMORS,
  type ArmorName,
  checkPenalty,
  descendingAc,
  HARNESSES,
  type Harness,
  harnessName,
  SHIELD,
  toAscending,
} from "../../../rules/armor.js";
import { CLASS_NAMES } from "../../../rules/classes.js";
import type { Sheet } from "../../../rules/fighter.js";
import { ITEMS, repairCost } from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { marksPerStep, soakDie } from "../../../rules/soak.js";
import { WEAPONS } from "../../../rules/weapons.js";
import { lines, listed, oldFigure } from "../../old/text.js";
import { bullets, type Reader, specimen, table } from "./page.js";

const SUITS = (Object.keys(ARMORS) as ArmorName[]).filter((name) => name !== "none");

/** A shield's row follows the row of the armor that it goes with. */
export function rowName({ armor, shield }: Harness): string {
  return shield ? " +shield" : armor;
}

function soakOf(changes: Partial<Sheet>, rules: Rules): string {
  const { fighter, condition } = specimen(changes, rules);
  return soakDie(fighter, condition.wear, rules)?.label ?? "none";
}

function wearText(armor: ArmorName, rules: Rules): string {
  const { fighter } = specimen({ armor }, rules);
  const steps = Array.from({ length: ARMORS[armor].weight }, (_, stepsLost) =>
    String(marksPerStep(fighter, { marks: 0, stepsLost })),
  );
  return `A blow whose dice show their maximum marks armor. ${capitalized(armor)} loses a step of soak after ${steps.join(", then ")} marks.`;
}

function competencyText(armor: ArmorName, rules: Rules): string | false {
  const capped = CLASS_NAMES.map((className) => [className, soakOf({ armor, className }, rules)])
    .filter(([, die]) => die !== soakOf({ armor }, rules))
    .map(([className, die]) => `a ${className} only ${die}`);
  return capped.length > 0 && `${capitalized(armor)} gives ${listed(capped)}.`;
}

function piercersText(armor: ArmorName): string {
  const names = Object.entries(WEAPONS).flatMap(([name, { goodAgainst }]) =>
    goodAgainst === armor ? name : [],
  );
  return `A ${listed(names, "or")} drops ${armor} a step.`;
}

function magicText({ magicShield }: Rules): string {
  const shield =
    magicShield === "book"
      ? "A magic shield with a higher plus takes its place on one swing in three."
      : "A magic shield adds 1 more, and its whole plus to a save against breath.";
  return `Magic armor adds its plus to what a foe needs. ${shield}`;
}

export function armorPage({ settings }: Reader): string {
  const { armorScale, soaks } = RULESETS[settings.ruleset];
  const twoScales = armorScale !== "odnd";
  const rows = HARNESSES.map((harness) => [
    rowName(harness),
    ...(twoScales ? [descendingAc(harness, armorScale)] : []),
    descendingAc(harness, "odnd"),
    toAscending(descendingAc(harness, "odnd")),
    checkPenalty(harness),
    ARMORS[harness.armor].movement,
    ...(soaks ? [soakOf(harness, settings)] : []),
  ]);
  const scales = twoScales ? ["AC", "OD&D"] : ["AC"];
  const prices = [...SUITS, "shield" as const].map((name) => `${name} ${ITEMS[name].gp}`);
  const bulks = SUITS.map((armor) => `${armor} ${ARMORS[armor].weight}`);
  return lines(
    `### Armor · ${settings.ruleset}`,
    table([["", ...scales, "asc", "chk", "move", ...(soaks ? ["soak"] : [])], ...rows]),
    "-# asc: ascending AC. chk: the check penalty, when equal stances are decided in a duel.",
    bullets(
      `Prices in gp: ${listed(prices)}.`,
      soaks &&
        "Armor takes its soak die off each hit. It adds nothing to evasion, but a shield does.",
      soaks && settings.bulkyArmor && `Bulk lowers evasion: ${listed(bulks)}.`,
      soaks && settings.armorWear && `${wearText("plate", settings)} \`/repair\` mends it.`,
      soaks && settings.armorCompetency && competencyText("plate", settings),
      soaks && settings.weaponVsArmor && SUITS.map(piercersText).join(" "),
      magicText(settings),
      "Anyone may wear anything, but a mage cannot cast in armor.",
    ),
  );
}

/** The same page for each of an armor class's three names. */
export function harnessPage({ settings }: Reader, harness: Harness): string {
  const { armor, shield } = harness;
  const ruleset = RULESETS[settings.ruleset];
  const odnd = descendingAc(harness, "odnd");
  const original = ruleset.armorScale === "odnd" ? "" : ` · OD&D AC ${odnd}`;
  const soaked = ruleset.soaks && armor !== "none";
  const gp = ARMORS[armor].gp + (shield ? SHIELD.gp : 0);
  return lines(
    `### ${capitalized(harnessName(harness))}`,
    `**AC ${descendingAc(harness, ruleset.armorScale)}**${original} · ascending **AC ${toAscending(odnd)}**`,
    bullets(
      ruleset.soaks &&
        `${capitalized(oldFigure(ruleset.defence(specimen(harness, settings).fighter, settings)))} before Dexterity, soak ${soakOf(harness, settings)}.`,
      `Check penalty ${checkPenalty(harness)}, movement ${ARMORS[armor].movement}.`,
      gp > 0 && `${gp} gp: \`/equip ${harnessName(harness)}\``,
      soaked &&
        settings.armorWear &&
        `${wearText(armor, settings)} \`/repair\` costs ${repairCost(armor)} gp.`,
      soaked && settings.armorCompetency && competencyText(armor, settings),
      soaked && settings.weaponVsArmor && piercersText(armor),
      shield && "A two-handed weapon puts the shield away.",
      armor !== "none" && "A mage cannot cast in it.",
      gp > 0 && magicText(settings),
    ),
  );
}
