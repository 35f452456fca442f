/** The table of houses, what an admin is told of a change, the refusals and the page of the rules. */

import { button, card, type Message, menu, note, type Row, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { bold, plainName } from "../../core/chat/views/names.js";
import { go, rulesButton, share } from "../../core/chat/views/navigation.js";
import type { ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import { bullets, dotted, heading, lines, small, strong } from "../../core/chat/views/text.js";
import { placeText } from "../../core/honor/views/standings.js";
import { TEAM_SCORERS } from "../../rules/tournaments/teams.js";
import type { HelpParts, Topic } from "../help/views/topic.js";
import { houseBest, houseChoose, houseOpen } from "./controls.js";
import { HOUSE_COUNTS, type HouseChange } from "./houses.js";
import type { HouseRow, HousesFacts, NamedHouse } from "./scores.js";

function tableButton(t: Translator): ReturnType<typeof button> {
  return button(t("houses.title"), houseOpen());
}

function options(t: Translator, houses: readonly NamedHouse[]): { label: string; value: number }[] {
  return houses.map(({ id, name }) => ({ label: plainName(t, name), value: id }));
}

function chooser(t: Translator, held: readonly NamedHouse[]): Row | undefined {
  return menu(t("houses.choose"), houseChoose.picking(), options(t, held));
}

function boldList(t: Translator, houses: readonly NamedHouse[], joined?: "or"): string {
  const names = houses.map(({ name }) => bold(t, name));
  return t.list(names, joined);
}

function ownText(t: Translator, { own, held }: HousesFacts): string {
  if (own) return t("houses.own", { house: bold(t, own.name), honor: own.honor });
  return t(held.length > 1 ? "houses.several" : "houses.noneHeld");
}

function bestText(t: Translator, { name, best }: HouseRow): string {
  return lines(
    t("houses.best", { house: bold(t, name) }),
    lines(...best.map((each) => `- ${bold(t, each.name)} ${each.honor} ⚜`)) || t("houses.noHonor"),
  );
}

/** `shownId` is the house whose best are listed. Without it, that is the reader's own, or the leader. */
export function housesMessage(t: Translator, facts: HousesFacts, shownId?: number): Message {
  const { season, table, lastWinners, own, held } = facts;
  const shown = table.find(({ id }) => id === (shownId ?? own?.id)) ?? table[0];
  const foot = [rulesButton(t("houses.how"), "houses"), go(t, "home")];
  if (!shown || table.length < HOUSE_COUNTS.least)
    return card(
      "screen",
      lines(
        heading(t("houses.title")),
        shown ? t("houses.onlyOne", { house: bold(t, shown.name) }) : t("houses.none"),
        t("houses.howToAdd", HOUSE_COUNTS),
      ),
      row(...foot),
    );
  const others = table.filter((each) => each !== shown);
  const rows = table.map(
    ({ place, name, points }) => `${points ? placeText(place) : "–"} ${bold(t, name)} ${points} ⚜`,
  );
  return card(
    "victory",
    lines(
      strong(dotted(t("houses.title"), season > 1 && t("honor.seasonNumber", { season }))),
      ...rows,
      small(
        t("houses.scoring", { best: TEAM_SCORERS }),
        lastWinners.length > 0 && t("houses.lastSeason", { houses: boldList(t, lastWinners) }),
      ),
    ),
    bestText(t, shown),
    ownText(t, facts),
    held.length > 1 && chooser(t, held),
    menu(t("houses.others"), houseBest.picking(), options(t, others)),
    row(share(t), ...foot),
  );
}

export function changedMessage(t: Translator, { did, name, count }: HouseChange): Message {
  return note(
    lines(
      t(`houses.${did}`, { house: bold(t, name) }),
      count < HOUSE_COUNTS.least
        ? t("houses.howToAdd", HOUSE_COUNTS)
        : did === "added" && t("houses.next"),
    ),
    row(tableButton(t), go(t, "home")),
  );
}

type BadHouse = "everyone" | "managed" | "unknown" | "already" | "noHouse";
type Listed = { houses: readonly NamedHouse[] };

export const HOUSE_REFUSALS = {
  "bad-house": (t, { why }: { why: BadHouse }) => [t(`houses.refused.${why}`), tableButton(t)],
  "houses-full": (t) => [t("houses.refused.full", HOUSE_COUNTS), tableButton(t)],
  "too-few-houses": (t) => lines(t("houses.refused.tooFew"), t("houses.howToAdd", HOUSE_COUNTS)),
  "house-not-held": (t) => [t("houses.refused.notHeld"), tableButton(t)],
  "no-house": (t, { houses }: Listed) =>
    t("houses.refused.needsHouse", { houses: boldList(t, houses, "or") }),
  "house-unchosen": (t) => [t("houses.refused.chooseFirst"), tableButton(t)],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof HOUSE_REFUSALS> {}
}

const HOUSES: Topic = {
  id: "houses",
  title: (t) => t("houses.title"),
  about: (t) => t("houses.about"),
  aliases: ["house", "battle of houses", "factions"],
  text: (t) =>
    bullets(
      t("houses.rules.roles"),
      t("houses.rules.season", { best: TEAM_SCORERS }),
      t("houses.rules.battle", { best: TEAM_SCORERS }),
    ),
};

export const HOUSE_HELP: HelpParts = {
  topic: HOUSES,
  after: "titles",
  line: (t, server) => server.watchesRoles && t("houses.help"),
};
