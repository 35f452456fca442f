/** A place is where a game is played: a server, or a chat. Both are rows of `servers`. */

import type { Server } from "./store/queries/servers.js";

/** A DM, a group DM or the bot's own DM. Its `guildId` holds its channel's id. */
export function isChat({ kind }: Pick<Server, "kind">): boolean {
  return kind !== "server";
}

/** False where the bot can speak only through an interaction's token. */
export function hasChannelRoute(server: Pick<Server, "kind" | "userInstallOnly">): boolean {
  return server.kind === "server" ? !server.userInstallOnly : server.kind === "bot-dm";
}
