/** Settings and their values, in words. */
import { type English, english } from "../../../locales/index.js";
import type { Translator } from "../chat/language.js";
import { code, spanText, strong } from "../chat/views/text.js";
import type { DeliveryProblem, RoleProblem } from "../store/schema/json.js";
import { SECOND_MS } from "../time.js";
import type { PostingProblem } from "./guild-cache.js";
import { AUTO, languageName, MOST_CHANNELS, MOST_DAYS } from "./kinds.js";
import { SETTINGS, type SettingKey, type Settings } from "./table.js";

const CHANNELS_NAMED = 3;

/** The first few, as mentions. */
export function channelsText(t: Translator, ids: readonly string[], most = CHANNELS_NAMED): string {
  const channels = ids
    .slice(0, most)
    .map((id) => `<#${id}>`)
    .join(" ");
  const more = ids.length - most;
  return more > 0 ? t("settings.someChannels", { channels, more }) : channels;
}

function languageText(t: Translator, locale: string): string {
  if (locale === AUTO) return t("settings.auto");
  return locale === "en" ? t("settings.english") : languageName(locale);
}

/** A value such as `matrix` is an id, the same in every language, so it comes in a code span. */
export function valueText(t: Translator, key: SettingKey, value: Settings[SettingKey]): string {
  switch (SETTINGS[key][0].accepts.sort) {
    case "toggle":
      return t(value ? "settings.on" : "settings.off");
    case "word":
    case "zone":
      return code(String(value));
    case "language":
      return languageText(t, String(value));
    case "seconds":
      // Always in seconds, since a bare number is read in the unit shown.
      return t("common.seconds", { count: Number(value) / SECOND_MS });
    case "count":
      return value === null ? t("settings.off") : String(value);
    case "days":
      return value === null ? t("settings.off") : spanText(t, Number(value));
    case "channels":
      return Array.isArray(value) ? channelsText(t, value) : t("settings.all");
    case "channel":
      return value === null ? t("settings.none") : `<#${value}>`;
    case "role":
      return value === null ? t("settings.none") : `<@&${value}>`;
  }
}

type ChoiceKey = Extract<keyof English["settings"], `choice.${string}`>;

/** A value that the catalog has no label for, such as a newly added ruleset, goes by its id. */
export function wordLabel(t: Translator, key: SettingKey, word: string): string {
  const name = `choice.${key}.${word}`;
  return name in english.settings ? t(`settings.${name as ChoiceKey}`) : word;
}

/** What can be typed for a setting. */
export function takesText(t: Translator, key: SettingKey): string {
  const [{ accepts, examples }] = SETTINGS[key];
  switch (accepts.sort) {
    case "toggle":
    case "word":
    case "language":
      return t.list(examples.map(code), "or");
    case "seconds":
      return t("settings.takes.seconds", { least: accepts.least, most: accepts.most });
    case "count":
      return t("settings.takes.count", { most: accepts.most });
    case "days":
      return t("settings.takes.days", { most: MOST_DAYS });
    case "channels":
      return t("settings.takes.channels", { most: MOST_CHANNELS });
    default:
      return t(`settings.takes.${accepts.sort}`);
  }
}

export function settingValueText(t: Translator, settings: Settings, key: SettingKey): string {
  return valueText(t, key, settings[key]);
}

type IdsOf<Key> = Key extends `permission.${infer Id}` ? Id : never;

/** An earlier release stored English names. Apart from these two, they are the id with spaces. */
const RENAMED: Readonly<Record<string, string>> = {
  "Manage Server": "ManageGuild",
  "Manage Expressions": "ManageGuildExpressions",
};

export function permissionName(t: Translator, stored: string): string {
  const id = RENAMED[stored] ?? stored.replaceAll(" ", "");
  return strong(t(`settings.permission.${id as IdsOf<keyof English["settings"]>}`));
}

export function postingProblemText(t: Translator, why: PostingProblem): string {
  if (why.problem === "no-bot") return t("settings.noBot");
  if (why.problem !== "permissions") return t(`settings.channel.${why.problem}`);
  const permissions = t.list(why.missing.map((id) => permissionName(t, id)));
  return t("settings.channel.permissions", { permissions, count: why.missing.length });
}

const POWERS_NAMED = 3;

export function roleProblemText(t: Translator, why: RoleProblem): string {
  if (why.problem === "no-bot") return t("settings.noBot");
  if (why.problem !== "powers") return t(`settings.role.${why.problem}`);
  const named = why.powers.slice(0, POWERS_NAMED).map((id) => permissionName(t, id));
  return t("settings.role.powers", { permissions: t.list(named) });
}

/** What went wrong at a season's end, and how an admin can mend it. */
export function deliveryProblemText(t: Translator, problem: DeliveryProblem): string {
  if (problem.kind === "daily-failed")
    return t("settings.dailyNotPosted", { channel: `<#${problem.channelId}>` });
  if (problem.kind === "announce-failed")
    return t("settings.notAnnounced", { channel: `<#${problem.channelId}>` });
  const role = `<@&${problem.roleId}>`;
  return problem.why
    ? `${t("settings.roleNotGiven", { role })} ${roleProblemText(t, problem.why)}`
    : t("settings.roleNotMoved", { role });
}
