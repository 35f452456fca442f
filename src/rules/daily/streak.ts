/** Of any seven days running, one that is missed is forgiven. */
const FORGIVEN_EVERY_DAYS = 7;

/** As it stood on the day of someone's latest fight. Days are numbered in order. */
export interface Streak {
  day: number;
  /** The days played. A forgiven day adds nothing. */
  length: number;
  forgivenDay: number | null;
}

/** The streak of one who plays on `day`. `isExcused` says whether a day could not be played in full. */
export function extendStreak(
  before: Streak | undefined,
  day: number,
  isExcused: (day: number) => boolean,
): Streak {
  const fresh = { day, length: 1, forgivenDay: null };
  if (!before) return fresh;
  let { forgivenDay } = before;
  for (let missed = before.day + 1; missed < day; missed++) {
    if (isExcused(missed)) continue;
    if (forgivenDay !== null && missed - forgivenDay < FORGIVEN_EVERY_DAYS) return fresh;
    forgivenDay = missed;
  }
  return { day, length: before.length + 1, forgivenDay };
}
