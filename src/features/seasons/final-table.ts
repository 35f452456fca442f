/** A season's final table: settled and stored as the season ends, and looked up afterwards. */

import type { ServerContext } from "../../core/context.js";
import { boardRows, settleTies, TOP_PLACES } from "../../core/honor/order.js";
import { type Page, type Placing, pageOf, seasonTally } from "../../core/honor/standings.js";
import type { BoardRow } from "../../core/store/queries/boards.js";
import { latestHonorAward, seasonFromLedger } from "../../core/store/queries/ledger.js";
import { Characters, Members } from "../../core/store/queries/people.js";
import { ratingRows } from "../../core/store/queries/ratings.js";
import { type PastSeason, Placings, placingCount, placingRows, seasonRows } from "./queries.js";

/** Stores the top of the running season's board, and returns its leader. */
export function storeFinalTable(ctx: ServerContext): BoardRow | undefined {
  const { store, server } = ctx;
  const table = boardRows(ctx, "season", 0, TOP_PLACES);
  for (const [above, { id: characterId }] of table.entries()) {
    const tally = seasonTally(ctx, Characters.get(store, characterId));
    Placings.add(store, {
      serverId: server.id,
      season: server.season,
      place: above + 1,
      characterId,
      ...tally,
    });
  }
  return table[0];
}

/**
 * Takes voided honor out of an ended season's table, orders it again, and returns its leader.
 * `lost` is by character. A season that has no table is worked out from the ledger.
 */
export function reviseFinalTable(
  ctx: ServerContext,
  season: number,
  lost: ReadonlyMap<number, number>,
): BoardRow | undefined {
  const { store, server } = ctx;
  const placings = placingRows(store, server.id, season, 0, TOP_PLACES);
  if (placings.length === 0)
    return settleTies(ctx, season, seasonFromLedger(store, server.id, season, TOP_PLACES))[0];
  const all = placings.map((placing) => {
    const { id, memberId } = Characters.get(store, placing.characterId);
    return { id, memberId, honor: placing.honor - (lost.get(id) ?? 0), placing };
  });
  const rows = all.filter(({ honor }) => honor > 0);
  // Any tie that the voided member neither left, joined nor stayed in keeps its stored order.
  const voided = new Set([...lost.keys()].map((id) => Characters.get(store, id).memberId));
  const disturbed = new Set(
    all.flatMap(({ memberId, honor, placing }) =>
      voided.has(memberId) ? [honor, placing.honor] : [],
    ),
  );
  const isTied = (row: BoardRow): boolean =>
    disturbed.has(row.honor) && rows.some((other) => other !== row && other.honor === row.honor);
  const byTime = rows
    .map((row) => ({ ...row, reachedAt: isTied(row) ? latestHonorAward(store, row, season) : 0 }))
    .sort((a, b) => a.reachedAt - b.reachedAt);
  const table = settleTies(ctx, season, byTime);
  // A place is unique, so the rows cannot be renumbered one by one.
  for (const placing of placings) Placings.remove(store, placing);
  for (const [above, { placing, honor }] of table.entries())
    Placings.add(store, { ...placing, honor, place: above + 1 });
  return table[0];
}

/** The leader of the rating board, as a season's row holds them. Nobody, if the place is shared. */
export function bestRatedNow(
  ctx: ServerContext,
): Pick<PastSeason["season"], "bestRatedId" | "bestRating"> {
  const { store, server } = ctx;
  const [best, second] = ratingRows(store, server.id, 0, 2).map(({ rating }) => rating);
  if (!best || best.score === second?.score) return { bestRatedId: null, bestRating: null };
  return { bestRatedId: Members.get(store, best.id).characterId, bestRating: best.score };
}

export function pastSeason({ store, server }: ServerContext, number: number): PastSeason {
  const [season] = seasonRows(store, server.id, number, 1);
  if (!season) throw new Error(`Season ${number} has not ended`);
  return season;
}

export interface FinalTable extends PastSeason {
  /** It is empty for a season of which only the champion was kept. */
  page: Page<Placing>;
  bestRated: { name: string | null; rating: number } | undefined;
}

/** An erased character has no owner to show, even once its member has come back. */
function withOwner(
  { store }: ServerContext,
  characterId: number,
): Pick<Placing, "character" | "owner"> {
  const character = Characters.get(store, characterId);
  const owner = character.name === null ? null : Members.get(store, character.memberId).name;
  return { character, owner };
}

/** A page of the final table of a season that has ended. */
export function pastTable(ctx: ServerContext, number: number, wanted = 1): FinalTable {
  const { store, server } = ctx;
  const past = pastSeason(ctx, number);
  const { bestRatedId, bestRating: rating } = past.season;
  const page = pageOf(
    wanted,
    (offset, limit) =>
      placingRows(store, server.id, number, offset, limit).map((placing) => ({
        ...placing,
        ...withOwner(ctx, placing.characterId),
      })),
    () => placingCount(store, server.id, number),
  );
  const bestRated =
    bestRatedId === null || rating === null
      ? undefined
      : { name: withOwner(ctx, bestRatedId).owner, rating };
  return { ...past, page, bestRated };
}
