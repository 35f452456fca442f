import { type DiceSpec, d } from "../dice.js";
import { byLevel, type Class } from "./class.js";

export interface MageTraits {
  /** Added to a first-level spell's damage. */
  potency: number;
  /** On out-reading the foe: dealt after the swings, with no roll to hit. */
  spark: DiceSpec;
  /** Added to what the foe's swings need, unless a mirror image would take the hit. */
  veil: number;
  /**
   * The foe's spell is lost unless it out-reads the mage. In transcript version 1, it is lost only
   * when the mage has the edge.
   */
  counterspell: boolean;
  /** Only in transcript version 1: a `veil` that needs the edge. */
  blur?: number;
}

const potency = byLevel(0, { 3: 1, 13: 4, 17: 6 });
const spark = byLevel(d(2), { 5: d(4), 7: d(8), 11: d(10), 13: d(6, 0, 2), 17: d(6, 3, 2) });
const veil = byLevel(3, { 3: 5, 5: 7, 7: 10, 11: 12, 13: 16, 17: 19 });
const backlash = byLevel(d(3), { 3: d(4), 5: d(6), 10: d(8), 13: d(6, 0, 2), 15: d(8, 0, 2) });

export const mage: Class<MageTraits, "backlash"> = {
  training: {
    name: "mage",
    thac0: (level) => 20 - Math.floor((level - 1) / 3),
    ranks: { levelsPerRank: 5, cap: 3 },
    fightingLevel: (level) => Math.floor(level / 2),
    saves: { levelsPerStep: 5, steps: [12, 10, 8, 6] },
    armorCompetency: 1,
    mostConBonus: 2,
    swingsInTwoRounds: () => 2,
    magic: {
      spells: [
        "magic missile",
        "burning hands",
        "shocking grasp",
        "shield",
        "acid arrow",
        "mirror image",
        "fireball",
      ],
      slotLevels: [1, 1, 13],
      stoppedByArmor: true,
    },
  },
  hitDie: 4,
  weapon: "dagger",
  build: "quick",
  kit: { weapon: "quarterstaff", armor: "none" },
  novicePadding: 3,
  signature: { name: "backlash", stance: "parry", effect: (level) => ({ burst: backlash(level) }) },
  traits: (level) => ({
    potency: potency(level),
    spark: spark(level),
    veil: veil(level),
    counterspell: true,
  }),
  hindrance: ({ armor }) => (armor === "none" ? undefined : "armor"),
};
