/** A run of the gauntlet: its foes, its offers of relics, and the setup of each fight. */

import { CLASS_NAMES, type ClassName } from "../classes/index.js";
import { type DiceSpec, d, pick, quickDice, shuffled } from "../dice.js";
import { MONSTER_NAMES, MONSTERS, type MonsterName } from "../duel/monsters.js";
import {
  type Duellist,
  duellistOf,
  monsterDuellist,
  type Setup,
  setupOf,
  stored,
  withFoe,
} from "../duel/setup.js";
import { kitted } from "../kits.js";
import { saveAgainstSpells } from "../magic/spells.js";
import type { Rules } from "../options.js";
import { RELIC_NAMES, type RelicName } from "../relics/index.js";
import { type RivalName, rivalDuellist, type Tally } from "../rivals/index.js";
import { RAMP, type Tier, tierOf } from "./tiers.js";

export { isTier, TIER_NUMBERS, TIERS, tierOf } from "./tiers.js";

export const FIGHTS = 7;
export const RELICS_OFFERED = 3;

const MONSTERS_MET = 5;
const MONSTERS_BEFORE_RIVAL = 3;

export type Foe =
  { kind: "monster"; name: MonsterName } | { kind: "rival"; name: RivalName; className: ClassName };

/** The monsters that a tier draws from, the easiest first. */
export function monstersOf(tier: number): MonsterName[] {
  const [least, most] = tierOf(tier).monsterLevels;
  return MONSTER_NAMES.filter(
    (name) => MONSTERS[name].level >= least && MONSTERS[name].level <= most,
  );
}

/** Three monsters, a rival, two more monsters, and the Master. */
export function foesOf(seed: string, tier: number): Foe[] {
  const dice = quickDice(`foes:${tier}:${seed}`);
  const pool = monstersOf(tier);
  const drawn = shuffled(pool, dice).slice(0, MONSTERS_MET);
  const monsters = pool
    .filter((name) => drawn.includes(name))
    .map((name): Foe => ({ kind: "monster", name }));
  const rival = (name: RivalName): Foe => ({
    kind: "rival",
    name,
    className: pick(CLASS_NAMES, dice),
  });
  return [
    ...monsters.slice(0, MONSTERS_BEFORE_RIVAL),
    rival(pick(tierOf(tier).rivals, dice)),
    ...monsters.slice(MONSTERS_BEFORE_RIVAL),
    rival("master"),
  ];
}

/** Every relic, in the order in which they are dealt after this many wins. */
export function offerOrder(seed: string, tier: number, wins: number): RelicName[] {
  return shuffled(RELIC_NAMES, quickDice(`offer:${tier}:${wins}:${seed}`));
}

/** The relics to choose from after this many wins, none of which is held. */
export function offerAfter(
  seed: string,
  tier: number,
  wins: number,
  held: readonly RelicName[],
): RelicName[] {
  return offerOrder(seed, tier, wins)
    .filter((name) => !held.includes(name))
    .slice(0, RELICS_OFFERED);
}

/** As many dice of these sides as fit in this average, and the rest as a bonus. */
function averaging(average: number, { sides }: DiceSpec): DiceSpec {
  const each = (sides + 1) / 2;
  const count = Math.max(1, Math.floor(average / each));
  return d(sides, Math.max(0, Math.round(average - count * each)), count);
}

const BREATH_IN_BLOWS = 2;

/** It keeps its habit, hide, speed and techniques, and takes the tier's level and this damage. */
function fittedMonster(name: MonsterName, level: number, damage: number): Duellist {
  const { breath, ...own } = monsterDuellist(name);
  const dice = averaging(damage, own.fighter.weapon.dice);
  const weapon = { ...own.fighter.weapon, kind: "natural" as const, dice };
  const fighter = { ...own.fighter, level, weapon, sidearm: weapon };
  return {
    ...own,
    fighter,
    save: saveAgainstSpells(fighter),
    ...(breath && {
      breath: { ...breath, dice: averaging(BREATH_IN_BLOWS * damage, breath.dice) },
    }),
  };
}

export interface GauntletFight {
  className: ClassName;
  tier: number;
  foe: Foe;
  /** The fight's place in the run, from 0. */
  index: number;
  relics: readonly RelicName[];
  /** What the Master knows of the player. */
  tally?: Tally | undefined;
}

/** The foe, and the hit points that it is to have. */
function fittedFoe(
  { className, foe, index, tally }: GauntletFight,
  tier: Tier,
  rules: Rules,
  kitOf: typeof kitted,
): [Duellist, number] {
  const { level, monster } = tier;
  const strength = tier.against[className] / 100;
  if (foe.kind === "monster") {
    const scaled = (of: "hp" | "damage"): number => (monster[of] * (RAMP[of][index] ?? 100)) / 100;
    return [fittedMonster(foe.name, level, strength * scaled("damage")), scaled("hp")];
  }
  const kit = kitOf(foe.className, level, rules);
  const rival = rivalDuellist(foe.name, { className: foe.className, level, ...kit }, rules, tally);
  const percent = foe.name === "master" ? tier.masterHp : tier.rivalHp;
  return [rival, (strength * percent * rival.fighter.maxHp) / 100];
}

/** `fightSetup` for a simulation or a preview, which store nothing, and can remember their kits. */
export function unstoredSetup(fight: GauntletFight, rules: Rules, kitOf: typeof kitted): Setup {
  const { className, relics } = fight;
  const tier = tierOf(fight.tier);
  const player = duellistOf({ ...kitOf(className, tier.level, rules), relics }, rules);
  const [foe, hp] = fittedFoe(fight, tier, rules, kitOf);
  return withFoe(setupOf([player, foe], rules), {}, Math.round(hp));
}

/** The player has seat 0, and fights in their class's kit. */
export function fightSetup(fight: GauntletFight, rules: Rules): Setup {
  return stored(unstoredSetup(fight, rules, kitted));
}
