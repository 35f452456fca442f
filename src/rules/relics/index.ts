/** The relics. Each record is the whole of its effect, and its sentence is in `locales/en/relics.ts`. */
import type { Clause, Relic } from "./clauses.js";

/**
 * Transcripts, runs and gear store these names, so none may be renamed or removed. Every `win tie`
 * and `pin` has a limit: against a foe who is barred from a stance, either could win each read for ever.
 */
const TABLE = {
  // What a stance does.
  "wolf fang": {
    face: "🐺",
    clauses: [
      { when: ["strike", "won"], does: "swing" },
      { when: ["strike", "won"], does: "damage", percent: 180, of: "dealt" },
    ],
  },
  "iron rose": {
    face: "🌹",
    clauses: [{ when: ["parry"], does: "damage", percent: 270, of: "taken" }],
  },
  "bat wing": {
    face: "🦇",
    clauses: [{ when: ["feint"], does: "heal", percent: 260, of: "dealt" }],
  },
  "turtle shell": { face: "🐢", clauses: [{ when: ["parry", "edge"], does: "stop", uses: 2 }] },
  "smoke pot": { face: "🏺", clauses: [{ when: ["feint", "edge"], does: "stop" }] },
  "red cap": {
    face: "🍄",
    clauses: [
      { when: ["bloodied"], does: "win tie", uses: 2 },
      { when: ["strike", "bloodied"], does: "damage", percent: 350, of: "dealt" },
    ],
  },

  // What a tie does.
  "loaded die": {
    face: "🧿",
    clauses: [
      { when: ["repeat"], does: "win tie", uses: 2 },
      { when: ["repeat"], does: "damage", percent: 340, of: "dealt" },
    ],
  },
  "brass bell": {
    face: "🔔",
    clauses: [
      { when: ["tied"], does: "unbalance" },
      { when: ["tied"], does: "heal", percent: 11, of: "own hp" },
    ],
  },
  "twin mask": { face: "🎭", clauses: [{ when: ["tied"], does: "stop", uses: 2 }] },
  "storm jar": {
    face: "⚡",
    clauses: [{ when: ["after tie"], does: "damage", percent: 39, of: "foe hp" }],
  },

  // What off balance means.
  "boat hook": {
    face: "🪝",
    clauses: [{ when: ["foe off balance"], does: "damage", percent: 155, of: "dealt" }],
  },
  "spider silk": {
    face: "🕸️",
    clauses: [
      { when: ["foe off balance"], does: "win tie", uses: 2 },
      { when: ["foe off balance"], does: "heal", percent: 12, of: "own hp" },
    ],
  },
  caltrops: {
    face: "📌",
    clauses: [
      { when: ["lost"], does: "unbalance" },
      { when: ["lost"], does: "damage", percent: 20, of: "foe hp" },
    ],
  },
  shackle: {
    face: "⛓️",
    clauses: [
      { when: ["won"], does: "pin", uses: 3 },
      { when: ["won"], does: "damage", percent: 13, of: "foe hp" },
    ],
  },
  "cat paw": {
    face: "🐾",
    clauses: [
      { when: ["lost"], does: "steady" },
      { when: ["lost"], does: "swing" },
      { when: ["lost"], does: "damage", percent: 180, of: "dealt" },
    ],
  },
  "rat tail": {
    face: "🐀",
    clauses: [
      { when: ["off balance"], does: "win tie", uses: 2 },
      { when: ["off balance"], does: "damage", percent: 320, of: "dealt" },
    ],
  },

  // What the signature move does, and when it returns.
  "war drum": {
    face: "🥁",
    clauses: [
      { when: ["after two wins"], does: "stop" },
      { when: ["after two wins"], does: "renew" },
      { when: ["after two wins"], does: "recall" },
    ],
  },
  "old crown": {
    face: "👑",
    clauses: [{ when: ["signature or spell"], does: "damage", percent: 200, of: "dealt" }],
  },
  chalice: {
    face: "🍷",
    clauses: [{ when: ["signature"], does: "heal", percent: 78, of: "own hp" }],
  },
  "blood pact": {
    face: "🩸",
    clauses: [
      { when: ["signature"], does: "renew" },
      { when: ["signature"], does: "damage", percent: 165, of: "dealt" },
      { when: ["signature"], does: "cost", percent: 3, of: "own hp" },
    ],
  },
  "sealed scroll": {
    face: "📜",
    clauses: [{ when: ["won", "signature unspent"], does: "heal", percent: 50, of: "own hp" }],
  },
  "phoenix feather": {
    face: "🪶",
    clauses: [{ when: ["signature unspent"], does: "rise", percent: 10, of: "own hp", uses: 1 }],
  },

  // What an opening, a repeat, a change or a miss does.
  "falcon hood": {
    face: "🦅",
    clauses: [{ when: ["first round", "won"], does: "damage", percent: 42, of: "foe hp" }],
  },
  "smith hammer": {
    face: "🔨",
    clauses: [{ when: ["repeat"], does: "damage", percent: 41, of: "foe hp" }],
  },
  compass: {
    face: "🧭",
    clauses: [
      { when: ["third stance"], does: "swing" },
      { when: ["third stance"], does: "heal", percent: 24, of: "own hp" },
    ],
  },
  clover: {
    face: "🍀",
    clauses: [
      { when: ["swing missed"], does: "swing" },
      { when: ["swing missed"], does: "damage", percent: 52, of: "foe hp" },
    ],
  },

  // A price for a gain.
  "glass blade": {
    face: "💎",
    clauses: [
      { when: ["won"], does: "damage", percent: 115, of: "dealt" },
      { when: ["lost"], does: "cost", percent: 20, of: "taken" },
    ],
  },
  "fool bauble": {
    face: "🃏",
    clauses: [
      { when: ["won"], does: "damage", percent: 110, of: "dealt" },
      { when: ["won"], does: "stumble" },
    ],
  },
} satisfies Record<string, Relic>;

export type RelicName = keyof typeof TABLE;

export const RELICS: Readonly<Record<RelicName, Relic>> = TABLE;

export const RELIC_NAMES = Object.keys(TABLE) as readonly RelicName[];

/** A relic as a setup stores it, with its numbers, so that tuning breaks no transcript. */
export interface HeldRelic {
  name: RelicName;
  clauses: readonly Clause[];
}

/**
 * One of each, in the table's order, so that the order of finding them changes no fight. A name
 * alone is the relic at its full strength.
 */
export function heldRelics(relics: readonly (RelicName | HeldRelic)[]): HeldRelic[] {
  const held = relics.map((relic) =>
    typeof relic === "string" ? { name: relic, clauses: RELICS[relic].clauses } : relic,
  );
  return RELIC_NAMES.flatMap((name) => held.find((relic) => relic.name === name) ?? []);
}

/** Whether anyone in a duel or a melee holds a relic. */
export function hasRelics({ duellists }: { duellists: readonly { relics?: unknown }[] }): boolean {
  return duellists.some(({ relics }) => relics !== undefined);
}
