/** Makes a melee's transcript, and verifies one by replaying it. */

import { checksumOf, commitmentTo } from "../duel/transcript.js";
import {
  type ClaimOf,
  type Mismatch,
  stopCauseOf,
  type VerdictOf,
  verifyRounds,
} from "../duel/verify.js";
import { hasRelics } from "../relics/index.js";
import { awaitedPlaces, type Orders, orderRefusal } from "./orders.js";
import type { MeleeSetup } from "./setup.js";
import { type MeleeEnding, type MeleeState, openMelee } from "./state.js";
import { type MeleeRound, type MeleeStep, missingOrders, stepMelee, stopMelee } from "./step.js";

export const MELEE_FORMAT = "honorbound-melee";

/** Raise it when a setup gains a field, or the same inputs would give different records. */
export const MELEE_VERSION = 3;

export const MELEE_VERSIONS: readonly number[] = [1, 2, MELEE_VERSION];

/** A setup's transcript version: 2 added `skipsIdleRounds`, and only one with a relic has 3. */
export function meleeVersionOf(setup: MeleeSetup): number {
  if (hasRelics(setup)) return MELEE_VERSION;
  return setup.skipsIdleRounds ? 2 : 1;
}

/** The commitment and the checksum are made as a duel's are. */
export interface MeleeTranscript {
  format: typeof MELEE_FORMAT;
  version: number;
  /** By place, for display only. They are outside the checksum, so that they can be erased. */
  names?: readonly string[];
  commitment: string;
  secret: string;
  setup: MeleeSetup;
  rounds: MeleeRound[];
  ending: MeleeEnding;
  checksum: string;
}

/** A finished melee's transcript. It holds the secret, so this throws until the melee has ended. */
export function meleeTranscriptOf(
  setup: MeleeSetup,
  secret: string,
  rounds: readonly MeleeRound[],
  names?: readonly string[],
): MeleeTranscript {
  const ending = rounds.at(-1)?.ending;
  if (!ending) throw new RangeError("A melee has no transcript until it has ended.");
  return {
    format: MELEE_FORMAT,
    version: meleeVersionOf(setup),
    ...(names && { names }),
    commitment: commitmentTo(secret),
    secret,
    setup,
    rounds: [...rounds],
    ending,
    checksum: checksumOf(secret, setup, rounds),
  };
}

interface ClaimedRound {
  orders: Orders;
  ending?: unknown;
}

export type MeleeClaim = ClaimOf<MeleeSetup, ClaimedRound>;

export type MeleeVerdict = VerdictOf<MeleeRound, MeleeEnding>;

function replay(
  { setup, secret }: MeleeClaim,
  state: MeleeState,
  { orders, ending }: ClaimedRound,
): MeleeStep | Mismatch {
  const cause = stopCauseOf(ending);
  if (cause && cause !== "withdrawn") return stopMelee(state, cause);

  const [missing] = missingOrders(setup, state, orders);
  if (missing !== undefined) {
    return { path: `orders[${missing}]`, expected: "an order", found: orders[missing] };
  }
  for (const place of awaitedPlaces(setup, state)) {
    const order = orders[place];
    const reason = order && orderRefusal(setup, state, place, order)?.reason;
    if (!order || !reason) continue;
    const part = reason === "not a foe" || reason === "target fallen" ? "target" : "move";
    const expected = `a legal ${part} (${reason})`;
    return { path: `orders[${place}].${part}`, expected, found: order[part] };
  }
  return stepMelee(setup, state, secret, orders);
}

/**
 * Fights the melee again from its secret, setup and orders, and names the first difference.
 * It trusts the setup's shape and the size of its numbers: check those of a stranger's file first.
 */
export function verifyMeleeTranscript(claim: MeleeClaim): MeleeVerdict {
  return verifyRounds(claim, openMelee(claim.setup), (state, round) => replay(claim, state, round));
}
