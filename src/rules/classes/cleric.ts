import { d } from "../dice.js";
import { BLUNT_WEAPONS } from "../weapons.js";
import { byLevel, type Class } from "./class.js";

export interface ClericTraits {
  /**
   * On out-reading the foe: healed, and dealt to the foe. The foe also takes whatever a cure heals.
   * In transcript version 1, the foe takes only as much as was healed.
   */
  grace: number;
  /** Added to a cure's healing. */
  potency: number;
}

const grace = byLevel(2, { 3: 3, 5: 5, 13: 10 });
const smite = byLevel(d(3), {
  3: d(8),
  5: d(6, 1, 2),
  10: d(6, 1, 3),
  13: d(6, 0, 4),
  15: d(8, 0, 4),
});

export const cleric: Class<ClericTraits, "smite"> = {
  training: {
    name: "cleric",
    thac0: (level) => 20 - 2 * Math.floor((level - 1) / 3),
    ranks: { levelsPerRank: 4, cap: 4 },
    fightingLevel: (level) => Math.floor((2 * level) / 3),
    saves: { levelsPerStep: 3, steps: [15, 14, 12, 11, 10, 9, 7] },
    armorCompetency: 2,
    mostConBonus: 2,
    swingsInTwoRounds: () => 2,
    magic: { spells: ["cure light wounds"], slotLevels: [1, 1, 7, 13], stoppedByArmor: false },
  },
  hitDie: 8,
  weapon: "mace",
  build: "strong",
  kit: { weapon: "mace", armor: "chain" },
  signature: { name: "smite", stance: "strike", effect: (level) => ({ burst: smite(level) }) },
  traits: (level) => ({ grace: grace(level), potency: Math.floor(level / 2) }),
  hindrance: ({ weapon }) => (BLUNT_WEAPONS.includes(weapon.name) ? undefined : "no blunt weapon"),
  traitWeapons: BLUNT_WEAPONS,
};
