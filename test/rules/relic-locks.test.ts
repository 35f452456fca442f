/** A lock is a way to win every read for ever, whatever stances the foe takes. */
import { expect, test } from "vitest";
import { oneTap } from "../../src/rules/balance/strategies.js";
import type { ClassName } from "../../src/rules/classes/index.js";
import { seededDice } from "../../src/rules/dice.js";
import { openMoves } from "../../src/rules/duel/moves.js";
import { duelSetup, type Setup } from "../../src/rules/duel/setup.js";
import { STANCES } from "../../src/rules/duel/stances.js";
import { type DuelState, openDuel } from "../../src/rules/duel/state.js";
import { playRound } from "../../src/rules/duel/step.js";
import { kitted } from "../../src/rules/kits.js";
import { PIECE_NAMES } from "../../src/rules/loot/pieces.js";
import { relicOfPiece } from "../../src/rules/loot/tempering.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { type Effect, STANCE_BARS } from "../../src/rules/relics/clauses.js";
import { type HeldRelic, heldRelics, RELIC_NAMES } from "../../src/rules/relics/index.js";

/** No other effect changes who wins a read, or which moves are open. */
const ON_READS: readonly Effect[] = ["win tie", "renew", "steady", ...STANCE_BARS];

/** More than any cue remembers, or a signature move lasts. */
const FOR_EVER = 6;

const DICE = seededDice("locks");

/** One class for each stance in which a signature move beats its own. */
const KITS = (["fighter", "barbarian", "rogue"] satisfies ClassName[]).map((className) =>
  kitted(className, 1, DEFAULT_RULES),
);

/** What the relics do to reads once every limit is used up. */
function lasting(relics: readonly HeldRelic[]): HeldRelic[] {
  return relics.flatMap(({ name, clauses }) => {
    const kept = clauses.filter(({ does, uses }) => ON_READS.includes(does) && !uses);
    return kept.length > 0 ? { name, clauses: kept } : [];
  });
}

function forcesWins(setup: Setup, state: DuelState, rounds: number): boolean {
  if (rounds === 0) return true;
  const answers = STANCES.filter((stance) => stance !== state.seats[1].offBalance);
  return oneTap(setup, 0, openMoves(setup, state, 0)).some((move) => {
    const next = answers.map((answer) => playRound(setup, state, DICE, [move, answer]).state);
    return (
      next.every(({ seats }) => seats[0].recent?.at(-1)?.outcome === "won") &&
      next.every((after) => forcesWins(setup, after, rounds - 1))
    );
  });
}

/** Searches from two wins in each stance, with each stance barred, and both fighters bloodied. */
function isLock(relics: HeldRelic[]): boolean {
  return KITS.some((kit) => {
    const setup = duelSetup([{ ...kit, relics }, kit], DEFAULT_RULES);
    for (const { fighter } of setup.duellists) fighter.maxHp = 1000;
    const opening = openDuel(setup);
    const [own, foe] = opening.seats;
    const condition = { ...own.condition, hp: 400 };
    return STANCES.some((stance) =>
      STANCES.some((offBalance) =>
        [{}, { offBalance: stance }].some((balance) => {
          const won = { stance, outcome: "won" } as const;
          const seats: DuelState["seats"] = [
            { ...own, ...balance, condition, recent: [won, won] },
            { ...foe, condition, offBalance },
          ];
          return forcesWins(setup, { ...opening, round: 3, seats }, FOR_EVER);
        }),
      ),
    );
  });
}

/** The locks among up to three of these relics, leaving out any that holds a smaller one. */
function locksAmong(relics: readonly HeldRelic[], held: HeldRelic[] = []): string[] {
  if (held.length > 0 && isLock(held)) return [held.map(({ name }) => name).join(" + ")];
  if (held.length === 3) return [];
  return relics.flatMap((relic, place) => locksAmong(relics.slice(place + 1), [...held, relic]));
}

test("no one, two or three relics are a lock in the gauntlet", () => {
  expect(locksAmong(lasting(heldRelics(RELIC_NAMES)))).toEqual([]);
});

test("gear does nothing to reads for ever that the gauntlet's relics do not", () => {
  const searched = lasting(heldRelics(RELIC_NAMES));
  for (const relic of lasting(PIECE_NAMES.map(relicOfPiece)))
    expect(searched).toContainEqual(relic);
});

test.each([
  [["red cap"]],
  [["spider silk"]],
  [["loaded die", "shackle"]],
  [["rat tail", "fool bauble"]],
  [["shackle", "blood pact"]],
  [["shackle", "war drum"]],
] as const)("%s would be a lock with no limit of uses", (names) => {
  const unlimited = heldRelics(names).map(({ name, clauses }) => ({
    name,
    clauses: clauses.map(({ uses: _, ...clause }) => clause),
  }));
  expect(isLock(lasting(unlimited))).toBe(true);
});
