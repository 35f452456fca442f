import { type Outcome, reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { showAgain, showFirst } from "../../core/chat/live-messages/replies.js";
import type { MemberContext } from "../../core/context.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import type { Start } from "../tournaments/starts.js";
import { leagueCancelled, leagueConfirm, leagueMove, leaguePage, leagueShow } from "./controls.js";
import { leagueFacts, readerOf } from "./facts.js";
import {
  cancelLeague,
  draftLeague,
  inCharge,
  type LeagueRequest,
  moveLeagueHere,
  openLeague,
} from "./organising.js";
import { findLeague, type League } from "./queries.js";
import { tableSubject } from "./table.js";
import { cancelledMessage, leagueQuestion, leagueScreen } from "./views.js";

function open(ctx: MemberContext, draftedAtMs: number, start: Start, token: string): Outcome {
  const league = openLeague(ctx, draftedAtMs, start);
  return isRefusal(league) ? league : showFirst(ctx, tableSubject(league), token);
}

/** Creates a league, or first asks to confirm a start that could have been misread. */
export function createOrAsk(
  ctx: MemberContext,
  request: LeagueRequest,
  token: string,
  locales: readonly string[],
): Outcome {
  const draft = draftLeague(ctx, request, locales);
  if (isRefusal(draft)) return draft;
  if (draft.certain) return open(ctx, draft.league.createdAtMs, draft.start, token);
  return { to: "caller", view: (t) => leagueQuestion(t, draft, ctx.settings.timeZone) };
}

export function showLeague(ctx: MemberContext, league: League, page = 1): Outcome {
  const facts = leagueFacts(ctx, league);
  const reader = readerOf(ctx, facts);
  return { to: "screen", view: (t) => leagueScreen(t, facts, reader, page) };
}

function inLeague(
  ctx: MemberContext,
  number: number,
  handle: (league: League) => Outcome,
): Outcome {
  const league = findLeague(ctx.store, ctx.server.id, number);
  return league ? handle(league) : EXPIRED;
}

export const leagueHandlers = [
  on(leagueConfirm, (ctx, { draftedAtMs, ...start }, { token }) =>
    open(ctx, draftedAtMs, start, token),
  ),
  on(leagueShow, (ctx, { number }) => inLeague(ctx, number, (league) => showLeague(ctx, league))),
  on(leaguePage, (ctx, { number, page }) =>
    inLeague(ctx, number, (league) => showLeague(ctx, league, page)),
  ),
  on(leagueMove, (ctx, { number }, { token }) =>
    inLeague(ctx, number, (league) => {
      const moved = moveLeagueHere(ctx, league);
      return isRefusal(moved) ? moved : showAgain(ctx, tableSubject(moved), token);
    }),
  ),
  on(leagueCancelled, (ctx, { number }) =>
    inLeague(ctx, number, (found) => {
      const league = inCharge(ctx, found);
      return isRefusal(league)
        ? league
        : reply("screen", cancelLeague(ctx, league), cancelledMessage);
    }),
  ),
];
