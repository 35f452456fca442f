import type { ClassName } from "../classes.js";
import type { DiceSpec } from "../dice.js";
import { d } from "../dice.js";
import { byLevel } from "./by-level.js";
import type { Stance } from "./stances.js";

/** Each class's own move, made once a duel. It is a swing in a stance that the foe knows. */
export const SIGNATURE_STANCES = {
  "shield wall": "parry",
  flurry: "feint",
  cleave: "strike",
  smite: "strike",
  ambush: "feint",
  backlash: "parry",
} as const satisfies Record<string, Stance>;

export type SignatureName = keyof typeof SIGNATURE_STANCES;

export const SIGNATURE_NAMES = Object.keys(SIGNATURE_STANCES) as readonly SignatureName[];

/** All that it adds is lost, with the swing, if its stance is beaten. */
export interface Signature {
  name: SignatureName;
  /** It also beats its own stance. */
  beatsOwn?: boolean;
  /** Extra swings. */
  swings?: number;
  /** Multiplies the dice of the first swing. */
  multiplier?: number;
  /** Dealt after the swings, with no roll to hit. */
  burst?: DiceSpec;
}

const smite = byLevel(d(6), { 5: d(8), 10: d(6, 0, 2), 15: d(8, 0, 2) });
const backlash = byLevel(d(6), { 5: d(8), 10: d(6, 0, 2), 15: d(8, 0, 2) });
const flurry = byLevel(1, { 7: 2 });

export const SIGNATURES: Readonly<Record<ClassName, (level: number) => Signature>> = {
  fighter: () => ({ name: "shield wall", beatsOwn: true }),
  ranger: (level) => ({ name: "flurry", swings: flurry(level) }),
  barbarian: () => ({ name: "cleave", multiplier: 2 }),
  cleric: (level) => ({ name: "smite", burst: smite(level) }),
  rogue: () => ({ name: "ambush", beatsOwn: true }),
  mage: (level) => ({ name: "backlash", burst: backlash(level) }),
};
