import type { Dice } from "../../src/rules/dice.js";

/** A face, or `[sides, face]` to insist on which die is rolled. */
export type ScriptedRoll = number | readonly [sides: number, face: number];

export interface ScriptedDice extends Dice {
  /** The sides of each die rolled so far. */
  readonly rolled: readonly number[];
  /** Throws unless the whole script has been used. */
  finish(): void;
}

/** Dice that show the given faces in order, and throw at a roll that the script cannot answer. */
export function scripted(...script: ScriptedRoll[]): ScriptedDice {
  const rolled: number[] = [];
  return {
    rolled,
    roll(sides) {
      const next = script[rolled.length];
      const which = `Roll ${rolled.length + 1}`;
      if (next === undefined)
        throw new Error(`${which} is a d${sides}, but the script has run out.`);
      const [expected, face] = typeof next === "number" ? [sides, next] : next;
      if (expected !== sides) throw new Error(`${which} is a d${sides}, not a d${expected}.`);
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        throw new Error(`${which} is a d${sides}, which cannot show ${face}.`);
      }
      rolled.push(sides);
      return face;
    },
    finish() {
      const left = script.slice(rolled.length);
      if (left.length > 0) throw new Error(`Never rolled: ${JSON.stringify(left)}.`);
    },
  };
}
