/** Makes a database that was restored from a backup honor what people have asked for since. */

import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import { beginPurge } from "../../core/maintenance.js";
import { type Member, Members, memberByHash } from "../../core/store/queries/people.js";
import {
  everyRestriction,
  newerThan,
  type Restriction,
  saveRestriction,
} from "../../core/store/queries/restrictions.js";
import { findServer, Servers } from "../../core/store/queries/servers.js";
import { applyBar } from "../moderation/bars.js";
import { applyRename } from "../moderation/moderation.js";
import { erase } from "./privacy.js";

type Apply = (ctx: ServerContext, member: Member, restriction: Restriction) => void;

const APPLY: Record<Exclude<Restriction["kind"], "purge">, Apply> = {
  erase,
  // Its reason is not in the list. One whose time is up ends at the first tick.
  bar: (ctx, member, { inForce, untilMs }) => applyBar(ctx, member, inForce, { untilMs }),
  // The name that a moderator chose is not in the list, so they get a neutral one.
  rename: (ctx, member) => applyRename(ctx, member, undefined),
  "opt-out"(ctx, member, { inForce }) {
    Members.change(ctx.store, member, { optOutAtMs: inForce ? 0 : null });
    if (inForce) for (const feature of ctx.features) feature.onOptedOut?.(ctx, member);
  },
};

function apply(app: AppContext, restriction: Restriction): void {
  const { guildId, hashKey, memberHash, kind } = restriction;
  const { store, nowMs } = app;
  // The server, or the member, may have come to the game only after the backup was made.
  if (kind !== "purge" && !findServer(store, guildId))
    Servers.add(store, { guildId, hashKey, settings: {}, seasonStartedAtMs: nowMs });
  const server = findServer(store, guildId);
  if (server?.hashKey !== hashKey) return;
  const ctx = serverContext(app, server);
  if (kind === "purge") {
    beginPurge(ctx);
    return;
  }
  const member =
    memberByHash(store, server.id, memberHash) ??
    Members.get(store, Members.add(store, { serverId: server.id, hash: memberHash }));
  APPLY[kind](ctx, member, restriction);
}

/** Applies those that are newer than what the database knows, in order. Returns how many that was. */
export function reapply(app: AppContext, listed: readonly Restriction[]): number {
  const { store } = app;
  const missed = newerThan(everyRestriction(store), listed);
  for (const restriction of missed) {
    apply(app, restriction);
    saveRestriction(store, restriction);
  }
  return missed.length;
}
