import * as z from "zod";
import { STANCES } from "../duel/stances.js";
import { OUTCOMES, SHIFTS } from "./mix.js";

const stance = z.enum(STANCES);
const outcome = z.enum(OUTCOMES);
const weights = z.record(stance, z.int().min(1).max(100));
const counts = { times: z.int().min(0), total: z.int().min(0) };

/** A shade's habit in a transcript. */
export const MIX = z.strictObject({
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
