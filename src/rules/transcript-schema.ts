/** Checks the inputs in a duel's or a melee's transcript, before it is replayed. */

import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { MOVES } from "./duel/moves.js";
import { DUELLIST, MOST_ROUNDS, pair, SETUP, whole } from "./duel/schema.js";
import type { Setup } from "./duel/setup.js";
import { TRANSCRIPT_VERSION, versionOf } from "./duel/transcript.js";
import { MELEE_SIZES, type MeleeSetup } from "./melee/setup.js";
import { MELEE_VERSION, meleeVersionOf } from "./melee/transcript.js";

const setup: z.ZodType<Setup> = SETUP;

const digest = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 hex digits");

/** The fields, without the check that the setup is of its version. */
const TRANSCRIPT_FIELDS = z.strictObject({
  format: z.string(),
  version: z.number(),
  names: pair(z.string().nullable()).optional(),
  commitment: digest,
  secret: z.string().min(1).max(256),
  setup,
  rounds: z.array(z.looseObject({ moves: pair(z.enum(MOVES).nullable()) })).max(MOST_ROUNDS),
  ending: z.looseObject({}),
  checksum: digest,
});

const SINCE_VERSION_2 = {
  duellist: ["signature", "techniques", "style", "padding", "might", "nimbleness"],
  traits: ["spark", "fury", "cunning", "slip", "veil"],
};

/** Where a setup has a field that version 1 did not. */
function newerFields({ reads, duellists }: Setup): PropertyKey[][] {
  const own = duellists.flatMap((each, seat) => [
    ...SINCE_VERSION_2.duellist.filter((key) => key in each).map((key) => [seat, key]),
    ...SINCE_VERSION_2.traits
      .filter((key) => key in each.traits)
      .map((key) => [seat, "traits", key]),
  ]);
  return [...(reads ? [["reads"]] : []), ...own.map((path) => ["duellists", ...path])];
}

/** A setup has `skipsIdleRounds` from version `since` on, and not before. */
function checkIdleRounds(
  since: number,
  { version, setup }: { version: number; setup: Pick<Setup, "skipsIdleRounds"> },
  context: z.RefinementCtx,
): void {
  const needed = version >= since;
  if (needed === (setup.skipsIdleRounds ?? false)) return;
  const message = `version ${version} ${needed ? "must have it" : "has no such field"}`;
  context.addIssue({ code: "custom", path: ["setup", "skipsIdleRounds"], message });
}

/** Relics and rivals came with the `newest` version, which no other setup has. */
function checkNewest(
  newest: number,
  claimed: number,
  actual: number,
  context: z.RefinementCtx,
): void {
  if ((claimed === newest) === (actual === newest)) return;
  context.addIssue({
    code: "custom",
    path: ["version"],
    message: `its setup is of version ${actual}`,
  });
}

/** The version is outside the checksum, so check that it agrees with the setup. */
function checkVersion(claim: { version: number; setup: Setup }, context: z.RefinementCtx): void {
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: "custom", path: ["setup", ...path], message });
  const [newer] = newerFields(claim.setup);
  if (claim.version === 1 && newer) refuse(newer, "version 1 has no such field");
  if (claim.version > 1 && !claim.setup.reads) refuse(["reads"], "only version 1 lacks it");
  checkIdleRounds(3, claim, context);
  checkNewest(TRANSCRIPT_VERSION, claim.version, versionOf(claim.setup), context);
}

/** Checks only the inputs of a duel. The recorded results are checked by replaying it. */
export const TRANSCRIPT = TRANSCRIPT_FIELDS.superRefine(checkVersion);

/** The parts that a replay reads. It only compares the rest, which can do no harm. */
export const REPLAY_INPUTS = TRANSCRIPT_FIELDS.pick({
  version: true,
  secret: true,
  setup: true,
  rounds: true,
})
  .strip()
  .superRefine(checkVersion);

/** Where a transcript first breaks the schema, and how. */
export function malformation({ issues }: z.ZodError): string {
  const [{ path, message } = { path: [], message: "" }] = issues;
  return `malformed at ${toDotPath(path) || "the top"} (${message})`;
}

const MOST_PLACES = 2 * Math.max(...MELEE_SIZES);

const meleeSetup: z.ZodType<MeleeSetup> = SETUP.extend({
  size: z.literal(MELEE_SIZES),
  duellists: z.array(DUELLIST).max(MOST_PLACES),
  reads: SETUP.shape.reads.unwrap(),
  crowding: whole(0, 1000),
}).refine(({ size, duellists }) => duellists.length === 2 * size, {
  path: ["duellists"],
  message: "expected two teams of `size`",
});

const order = z.looseObject({ move: z.enum(MOVES), target: whole(0, MOST_PLACES - 1) });

const MELEE_FIELDS = TRANSCRIPT_FIELDS.extend({
  names: z.array(z.string().nullable()).max(MOST_PLACES).optional(),
  setup: meleeSetup,
  rounds: z
    .array(z.looseObject({ orders: z.array(order.nullable()).max(MOST_PLACES) }))
    .max(MOST_ROUNDS),
});

function checkMeleeVersion(
  claim: { version: number; setup: MeleeSetup },
  context: z.RefinementCtx,
): void {
  checkIdleRounds(2, claim, context);
  checkNewest(MELEE_VERSION, claim.version, meleeVersionOf(claim.setup), context);
}

/** Checks only the inputs of a melee. The recorded results are checked by replaying it. */
export const MELEE_TRANSCRIPT = MELEE_FIELDS.superRefine(checkMeleeVersion);

/** The parts that a replay reads. It only compares the rest, which can do no harm. */
export const MELEE_INPUTS = MELEE_FIELDS.pick({
  version: true,
  secret: true,
  setup: true,
  rounds: true,
})
  .strip()
  .superRefine(checkMeleeVersion);
