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
import { championsPage } from "../src/game/honor/seasons.js";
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

export const honorCommand: Command = {
  definitions: [
    slash("honor", "commands.honor")
      .addStringOption(textOption("board", "commands.honor.board").addChoices(choices(BOARDS)))
      .addIntegerOption(numberOption("page", "commands.honor.page").setMinValue(1))
      .toJSON(),
  ],
  onlyReads: true,

  run(visit, args) {
    const board = args.choice("board", BOARDS) ?? "season";
    if (isRefusal(board)) return board;
    return showBoard(visit, "anywhere", board, counting(args.text("page")) ?? 1);
  },

  press(visit, press) {
    if (press.verb === "open") return showBoard(visit, "screen", "season", 1);
    const board = BOARDS.find((name) => name === press.verb);
    const page = press.number(0);
    return board && page ? showBoard(visit, "update", board, page) : EXPIRED;
  },
};
