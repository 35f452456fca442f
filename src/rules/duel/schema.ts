/** The shape and bounds of a setup that is read from a transcript. */

import * as z from "zod";
import type { TrainingName } from "../classes/class.js";
import { CLASS_NAMES, MAX_LEVEL, SIGNATURE_NAMES, TRAININGS } from "../classes/index.js";
import { INITIATIVE_NAMES } from "../initiative.js";
import { SPELL_NAMES } from "../magic/spells.js";
import { BASES, PLAIN_EFFECTS, RELIC_CUES, SHARES, STANCE_BARS } from "../relics/clauses.js";
import { RELIC_NAMES } from "../relics/index.js";
import { RIVAL_NAMES } from "../rivals/policy.js";
import { RULESET_NAMES } from "../rulesets.js";
import { OUTCOMES, SHIFTS } from "../shades/mix.js";
import { CUE_NAMES, REPLIES } from "./habit.js";
import type { Duellist } from "./setup.js";
import { STANCES } from "./stances.js";
import { TECHNIQUE_NAMES } from "./techniques.js";

// A transcript may come from anyone. These bounds allow any plausible tuning of the game, and limit
// a replay to about a million dice.

export const MOST_ROUNDS = 200;

export function whole(least: number, most: number): z.ZodInt {
  return z.int().min(least).max(most);
}

export function pair<T extends z.ZodType>(of: T): z.ZodTuple<[T, T], null> {
  return z.tuple([of, of]);
}

const amount = whole(0, 1000);
const offset = whole(-1000, 1000);
const score = whole(3, 18);
const dice = z.strictObject({ count: whole(1, 100), sides: whole(2, 100), plus: offset });
const armor = z.enum(["none", "leather", "chain", "plate"]);
const stance = z.enum(STANCES);

const weapon = z.strictObject({
  name: z.string().regex(/^[a-z][a-z -]{0,39}$/, "expected a weapon's name"),
  kind: z.enum(["melee", "gun", "natural"]),
  dice,
  speed: amount,
  plus: offset,
  goodAgainst: armor.exactOptional(),
});

const fighter = z.strictObject({
  level: whole(1, MAX_LEVEL),
  training: z.enum(Object.keys(TRAININGS) as TrainingName[]),
  scores: z.strictObject({ str: score, dex: score, con: score }),
  maxHp: whole(1, 10_000),
  weapon,
  sidearm: weapon,
  armor,
  shield: z.boolean(),
  armorPlus: amount,
  shieldPlus: amount,
  hide: z.strictObject({ ac: offset, evasion: offset, soakStep: whole(0, 4) }).exactOptional(),
});

const traits = z.strictObject({
  bash: dice.exactOptional(),
  fury: amount.exactOptional(),
  rage: amount.exactOptional(),
  grace: amount.exactOptional(),
  potency: amount.exactOptional(),
  offHand: weapon.exactOptional(),
  backstab: amount.exactOptional(),
  dodge: amount.exactOptional(),
  blur: amount.exactOptional(),
  counterspell: z.boolean().exactOptional(),
  spark: dice.exactOptional(),
  slip: amount.exactOptional(),
  cunning: amount.exactOptional(),
  veil: amount.exactOptional(),
});

const signature = z.strictObject({
  name: z.enum(SIGNATURE_NAMES),
  beatsOwn: z.boolean().exactOptional(),
  swings: whole(0, 6).exactOptional(),
  multiplier: amount.exactOptional(),
  burst: dice.exactOptional(),
});

const style = z.strictObject({
  poise: offset.exactOptional(),
  favours: z.strictObject({ stance, damage: amount }).exactOptional(),
  crushing: z.boolean().exactOptional(),
  focus: amount.exactOptional(),
});

const rounds = whole(1, 1000);

const spell = z.strictObject({
  name: z.enum(SPELL_NAMES),
  circle: amount,
  castingTime: amount,
  effect: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.enum(["missiles", "blast", "touch", "cure"]), dice }),
    z.strictObject({ kind: z.literal("acid"), dice, rounds }),
    z.strictObject({ kind: z.literal("images"), dice, most: amount, rounds }),
    z.strictObject({ kind: z.literal("shield"), ac: offset, evasion: offset, rounds }),
  ]),
});

const outcome = z.enum(OUTCOMES);
const weights = z.record(stance, z.int().min(1).max(100));
const counts = { times: z.int().min(0), total: z.int().min(0) };

/** A shade's habit in a transcript. */
const mix = z.strictObject({
  kind: z.literal("mix"),
  opening: weights,
  after: z.record(stance, z.record(outcome, weights)),
  tell: z
    .union([
      z.strictObject({ when: z.enum(["always", "opening"]), stance, ...counts }),
      z.strictObject({ when: outcome, shift: z.enum(SHIFTS), ...counts }),
    ])
    .exactOptional(),
});

const policy = z.strictObject({
  kind: z.literal("rival"),
  name: z.enum(RIVAL_NAMES),
  className: z.enum(CLASS_NAMES),
  pressing: z.strictObject({ safe: whole(1, 100), barred: whole(0, 100), risky: whole(0, 100) }),
  reeling: z.strictObject({ safe: whole(1, 100), risky: whole(0, 100) }),
  study: z
    .strictObject({ expects: mix, choices: amount, trust: whole(0, 100), slack: whole(1, 200) })
    .exactOptional(),
});

const whimDie = whole(1, 1000);
const reply = z.enum(REPLIES);

const habit = z.discriminatedUnion("kind", [
  mix,
  policy,
  z.strictObject({
    kind: z.literal("cycle"),
    moves: z
      .array(z.enum([...STANCES, "breath"]))
      .min(1)
      .max(MOST_ROUNDS),
    whimDie,
  }),
  z.strictObject({ kind: z.enum(["counter", "copy", "flit"]), opening: stance, whimDie }),
  z.strictObject({ kind: z.literal("temper"), calm: stance, hurt: stance, whimDie }),
  z.strictObject({
    kind: z.literal("routine"),
    steps: z.array(reply).min(1).max(MOST_ROUNDS),
    opening: stance,
    whimDie,
  }),
  z.strictObject({
    kind: z.literal("branch"),
    cue: z.enum(CUE_NAMES),
    yes: reply,
    no: reply,
    opening: stance,
    whimDie,
  }),
  z.strictObject({
    kind: z.enum(["answer", "grudge"]),
    to: z.record(stance, stance),
    otherwise: stance,
    whimDie,
  }),
]);

const cued = {
  when: z.array(z.enum(RELIC_CUES)).max(RELIC_CUES.length),
  uses: whole(1, MOST_ROUNDS).exactOptional(),
};

const clause = z.discriminatedUnion("does", [
  z.strictObject({ ...cued, does: z.enum(SHARES), percent: amount, of: z.enum(BASES) }),
  z.strictObject({ ...cued, does: z.enum([...PLAIN_EFFECTS, ...STANCE_BARS]) }),
]);

const MOST_CLAUSES = 4;
/** Of all a fighter's relics together. No other clause rolls dice. */
const MOST_SWINGS = 8;

const relics = z
  .array(z.strictObject({ name: z.enum(RELIC_NAMES), clauses: z.array(clause).max(MOST_CLAUSES) }))
  .min(1)
  .max(RELIC_NAMES.length)
  .refine(
    (held) => new Set(held.map(({ name }) => name)).size === held.length,
    "a relic is held twice",
  )
  .refine(
    (held) =>
      held.flatMap(({ clauses }) => clauses).filter(({ does }) => does === "swing").length <=
      MOST_SWINGS,
    `its relics give more than ${MOST_SWINGS} swings`,
  );

function canKeepHabit({ habit, breath }: Duellist): boolean {
  return breath !== undefined || habit?.kind !== "cycle" || !habit.moves.includes("breath");
}

export const DUELLIST = z
  .strictObject({
    fighter,
    traits,
    swingsInTwoRounds: whole(0, 12),
    spells: z.array(spell).max(SPELL_NAMES.length),
    slots: amount,
    save: offset,
    checkPenalty: offset,
    movement: amount,
    potions: amount,
    wear: z.strictObject({ marks: amount, stepsLost: amount }),
    signature: signature.exactOptional(),
    techniques: z.array(z.enum(TECHNIQUE_NAMES)).max(TECHNIQUE_NAMES.length).exactOptional(),
    style: style.exactOptional(),
    padding: amount.exactOptional(),
    might: amount.exactOptional(),
    nimbleness: amount.exactOptional(),
    habit: habit.exactOptional(),
    relics: relics.exactOptional(),
    breath: z.strictObject({ dice, speed: amount }).exactOptional(),
  })
  .refine(canKeepHabit, "its habit calls for a breath that it does not have");

export const SETUP = z.strictObject({
  rules: z.strictObject({
    ruleset: z.enum(RULESET_NAMES),
    initiative: z.enum(INITIATIVE_NAMES),
    rankCap: z.boolean(),
    critDamage: z.boolean(),
    magicShield: z.enum(["book", "flat"]),
    armorWear: z.boolean(),
    weaponVsArmor: z.boolean(),
    bulkyArmor: z.boolean(),
    armorCompetency: z.boolean(),
    soakDice: z.enum(["standard", "2dth"]),
    firearmSoak: z.enum(["off", "ignore", "one-step", "two-steps"]),
    firearms: z.boolean(),
    fouling: z.boolean(),
  }),
  duellists: pair(DUELLIST),
  gains: z.strictObject({ strike: amount, parry: amount, feint: amount }),
  reads: z
    .strictObject({
      aim: amount,
      riposte: z.strictObject({ aim: amount }),
      poise: amount,
    })
    .exactOptional(),
  skipsIdleRounds: z.literal(true).exactOptional(),
  limits: z.strictObject({ rounds: whole(1, MOST_ROUNDS), misses: whole(1, MOST_ROUNDS) }),
  potion: z.strictObject({ dice, speed: amount }),
  range: z.strictObject({ movement: amount, cover: amount }),
});
