import type { ClassName } from "../classes.js";
import type { MonsterName } from "../duel/monsters.js";
import type { Setup } from "../duel/setup.js";
import { duellistOf, monsterDuellist, setupOf } from "../duel/setup.js";
import { bySeat } from "../duel/state.js";
import type { TechniqueName } from "../duel/techniques.js";
import type { Pair, Sheet } from "../fighter.js";
import type { Rules } from "../options.js";

/** A character as the user described it. The gear search chooses whatever `given` leaves out. */
export interface CharacterSpec {
  className: ClassName;
  given: Partial<Sheet>;
  potions: number;
}

/** A character with all its choices made. */
export interface Loadout {
  sheet: Sheet;
  potions: number;
  techniques: TechniqueName[];
}

export type Contender = Loadout | MonsterName;

export function setupFor(contenders: Pair<Contender>, rules: Rules): Setup {
  const duellists = bySeat((seat) => {
    const contender = contenders[seat];
    return typeof contender === "string"
      ? monsterDuellist(contender)
      : duellistOf(contender, rules);
  });
  return setupOf(duellists, rules);
}
