/**
 * A voided win moved two ratings, and through them every rating that those two met afterwards. So
 * the server's rated matches are all rated again, in order and a few at a time. A member's working
 * figures are kept aside until their last match is reached, so no board shows a half-made rating,
 * and a match that ends meanwhile just joins the end of the line. A migration starts the same work
 * when the way of rating changes.
 */
import { bySeat } from "../../rules/duel/state.js";
import type { Seat } from "../../rules/fighter.js";
import type { AppContext, ServerContext } from "../context.js";
import { seatRows } from "../store/queries/matches.js";
import {
  type RatedMatch,
  ratedMatchesAfter,
  saveRatingChanges,
  serverToRerate,
  wasRatedAfter,
} from "../store/queries/rated-matches.js";
import { Ratings } from "../store/queries/ratings.js";
import { type Server, Servers } from "../store/queries/servers.js";
import type { Store } from "../store/store.js";
import { afterMatch, newcomerSkill, scoreOf } from "./rating.js";

export const MATCHES_A_STEP = 20;

function rerateMatch(store: Store, run: number, { wounded, ...match }: RatedMatch): void {
  const seats = seatRows(store, match.id);
  const rows = bySeat((seat) => Ratings.get(store, seats[seat]?.memberId ?? 0));
  const before = bySeat((seat) => {
    const { working } = rows[seat];
    return working?.run === run ? working : newcomerSkill();
  });
  const winner = (seats.find(({ won }) => won)?.seat ?? null) as Seat | null;
  const after = afterMatch(before, { winner, wounded });
  const changes = bySeat((seat) => {
    const [row, skill, score] = [rows[seat], after[seat], scoreOf(after[seat])];
    const working = { run, ...skill };
    const isLast = !wasRatedAfter(store, row.id, match);
    Ratings.change(store, row, isLast ? { working, ...skill, score } : { working });
    return { before: scoreOf(before[seat]), after: score };
  });
  saveRatingChanges(store, match.id, changes);
}

/** One step. True means that more is waiting. */
export function rerateServer(store: Store, server: Server): boolean {
  if (server.reratedTo === null) return false;
  const next = ratedMatchesAfter(store, server.id, server.reratedTo, MATCHES_A_STEP);
  for (const match of next) rerateMatch(store, server.reratings, match);
  const last = next[MATCHES_A_STEP - 1];
  const reratedTo = last ? { endedAtMs: last.endedAtMs, id: last.id } : null;
  Servers.change(store, server, { reratedTo });
  return reratedTo !== null;
}

/** One step, for any server that needs one. True means that more may be waiting. */
export function rerate({ store }: Pick<AppContext, "store">): boolean {
  const server = serverToRerate(store);
  if (server) rerateServer(store, server);
  return server !== undefined;
}

/** Starts from the server's first match, even if an earlier run is under way. */
export function beginRerating({ store, server }: ServerContext): void {
  const started = { reratings: server.reratings + 1, reratedTo: { endedAtMs: 0, id: 0 } };
  Servers.change(store, server, started);
}
