/** A league's course: each evening opens the next as it ends, until there is a champion. */

import { showLive } from "../../core/chat/live-messages/subjects.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import type { Refusal } from "../../core/refusals.js";
import { FINALISTS, INVITED } from "../../rules/tournaments/league.js";
import { TOURNAMENT_LEVELS } from "../tournaments/create.js";
import { FIELD_SIZES } from "../tournaments/field.js";
import type { EntrantRow } from "../tournaments/queries/entrants.js";
import { seriesKeyOf, type Tournament } from "../tournaments/queries/tournaments.js";
import { openTournament, weekAfter } from "../tournaments/series.js";
import { championOfFinal, championOfTable, crownChampion } from "./champion.js";
import { type League, Leagues, leagueOf, playersOf } from "./queries.js";
import { endingSubject, eveningOf, leftOutOf, redrawLeague, tableOf } from "./table.js";

/** After this many in a row, a league goes on to its final, or from its final to its table's leader. */
export const MOST_EVENINGS_LOST = 3;

type Start = Pick<Tournament, "scheduledAtMs" | "wallStartMs">;

export function isFinal({ format }: Tournament): boolean {
  return format === "knockout";
}

/** Opens the next arena in the league's channel, or its final once every week has been played. */
export function openEvening(ctx: ServerContext, league: League, start: Start): League {
  const { name, organiserId, channelId, roleId, weeks, weekIds } = league;
  const final = weekIds.length >= weeks;
  const { id } = openTournament(ctx, {
    ...{ organiserId, channelId, roleId },
    scheduledAtMs: start.scheduledAtMs,
    wallStartMs: start.wallStartMs,
    name,
    stage: final ? { final } : { week: weekIds.length + 1, weeks },
    checksIn: final,
    format: final ? "knockout" : "arena",
    lengthMs: final ? null : league.lengthMs,
    finalWins: final ? 2 : 1,
    level: TOURNAMENT_LEVELS.usual,
    organisedBy: "leagues",
    seriesId: league.tournamentId === null ? null : seriesKeyOf(eveningOf(ctx, league)),
    ...{ weekly: false, weeksMissed: 0, byMember: false },
  });
  redrawLeague(ctx, league);
  return Leagues.change(ctx.store, league, { tournamentId: id, dueAtMs: ctx.nowMs });
}

function finishLeague(ctx: ServerContext, league: League, final: Tournament | undefined): void {
  const ended = Leagues.change(ctx.store, league, {
    status: "finished",
    ...leftOutOf(ctx, league),
    dueAtMs: null,
    finalId: final?.id ?? null,
    championId: final ? championOfFinal(ctx, final) : championOfTable(ctx, league),
  });
  if (ended.crowns) crownChampion(ctx, ended);
  redrawLeague(ctx, ended);
  showLive(ctx, endingSubject(ended), ended.channelId);
}

function gaveResult(ctx: ServerContext, evening: Tournament): boolean {
  if (evening.status !== "finished") return false;
  if (isFinal(evening)) return championOfFinal(ctx, evening) !== null;
  return playersOf(ctx.store, evening.id).some(({ place }) => place !== null);
}

/** An evening with no result is held again a week later. One that was called off by hand is not lost. */
export function onEveningEnded(ctx: ServerContext, evening: Tournament): void {
  const before = leagueOf(ctx.store, evening);
  if (before?.status !== "running" || before.tournamentId !== evening.id) return;
  const played = gaveResult(ctx, evening);
  const byHand = evening.status === "skipped" || evening.status === "cancelled";
  const lost = played ? 0 : before.eveningsLost + (byHand ? 0 : 1);
  const givesUp = lost >= MOST_EVENINGS_LOST;
  if (isFinal(evening) && (played || givesUp)) {
    finishLeague(ctx, before, played ? evening : undefined);
    return;
  }
  const weekIds = played ? [...before.weekIds, evening.id] : before.weekIds;
  const league = Leagues.change(ctx.store, before, {
    weekIds,
    weeks: givesUp ? weekIds.length : before.weeks,
    eveningsLost: givesUp ? 0 : lost,
  });
  const nobodyToMeet =
    weekIds.length >= league.weeks && tableOf(ctx, league).length < FIELD_SIZES.least;
  if (nobodyToMeet) finishLeague(ctx, league, undefined);
  else openEvening(ctx, league, weekAfter(ctx, evening));
}

/** The members who may check in for a final, best first. They all fit, so none crowds out a better. */
function contenders(ctx: ServerContext, final: Tournament): number[] {
  const league = leagueOf(ctx.store, final);
  const table = league ? tableOf(ctx, league) : [];
  return table.slice(0, FIELD_SIZES.most).map(({ memberId }) => memberId);
}

export function invitedToFinal(ctx: ServerContext, final: Tournament): number[] {
  return contenders(ctx, final).slice(0, INVITED);
}

export function whyNotCheckIn(ctx: MemberContext, evening: Tournament): Refusal | undefined {
  if (!isFinal(evening)) return undefined;
  if (evening.status !== "open") return { refused: "entries-closed" };
  return contenders(ctx, evening).includes(ctx.member.id) ? undefined : { refused: "not-in-final" };
}

/** The best of those who have checked in, in the table's order. */
export function finalists(
  ctx: ServerContext,
  evening: Tournament,
  present: readonly EntrantRow[],
): EntrantRow[] | undefined {
  if (!isFinal(evening)) return undefined;
  return contenders(ctx, evening)
    .flatMap((id) => present.filter(({ memberId }) => memberId === id))
    .slice(0, FINALISTS);
}
