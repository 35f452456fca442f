/** `/settings show`: every group, one group's settings, and the presets. */

import { button, card, type Message, menu, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { settingsOpen } from "../../../core/chat/shared-controls.js";
import { go } from "../../../core/chat/views/navigation.js";
import { dotted, heading, lines, small, strong } from "../../../core/chat/views/text.js";
import {
  differences,
  GROUPS,
  type Group,
  keysIn,
  type Settings,
  settingName,
} from "../../../core/settings/table.js";
import { channelsText, deliveryProblemText } from "../../../core/settings/views.js";
import type { DeliveryProblem } from "../../../core/store/schema/json.js";
import { idleUntil, PRESETS, type Preset, type SettingsChange } from "../change.js";
import { settingsApply, settingsGroup, settingsPreset, settingsSetting } from "../controls.js";
import { changedKeys, changeLine, settingLine } from "./marks.js";

/** With more changes than this, each group names only its first few. */
const CHANGES_LISTED = 8;

function groupSummary(t: Translator, settings: Settings, group: Group, most: number): string {
  const changed = changedKeys(settings).filter((key) => keysIn(group).includes(key));
  const named = changed.slice(0, most).map((key) => {
    const brief = key === "channels" ? channelsText(t, settings.channels ?? [], 1) : undefined;
    return settingLine(t, settings, key, brief);
  });
  const count = changed.length - most;
  const changes = dotted(...named, count > 0 && t("settings.moreSettings", { count }));
  return lines(
    strong(t(`settings.group.${group}`)),
    small(changes || t(`settings.groupAbout.${group}`)),
  );
}

export function overviewMessage(
  t: Translator,
  { settings, problem }: { settings: Settings; problem: DeliveryProblem | undefined },
): Message {
  const changes = changedKeys(settings).length;
  const most = problem ? 1 : changes > CHANGES_LISTED ? 2 : CHANGES_LISTED;
  return card(
    "screen",
    lines(
      heading(t("settings.heading")),
      problem && small(`⚠️ ${deliveryProblemText(t, problem)}`),
      ...GROUPS.map((group) => groupSummary(t, settings, group, most)),
      changes > 0 && small(t("settings.changedMark")),
    ),
    menu(
      t("settings.pickGroup"),
      settingsGroup.picking(),
      GROUPS.map((value) => ({
        value,
        label: t(`settings.group.${value}`),
        description: t(`settings.groupAbout.${value}`),
      })),
    ),
    menu(
      t("settings.pickPreset"),
      settingsPreset.picking(),
      PRESETS.map((value) => ({
        value,
        label: t(`settings.preset.${value}`),
        description: t(`settings.presetAbout.${value}`),
      })),
    ),
    row(go(t, "home")),
  );
}

export function groupMessage(t: Translator, settings: Settings, group: Group): Message {
  const keys = keysIn(group);
  const listed = keys.map((key) =>
    lines(
      settingLine(t, settings, key),
      small(dotted(t(`settings.about.${key}`), idleUntil(settings, key) && t("settings.idle"))),
    ),
  );
  return card(
    "screen",
    lines(heading(t(`settings.group.${group}`)), ...listed),
    menu(
      t("settings.pickSetting"),
      settingsSetting.picking(),
      keys.map((key) => ({
        value: settingName(key),
        label: t(`settings.title.${key}`),
        description: t(`settings.about.${key}`),
      })),
    ),
    row(button(t("common.back"), settingsOpen()), go(t, "home")),
  );
}

type Change = { before: Settings; after: Settings };

const PRESET_CHANGES_LISTED = 18;

function changesText(
  t: Translator,
  name: Preset,
  { before, after }: Change,
  opening: "settings.presetQuestion" | "settings.presetApplied",
): string {
  const keys = differences(before, after);
  const preset = t(`settings.preset.${name}`);
  if (keys.length === 0) return t("settings.presetInForce", { preset });
  const count = keys.length - PRESET_CHANGES_LISTED;
  return lines(
    t(opening, { preset, count: keys.length }),
    ...keys.slice(0, PRESET_CHANGES_LISTED).map((key) => changeLine(t, before, after, key)),
    small(count > 0 && t("settings.moreSettings", { count })),
  );
}

export function presetQuestion(t: Translator, name: Preset, change: Change): Message {
  const changes = differences(change.before, change.after).length > 0;
  return card(
    "screen",
    changesText(t, name, change, "settings.presetQuestion"),
    row(
      changes && button(t("common.confirm"), settingsApply({ preset: name }), "Danger"),
      button(t(changes ? "common.cancel" : "common.back"), settingsOpen()),
      go(t, "home"),
    ),
  );
}

export function presetMessage(t: Translator, name: Preset, change: SettingsChange): Message {
  return card(
    "screen",
    changesText(t, name, change, "settings.presetApplied"),
    lines(...change.notes.map((line) => line(t))),
    row(go(t, "settings"), go(t, "home")),
  );
}
