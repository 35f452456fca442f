import { note, row } from "../../core/chat/blocks.js";
import type { Outcome } from "../../core/chat/command.js";
import { reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import { acknowledge } from "../../core/chat/live-messages/replies.js";
import { matchSubject } from "../../core/chat/live-messages/subjects.js";
import { tournamentOpen } from "../../core/chat/shared-controls.js";
import { go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import { pointTo } from "../../core/matches/screens.js";
import { isNewcomer } from "../../core/people/hero.js";
import { whyNoEvents } from "../../core/places.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import {
  tournamentCancelled,
  tournamentDetails,
  tournamentExport,
  tournamentJoin,
  tournamentLeave,
  tournamentLeft,
  tournamentReadmit,
  tournamentReady,
  tournamentShow,
  tournamentSkipped,
  tournamentStart,
} from "./controls.js";
import { tournamentHere, whyNotHere } from "./create.js";
import { joinTournament, leaveTournament } from "./entries.js";
import { listTournaments, ownState, tournamentFacts, tournamentNumbered } from "./facts.js";
import { pairingSubject } from "./field.js";
import { cancelTournament, readmit, skipWeek, startTournament } from "./organising.js";
import { pressReady } from "./pairings.js";
import type { Tournament } from "./queries/tournaments.js";
import { resultFiles, sendResults } from "./results.js";
import { settingUpHandlers } from "./setting-up.js";
import { tournamentTitle } from "./views/labels.js";
import {
  cancellingMessage,
  detailsMessage,
  joinedMessage,
  leavingMessage,
  noTournamentMessage,
  readmittedMessage,
  skippingMessage,
  startedMessage,
  tournamentScreen,
} from "./views/screens.js";

export function showTournament(ctx: MemberContext, tournament: Tournament | undefined): Outcome {
  const choices = { listed: listTournaments(ctx), mayCreate: !whyNotHere(ctx) };
  if (!tournament) return { to: "screen", view: (t) => noTournamentMessage(t, choices) };
  const facts = tournamentFacts(ctx, tournament.id);
  const own = ownState(ctx, facts);
  return { to: "screen", view: (t) => tournamentScreen(t, facts, own, choices) };
}

export function exportTournament(ctx: MemberContext, tournament: Tournament): Outcome {
  const { id, number, startedAtMs } = tournament;
  if (startedAtMs === null) return { refused: "no-results", number };
  return sendResults(
    ctx,
    (t) => tournamentTitle(t, tournamentNumbered(ctx, number) ?? tournament),
    () => resultFiles(ctx, `tournament-${number}`, [{ id }]),
  );
}

function ready(ctx: MemberContext, { pairingId }: { pairingId: number }, press: Press): Outcome {
  const result = pressReady(ctx, pairingId);
  if (isRefusal(result)) return result;
  const { pairing, match } = result;
  if (!press.message.private)
    return acknowledge(ctx, match ? matchSubject(match) : pairingSubject(pairing), press);
  if (match) return pointTo(ctx, match, "update");
  return {
    to: "update",
    view: (t) => note(t("tournaments.youAreReady"), row(go(t, "tournament"))),
  };
}

function leave(ctx: MemberContext, tournament: Tournament, confirmed: boolean): Outcome {
  return reply("screen", leaveTournament(ctx, tournament, confirmed), (t, how) =>
    leavingMessage(t, tournament, how),
  );
}

/** For a control that names a tournament by its number. */
function inTournament<P extends { number: number }>(
  handle: (ctx: MemberContext, tournament: Tournament, parts: P) => Outcome,
): (ctx: MemberContext, parts: P) => Outcome {
  return (ctx, parts) => {
    const tournament = tournamentNumbered(ctx, parts.number);
    return tournament ? handle(ctx, tournament, parts) : EXPIRED;
  };
}

export const tournamentHandlers = [
  on(tournamentOpen, (ctx) => whyNoEvents(ctx.server) ?? showTournament(ctx, tournamentHere(ctx))),
  ...settingUpHandlers,
  on(tournamentReady, ready),
  on(tournamentExport, inTournament(exportTournament)),
  on(tournamentShow, inTournament(showTournament)),
  on(
    tournamentDetails,
    inTournament((ctx, { id }, { page }) => {
      const facts = tournamentFacts(ctx, id);
      const own = ownState(ctx, facts);
      return { to: "screen", view: (t) => detailsMessage(t, facts, own, page) };
    }),
  ),
  on(
    tournamentJoin,
    inTournament((ctx, tournament) => {
      const joined = joinTournament(ctx, tournament);
      if (isRefusal(joined)) return joined;
      const own = ownState(ctx, tournamentFacts(ctx, joined.id));
      const newcomer = isNewcomer(ctx, ctx.member);
      return { to: "screen", view: (t) => joinedMessage(t, joined, own, newcomer) };
    }),
  ),
  on(
    tournamentLeave,
    inTournament((ctx, tournament) => leave(ctx, tournament, false)),
  ),
  on(
    tournamentLeft,
    inTournament((ctx, tournament) => leave(ctx, tournament, true)),
  ),
  on(
    tournamentStart,
    inTournament((ctx, tournament) =>
      reply("screen", startTournament(ctx, tournament), startedMessage),
    ),
  ),
  on(
    tournamentSkipped,
    inTournament((ctx, tournament) =>
      reply("screen", skipWeek(ctx, tournament, true), skippingMessage),
    ),
  ),
  on(
    tournamentReadmit,
    inTournament((ctx, tournament, { memberId }) =>
      reply("screen", readmit(ctx, tournament, memberId), readmittedMessage),
    ),
  ),
  on(
    tournamentCancelled,
    inTournament((ctx, tournament) =>
      reply("screen", cancelTournament(ctx, tournament, true), cancellingMessage),
    ),
  ),
];
