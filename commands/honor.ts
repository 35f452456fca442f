import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { choices, reply } from "../src/chat/command.js";
import { counting } from "../src/chat/dispatch/args.js";
import type { Board } from "../src/chat/views/honor/board.js";
import {
  BOARDS,
  championsMessage,
  honorMessage,
  ratingMessage,
} from "../src/chat/views/honor/board.js";
import { finalTableMessage } from "../src/chat/views/honor/season.js";
import { championsPage, pastTable } from "../src/game/honor/seasons.js";
import { honorPage, rankOf, tallyOn } from "../src/game/honor/standings.js";
import { ownRating, ratingPage } from "../src/game/matches/rating.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { numberOption, slash, textOption } from "./definition.js";

function showBoard(visit: Visit, to: Destination, board: Board, wanted: number): Outcome {
  if (board === "champions")
    return reply(to, championsPage(visit, wanted), (t, page) => championsMessage(t, visit, page));
  if (board === "rating") {
    const own = ownRating(visit, visit.member);
    return reply(to, ratingPage(visit, wanted), (t, page) => ratingMessage(t, visit, page, own));
  }
  const { character } = activeHero(visit, visit.member);
  const own = { rank: rankOf(visit, board, character), tally: tallyOn(visit, board, character) };
  return reply(to, honorPage(visit, board, wanted), (t, page) =>
    honorMessage(t, visit, board, page, own),
  );
}

/** The season that is running has only its board. */
function showSeason(visit: Visit, to: Destination, typed: string, page: number): Outcome {
  const [number, running] = [counting(typed), visit.server.season];
  if (!number || number > running) return { refused: "no-season", typed, running };
  if (number === running) return showBoard(visit, to, "season", page);
  return reply(to, pastTable(visit, number, page), finalTableMessage);
}

export const honorCommand: Command = {
  definitions: [
    slash("honor", "commands.honor")
      .addStringOption(textOption("board", "commands.honor.board").addChoices(choices(BOARDS)))
      .addIntegerOption(numberOption("page", "commands.honor.page").setMinValue(1))
      .addIntegerOption(numberOption("season", "commands.honor.season").setMinValue(1))
      .toJSON(),
  ],
  onlyReads: true,

  run(visit, args) {
    const board = args.choice("board", BOARDS) ?? "season";
    if (isRefusal(board)) return board;
    const [page, season] = [counting(args.text("page")) ?? 1, args.text("season")];
    return season === undefined
      ? showBoard(visit, "anywhere", board, page)
      : showSeason(visit, "anywhere", season, page);
  },

  press(visit, press) {
    if (press.verb === "open")
      return showBoard(
        visit,
        "screen",
        BOARDS.find((name) => name === press.parts[0]) ?? "season",
        1,
      );
    if (press.verb === "pick") return showSeason(visit, "update", press.values[0] ?? "", 1);
    // An announcement stays as it is, so its button opens the table in private.
    if (press.verb === "final") return showSeason(visit, "screen", press.parts[0] ?? "", 1);
    if (press.verb === "past")
      return showSeason(visit, "update", press.parts[0] ?? "", press.number(1) ?? 1);
    const board = BOARDS.find((name) => name === press.verb);
    const page = press.number(0);
    return board && page ? showBoard(visit, "update", board, page) : EXPIRED;
  },
};
