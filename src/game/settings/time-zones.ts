/** The IANA time zones that this Node knows, and how their names may be typed. */
import { IANAZone } from "luxon";
import { fold, type Vocabulary, vocabulary } from "../text/spelling.js";

export const UTC = "UTC";

/** What a menu offers, from west to east. Any other is typed. */
export const COMMON_ZONES = [
  UTC,
  "Pacific/Honolulu",
  "America/Anchorage",
  "America/Los_Angeles",
  "America/Denver",
  "America/Mexico_City",
  "America/Chicago",
  "America/Bogota",
  "America/New_York",
  "America/Sao_Paulo",
  "Europe/London",
  "Europe/Madrid",
  "Europe/Paris",
  "Europe/Berlin",
  "Europe/Warsaw",
  "Africa/Johannesburg",
  "Europe/Kyiv",
  "Europe/Istanbul",
  "Asia/Dubai",
  "Asia/Kolkata",
  "Asia/Jakarta",
  "Asia/Singapore",
  "Asia/Tokyo",
  "Australia/Sydney",
  "Pacific/Auckland",
] as const;

/** Node lists these under names that IANA has since replaced. */
const RENAMED: Readonly<Record<string, string>> = {
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

let known: Vocabulary<string> | undefined;

/** Each zone also answers to its city alone. Made on first use, since few servers ever ask. */
function zones(): Vocabulary<string> {
  if (known) return known;
  const aliases: Record<string, string[]> = {};
  for (const listed of [...COMMON_ZONES, ...Intl.supportedValuesOf("timeZone")]) {
    const name = RENAMED[listed] ?? listed;
    aliases[name] = [listed, ...[name, listed].map((id) => id.slice(id.lastIndexOf("/") + 1))];
  }
  aliases[UTC] = ["GMT", "Etc/UTC", "Etc/GMT"];
  known = vocabulary(Object.keys(aliases), aliases);
  return known;
}

/** Offsets and abbreviations are not taken: they ignore daylight saving, and `BST` is Dhaka. */
export function findZone(typed: string): string | undefined {
  const match = zones().match(typed);
  if ("found" in match) return match.found;
  const link = typed.trim().replaceAll(" ", "_");
  if (!/^[a-z]+\/[\w/+-]+$/i.test(link) || !IANAZone.isValidZone(link)) return undefined;
  const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: link }).resolvedOptions();
  return RENAMED[timeZone] ?? timeZone;
}

/** The zones whose names hold what was typed, or else the near ones. */
export function suggestZones(typed: string): readonly string[] {
  return fold(typed) === "" ? COMMON_ZONES : zones().suggest(typed);
}
