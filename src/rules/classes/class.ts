/** What a class's record holds. */
import type { ArmorName } from "../armor.js";
import type { DiceSpec } from "../dice.js";
import type { Stance } from "../duel/stances.js";
import type { Fighter } from "../fighter.js";
import type { SpellName } from "../magic/spells.js";
import type { Build } from "../scores.js";
import type { WeaponName } from "../weapons.js";

/** A stored fighter names its training, and not its class. `normal` is an untrained monster's. */
export type TrainingName = "warrior" | "cleric" | "rogue" | "mage" | "normal";

/** How a fighter improves with level. The three warrior classes and most monsters share one. */
export interface Training {
  name: TrainingName;
  thac0(level: number): number;
  /** The attack ranks of the OD&D rulesets. `cap` is the highest while `rankCap` is on. */
  ranks: { levelsPerRank: number; cap: number };
  /** Added to the roll to hit under `target20`. */
  fightingLevel(level: number): number;
  /** The d20 that saves against a spell, at each step. */
  saves: { levelsPerStep: number; steps: readonly number[] };
  /** The highest step of soak die that it gets from armor while `armorCompetency` is on. */
  armorCompetency: number;
  /** The most that Constitution adds to the hit die. */
  mostConBonus: number;
  /** In a duel. */
  swingsInTwoRounds(level: number): number;
  magic?: {
    spells: readonly SpellName[];
    /** The level at which each slot is gained. A slot casts any spell that its owner knows. */
    slotLevels: readonly number[];
    /** A shield does not count as armor. */
    stoppedByArmor: boolean;
  };
}

/** The gear that is suggested to a class. docs/balance.md says how the kits fare. */
export interface Kit {
  weapon: WeaponName;
  armor: ArmorName;
  /** What differs in a ruleset where armor soaks damage. */
  soaking?: Partial<Kit>;
}

/** What a signature move adds to a turn of swings. All of it is lost if its stance is beaten. */
export interface SignatureEffect {
  /** It also beats its own stance. */
  beatsOwn?: boolean;
  /** Extra swings. */
  swings?: number;
  /** Multiplies the dice of the first swing. Only a stored setup has it: Cleave once did. */
  multiplier?: number;
  /** Dealt after the swings, with no roll to hit. */
  burst?: DiceSpec;
}

/** Why a fighter's gear switches its class's traits off. */
export type Hindrance =
  "no shield" | "no free hand" | "armor" | "no light weapon" | "no blunt weapon";

export interface Class<OwnTraits, MoveName extends string> {
  training: Training;
  hitDie: number;
  /** The weapon and the build that a new character starts with. */
  weapon: WeaponName;
  build: Build;
  kit: Kit;
  /** For a lightly armored class: the least padding that a novice has, whatever they wear. */
  novicePadding?: number;
  /** The class's own move, made once a duel. It counts as `stance` in the read. */
  signature: { name: MoveName; stance: Stance; effect(level: number): SignatureEffect };
  /** The numbers that it brings to a duel. A setup stores them, and the engine reads only those. */
  traits(level: number): OwnTraits;
  hindrance?(fighter: Fighter): Hindrance | undefined;
  /** The weapons that its traits work with, if only some do. */
  traitWeapons?: readonly string[];
}

/** Makes a look-up by level from the value at level 1 and the levels at which it changes. */
export function byLevel<T>(first: T, later: Record<number, T> = {}): (level: number) => T {
  const steps = Object.entries(later);
  return (level: number): T => steps.findLast(([from]) => level >= Number(from))?.[1] ?? first;
}
