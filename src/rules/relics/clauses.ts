/** What relics are made of. Transcripts store these names, so one may be added but never changed. */

/**
 * Something that must be true for a clause to act. Balance, hit points and the signature move count
 * as they stood when the moves were chosen, so that a player can plan on them.
 */
export const RELIC_CUES = [
  "strike",
  "parry",
  "feint",
  "won",
  "tied",
  "lost",
  "edge",
  "signature",
  "signature or spell",
  "signature unspent",
  "off balance",
  "foe off balance",
  "bloodied",
  "first round",
  "repeat",
  "third stance",
  "after tie",
  "after two wins",
  "swing missed",
] as const;

export type RelicCue = (typeof RELIC_CUES)[number];

/** The damage of the holder's turn or of the foe's, or either one's full hit points. */
export const BASES = ["dealt", "taken", "own hp", "foe hp"] as const;

export type Base = (typeof BASES)[number];

/**
 * The effects that move hit points, by a share of a base, so that one number suits every level.
 * `damage` needs no roll, `cost` never takes the holder's last hit point, and `rise` heals a holder
 * who has just fallen.
 */
export const SHARES = ["damage", "heal", "cost", "rise"] as const;

/**
 * The effects that have no number and name no stance.
 * - `win tie`: on equal stances the holder out-reads the foe.
 * - `swing`: the holder swings once more, whatever became of their move.
 * - `stop`: the foe loses its swings.
 * - `renew`, `recall`: a spent signature move, or a spent spell, returns.
 * - `steady`: the holder is not put off balance.
 */
export const PLAIN_EFFECTS = ["win tie", "swing", "stop", "renew", "recall", "steady"] as const;

/**
 * The effects that bar a stance in the next round. `unbalance` bars the foe from the one it took,
 * `pin` bars it from the one that beats the holder's, and `stumble` bars the holder from their own.
 */
export const STANCE_BARS = ["unbalance", "pin", "stumble"] as const;

export type Share = (typeof SHARES)[number];
export type PlainEffect = (typeof PLAIN_EFFECTS)[number];
export type StanceBar = (typeof STANCE_BARS)[number];

export type Clause = {
  /** All must hold. */
  when: readonly RelicCue[];
  /** How often it can act in a fight, if there is a limit. Only one clause of a relic may have one. */
  uses?: number;
} & ({ does: Share; percent: number; of: Base } | { does: PlainEffect | StanceBar });

export type Effect = Clause["does"];

export interface Relic {
  face: string;
  clauses: readonly Clause[];
}

/** The percentage that a relic gains its holder, or 0 if it has no number. */
export function gainOf(clauses: readonly Clause[]): number {
  const shares = clauses.filter((clause) => "percent" in clause);
  return shares.find(({ does }) => does !== "cost")?.percent ?? 0;
}
