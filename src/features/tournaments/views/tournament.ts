/** A tournament's public messages, from its first entry to its podium, and its trophies on a sheet. */

import { type Block, button, card, type Message, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { bold } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { fullestThatFits } from "../../../core/chat/views/pages.js";
import {
  clockText,
  dateText,
  dotted,
  heading,
  type Line,
  lines,
  small,
  spanText,
  when,
} from "../../../core/chat/views/text.js";
import { permissionName } from "../../../core/settings/views.js";
import { REMATCH_WAIT_MS } from "../../../rules/tournaments/arena.js";
import { PRIZE_FIELD, PRIZE_REST_DAYS } from "../../../rules/tournaments/games.js";
import { ARENA_POINTS } from "../../../rules/tournaments/tally.js";
import { tournamentStart } from "../controls.js";
import type { TournamentFacts } from "../facts.js";
import { awaitsCheckIn, FIELD_SIZES, isCurrent } from "../field.js";
import type { Progress } from "../formats.js";
import { READY_WITHIN_MS } from "../pairings.js";
import type { Trophies } from "../prizes.js";
import type { Tournament } from "../queries/tournaments.js";
import { isTeamWait } from "../teams.js";
import type { Shortfalls } from "../venue.js";
import { detailsButton, entrantName, joinButton, leaveButton, tournamentTitle } from "./labels.js";
import { bracketPicture, currentRoundText, tableLines, tablePicture } from "./progress.js";
import { teamLines, teamResultText, teamSizesText } from "./teams.js";

/** How many entrants are named: the most that fit in three lines. */
const NAMED = [6, 4, 2];
const NAMES_PX = 63;

const LEADERS_NAMED = 3;

const TIES_NAMED = 2;

const MEDALS = ["🏆", "🥈", "🥉"] as const;

function latestEntrantsText(t: Translator, { entrants }: TournamentFacts, named: number): string {
  // The latest are named, so that whoever has just joined sees that they have.
  const names = entrants.slice(-named).map(({ name }) => bold(t, name));
  if (entrants.length > named)
    names.push(t("tournaments.more", { count: entrants.length - named }));
  return t("tournaments.entered", {
    count: entrants.length,
    most: FIELD_SIZES.most,
    names: t.list(names),
  });
}

function entrantsText(t: Translator, facts: TournamentFacts): string {
  if (facts.entrants.length === 0) return t("tournaments.nobodyYet");
  return fullestThatFits(
    NAMES_PX,
    NAMED.map((named) => () => latestEntrantsText(t, facts, named)),
  );
}

function shortfallLines(t: Translator, { thread, picture }: Shortfalls): Line[] {
  const named = (ids: string[]): { permissions: string } => ({
    permissions: t.list(ids.map((id) => permissionName(t, id))),
  });
  return [
    thread.length > 0 && t("tournaments.noThread", named(thread)),
    picture.length > 0 && t("tournaments.noPicture", named(picture)),
  ];
}

export function startText(t: Translator, { scheduledAtMs }: Tournament): string {
  return scheduledAtMs === null
    ? t("tournaments.startsByHand")
    : t("tournaments.startsAt", { when: when(scheduledAtMs), date: dateText(scheduledAtMs) });
}

function lobbyBlocks(t: Translator, facts: TournamentFacts): Block[] {
  const { format, level, lengthMs, finalWins, weekly, roleId, remindAtMs } = facts.tournament;
  return [
    lines(
      facts.billing?.line(t),
      t(`tournaments.how.${format}`, { span: spanText(t, lengthMs ?? 0), ...ARENA_POINTS }),
      facts.teams?.words.rules(t),
      small(
        t("tournaments.terms", { level }),
        finalWins > 1 && t("tournaments.bestOfThree"),
        weekly && t("tournaments.weekly"),
      ),
    ),
    lines(startText(t, facts.tournament), roleId && t("events.keptTo", { role: `<@&${roleId}>` })),
    lines(
      awaitsCheckIn(facts.tournament)
        ? t("events.checkIn.opens", { date: dateText(remindAtMs ?? 0) })
        : entrantsText(t, facts),
      facts.entrants.length >= FIELD_SIZES.most &&
        t("events.full", { count: facts.reserves.length }),
      facts.teams && teamSizesText(facts.teams),
      small(
        t("tournaments.pings", { span: spanText(t, READY_WITHIN_MS) }),
        ...shortfallLines(t, facts.shortfalls),
      ),
    ),
  ];
}

export function pictureOf(t: Translator, facts: TournamentFacts): Block {
  const { progress } = facts;
  if (!progress) return undefined;
  return "table" in progress
    ? tablePicture(t, facts, progress.table)
    : bracketPicture(t, facts, progress.rounds);
}

function runningText(t: Translator, facts: TournamentFacts, progress: Progress): string {
  const { closesAtMs, threadId } = facts.tournament;
  return lines(
    closesAtMs !== null &&
      (facts.closing
        ? t("tournaments.closing")
        : t("tournaments.endsAt", { when: when(closesAtMs), time: clockText(closesAtMs) })),
    threadId && t("tournaments.duelsIn", { channel: `<#${threadId}>` }),
    ...("table" in progress
      ? facts.teams
        ? teamLines(t, facts.teams)
        : tableLines(t, facts, progress.table.slice(0, LEADERS_NAMED))
      : [currentRoundText(t, facts, progress.rounds, TIES_NAMED)]),
  );
}

/** How it stands, in words. */
export function summaryBlocks(t: Translator, facts: TournamentFacts): Block[] {
  const { tournament, progress } = facts;
  const { status } = tournament;
  if (status === "finished") return [podiumText(t, facts)];
  if (status !== "open" && status !== "running")
    return [
      lines(
        t(`tournaments.off.${status}`),
        status === "too few" && facts.teams?.words.tooFew(t),
        seriesEndText(t, tournament),
      ),
    ];
  return progress ? [runningText(t, facts, progress)] : lobbyBlocks(t, facts);
}

/** Says why the first waiting entrant has no pairing. The others can see their reason in private. */
function waitingText(t: Translator, facts: TournamentFacts): string {
  const [first] = facts.waiting.filter(({ why }) => why !== "closing" && why !== "rival undecided");
  const span = spanText(t, REMATCH_WAIT_MS);
  if (!first) return "";
  const name = bold(t, entrantName(facts, first.id));
  if (isTeamWait(first.why)) return small(facts.teams?.words.waiting(t, first.why, name));
  return small(t(`tournaments.waiting.${first.why}`, { name, span }));
}

export function tournamentMessage(t: Translator, facts: TournamentFacts): Message {
  const { tournament, takesEntries } = facts;
  const { status } = tournament;
  const current = isCurrent(tournament);
  const hasPlayers = current && !awaitsCheckIn(tournament);
  const played = status === "running" || status === "finished";
  return card(
    current ? "ranked" : played ? "victory" : "over",
    heading(tournamentTitle(t, tournament)),
    ...summaryBlocks(t, facts),
    played && pictureOf(t, facts),
    waitingText(t, facts),
    row(
      takesEntries && joinButton(t, tournament),
      hasPlayers && leaveButton(t, tournament),
      hasPlayers &&
        status === "open" &&
        button(t("tournaments.start"), tournamentStart({ number: tournament.number }), "Primary"),
      (hasPlayers || played) && detailsButton(t, facts),
      facts.billing?.button(t),
    ),
  );
}

/** For the last tournament of a weekly series. */
function seriesEndText(t: Translator, { seriesEnded }: Tournament): string | undefined {
  return seriesEnded ? t(`tournaments.seriesEnded.${seriesEnded}`) : undefined;
}

function podiumText(t: Translator, { tournament, entrants, teams }: TournamentFacts): string {
  const placed = (place: number, text: (name: string) => string): string[] =>
    entrants
      .filter((entrant) => entrant.place === place && !entrant.neverCame)
      .map(({ name, prizeGold: gold }) =>
        dotted(text(bold(t, name)), gold > 0 && t("tournaments.prize", { gold })),
      );
  const [champion] = placed(1, (name) => t("tournaments.champion", { name }));
  const { unpaid } = tournament;
  return lines(
    teams && `${teamResultText(t, teams)}\n`,
    champion ?? t("tournaments.noChampion"),
    ...placed(2, (name) => t("tournaments.place.2", { name })),
    ...placed(3, (name) => t("tournaments.place.3", { name })),
    small(
      unpaid && t(`tournaments.unpaid.${unpaid}`, { field: PRIZE_FIELD, days: PRIZE_REST_DAYS }),
    ),
    seriesEndText(t, tournament),
  );
}

export function podiumMessage(t: Translator, facts: TournamentFacts): Message {
  return card(
    "victory",
    lines(heading(tournamentTitle(t, facts.tournament)), podiumText(t, facts)),
    row(detailsButton(t, facts), facts.billing?.button(t), go(t, "play")),
  );
}

export function trophiesText(t: Translator, { counts, best }: Trophies): string {
  const values = { players: best.players, tournament: tournamentTitle(t, best.tournament) };
  const place = best.place === 1 ? 1 : best.place === 2 ? 2 : 3;
  const won = MEDALS.flatMap((medal, index) => (counts[index] ? `${medal} ${counts[index]}` : []));
  const text = t(`tournaments.best.${place}`, values);
  return won.length > 0 ? dotted(...won, text) : `${MEDALS[place - 1]} ${text}`;
}
