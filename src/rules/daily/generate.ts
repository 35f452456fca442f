/** Makes a day's fight, and plays it with that day's own dice to be sure that it is a fair puzzle. */
import { HARNESSES } from "../armor.js";
import { countersHabit, randomPresses, type Strategy } from "../balance/strategies.js";
import type { ClassName } from "../classes/index.js";
import { hindranceIn } from "../comparison.js";
import { type Dice, pick, quickDice, repeatableDice } from "../dice.js";
import { type Habit, habitualMove } from "../duel/habit.js";
import { MONSTER_NAMES, MONSTERS, type MonsterName } from "../duel/monsters.js";
import { type Setup, sparSetup, withFoe } from "../duel/setup.js";
import { BEATS, STANCES } from "../duel/stances.js";
import { type DuelState, openDuel } from "../duel/state.js";
import { onBalance, playRound, roundSeed } from "../duel/step.js";
import { commitmentTo } from "../duel/transcript.js";
import { newSheet, type Sheet } from "../fighter.js";
import type { Rules } from "../options.js";
import { WEAPONS, type WeaponName } from "../weapons.js";
import { stopOn } from "./calendar.js";

export interface DailyFight {
  className: ClassName;
  monster: MonsterName;
  habit: DailyHabit;
  setup: Setup;
}

/** The foe is given the hit points to last this long against one who knows its habit. */
const ROUNDS_TO_WIN = 7;

/** A learner presses at random for this many rounds, and has then worked the habit out. */
const ROUNDS_TO_LEARN = 3;

/**
 * A fight is accepted only if one who knows the habit wins it, and if enough learners, and few enough
 * guessers who press at random, win their tries.
 */
const LEARNERS = { tries: 8, leastWins: 6 };
const GUESSERS = { tries: 20, mostWins: 5 };
const MOST_DRAFTS = 200;
const HIGHEST_LEVEL = 10;
const ENDLESS_HP = 1000;

export const learner: Strategy = (turn) =>
  (turn.state.round > ROUNDS_TO_LEARN ? countersHabit : randomPresses)(turn);

/** A round's dice, just as the real fight will roll them. */
type Rolls = (round: number) => Dice;

function rollsOf(secret: string): Rolls {
  const rounds: (() => Dice)[] = [];
  return (round) => {
    rounds[round] ??= repeatableDice(roundSeed(secret, round));
    return rounds[round]();
  };
}

/** Plays the fight to its end, or for `rounds`. `dice` are only for the player's own choices. */
export function tryFight(
  setup: Setup,
  rolls: Rolls,
  player: Strategy,
  dice: Dice,
  rounds = setup.limits.rounds,
): DuelState {
  const { habit } = setup.duellists[1];
  let state = openDuel(setup);
  while (habit && !state.ending && state.round <= rounds) {
    const foeMove = onBalance(habitualMove(habit, 1, state.round, state.last), state.seats[1]);
    state = playRound(setup, state, rolls(state.round), [
      player({ setup, state, seat: 0, dice, foeMove }),
      null,
    ]).state;
  }
  return state;
}

/** A sheet with random gear that does not switch the class's traits off, if there is any. */
function drawSheet(
  className: ClassName,
  level: number,
  gun: boolean,
  rules: Rules,
  dice: Dice,
): Sheet {
  const arms = (Object.keys(WEAPONS) as WeaponName[]).filter(
    (name) => name !== "fists" && (WEAPONS[name].lock !== undefined) === gun,
  );
  const kits = arms.flatMap((weapon) =>
    HARNESSES.filter(({ shield }) => !shield || !WEAPONS[weapon].twoHanded).map((harness) =>
      newSheet({ className, level, weapon, ...harness }),
    ),
  );
  const suited = kits.filter((sheet) => !hindranceIn(sheet, rules));
  return pick(suited.length > 0 ? suited : kits, dice);
}

function draft(day: number, rolls: Rolls, dice: Dice): DailyFight {
  const { rules, gun, className } = stopOn(day);
  const monster = pick(
    MONSTER_NAMES.filter((name) => MONSTERS[name].level <= HIGHEST_LEVEL),
    dice,
  );
  const sheet = drawSheet(className, MONSTERS[monster].level, gun, rules, dice);
  const habit = drawHabit(dice);
  const endless = withFoe(sparSetup({ sheet }, monster, rules), { habit }, ENDLESS_HP);
  const { seats } = tryFight(endless, rolls, countersHabit, dice, ROUNDS_TO_WIN);
  return {
    className,
    monster,
    habit,
    setup: withFoe(endless, {}, Math.max(1, ENDLESS_HP - seats[1].condition.hp)),
  };
}

/** Whether knowing the habit wins, learning it usually wins, and guessing seldom does. */
function* isFairPuzzle({ setup }: DailyFight, rolls: Rolls, dice: Dice): Generator<void, boolean> {
  const wins = (player: Strategy): boolean =>
    tryFight(setup, rolls, player, dice).ending?.winner === 0;
  return (
    wins(countersHabit) &&
    (yield* atMost(GUESSERS.mostWins, GUESSERS.tries, () => wins(randomPresses))) &&
    (yield* atMost(LEARNERS.tries - LEARNERS.leastWins, LEARNERS.tries, () => !wins(learner)))
  );
}

function* atMost(most: number, tries: number, happens: () => boolean): Generator<void, boolean> {
  let count = 0;
  for (let tried = 0; tried < tries && count <= most; tried++) {
    yield;
    count += Number(happens());
  }
  return count <= most;
}

/**
 * The same day and secret always give the same fight. Finding it can take thousands of trial fights,
 * so this pauses between them.
 */
export function* generateDaily(day: number, secret: string): Generator<void, DailyFight> {
  const dice = quickDice(commitmentTo(`draft:${secret}`));
  const rolls = rollsOf(secret);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    yield;
    const fight = draft(day, rolls, dice);
    if (yield* isFairPuzzle(fight, rolls, dice)) return fight;
  }
  throw new Error(`No fair fight was found for day ${day}`);
}

/**
 * A foe's habit for one day. Each can be worked out from the stances alone, which the fight lists,
 * and a cycle is short enough to be seen twice.
 */
export type DailyHabit = Habit & { kind: "cycle" | "counter" | "copy" | "answer" };

/** Whims are rarer than a monster's usual 1 in 6, so that one try shows the pattern. */
const WHIM_DIE = 10;

function drawHabit(dice: Dice): DailyHabit {
  const first = pick(STANCES, dice);
  const kind = pick(["cycle", "cycle", "counter", "copy", "answer"] as const, dice);
  if (kind === "answer") return { kind, to: { ...BEATS }, otherwise: first, whimDie: WHIM_DIE };
  if (kind !== "cycle") return { kind, opening: first, whimDie: WHIM_DIE };
  const second = pick(
    STANCES.filter((stance) => stance !== first),
    dice,
  );
  const moves = dice.roll(3) === 1 ? [first, second] : [first, second, pick(STANCES, dice)];
  return { kind, moves, whimDie: WHIM_DIE };
}
