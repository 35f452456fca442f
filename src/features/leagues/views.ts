/** A league's live table, its ending, and the pages that a member sees in private. */

import {
  type Button,
  button,
  card,
  type MenuOption,
  type Message,
  menu,
  note,
  row,
} from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { bold, plainName } from "../../core/chat/views/names.js";
import { confirming, go, pager, rulesButton } from "../../core/chat/views/navigation.js";
import { pagesOf } from "../../core/chat/views/pages.js";
import {
  dateText,
  dotted,
  escaped,
  heading,
  type Line,
  lines,
  plain,
  small,
  spanText,
  when,
} from "../../core/chat/views/text.js";
import { FINALISTS } from "../../rules/tournaments/league.js";
import { REMINDED_BEFORE_MS } from "../tournaments/pings.js";
import type { Tournament } from "../tournaments/queries/tournaments.js";
import { showButton } from "../tournaments/views/labels.js";
import { startQuestionFor } from "../tournaments/views/start.js";
import { leagueCancelled, leagueConfirm, leagueMove, leaguePage, leagueShow } from "./controls.js";
import { isFinal } from "./evenings.js";
import type { LeagueFacts, ListedLeague, Reader } from "./facts.js";
import type { Draft } from "./organising.js";
import type { League } from "./queries.js";

const LINES_A_PAGE = 12;

/** `shown` makes its name safe: for a message, unless it is told otherwise. */
export function titleOf(t: Translator, { name, number }: League, shown = escaped): string {
  if (name === null) return t("leagues.untitled", { number });
  return t("leagues.title", { name: shown(name), number });
}

export function tableButton(t: Translator, number: number): Button {
  return button(t("leagues.table"), leagueShow({ number }));
}

/** What an arena or a final says of its league. */
export function billingText(t: Translator, evening: Tournament): string {
  return t(isFinal(evening) ? "leagues.billing.final" : "leagues.billing.week", { top: FINALISTS });
}

function stateText(t: Translator, { league, evening, champion, finalUnwon }: LeagueFacts): string {
  const { status, weeks, weekIds, finalId, channelId } = league;
  if (status === "cancelled") return t("leagues.off");
  if (status === "finished")
    return champion
      ? lines(
          t("leagues.champion", { name: bold(t, champion.name) }),
          small(finalId === null && t("leagues.byTable"), finalUnwon && t("leagues.byPlace")),
        )
      : t("tournaments.noChampion");
  const atMs = evening.startedAtMs ?? evening.scheduledAtMs ?? 0;
  const values = { when: when(atMs), date: dateText(atMs), channel: `<#${channelId}>` };
  return isFinal(evening)
    ? t("leagues.next.final", { ...values, span: spanText(t, REMINDED_BEFORE_MS) })
    : t("leagues.next.week", { ...values, week: weekIds.length + 1, weeks });
}

function tableLines(t: Translator, { table }: LeagueFacts): string[] {
  return table.map(({ name, points }, index) =>
    t("tournaments.tableLine", { place: index + 1, name: bold(t, name), points }),
  );
}

function tiesText(t: Translator, rows: LeagueFacts["table"]): Line {
  const tied = rows.some(({ points }, index) => points > 0 && points === rows[index + 1]?.points);
  return tied && t("leagues.rules.ties");
}

function eveningButton(t: Translator, { league, evening }: LeagueFacts): Button | false {
  return (league.status === "running" || league.finalId !== null) && showButton(t, evening.number);
}

export function tableMessage(t: Translator, facts: LeagueFacts): Message {
  const { league } = facts;
  const running = league.status === "running";
  return card(
    running ? "ranked" : facts.champion ? "victory" : "over",
    lines(heading(titleOf(t, league)), stateText(t, facts)),
    lines(...tableLines(t, facts).slice(0, FINALISTS)),
    small(
      running && t("leagues.how", { top: FINALISTS }),
      tiesText(t, facts.table.slice(0, FINALISTS + 1)),
      running && league.crowns && t("leagues.crowns"),
      league.finalId !== null && t("leagues.weeksOnly"),
    ),
    row(
      eveningButton(t, facts),
      tableButton(t, league.number),
      rulesButton(t("common.go.rules"), "leagues"),
    ),
  );
}

export function endingMessage(t: Translator, facts: LeagueFacts): Message {
  return card(
    facts.champion ? "victory" : "over",
    lines(heading(titleOf(t, facts.league)), stateText(t, facts)),
    row(tableButton(t, facts.league.number), go(t, "play")),
  );
}

/** The reader's place, and each week's points with the dropped one in brackets. */
function ownText(t: Translator, { table }: LeagueFacts, { memberId }: Reader): string {
  const index = table.findIndex((each) => each.memberId === memberId);
  const own = table[index];
  if (!own) return t("leagues.own.none");
  const weekly = own.weekly.map((points, week) =>
    week === own.dropped ? `(${points})` : `${points}`,
  );
  return lines(
    t("leagues.own.place", { place: index + 1, players: table.length, points: own.points }),
    small(own.dropped !== undefined && t("leagues.own.weeks", { points: dotted(...weekly) })),
  );
}

function listedOption(t: Translator, { league, champion }: ListedLeague): MenuOption<number> {
  const description = champion && `🏆 ${plainName(t, champion.name)}`;
  return { label: titleOf(t, league, plain), value: league.number, description };
}

export function leagueScreen(
  t: Translator,
  facts: LeagueFacts,
  reader: Reader,
  wanted: number,
): Message {
  const { number, finalId } = facts.league;
  const pages = pagesOf(tableLines(t, facts), LINES_A_PAGE);
  const page = Math.min(wanted, pages.length);
  return card(
    "screen",
    lines(heading(titleOf(t, facts.league)), stateText(t, facts)),
    lines(
      ...(pages[page - 1] ?? []),
      small(tiesText(t, facts.table), finalId !== null && t("leagues.weeksOnly")),
    ),
    ownText(t, facts, reader),
    row(...pager(t, page, page < pages.length, (page) => leaguePage({ number, page }))),
    menu(
      t("leagues.others"),
      leagueShow.picking(),
      reader.others.map((each) => listedOption(t, each)),
    ),
    row(
      eveningButton(t, facts),
      reader.mayMove && button(t("leagues.move"), leagueMove({ number })),
      rulesButton(t("common.go.rules"), "leagues"),
      go(t, "home"),
    ),
  );
}

export function leagueQuestion(t: Translator, { league, start }: Draft, timeZone: string): Message {
  const { atMs, wallMs } = start;
  const confirm = leagueConfirm({ draftedAtMs: league.createdAtMs, atMs, wallMs });
  return startQuestionFor(t, { atMs, weekly: true, timeZone }, confirm);
}

export function cancellingMessage(t: Translator, league: League): Message {
  return note(
    t("leagues.cancelling", { league: titleOf(t, league) }),
    confirming(t, leagueCancelled({ number: league.number })),
  );
}

export function cancelledMessage(t: Translator, league: League): Message {
  return note(lines(heading(titleOf(t, league)), t("leagues.off")), row(go(t, "home")));
}

/** For a sheet. It names the latest. */
export function trophyText(t: Translator, latest: League, count: number): string {
  return t("leagues.trophy", { league: titleOf(t, latest), others: count - 1 });
}
