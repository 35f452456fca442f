/** The leaderboard's kinds of live message. */
import { boardFacts, noteBoardDrawn, pinBoard } from "../../game/honor/live-board.js";
import type { View } from "../blocks.js";
import { liveBoardMessage, oldBoardMessage } from "../views/honor/live-board.js";
import type { LiveKind } from "./kind.js";

export const BOARD: LiveKind = {
  draw(scene) {
    const facts = boardFacts(scene);
    noteBoardDrawn(scene);
    return { view: (t) => liveBoardMessage(t, facts), number: 0, final: false, postable: true };
  },
  onPosted: pinBoard,
};

/** A board's message after the setting has changed. Its one drawing takes the names off it. */
export const OLD_BOARD: LiveKind = {
  draw({ settings }) {
    const view: View = (t) => oldBoardMessage(t, settings.boardChannel);
    return { view, number: 0, final: true, postable: false };
  },
};
