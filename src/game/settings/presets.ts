import { DEFAULT_RULES } from "../../rules/options.js";
import { DAY_MS } from "../time.js";
import { DEFAULT_SETTINGS, type Settings } from "./table.js";

export const PRESETS = ["friends", "community", "classic", "old-school"] as const;
export type Preset = (typeof PRESETS)[number];

/** No preset changes the language, which an admin might then be unable to read, or the zone. */
const { language: _language, timeZone: _timeZone, ...FRIENDS } = DEFAULT_SETTINGS;

/** In the first article, every earlier kill halves the next for good, and nobody swings back. */
const CLASSIC: Partial<Settings> = {
  ...DEFAULT_RULES,
  ruleset: "thac0",
  startingGold: "fixed",
  spawnProtectionMs: 5000,
  killMemoryMs: null,
  seasonLengthMs: null,
  minAccountAgeMs: null,
  riposte: false,
  combatLockMs: 0,
};

/** The second article says nothing of honor, so those settings stay as they are. */
const OLD_SCHOOL: Partial<Settings> = {
  ...DEFAULT_RULES,
  ruleset: "matrix",
  initiative: "side",
  startingGold: "rolled",
  firearms: true,
  riposte: true,
};

/** `channelId` is where it was asked for. */
export function presetOf(name: Preset, channelId: string): Partial<Settings> {
  switch (name) {
    case "friends":
      return FRIENDS;
    case "community":
      return { channels: [channelId], targets: "players", minAccountAgeMs: 7 * DAY_MS };
    case "classic":
      return CLASSIC;
    case "old-school":
      return OLD_SCHOOL;
  }
}
