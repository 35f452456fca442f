import { pruneDailies } from "../store/queries/daily.js";
import {
  pruneChallenges,
  pruneEntries,
  pruneHandled,
  pruneLobbies,
  pruneMatches,
  purgeStep,
} from "../store/queries/pruning.js";
import {
  everyServer,
  findServer,
  removedBy,
  type Server,
  Servers,
} from "../store/queries/servers.js";
import type { World } from "./scene.js";
import { DAY_MS } from "./time.js";

export const LOG_KEPT_MS = 30 * DAY_MS;
export const REMOVED_KEPT_MS = 30 * DAY_MS;
/** Far longer than Discord can deliver an interaction again. */
const HANDLED_KEPT_MS = DAY_MS;

/** True means that there may be more to prune. */
export function prune({ store, nowMs }: World): boolean {
  return [
    pruneEntries(store, nowMs - LOG_KEPT_MS),
    pruneChallenges(store, nowMs - LOG_KEPT_MS),
    pruneLobbies(store, nowMs - LOG_KEPT_MS),
    pruneDailies(store, nowMs - LOG_KEPT_MS),
    pruneMatches(store, nowMs),
    pruneHandled(store, nowMs - HANDLED_KEPT_MS),
  ].includes(true);
}

function mark({ store, nowMs }: World, server: Server, hasBot: boolean): void {
  Servers.change(store, server, {
    hasBot,
    removedAtMs: hasBot ? null : (server.removedAtMs ?? nowMs),
  });
}

export function setBotInServer(world: World, guildId: string, present: boolean): void {
  const server = findServer(world.store, guildId);
  if (server) mark(world, server, present);
}

/**
 * Catches up with the servers that added or removed the bot while it was not running. One that has
 * only ever had the commands is not in Discord's list, and has removed nothing.
 */
export function syncServers(world: World, guildIds: readonly string[]): void {
  const present = new Set(guildIds);
  for (const server of everyServer(world.store)) {
    const hasBot = present.has(server.guildId);
    if (hasBot !== server.hasBot) mark(world, server, hasBot);
  }
}

/** One step of deleting a server that removed the bot long enough ago. True means that there is more. */
export function purgeRemoved(world: World): boolean {
  const { store, nowMs } = world;
  const server = removedBy(store, nowMs - REMOVED_KEPT_MS);
  if (!server) return false;
  // Should the bot be added again now, the server starts afresh rather than half deleted.
  Servers.change(store, server, { guildId: `deleting ${server.id}`, seasonEndsAtMs: null });
  if (purgeStep(store, server.id) === "done") world.truncateWalAfterCommit();
  return true;
}
