import { control, flag, int, intFromZero, oneOf, picked } from "../../core/chat/control.js";
import { TOURNAMENT_FORMAT_NAMES } from "./formats.js";

const format = oneOf(TOURNAMENT_FORMAT_NAMES);

export const tournamentCreate = control("tournament", "create", { format });
export const tournamentConfirm = control("tournament", "confirm", {
  format,
  atMs: intFromZero,
  wallMs: intFromZero,
  level: int,
  seconds: intFromZero,
  weekly: flag("1", "0"),
  bestOfThree: flag("1", "0"),
});
export const tournamentShow = control("tournament", "show", { number: picked(int) });
export const tournamentDetails = control("tournament", "details", { number: int, page: int });
export const tournamentExport = control("tournament", "export", { number: int });
export const tournamentJoin = control("tournament", "join", { number: int });
export const tournamentLeave = control("tournament", "leave", { number: int });
export const tournamentLeft = control("tournament", "left", { number: int });
export const tournamentStart = control("tournament", "start", { number: int });
export const tournamentCancelled = control("tournament", "cancelled", { number: int });
export const tournamentReady = control("tournament", "ready", { pairingId: int });

export const tournamentSkipped = control("tournament", "skipped", { number: int });
export const tournamentReadmit = control("tournament", "readmit", { number: int, memberId: int });
