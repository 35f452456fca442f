import { control, int, picked } from "../../core/chat/control.js";

export const houseOpen = control("house", "open");
/** Shows a house's best members. */
export const houseBest = control("house", "best", { house: picked(int) });
/** Chooses among the houses whose roles the caller holds. */
export const houseChoose = control("house", "choose", { house: picked(int) });
