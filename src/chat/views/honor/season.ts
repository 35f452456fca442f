import type { Situation } from "../../../game/scene.js";
import type { PastSeason } from "../../../store/queries/seasons.js";
import type { SeasonProblem } from "../../../store/schema/json.js";
import type { Message } from "../../blocks.js";
import { card, note } from "../../blocks.js";
import { row } from "../../controls.js";
import type { Translator } from "../../language.js";
import { bold } from "../names.js";
import { confirming, go } from "../navigation.js";
import { seasonProblemText } from "../settings/season-problems.js";
import { heading, lines } from "../text.js";

export function announcement(t: Translator, { season, name }: PastSeason): Message {
  const { number, championId, honor } = season;
  return card(
    "victory",
    lines(
      heading(t("honor.season.over", { season: number })),
      championId === null
        ? t("honor.season.noChampion")
        : t("honor.season.champion", { name: bold(t, name), honor }),
      `${t("honor.season.begins", { season: number + 1 })} ${t("honor.season.whatChanges")}`,
    ),
    row(go(t, "play", "Primary")),
  );
}

export function endSeasonQuestion(t: Translator, { server: { season } }: Situation): Message {
  return note(
    lines(t("honor.season.question", { season }), t("honor.season.whatChanges")),
    confirming(t, ["admin", "end-season", season]),
  );
}

export function seasonEndedText(t: Translator, { season }: PastSeason): string {
  return t("honor.season.ended", { season: season.number });
}

export function adminWarning(t: Translator, problem: SeasonProblem): Message {
  return note(
    `${t("honor.season.needsAdmin")} ${seasonProblemText(t, problem)}`,
    row(go(t, "settings")),
  );
}
