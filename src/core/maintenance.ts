/** The work of a tick, in small steps between players' commands, and the servers that come and go. */

import { matchSubject, redraw } from "./chat/live-messages/subjects.js";
import { type AppContext, enterServer, type ServerContext, serverContext } from "./context.js";
import { type Attempt, type Tick, tasks } from "./feature.js";
import { passDeadline, voidMatch } from "./matches/advance.js";
import { creditOutage } from "./matches/clock.js";
import { chosenLocale } from "./people/locales.js";
import { noteRestriction } from "./people/restrictions.js";
import { dueMatches, saveLastTick } from "./store/queries/match-clocks.js";
import { Matches, scrapMatch } from "./store/queries/matches.js";
import {
  pruneClosedMessages,
  pruneEntries,
  pruneHandled,
  pruneMatches,
  purgeMessages,
  purgeStep,
} from "./store/queries/pruning.js";
import {
  findServer,
  lastUsedAtMs,
  removedBy,
  type Server,
  Servers,
  serversWithBot,
  useCheckDueBy,
} from "./store/queries/servers.js";
import { DAY_MS, LOG_KEPT_MS, REMOVED_KEPT_MS, UNUSED_KEPT_MS } from "./time.js";

const DEADLINES_A_TICK = 10;

export function hasDueDeadline({ store, nowMs }: AppContext): boolean {
  return dueMatches(store, nowMs, 1).length > 0;
}

/** A match whose round cannot be fought is void, so that a fault never holds or charges anyone. */
function passDeadlines(app: AppContext, attempt: Attempt): boolean {
  const { store, nowMs } = app;
  const due = dueMatches(store, nowMs, DEADLINES_A_TICK);
  let stuck = false;
  for (const id of due) {
    const onMatch = (act: typeof passDeadline) => (): void => {
      const match = Matches.get(store, id);
      act(serverContext(app, Servers.get(store, match.serverId)), match);
    };
    const giveUp = onMatch((ctx, match) => voidMatch(ctx, match, "host"));
    const scrap = (): void => {
      scrapMatch(store, id, nowMs, nowMs + LOG_KEPT_MS);
      redraw(app, matchSubject({ id }));
    };
    const passed =
      attempt("a match's deadline", onMatch(passDeadline)) ||
      attempt("voiding a match", giveUp) ||
      attempt("scrapping a match", scrap);
    stuck ||= !passed;
  }
  return !stuck && due.length === DEADLINES_A_TICK;
}

/** Far longer than Discord can deliver an interaction again. */
const HANDLED_KEPT_MS = DAY_MS;

/** True means that there may be more to prune. */
function prune({ store, features, nowMs }: AppContext): boolean {
  const beforeMs = nowMs - LOG_KEPT_MS;
  return [
    pruneEntries(store, beforeMs),
    ...features.map((feature) => feature.prune?.(store, beforeMs)),
    pruneMatches(store, nowMs),
    pruneClosedMessages(store, beforeMs),
    pruneHandled(store, nowMs - HANDLED_KEPT_MS),
  ].includes(true);
}

function mark({ store, nowMs }: AppContext, server: Server, hasBot: boolean): void {
  Servers.change(store, server, {
    hasBot,
    userInstallOnly: false,
    removedAtMs: hasBot ? null : (server.removedAtMs ?? nowMs),
  });
}

export function setBotInServer(app: AppContext, guildId: string, present: boolean): void {
  const server = findServer(app.store, guildId);
  if (server) mark(app, server, present);
}

/** The bot has been added to a server. */
export function joinServer(
  app: AppContext,
  guildId: string,
  locale?: string,
  channelId?: string,
): void {
  const known = findServer(app.store, guildId);
  const beenHere = known !== undefined && (known.hasBot || known.removedAtMs !== null);
  if (channelId && !beenHere) {
    const ctx = enterServer(app, guildId, { locale: chosenLocale(locale) });
    for (const feature of app.features) feature.onJoined?.(ctx, channelId);
  }
  setBotInServer(app, guildId, true);
}

/**
 * Catches up with the servers that added or removed the bot while it was not running. One that has
 * only ever had the commands is not in Discord's list, and has removed nothing.
 */
export function syncServers(app: AppContext, guildIds: readonly string[]): void {
  const present = new Set(guildIds);
  for (const server of serversWithBot(app.store))
    if (!present.delete(server.guildId)) mark(app, server, false);
  for (const guildId of present) setBotInServer(app, guildId, true);
}

/** Takes the place of the Discord id of a server that is being deleted. */
const DELETING = "deleting ";

export function isBeingPurged({ guildId }: Server): boolean {
  return guildId.startsWith(DELETING);
}

/** Marks a server for deletion and frees its Discord id, so that any new use of it starts afresh. */
export function beginPurge(ctx: ServerContext): void {
  const { store, server } = ctx;
  noteRestriction(ctx, "purge");
  const changes = { guildId: `${DELETING}${server.id}`, seasonEndsAtMs: null, removedAtMs: 0 };
  Servers.change(store, server, { ...changes, hasBot: false });
}

/**
 * Discord does not say when a chat, or a server without the bot's user, is done with the game, so
 * it is deleted once it has gone unused for long enough. True means that there may be more.
 */
function checkUnused(app: AppContext): boolean {
  const { store, nowMs } = app;
  const server = useCheckDueBy(store, nowMs);
  if (!server) return false;
  // Where nobody has ever played, the wait begins at the first check.
  const usedAtMs = lastUsedAtMs(store, server.id) ?? (server.useCheckAtMs === 0 ? nowMs : 0);
  const useCheckAtMs = usedAtMs + UNUSED_KEPT_MS;
  if (useCheckAtMs > nowMs) Servers.change(store, server, { useCheckAtMs });
  else beginPurge(serverContext(app, server));
  return true;
}

/** One step of deleting a server that removed the bot long enough ago. True means that there is more. */
function purgeRemoved(app: AppContext): boolean {
  const { store, nowMs } = app;
  const server = removedBy(store, nowMs - REMOVED_KEPT_MS);
  if (!server) return false;
  if (!isBeingPurged(server)) beginPurge(serverContext(app, server));
  if (purgeMessages(store, server.id)) return true;
  if (app.features.some((feature) => feature.purge?.(store, server.id))) return true;
  if (purgeStep(store, server.id) === "done") app.truncateWalAfterCommit();
  return true;
}

/** No server is deleted until Discord has said which ones the bot is in. */
const cleanUp = tasks({
  pruning: prune,
  "checking that a server is used": (app, { serversKnown }) => serversKnown && checkUnused(app),
  "deleting a server": (app, { serversKnown }) => serversKnown && purgeRemoved(app),
});

/** One step of each task. True means that more is waiting. */
export function runMaintenance(app: AppContext, tick: Tick): boolean {
  if (tick.afterOutage) {
    creditOutage(app);
    for (const feature of app.features) feature.onOutage?.(app);
  }
  saveLastTick(app.store, app.nowMs);
  let behind = passDeadlines(app, tick.attempt);
  for (const feature of app.features) behind = feature.tick?.(app, tick) || behind;
  return cleanUp(app, tick) || behind;
}
