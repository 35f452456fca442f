/** The fullest pages of leagues and battles, with names of 18 letters, against a phone's height. */
import { ComponentType } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { everyComponent, paragraphsOf } from "../../src/core/chat/components.js";
import { BUTTON_LINE_PX, rowHeight, textHeight } from "../../src/core/chat/views/pages.js";
import { tableDrawing } from "../../src/pictures/table.js";
import { sum } from "../../src/rules/dice.js";
import { arena, MINUTE } from "../arena.js";
import { cup } from "./cup.js";
import { league } from "./league.js";

const PAGE_PX = 640;
const FRAME_PX = 44;
const GAP_PX = 6;

const longNames = (stem, count) =>
  Array.from({ length: count }, (_, n) => `${stem}${n}`.padEnd(18, "enson"));

function expectToFit(body, files = []) {
  const rows = everyComponent(body).filter(({ type }) => type === ComponentType.ActionRow);
  const px = sum([
    FRAME_PX,
    // A date is about twice as long as its markup.
    ...paragraphsOf(body).map((text) => GAP_PX + textHeight(text.replace(/<t:\d+:F>/g, "$&$&"))),
    ...rows.map(({ components }) =>
      components[0].type === ComponentType.Button ? rowHeight(components) : BUTTON_LINE_PX + GAP_PX,
    ),
    ...files.map(({ table }) => GAP_PX + tableDrawing(table).height),
  ]);
  expect(px, paragraphsOf(body)[0]).toBeLessThanOrEqual(PAGE_PX);
}

function expectReplyToFit(player, line) {
  const text = player.says(line);
  expectToFit(player.answer.response.data, player.answer.files);
  return text;
}

test("a battle of six houses fits, with their whole names", () => {
  const game = arena();
  const [houses, names] = [longNames("House", 6), longNames("Fighter", 12)];
  const roles = houses.map((name) => game.server.role(name));
  for (const name of houses) game.bram.says(`/house add @${name}`);
  for (const [n, name] of names.entries()) game.player(name).member.roles = [roles[n % 6]];
  const earlier = cup("knockout", 2, game);
  earlier.start();
  earlier.playOut();
  const held = cup(`arena teams:houses length:1 name:${longNames("War", 1)}`, names, game);
  const bothFit = () => {
    held.shown();
    expectToFit(held.message.body, held.message.files);
    return expectReplyToFit(held.players[0], "/tournament show");
  };
  bothFit();
  held.start();
  for (const pairing of held.open()) held.fight(pairing, pairing.players[0]);
  bothFit();
  game.skip(2 * MINUTE);
  const text = bothFit();
  for (const name of houses) expect(text).toContain(name);
});

test("a league's pages fit", () => {
  const game = arena();
  game.bram.says("/league create Earlier 20:00");
  game.bram.says("/league cancel");
  game.bram.presses("Confirm");
  const held = league("weeks:2", longNames("Fighter", 20), game, "The Winter League of the North");
  const [first] = held.players;
  const allFit = () => {
    expectToFit(held.tableBody());
    expectReplyToFit(first, "/league show");
  };
  held.week();
  allFit();
  expect(expectReplyToFit(first, "/tournament show")).toContain("North, week 2 of 2");
  held.week();
  allFit();
  expectReplyToFit(first, "/tournament show");
  held.toCheckIn();
  expectToFit(game.events.findLast(({ kind }) => kind === "posted").message.body);
  held.join(held.players);
  expectReplyToFit(first, "/tournament show");
  held.final([]);
  allFit();
});

test("a draft fits, with its menus", () => {
  const game = arena();
  game.server.role("Lions");
  const name = "The Great Winter Cup of the East";
  expectReplyToFit(
    game.bram,
    `/tournament create arena start:5h repeat:weekly role:Lions name:"${name}"`,
  );
});
