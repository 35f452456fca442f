/** What gear and build bring to a duel, beyond the dice and bonuses that open combat shares. */

import { ARMORS } from "../armor.js";
import type { Fighter } from "../fighter.js";
import type { Rules } from "../options.js";
import { RULESETS } from "../rulesets/index.js";
import type { WeaponName } from "../weapons.js";
import { byLevel } from "./by-level.js";
import type { Stance } from "./stances.js";

/** A weapon's character. */
export interface Style {
  /** Added to the roll for the edge on equal stances. */
  poise?: number;
  /** Added to each swing's damage, with the edge in this stance. */
  favours?: { stance: Stance; damage: number };
  /** Armor's padding takes 1 less off its blows. */
  crushing?: boolean;
  /** Added to what a spell does, and to a burst. */
  focus?: number;
}

export const STYLES: Readonly<Partial<Record<WeaponName, Style>>> = {
  dagger: { poise: 8, favours: { stance: "feint", damage: 3 } },
  "short sword": { poise: 3 },
  quarterstaff: { focus: 2 },
  "long sword": { favours: { stance: "parry", damage: 2 } },
  mace: { crushing: true },
  "battle axe": { favours: { stance: "strike", damage: 2 } },
  "military pick": { favours: { stance: "feint", damage: 2 } },
  "morning star": { poise: -2 },
  halberd: { poise: 2 },
  "two-handed sword": { favours: { stance: "parry", damage: 1 } },
  "great axe": { poise: -3 },
};

/** A rogue's backstab needs one of these. */
export const LIGHT_WEAPONS: readonly string[] = ["dagger", "short sword"];

/** A cleric's grace needs one of these. */
export const BLUNT_WEAPONS: readonly string[] = ["mace", "morning star", "quarterstaff"];

const heavyPadding = byLevel(2, { 7: 3, 13: 4 });
const shieldPadding = byLevel(0, { 7: 1 });

/** Taken off each swing that finds a gap. A gap would otherwise make armor worth nothing. A shield adds to armor. */
export function paddingOf({
  armor,
  shield,
  level,
}: Pick<Fighter, "armor" | "shield" | "level">): number {
  if (armor === "none") return 0;
  return heavyPadding(level) - Number(armor === "leather") + (shield ? shieldPadding(level) : 0);
}

const might = byLevel(0, { 5: 1, 10: 2, 15: 3 });
const nimbleness = byLevel(0, { 5: 1, 10: 3, 13: 5 });

/**
 * Constitution is worth more with every level, so in a duel Strength and Dexterity grow too, in the
 * rulesets where scores count. The first is added to the first swing with the edge. The second is
 * taken off the foe's, in leather or no armor.
 */
export function buildBonuses(
  { scores, level, armor }: Fighter,
  { ruleset }: Rules,
): { might: number; nimbleness: number } {
  const scoresCount = RULESETS[ruleset].strDamage(18) > 0;
  const share = (score: number, full: number, value: number): number =>
    !scoresCount || score < full - 1 ? 0 : Math.ceil(score < full ? value / 2 : value);
  return {
    might: share(scores.str, 17, might(level)),
    nimbleness:
      ARMORS[armor].weight > ARMORS.leather.weight ? 0 : share(scores.dex, 16, nimbleness(level)),
  };
}
