/** Checks and stores a change of settings, typed or from a preset. */

import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Line } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { latestDeliveryProblem, recordAction } from "../../core/people/audit.js";
import { isAdministrator, lacks } from "../../core/people/standing.js";
import { settingsIn } from "../../core/places.js";
import type { Refusal } from "../../core/refusals.js";
import { postingProblem, prizeRoleProblem } from "../../core/settings/guild-cache.js";
import {
  DEFAULT_SETTINGS,
  differences,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  settingName,
} from "../../core/settings/table.js";
import { type Server, Servers } from "../../core/store/queries/servers.js";
import type { DeliveryProblem } from "../../core/store/schema/json.js";
import { DAY_MS, dayAfterZoneChange, dayOf } from "../../core/time.js";
import { vocabulary } from "../../core/typed/words.js";
import { DEFAULT_RULES } from "../../rules/options.js";
import { RULESET_NAMES, RULESETS, type RulesetName } from "../../rules/rulesets.js";

export const SETTING_NAMES = vocabulary(SETTING_KEYS.map(settingName));

export function findSetting(typed: string): SettingKey | Refusal {
  const match = SETTING_NAMES.match(typed);
  if (!("found" in match)) return { refused: "unknown-setting", ...match };
  return SETTING_KEYS.find((key) => settingName(key) === match.found) as SettingKey;
}

export function readSettings(
  ctx: MemberContext,
): { settings: Settings; problem: DeliveryProblem | undefined } | Refusal {
  const { caller, settings } = ctx;
  return lacks(caller, "ManageGuild") ?? { settings, problem: latestDeliveryProblem(ctx) };
}

export interface SettingsChange {
  before: Settings;
  after: Settings;
  /** As the change left it. */
  server: Server;
  dayEndMs: number;
  /** What the features have to say of it. */
  notes: Worded<Line>[];
}

export function changeSettings(
  ctx: MemberContext,
  changes: Partial<Settings>,
  confirmed = false,
): SettingsChange | Refusal {
  const refusal = lacks(ctx.caller, "ManageGuild") ?? checkChanges(ctx, changes);
  if (refusal) return refusal;
  // The admin must confirm a role, since the bot cannot see its powers in channels hidden from the bot.
  if (changes.championRole && !confirmed)
    return { refused: "role-unconfirmed", roleId: changes.championRole };
  const { store, server, settings: before } = ctx;
  const stored = Object.entries({ ...server.settings, ...changes }).filter(
    ([key, value]) => value !== DEFAULT_SETTINGS[key as SettingKey],
  );
  const { timeZone = before.timeZone } = changes;
  const changed = Servers.change(store, server, {
    settings: Object.fromEntries(stored),
    changedDay:
      timeZone === before.timeZone ? server.changedDay : dayAfterZoneChange(ctx, timeZone),
  });
  const after = settingsIn(changed);
  for (const key of differences(before, after))
    recordAction(ctx, { kind: "setting-change", key, before: before[key], after: after[key] });
  const now = { ...ctx, server: changed, settings: after };
  const notes = ctx.features.flatMap(
    (feature) => feature.onSettingsChanged?.(now, ctx, changes) ?? [],
  );
  const dayEndMs = dayOf(now).endMs;
  return { before, after, server: Servers.get(store, server.id), dayEndMs, notes };
}

export function parseSetting<K extends SettingKey>(
  ctx: MemberContext,
  key: K,
  typed: string,
): Settings[K] | undefined {
  return SETTINGS[key][0].parse(typed, ctx.channelId, ctx.settings[key]);
}

const NEAR_VALUES = 5;

export function setSetting(
  ctx: MemberContext,
  key: SettingKey,
  typed: string,
  confirmed = false,
): SettingsChange | Refusal {
  const value = parseSetting(ctx, key, typed);
  if (key === "targets" && value === "anyone" && ctx.server.userInstallOnly)
    return { refused: "needs-bot" };
  if (value !== undefined) return changeSettings(ctx, { [key]: value }, confirmed);
  const near = SETTINGS[key][0].suggest?.(typed, ctx.nowMs).slice(0, NEAR_VALUES) ?? [];
  return { refused: "bad-setting", key, typed, near, nowMs: ctx.nowMs };
}

export function resetSetting(ctx: MemberContext, key: SettingKey): SettingsChange | Refusal {
  return changeSettings(ctx, { [key]: DEFAULT_SETTINGS[key] });
}

/** What a switch is waiting for before it does anything: one of these rulesets, or firearms. */
export function idleUntil(
  settings: Settings,
  key: SettingKey,
): readonly RulesetName[] | "firearms" | undefined {
  const readers = RULESET_NAMES.filter((name) => RULESETS[name].switches.some((s) => s === key));
  if (readers.length > 0 && !readers.includes(settings.ruleset)) return readers;
  return !settings.firearms && (key === "fouling" || key === "firearmSoak")
    ? "firearms"
    : undefined;
}

/** As in Discord itself, a member can hand out only the roles below their own highest. */
function isAboveCaller({ guildCache, caller, server }: MemberContext, roleId: string): boolean {
  const everyoneMay = guildCache?.role(server.guildId)?.permissions ?? 0n;
  // Only the server's owner can have Manage Roles from no role at all.
  const owner = caller.roleIds.length === 0 && !(everyoneMay & PermissionFlagsBits.ManageRoles);
  if (owner || isAdministrator(caller)) return false;
  const positionOf = (id: string): number => guildCache?.role(id)?.position ?? 0;
  return positionOf(roleId) >= Math.max(0, ...caller.roleIds.map(positionOf));
}

function checkChampionRole(ctx: MemberContext, roleId: string): Refusal | undefined {
  const refusal = lacks(ctx.caller, "ManageRoles");
  if (refusal) return refusal;
  const why = prizeRoleProblem(ctx.guildCache, ctx.server.guildId, roleId);
  if (why) return { refused: "bad-role", roleId, why };
  return isAboveCaller(ctx, roleId)
    ? { refused: "bad-role", roleId, why: { problem: "above-caller" } }
    : undefined;
}

/** A reply to a command needs no permission, so any channel, category or forum can be played in. */
function checkChannels(
  { guildCache, settings }: MemberContext,
  ids: readonly string[],
): Refusal | undefined {
  const channelId = ids.find(
    (id) => guildCache && !settings.channels?.includes(id) && !guildCache.channel(id),
  );
  return channelId ? { refused: "bad-channel", channelId, why: { problem: "unknown" } } : undefined;
}

function checkPosting({ guildCache }: MemberContext, channelId: string): Refusal | undefined {
  const why = postingProblem(guildCache, channelId);
  return why && { refused: "bad-channel", channelId, why };
}

function checkChanges(ctx: MemberContext, changes: Partial<Settings>): Refusal | undefined {
  const { championRole, channels, announceChannel, boardChannel, dailyChannel } = changes;
  return (
    (championRole ? checkChampionRole(ctx, championRole) : undefined) ??
    (channels ? checkChannels(ctx, channels) : undefined) ??
    (announceChannel ? checkPosting(ctx, announceChannel) : undefined) ??
    (boardChannel ? checkPosting(ctx, boardChannel) : undefined) ??
    (dailyChannel ? checkPosting(ctx, dailyChannel) : undefined)
  );
}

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
  honorDuels: null,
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
