import { describe, expect, test } from "vitest";
import { evenStances } from "../../src/rules/balance/strategies.js";
import { pick, seededDice } from "../../src/rules/dice.js";
import { stanceOf } from "../../src/rules/duel/moves.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { BEATS, counterTo, STANCES } from "../../src/rules/duel/stances.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { playRound, stepDuel } from "../../src/rules/duel/step.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { choicesIn, learnMix, tellsIn, warningIn } from "../../src/rules/shades/learn.js";
import { openStances, previousOf } from "../../src/rules/shades/mix.js";
import { TRANSCRIPT } from "../../src/rules/transcript-schema.js";
import { rulesWith, sheetOf } from "./fighters.js";

const RULES = rulesWith({});
const setupOf = (habit?, who = {}) =>
  duelSetup([{ sheet: sheetOf(who) }, { sheet: sheetOf(who), habit }], RULES);
const MIRROR = setupOf();

/** What each player in seat 1 wants after their own last stance and the foe's, and the tell of it. */
const HABITS = {
  "always strikes": [() => "strike", { when: "always", stance: "strike" }],
  "always feints": [() => "feint", { when: "always", stance: "feint" }],
  "goes round": [(own) => own && counterTo(own), { shift: "up" }],
  "beats the foe's last": [(_own, foes) => foes && counterTo(foes), {}],
  "copies the foe's last": [(_own, foes) => foes, {}],
  "stays unless beaten": [(own, foes) => (BEATS[foes] === own ? foes : own), { shift: "keep" }],
};

const wanted = (habit, { last }) => habit(last?.stances[1], last?.stances[0]);

/** Keeps to the habit in four rounds of five, when it can. */
const keeping = (habit) => (turn) => {
  const stance = turn.dice.roll(5) > 1 && wanted(habit, turn.state);
  return stance && stance !== turn.state.seats[1].offBalance ? stance : evenStances(turn);
};

/** Knows the habit, but not the shade's weights. Ties when it cannot win. */
const countering = (habit) => (turn) => {
  const [own, foes] = turn.state.seats.map(({ offBalance }) => openStances(offBalance));
  const expected = wanted(habit, turn.state);
  if (!foes.includes(expected)) return evenStances(turn);
  return own.includes(counterTo(expected)) ? counterTo(expected) : expected;
};

function fight(setup, strategies, dice) {
  const reads = [];
  let state = openDuel(setup);
  while (!state.ending) {
    const moves = strategies.map((each, seat) => each?.({ setup, state, seat, dice }) ?? null);
    const step = playRound(setup, state, dice, moves);
    reads.push(step.record.read);
    state = step.state;
  }
  return { reads, winner: state.ending.winner };
}

function history(strategy, duels, dice) {
  return Array.from({ length: duels }, () =>
    choicesIn(MIRROR, fight(MIRROR, [evenStances, strategy], dice).reads, 1),
  ).flat();
}

describe("a shade", () => {
  test.each(Object.entries(HABITS))("of one who %s loses to the counter", (name, [habit, tell]) => {
    const dice = seededDice(name);
    let lost = 0;
    for (let owner = 0; owner < 5; owner++) {
      const mix = learnMix(history(keeping(habit), 20, dice));
      expect(mix.tell).toMatchObject(tell);
      const setup = setupOf(mix);
      for (let duel = 0; duel < 80; duel++)
        lost += Number(fight(setup, [countering(habit), null], dice).winner === 0);
    }
    expect(lost / 400).toBeGreaterThanOrEqual(0.65);
  });

  test("of one with no habit shows a tell less than once in a hundred", () => {
    const dice = seededDice("no habit");
    const randomChoices = (count) => {
      let previous = null;
      return Array.from({ length: count }, (_, round) => {
        if (round % 6 === 0) previous = null;
        const open = openStances(previous?.outcome === "lost" ? previous.own : undefined);
        const choice = { previous, open, stance: pick(open, dice) };
        previous = previousOf(choice.stance, pick(STANCES, dice));
        return choice;
      });
    };
    const histories = [6, 30, 60, 120, 300].flatMap((count) => Array(300).fill(count));
    const told = histories.filter((count) => tellsIn(randomChoices(count)).length > 0);
    expect(told.length / histories.length).toBeLessThan(0.01);
  });

  test("is an even mix with no duels, and near one after a few rounds", () => {
    expect(learnMix([]).opening).toEqual({ strike: 33, parry: 33, feint: 33 });
    const { opening, tell } = learnMix(
      Array(5).fill({ previous: null, open: STANCES, stance: "strike" }),
    );
    expect(opening.strike).toBeGreaterThan(33);
    expect(opening.strike).toBeLessThan(45);
    expect(tell).toBeUndefined();
  });

  test("takes no habit from being off balance", () => {
    const previous = { own: "strike", outcome: "lost" };
    const open = openStances("strike");
    const choices = Array.from({ length: 200 }, (_, at) => ({
      previous,
      open,
      stance: open[at % 2],
    }));
    const { opening, tell } = learnMix(choices);
    expect(tell).toBeUndefined();
    expect(opening).toEqual({ strike: 33, parry: 33, feint: 33 });
  });

  test("learns nothing from a missed turn, or from the round after one", () => {
    const missed = { stances: ["strike", null], edge: 0, why: "missed" };
    const played = { stances: ["strike", "feint"], edge: 0, why: "beats" };
    const after = { stances: ["parry", "parry"], edge: null, why: "contest" };
    expect(choicesIn(MIRROR, [missed, played, after], 1)).toEqual([
      { previous: { own: "feint", outcome: "lost" }, open: ["strike", "parry"], stance: "parry" },
    ]);
  });

  test("fights as its class, in a transcript that verifies", () => {
    const dice = seededDice("mage");
    const mix = learnMix(history(keeping(HABITS["always feints"][0]), 10, dice));
    const setup = setupOf(mix, { className: "mage", armor: "none", level: 3 });
    const moves = new Set();
    for (const secret of "abcdefghijkl") {
      const rounds = [];
      for (let state = openDuel(setup); !state.ending; ) {
        const step = stepDuel(setup, state, secret, [evenStances({ state, seat: 0, dice }), null]);
        expect(stanceOf(step.record.moves[1])).not.toBe(state.seats[1].offBalance);
        moves.add(step.record.moves[1]);
        rounds.push(step.record);
        state = step.state;
      }
      const transcript = JSON.parse(JSON.stringify(transcriptOf(setup, secret, rounds)));
      expect(verifyTranscript(TRANSCRIPT.parse(transcript))).toMatchObject({ verified: true });
    }
    expect([...moves]).toEqual(expect.arrayContaining(["backlash", "magic missile"]));
  });
});

describe("a warning", () => {
  /** Choices made off balance, after losing with each stance in turn. */
  const offBalance = (safe, risky) =>
    [...Array(safe).fill("down"), ...Array(risky).fill("up")].map((shift, index) => {
      const own = STANCES[index % 3];
      const stance = shift === "down" ? BEATS[own] : counterTo(own);
      return { previous: { own, outcome: "lost" }, open: openStances(own), stance };
    });

  test("comes at 9 times in 10, before rivals are told", () => {
    expect(warningIn(offBalance(8, 2))).toBeUndefined();
    expect(warningIn(offBalance(9, 1))).toEqual({
      habit: { when: "lost", shift: "down", times: 9, total: 10 },
      isTell: false,
      isSound: false,
    });
    expect(warningIn(offBalance(18, 2))).toMatchObject({ isTell: true, isSound: false });
  });

  test("asks for no change from one who mostly takes the safe stance, but mixes", () => {
    expect(warningIn(offBalance(45, 15))).toMatchObject({ isTell: true, isSound: true });
    expect(warningIn(offBalance(15, 45))).toMatchObject({ isTell: true, isSound: false });
  });
});
