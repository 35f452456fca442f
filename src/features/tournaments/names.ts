/** A tournament's name is its organiser's text, and goes when their own names do. */

import type { ServerContext } from "../../core/context.js";
import { markStale } from "../../core/store/queries/live-messages.js";
import type { Member } from "../../core/store/queries/people.js";
import { eraseText } from "../../core/store/queries/personal-texts.js";
import type { Store } from "../../core/store/store.js";
import { isCurrent } from "./field.js";
import { namedBy, namedIn } from "./queries/personal-data.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";
import { updateEvent } from "./scheduled-event.js";
import { TOURNAMENT_NAME_BYTES } from "./series.js";
import { retitleThread } from "./threads.js";

const ERASED_A_STEP = 100;

function eraseName(store: Store, tournament: Tournament): void {
  eraseText(store, tournament.nameTextId, TOURNAMENT_NAME_BYTES);
  Tournaments.change(store, tournament, { nameTextId: null });
}

/** Each tournament that the member named goes by its format and number again. */
export function eraseNamesBy(ctx: ServerContext, { id }: Member): void {
  const { store } = ctx;
  const { rows, tournamentIds, pairingIds } = namedBy(store, id);
  if (rows.length === 0) return;
  markStale(store, ["tournament", "podium"], tournamentIds);
  markStale(store, ["pairing"], pairingIds);
  for (const tournament of rows) {
    eraseName(store, tournament);
    if (isCurrent(tournament)) updateEvent(ctx, tournament);
    retitleThread(ctx, tournament);
  }
}

/** A step of a server's purge. False means that no name was left. */
export function purgeNames(store: Store, serverId: number): boolean {
  const ids = namedIn(store, serverId, ERASED_A_STEP);
  for (const id of ids) eraseName(store, Tournaments.get(store, id));
  return ids.length > 0;
}
