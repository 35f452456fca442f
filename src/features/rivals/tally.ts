/** What the Master knows of a player. It is counted afresh from their fights, and has no table. */

import type { AppContext } from "../../core/context.js";
import type { Member } from "../../core/store/queries/people.js";
import { EMPTY_TALLY, studyOf, type Tally, tallyWith } from "../../rules/rivals/index.js";
import { latestReads } from "../shades/habits.js";
import { LESSON_FORMAT } from "../spars/lesson.js";

/** The choices in a member's latest finished duels of any kind, but for the lesson, which dictates them. */
export function tallyOf(app: AppContext, member: Member): Tally {
  const formats = app.features
    .flatMap(({ formats = {} }) => Object.keys(formats))
    .filter((name) => name !== LESSON_FORMAT);
  return latestReads(app, member, formats).reduceRight(
    (tally, { setup, reads, seat }) =>
      tallyWith(
        tally,
        setup,
        reads.map((read) => ({ read })),
        seat,
      ),
    EMPTY_TALLY,
  );
}

/** For the member's own export: one row, or none if the Master has seen no choice of theirs. */
export function exportedTally(app: AppContext, member: Member): object[] {
  const tally = tallyOf(app, member);
  return tally.length > 0 ? [{ tally, study: studyOf(tally) }] : [];
}
