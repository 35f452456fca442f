import { button, card, type Message, note, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { bold } from "../../core/chat/views/names.js";
import { confirming, go, homeButton, pager } from "../../core/chat/views/navigation.js";
import { dotted, heading, lines, small, strong } from "../../core/chat/views/text.js";
import type { ServerFacts } from "../../core/context.js";
import { placeText, placingText, tiesText } from "../../core/honor/views/standings.js";
import { deliveryProblemText } from "../../core/settings/views.js";
import type { DeliveryProblem } from "../../core/store/schema/json.js";
import { adminEndSeason, honorChampions, honorFinal, honorPast } from "./controls.js";
import type { FinalTable } from "./final-table.js";

/** The rest of the table is behind the announcement's button. */
const PLACES_ANNOUNCED = 5;

function bestRatedText(t: Translator, { bestRated }: FinalTable): string | undefined {
  return bestRated && t("honor.bestRated", { ...bestRated, name: bold(t, bestRated.name) });
}

export function announcement(t: Translator, table: FinalTable): Message {
  const { number, championId, honor } = table.season;
  const top = table.page.rows.slice(0, PLACES_ANNOUNCED);
  return card(
    "victory",
    lines(
      heading(t("honor.season.over", { season: number })),
      championId === null
        ? t("honor.season.noChampion")
        : t("honor.season.champion", { name: bold(t, table.name), honor }),
    ),
    lines(
      ...top.map(
        (each) => `${placeText(each.rank)} ${bold(t, each.character.name)} ${each.honor} ⚜`,
      ),
      tiesText(t, table.page, PLACES_ANNOUNCED),
      bestRatedText(t, table),
    ) || undefined,
    `${t("honor.season.begins", { season: number + 1 })} ${t("honor.season.whatChanges")}`,
    row(
      go(t, "play", "Primary"),
      top.length > 0 && button(t("honor.finalTable"), honorFinal({ season: number })),
    ),
  );
}

/** What there is to say of a season without a table. */
function championText(t: Translator, { season: { championId, honor }, name }: FinalTable): string {
  if (championId === null) return t("honor.season.noChampion");
  return lines(`👑 ${bold(t, name)} ${honor} ⚜`, small(t("honor.championOnly")));
}

export function finalTableMessage(t: Translator, table: FinalTable, isPrivate: boolean): Message {
  const { number } = table.season;
  const { page, more, rows } = table.page;
  const title = t("honor.title.final", { season: number });
  return card(
    "victory",
    lines(
      strong(dotted(title, (page > 1 || more) && t("honor.page", { page }))),
      lines(...rows.map((placing) => placingText(t, placing))) || championText(t, table),
      tiesText(t, table.page),
    ),
    bestRatedText(t, table),
    row(...pager(t, page, more, (page) => honorPast({ season: number, page }))),
    row(button(t("honor.board.champions"), honorChampions({ page: 1 })), homeButton(t, isPrivate)),
  );
}

export function endSeasonQuestion(t: Translator, { server: { season } }: ServerFacts): Message {
  return note(
    lines(t("honor.season.question", { season }), t("honor.season.whatChanges")),
    confirming(t, adminEndSeason({ season })),
  );
}

export function adminWarning(t: Translator, problem: DeliveryProblem): Message {
  return note(
    `${t("honor.season.needsAdmin")} ${deliveryProblemText(t, problem)}`,
    row(go(t, "settings")),
  );
}
