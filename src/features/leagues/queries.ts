import {
  and,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import {
  charactersOwned,
  rowsIn,
  type Section,
  shownAs,
} from "../../core/store/export-sections.js";
import type { Member } from "../../core/store/queries/people.js";
import { eraseText, NAME_BYTES, textAt } from "../../core/store/queries/personal-texts.js";
import { type DueKeys, dueKeys, type Rows, rowsOf } from "../../core/store/rows.js";
import { matches } from "../../core/store/schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, type Store } from "../../core/store/store.js";
import { type EntrantRow, Entrants } from "../tournaments/queries/entrants.js";
import { seriesKeyOf, type Tournament } from "../tournaments/queries/tournaments.js";
import { entrants } from "../tournaments/schema.js";
import { leagues } from "./schema.js";

/** `name` is null after its organiser's erasure. */
export type League = Readonly<typeof leagues.$inferSelect & { name: string | null }>;

export const Leagues: Rows<League, typeof leagues.$inferInsert> = rowsOf(leagues, {
  name: textAt("leagues.name_text_id"),
});

function inServer(condition?: SQL): SQL | undefined {
  return and(eq(leagues.serverId, param("serverId")), condition);
}

const byNumber = Leagues.first(inServer(eq(leagues.number, param("number"))));

export function findLeague(store: Store, serverId: number, number: number): League | undefined {
  return number > 0 ? byNumber(store, { serverId, number }) : undefined;
}

const latest = numbersFrom((store) =>
  store
    .select({ id: leagues.id })
    .from(leagues)
    .where(inServer(gt(leagues.number, 0)))
    .orderBy(desc(leagues.number))
    .limit(LIMIT_PARAM),
);

/** Newest first. A server runs one at a time, so only the first can be running. */
export function latestLeagues(store: Store, serverId: number, limit: number): League[] {
  return latest(store, { serverId, limit }).map((id) => Leagues.get(store, id));
}

const organised = Leagues.where(inServer(eq(leagues.organiserId, param("id"))));

/** With their draft, if they have one. */
export function leaguesOrganisedBy(store: Store, { serverId, id }: Member): League[] {
  return organised(store, { serverId, id });
}

const bySeries = Leagues.first(
  inServer(
    sql`(select coalesce(series_id, id) from tournaments where id = leagues.tournament_id) = ${param("key")}`,
  ),
);

export function leagueOf(store: Store, evening: Tournament): League | undefined {
  return bySeries(store, { serverId: evening.serverId, key: seriesKeyOf(evening) });
}

export const dueLeagues: DueKeys = dueKeys(leagues, leagues.dueAtMs);

export const leaguesWonBy: (store: Store, characterId: number) => League[] = Leagues.listBy(
  leagues.championId,
  { orderBy: leagues.id },
);

const crowning = Leagues.first(inServer(isNotNull(leagues.crownRoleId)));

/** The league whose champion holds a role by it. A server has one at most. */
export function crowningLeague(store: Store, serverId: number): League | undefined {
  return crowning(store, { serverId });
}

/** The entrants of a finished arena who pressed Ready at least once, and were not removed. */
export const playersOf: (store: Store, tournamentId: number) => EntrantRow[] = Entrants.listBy(
  entrants.tournamentId,
  {
    also: sql`status != 'removed' and (select tally ->> 'came' from tallies where id = entrants.id)`,
    orderBy: entrants.id,
  },
);

/** Gives one open tournament's entries, with its waiting list, to another. */
export function moveEntries(store: Store, from: Tournament, to: Tournament): void {
  store
    .update(entrants)
    .set({ tournamentId: to.id })
    .where(eq(entrants.tournamentId, from.id))
    .run();
}

const MATCHES_LOOKED_AT = 200;

/** The channels of a server's latest public fights, newest first. */
export function channelsLatelyPlayedIn(store: Store, serverId: number): string[] {
  return store
    .select({ channelId: matches.channelId, hidden: matches.private })
    .from(matches)
    .where(eq(matches.serverId, serverId))
    .orderBy(desc(matches.number))
    .limit(MATCHES_LOOKED_AT)
    .all()
    .flatMap(({ channelId, hidden }) => (hidden ? [] : channelId));
}

/** A subquery for the leagues that a member organised or entered. */
export function leaguesNaming(store: Store, { id, serverId }: Member): SQLWrapper {
  const entered = sql`exists (select 1 from json_each(leagues.week_ids) as week cross join entrants
    where entrants.tournament_id = week.value and entrants.member_id = ${id})`;
  const theirs = and(eq(leagues.serverId, serverId), or(eq(leagues.organiserId, id), entered));
  return store.select({ id: leagues.id }).from(leagues).where(theirs);
}

const LEAGUES_PURGED_A_STEP = 20;

/** Blanks their names, which are never deleted, and deletes a few. False means that none was left. */
export function purgeLeagues(store: Store, serverId: number): boolean {
  const query = store.select({ id: leagues.id }).from(leagues);
  const some = query.where(eq(leagues.serverId, serverId)).limit(LEAGUES_PURGED_A_STEP).all();
  for (const league of some.map(({ id }) => Leagues.get(store, id))) {
    eraseText(store, league.nameTextId, NAME_BYTES);
    Leagues.remove(store, league);
  }
  return some.length > 0;
}

export function leagueSections(store: Store, { id, serverId }: Member): Record<string, Section> {
  const won = inArray(leagues.championId, charactersOwned(store, id));
  const theirs = and(eq(leagues.serverId, serverId), or(eq(leagues.organiserId, id), won));
  return { leagues: shownAs(rowsIn(store, leagues, theirs), (key) => Leagues.get(store, key)) };
}
