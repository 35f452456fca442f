/** Notes each erasure, opt-out, bar and rename, so that it can be applied again after a restore. */

import type { ServerContext } from "../context.js";
import type { Member } from "../store/queries/people.js";
import { everyCharacterOf } from "../store/queries/people.js";
import {
  findRestriction,
  type Restriction,
  saveRestriction,
} from "../store/queries/restrictions.js";
import { Servers } from "../store/queries/servers.js";

/** A purge is of the whole server, and has no member. */
export function noteRestriction(
  { store, server, nowMs }: ServerContext,
  kind: Restriction["kind"],
  member?: Member,
  inForce = true,
  untilMs: number | null = null,
): void {
  const key = { hashKey: server.hashKey, memberHash: member?.hash ?? "", kind };
  // Later than the one that it replaces, even if the clock has stepped back.
  const atMs = Math.max(nowMs, (findRestriction(store, key)?.atMs ?? 0) + 1);
  saveRestriction(store, { ...key, guildId: server.guildId, inForce, atMs, untilMs });
}

/**
 * Call before a member's names are erased or replaced. The messages that show them are redrawn
 * behind all live ones, and no screen that is already drawn can be shared.
 */
export function takeNamesOffMessages(ctx: ServerContext, member: Member): void {
  const { store, server, nowMs } = ctx;
  if (member.name === null) return;
  const named = everyCharacterOf(store, member.id).flatMap(({ id, name }) =>
    name === null ? [] : id,
  );
  for (const feature of ctx.features) feature.onRenamed?.(ctx, member, named);
  const { nameRemovedAtMs } = Servers.get(store, server.id);
  Servers.change(store, server, { nameRemovedAtMs: Math.max(nowMs, nameRemovedAtMs + 1) });
}
