import type { ClaimOf, Mismatch, VerdictOf } from "../duel/replay.js";
import { stopCauseOf, verifyRounds } from "../duel/replay.js";
import { awaitedPlaces, type Orders, orderRefusal } from "./orders.js";
import type { MeleeSetup } from "./setup.js";
import { type MeleeEnding, type MeleeState, openMelee } from "./state.js";
import { type MeleeRound, type MeleeStep, missingOrders, stepMelee, stopMelee } from "./step.js";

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
