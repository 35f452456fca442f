/** A place is where a game is played: a server, or a chat. Both are rows of `servers`. */

import type { Refusal } from "./refusals.js";
import { type Settings, settingsOf } from "./settings/table.js";
import type { Server } from "./store/queries/servers.js";

/** A DM, a group DM or the bot's own DM. Its `guildId` holds its channel's id. */
export function isChat({ kind }: Pick<Server, "kind">): boolean {
  return kind !== "server";
}

/** False where the bot can speak only through an interaction's token. */
export function hasChannelRoute(server: Pick<Server, "kind" | "userInstallOnly">): boolean {
  return server.kind === "server" ? !server.userInstallOnly : server.kind === "bot-dm";
}

/** Why nothing that the bot must post unasked, such as a tournament, is offered here. */
export function whyNoEvents(server: Server): Refusal | undefined {
  if (isChat(server)) return { refused: "not-in-chats" };
  return server.userInstallOnly ? { refused: "needs-bot" } : undefined;
}

/** Why no fight that needs another player is offered here. */
export function whyNoRivals({ kind }: Server): Refusal | undefined {
  return kind === "bot-dm" ? { refused: "alone" } : undefined;
}

/** A server that has not added the game has not agreed that its bystanders may be attacked. */
export function settingsIn(server: Server): Settings {
  const settings = settingsOf(server.settings);
  const sparesBystanders = server.userInstallOnly && settings.targets === "anyone";
  return sparesBystanders ? { ...settings, targets: "players" } : settings;
}

/** What stands for a server's id in a link to a chat's message. */
export const CHAT_LINK_ID = "@me";

export function linkIdOf(server: Server): string {
  return isChat(server) ? CHAT_LINK_ID : server.guildId;
}

/** The links with which players can add the app. Without `userUrl`, user installs are turned away. */
export interface Installs {
  serverUrl?: string;
  userUrl?: string;
}
