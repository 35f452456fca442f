/** The trail: the stances that each fighter has taken, which is what a foe has to go on. */

import type { Stance } from "../../../rules/duel/stances.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { Translator } from "../../chat/language.js";
import { bold } from "../../chat/views/names.js";
import { fitsSmallLine } from "../../chat/views/pages.js";
import { dotted, small } from "../../chat/views/text.js";
import type { Cast } from "../../log/views/deeds.js";
import type { DuelFacts } from "../facts.js";
import { STANCE_EMOJI } from "./words.js";

/** One fighter's stances in the rounds that have been fought, oldest first. A missed turn has none. */
export interface Trail {
  name: string;
  stances: readonly (Stance | null)[];
}

const NO_STANCE = "➖";

/** As many as fit on a phone's line beside a name. */
const ROUNDS_SHOWN = 8;

/** The fewest that say anything of a habit. */
const FEWEST_SHOWN = 3;

function marks({ stances }: Trail, most: number): string {
  const shown = stances.slice(-most);
  return shown.map((stance) => (stance ? STANCE_EMOJI[stance] : NO_STANCE)).join(" ");
}

function abreast(trails: readonly Trail[], most: number): string {
  return dotted(...trails.map((trail) => `${trail.name} ${marks(trail, most)}`));
}

/** A line for each group of fighters, with as many of the latest rounds as every line has room for. */
export function groupedTrailText(groups: readonly (readonly Trail[])[]): string {
  let most = ROUNDS_SHOWN;
  while (most > FEWEST_SHOWN && !groups.every((each) => fitsSmallLine(abreast(each, most)))) most--;
  return small(...groups.map((each) => abreast(each, most)));
}

/** One line while that fits. Then a line each, with the name last, so that a round is a column. */
export function trailText(trails: readonly Trail[]): string {
  const rounds = Math.max(0, ...trails.map(({ stances }) => stances.length));
  if (rounds === 0) return "";
  const line = abreast(trails, rounds);
  if (fitsSmallLine(line)) return small(line);
  const cut = rounds > ROUNDS_SHOWN ? "…" : "";
  return small(...trails.map((trail) => `${cut}${marks(trail, ROUNDS_SHOWN)} ${trail.name}`));
}

/** It goes by fought rounds alone, so it cannot show a move that is still secret. */
export function duelTrail(t: Translator, { rounds }: DuelFacts, { names }: Cast): string {
  const reads = rounds.flatMap(({ read }) => read ?? []);
  return trailText(
    bySeat((seat) => ({
      name: bold(t, names[seat]),
      stances: reads.map(({ stances }) => stances[seat]),
    })),
  );
}
