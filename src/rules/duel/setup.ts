import { ARMORS, checkPenalty } from "../armor.js";
import { byLevel } from "../classes/class.js";
import {
  CLASSES,
  type ClassName,
  type Signature,
  signatureOf,
  swingsInTwoRounds,
  type Traits,
  traitsOf,
} from "../classes/index.js";
import type { DiceSpec } from "../dice.js";
import {
  type Fighter,
  fighterOf,
  type Pair,
  type Seat,
  type Sheet,
  type Wear,
} from "../fighter.js";
import { HEALING_POTION } from "../items.js";
import { type Spell, saveAgainstSpells, spellSlots, spellsKnown } from "../magic/spells.js";
import { DEFAULT_RULES, type Rules } from "../options.js";
import { type HeldRelic, heldRelics, type RelicName } from "../relics/index.js";
import type { Policy } from "../rivals/policy.js";
import { RULESETS } from "../rulesets.js";
import type { Mix } from "../shades/mix.js";
import { WEAPON_STYLES, type WeaponName, type WeaponStyle } from "../weapons.js";
import type { Habit } from "./habit.js";
import { MONSTERS, type MonsterName, monsterFighter } from "./monsters.js";
import { READ_RULES, type ReadRules, STANCE_GAINS, type StanceGains } from "./stances.js";
import { type TechniqueName, techniquesAt } from "./techniques.js";

/** A fighter with all that only a duel or a melee reads. A setup stores one for each seat. */
export interface Duellist {
  fighter: Fighter;
  traits: Traits;
  swingsInTwoRounds: number;
  spells: Spell[];
  slots: number;
  save: number;
  checkPenalty: number;
  movement: number;
  potions: number;
  wear: Wear;
  signature?: Signature;
  techniques?: TechniqueName[];
  style?: WeaponStyle;
  /** Taken off each of the foe's swings that finds a gap. */
  padding?: number;
  /** Added to the damage of the first swing with the edge. */
  might?: number;
  /** Taken off the damage of the foe's first swing with the edge. */
  nimbleness?: number;
  /** Only a monster, a shade or a rival has a habit, which chooses its moves. */
  habit?: Habit | Mix | Policy;
  breath?: { dice: DiceSpec; speed: number };
  /** Absent when there are none. */
  relics?: HeldRelic[];
}

/** Every tunable number that a duel reads, as plain JSON, so that tuning breaks no transcript. */
export interface Setup {
  rules: Rules;
  duellists: Pair<Duellist>;
  gains: StanceGains;
  /** Absent in transcript version 1, whose duellists also lack all from `signature` to `nimbleness`. */
  reads?: ReadRules;
  /**
   * A round that every player misses has no swings, and nobody wins by a forfeit in it. Absent
   * before version 3 of a duel's transcript, and version 2 of a melee's.
   */
  skipsIdleRounds?: true;
  /** The round that ends in a draw, and the missed turn that forfeits. */
  limits: { rounds: number; misses: number };
  potion: { dice: DiceSpec; speed: number };
  /** In the opening round of a duel with a gun: the movement that closes, and a Parry's cover. */
  range: { movement: number; cover: number };
}

/** What a player brings to a fight: a sheet, and what it carries and knows. */
export interface Loadout {
  sheet: Sheet;
  /** Healing potions carried. */
  potions?: number;
  /** Absent for new armor. */
  wear?: Wear;
  /** Those chosen. At a level with none chosen, the first on offer is used. */
  techniques?: readonly TechniqueName[] | undefined;
  /** Given for a shade, whose moves it chooses. */
  habit?: Mix | undefined;
  /** A gauntlet's by name, or named gear's with their numbers. One that is given twice counts once. */
  relics?: readonly (RelicName | HeldRelic)[] | undefined;
}

export const DUEL_LIMITS = { rounds: 30, misses: 3 } as const;

/** With more, a rich player could force a draw by drinking them. */
export const POTIONS_PER_DUEL = 2;

const heavyPadding = byLevel(2, { 7: 3, 13: 4 });
const shieldPadding = byLevel(0, { 7: 1 });

/**
 * Damage that armor takes off each swing that finds a gap, where it would otherwise be worthless.
 * A shield adds to it, but only with armor.
 */
export function paddingOf({
  armor,
  shield,
  level,
}: Pick<Fighter, "armor" | "shield" | "level">): number {
  if (armor === "none") return 0;
  return heavyPadding(level) - Number(armor === "leather") + (shield ? shieldPadding(level) : 0);
}

/** The last level at which a class's `novicePadding` counts. */
export const NOVICE_LEVEL = 2;

/** Without it, one lost read could end a lightly armored novice's duel in its first round. */
function leastPadding(className: ClassName, level: number): number {
  return level <= NOVICE_LEVEL ? (CLASSES[className].novicePadding ?? 0) : 0;
}

const might = byLevel(0, { 5: 1, 10: 2, 15: 3 });
const nimbleness = byLevel(0, { 3: 2, 7: 3, 10: 5, 13: 6 });

/**
 * Duel bonuses that keep Strength (`might`) and Dexterity (`nimbleness`) worth as much as
 * Constitution, which gives more with every level. Both are 0 in a ruleset that ignores scores, and
 * `nimbleness` needs leather or no armor.
 */
export function buildBonuses(
  { scores, level, armor }: Fighter,
  { ruleset }: Rules,
): { might: number; nimbleness: number } {
  const scoresCount = RULESETS[ruleset].strDamage(18) > 0;
  const share = (score: number, full: number, value: number): number =>
    !scoresCount || score < full - 1 ? 0 : Math.ceil(score < full ? value / 2 : value);
  return {
    might: share(scores.str, 17, might(level)),
    nimbleness:
      ARMORS[armor].weight > ARMORS.leather.weight ? 0 : share(scores.dex, 16, nimbleness(level)),
  };
}

export function duellistOf(
  { sheet, potions = 0, wear, techniques, habit, relics = [] }: Loadout,
  rules: Rules,
  level?: number,
): Duellist {
  const fighter = fighterOf({ ...sheet, level: level ?? sheet.level }, rules);
  return {
    fighter,
    traits: traitsOf(sheet.className, fighter),
    swingsInTwoRounds: swingsInTwoRounds(fighter),
    spells: spellsKnown(fighter),
    slots: spellSlots(fighter),
    save: saveAgainstSpells(fighter),
    checkPenalty: checkPenalty(fighter),
    movement: ARMORS[fighter.armor].movement,
    potions: Math.min(potions, POTIONS_PER_DUEL),
    wear: { marks: wear?.marks ?? 0, stepsLost: wear?.stepsLost ?? 0 },
    signature: signatureOf(sheet.className, fighter.level),
    techniques: techniquesAt(fighter.level, techniques),
    style: WEAPON_STYLES[fighter.weapon.name as WeaponName] ?? {},
    padding: Math.max(paddingOf(fighter), leastPadding(sheet.className, fighter.level)),
    ...buildBonuses(fighter, rules),
    ...(habit && { habit }),
    ...(relics.length > 0 && { relics: heldRelics(relics) }),
  };
}

export function monsterDuellist(name: MonsterName): Duellist {
  const { movement, habit, breath, techniques } = MONSTERS[name];
  const fighter = monsterFighter(name);
  return {
    fighter,
    traits: {},
    swingsInTwoRounds: 2,
    spells: [],
    slots: 0,
    save: saveAgainstSpells(fighter),
    checkPenalty: 0,
    movement,
    potions: 0,
    wear: { marks: 0, stepsLost: 0 },
    habit,
    ...(breath && { breath }),
    ...(techniques && { techniques }),
  };
}

/** The part of a setup that does not depend on who fights. */
export function houseRules(rules: Rules): Required<Omit<Setup, "duellists">> {
  // Copy only the rules: the caller may pass all of a server's settings, and a transcript is public.
  const own = Object.keys(DEFAULT_RULES).map((key) => [key, rules[key as keyof Rules]]);
  return {
    rules: Object.fromEntries(own) as Rules,
    gains: STANCE_GAINS,
    reads: READ_RULES,
    skipsIdleRounds: true,
    limits: DUEL_LIMITS,
    potion: { dice: HEALING_POTION, speed: 4 },
    range: { movement: 90, cover: 4 },
  };
}

export function setupOf(duellists: Pair<Duellist>, given: Rules): Setup {
  const { rules, ...numbers } = houseRules(given);
  return { rules, duellists, ...numbers };
}

/** A deep copy through JSON, equal to what the store will give back. */
export function stored<T>(setup: T): T {
  return JSON.parse(JSON.stringify(setup)) as T;
}

/** With a `level`, as in a ranked duel, both fight at that level. */
export function duelSetup([first, second]: Pair<Loadout>, rules: Rules, level?: number): Setup {
  return stored(
    setupOf([duellistOf(first, rules, level), duellistOf(second, rules, level)], rules),
  );
}

/** The player has seat 0. */
export function sparSetup(player: Loadout, monster: MonsterName, rules: Rules): Setup {
  return stored(setupOf([duellistOf(player, rules), monsterDuellist(monster)], rules));
}

/** A spar whose monster has these changes, and these hit points. */
export function withFoe(setup: Setup, changes: Partial<Duellist>, maxHp: number): Setup {
  const foe = { ...setup.duellists[1], ...changes };
  return {
    ...setup,
    duellists: [setup.duellists[0], { ...foe, fighter: { ...foe.fighter, maxHp } }],
  };
}

/** The seats whose moves are chosen by a player, and not by a habit. */
export function playerSeats({ duellists }: Setup): Seat[] {
  return ([0, 1] as const).filter((seat) => !duellists[seat].habit);
}
