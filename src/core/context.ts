/** What the game's functions are given: the app's context, a server's within it, and a member's. */

import type { Pair } from "../rules/fighter.js";
import type { Feature } from "./feature.js";
import type { FighterName } from "./people/names.js";
import type { Caller } from "./people/standing.js";
import { type Installs, isChat, settingsIn } from "./places.js";
import type { GuildCache } from "./settings/guild-cache.js";
import type { Settings } from "./settings/table.js";
import type { Member } from "./store/queries/people.js";
import { findServer, type Server, Servers } from "./store/queries/servers.js";
import type { LoggedEvent } from "./store/schema/json.js";
import type { Store } from "./store/store.js";

/** New entries of the combat log. */
interface Written {
  guildId: string;
  /** The number of the first event. */
  start: number;
  events: readonly LoggedEvent[];
  names: Pair<FighterName>;
}

/** All that the game is given from outside, for one step of a commit. */
export interface AppContext {
  store: Store;
  features: readonly Feature[];
  nowMs: number;
  freshSecret(): string;
  /** Nothing for a server that the bot's user is not in. */
  guildCacheOf(guildId: string): GuildCache | undefined;
  /** Nothing where there is no application, as in the terminal. Every place is then played. */
  installs?: Installs;
  /** The step's new combat log entries, which the host's log gets once they are committed. */
  written: Written[];
  /** Asks that no copy of what was erased be left on disk once it is committed. */
  truncateWalAfterCommit(): void;
}

/** All that a view may know beside its facts. `server` is as it was when the context was made. */
export interface ServerFacts {
  nowMs: number;
  server: Server;
  settings: Settings;
}

export interface ServerContext extends AppContext, ServerFacts {
  guildCache: GuildCache | undefined;
}

/** Adds the member who is acting, as they were when their interaction began. */
export interface MemberContext extends ServerContext {
  member: Member;
  caller: Caller;
  channelId: string;
}

/** A Discord user, as an interaction describes them. */
export interface Person {
  discordId: string;
  name: string;
  bot: boolean;
  inServer: boolean;
  /** When a moderator's timeout ends, or ended. */
  timedOutUntilMs: number | null;
}

export function serverContext(app: AppContext, server: Server): ServerContext {
  const { store, features, nowMs, freshSecret, guildCacheOf, written, truncateWalAfterCommit } =
    app;
  const guildCache = isChat(server) ? undefined : guildCacheOf(server.guildId);
  const settings = settingsIn(server);
  return {
    store,
    features,
    nowMs,
    freshSecret,
    guildCacheOf,
    installs: app.installs,
    written,
    truncateWalAfterCommit,
    server,
    guildCache,
    settings,
  };
}

/** A command this soon after the bot's removal was already on its way, and is no sign of a return. */
const REMOVAL_SETTLES_MS = 60_000;

/** What an interaction or a notice says of its place. What is left out stays as it was. */
export interface Visit {
  kind?: Server["kind"];
  /** Stored for the messages that no interaction asks for. Null says that the server has none. */
  locale?: string | null;
  /** It came through a user's install alone. */
  byUserInstall?: boolean;
}

/** A place's context, with its row made or brought up to date. */
export function enterServer(
  app: AppContext,
  guildId: string,
  { kind, locale, byUserInstall }: Visit = {},
): ServerContext {
  const { store, nowMs } = app;
  let server = findServer(store, guildId);
  if (!server) {
    const hashKey = app.freshSecret();
    const row = {
      guildId,
      kind: kind ?? "server",
      hashKey,
      settings: {},
      seasonStartedAtMs: nowMs,
    };
    server = Servers.get(store, Servers.add(store, row));
  }
  // A restore makes the row of a place that its backup lacks, without knowing what kind it is.
  if (kind && kind !== server.kind) server = Servers.change(store, server, { kind });
  if (isChat(server)) return serverContext(app, server);
  if (server.removedAtMs !== null && nowMs - server.removedAtMs > REMOVAL_SETTLES_MS) {
    server = Servers.change(store, server, { removedAtMs: null });
  }
  if (!server.hasBot && app.guildCacheOf(guildId))
    server = Servers.change(store, server, { hasBot: true });
  const userInstallOnly = !server.hasBot && (byUserInstall ?? server.userInstallOnly);
  if (userInstallOnly !== server.userInstallOnly)
    server = Servers.change(store, server, { userInstallOnly });
  if (locale !== undefined && locale !== server.locale)
    server = Servers.change(store, server, { locale });
  return serverContext(app, server);
}
