import type { View } from "../../core/chat/blocks.js";
import { type Destination, type Outcome, reply } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import { counting } from "../../core/chat/dispatch/args.js";
import { BOARDS, honorOpen } from "../../core/chat/shared-controls.js";
import { go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import { type Feature, tasks } from "../../core/feature.js";
import { honorPage, rankOf, tallyOn } from "../../core/honor/standings.js";
import { activeHero } from "../../core/people/hero.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import { honorFinal, honorPast } from "../seasons/controls.js";
import { pastTable } from "../seasons/final-table.js";
import { championsPage } from "../seasons/seasons.js";
import { finalTableMessage } from "../seasons/views.js";
import { honorPages, honorPick } from "./controls.js";
import {
  boardFacts,
  boardSubject,
  checkBoardSoon,
  checkBoards,
  mayPinBoard,
  noteBoardDrawn,
  ownRating,
  pinBoard,
  placeBoard,
  ratingPage,
  redrawBoardNow,
} from "./live-board.js";
import {
  type Board,
  championsMessage,
  honorMessage,
  liveBoardMessage,
  oldBoardMessage,
  ratingMessage,
} from "./views.js";

export function showBoard(
  ctx: MemberContext,
  to: Destination,
  board: Board,
  wanted: number,
  isPrivate = to === "screen",
): Outcome {
  const shown = { server: ctx.server, isPrivate };
  if (board === "champions")
    return reply(to, championsPage(ctx, wanted), (t, page) => championsMessage(t, shown, page));
  if (board === "rating") {
    const own = ownRating(ctx, ctx.member);
    return reply(to, ratingPage(ctx, wanted), (t, page) => ratingMessage(t, shown, page, own));
  }
  const { character } = activeHero(ctx, ctx.member);
  const own = { rank: rankOf(ctx, board, character), tally: tallyOn(ctx, board, character) };
  return reply(to, honorPage(ctx, board, wanted), (t, page) =>
    honorMessage(t, shown, board, page, own),
  );
}

/** A past season's final table, or the board of the season that is running. */
export function showSeason(
  ctx: MemberContext,
  to: Destination,
  typed: string,
  page: number,
  isPrivate = to === "screen",
): Outcome {
  const [number, running] = [counting(typed), ctx.server.season];
  if (!number || number > running) return { refused: "no-season", typed, running };
  if (number === running) return showBoard(ctx, to, "season", page, isPrivate);
  return reply(to, pastTable(ctx, number, page), (t, table) =>
    finalTableMessage(t, table, isPrivate),
  );
}

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    "pin-board": object;
  }
}

export const boardsFeature: Feature = {
  name: "boards",
  controls: withAccess({ onlyReads: true }, [
    on(honorOpen, (ctx, { board = "season" }) => showBoard(ctx, "screen", board, 1)),
    ...BOARDS.map((board) =>
      on(honorPages[board], (ctx, { page }, { message }) =>
        showBoard(ctx, "update", board, page, message.private),
      ),
    ),
    on(honorPick, (ctx, { season }, { message }) =>
      showSeason(ctx, "update", `${season}`, 1, message.private),
    ),
    // An announcement stays as it is, so its button opens the table in private.
    on(honorFinal, (ctx, { season }) => showSeason(ctx, "screen", `${season}`, 1)),
    on(honorPast, (ctx, { season, page }, { message }) =>
      showSeason(ctx, "update", `${season}`, page, message.private),
    ),
  ]),
  liveMessages: {
    board: {
      draw(ctx) {
        const facts = boardFacts(ctx);
        noteBoardDrawn(ctx);
        return { view: (t) => liveBoardMessage(t, facts), number: 0, final: false, postable: true };
      },
      onPosted: pinBoard,
    },
    // A board that the setting has moved or switched off. It is drawn once, without names.
    "old-board": {
      draw({ settings }) {
        const view: View = (t) => oldBoardMessage(t, settings.boardChannel);
        return { view, number: 0, final: true, postable: false };
      },
    },
  },
  jobs: {
    "pin-board": {
      request({ store, server }) {
        const { channelId, messageId } = findLiveMessage(store, boardSubject(server)) ?? {};
        return channelId && messageId ? { kind: "pin", channelId, messageId } : undefined;
      },
    },
  },

  tick: tasks({ "checking leaderboards": checkBoards }),

  onRenamed: redrawBoardNow,
  onBoardChanged: (ctx, now) => (now ? redrawBoardNow(ctx) : checkBoardSoon(ctx)),

  onSettingsChanged(ctx, _, { boardChannel }) {
    if (boardChannel === undefined) return undefined;
    placeBoard(ctx);
    return boardChannel === null || mayPinBoard(ctx) ? undefined : (t) => t("settings.notPinned");
  },

  home: { lookButton: (t) => go(t, "board") },
};
