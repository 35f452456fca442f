import type { Swing } from "./swing.js";

/** Something that a fighter did in a round: one entry in the combat log, and one trace line. */
export type FightEvent = Swing;
