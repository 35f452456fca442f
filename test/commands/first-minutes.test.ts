import { describe, expect, test } from "vitest";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { quickDice } from "../../src/rules/dice.js";
import { makeLesson, teachingAt } from "../../src/rules/duel/lesson.js";
import { openMoves } from "../../src/rules/duel/moves.js";
import { SETUP } from "../../src/rules/duel/schema.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { stepDuel } from "../../src/rules/duel/step.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { newSheet } from "../../src/rules/fighter.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, DAY } from "../arena.js";

function fought({ setup, secret }, choose) {
  const rounds = [];
  let state = openDuel(setup);
  while (!state.ending) {
    const step = stepDuel(setup, state, secret, [choose(state), null]);
    rounds.push(step.record);
    state = step.state;
  }
  return { rounds, won: state.ending.winner === 0 };
}

describe.each(CLASS_NAMES)("a %s's lesson", (className) => {
  const lessons = Array.from({ length: 40 }, (_, n) =>
    makeLesson(
      { sheet: newSheet({ className }) },
      { ...DEFAULT_RULES, ruleset: RULESET_NAMES[n % RULESET_NAMES.length] },
      `seed ${n}`.padEnd(32),
    ),
  );

  test("is won by each stance, off balance and the signature move, and verifies", () => {
    for (const lesson of lessons) {
      const { setup, secret } = lesson;
      const points = [];
      const { rounds, won } = fought(lesson, (state) => {
        const { point, move } = teachingAt(setup, state);
        points.push(point);
        return move;
      });
      expect(won).toBe(true);
      expect(points).toEqual(["triangle", "triangle", "triangle", "off balance", "signature"]);
      expect(new Set(rounds.slice(0, 3).map(({ moves }) => moves[0])).size).toBe(3);
      expect(SETUP.safeParse(setup).success).toBe(true);
      expect(verifyTranscript(transcriptOf(setup, secret, rounds)).verified).toBe(true);
    }
  });

  test("is mostly lost by random taps", () => {
    const dice = quickDice(className);
    const wins = lessons.filter(
      (lesson) =>
        fought(lesson, (state) => {
          const moves = openMoves(lesson.setup, state, 0);
          return moves[dice.roll(moves.length) - 1];
        }).won,
    );
    expect(wins.length).toBeLessThan(lessons.length / 3);
  });
});

/** A newcomer who has chosen a class and bought its kit, on the home screen. */
function newcomer(game, name = "Tam") {
  const player = game.player(name);
  player.says("/play");
  for (const label of ["Fighter", "Buy kit", "Home"]) player.presses(label);
  return player;
}

/** Presses the move that `pattern` finds on each round's screen, and gives the ending. */
function fightBy(player, screen, pattern) {
  let shown = screen;
  while (shown.includes("**Round")) {
    const wanted = pattern.exec(shown)?.[1];
    const open = controlsOf(player.answer.response.data).filter(
      ({ customId, disabled }) => customId.includes(":move:") && !disabled,
    );
    const barred = /Tam\*\* is \*\*off balance\*\*: no (\w+)/.exec(shown)?.[1];
    const { label } =
      open.find(({ label }) => label.endsWith(wanted) && !label.endsWith(barred)) ??
      open.find(({ label }) => !label.endsWith(barred));
    shown = player.presses(label);
  }
  return shown;
}

const ADVISED = /💡[^*]*\*\*\S+ ([^*]+)\*\*/;
const THE_FOES = /will take \S+ (\w+)/;
const winLesson = (player) => fightBy(player, player.presses("Learn to duel"), ADVISED);

function yieldSpar(player) {
  player.says("/spar goblin");
  for (const label of ["Yield", "Confirm"]) player.presses(label);
}

describe("the first spar", () => {
  test("is won by doing as it says, pays, and leads to an ordinary spar, all in private", () => {
    const game = arena();
    const tam = newcomer(game);
    expect(winLesson(tam)).toMatch(/wins in round 5.*nobody tells you/s);
    expect(tam.character.xp).toBeGreaterThan(0);
    expect(game.rows("select * from bestiary")).toEqual([]);
    expect(tam.presses("Next spar")).not.toContain("will take");
    expect(game.rows("select * from live_messages")).toEqual([]);
    expect(game.latest()).toBeUndefined();
  });

  test("says why it was lost, and can be tried again or skipped", () => {
    const game = arena();
    const tam = newcomer(game);
    const ending = fightBy(tam, tam.presses("Learn to duel"), THE_FOES);
    expect(ending).toMatch(
      /went wrong in round 1: you both took 💨 Feint.*⚔️ Strike\*\* would have/,
    );
    expect(tam.presses("Try again")).toContain("will take");
    expect(tam.presses("Skip lesson")).toMatch(/Round 1.*Spar #3/);
    expect(game.rows("select format from matches where status = 'live'")).toEqual([
      { format: "spar" },
    ]);
  });
});

describe("a spar", () => {
  test("from /play stays in its message through Why?, a change of monster and a rematch", () => {
    const game = arena();
    const { bram } = game;
    bram.is({ level: 2 }).says("/play");
    for (const label of ["Spar", "Fair fight", "Strike", "Why?"]) bram.presses(label);
    expect(bram.presses("Back to the fight")).toContain("Round 2");
    bram.says("/play");
    for (const label of ["Spar", "Wolf", "Confirm", "Yield", "Confirm"]) bram.presses(label);
    expect(bram.presses("Rematch")).toMatch(/Round 1.*wolf/is);
    expect(bram.answer.response.type).toBe(7);
    expect(game.latest()).toBeUndefined();
  });

  test("from /spar is public, even after giving up a private one", () => {
    const game = arena();
    newcomer(game).presses("Learn to duel");
    const tam = game.player("Tam");
    tam.says("/spar wolf");
    tam.presses("Confirm");
    expect(game.shown()).toMatch(/Round 1.*wolf/is);
  });
});

test("the daily fight states its terms in plain words, and begins only on the day they were for", () => {
  const game = arena();
  const { bram } = game;
  for (let day = 0; day < 13; day++) {
    const terms = bram.says("/daily");
    expect(terms).toMatch(/one try.*lent a character.*Today's rules/s);
    expect(terms).not.toMatch(/`|D&D|THAC0|\bAC\b|soak/i);
    const begin = bram.finds("Begin the daily");
    game.skip(DAY);
    expect(bram.presses(begin)).toContain("one try");
  }
  expect(game.rows("select * from daily_tries")).toEqual([]);
  expect(bram.presses("Begin the daily")).toContain("Round 1");
});

describe("home's next step", () => {
  test("is the daily fight only after some practice", () => {
    const tam = newcomer(arena());
    winLesson(tam);
    for (let spars = 0; spars < 2; spars++) {
      expect(tam.says("/play")).toContain("spot its habit");
      yieldSpar(tam);
    }
    expect(tam.says("/play")).toContain("today's daily fight");
  });

  test("gives way when it is ignored, until the next day", () => {
    const game = arena();
    const tam = newcomer(game);
    const steps = [1, 2, 3].map(() => tam.says("/play").includes("guided spar"));
    expect(steps).toEqual([true, true, false]);
    game.skip(DAY);
    expect(tam.says("/play")).toContain("guided spar");
  });

  test("speaks of tomorrow only when today's daily fight and paid spars are used up", () => {
    const game = arena();
    const bram = game.bram.is({ level: 2 });
    const ignored = () => Array.from({ length: 15 }, () => bram.says("/play")).at(-1);
    expect(ignored()).not.toMatch(/Next:|A new daily fight/);
    for (const _ of [1, 2, 3]) {
      bram.says("/spar goblin");
      game.finish(bram);
    }
    bram.winsDaily();
    expect(ignored()).toContain("A new daily fight and more paid spars");
  });

  test("is a duel only while somebody else plays", () => {
    const game = arena();
    const bram = game.bram.is({ level: 2 });
    expect(bram.says("/play")).not.toContain("challenge someone");
    game.mira.says("/play");
    expect(bram.says("/play")).toContain("challenge someone");
    game.skip(4 * DAY);
    expect(bram.says("/play")).not.toContain("challenge someone");
  });

  test("is never a spar that pays nothing", () => {
    const game = arena();
    const bram = game.bram.is({ level: 2 });
    bram.says("/spar goblin");
    expect(bram.says("/play")).toContain("your spar is waiting");
    bram.is({ level: 7, techniques: '["patience","press"]' });
    expect(bram.says("/play")).not.toContain("**Next:**");
  });
});

test("a new fighter's sheet says what its THAC0 comes to, and which gear its trait lacks", () => {
  const { bram } = arena();
  const sheet = bram.says("/sheet");
  expect(sheet).toContain("(THAC0 20): hits a new fighter 60% of the time");
  expect(sheet).toContain("shield bash needs a shield");
  bram.says("/equip shield");
  expect(bram.says("/sheet")).not.toContain("needs a shield");
});
