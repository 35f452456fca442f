/** Plays whole runs of the gauntlet in the real engine. */
import type { ClassName } from "../../classes/index.js";
import { type Dice, pick, quickDice } from "../../dice.js";
import type { Setup } from "../../duel/setup.js";
import { type DuelState, openDuel } from "../../duel/state.js";
import { playRound, type RoundRecord } from "../../duel/step.js";
import type { Seat } from "../../fighter.js";
import { FIGHTS, type Foe, foesOf, offerAfter, unstoredSetup } from "../../gauntlet/index.js";
import { rememberingKits } from "../../kits.js";
import type { Rules } from "../../options.js";
import type { RelicName } from "../../relics/index.js";
import { EMPTY_TALLY, tallyWith } from "../../rivals/index.js";
import type { Strategy } from "../strategies.js";

export interface Run {
  className: ClassName;
  tier: number;
  foes: Foe[];
}

/** A choice of relic. `held` has one for each earlier win. */
export interface Offer {
  run: Run;
  held: readonly RelicName[];
  relics: readonly RelicName[];
}

export type Draft = (offer: Offer, dice: Dice) => RelicName;

export const draftsAtRandom: Draft = ({ relics }, dice) => pick(relics, dice);

export interface Player {
  fights: Strategy;
  drafts: Draft;
  /** Goes on after a loss, so that every fight of the run is seen. */
  persists?: boolean;
}

export interface Fought {
  won: boolean;
  rounds: number;
  /** The share of the player's hit points that is left, less the foe's. */
  margin: number;
}

export interface PlayedRun extends Run {
  seed: string;
  /** In the order taken. */
  relics: RelicName[];
  fights: Fought[];
}

export function isCleared({ fights }: PlayedRun): boolean {
  return fights.length === FIGHTS && fights.every(({ won }) => won);
}

/** The start, every move, and each Take, which also begins the next fight. */
export function tapsOf({ fights, relics }: PlayedRun): number {
  return fights.reduce((taps, { rounds }) => taps + rounds, 1 + relics.length);
}

function playFight(setup: Setup, player: Strategy, seed: string): [DuelState, RoundRecord[]] {
  const [dice, choices] = [quickDice(`dice:${seed}`), quickDice(`moves:${seed}`)];
  const records: RoundRecord[] = [];
  let state = openDuel(setup);
  while (!state.ending) {
    const move = player({ setup, state, seat: 0, dice: choices });
    const step = playRound(setup, state, dice, [move, null]);
    records.push(step.record);
    state = step.state;
  }
  return [state, records];
}

function outcomeOf({ duellists }: Setup, { seats, ending, round }: DuelState): Fought {
  const left = (seat: Seat): number =>
    Math.max(0, seats[seat].condition.hp) / duellists[seat].fighter.maxHp;
  return { won: ending?.winner === 0, rounds: round, margin: left(0) - left(1) };
}

export interface Course {
  rules: Rules;
  className: ClassName;
  tier: number;
  runs: number;
  /** Players who are given the same seed meet the same foes, offers and dice. */
  seed: string;
}

/** The Master begins each run knowing nothing, and learns from the six fights before it. */
export function playRuns(
  { rules, className, tier, runs, seed }: Course,
  player: Player,
): PlayedRun[] {
  const kitOnce = rememberingKits();
  return Array.from({ length: runs }, (_, number) => {
    const own = `${number}:${className}:${tier}:${seed}`;
    const run: PlayedRun = {
      className,
      tier,
      foes: foesOf(own, tier),
      seed: own,
      relics: [],
      fights: [],
    };
    const { relics, fights } = run;
    const picks = quickDice(`picks:${own}`);
    let tally = EMPTY_TALLY;
    for (const [index, foe] of run.foes.entries()) {
      if (index > 0) {
        const offer = { run, held: relics, relics: offerAfter(own, tier, index, relics) };
        relics.push(player.drafts(offer, picks));
      }
      const setup = unstoredSetup({ className, tier, foe, index, relics, tally }, rules, kitOnce);
      const [state, records] = playFight(setup, player.fights, `${index}:${own}`);
      const fought = outcomeOf(setup, state);
      fights.push(fought);
      if (!fought.won && !player.persists) break;
      tally = tallyWith(tally, setup, records);
    }
    return run;
  });
}
