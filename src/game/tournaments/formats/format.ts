import type { Pair } from "../../../rules/fighter.js";
import type { ArenaRow } from "../../../rules/tournaments/arena.js";
import type { Ties } from "../../../rules/tournaments/knockout.js";
import type { EntrantRow } from "../../../store/queries/tournaments.js";
import type { Scene } from "../../scene.js";
import type { Field } from "../field.js";

/** How a tournament stands. */
export type Progress = { table: ArenaRow[] } | { rounds: Ties };

/** Why someone who is still in, and is free to fight, has no pairing. */
export type WaitReason = "nobody free" | "rematch" | "closing" | "rival undecided" | "rival busy";

/** All that differs between one kind of tournament and another. */
export interface TournamentFormat {
  /** How long it pairs for, unless its organiser says. Null if it ends with a final. */
  lengthMs: number | null;
  /** One who has left, or was absent, can join again. */
  canRejoin: boolean;
  /** How many must be unpaired for `pairs` to find any. One is enough where a rival may have left. */
  fewestToPair: number;
  /** The entrants, from the first seed down. */
  seeded(scene: Scene, entrants: readonly EntrantRow[]): EntrantRow[];
  /** The seed of one who joins after the start, if there is room. */
  lateSeed(scene: Scene, field: Field): number | undefined;
  /** Who meets next. A pair with one who is no longer playing is a walkover. */
  pairs(scene: Scene, field: Field, free: readonly EntrantRow[]): Pair<number>[];
  whyWaiting(scene: Scene, field: Field, id: number, free: readonly EntrantRow[]): WaitReason;
  progress(field: Field): Progress;
  /** The place of each whose place is settled, by key. */
  places(field: Field): Map<number, number>;
  isOver(scene: Scene, field: Field): boolean;
}
