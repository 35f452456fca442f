import type { SeasonProblem } from "../../../store/schema/json.js";
import type { Translator } from "../../language.js";
import { roleProblemText } from "./problems.js";

/** What went wrong at a season's end, and how an admin can mend it. */
export function seasonProblemText(t: Translator, problem: SeasonProblem): string {
  if (problem.kind === "announce-failed")
    return t("settings.notAnnounced", { channel: `<#${problem.channelId}>` });
  const role = `<@&${problem.roleId}>`;
  return problem.why
    ? `${t("settings.roleNotGiven", { role })} ${roleProblemText(t, problem.why)}`
    : t("settings.roleNotMoved", { role });
}
