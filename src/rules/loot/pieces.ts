/** Named gear: a record for each piece, and where it is found. */

import { MONSTERS, type MonsterName } from "../duel/monsters.js";
import type { Slot } from "../items.js";
import type { RelicName } from "../relics/index.js";
import type { RivalName } from "../rivals/index.js";

const RARITY_NAMES = ["fine", "rare", "fabled"] as const;
export type Rarity = (typeof RARITY_NAMES)[number];

/**
 * The plus that a piece is found with, and what its name adds to its worth. Most have no plus, so
 * that magic gear still hits harder until the piece is enchanted too. `strength` scales its relic.
 */
export const RARITIES: Readonly<Record<Rarity, { plus: number; gp: number; strength: number }>> = {
  fine: { plus: 0, gp: 40, strength: 0.8 },
  rare: { plus: 0, gp: 100, strength: 1 },
  fabled: { plus: 1, gp: 200, strength: 1.2 },
};

export function rarityRank(rarity: Rarity): number {
  return RARITY_NAMES.indexOf(rarity);
}

/** Whom a win was over. `player` is any member, or a member's shade. */
export type LootSource = MonsterName | RivalName | "player";

export interface Piece {
  /** A number is the tier of the gauntlet whose prize it is. */
  from: LootSource | number;
  rarity: Rarity;
  relic: RelicName;
  /** For a finder who has no use for this slot, it is a weapon. */
  slot: Slot;
}

export function isMonster(from: Piece["from"]): from is MonsterName {
  return Object.hasOwn(MONSTERS, from);
}

/** Each key is stored, and is also the piece's English name as it is typed. */
const TABLE = {
  "beggar's luck": { from: "bandit", rarity: "fine", slot: "weapon", relic: "clover" },
  "highway toll": { from: "bandit", rarity: "rare", slot: "armor", relic: "caltrops" },
  "dirty trick": { from: "goblin", rarity: "fine", slot: "shield", relic: "smoke pot" },
  snaggletooth: { from: "goblin", rarity: "rare", slot: "weapon", relic: "rat tail" },
  "old rattler": { from: "skeleton", rarity: "fine", slot: "armor", relic: "brass bell" },
  moonhowl: { from: "wolf", rarity: "fine", slot: "weapon", relic: "wolf fang" },
  "winter's hunger": { from: "wolf", rarity: "rare", slot: "shield", relic: "boat hook" },
  "widow's patience": { from: "spider", rarity: "fine", slot: "armor", relic: "spider silk" },
  "battle cry": { from: "orc", rarity: "fine", slot: "shield", relic: "red cap" },
  thistledown: { from: "pixie", rarity: "fine", slot: "armor", relic: "compass" },
  "midsummer jest": { from: "pixie", rarity: "fabled", slot: "weapon", relic: "fool bauble" },
  "grave manners": { from: "ghoul", rarity: "rare", slot: "weapon", relic: "shackle" },
  "dinner bell": { from: "ogre", rarity: "fine", slot: "shield", relic: "storm jar" },
  "rude awakening": { from: "bear", rarity: "rare", slot: "armor", relic: "cat paw" },
  "stolen song": { from: "harpy", rarity: "fine", slot: "weapon", relic: "falcon hood" },
  "second helping": { from: "troll", rarity: "rare", slot: "armor", relic: "sealed scroll" },
  "red thread": { from: "minotaur", rarity: "rare", slot: "weapon", relic: "smith hammer" },
  "dust of kings": { from: "mummy", rarity: "rare", slot: "armor", relic: "old crown" },
  "cold stare": { from: "basilisk", rarity: "rare", slot: "shield", relic: "twin mask" },
  "night watch": { from: "gargoyle", rarity: "rare", slot: "shield", relic: "turtle shell" },
  "distant thunder": { from: "giant", rarity: "rare", slot: "weapon", relic: "storm jar" },
  "last ember": { from: "dragon", rarity: "fabled", slot: "armor", relic: "phoenix feather" },
  "uninvited guest": { from: "vampire", rarity: "fabled", slot: "weapon", relic: "bat wing" },
  "ninth head": { from: "hydra", rarity: "fabled", slot: "shield", relic: "war drum" },
  "final answer": { from: "sphinx", rarity: "fabled", slot: "shield", relic: "loaded die" },
  "borrowed time": { from: "lich", rarity: "fabled", slot: "armor", relic: "blood pact" },
  "fallen sky": { from: "titan", rarity: "fabled", slot: "weapon", relic: "glass blade" },

  "first lesson": { from: "page", rarity: "fine", slot: "shield", relic: "smith hammer" },
  "spit and polish": { from: "squire", rarity: "fine", slot: "armor", relic: "iron rose" },
  "unbroken vow": { from: "knight", rarity: "rare", slot: "weapon", relic: "chalice" },
  "open book": { from: "master", rarity: "fabled", slot: "shield", relic: "loaded die" },

  "thrown glove": { from: "player", rarity: "fine", slot: "weapon", relic: "falcon hood" },
  "old grudge": { from: "player", rarity: "rare", slot: "armor", relic: "iron rose" },
  "victor's due": { from: "player", rarity: "fabled", slot: "shield", relic: "war drum" },

  gatecrasher: { from: 1, rarity: "rare", slot: "weapon", relic: "old crown" },
  "iron resolve": { from: 2, rarity: "rare", slot: "armor", relic: "cat paw" },
  "seventh bell": { from: 3, rarity: "fabled", slot: "shield", relic: "twin mask" },
  "no way back": { from: 4, rarity: "fabled", slot: "armor", relic: "glass blade" },
  "last word": { from: 5, rarity: "fabled", slot: "weapon", relic: "phoenix feather" },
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

export function isPiece(name: string): name is PieceName {
  return Object.hasOwn(PIECES, name);
}
