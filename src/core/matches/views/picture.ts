/** Describes the picture of a finished duel. It shows only what the replay's pages say in words. */

import { bySeat } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import type { Seat } from "../../../rules/fighter.js";
import type { Picture } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import type { FighterStory, RoundMark } from "../../chat/messages.js";
import { plainPair } from "../../chat/views/names.js";
import { clipped } from "../../chat/views/text.js";
import type { DuelFacts } from "../facts.js";
import { moveName } from "./words.js";

/** Two of these and the opening sentence stay within Discord's 1,024 characters of alt text. */
const FIGHTER_ALT_LIMIT = 470;

/** A round that ended the duel unfought has no read, and a move chosen for it stays secret. */
function markOf({ read, moves }: RoundRecord, seat: Seat): RoundMark | null {
  if (read) return read.stances[seat] ?? "missed";
  const move = moves[seat];
  return move === "yield" || move === "missed" ? move : null;
}

function fighterAlt(t: Translator, { name, rounds }: FighterStory): string {
  const told = rounds.map(({ mark, hp }) => (mark ? `${moveName(t, mark)} ${hp}` : `${hp}`));
  const line = t("matches.picture.fighter", { name, rounds: told.join(", ") });
  return clipped(line, FIGHTER_ALT_LIMIT);
}

/** `marked` is a round to point out. */
export function duelPicture(t: Translator, match: DuelFacts, marked?: number): Picture {
  const { seats, setup, rounds, state } = match;
  const names = plainPair(t, match.names);
  const fighters = bySeat(
    (seat): FighterStory => ({
      name: names[seat],
      face: seats[seat].monster ?? seats[seat].character?.className ?? "unknown",
      maxHp: setup.duellists[seat].fighter.maxHp,
      rounds: rounds.map((round) => ({
        mark: markOf(round, seat),
        edge: round.read?.edge === seat,
        hp: round.hp[seat],
      })),
    }),
  );
  const key = {
    strike: moveName(t, "strike"),
    parry: moveName(t, "parry"),
    feint: moveName(t, "feint"),
    edge: t("matches.picture.edge"),
  };
  return {
    duel: { fighters, winner: state.ending?.winner ?? null, marked, key },
    alt: [t("matches.picture.alt"), ...fighters.map((each) => fighterAlt(t, each))].join(" "),
  };
}
