/**
 * The rating board, and the leaderboard that `board-channel` keeps. Once a minute that is compared
 * with what was last drawn, so code that changes it need not ask for a redraw.
 */

import { createHash } from "node:crypto";
import { redraw, showLive } from "../../core/chat/live-messages/subjects.js";
import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import { bannerOf } from "../../core/feature.js";
import { hasTie, honorPage, type Page, pageOf } from "../../core/honor/standings.js";
import { missingPermissions } from "../../core/settings/guild-cache.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import type { Character, Member } from "../../core/store/queries/people.js";
import type { Rated, Rating } from "../../core/store/queries/ratings.js";
import { Ratings, ratedAhead, ratingRows } from "../../core/store/queries/ratings.js";
import { boardDueBy, Servers } from "../../core/store/queries/servers.js";
import { MINUTE_MS } from "../../core/time.js";

const CHECKED_EVERY_MS = MINUTE_MS;
const CHECKS_A_TICK = 10;
const RATINGS_SHOWN = 3;

/** Discord tells the bot of no deleted message. Only an edit finds out, or mends one that failed. */
const REDRAWN_ANYWAY_MS = 30 * MINUTE_MS;

export type RatingPage = Page<Rated & { banner?: string | undefined }>;

/** Equal ratings share a place. */
export function ratingPage(ctx: ServerContext, wanted: number): RatingPage {
  const { store, server } = ctx;
  const page = pageOf(
    wanted,
    (offset, limit) => ratingRows(store, server.id, offset, limit),
    () => ratedAhead(store, { serverId: server.id, score: Number.MIN_SAFE_INTEGER }),
  );
  const [top] = page.rows;
  if (!top) return page;
  // The first may be level with some on an earlier page.
  const ranks = new Map([[top.rating.score, ratedAhead(store, top.rating) + 1]]);
  for (const { rating, rank } of page.rows)
    if (!ranks.has(rating.score)) ranks.set(rating.score, rank);
  const rows = page.rows.map((row) => ({
    ...row,
    banner: bannerOf(ctx, row.rating.id),
    rank: ranks.get(row.rating.score) ?? row.rank,
  }));
  return { ...page, rows };
}

export function ownRating(
  { store }: ServerContext,
  member: Member,
): (Rating & { rank: number }) | undefined {
  const rating = Ratings.find(store, member.id);
  return rating?.listed ? { ...rating, rank: ratedAhead(store, rating) + 1 } : undefined;
}

export interface BoardFacts {
  season: number;
  seasonEndsAtMs: number | null;
  leaders: (Pick<Character, "name" | "title"> & {
    rank: number;
    honor: number;
    banner?: string | undefined;
  })[];
  tied: boolean;
  rated: { rank: number; name: string | null; score: number }[];
}

export function boardFacts(ctx: ServerContext): BoardFacts {
  const { season, seasonEndsAtMs } = ctx.server;
  const page = honorPage(ctx, "season", 1);
  const leaders = page.rows.map(({ rank, honor, banner, character: { name, title } }) => ({
    banner,
    rank,
    name,
    title,
    honor,
  }));
  const rated = ratingPage(ctx, 1)
    .rows.slice(0, RATINGS_SHOWN)
    .map(({ rank, name, rating: { score } }) => ({ rank, name, score }));
  return { season, seasonEndsAtMs, leaders, tied: hasTie(page), rated };
}

function digestOf(ctx: ServerContext): string {
  const { locale, memberLocales } = ctx.server;
  const shown = [boardFacts(ctx), ctx.settings.language, locale ?? memberLocales];
  return createHash("sha256").update(JSON.stringify(shown)).digest("base64url").slice(0, 16);
}

/** Called for each drawing, a retry included, so that the digest is of what was last sent. */
export function noteBoardDrawn(ctx: ServerContext): void {
  const { store, server, nowMs } = ctx;
  Servers.change(store, server, {
    boardDigest: digestOf(ctx),
    boardDrawnAtMs: nowMs,
    boardDueAtMs: nowMs + CHECKED_EVERY_MS,
  });
}

/** Has the board checked at once, unless it was drawn within the last minute. */
export function checkBoardSoon({ store, server, nowMs }: ServerContext): void {
  if (server.boardDueAtMs === null) return;
  const current = Servers.get(store, server.id);
  if (nowMs - current.boardDrawnAtMs >= CHECKED_EVERY_MS)
    Servers.change(store, current, { boardDueAtMs: nowMs });
}

/** For a name that must leave the board at once, as after an erasure or a bar. */
export function redrawBoardNow(ctx: ServerContext): void {
  redraw(ctx, boardSubject(ctx.server));
}

export function mayPinBoard({ guildCache, settings: { boardChannel } }: ServerContext): boolean {
  return (
    missingPermissions(guildCache, boardChannel ?? "", ["PinMessages", "ReadMessageHistory"])
      .length === 0
  );
}

export function pinBoard(ctx: ServerContext): void {
  if (mayPinBoard(ctx))
    Outbox.add(ctx.store, { serverId: ctx.server.id, payload: { kind: "pin-board" } });
}

/** Brings the message in line with the setting. Naming the same channel again redraws and pins it. */
export function placeBoard(ctx: ServerContext): void {
  const { store, server, settings, nowMs } = ctx;
  const subject = boardSubject(server);
  const live = findLiveMessage(store, subject);
  if (live?.channelId === settings.boardChannel) {
    redraw(ctx, subject);
    pinBoard(ctx);
    return;
  }
  if (live) redraw(ctx, subject, { kind: "old-board", subjectId: live.id });
  if (settings.boardChannel !== null) showLive(ctx, subject, settings.boardChannel);
  const boardDueAtMs = settings.boardChannel === null ? null : nowMs + CHECKED_EVERY_MS;
  Servers.change(store, server, { boardDueAtMs, boardDigest: null });
}

function checkBoard(ctx: ServerContext): void {
  const { store, server, guildCache, nowMs } = ctx;
  Servers.change(store, server, { boardDueAtMs: nowMs + CHECKED_EVERY_MS });
  if (!guildCache) return;
  const old = Math.abs(nowMs - server.boardDrawnAtMs) >= REDRAWN_ANYWAY_MS;
  if (old || digestOf(ctx) !== server.boardDigest) redraw(ctx, boardSubject(server));
}

/** True means that more may be due. */
export function checkBoards(app: AppContext): boolean {
  for (let checked = 0; checked < CHECKS_A_TICK; checked++) {
    const server = boardDueBy(app.store, app.nowMs);
    if (!server) return false;
    checkBoard(serverContext(app, server));
  }
  return true;
}

/** A server has one board at most. */
export function boardSubject(server: { id: number }): Subject {
  return { kind: "board", subjectId: server.id };
}
