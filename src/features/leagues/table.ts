/** A league's table as it stands, and the redrawing of its messages. */

import { redraw } from "../../core/chat/live-messages/subjects.js";
import type { AppContext } from "../../core/context.js";
import { mayBeListed } from "../../core/people/standing.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { Members } from "../../core/store/queries/people.js";
import { leagueTable, type Score } from "../../rules/tournaments/league.js";
import { exclusionsFrom } from "../tournaments/queries/entrants.js";
import { type Tournament, Tournaments } from "../tournaments/queries/tournaments.js";
import { type League, playersOf } from "./queries.js";

interface Player {
  memberId: number;
  /** The one that they last came with. Points are the member's, whichever character won them. */
  characterId: number;
  places: (number | null)[];
}

export type TableRow = Player & Score;

/** Its latest arena or final. Only a draft has none. */
export function eveningOf({ store }: AppContext, { tournamentId }: League): Tournament {
  return Tournaments.get(store, tournamentId ?? 0);
}

function playersIn({ store }: AppContext, league: League): Player[] {
  const players = new Map<number, Player>();
  for (const [week, id] of league.weekIds.entries()) {
    for (const { memberId, characterId, place } of playersOf(store, id)) {
      const places = players.get(memberId)?.places ?? league.weekIds.map(() => null);
      players.set(memberId, { memberId, characterId, places: places.with(week, place) });
    }
  }
  return [...players.values()];
}

/** Its players who are now barred, erased or gone. */
export function unlistedIn(
  app: AppContext,
  league: League,
  players = playersIn(app, league),
): number[] {
  return players
    .map(({ memberId }) => memberId)
    .filter((id) => !mayBeListed(Members.get(app.store, id)));
}

/**
 * Someone who was removed is left out, and so is one who is left off the boards. Once it has ended,
 * nobody leaves the table or returns to it.
 */
export function tableOf(app: AppContext, league: League): TableRow[] {
  const players = playersIn(app, league);
  const out = new Set([
    ...(league.status === "running" ? unlistedIn(app, league, players) : league.unlisted),
    ...exclusionsFrom(app.store, eveningOf(app, league)).map(({ memberId }) => memberId),
  ]);
  return leagueTable(players.filter(({ memberId }) => !out.has(memberId)));
}

export function tableSubject({ id }: { id: number }): Subject {
  return { kind: "league", subjectId: id };
}

export function endingSubject({ id }: { id: number }): Subject {
  return { kind: "league-ending", subjectId: id };
}

export function redrawLeague(app: AppContext, league: League): void {
  redraw(app, tableSubject(league));
  redraw(app, endingSubject(league));
}
