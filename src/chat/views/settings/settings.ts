import { idleUntil, type SettingsChange } from "../../../game/settings/change.js";
import {
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  settingName,
  showSetting,
} from "../../../game/settings/table.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import type { SeasonProblem } from "../../../store/schema/json.js";
import { lines, listed, when } from "../../old/text.js";
import { seasonProblemText } from "../honor/old-season.js";

function idleText(settings: Settings, key: SettingKey): string | undefined {
  const until = idleUntil(settings, key);
  if (until === undefined) return undefined;
  if (until === "firearms") return "has no effect while **firearms** is off";
  return `has no effect under the **${settings.ruleset}** ruleset, only under ${listed(until, "or")}`;
}

function isChanged(settings: Settings, key: SettingKey): boolean {
  return settings[key] !== DEFAULT_SETTINGS[key];
}

export function settingsText(settings: Settings, problem: SeasonProblem | undefined): string {
  const rows = SETTING_KEYS.map((key) => {
    const value = showSetting(settings, key);
    if (!isChanged(settings, key)) return `\`${settingName(key)}\` ${value}`;
    return `\`${settingName(key)}\` **${value}** ✎${idleUntil(settings, key) ? " (no effect now)" : ""}`;
  });
  return lines(
    "### Settings",
    problem && `⚠️ ${seasonProblemText(problem)}`,
    ...rows,
    "-# ✎ differs from the default. `/settings set` changes one.",
  );
}

export function changeText({ keys, before, after, server }: SettingsChange): string {
  const { season, seasonEndsAtMs } = server;
  const [only] = keys.length === 1 ? keys : [];
  const moved = keys.filter((key) => showSetting(before, key) !== showSetting(after, key));
  const rows = moved.map(
    (key) =>
      `\`${settingName(key)}\`: ${showSetting(before, key)} → **${showSetting(after, key)}**`,
  );
  if (!only) return rows.length > 0 ? lines(...rows) : "Those settings were already in force.";

  const wakeful = SETTING_KEYS.filter((key) => isChanged(after, key) && !idleUntil(before, key));
  const notes = [...new Set([only, ...wakeful])].flatMap((key) => {
    const idle = idleText(after, key);
    return idle ? `⚠️ **${settingName(key)}** ${idle}.` : [];
  });
  return lines(
    rows[0] ?? `\`${settingName(only)}\` is already **${showSetting(after, only)}**.`,
    `-# ${only === "ruleset" ? RULESETS[after.ruleset].summary : `${SETTINGS[only][1]}.`}`,
    only === "seasonLengthMs" &&
      seasonEndsAtMs !== null &&
      `Season ${season} ends ${when(seasonEndsAtMs)}.`,
    only === "championRole" &&
      after.championRole !== null &&
      "The bot needs the **Manage Roles** permission, and its own role above that one.",
    ...notes,
  );
}
