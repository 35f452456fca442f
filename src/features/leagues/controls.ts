import { control, int, intFromZero, picked } from "../../core/chat/control.js";

export const leagueConfirm = control("league", "confirm", {
  draftedAtMs: intFromZero,
  atMs: intFromZero,
  wallMs: intFromZero,
});
export const leaguePage = control("league", "page", { number: int, page: int });
export const leagueShow = control("league", "show", { number: picked(int) });
export const leagueMove = control("league", "move", { number: int });
export const leagueCancelled = control("league", "cancelled", { number: int });
