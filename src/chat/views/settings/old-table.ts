/** For callers that still expect the settings' table to hold English. */
import type { Kind } from "../../../game/settings/kinds.js";
import * as table from "../../../game/settings/table.js";
import { ENGLISH } from "../../language.js";
import { settingValueText, takesText } from "./values.js";

export { DEFAULT_SETTINGS, settingName } from "../../../game/settings/table.js";

export const SETTINGS = Object.fromEntries(
  table.SETTING_KEYS.map((key) => [
    key,
    [
      {
        ...table.SETTINGS[key][0],
        get takes(): string {
          return takesText(ENGLISH, key).replaceAll("`", "");
        },
      },
    ],
  ]),
) as unknown as { [K in table.SettingKey]: [Kind<table.Settings[K]> & { takes: string }] };

export function showSetting(settings: table.Settings, key: table.SettingKey): string {
  return settingValueText(ENGLISH, settings, key).replaceAll("`", "");
}
