/** A short line of colour for a killing blow, a natural 20 or a natural 1. */

import type { MonsterName } from "../../../rules/duel/monsters.js";
import type { FightEvent } from "../../../rules/events.js";
import { foeOf } from "../../../rules/fighter.js";
import { isRival } from "../../../rules/rivals/policy.js";
import type { Swing } from "../../../rules/swing.js";
import type { Translator } from "../../chat/language.js";
import type { Cast } from "./deeds.js";

type Family = "blade" | "axe" | "blunt" | "pole" | "gun" | "fists" | "beast";

const FAMILIES: Readonly<Record<string, Family>> = {
  fists: "fists",
  "battle axe": "axe",
  "great axe": "axe",
  "military pick": "axe",
  mace: "blunt",
  "morning star": "blunt",
  quarterstaff: "pole",
  halberd: "pole",
  spear: "pole",
};

/** The lines that suit a monster besides its own. Most have none: a pixie neither sniffs nor has a blade. */
const MONSTER_FAMILIES: Readonly<Partial<Record<MonsterName, Family>>> = {
  bandit: "blade",
  skeleton: "blade",
  titan: "blade",
  goblin: "pole",
  orc: "axe",
  minotaur: "axe",
  ogre: "blunt",
  giant: "blunt",
  wolf: "beast",
  bear: "beast",
  basilisk: "beast",
  hydra: "beast",
  dragon: "beast",
};

function familyOf({ weapon, misfireUpTo }: Swing): Family {
  return misfireUpTo === undefined ? (FAMILIES[weapon] ?? "blade") : "gun";
}

export function momentOf(event: FightEvent): "kill" | "twenty" | "one" | undefined {
  if ("hp" in event && event.hp[0] > 0 && event.hp[1] === 0) return "kill";
  if (event.kind !== "swing") return undefined;
  if (event.d20 === 20 && event.damage) return "twenty";
  return event.d20 === 1 && !event.damage ? "one" : undefined;
}

/**
 * By monster, weapon or class. `turn` and the dice pick among the lines, so that a message reads the
 * same each time that it is drawn.
 */
export function flavourText(
  t: Translator,
  event: FightEvent,
  { classes, monsters }: Pick<Cast, "classes" | "monsters">,
  turn: number,
): string | undefined {
  const moment = momentOf(event);
  if (!moment) return undefined;
  const pick = turn + (event.kind === "swing" ? (event.damage?.total ?? event.need) : 0);
  const variant = pick % 2 ? "a" : "b";
  // Acid is an event of the fighter whom it burns.
  const dealer = event.kind === "acid" ? foeOf(event.by) : event.by;
  const [monster, victim] = [monsters?.[dealer], monsters?.[foeOf(dealer)]];
  if (moment === "kill" && isRival(monster)) return t(`rivals.wins.${monster}`);
  if (moment === "kill" && isRival(victim)) return t(`rivals.falls.${victim}`);
  if (monster && !isRival(monster)) {
    const family = event.kind === "swing" && pick % 3 === 0 && MONSTER_FAMILIES[monster];
    return t(family ? `flavour.${moment}.${family}.${variant}` : `flavour.${monster}.${moment}`);
  }
  // Counted in fives, so that the lines below, which count in twos and threes, all keep a turn.
  if (victim && !isRival(victim) && moment === "kill" && pick % 5 < 3)
    return t(`flavour.${victim}.falls`);
  if (event.kind === "acid" || event.kind === "breath" || event.kind === "spell")
    return t(`flavour.kill.magic.${variant}`);
  const className = classes[dealer];
  if (className && (event.kind !== "swing" || pick % 3 === 0))
    return t(`flavour.${moment}.${className}`);
  return t(`flavour.${moment}.${event.kind === "swing" ? familyOf(event) : "blunt"}.${variant}`);
}
