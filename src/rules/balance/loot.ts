/** What daily players find in a month, by the game's own table of drops. */

import { type Deed, earningsFor, levelAt, PAID_SPARS_A_DAY } from "../career.js";
import { CLASS_NAMES, type ClassName } from "../classes/index.js";
import { compare, wearing } from "../comparison.js";
import { type Dice, pick, seededDice, sum } from "../dice.js";
import { MONSTERS, monstersNear } from "../duel/monsters.js";
import { type Item, isConsumable } from "../items.js";
import { kitted } from "../kits.js";
import { stillToFind } from "../loot/collection.js";
import { lootFor } from "../loot/drops.js";
import { type LootSource, PIECE_NAMES, PIECES, type PieceName } from "../loot/pieces.js";
import type { Rules } from "../options.js";

const DAYS = 30;
const WEEK = 7;

/** Against other members, of which half are won. */
const FIGHTS_A_DAY = 3;

interface Month {
  /** Each day's drops. A purse counts as one. */
  drops: ("potion" | "new piece" | "other")[][];
  found: number;
}

/** Each paid spar is against the fair monster with the nearest piece, or else any fair one. */
function playMonth(className: ClassName, dice: Dice, rules: Rules): Month {
  let { sheet } = kitted(className, 1, rules);
  let xp = 0;
  const [owned, found] = [[] as Item[], new Set<PieceName>()];

  function win(deed: Deed, from: LootSource, level: number): Month["drops"][number] {
    xp += earningsFor(deed, { killerLevel: sheet.level, victimLevel: level, priorKills: 0 }).xp;
    sheet = { ...sheet, level: levelAt(xp) };
    const finder = { sheet, owned, found };
    const { loot, purse } = lootFor(dice.roll(100), { level, from }, () => finder, rules);
    if (!loot) return purse ? ["other"] : [];
    if (isConsumable(loot.name)) return ["potion"];
    owned.push(loot);
    const worn = wearing({ sheet }, loot);
    if (compare({ sheet }, worn, rules).overall === "better") sheet = worn.sheet;
    if (!loot.piece || found.has(loot.piece)) return ["other"];
    found.add(loot.piece);
    return ["new piece"];
  }

  function spar(): Month["drops"][number] {
    const fair = monstersNear(sheet.level);
    const [sought] = stillToFind(sheet.level, found).flatMap((piece) =>
      fair.filter((monster) => monster === PIECES[piece].from),
    );
    const monster = sought ?? pick(fair, dice);
    return win("spar", monster, MONSTERS[monster].level);
  }

  const drops = Array.from({ length: DAYS }, () => [
    ...Array.from({ length: PAID_SPARS_A_DAY }, spar).flat(),
    ...Array.from({ length: FIGHTS_A_DAY }, () =>
      dice.roll(2) === 1 ? win("kill", "player", sheet.level) : [],
    ).flat(),
  ]);
  return { drops, found: found.size };
}

/** Each is a share from 0 to 1. */
export interface LootFigures {
  /** Potions and elixirs among the month's drops, and among those of its last week. */
  potions: number;
  latePotions: number;
  /** The players who found a new piece in the last week. */
  foundLately: number;
  /** The pieces still to find on day 30, for the player who has found most. */
  leastToFind: number;
}

/** The players take the classes in turn, and do not run the gauntlet. */
export function measureLoot(seed: string, players: number, rules: Rules): LootFigures {
  const months = Array.from({ length: players }, (_, index) => {
    const className = CLASS_NAMES[index % CLASS_NAMES.length] as ClassName;
    return playMonth(className, seededDice(`loot:${index}:${seed}`), rules);
  });
  const potionsIn = (days: number): number => {
    const drops = months.flatMap((month) => month.drops.slice(-days).flat());
    return drops.filter((drop) => drop === "potion").length / drops.length;
  };
  const lately = months.map(({ drops }) => Number(drops.slice(-WEEK).flat().includes("new piece")));
  return {
    potions: potionsIn(DAYS),
    latePotions: potionsIn(WEEK),
    foundLately: sum(lately) / players,
    leastToFind: 1 - Math.max(...months.map(({ found }) => found)) / PIECE_NAMES.length,
  };
}
