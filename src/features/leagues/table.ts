/** A league's table as it stands, and the redrawing of its messages. */

import { redraw } from "../../core/chat/live-messages/subjects.js";
import type { AppContext } from "../../core/context.js";
import { mayBeListed } from "../../core/people/standing.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { Characters, Members } from "../../core/store/queries/people.js";
import { leagueTable, type Score } from "../../rules/tournaments/league.js";
import { type EntrantRow, exclusionsFrom } from "../tournaments/queries/entrants.js";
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

type LeftOut = Pick<League, "unlisted" | "erased">;

/** Those who do not count. Once it has ended, nobody leaves the table or returns to it. */
export function leftOutOf(
  { store }: AppContext,
  league: League,
  entries = league.weekIds.flatMap((id) => playersOf(store, id)),
): LeftOut {
  if (league.status !== "running") return { unlisted: league.unlisted, erased: league.erased };
  const each = (key: "memberId" | "characterId"): number[] => [
    ...new Set(entries.map((entry) => entry[key])),
  ];
  return {
    unlisted: each("memberId").filter((id) => !mayBeListed(Members.get(store, id))),
    erased: each("characterId").filter((id) => Characters.get(store, id).name === null),
  };
}

/** Each week's entries that count: not those of someone who was removed, or is off the boards. */
function countedEntries(app: AppContext, league: League): EntrantRow[][] {
  const weeks = league.weekIds.map((id) => playersOf(app.store, id));
  const { unlisted, erased } = leftOutOf(app, league, weeks.flat());
  const removed = exclusionsFrom(app.store, eveningOf(app, league)).map(({ memberId }) => memberId);
  const out = new Set([...unlisted, ...removed]);
  return weeks.map((entries) =>
    entries.filter(
      ({ memberId, characterId }) => !out.has(memberId) && !erased.includes(characterId),
    ),
  );
}

export function tableOf(app: AppContext, league: League): TableRow[] {
  const players = new Map<number, Player>();
  for (const [week, entries] of countedEntries(app, league).entries()) {
    for (const { memberId, characterId, place } of entries) {
      const places = players.get(memberId)?.places ?? league.weekIds.map(() => null);
      players.set(memberId, { memberId, characterId, places: places.with(week, place) });
    }
  }
  return leagueTable([...players.values()]);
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
