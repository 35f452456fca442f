/** The channel that a league is held in, and its move to another. */

import { ChannelType } from "discord-api-types/v10";
import { moveLive } from "../../core/chat/live-messages/subjects.js";
import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import type { Tick } from "../../core/feature.js";
import { isOutsideChannels, postingProblem } from "../../core/settings/guild-cache.js";
import { Servers } from "../../core/store/queries/servers.js";
import { MINUTE_MS } from "../../core/time.js";
import { callOff } from "../tournaments/advance.js";
import { isCurrent, redrawTournament } from "../tournaments/field.js";
import { latestTournamentIn } from "../tournaments/queries/tournaments.js";
import { crownChampion } from "./champion.js";
import { openEvening } from "./evenings.js";
import {
  channelsLatelyPlayedIn,
  dueLeagues,
  type League,
  Leagues,
  moveEntries,
} from "./queries.js";
import { eveningOf, tableSubject } from "./table.js";

const CHECKED_EVERY_MS = 10 * MINUTE_MS;

const LEAGUES_A_TICK = 5;

/** Opens its next evening again in another channel, with the same start and the same entrants. */
export function moveLeague(
  ctx: ServerContext,
  league: League,
  channelId: string,
  why: "stopped" | "cancelled",
): League {
  const before = eveningOf(ctx, league);
  const moved = openEvening(ctx, Leagues.change(ctx.store, league, { channelId }), before);
  const after = eveningOf(ctx, moved);
  moveEntries(ctx.store, before, after);
  redrawTournament(ctx, after.id);
  callOff(ctx, before.id, why);
  return moved;
}

function isUsable(ctx: ServerContext, channelId: string): boolean {
  return !postingProblem(ctx.guildCache, channelId) && !isOutsideChannels(ctx, channelId);
}

/** One that the server has given to the game, or else has lately played in, with no tournament of its own. */
function anotherHome(ctx: ServerContext): string | undefined {
  const { store, server, settings, guildCache } = ctx;
  const known = new Set([
    ...(settings.channels ?? []),
    ...channelsLatelyPlayedIn(store, server.id),
    settings.announceChannel,
    server.homeChannelId,
  ]);
  return [...known]
    .flatMap((id) => id ?? [])
    .find((id) => {
      const channel = guildCache?.channel(id);
      if (channel?.type !== ChannelType.GuildText || !isUsable(ctx, id)) return false;
      // One that most members cannot see, such as the staff's, would hide the league from its players.
      if (channel.private && !settings.channels?.includes(id)) return false;
      const held = latestTournamentIn(store, server.id, id);
      return !held || !isCurrent(held);
    });
}

function checkHome(ctx: ServerContext, league: League): void {
  // Just after a login nothing is known of any channel.
  if (!ctx.guildCache || isUsable(ctx, league.channelId)) return;
  const channelId = eveningOf(ctx, league).status === "open" && anotherHome(ctx);
  if (!channelId) return;
  moveLeague(ctx, league, channelId, "stopped");
  // In a channel that is still there, the table can still be edited, and an erased name taken out.
  if (!ctx.guildCache.channel(league.channelId)) moveLive(ctx, tableSubject(league), channelId);
}

/**
 * The tick. It looks at each league's channel now and then, and just before each start. A league
 * that has finished is due only if its champion still waits for their role.
 */
export function checkLeagues(app: AppContext, { attempt, serversKnown }: Tick): boolean {
  const { store, nowMs } = app;
  const due = dueLeagues(store, nowMs, LEAGUES_A_TICK);
  for (const id of due) {
    const found = Leagues.get(store, id);
    const ctx = serverContext(app, Servers.get(store, found.serverId));
    if (found.status === "finished") {
      const league = Leagues.change(store, found, { dueAtMs: null });
      const mayWait = !serversKnown || ctx.server.hasBot;
      attempt("crowning a league's champion", () => crownChampion(ctx, league, mayWait));
      continue;
    }
    const startMs = eveningOf(app, found).scheduledAtMs ?? 0;
    const dueAtMs = Math.min(nowMs + CHECKED_EVERY_MS, startMs > nowMs ? startMs : Infinity);
    const league = Leagues.change(store, found, { dueAtMs });
    attempt("checking a league's channel", () => checkHome(ctx, league));
  }
  return due.length === LEAGUES_A_TICK;
}
