/**
 * Setting up a tournament from a form. What was typed is never stored: it is held in the buttons of
 * the private message that shows it back, so that a mistake or a question loses none of it.
 */

import { partsOn } from "../../core/chat/control.js";
import type { MessageBody } from "../../core/chat/messages.js";
import { SECOND_MS } from "../../core/time.js";
import { draftName, draftStart, draftTerms } from "./controls.js";
import type { TournamentRequest, TournamentTerms } from "./create.js";
import type { Tournament } from "./queries/tournaments.js";

/** A form has room for five answers, so `level` and `seconds` are picked after it. */
export interface Draft {
  name?: string | undefined;
  start?: string | undefined;
  format: Tournament["format"];
  weekly: boolean;
  roleId?: string | undefined;
  level?: number | undefined;
  seconds?: number | undefined;
  bestOfThree: boolean;
  teams?: string | undefined;
}

const BLANK: Draft = { format: "arena", weekly: false, bestOfThree: false };

/** The draft that a message holds, or else a blank one. */
export function draftOn(body: MessageBody): Draft {
  return {
    ...(partsOn(draftTerms, body) ?? BLANK),
    name: partsOn(draftName, body)?.typed,
    start: partsOn(draftStart, body)?.typed,
  };
}

/** `start` is as it was typed. */
export function draftOf(terms: TournamentTerms, start: string | undefined): Draft {
  const { name, format, weekly, roleId, level, lengthMs, bestOfThree, teams } = terms;
  const seconds = lengthMs === null ? undefined : Math.round(lengthMs / SECOND_MS);
  return { name, start, format, weekly, roleId, level, seconds, bestOfThree, teams };
}

/** One answer of the form gives the format, with its final or its teams. */
export function kindOf({ format, bestOfThree, teams }: Draft): string {
  return teams ?? (bestOfThree ? "best-of-three" : format);
}

/** The form's answers, with the earlier level, and the earlier length if it is still an arena. */
export function revised(
  { level, seconds }: Draft,
  { kind, ...answers }: Pick<Draft, "name" | "start" | "weekly" | "roleId"> & { kind: string },
): Draft {
  const bestOfThree = kind === "best-of-three";
  if (bestOfThree || kind === "knockout")
    return { ...answers, format: "knockout", level, bestOfThree };
  return {
    ...answers,
    format: "arena",
    level,
    seconds,
    bestOfThree,
    teams: kind === "arena" ? undefined : kind,
  };
}

/** A draft is read as typed options are, so that it gets the same checks. */
export function requestOf({ level, seconds, ...rest }: Draft): TournamentRequest {
  return { ...rest, level: level?.toString(), length: seconds ? `${seconds} s` : undefined };
}
