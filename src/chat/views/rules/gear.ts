import { capitalized } from "../../../game/people/names.js";
import { spanText } from "../../../game/time.js";
import { notation } from "../../../rules/dice.js";
import { weaponOf } from "../../../rules/fighter.js";
import {
  CLEANING_MS,
  EXPLODING_FACES,
  POINT_BLANK_BURN,
  RELOAD_MS,
  SHOTS_PER_HANG,
} from "../../../rules/firearms.js";
import { CONSUMABLES, CONSUMABLES_FROM_LEVEL, type ConsumableName } from "../../../rules/items.js";
import { swingOdds } from "../../../rules/odds/swing-odds.js";
import type { Rules } from "../../../rules/options.js";
import { planSwing } from "../../../rules/plan.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { STARTING_GOLD } from "../../../rules/sheet.js";
import { WEAPONS, type WeaponName } from "../../../rules/weapons.js";
import { lines, listed } from "../../old/text.js";
import { bullets, type Reader, specimen, table } from "./page.js";

const NAMES = Object.keys(WEAPONS) as WeaponName[];
const KEY = "-# \\* Two hands: the shield is put away. spd: added to count-up initiative.";
const FIREARMS_OFF = "**Firearms are off here.** `/settings set firearms on` allows them.";

const AGAINST_SOAK: Record<Rules["firearmSoak"], string> = {
  off: "Armor still soaks it.",
  ignore: "Nothing soaks it.",
  "one-step": "Soak drops one step.",
  "two-steps": "Soak drops two steps.",
};

function diceOf(name: WeaponName, { ruleset }: Rules): string {
  const weapon = weaponOf(name);
  return notation(weapon.kind === "gun" ? weapon.dice : RULESETS[ruleset].meleeDice(weapon));
}

function weaponTable(guns: boolean, rules: Rules): string {
  const rows = NAMES.filter((name) => (WEAPONS[name].lock !== undefined) === guns).map((name) => {
    const { twoHanded, speed, gp } = WEAPONS[name];
    return [`${name}${twoHanded ? "*" : ""}`, diceOf(name, rules), speed, gp];
  });
  return lines(table([["", "die", "spd", " gp"], ...rows]), KEY);
}

function consumableText(name: ConsumableName): string {
  const { gp, heals } = CONSUMABLES[name];
  return `heals ${heals ? notation(heals) : "every wound"}, for ${gp} gp`;
}

export function gearPage({ settings }: Reader): string {
  const gold = settings.startingGold === "fixed" ? STARTING_GOLD : "3d6 × 10";
  return lines(
    `### Gear · ${settings.ruleset}`,
    weaponTable(false, settings),
    bullets(
      `A character starts with ${gold} gp and the class weapon. \`/equip\` buys what you lack.`,
      ...(Object.keys(CONSUMABLES) as ConsumableName[]).map(
        (name) => `The ${name} ${consumableText(name)}, from level ${CONSUMABLES_FROM_LEVEL}.`,
      ),
      "A magic weapon adds its plus to the roll and to the damage.",
      `See also \`/rules armor\`${settings.firearms ? " and `/rules firearms`" : ""}.`,
    ),
  );
}

export function firearmsPage({ settings }: Reader): string {
  const soak = RULESETS[settings.ruleset].soaks ? ` ${AGAINST_SOAK[settings.firearmSoak]}` : "";
  return lines(
    "### Firearms",
    !settings.firearms && FIREARMS_OFF,
    weaponTable(true, settings),
    bullets(
      `A shot ignores armor and shield, and takes nothing from Strength.${soak}`,
      `A damage die that shows ${listed(EXPLODING_FACES.map(String), "or")} rolls again and adds.`,
      `Point blank burns for ${POINT_BLANK_BURN} more. In open combat every shot is point blank.`,
      `Reloading takes ${spanText(RELOAD_MS)}. Until a gun is ready you swing your class weapon.`,
      `A natural 1 misfires, and cleaning takes ${spanText(CLEANING_MS)}.`,
      "A natural 2 hangs fire: no shot, and both numbers rise by 1 until the gun is cleaned. `/repair` starts that.",
      settings.fouling && `Every ${SHOTS_PER_HANG} shots count as one hang fire.`,
    ),
  );
}

export function weaponPage({ settings }: Reader, name: WeaponName): string {
  const { speed, gp, twoHanded, goodAgainst, lock } = WEAPONS[name];
  const rules = { ...settings, firearms: true, critDamage: false };
  const plan = planSwing(specimen({ weapon: name }, rules), specimen({}, rules), rules);
  const mean = swingOdds(plan, rules).damagePerHit.toFixed(2);
  return lines(
    `### ${capitalized(name)}`,
    `**${diceOf(name, settings)}** · speed ${speed} · ${gp} gp`,
    lock && !settings.firearms && FIREARMS_OFF,
    bullets(
      lock
        ? `A ${lock} gun. With its exploding die and the burn, a hit does ${mean} on average. See \`/rules firearms\`.`
        : `A hit does ${mean} on average, before any bonus.`,
      twoHanded && "It takes two hands, so a shield is put away.",
      RULESETS[settings.ruleset].soaks &&
        settings.weaponVsArmor &&
        goodAgainst &&
        `It drops the soak of ${goodAgainst} a step.`,
    ),
  );
}

export function consumablePage(name: ConsumableName): string {
  return lines(
    `### ${capitalized(name)}`,
    `It ${consumableText(name)}. \`/shop\` sells it from level ${CONSUMABLES_FROM_LEVEL}, and \`/use ${name}\` drinks it.`,
  );
}
