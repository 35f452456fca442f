import { LIGHT_WEAPONS } from "../weapons.js";
import { byLevel, type Class } from "./class.js";

export interface RogueTraits {
  /** With the edge: multiplies the weapon's dice, and ignores mirror images. */
  backstab: number;
  /** With the edge: added to the first swing's damage. */
  cunning: number;
  /** On equal stances: added to what the foe's swings need. */
  slip: number;
  /** Only in transcript version 1. With the edge: taken off each of the foe's swings and spells. */
  dodge?: number;
}

const backstab = byLevel(2, { 5: 3, 9: 4, 13: 5 });
const cunning = byLevel(0, { 3: 1, 17: 2 });
const slip = byLevel(2, { 3: 6, 11: 8, 13: 11, 17: 14 });

export const rogue: Class<RogueTraits, "ambush"> = {
  training: {
    name: "rogue",
    thac0: (level) => 20 - Math.floor((level - 1) / 2),
    ranks: { levelsPerRank: 4, cap: 4 },
    fightingLevel: (level) => Math.floor((2 * level) / 3),
    saves: { levelsPerStep: 4, steps: [15, 13, 11, 9, 7] },
    armorCompetency: 1,
    mostConBonus: 2,
    swingsInTwoRounds: () => 2,
  },
  hitDie: 6,
  weapon: "short sword",
  build: "quick",
  kit: { weapon: "short sword", armor: "leather" },
  novicePadding: 3,
  signature: { name: "ambush", stance: "feint", effect: () => ({ beatsOwn: true }) },
  traits: (level) => ({ backstab: backstab(level), cunning: cunning(level), slip: slip(level) }),
  hindrance: ({ weapon }) => (LIGHT_WEAPONS.includes(weapon.name) ? undefined : "no light weapon"),
  traitWeapons: LIGHT_WEAPONS,
};
