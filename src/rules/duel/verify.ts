import type { Pair } from "../fighter.js";
import { type Move, moveRefusal } from "./moves.js";
import {
  type ClaimOf,
  type Mismatch,
  stopCauseOf,
  type VerdictOf,
  verifyRounds,
} from "./replay.js";
import { playerSeats, type Setup } from "./setup.js";
import { type DuelState, type Ending, openDuel } from "./state.js";
import { type RoundRecord, type Step, stepDuel, stopDuel } from "./step.js";

/** A round from an unverified transcript. Only its inputs are typed: the rest is just compared. */
export interface ClaimedRound {
  moves: Pair<Move | null>;
  ending?: unknown;
}

export type Claim = ClaimOf<Setup, ClaimedRound>;

export type Verdict = VerdictOf<RoundRecord, Ending>;

function replay(
  setup: Setup,
  state: DuelState,
  secret: string,
  { moves, ending }: ClaimedRound,
): Step | Mismatch {
  const cause = stopCauseOf(ending);
  if (cause) return stopDuel(state, cause);

  const players = playerSeats(setup);
  if (!players.some((seat) => moves[seat] === "yield")) {
    for (const seat of players) {
      const move = moves[seat];
      const reason = move ? moveRefusal(setup, state, seat, move)?.reason : "none was made";
      const path = `moves[${seat}]`;
      if (reason) return { path, expected: `a legal move (${reason})`, found: move };
    }
  }
  return stepDuel(setup, state, secret, moves);
}

/**
 * Fights the duel again from its secret, setup and moves, and names the first difference.
 * It trusts the setup's shape and the size of its numbers: check those of a stranger's file first.
 */
export function verifyTranscript(claim: Claim): Verdict {
  const { secret, setup } = claim;
  return verifyRounds(claim, openDuel(setup), (state, round) =>
    replay(setup, state, secret, round),
  );
}
