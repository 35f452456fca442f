/** Why a channel or a role cannot be used. */
import type { English } from "../../../../locales/index.js";
import type { PostingProblem } from "../../../game/settings/layout.js";
import type { RoleProblem } from "../../../store/schema/json.js";
import type { Translator } from "../../language.js";
import { strong } from "../text.js";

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
