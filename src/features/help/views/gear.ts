/** The pages on weapons, firearms and potions. */

import { type Button, button } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { itemName } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import {
  bullets,
  capitalized,
  dotted,
  lines,
  small,
  spanText,
} from "../../../core/chat/views/text.js";
import { damageDice } from "../../../core/gear/views/figures.js";
import { styleTexts } from "../../../core/matches/views/words.js";
import { notation } from "../../../rules/dice.js";
import { POTIONS_PER_DUEL } from "../../../rules/duel/setup.js";
import { weaponOf } from "../../../rules/fighter.js";
import {
  CLEANING_MS,
  EXPLODING_FACES,
  POINT_BLANK_BURN,
  RELOAD_MS,
  SHOTS_PER_HANG,
} from "../../../rules/firearms.js";
import {
  CONSUMABLES,
  CONSUMABLES_FROM_LEVEL,
  type ConsumableName,
  type GearName,
  ITEMS,
} from "../../../rules/items.js";
import { swingOdds } from "../../../rules/odds/swing-odds.js";
import type { Rules } from "../../../rules/options.js";
import { planSwing } from "../../../rules/plan.js";
import { RULESETS } from "../../../rules/rulesets.js";
import {
  BLUNT_WEAPONS,
  LIGHT_WEAPONS,
  WEAPON_STYLES,
  WEAPONS,
  type WeaponName,
} from "../../../rules/weapons.js";
import { equipItem } from "../../shop/controls.js";
import { described, type Reader, specimen, type Topic, table } from "./topic.js";

const NAMES = Object.keys(WEAPONS) as WeaponName[];
const GUNS = NAMES.filter((name) => ITEMS[name].gun);
const MELEE = NAMES.filter((name) => !ITEMS[name].gun);

export function equipButton(t: Translator, name: GearName): Button {
  return button(t("rules.equip", { item: itemName(t, name) }), equipItem({ name }), "Primary");
}

function weaponTable(t: Translator, names: readonly WeaponName[], rules: Rules): string {
  const rows = names.map((name) => {
    const { twoHanded, speed, gp } = WEAPONS[name];
    // The star leads, so that it is kept when a long name is cut short.
    const label = `${twoHanded ? "*" : " "}${itemName(t, name)}`;
    return [label, damageDice(weaponOf(name), rules), speed, gp];
  });
  const headings = ["", t("rules.column.dice"), t("rules.column.speed"), t("rules.column.gold")];
  return lines(
    table([headings, ...rows]),
    small(t("rules.gear.key"), rules.initiative === "count-up" && t("rules.gear.speed")),
  );
}

function canEquip(name: WeaponName, { firearms }: Rules): boolean {
  return name !== "fists" && (firearms || !ITEMS[name].gun);
}

function weaponText(t: Translator, { settings }: Reader, name: WeaponName): string {
  const { speed, gp, twoHanded, goodAgainst, lock } = WEAPONS[name];
  const rules = { ...settings, firearms: true, critDamage: false };
  const plan = planSwing(specimen({ weapon: name }, rules), specimen({}, rules), rules);
  const mean = swingOdds(plan, rules).damagePerHit.toFixed(2);
  const inDuels = [
    ...styleTexts(t, WEAPON_STYLES[name] ?? {}),
    ...(LIGHT_WEAPONS.includes(name) ? [t("rules.weapon.light")] : []),
    ...(BLUNT_WEAPONS.includes(name) ? [t("rules.weapon.blunt")] : []),
  ];
  return lines(
    dotted(
      t("rules.weapon.dice", { dice: damageDice(weaponOf(name), settings) }),
      t("rules.weapon.speed", { speed }),
      t("common.gold", { gold: gp }),
    ),
    lock && !settings.firearms && t("rules.firearms.off"),
    bullets(
      lock && t(`rules.lock.${lock}`),
      t(lock ? "rules.weapon.gunMean" : "rules.weapon.mean", { mean }),
      twoHanded && t("rules.weapon.twoHands"),
      RULESETS[settings.ruleset].soaks &&
        settings.weaponVsArmor &&
        goodAgainst &&
        t("rules.weapon.goodAgainst", { armor: itemName(t, goodAgainst) }),
    ),
    inDuels.length > 0 && lines(t("rules.weapon.inDuels"), bullets(...inDuels)),
    small(gp > 0 && canEquip(name, settings) && t("rules.equipBuys")),
  );
}

function itemHeading(name: WeaponName | ConsumableName): Pick<Topic, "id" | "title" | "about"> {
  return {
    id: name,
    title: (t) => capitalized(itemName(t, name)),
    about: (t) => t("common.gold", { gold: ITEMS[name].gp }),
  };
}

function weaponTopic(name: WeaponName): Topic {
  return {
    ...itemHeading(name),
    text: (t, reader) => weaponText(t, reader, name),
    buttons: (t, { settings }) => [canEquip(name, settings) && equipButton(t, name)],
  };
}

function potionTopic(name: ConsumableName): Topic {
  const { gp, heals } = CONSUMABLES[name];
  return {
    ...itemHeading(name),
    text: (t) =>
      lines(
        t("common.gold", { gold: gp }),
        bullets(
          heals
            ? t("rules.potion.heals", { dice: notation(heals), most: POTIONS_PER_DUEL })
            : t("rules.potion.healsAll"),
          t("rules.potion.sold", { level: CONSUMABLES_FROM_LEVEL }),
        ),
      ),
    buttons: (t) => [go(t, "shop")],
  };
}

const POTIONS = (Object.keys(CONSUMABLES) as ConsumableName[]).map(potionTopic);

export const GEAR: Topic = {
  ...described("gear"),
  aliases: ["weapons", "weapon", "items", "prices", "potions", "shop", "two-handed"],
  text: (t, { settings }) => lines(t("rules.gear"), weaponTable(t, MELEE, settings)),
  menus: [{ placeholder: "item", topics: [...MELEE.map(weaponTopic), ...POTIONS] }],
};

const SHOOTING: Topic = {
  ...described("shooting"),
  aliases: ["reload", "point blank", "burn", "range", "cover", "exploding", "sidearm"],
  text: (t, { settings }) =>
    bullets(
      t("rules.shooting.strength"),
      RULESETS[settings.ruleset].soaks && t(`rules.shooting.soak.${settings.firearmSoak}`),
      t("rules.shooting.explodes", { faces: t.list(EXPLODING_FACES.map(String), "or") }),
      t("rules.shooting.burn", { burn: POINT_BLANK_BURN }),
      t("rules.shooting.range"),
      t("rules.shooting.reload", { time: spanText(t, RELOAD_MS) }),
    ),
};

const MISFIRE: Topic = {
  ...described("misfire"),
  aliases: ["hang fire", "fouling", "cleaning"],
  text: (t, { settings }) =>
    bullets(
      t("rules.misfire.misfire", { time: spanText(t, CLEANING_MS) }),
      t("rules.misfire.hang"),
      settings.fouling && t("rules.misfire.fouling", { shots: SHOTS_PER_HANG }),
    ),
};

export const FIREARMS: Topic = {
  ...described("firearms"),
  aliases: ["firearm", "guns", "gun"],
  text: (t, { settings }) =>
    lines(
      !settings.firearms && t("rules.firearms.off"),
      t("rules.firearms.shot"),
      weaponTable(t, GUNS, settings),
    ),
  menus: [{ placeholder: "gun", topics: [SHOOTING, MISFIRE, ...GUNS.map(weaponTopic)] }],
};
