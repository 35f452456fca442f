/** Leagues and houses can each be left out, by its line in the list of features and its command's. */
import { expect, test } from "vitest";
import { commands } from "../../commands/index.js";
import { features } from "../../src/features/index.js";
import { arena } from "../arena.js";
import { cup } from "../tournaments/cup.js";

test.each([
  ["leagues", "league"],
  ["houses", "house"],
])("without %s, nothing points to /%s, and a tournament is played", (name, command) => {
  const pointers = (game) => {
    game.bram.says("/sheet");
    game.sqlite.exec("update servers set watches_roles = 1");
    const help = game.bram.says("/help");
    game.bram.says("/rules");
    return [
      help.includes(`/${command}`),
      game.bram.buttons.some((label) => label.toLowerCase() === name),
    ];
  };
  expect(pointers(arena())).toEqual([true, true]);
  const game = arena({
    features: features.filter((each) => each.name !== name),
    commands: commands.filter(({ definitions }) => definitions[0].name !== command),
  });
  expect(pointers(game)).toEqual([false, false]);
  const { start, playOut, shown } = cup("knockout", 2, game);
  start();
  playOut();
  expect(shown()).toContain("is champion");
});
