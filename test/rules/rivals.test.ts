import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { seededDice } from "../../src/rules/dice.js";
import { openMoves } from "../../src/rules/duel/moves.js";
import { SETUP } from "../../src/rules/duel/schema.js";
import { duellistOf, setupOf, stored } from "../../src/rules/duel/setup.js";
import { BEATS, counterTo, STANCES } from "../../src/rules/duel/stances.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { playRound, stepDuel } from "../../src/rules/duel/step.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { kitted } from "../../src/rules/kits.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import {
  CHOICES_TALLIED,
  EMPTY_TALLY,
  RIVAL_NAMES,
  rivalDuellist,
  studyOf,
  tallyWith,
} from "../../src/rules/rivals/index.js";
import { byStance, drawMove } from "../../src/rules/shades/mix.js";

const LEVEL = 5;
const SHEETS = Object.fromEntries(
  CLASS_NAMES.map((name) => [name, kitted(name, LEVEL, DEFAULT_RULES).sheet]),
);

/** The player and the rival are of one class. */
function mirror(rival, className, tally = EMPTY_TALLY) {
  const sheet = SHEETS[className];
  const foe = rivalDuellist(rival, { className, level: LEVEL, sheet }, DEFAULT_RULES, tally);
  return setupOf([duellistOf({ sheet }, DEFAULT_RULES), foe], DEFAULT_RULES);
}

/** A player's weights for the safe, the barred and the third stance: with the foe off balance, and themselves. */
const PLAYERS = {
  random: { ahead: [1, 1, 1], behind: [1, 0, 1] },
  safeAhead: { ahead: [1, 0, 0], behind: [1, 0, 1] },
  alwaysSafe: { ahead: [1, 0, 0], behind: [1, 0, 0] },
  punishing: { ahead: [0, 1, 0], behind: [1, 0, 0] },
  mixing: { ahead: [2, 1, 0], behind: [2, 0, 1] },
  copying: { ahead: [0, 0, 1], behind: [0, 0, 1] },
};

function fight(setup, player, dice) {
  const rounds = [];
  let state = openDuel(setup);
  while (!state.ending) {
    const [own, foes] = state.seats.map(({ offBalance }) => offBalance);
    const barred = own ?? foes;
    const order = barred && [BEATS[barred], barred, counterTo(barred)];
    const weights = byStance((stance) =>
      order ? player[own ? "behind" : "ahead"][order.indexOf(stance)] : 1,
    );
    const step = playRound(setup, state, dice, [drawMove(weights, setup, state, 0, dice), null]);
    rounds.push(step.record);
    state = step.state;
  }
  return { rounds, winner: state.ending.winner };
}

const DUELS = 600;

/** The percentage won over every class in turn. The Master learns from each duel. */
function winRate(rival, player) {
  const dice = seededDice(`${rival} ${JSON.stringify(player)}`);
  let [tally, won] = [EMPTY_TALLY, 0];
  for (let duel = 0; duel < DUELS; duel++) {
    const setup = mirror(rival, CLASS_NAMES[duel % CLASS_NAMES.length], tally);
    const { rounds, winner } = fight(setup, player, dice);
    if (rival === "master") tally = tallyWith(tally, setup, rounds);
    won += winner === null ? 0.5 : Number(winner === 0);
  }
  return (100 * won) / DUELS;
}

describe("a rival", () => {
  test.each([
    ["page", "random", 44, 56],
    ["page", "safeAhead", 57, 75],
    ["squire", "safeAhead", 44, 56],
    ["squire", "alwaysSafe", 55, 72],
    ["knight", "alwaysSafe", 44, 56],
    ["knight", "punishing", 66, 86],
    ["master", "mixing", 43, 56],
    ["master", "alwaysSafe", 0, 40],
    ["master", "punishing", 0, 40],
    ["master", "random", 0, 43],
  ])("%s against %s play: the player wins %i to %i in 100", (rival, player, least, most) => {
    const rate = winRate(rival, PLAYERS[player]);
    expect(rate).toBeGreaterThanOrEqual(least);
    expect(rate).toBeLessThanOrEqual(most);
  });

  test.each(RIVAL_NAMES)("%s never sees the move being chosen, and its duels verify", (rival) => {
    const dice = seededDice(rival);
    const taught = mirror("page", "fighter");
    const tally = tallyWith(EMPTY_TALLY, taught, fight(taught, PLAYERS.copying, dice).rounds);
    const played = new Set();
    for (const className of CLASS_NAMES) {
      const setup = stored(mirror(rival, className, tally));
      expect(SETUP.parse(setup)).toEqual(setup);
      const rounds = [];
      for (let state = openDuel(setup); !state.ending; ) {
        const steps = openMoves(setup, state, 0).map((move) =>
          stepDuel(setup, state, className, [move, null]),
        );
        expect(new Set(steps.map(({ record }) => record.moves[1])).size).toBe(1);
        const step = steps[dice.roll(steps.length) - 1];
        rounds.push(step.record);
        played.add(step.record.moves[1] === setup.duellists[1].signature.name);
        state = step.state;
      }
      const transcript = stored(transcriptOf(setup, className, rounds));
      expect(verifyTranscript(transcript).verified).toBe(true);
      const [{ moves }] = transcript.rounds;
      moves[1] = STANCES.find((stance) => stance !== moves[1]);
      expect(verifyTranscript(transcript).difference.path).toBe("moves[1]");
    }
    expect(played, "it uses its signature move").toContain(true);
  });
});

test("the Master's tally follows a player who changes", () => {
  const [dice, setup] = [seededDice("changes"), mirror("page", "fighter")];
  let tally = EMPTY_TALLY;
  const tellAfter = (player) => {
    for (let duel = 0; duel < 20; duel++)
      tally = tallyWith(tally, setup, fight(setup, player, dice).rounds);
    expect(tally).toHaveLength(CHOICES_TALLIED);
    return studyOf(tally).expects.tell;
  };
  const [safe, copied] = [tellAfter(PLAYERS.alwaysSafe), tellAfter(PLAYERS.copying)];
  expect(["won up", "lost down"]).toContain(`${safe.when} ${safe.shift}`);
  expect(["won keep", "lost up"]).toContain(`${copied.when} ${copied.shift}`);
});
