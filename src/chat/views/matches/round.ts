import { capitalized } from "../../../game/people/names.js";
import { type Move, stanceOf } from "../../../rules/duel/moves.js";
import type { Read } from "../../../rules/duel/read.js";
import type { Stance } from "../../../rules/duel/stances.js";
import type { Ending } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import { foeOf, type Pair, type Seat } from "../../../rules/fighter.js";
import { bold, CONTENT_LIMIT, lines } from "../../old/text.js";
import { deedText } from "../brawls/deeds.js";

export const STANCE_EMOJI: Readonly<Record<Stance, string>> = {
  strike: "⚔️",
  parry: "🛡️",
  feint: "🌀",
};

export function stanceText(stance: Stance): string {
  return `${STANCE_EMOJI[stance]} ${capitalized(stance)}`;
}

function moveText(move: Move | null): string {
  const stance = move && stanceOf(move);
  if (!stance) return "missed turn";
  return move === stance ? stanceText(stance) : `${move} (a ${stanceText(stance)})`;
}

function readText(
  { edge, why }: Read,
  moves: Pair<Move | null>,
  names: Pair<string | null>,
): string {
  const shown = (seat: Seat): string => `${bold(names[seat])}'s ${moveText(moves[seat])}`;
  if (edge === null) return `${shown(0)} meets ${shown(1)}. Nobody has the edge.`;
  if (why !== "contest") return `${shown(edge)} beats ${shown(foeOf(edge))}, and has the edge.`;
  return `${shown(0)} meets ${shown(1)}. ${bold(names[edge])} wins the roll for the edge.`;
}

/** With long names, the sentences give way to the trace, which says the same. */
const DEEDS_LIMIT = CONTENT_LIMIT / 8;

/** A round in plain words: the read, and what came of it. */
export function roundText(record: RoundRecord, names: Pair<string | null>): string {
  const { round, read, moves, events } = record;
  if (!read) return "";
  const deeds = events.map((event) => deedText(event, names)).join(" ");
  return lines(
    `**Round ${round}:** ${readText(read, moves, names)}`,
    deeds.length <= DEEDS_LIMIT && deeds,
  );
}

const VOID_CAUSES = {
  both: "Both fighters stopped playing",
  host: "The bot could not keep it going",
  "no-show": "The challenger never came",
  moderator: "A moderator ended it",
};

export function endingText(ending: Ending, round: number, names: Pair<string | null>): string {
  if (ending.kind === "draw") return `🤝 A draw, after ${round} rounds.`;
  if (ending.kind === "void")
    return `The duel is void. ${VOID_CAUSES[ending.cause]}, and nobody loses.`;
  const [winner, loser] = [bold(names[ending.winner]), bold(names[foeOf(ending.winner)])];
  const how = {
    kill: `falls in round ${round}`,
    yield: "yields",
    forfeit: "forfeits by missing turns",
  };
  return `🏆 ${winner} wins! ${loser} ${how[ending.kind]}.`;
}
