import type { SettingsReasons } from "../../../game/settings/refusals.js";
import { SETTING_KEYS, settingName } from "../../../game/settings/table.js";
import { missText } from "../../old/refusals.js";
import { listed, quoted } from "../../old/text.js";
import type { Wordings } from "../refusal-wording.js";
import { postingProblemText, roleProblemText } from "./layout.js";

export const SETTINGS_REFUSALS: Wordings<SettingsReasons> = {
  "unknown-setting": (_t, miss) =>
    `${missText(miss, "setting")}\nThe settings are ${listed(SETTING_KEYS.map(settingName))}.`,
  "bad-setting": (_t, { setting, typed, takes }) =>
    `**${setting}** can't be ${quoted(typed)}. It takes ${takes}. Nothing was changed.`,
  "bad-channel": (_t, { channelId, why }) =>
    `<#${channelId}> can't be used: ${postingProblemText(why)}. Nothing was changed.`,
  "bad-role": (_t, { roleId, why }) =>
    `<@&${roleId}> can't be the champion's role: ${roleProblemText(why)}. Nothing was changed.`,
};
