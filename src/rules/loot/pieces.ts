/** Named gear: a record for each piece, and where it is found. */

import type { MonsterName } from "../duel/monsters.js";
import type { Slot } from "../items.js";
import type { RivalName } from "../rivals/index.js";

export const RARITY_NAMES = ["fine", "rare", "fabled"] as const;
export type Rarity = (typeof RARITY_NAMES)[number];

/**
 * The plus that a piece is found with, and what its name adds to its worth. Most have no plus, so
 * that magic gear still hits harder until the piece is enchanted too.
 */
export const RARITIES: Readonly<Record<Rarity, { plus: number; gp: number }>> = {
  fine: { plus: 0, gp: 40 },
  rare: { plus: 0, gp: 100 },
  fabled: { plus: 1, gp: 200 },
};

/** Whom a win was over. `player` is any member, or a member's shade. */
export type LootSource = MonsterName | RivalName | "player";

export interface Piece {
  /** A number is the tier of the gauntlet whose prize it is. */
  from: LootSource | number;
  rarity: Rarity;
  /** For a finder who has no use for this slot, it is a weapon. */
  slot: Slot;
}

/** Each key is stored, and is also the piece's English name as it is typed. */
const TABLE = {
  "beggar's luck": { from: "bandit", rarity: "fine", slot: "weapon" },
  "highway toll": { from: "bandit", rarity: "rare", slot: "armor" },
  "dirty trick": { from: "goblin", rarity: "fine", slot: "shield" },
  snaggletooth: { from: "goblin", rarity: "rare", slot: "weapon" },
  "old rattler": { from: "skeleton", rarity: "fine", slot: "armor" },
  moonhowl: { from: "wolf", rarity: "fine", slot: "weapon" },
  "winter's hunger": { from: "wolf", rarity: "rare", slot: "shield" },
  "widow's patience": { from: "spider", rarity: "fine", slot: "armor" },
  "war drum": { from: "orc", rarity: "fine", slot: "shield" },
  thistledown: { from: "pixie", rarity: "fine", slot: "armor" },
  "midsummer jest": { from: "pixie", rarity: "fabled", slot: "weapon" },
  "grave manners": { from: "ghoul", rarity: "rare", slot: "weapon" },
  "dinner bell": { from: "ogre", rarity: "fine", slot: "shield" },
  "rude awakening": { from: "bear", rarity: "rare", slot: "armor" },
  "stolen song": { from: "harpy", rarity: "fine", slot: "weapon" },
  "second helping": { from: "troll", rarity: "rare", slot: "armor" },
  "red thread": { from: "minotaur", rarity: "rare", slot: "weapon" },
  "dust of kings": { from: "mummy", rarity: "rare", slot: "armor" },
  "cold stare": { from: "basilisk", rarity: "rare", slot: "shield" },
  "night watch": { from: "gargoyle", rarity: "rare", slot: "shield" },
  "distant thunder": { from: "giant", rarity: "rare", slot: "weapon" },
  "last ember": { from: "dragon", rarity: "fabled", slot: "armor" },
  "uninvited guest": { from: "vampire", rarity: "fabled", slot: "weapon" },
  "ninth head": { from: "hydra", rarity: "fabled", slot: "shield" },
  "final answer": { from: "sphinx", rarity: "fabled", slot: "shield" },
  "borrowed time": { from: "lich", rarity: "fabled", slot: "armor" },
  "fallen sky": { from: "titan", rarity: "fabled", slot: "weapon" },

  "first lesson": { from: "page", rarity: "fine", slot: "shield" },
  "spit and polish": { from: "squire", rarity: "fine", slot: "armor" },
  "unbroken vow": { from: "knight", rarity: "rare", slot: "weapon" },
  "open book": { from: "master", rarity: "fabled", slot: "shield" },

  "thrown glove": { from: "player", rarity: "fine", slot: "weapon" },
  "old grudge": { from: "player", rarity: "rare", slot: "armor" },
  "victor's due": { from: "player", rarity: "fabled", slot: "shield" },

  gatecrasher: { from: 1, rarity: "rare", slot: "weapon" },
  "iron resolve": { from: 2, rarity: "rare", slot: "armor" },
  "seventh bell": { from: 3, rarity: "fabled", slot: "shield" },
  "no way back": { from: 4, rarity: "fabled", slot: "armor" },
  "last word": { from: 5, rarity: "fabled", slot: "weapon" },
} satisfies Record<string, Piece>;

export type PieceName = keyof typeof TABLE;
export const PIECES: Readonly<Record<PieceName, Piece>> = TABLE;
export const PIECE_NAMES = Object.keys(TABLE) as readonly PieceName[];

/** What a member's first clear of a tier gives. Tiers count from 1. */
export function prizeOf(tier: number): PieceName {
  const prize = PIECE_NAMES.find((name) => PIECES[name].from === tier);
  if (!prize) throw new RangeError(`The gauntlet has no tier ${tier}.`);
  return prize;
}
