/** The menu, picker or form that changes a setting. */

import { ChannelType } from "discord-api-types/v10";
import type { Block } from "../../../core/chat/blocks.js";
import {
  channelPicker,
  type MenuOption,
  type Modal,
  menu,
  rolePicker,
} from "../../../core/chat/blocks.js";
import { form } from "../../../core/chat/forms.js";
import type { Translator } from "../../../core/chat/language.js";
import { MOST_CHANNELS, MOST_DAYS } from "../../../core/settings/kinds.js";
import {
  SETTINGS,
  type SettingKey,
  type Settings,
  settingName,
} from "../../../core/settings/table.js";
import { valueText, wordLabel } from "../../../core/settings/views.js";
import type { RulesetName } from "../../../rules/rulesets.js";
import {
  settingsAdd,
  settingsChannel,
  settingsRemove,
  settingsRole,
  settingsSet,
} from "../controls.js";

const POSTED_IN = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const PLAYED_IN = {
  types: [
    ...POSTED_IN,
    ChannelType.GuildStageVoice,
    ChannelType.GuildCategory,
    ChannelType.GuildForum,
  ],
  most: MOST_CHANNELS,
};

function optionOf<K extends SettingKey>(
  t: Translator,
  settings: Settings,
  key: K,
  typed: string,
): MenuOption<string> {
  const [kind] = SETTINGS[key];
  const value = kind.parse(typed, "", settings[key]) ?? null;
  const isId = kind.accepts.sort === "word" || kind.accepts.sort === "zone";
  return {
    value: typed,
    label: isId ? wordLabel(t, key, typed) : valueText(t, key, value),
    description: key === "ruleset" ? t(`names.ruleset.${typed as RulesetName}`) : undefined,
    chosen: value === settings[key],
  };
}

export function editorOf(t: Translator, settings: Settings, key: SettingKey): Block[] {
  const [{ accepts, examples }] = SETTINGS[key];
  const at = { setting: settingName(key) };
  switch (accepts.sort) {
    case "role":
      return [rolePicker(t("settings.pickRole"), settingsRole.picking(at))];
    case "channel":
      return [
        channelPicker(t("settings.pickChannel"), settingsChannel.picking(at), { types: POSTED_IN }),
      ];
    case "channels":
      return [
        channelPicker(t("settings.addChannels"), settingsAdd.picking(at), PLAYED_IN),
        (settings.channels?.length ?? 0) > 1 &&
          channelPicker(t("settings.removeChannels"), settingsRemove.picking(at), PLAYED_IN),
      ];
    default: {
      const options = examples.map((typed) => optionOf(t, settings, key, typed));
      return [menu(t("settings.pickValue"), settingsSet.picking(at), options)];
    }
  }
}

/** Whether a value that its menu lacks can be typed into a form. */
export function hasForm(key: SettingKey): boolean {
  return ["seconds", "days", "count", "zone"].includes(SETTINGS[key][0].accepts.sort);
}

const LONGEST_AMOUNT = 30;
const LONGEST_ZONE = 50;

export function valueForm(t: Translator, key: SettingKey): Modal {
  const [{ accepts }] = SETTINGS[key];
  const address = settingsSet.picking({ setting: settingName(key) });
  const title = t(`settings.title.${key}`);
  if (accepts.sort === "zone") {
    const [label, hint] = [t("settings.zoneLabel"), t("settings.zoneHint")];
    return form(address, { title, label, hint, longest: LONGEST_ZONE });
  }
  if (accepts.sort === "count") {
    const [label, hint] = [
      t("settings.countLabel"),
      t("settings.countHint", { most: accepts.most }),
    ];
    return form(address, { title, label, hint, longest: LONGEST_AMOUNT });
  }
  return form(address, {
    title,
    label: t("settings.customLabel"),
    hint:
      accepts.sort === "seconds"
        ? t("settings.customSeconds", { least: accepts.least, most: accepts.most })
        : t("settings.customDays", { most: MOST_DAYS }),
    longest: LONGEST_AMOUNT,
  });
}
