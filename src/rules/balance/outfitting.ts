import { ARMORS, type ArmorName } from "../armor.js";
import type { MonsterName } from "../duel/monsters.js";
import { fighterOf, type Sheet, weaponOf } from "../fighter.js";
import { armorStopsCasting } from "../magic/refusal.js";
import { spellsKnown } from "../magic/spells.js";
import type { Rules } from "../options.js";
import { RULESETS } from "../rulesets/index.js";
import { BUILDS } from "../scores.js";
import { newSheet } from "../sheet.js";
import { WEAPONS, type WeaponName } from "../weapons.js";
import type { Contender, Outfit, Wish } from "./contender.js";
import { pooled, type Series, winRate } from "./series.js";
import { meanOf } from "./tactics.js";

export interface Trials {
  rules: Rules;
  level: number;
  /** The duels that each choice is first given. The better half go on to more. */
  duels: number;
  fight(outfit: Outfit, foe: Contender, duels: number): Series;
}

/** The length of each heat, as a multiple of the first. */
const HEATS = [1, 2, 6, 15];

function punch(name: WeaponName, rules: Rules): number {
  const weapon = weaponOf(name);
  return meanOf(weapon.kind === "gun" ? weapon.dice : RULESETS[rules.ruleset].meleeDice(weapon));
}

/** Those that no other weapon of their sort matches in damage, speed and hands. Heaviest first. */
function weaponsWorthTrying(rules: Rules): WeaponName[] {
  const sort = (name: WeaponName): string =>
    WEAPONS[name].lock ? "gun" : (rules.weaponVsArmor && WEAPONS[name].goodAgainst) || "plain";
  const kept: WeaponName[] = [];
  const names = (Object.keys(WEAPONS) as WeaponName[])
    .filter((name) => rules.firearms || !WEAPONS[name].lock)
    .sort((a, b) => punch(b, rules) - punch(a, rules) || WEAPONS[a].speed - WEAPONS[b].speed);
  for (const name of names) {
    const { speed, twoHanded } = WEAPONS[name];
    const outdone = kept.some(
      (other) =>
        sort(other) === sort(name) &&
        WEAPONS[other].speed <= speed &&
        (twoHanded || !WEAPONS[other].twoHanded),
    );
    if (!outdone) kept.push(name);
  }
  return kept;
}

type Question = (rules: Rules) => Partial<Sheet>[];

/** One question, since Dexterity counts only in light armor. */
const whichArmorAndBuild: Question = () =>
  (Object.keys(ARMORS) as ArmorName[]).flatMap((armor) =>
    Object.values(BUILDS).map((scores) => ({ armor, scores })),
  );

/** One question, since a shield rules out the heaviest weapons. */
const whichWeaponAndShield: Question = (rules) =>
  weaponsWorthTrying(rules).flatMap((weapon) => [
    { weapon, shield: true },
    { weapon, shield: false },
  ]);

/** A ward makes for a long fight and other gear, so every choice is tried with each and with none. */
function withOpeners(outfit: Outfit, rules: Rules): Outfit[] {
  const fighter = fighterOf(outfit.sheet, rules);
  const wards = spellsKnown(fighter).filter(
    ({ effect }) => effect.kind === "shield" || effect.kind === "images",
  );
  const names = armorStopsCasting(fighter) ? [] : wards.map(({ name }) => name);
  return [undefined, ...names].map((opener) => ({ ...outfit, opener }));
}

function best(choices: readonly Outfit[], field: readonly Contender[], trials: Trials): Outfit {
  const distinct = [...new Map(choices.map((each) => [JSON.stringify(each), each])).values()];
  let runners = distinct.map((outfit) => ({ outfit, series: [] as Series[] }));
  for (const duels of HEATS.map((share) => share * trials.duels)) {
    if (runners.length === 1) break;
    for (const { outfit, series } of runners) {
      series.push(
        ...field.map((foe) => trials.fight(outfit, foe, Math.ceil(duels / field.length))),
      );
    }
    runners.sort((a, b) => winRate(pooled(b.series)).rate - winRate(pooled(a.series)).rate);
    runners = runners.slice(0, Math.max(2, Math.ceil(runners.length / 2)));
  }
  return runners[0]?.outfit as Outfit;
}

function improve(outfit: Outfit, wish: Wish, field: readonly Contender[], trials: Trials): Outfit {
  let found = outfit;
  for (const question of [whichWeaponAndShield, whichArmorAndBuild]) {
    const choices = question(trials.rules).flatMap((change) =>
      withOpeners({ ...found, sheet: dressed({ ...found.sheet, ...change }, wish) }, trials.rules),
    );
    found = best(choices, field, trials);
  }
  return found;
}

/** What was asked for stays, and no sheet holds both a shield and a two-handed weapon. */
function dressed(sheet: Sheet, { given, className }: Wish): Sheet {
  const asked = { ...sheet, ...given };
  if (!asked.shield || !WEAPONS[asked.weapon].twoHanded) return asked;
  if (given.shield && !given.weapon) return { ...asked, weapon: newSheet({ className }).weapon };
  return { ...asked, shield: false };
}

/**
 * Finds each wish its best ordinary gear, build and opening spell against the others.
 * Each chooses in turn, and then again with more trials, now that the others are well equipped.
 */
export function outfitAll(
  wishes: readonly (Wish | MonsterName)[],
  trials: Trials,
  progress: (done: number) => void,
): Contender[] {
  const field = wishes.map((wish): Contender => {
    if (typeof wish === "string") return wish;
    const sheet = dressed(newSheet({ className: wish.className, level: trials.level }), wish);
    return { sheet, potions: wish.potions };
  });
  for (const [pass, duels] of [Math.ceil(trials.duels / 3), trials.duels].entries()) {
    for (const [place, wish] of wishes.entries()) {
      if (typeof wish === "string") continue;
      const others = field.filter((_, other) => other !== place);
      field[place] = improve(field[place] as Outfit, wish, others, { ...trials, duels });
      progress((pass + (place + 1) / wishes.length) / 2);
    }
  }
  return field;
}
