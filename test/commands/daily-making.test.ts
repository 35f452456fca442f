/** The day's fight and the odds are worked out in slices, between other players' commands. */
import { afterEach, expect, test, vi } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena } from "../arena.js";

afterEach(() => vi.restoreAllMocks());

/** Runs one batch with a time limit, on a machine where each step takes a millisecond. */
function batch(game, interactions) {
  let clockMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => clockMs++);
  const inputs = interactions.map((interaction) => ({ kind: "interaction", interaction }));
  const { answers, postponed } = game.dispatch(inputs, () => false);
  clock.mockRestore();
  return { texts: answers.map(({ response }) => textOf(response.data)), postponed };
}

/** Gives what is postponed again and again, as a transport does. */
function finish(game, interactions) {
  const { texts, postponed } = batch(game, interactions);
  return postponed.length > 0 ? [...texts, ...finish(game, postponed)] : texts;
}

function beginning(player) {
  player.says("/daily");
  return player.pressOf(player.finds("Begin the daily"));
}

const fights = (game) => game.rows("select secret, fight from dailies");

test("others are answered meanwhile, and all who wait get the fight that one go would make", () => {
  const [game, atOnce] = [arena({ floodLimit: 4 }), arena()];
  const asked = [game.bram, game.mira].map(beginning);
  const { texts, postponed } = batch(game, [...asked, game.bram.interaction("/sheet")]);
  expect(texts).toEqual([expect.stringContaining("Bram")]);
  expect(postponed).toEqual(asked);
  expect(finish(game, postponed)).toEqual(Array(2).fill(expect.stringContaining("Round 1")));
  atOnce.bram.opensDaily();
  expect(fights(game)).toEqual(fights(atOnce));
});

test("one that is delivered twice is answered once", () => {
  const game = arena();
  const asked = beginning(game.bram);
  expect(finish(game, [asked, asked])).toHaveLength(1);
  expect(finish(game, [asked])).toEqual([]);
});

test("a restart in the middle uses up no try, and leaves the same fight", () => {
  const [game, atOnce] = [arena(), arena()];
  batch(game, [beginning(game.bram)]);
  game.restart();
  expect(fights(game)).toMatchObject([{ fight: null }]);
  expect(game.rows("select id from daily_tries")).toEqual([]);
  expect(game.bram.opensDaily()).toBe(atOnce.bram.opensDaily());
});

test("the odds are worked out in slices too, and read as they would in one go", () => {
  const game = arena();
  game.bram.is({ gold: 5000 });
  const asked = game.bram.interaction("/odds @Mira");
  expect(batch(game, [asked])).toEqual({ texts: [], postponed: [asked] });
  expect(finish(game, [asked])).toEqual([game.bram.says("/odds @Mira")]);
});

test("a name that is erased while the odds are worked out is not shown", () => {
  const game = arena();
  game.bram.is({ gold: 5000 });
  game.mira.says("/character rename Vex");
  const asked = game.bram.interaction("/odds @Mira");
  expect(batch(game, [asked]).postponed).toEqual([asked]);
  game.mira.says("/privacy erase");
  game.mira.presses(game.mira.buttons[0]);
  expect(finish(game, [asked])).toEqual([expect.not.stringContaining("Vex")]);
});
