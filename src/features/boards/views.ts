/** The boards of `/honor`, and the live leaderboard. */

import { button, card, type Message, menu, type Row, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { BOARDS, honorOpen } from "../../core/chat/shared-controls.js";
import { bannerText, bold } from "../../core/chat/views/names.js";
import { go, homeButton, pager } from "../../core/chat/views/navigation.js";
import { dotted, lines, small, strong, when } from "../../core/chat/views/text.js";
import type { ServerFacts } from "../../core/context.js";
import type { HonorBoard } from "../../core/honor/order.js";
import type { Page, Placing, Tally } from "../../core/honor/standings.js";
import { placeText, placingText, tallyText, tiesText } from "../../core/honor/views/standings.js";
import type { Rating } from "../../core/store/queries/ratings.js";
import { HONOR_PER_LEVEL } from "../../rules/honor.js";
import type { PastSeason } from "../seasons/queries.js";
import { honorPages, honorPick } from "./controls.js";
import type { BoardFacts, RatingPage } from "./live-board.js";

export type Board = (typeof BOARDS)[number];

interface Table {
  board: Board;
  title: string;
  page: Page<unknown>;
  rows: string[];
  /** Said in place of the rows when there are none. */
  empty: string;
  ties?: string;
  own?: string;
  menu?: Row;
}

/** Those of past seasons are offered once there has been one. */
function boardsOffered(season: number): readonly Board[] {
  return season > 1 ? BOARDS : ["season", "rating"];
}

/** Where a board is shown. */
export interface Shown extends Pick<ServerFacts, "server"> {
  isPrivate: boolean;
}

/** One page of any board, with buttons for the others. */
function boardMessage(t: Translator, { server, isPrivate }: Shown, table: Table): Message {
  const { board, title, rows, empty, own } = table;
  const { page, more } = table.page;
  const others = boardsOffered(server.season)
    .filter((other) => other !== board)
    .map((other) => button(t(`honor.board.${other}`), honorPages[other]({ page: 1 })));
  return card(
    "victory",
    lines(
      strong(dotted(title, (page > 1 || more) && t("honor.page", { page }))),
      lines(...rows) || empty,
      table.ties,
    ),
    rows.length > 0 && own,
    table.menu,
    row(...pager(t, page, more, (page) => honorPages[board]({ page }))),
    row(...others, homeButton(t, isPrivate)),
  );
}

/** It mentions no season in a server that has never had one end or scheduled. */
function seasonTitle(
  t: Translator,
  { season, seasonEndsAtMs }: Pick<ServerFacts["server"], "season" | "seasonEndsAtMs">,
): string {
  if (seasonEndsAtMs !== null)
    return t("honor.title.ending", { season, when: when(seasonEndsAtMs) });
  return season === 1 ? t("honor.title.plain") : t("honor.title.season", { season });
}

export function honorMessage(
  t: Translator,
  shown: Shown,
  board: HonorBoard,
  page: Page<Placing>,
  own: { rank: number | undefined; tally: Tally },
): Message {
  return boardMessage(t, shown, {
    board,
    title: board === "season" ? seasonTitle(t, shown.server) : t("honor.title.allTime"),
    page,
    rows: page.rows.map((placing) => placingText(t, placing)),
    ties: tiesText(t, page),
    empty: t("honor.nobodyYet", { honor: HONOR_PER_LEVEL }),
    own:
      own.rank === undefined
        ? t("honor.unranked")
        : t("honor.ownRank", { rank: own.rank, tally: tallyText(t, own.tally) }),
  });
}

export function ratingMessage(
  t: Translator,
  shown: Shown,
  page: RatingPage,
  own: (Rating & { rank: number }) | undefined,
): Message {
  const rows = page.rows.map(({ rank, name, banner, rating: { score, wins, losses } }) =>
    lines(
      `${placeText(rank)} ${bold(t, name)} ${score}`,
      small(dotted(banner && bannerText(banner), t("honor.wonLost", { wins, losses }))),
    ),
  );
  return boardMessage(t, shown, {
    board: "rating",
    title: t("honor.title.rating"),
    page,
    rows,
    empty: t("honor.nobodyRated"),
    own: own ? t("honor.ownRating", own) : t("honor.unrated"),
  });
}

export function championsMessage(t: Translator, shown: Shown, page: Page<PastSeason>): Message {
  const rows = page.rows.map(({ name, season: { number, championId, honor, endedAtMs } }) =>
    lines(
      championId === null ? t("honor.noChampion") : `👑 ${bold(t, name)} ${honor} ⚜`,
      small(t("honor.seasonEnded", { season: number, when: when(endedAtMs) })),
    ),
  );
  const [title, empty] = [t("honor.title.champions"), t("honor.noSeasonYet")];
  const seasons = page.rows.map(({ season: { number } }) => ({
    label: t("honor.seasonNumber", { season: number }),
    value: number,
  }));
  const picker = menu(t("honor.pickSeason"), honorPick.picking(), seasons);
  const table = { title, page, rows, empty, menu: picker };
  return boardMessage(t, shown, { board: "champions", ...table });
}

export function liveBoardMessage(t: Translator, facts: BoardFacts): Message {
  const leaders = facts.leaders.map(({ rank, name, title, banner, honor }) =>
    lines(
      `${placeText(rank)} ${bold(t, name)} ${honor} ⚜`,
      small(dotted(banner && bannerText(banner), title && t(`styles.title.${title}`))),
    ),
  );
  const rated = facts.rated.map(
    ({ rank, name, score }) => `${placeText(rank)} ${bold(t, name)} ${score}`,
  );
  const boards = boardsOffered(facts.season).map((board) =>
    button(t(`honor.board.${board}`), honorOpen({ board })),
  );
  return card(
    "victory",
    lines(
      strong(seasonTitle(t, facts)),
      lines(...leaders) || t("honor.nobodyYet", { honor: HONOR_PER_LEVEL }),
      small(facts.tied && t("honor.ties")),
    ),
    rated.length > 0 && lines(strong(t("honor.title.rating")), ...rated),
    row(...boards, go(t, "play")),
  );
}

/** It names nobody, since it will not be edited again. */
export function oldBoardMessage(t: Translator, movedTo: string | null): Message {
  return card(
    "over",
    movedTo ? t("honor.live.moved", { channel: `<#${movedTo}>` }) : t("honor.live.retired"),
    row(go(t, "board")),
  );
}
