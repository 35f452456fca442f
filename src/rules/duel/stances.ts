export const STANCES = ["strike", "parry", "feint"] as const;
export type Stance = (typeof STANCES)[number];

/** Each stance, and the one that it beats. */
export const BEATS: Readonly<Record<Stance, Stance>> = {
  strike: "feint",
  feint: "parry",
  parry: "strike",
};

export function counterTo(stance: Stance): Stance {
  return BEATS[BEATS[stance]];
}

/**
 * The bonus for having the edge with each stance. Strike adds it to damage, Parry adds it to the
 * foe's need to hit, and Feint takes it off one's own.
 */
export const STANCE_GAINS: Readonly<Record<Stance, number>> = { strike: 1, parry: 2, feint: 4 };
