import type { Read } from "../../rules/duel/read.js";
import { isBeaten } from "../../rules/duel/read.js";
import type { Setup } from "../../rules/duel/setup.js";
import type { RoundRecord } from "../../rules/duel/step.js";
import { Characters } from "../../store/queries/characters.js";
import { Dailies, DailyTries, tryFoughtAs } from "../../store/queries/daily.js";
import { roundsOf } from "../../store/queries/matches.js";
import type { Settlement } from "../../store/schema/json.js";
import { earn } from "../honor/career.js";
import type { Participant } from "../log.js";
import type { Scene } from "../scene.js";
import { dayNumber } from "./today.js";

/** A letter for each round that was fought: whether the player won, tied or lost the read. */
function readsOf(setup: Setup, rounds: readonly RoundRecord[]): string {
  const letter = (read: Read): string =>
    isBeaten(setup, read, 1) ? "w" : isBeaten(setup, read, 0) ? "l" : "t";
  return rounds.flatMap(({ read }) => (read ? letter(read) : [])).join("");
}

/** More than the rounds of any fight. */
const ROUNDS_BOUND = 100;

/** Winners come first, the quickest in front. Then it is the most reads won. */
function standingOf(won: boolean, reads: string): number {
  const readsWon = [...reads].filter((letter) => letter === "w").length;
  return (won ? reads.length : ROUNDS_BOUND) * ROUNDS_BOUND - readsWon;
}

/** Enters a try in the day's table. It pays the same won or lost, unless no round was fought. */
export function finishTry(
  scene: Scene,
  matchId: number,
  setup: Setup,
  won: boolean,
  player: Participant,
): Settlement {
  const { store } = scene;
  const reads = readsOf(setup, roundsOf(store, matchId));
  const tried = tryFoughtAs(store, matchId);
  if (!tried) return {};
  // Once its day is over the habit is no secret, so a late finish pays but is not ranked.
  const onTime = Dailies.get(store, tried.dailyId).day === dayNumber(scene);
  const standing = onTime ? standingOf(won, reads) : null;
  DailyTries.change(store, tried, { won, reads, standing });
  if (reads === "") return {};
  const { level } = player.character;
  const facts = { killerLevel: level, victimLevel: level, foughtLevel: level, priorKills: 0 };
  const { spoils, changes } = earn(scene, 0, player, "daily", facts, null);
  Characters.change(store, player.character, changes);
  return { spoils };
}
