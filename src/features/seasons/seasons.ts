/** When a season ends, and who holds the champion's role. */

import {
  type AppContext,
  type MemberContext,
  type ServerContext,
  serverContext,
} from "../../core/context.js";
import type { Tick } from "../../core/feature.js";
import { honorPage, type Page, pageOf } from "../../core/honor/standings.js";
import { recordAction } from "../../core/people/audit.js";
import { lacks, mayBeListed } from "../../core/people/standing.js";
import { EXPIRED, type Refusal } from "../../core/refusals.js";
import { postingProblem } from "../../core/settings/guild-cache.js";
import type { Settings } from "../../core/settings/table.js";
import type { Reversal } from "../../core/store/queries/ledger.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { Members } from "../../core/store/queries/people.js";
import { Servers, seasonEndedBy } from "../../core/store/queries/servers.js";
import { grantChampionRole, releaseChampionRole } from "./champion-role.js";
import { bestRatedNow, pastSeason, reviseFinalTable, storeFinalTable } from "./final-table.js";
import { type PastSeason, Seasons, seasonRows } from "./queries.js";

function endOf(startMs: number, { seasonLengthMs }: Settings): number | null {
  return seasonLengthMs === null ? null : startMs + seasonLengthMs;
}

/** If the season is already older than the new length, that counts from now, so it does not end unwarned. */
export function scheduleSeasonEnd(ctx: MemberContext): void {
  const { store, server, settings, nowMs, channelId } = ctx;
  const { seasonLengthMs: lengthMs } = settings;
  const fromMs =
    server.seasonStartedAtMs + (lengthMs ?? 0) > nowMs ? server.seasonStartedAtMs : nowMs;
  Servers.change(store, server, {
    seasonEndsAtMs: endOf(fromMs, settings),
    homeChannelId: channelId,
  });
}

/** The chosen channel, or else the first of the game's own that the bot can post in. */
function announcementChannel({ server, settings, guildCache }: ServerContext): string | undefined {
  const fallbacks = [
    ...(settings.channels ?? []),
    ...(server.homeChannelId ? [server.homeChannelId] : []),
  ];
  return (
    settings.announceChannel ??
    fallbacks.find((id) => !postingProblem(guildCache, id)) ??
    fallbacks[0]
  );
}

/** The ending and its announcement are one commit, which is why it is announced once. */
function endSeason(ctx: ServerContext): PastSeason {
  const { store, server, settings, nowMs } = ctx;
  const { id: serverId, season: number, seasonStartedAtMs: startedAtMs } = server;
  const leader = storeFinalTable(ctx);
  const champion = { championId: leader?.id ?? null, honor: leader?.honor ?? 0 };
  const span = { startedAtMs, endedAtMs: nowMs };
  Seasons.add(store, { serverId, number, ...span, ...champion, ...bestRatedNow(ctx) });
  Servers.change(store, server, {
    season: number + 1,
    seasonStartedAtMs: nowMs,
    seasonEndsAtMs: endOf(nowMs, settings),
  });
  const channelId = announcementChannel(ctx);
  if (channelId) {
    Outbox.add(store, { serverId, payload: { kind: "announce", channelId, season: number } });
  }
  for (const feature of ctx.features) feature.onBoardChanged?.(ctx, false);
  crown(ctx, leader?.memberId, channelId);
  return pastSeason(ctx, number);
}

/**
 * Revises an ended season after a void. `lost` is the honor that each character has lost in it. True
 * means that its champion has changed. For the latest season, the champion's role moves too.
 */
function reviseSeason(
  ctx: ServerContext,
  number: number,
  lost: ReadonlyMap<number, number>,
): boolean {
  const { store, server } = ctx;
  const { season } = pastSeason(ctx, number);
  const leader = reviseFinalTable(ctx, number, lost);
  const championId = leader?.id ?? null;
  Seasons.change(store, season, { championId, honor: leader?.honor ?? 0 });
  if (championId === season.championId) return false;
  if (number === server.season - 1) {
    const heir = leader && mayBeListed(Members.get(store, leader.memberId)) ? leader : undefined;
    crown(ctx, heir?.memberId, announcementChannel(ctx));
  }
  return true;
}

/** Revises each ended season in which honor was lost, and returns those whose crown moved. */
export function reviseSeasons(ctx: ServerContext, reversals: readonly Reversal[]): number[] {
  const ended = reversals.filter(({ season, honor }) => honor < 0 && season < ctx.server.season);
  const moved: number[] = [];
  for (const number of new Set(ended.map(({ season }) => season))) {
    const own = ended.filter(({ season }) => season === number);
    const lost = new Map(own.map(({ characterId, honor }) => [characterId, -honor]));
    if (reviseSeason(ctx, number, lost)) moved.push(number);
  }
  return moved;
}

/** In a server that has gone quiet, one empty season is enough: the next runs on until someone plays. */
function passSeasonEnd(ctx: ServerContext): void {
  const { store, server, settings, nowMs } = ctx;
  const lastWasEmpty =
    server.season > 1 && pastSeason(ctx, server.season - 1).season.championId === null;
  if (lastWasEmpty && honorPage(ctx, "season", 1).rows.length === 0) {
    Servers.change(store, server, { seasonEndsAtMs: endOf(nowMs, settings) });
  } else endSeason(ctx);
}

export function whyNotEndSeason({ caller }: MemberContext): Refusal | undefined {
  return lacks(caller, "ModerateMembers") ?? lacks(caller, "ManageGuild");
}

/** Ends season `number`, if that is still the one that is running. */
export function endSeasonNow(ctx: MemberContext, number: number | undefined): PastSeason | Refusal {
  const { store, server, channelId } = ctx;
  const refusal = whyNotEndSeason(ctx);
  if (refusal || number !== server.season) return refusal ?? EXPIRED;
  recordAction(ctx, { kind: "end-season", number });
  return endSeason({
    ...ctx,
    server: Servers.change(store, server, { homeChannelId: channelId }),
  });
}

export function championsPage({ store, server }: ServerContext, page: number): Page<PastSeason> {
  const ended = server.season - 1;
  return pageOf(
    page,
    (offset, limit) => seasonRows(store, server.id, ended - offset, limit),
    () => ended,
  );
}

const SEASON_PUT_OFF_MS = 5000;

/**
 * A season's end needs the server's channels and roles. They arrive just after a login, or after
 * the server's own outage, so until then the end is put off.
 */
export function endDueSeason(app: AppContext, { serversKnown }: Tick): boolean {
  const { store, nowMs } = app;
  const server = seasonEndedBy(store, nowMs);
  if (!server) return false;
  const ctx = serverContext(app, server);
  if (ctx.guildCache || (serversKnown && !server.hasBot)) passSeasonEnd(ctx);
  else Servers.change(store, server, { seasonEndsAtMs: nowMs + SEASON_PUT_OFF_MS });
  return true;
}

/** `channelId` is where an admin is told if Discord refuses. */
export function uncrown(ctx: ServerContext, channelId?: string): void {
  const { store, server } = ctx;
  const { crownedId, crownRoleId } = server;
  Servers.change(store, server, { crownedId: null, crownRoleId: null });
  if (crownedId !== null && crownRoleId !== null)
    releaseChampionRole(ctx, crownedId, crownRoleId, channelId);
}

function crown(
  ctx: ServerContext,
  memberId: number | undefined,
  channelId: string | undefined,
): void {
  const { store, server, settings } = ctx;
  if (server.crownedId !== memberId || server.crownRoleId !== settings.championRole)
    uncrown(ctx, channelId);
  const crownRoleId = memberId === undefined ? null : grantChampionRole(ctx, memberId, channelId);
  if (crownRoleId !== null) Servers.change(store, server, { crownedId: memberId, crownRoleId });
}
