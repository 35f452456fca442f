import { control, int, intFromZero } from "../../core/chat/control.js";

export const dailyBegin = control("daily", "begin", { day: intFromZero });
export const dailyResume = control("daily", "resume");
export const dailyTableOpen = control("daily", "table");
export const dailyShare = control("daily", "share", { number: int });
