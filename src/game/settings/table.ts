import { CATALOGS } from "../../../locales/index.js";
import { INITIATIVE_NAMES } from "../../rules/initiative/index.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { RULESET_NAMES } from "../../rules/rulesets/index.js";
import { DAY_MS } from "../time.js";
import {
  channel,
  channels,
  days,
  type Kind,
  language,
  oneOf,
  role,
  seconds,
  toggle,
} from "./kinds.js";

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
  killMemoryMs: number | null;
  minAccountAgeMs: number | null;
  seasonLengthMs: number | null;
  announceChannel: string | null;
  championRole: string | null;
  startingGold: "fixed" | "rolled";
  detail: "brief" | "full";
  /** `auto`, or the name of a catalog. */
  language: string;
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
  killMemoryMs: 7 * DAY_MS,
  minAccountAgeMs: null,
  seasonLengthMs: null,
  announceChannel: null,
  championRole: null,
  startingGold: "fixed",
  detail: "brief",
  language: "auto",
};

export type SettingKey = keyof Settings;

type Table = { [K in SettingKey]: readonly [kind: Kind<Settings[K]>, about: string] };

/** Parsing, autocomplete, `/settings show` and the manual's table all come from here. */
export const SETTINGS: Table = {
  cooldownMs: [seconds(0, 3600, ["0", "2s", "5s", "30s"]), "The wait after each round of attack"],
  respawnMs: [seconds(0, 86_400, ["0", "10s", "2 min"]), "How long the fallen stay down"],
  spawnProtectionMs: [
    seconds(0, 3600, ["0", "5s", "30s"]),
    "How long after a respawn a kill pays nothing",
  ],
  combatLockMs: [
    seconds(0, 3600, ["0", "60s", "2 min"]),
    "How long nobody can slip out of a fight",
  ],
  riposte: [toggle, "Whether a defender swings back"],
  targets: [oneOf(["anyone", "players", "duels-only"]), "Who can be attacked"],
  channels: [channels, "Where fights and other public replies are allowed"],
  turnTimeMs: [seconds(2, 600, ["20s", "45s", "2 min"]), "The time to choose a move in a duel"],
  killMemoryMs: [
    days(["1 day", "7 days", "30 days"]),
    "How long a kill halves the next; off is for ever",
  ],
  minAccountAgeMs: [days(["7 days", "30 days"]), "Younger Discord accounts are worth nothing"],
  seasonLengthMs: [days(["14 days", "30 days", "90 days"]), "How long a season lasts"],
  announceChannel: [channel, "Where a season's end is announced"],
  championRole: [role, "The role that a season's champion is given"],
  detail: [oneOf(["brief", "full"]), "Whether every fight shows every trace line"],
  language: [language(Object.keys(CATALOGS)), "The language of the bot's messages"],
  ruleset: [oneOf(RULESET_NAMES), "How a swing is decided"],
  initiative: [oneOf(INITIATIVE_NAMES), "Who swings first in a duel"],
  startingGold: [oneOf(["fixed", "rolled"]), "105 gp, or 3d6 × 10 rolled once for each user"],
  rankCap: [toggle, "Clerics, rogues and mages stop short of the top attack rank"],
  critDamage: [toggle, "A natural 20 doubles the weapon die"],
  magicShield: [oneOf(["book", "flat"]), "A magic shield helps on one swing in three, or on all"],
  armorWear: [toggle, "The hardest blows wear armor down"],
  weaponVsArmor: [toggle, "Some weapons drop an armor's soak by a step"],
  bulkyArmor: [toggle, "Armor lowers evasion"],
  armorCompetency: [toggle, "A class's hit die caps its soak"],
  soakDice: [oneOf(["standard", "2dth"]), "Soak with d4, d6 and d8, or with d6 alone"],
  firearms: [toggle, "Guns can be bought and fired"],
  fouling: [toggle, "Every three shots make a gun likelier to fail"],
  firearmSoak: [oneOf(["off", "ignore", "one-step", "two-steps"]), "How far guns defeat soak"],
};

export const SETTING_KEYS = Object.keys(SETTINGS) as readonly SettingKey[];

/** As an admin types it: `killMemoryMs` is `kill-memory`. */
export function settingName(key: SettingKey): string {
  return key.replace(/Ms$/, "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function showSetting<K extends SettingKey>(settings: Settings, key: K): string {
  return SETTINGS[key][0].show(settings[key]);
}

export function settingsOf(changed: Record<string, unknown>): Settings {
  return Object.keys(changed).length === 0 ? DEFAULT_SETTINGS : { ...DEFAULT_SETTINGS, ...changed };
}
