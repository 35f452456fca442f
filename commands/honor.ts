import { counting } from "../src/chat/args.js";
import { pager, row } from "../src/chat/buttons.js";
import { type Command, choices, type Message } from "../src/chat/command.js";
import { honorText, ownRankText } from "../src/chat/views/board.js";
import { activeHero } from "../src/game/hero.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { type HonorBoard, honorPage, rankOf, tallyOn } from "../src/game/standings.js";
import { slash, textOption } from "./definition.js";

const BOARDS = ["season", "all-time"] as const;

function boardMessage(visit: Visit, board: HonorBoard, wanted: number): Message {
  const { character } = activeHero(visit, visit.member);
  const page = honorPage(visit, board, wanted);
  const own = ownRankText(
    character.name,
    rankOf(visit, board, character),
    tallyOn(visit, board, character),
  );
  const content = honorText("⚜ Honor", page, own);
  return { content, rows: row(...pager(page.page, page.more, ["honor", board])) };
}

export const honorCommand: Command = {
  definitions: [
    slash("honor", "The leaderboard, and your own rank")
      .addStringOption(textOption("board", "Which board").addChoices(choices(BOARDS)))
      .addIntegerOption((o) => o.setName("page").setDescription("Which page").setMinValue(1))
      .toJSON(),
  ],

  run(visit, args) {
    const board = args.choice("board", BOARDS) ?? "season";
    if (isRefusal(board)) return board;
    return { to: "channel", message: boardMessage(visit, board, counting(args.text("page")) ?? 1) };
  },

  press(visit, press) {
    const board = BOARDS.find((name) => name === press.verb);
    const page = press.number(0);
    return board && page ? { to: "update", message: boardMessage(visit, board, page) } : EXPIRED;
  },
};
