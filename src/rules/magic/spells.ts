import type { Training } from "../classes.js";
import { type DiceSpec, d } from "../dice.js";
import type { Fighter } from "../fighter.js";

export type Effect =
  | { kind: "missiles" | "blast" | "touch" | "cure"; dice: DiceSpec }
  | { kind: "acid"; dice: DiceSpec; rounds: number }
  | { kind: "images"; dice: DiceSpec; most: number; rounds: number }
  | { kind: "shield"; ac: number; evasion: number; rounds: number };

export interface SpellKind {
  caster: "mage" | "cleric";
  /** The spell's own level, 1 to 3. */
  circle: number;
  castingTime: number;
  effect(level: number): Effect;
}

const TABLE = {
  "magic missile": {
    caster: "mage",
    circle: 1,
    castingTime: 1,
    effect: (level) => {
      const missiles = Math.min(5, Math.floor((level + 1) / 2));
      return { kind: "missiles", dice: d(4, missiles, missiles) };
    },
  },
  "burning hands": {
    caster: "mage",
    circle: 1,
    castingTime: 1,
    effect: (level) => ({ kind: "blast", dice: d(3, Math.min(2 * level, 20)) }),
  },
  "shocking grasp": {
    caster: "mage",
    circle: 1,
    castingTime: 1,
    effect: (level) => ({ kind: "touch", dice: d(8, level) }),
  },
  shield: {
    caster: "mage",
    circle: 1,
    castingTime: 1,
    effect: (level) => ({ kind: "shield", ac: 4, evasion: 15, rounds: 5 * level }),
  },
  "acid arrow": {
    caster: "mage",
    circle: 2,
    castingTime: 2,
    effect: (level) => ({ kind: "acid", dice: d(4, 0, 2), rounds: 1 + Math.floor(level / 3) }),
  },
  "mirror image": {
    caster: "mage",
    circle: 2,
    castingTime: 2,
    effect: (level) => ({
      kind: "images",
      dice: d(4, Math.floor(level / 3)),
      most: 8,
      rounds: 3 * level,
    }),
  },
  fireball: {
    caster: "mage",
    circle: 3,
    castingTime: 3,
    effect: (level) => ({ kind: "blast", dice: d(6, 0, Math.min(level, 10)) }),
  },
  "cure light wounds": {
    caster: "cleric",
    circle: 1,
    castingTime: 5,
    effect: () => ({ kind: "cure", dice: d(8) }),
  },
} satisfies Record<string, SpellKind>;

export type SpellName = keyof typeof TABLE;
export const SPELLS: Readonly<Record<SpellName, SpellKind>> = TABLE;
export const SPELL_NAMES = Object.keys(TABLE) as readonly SpellName[];

/** A spell with its caster's level worked in, so that a stored one is the same in any release. */
export interface Spell {
  name: SpellName;
  circle: number;
  castingTime: number;
  effect: Effect;
}

type Trained = Pick<Fighter, "training" | "level">;

export function spellAt(name: SpellName, level: number): Spell {
  const { circle, castingTime, effect } = SPELLS[name];
  return { name, circle, castingTime, effect: effect(level) };
}

export function levelToLearn(name: SpellName): number {
  return 2 * SPELLS[name].circle - 1;
}

export function spellsKnown({ training, level }: Trained): Spell[] {
  return SPELL_NAMES.filter(
    (name) => SPELLS[name].caster === training && level >= levelToLearn(name),
  ).map((name) => spellAt(name, level));
}

/** The levels at which each slot is gained. A slot casts any spell that its owner knows. */
const SLOTS: Partial<Record<Training, readonly number[]>> = {
  mage: [1, 1, 13],
  cleric: [1, 1, 7, 13],
};

export function spellSlots({ training, level }: Trained): number {
  return SLOTS[training]?.filter((from) => level >= from).length ?? 0;
}

const SAVES: Record<Training, { levelsPerStep: number; steps: readonly number[] }> = {
  warrior: { levelsPerStep: 2, steps: [17, 16, 14, 13, 11, 10, 8, 7, 6] },
  cleric: { levelsPerStep: 3, steps: [15, 14, 12, 11, 10, 9, 7] },
  rogue: { levelsPerStep: 4, steps: [15, 13, 11, 9, 7] },
  mage: { levelsPerStep: 5, steps: [12, 10, 8, 6] },
  normal: { levelsPerStep: 1, steps: [17] },
};

/** The d20 that saves against a spell. */
export function saveAgainstSpells({ training, level }: Trained): number {
  const { levelsPerStep, steps } = SAVES[training];
  return Math.min(...steps.slice(0, Math.ceil(level / levelsPerStep)));
}
