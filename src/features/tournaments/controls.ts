import {
  answer,
  anyText,
  control,
  flag,
  int,
  intFromZero,
  oneOf,
  optional,
  part,
  picked,
} from "../../core/chat/control.js";
import { clipped } from "../../core/chat/views/text.js";
import { TOURNAMENT_FORMAT_NAMES } from "./formats.js";

const format = oneOf(TOURNAMENT_FORMAT_NAMES);
const yesOrNo = flag("1", "0");
const roleId = optional(part((text) => (/^\d{1,20}$/.test(text) ? text : undefined)));

/** All that fits in an address beside its verb, which is more than a form takes. */
const LONGEST_TYPED = 75;

/** A colon would end the part, so it is written as the sign for a ratio. */
const typed = optional(
  part<string>(
    (text) => text.replaceAll("∶", ":"),
    (text) => clipped(text, LONGEST_TYPED).replaceAll(":", "∶"),
  ),
);

export const tournamentSetUp = control("tournament", "set-up");
export const tournamentForm = control("tournament", "form", {
  name: answer("name", optional(anyText)),
  kind: answer("format", anyText),
  start: answer("start", optional(anyText)),
  repeat: answer("repeat", optional(oneOf(["once", "weekly"]))),
  roleId: answer("role", roleId),
});
export const draftName = control("tournament", "name", { typed });
export const draftStart = control("tournament", "when", { typed });
export const draftTerms = control("tournament", "terms", {
  format,
  weekly: yesOrNo,
  bestOfThree: yesOrNo,
  level: optional(int),
  seconds: optional(int),
  roleId,
  teams: optional(anyText),
});
export const draftLength = control("tournament", "length", { seconds: picked(int) });
export const draftLevel = control("tournament", "level", { level: picked(int) });
export const tournamentCreate = control("tournament", "create", { format });
export const tournamentConfirm = control("tournament", "confirm", {
  format,
  atMs: intFromZero,
  wallMs: intFromZero,
  level: int,
  seconds: intFromZero,
  weekly: yesOrNo,
  bestOfThree: yesOrNo,
  roleId,
  teams: optional(anyText),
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
