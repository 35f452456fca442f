import { counting } from "../src/chat/dispatch/args.js";
import { button, pager, row } from "../src/chat/old/buttons.js";
import { type Command, choices, type Message } from "../src/chat/old/command.js";
import { honorText, ownRankText, ratingText } from "../src/chat/views/honor/board.js";
import { championsText, seasonTitle } from "../src/chat/views/honor/season.js";
import { championsPage } from "../src/game/honor/seasons.js";
import {
  type HonorBoard,
  honorPage,
  type Page,
  rankOf,
  tallyOn,
} from "../src/game/honor/standings.js";
import { ownRating, ratingPage } from "../src/game/matches/rating.js";
import { activeHero } from "../src/game/people/hero.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { numberOption, slash, textOption } from "./definition.js";

const BOARDS = ["season", "all-time", "rating", "champions"] as const;
type Board = (typeof BOARDS)[number];

const BOARD_LABELS: Record<Board, string> = {
  season: "This season",
  "all-time": "All time",
  rating: "Rating",
  champions: "Champions",
};

function honorBoard(visit: Visit, board: HonorBoard, wanted: number): [Page<unknown>, string] {
  const { character } = activeHero(visit, visit.member);
  const page = honorPage(visit, board, wanted);
  const own = ownRankText(
    character.name,
    rankOf(visit, board, character),
    tallyOn(visit, board, character),
  );
  return [
    page,
    honorText(board === "season" ? seasonTitle(visit) : "⚜ Honor · all time", page, own),
  ];
}

const VIEWS: Record<Board, (visit: Visit, wanted: number) => [Page<unknown>, string]> = {
  season: (visit, wanted) => honorBoard(visit, "season", wanted),
  "all-time": (visit, wanted) => honorBoard(visit, "all-time", wanted),
  rating(visit, wanted) {
    const page = ratingPage(visit, wanted);
    return [page, ratingText(page, visit.member.name, ownRating(visit, visit.member))];
  },
  champions(visit, wanted) {
    const page = championsPage(visit, wanted);
    return [page, championsText(page)];
  },
};

/** The other boards are a press away. Those of past seasons are offered once there has been one. */
function boardMessage(visit: Visit, board: Board, wanted: number): Message {
  const [{ page, more }, content] = VIEWS[board](visit, wanted);
  const offered: readonly Board[] = visit.server.season > 1 ? BOARDS : ["season", "rating"];
  const others = offered
    .filter((other) => other !== board)
    .map((other) => button(BOARD_LABELS[other], ["honor", other, 1]));
  return { content, rows: [...row(...pager(page, more, ["honor", board])), ...row(...others)] };
}

export const honorCommand: Command = {
  definitions: [
    slash("honor", "commands.honor")
      .addStringOption(textOption("board", "commands.honor.board").addChoices(choices(BOARDS)))
      .addIntegerOption(numberOption("page", "commands.honor.page").setMinValue(1))
      .toJSON(),
  ],

  run(visit, args) {
    const board = args.choice("board", BOARDS) ?? "season";
    if (isRefusal(board)) return board;
    return {
      to: "channel",
      view: () => boardMessage(visit, board, counting(args.text("page")) ?? 1),
    };
  },

  press(visit, press) {
    const board = BOARDS.find((name) => name === press.verb);
    const page = press.number(0);
    return board && page ? { to: "update", view: () => boardMessage(visit, board, page) } : EXPIRED;
  },
};
