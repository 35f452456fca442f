/** The parts that the subtler habits are made of. Transcripts store their names. */
import type { Condition, Fighter } from "../fighter.js";
import { BEATS, counterTo, STANCES, type Stance } from "./stances.js";

export const REPLIES = [
  ...STANCES,
  "copy",
  "counter",
  "lose to foe",
  "repeat",
  "beat own",
  "lose to own",
  "unused",
] as const;

/** A stance, or a way to get one from the two stances of the last round. */
export type Reply = (typeof REPLIES)[number];

type Played = Stance | null | undefined;

/** Nothing, if the reply goes by a stance that was not played. */
export function stanceFor(reply: Reply | undefined, own: Played, foes: Played): Played {
  switch (reply) {
    case "copy":
      return foes;
    case "counter":
      return foes && counterTo(foes);
    case "lose to foe":
      return foes && BEATS[foes];
    case "repeat":
      return own;
    case "beat own":
      return own && counterTo(own);
    case "lose to own":
      return own && BEATS[own];
    case "unused":
      return own && foes && own !== foes
        ? STANCES.find((stance) => stance !== own && stance !== foes)
        : own;
    default:
      return reply;
  }
}

export const CUE_NAMES = ["hurt", "foe hurt", "edge", "bloodied", "foe bloodied"] as const;

/** Something that the last round showed to both sides. */
export type Cue = (typeof CUE_NAMES)[number];

export function isBloodied({ maxHp }: Fighter, { hp }: Condition): boolean {
  return 2 * hp <= maxHp;
}
