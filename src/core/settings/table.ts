/** Every setting, with its default, its kind and its group. */

import { CATALOGS } from "../../../locales/index.js";
import { INITIATIVE_NAMES } from "../../rules/initiative.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { RULESET_NAMES } from "../../rules/rulesets.js";
import { DAY_MS } from "../time.js";
import {
  channel,
  channels,
  countOrOff,
  days,
  type Kind,
  language,
  oneOf,
  role,
  seconds,
  timeZone,
  toggle,
} from "./kinds.js";
import { UTC } from "./time-zones.js";

/** A server stores its changes under these keys, so a key is never renamed. */
export interface Settings extends Rules {
  cooldownMs: number;
  respawnMs: number;
  spawnProtectionMs: number;
  combatLockMs: number;
  riposte: boolean;
  targets: "anyone" | "players" | "duels-only";
  channels: readonly string[] | null;
  turnTimeMs: number;
  rankedGear: "plain" | "own";
  killMemoryMs: number | null;
  honorDuels: number | null;
  minAccountAgeMs: number | null;
  seasonLengthMs: number | null;
  announceChannel: string | null;
  championRole: string | null;
  startingGold: "fixed" | "rolled";
  detail: "brief" | "full";
  /** `auto`, or the name of a catalog. */
  language: string;
  /** An IANA name. */
  timeZone: string;
  organisers: "anyone" | "moderators";
  boardChannel: string | null;
  dailyChannel: string | null;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...DEFAULT_RULES,
  cooldownMs: 2000,
  respawnMs: 10_000,
  spawnProtectionMs: 5000,
  combatLockMs: 60_000,
  riposte: true,
  targets: "anyone",
  channels: null,
  turnTimeMs: 45_000,
  rankedGear: "plain",
  killMemoryMs: 7 * DAY_MS,
  honorDuels: 5,
  minAccountAgeMs: null,
  seasonLengthMs: null,
  announceChannel: null,
  championRole: null,
  startingGold: "fixed",
  detail: "brief",
  language: "auto",
  timeZone: UTC,
  organisers: "anyone",
  boardChannel: null,
  dailyChannel: null,
};

export type SettingKey = keyof Settings;

export const GROUPS = ["server", "combat", "duels", "honor", "rules", "armor", "guns"] as const;
export type Group = (typeof GROUPS)[number];

type Table = { [K in SettingKey]: readonly [kind: Kind<Settings[K]>, group: Group] };

/** Parsing, autocomplete, `/settings show` and the manual's table all come from here. */
export const SETTINGS: Table = {
  channels: [channels, "server"],
  language: [language(Object.keys(CATALOGS)), "server"],
  timeZone: [timeZone, "server"],
  detail: [oneOf(["brief", "full"]), "server"],
  dailyChannel: [channel, "server"],

  targets: [oneOf(["anyone", "players", "duels-only"]), "combat"],
  cooldownMs: [seconds(0, 3600, ["0", "2s", "5s", "30s"]), "combat"],
  respawnMs: [seconds(0, 86_400, ["0", "10s", "2 min"]), "combat"],
  spawnProtectionMs: [seconds(0, 3600, ["0", "5s", "30s"]), "combat"],
  combatLockMs: [seconds(0, 3600, ["0", "60s", "2 min"]), "combat"],
  riposte: [toggle, "combat"],

  turnTimeMs: [seconds(2, 600, ["20s", "45s", "2 min"]), "duels"],
  initiative: [oneOf(INITIATIVE_NAMES), "duels"],
  rankedGear: [oneOf(["plain", "own"]), "duels"],
  organisers: [oneOf(["anyone", "moderators"]), "duels"],

  killMemoryMs: [days(["1 day", "7 days", "30 days"]), "honor"],
  honorDuels: [countOrOff(100, ["3", "5", "10", "20"]), "honor"],
  minAccountAgeMs: [days(["7 days", "30 days"]), "honor"],
  seasonLengthMs: [days(["14 days", "30 days", "90 days"]), "honor"],
  boardChannel: [channel, "honor"],
  announceChannel: [channel, "honor"],
  championRole: [role, "honor"],

  ruleset: [oneOf(RULESET_NAMES), "rules"],
  startingGold: [oneOf(["fixed", "rolled"]), "rules"],
  rankCap: [toggle, "rules"],
  critDamage: [toggle, "rules"],
  magicShield: [oneOf(["book", "flat"]), "rules"],

  armorWear: [toggle, "armor"],
  weaponVsArmor: [toggle, "armor"],
  bulkyArmor: [toggle, "armor"],
  armorCompetency: [toggle, "armor"],
  soakDice: [oneOf(["standard", "2dth"]), "armor"],

  firearms: [toggle, "guns"],
  fouling: [toggle, "guns"],
  firearmSoak: [oneOf(["off", "ignore", "one-step", "two-steps"]), "guns"],
};

export const SETTING_KEYS = Object.keys(SETTINGS) as readonly SettingKey[];

/** As an admin types it: `killMemoryMs` is `kill-memory`. */
export function settingName(key: SettingKey): string {
  return key.replace(/Ms$/, "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function keysIn(group: Group): SettingKey[] {
  return SETTING_KEYS.filter((key) => SETTINGS[key][1] === group);
}

/** The settings whose values are not the same in both. */
export function differences(one: Settings, other: Settings): SettingKey[] {
  return SETTING_KEYS.filter((key) => String(one[key]) !== String(other[key]));
}

export function settingsOf(changed: Record<string, unknown>): Settings {
  return Object.keys(changed).length === 0 ? DEFAULT_SETTINGS : { ...DEFAULT_SETTINGS, ...changed };
}
