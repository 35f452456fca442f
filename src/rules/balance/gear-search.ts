/** Finds each character's best plain gear, build and techniques against the others. */

import { ARMORS, type ArmorName } from "../armor.js";
import type { ClassName } from "../classes/index.js";
import type { MonsterName } from "../duel/monsters.js";
import { duellistOf, type Loadout, monsterDuellist, type Setup, setupOf } from "../duel/setup.js";
import { bySeat } from "../duel/state.js";
import { TECHNIQUE_CHOICES, techniquesAt } from "../duel/techniques.js";
import { newSheet, type Pair, type Sheet } from "../fighter.js";
import { kitted } from "../kits.js";
import type { Rules } from "../options.js";
import { BUILDS } from "../scores.js";
import { WEAPONS, type WeaponName } from "../weapons.js";

/** A character as the user described it. The gear search chooses whatever `given` leaves out. */
export interface CharacterSpec {
  className: ClassName;
  given: Partial<Sheet>;
  potions: number;
}

export function setupFor(contenders: Pair<Loadout | MonsterName>, rules: Rules): Setup {
  const duellists = bySeat((seat) => {
    const contender = contenders[seat];
    return typeof contender === "string"
      ? monsterDuellist(contender)
      : duellistOf(contender, rules);
  });
  return setupOf(duellists, rules);
}

export interface Search {
  rules: Rules;
  level: number;
  /** A loadout's chance against one foe. */
  chance(loadout: Loadout, foe: Loadout | MonsterName): number;
}

/**
 * How far each choice's best loadout came below the best of all, as a share of duels won. A choice
 * that was dropped early is not listed.
 */
export type Shortfalls = Record<"weapon" | "armor" | "build" | "technique", Record<string, number>>;

export interface Found {
  contender: Loadout | MonsterName;
  shortfalls?: Shortfalls;
}

/** After each foe, a choice is dropped if its mean is this far behind, divided by the foes met. */
const HOPELESS = 0.1;
const LEAST_HOPELESS = 0.045;

type Choice = [labels: Partial<Record<keyof Shortfalls, string>>, loadout: Loadout];

/** A shield is tried with each weapon that leaves a hand for it. */
function weaponChoices(found: Loadout, rules: Rules): Choice[] {
  const names = (Object.keys(WEAPONS) as WeaponName[]).filter(
    (name) => rules.firearms || !WEAPONS[name].lock,
  );
  return names.flatMap((weapon) =>
    [true, false].map(
      (shield): Choice => [{ weapon }, { ...found, sheet: { ...found.sheet, weapon, shield } }],
    ),
  );
}

/** Searched together, since Dexterity counts only in light armor. */
function armorAndBuildChoices(found: Loadout): Choice[] {
  return (Object.keys(ARMORS) as ArmorName[]).flatMap((armor) =>
    Object.entries(BUILDS).map(
      ([build, scores]): Choice => [
        { armor, build },
        { ...found, sheet: { ...found.sheet, armor, scores } },
      ],
    ),
  );
}

function techniqueChoices(found: Loadout, index: number): Choice[] {
  return (TECHNIQUE_CHOICES[index]?.options ?? []).map((technique) => [
    { technique },
    { ...found, techniques: found.techniques?.with(index, technique) },
  ]);
}

/** Restores what the user specified, and resolves a clash of shield and two-handed weapon. */
function constrained(sheet: Sheet, { given, className }: CharacterSpec): Sheet {
  const asked = { ...sheet, ...given };
  if (!asked.shield || !WEAPONS[asked.weapon].twoHanded) return asked;
  if (given.shield && !given.weapon) return { ...asked, weapon: newSheet({ className }).weapon };
  return { ...asked, shield: false };
}

/** The best first, each with its mean chance against the field. */
function ranked(
  choices: readonly Choice[],
  field: readonly (Loadout | MonsterName)[],
  search: Search,
): { choice: Choice; mean: number }[] {
  const distinct = new Map(
    choices.toReversed().map((choice) => [JSON.stringify(choice[1]), choice]),
  );
  let standing = [...distinct.values()].reverse().map((choice) => ({ choice, mean: 0 }));
  for (const [met, foe] of distinct.size > 1 ? field.entries() : []) {
    for (const each of standing)
      each.mean += (search.chance(each.choice[1], foe) - each.mean) / (met + 1);
    const best = Math.max(...standing.map(({ mean }) => mean));
    standing = standing.filter(
      ({ mean }) => best - mean < Math.max(LEAST_HOPELESS, HOPELESS / (met + 1)),
    );
  }
  return standing.sort((a, b) => b.mean - a.mean);
}

function improve(
  start: Loadout,
  spec: CharacterSpec,
  field: readonly (Loadout | MonsterName)[],
  search: Search,
): Required<Found> {
  let found = start;
  const shortfalls: Shortfalls = { weapon: {}, armor: {}, build: {}, technique: {} };
  const steps = [
    () => weaponChoices(found, search.rules),
    () => armorAndBuildChoices(found),
    ...(start.techniques ?? []).map((_, index) => () => techniqueChoices(found, index)),
  ];
  for (const choicesNow of steps) {
    const choices = choicesNow().map(
      ([labels, loadout]): Choice => [
        labels,
        { ...loadout, sheet: constrained(loadout.sheet, spec) },
      ],
    );
    const results = ranked(choices, field, search);
    const [best] = results;
    found = best?.choice[1] ?? found;
    for (const {
      choice: [labels],
      mean,
    } of results) {
      for (const [kind, name] of Object.entries(labels))
        shortfalls[kind as keyof Shortfalls][name] ??= (best?.mean ?? 0) - mean;
    }
  }
  return { contender: found, shortfalls };
}

/** Starts each character in its class's kit, then improves each in turn against the others. */
export function findBestLoadouts(
  specs: readonly (CharacterSpec | MonsterName)[],
  search: Search,
  progress: (done: number) => void,
): Found[] {
  const { rules, level } = search;
  const field = specs.map((spec): Found => {
    if (typeof spec === "string") return { contender: spec };
    const sheet = constrained(kitted(spec.className, level, rules).sheet, spec);
    return { contender: { sheet, potions: spec.potions, techniques: techniquesAt(sheet.level) } };
  });
  for (const [place, spec] of specs.entries()) {
    if (typeof spec === "string") continue;
    const others = field.flatMap(({ contender }, other) => (other === place ? [] : contender));
    field[place] = improve(field[place]?.contender as Loadout, spec, others, search);
    progress((place + 1) / specs.length);
  }
  return field;
}
