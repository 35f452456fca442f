import type { Format } from "./format.js";
import * as list from "./list.js";

export type FormatName = keyof typeof list;

const FORMATS: Readonly<Record<string, Format>> = list;

export const DEFAULT_FORMAT: FormatName = "ranked";

/** Those that a member can challenge another to, the default first. */
export const CHALLENGE_FORMATS = [...new Set([DEFAULT_FORMAT, ...Object.keys(FORMATS)])].filter(
  (name) => FORMATS[name]?.byChallenge,
) as FormatName[];

export const TEACHING_FORMATS = Object.keys(FORMATS).filter((name) => FORMATS[name]?.teachesShades);

export function formatOf({ format }: { format: string }): Format {
  const found = FORMATS[format];
  if (!found) throw new Error(`There is no format called ${format}`);
  return found;
}
