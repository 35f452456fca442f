/** All that the views are told of a league. */

import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import { Characters } from "../../core/store/queries/people.js";
import { entrantsOf } from "../tournaments/queries/entrants.js";
import type { Tournament } from "../tournaments/queries/tournaments.js";
import { whyNotOrganise } from "./organising.js";
import { type League, latestLeagues } from "./queries.js";
import { eveningOf, type TableRow, tableOf } from "./table.js";

type Champion = { name: string | null } | undefined;

export interface LeagueFacts {
  league: League;
  evening: Tournament;
  table: (TableRow & { name: string | null })[];
  champion: Champion;
  /** Its final was played, and nobody has first place in it. */
  finalUnwon: boolean;
}

export interface ListedLeague {
  league: League;
  champion: Champion;
}

/** What a private screen adds for its reader. */
export interface Reader {
  memberId: number;
  mayMove: boolean;
  others: ListedLeague[];
}

function championOf({ store }: AppContext, { championId }: League): Champion {
  return championId === null ? undefined : { name: Characters.get(store, championId).name };
}

export function leagueFacts(ctx: ServerContext, league: League): LeagueFacts {
  const evening = eveningOf(ctx, league);
  return {
    league,
    evening,
    finalUnwon:
      league.finalId !== null && !entrantsOf(ctx.store, evening).some(({ place }) => place === 1),
    table: tableOf(ctx, league).map((row) => ({
      ...row,
      name: Characters.get(ctx.store, row.characterId).name,
    })),
    champion: championOf(ctx, league),
  };
}

const LISTED = 25;

export function readerOf(ctx: MemberContext, { league, evening }: LeagueFacts): Reader {
  return {
    memberId: ctx.member.id,
    mayMove:
      evening.status === "open" && league.channelId !== ctx.channelId && !whyNotOrganise(ctx),
    others: latestLeagues(ctx.store, ctx.server.id, LISTED)
      .filter(({ id }) => id !== league.id)
      .map((each) => ({ league: each, champion: championOf(ctx, each) })),
  };
}
