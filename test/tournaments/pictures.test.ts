import { expect, test } from "vitest";
import { arena } from "../arena.js";

test.each([
  [[], ["bracket-1.png"]],
  [["AttachFiles"], []],
])("a bot that lacks %j uploads %j with a tournament's message", (denied, names) => {
  const game = arena();
  game.deny(...denied);
  game.bram.says("/tournament create knockout");
  const message = game.latest();
  for (const player of [game.bram, game.mira]) player.presses("Join");
  game.bram.says("/tournament start");
  expect(message.files.map(({ name }) => name)).toEqual(names);
  expect(JSON.stringify(message.body).match(/(?<=attachment:\/\/)[^"]+/g) ?? []).toEqual(names);
});
