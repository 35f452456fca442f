import type { DiceSpec, Term } from "./dice.js";
import type { Stance } from "./duel/stances.js";
import type { Pair, Seat } from "./fighter.js";
import type { SpellName } from "./magic/spells.js";
import type { Factor } from "./plan.js";
import type { Base, PlainEffect, Share, StanceBar } from "./relics/clauses.js";
import type { RelicName } from "./relics/index.js";
import type { Swing } from "./swing.js";

// The log and transcripts store these, so a field may be added but never renamed or removed. Each
// `hp` is a pair: before the event, and after it.

export interface Roll {
  dice: DiceSpec;
  faces: number[];
  bonuses: readonly Factor[];
  total: number;
}

export type AttackRoll = Pick<Swing, "shieldD3" | "d20" | "need" | "terms">;

export interface Save {
  d20: number;
  need: number;
  terms: Term[];
  made: boolean;
}

/** A spell or a breath aimed at the foe. `hp` is the foe's. */
export interface Harm {
  kind: "spell" | "breath";
  by: Seat;
  name: string;
  attack?: AttackRoll;
  /** `blocked` is a magic missile that met a shield spell. */
  outcome: "hit" | "miss" | "blocked";
  roll?: Roll;
  save?: Save;
  damage: number;
  hp: Pair<number>;
  /** The further rounds for which acid will burn. */
  burnsFor?: number;
}

/** A hit that found a mirror image, and did nothing to its caster. */
export interface ImagePopped {
  kind: "image";
  by: Seat;
  /** The weapon or the spell. */
  name: string;
  /** A shield bash rolls none. */
  attack?: AttackRoll;
  /** The weapon's damage dice and any soak dice, which counted for nothing. */
  wasted: number[];
  imagesLeft: number;
}

/** `hp` is that of `by`. */
export interface Healing {
  kind: "cure" | "potion";
  by: Seat;
  name: string;
  roll: Roll;
  hp: Pair<number>;
}

/** A fighter's shield bash. `hp` is the foe's. */
export interface Bash {
  kind: "bash";
  by: Seat;
  roll: Roll;
  hp: Pair<number>;
}

/** A signature move's or a mage's spark's damage, which needs no roll to hit. `hp` is the foe's. */
export interface BurstDealt {
  kind: "burst";
  by: Seat;
  name: string;
  roll: Roll;
  hp: Pair<number>;
}

/** The healing that a cleric gets for out-reading the foe. `hp` is that of `by`. */
export interface Grace {
  kind: "grace";
  by: Seat;
  most: number;
  hp: Pair<number>;
}

/** Damage to the foe, equal to what a cleric's grace or cure has just healed. `hp` is the foe's. */
export interface Judgement {
  kind: "judgement";
  by: Seat;
  damage: number;
  hp: Pair<number>;
}

/** Here `by` is the one who is burned, since in open combat the caster may have left the fight. */
export interface AcidBurn {
  kind: "acid";
  by: Seat;
  roll: Roll;
  hp: Pair<number>;
  roundsLeft: number;
}

export interface ShieldRaised {
  kind: "shield";
  by: Seat;
  ac: number;
  rounds: number;
}

export interface ImagesRaised {
  kind: "images";
  by: Seat;
  roll: Roll;
  count: number;
  rounds: number;
}

/** The caster was hurt earlier in the round, a mage had the edge, or a Strike beat it. The slot is spent. */
export interface SpellLost {
  kind: "lost";
  by: Seat;
  name: SpellName;
  cause: "hurt" | "countered" | "beaten";
}

/** A round spent on a gun, which is ready when no rounds are left. */
export interface Reload {
  kind: "reload";
  by: Seat;
  weapon: string;
  roundsLeft: number;
}

/** Too slow to reach the foe in the opening round at range. */
export interface Advance {
  kind: "advance";
  by: Seat;
  movement: number;
  need: number;
}

/** What a relic did. `hp` is the foe's after `damage`, and otherwise the holder's. */
export type RelicAct =
  | { does: Share; percent: number; of: Base; base: number; amount: number; hp: Pair<number> }
  | { does: StanceBar; stance: Stance }
  | { does: PlainEffect };

/** `by` holds the relic. */
export type RelicActed = { kind: "relic"; by: Seat; relic: RelicName } & RelicAct;

/** Something that happened in a round: one entry in the combat log, and one trace line. */
export type FightEvent =
  | Swing
  | Harm
  | ImagePopped
  | Healing
  | Bash
  | BurstDealt
  | Grace
  | Judgement
  | AcidBurn
  | ShieldRaised
  | ImagesRaised
  | SpellLost
  | Reload
  | Advance
  | RelicActed;
