import { anyText, control, int, picked, someone } from "../../core/chat/control.js";

export const duelRival = control("duel", "rival", { format: anyText, rival: picked(someone) });
export const duelAnyone = control("duel", "anyone", { format: anyText });
export const duelDecline = control("duel", "decline", { number: int });

export const duelAccept = control("duel", "accept", { number: int });

export const duelCancel = control("duel", "cancel", { number: int });

/** Under a challenge that expired: makes it again, at a slow pace. */
export const duelSlowly = control("duel", "slowly", { number: int });

export const duelSlowList = control("duel", "slow");
