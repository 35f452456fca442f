/** Each member's best run at each tier, which opens the next tier and has a place in a table. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { Members } from "../../core/store/queries/people.js";
import { FIGHTS, TIERS } from "../../rules/gauntlet/index.js";
import {
  type Best,
  Bests,
  bestsOf,
  placeOf,
  type Run,
  TABLE_PLACES,
  tableRows,
} from "./queries.js";

export function bestAt({ store }: ServerContext, memberId: number, tier: number): Best | undefined {
  return bestsOf(store, memberId).find((best) => best.tier === tier);
}

export function tiersCleared({ store, member }: MemberContext): number {
  return bestsOf(store, member.id).filter(({ wins }) => wins === FIGHTS).length;
}

export function highestOpenTier(ctx: MemberContext): number {
  return Math.min(TIERS.length, tiersCleared(ctx) + 1);
}

/** More than the rounds of any run. */
const ROUNDS_BOUND = 10_000;

/** The most wins come first, and then the fewest rounds. */
function standingOf({ wins, rounds }: Run): number | null {
  return wins === 0 ? null : (FIGHTS - wins) * ROUNDS_BOUND + rounds;
}

/** Whether a run that has ended was cleared, lost or drawn. */
export function wasFoughtOut({ outcome }: Run): boolean {
  return outcome !== "given up" && outcome !== "stopped";
}

/** Counts a run that has ended. True means that it is its player's best at its tier. */
export function recordRun(ctx: ServerContext, run: Run): boolean {
  const { serverId, memberId, tier, className, wins, rounds } = run;
  const [before, standing] = [bestAt(ctx, memberId, tier), standingOf(run)];
  const foughtOut = (before?.foughtOut ?? 0) + Number(wasFoughtOut(run));
  const isBest = standing !== null && standing < (before?.standing ?? Infinity);
  const result = { foughtOut, className, wins, rounds, standing };
  if (before) Bests.change(ctx.store, before, isBest ? result : { foughtOut });
  else Bests.add(ctx.store, { serverId, memberId, tier, ...result });
  return isBest;
}

export interface Placed {
  best: Best;
  place: number | undefined;
}

/** Nothing until the caller has won a fight at this tier. */
export function ownBest(ctx: MemberContext, tier: number): Placed | undefined {
  const best = bestAt(ctx, ctx.member.id, tier);
  if (!best || best.standing === null) return undefined;
  return { best, place: ctx.member.barred ? undefined : placeOf(ctx.store, best) };
}

const ROWS_A_PAGE = 8;

export interface TierTable {
  tier: number;
  page: number;
  more: boolean;
  rows: { name: string | null; best: Best; place: number }[];
  own: Placed | undefined;
  cleared: number;
}

/** A page past the end gives the first. */
export function tierTable(ctx: MemberContext, tier: number, wanted = 1): TierTable {
  const { store, server } = ctx;
  const page = Math.min(wanted, TABLE_PLACES / ROWS_A_PAGE);
  const offset = (page - 1) * ROWS_A_PAGE;
  const bests = tableRows(store, { serverId: server.id, tier }, offset, ROWS_A_PAGE + 1);
  if (bests.length === 0 && page > 1) return tierTable(ctx, tier);
  const rows = bests.slice(0, ROWS_A_PAGE).map((best) => {
    const first = bests.findIndex(({ standing }) => standing === best.standing);
    // Those at the top of a page may have equals on the page before.
    const place = (first === 0 && placeOf(store, best)) || offset + first + 1;
    return { name: Members.get(store, best.memberId).name, best, place };
  });
  const more = bests.length > ROWS_A_PAGE && offset + ROWS_A_PAGE < TABLE_PLACES;
  return { tier, page, more, rows, own: ownBest(ctx, tier), cleared: tiersCleared(ctx) };
}
