import type { Situation } from "../../../game/scene.js";
import type { PastSeason } from "../../../store/queries/seasons.js";
import type { SeasonProblem } from "../../../store/schema/json.js";
import { confirming } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bold, lines, when } from "../../old/text.js";
import { roleProblemText } from "../settings/old-layout.js";

const WHAT_CHANGES =
  "Season honor and repeat kills start again. Lifetime honor, levels and gear stay.";

/** A server that has never had seasons need not hear of them. */
export function seasonTitle({ server: { season, seasonEndsAtMs } }: Situation): string {
  if (seasonEndsAtMs !== null) return `⚜ Honor · season ${season}, ends ${when(seasonEndsAtMs)}`;
  return season === 1 ? "⚜ Honor" : `⚜ Honor · season ${season}`;
}

function championText({ season, name }: PastSeason): string {
  return season.championId === null ? "no champion" : `👑 ${bold(name)} with ${season.honor} ⚜`;
}

export function announcement(past: PastSeason): Message {
  const { number, championId } = past.season;
  const content = lines(
    `## Season ${number} is over`,
    championId === null
      ? "Nobody earned honor, so it has no champion."
      : `The champion is ${championText(past)}!`,
    `Season ${number + 1} begins now. ${WHAT_CHANGES}`,
  );
  return { content };
}

export function endSeasonQuestion({ server }: Situation): Message {
  return {
    content: `End season ${server.season} now, and crown its leader? ${WHAT_CHANGES} This can't be undone.`,
    rows: confirming(["admin", "end-season", server.season]),
  };
}

export function seasonEndedText({ season }: PastSeason): string {
  return `Season ${season.number} has ended. The announcement is on its way.`;
}

export function seasonProblemText(problem: SeasonProblem): string {
  if (problem.kind === "role-failed" && problem.why) {
    return `The champion was not given <@&${problem.roleId}>: ${roleProblemText(problem.why)}.`;
  }
  return problem.kind === "role-failed"
    ? `The champion role <@&${problem.roleId}> could not be moved. Give the bot the **Manage Roles** permission, and put its own role above that one.`
    : `The season's end could not be announced in <#${problem.channelId}>. Give the bot the **View Channel** and **Send Messages** permissions there, or change \`announce-channel\`.`;
}

export function adminWarning(problem: SeasonProblem): Message {
  return {
    content: `⚠️ The season has ended, but an admin is needed. ${seasonProblemText(problem)}`,
  };
}
