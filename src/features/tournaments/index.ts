import { row } from "../../core/chat/blocks.js";
import { type LiveKind, redraw } from "../../core/chat/live-messages/subjects.js";
import { go } from "../../core/chat/views/navigation.js";
import type { Feature } from "../../core/feature.js";
import { whyNoEvents } from "../../core/places.js";
import { isOutsideChannels } from "../../core/settings/guild-cache.js";
import { markStale } from "../../core/store/queries/live-messages.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { HOUR_MS } from "../../core/time.js";
import { strandedText } from "../settings/views/marks.js";
import { callOff, tournamentDuel } from "./advance.js";
import {
  creditTournaments,
  onPairingDeleted,
  onPairingShown,
  passTournamentClocks,
} from "./clock.js";
import { removeFromTournaments } from "./entries.js";
import { pairingFacts, tournamentFacts } from "./facts.js";
import { isCurrent, pairingSubject, podiumSubject } from "./field.js";
import { tournamentHandlers } from "./handlers.js";
import { eraseNamesBy, purgeNames } from "./names.js";
import { voidTournamentWins } from "./organising.js";
import { unansweredPairing } from "./pairings.js";
import { PING_JOBS } from "./pings.js";
import { trophiesOf } from "./prizes.js";
import { standingEntries } from "./queries/entrants.js";
import { Pairings, pairingAwaiting, pairingsWon } from "./queries/pairings.js";
import { enteredBy, tournamentSections } from "./queries/personal-data.js";
import { currentTournamentsOf, Tournaments } from "./queries/tournaments.js";
import { TOURNAMENT_REFUSALS } from "./refusals.js";
import { EVENT_JOBS } from "./scheduled-event.js";
import { tournaments } from "./schema.js";
import { moveSeriesToZone } from "./series.js";
import { THREAD_JOBS } from "./threads.js";
import { leaveThread, onPairingUnposted } from "./venue.js";
import { readyButton } from "./views/labels.js";
import { pairingMessage } from "./views/pairing.js";
import { podiumMessage, tournamentMessage, trophiesText } from "./views/tournament.js";

/** None of these is ever final, so that a name which is erased long after can still be taken out. */
const TOURNAMENT_KINDS: Record<"tournament" | "podium" | "pairing", LiveKind> = {
  tournament: {
    draw(ctx, id) {
      const facts = tournamentFacts(ctx, id);
      const { tournament } = facts;
      return {
        view: (t) => tournamentMessage(t, facts),
        number: tournament.number,
        final: false,
        postable: isCurrent(tournament),
      };
    },
    onReplyFailed(ctx, id) {
      if (Tournaments.get(ctx.store, id).status === "open") callOff(ctx, id, "stopped");
    },
  },
  podium: {
    draw(ctx, id) {
      const facts = tournamentFacts(ctx, id);
      const { number, endedAtMs } = facts.tournament;
      const postable = ctx.nowMs < (endedAtMs ?? 0) + HOUR_MS;
      return { view: (t) => podiumMessage(t, facts), number, final: false, postable };
    },
    onUnposted: (ctx, id, channelId) => leaveThread(ctx, id, podiumSubject({ id }), channelId),
  },
  pairing: {
    // It scouts both players, and a whole round is posted at once.
    slow: true,
    draw(ctx, id) {
      const facts = pairingFacts(ctx, id);
      const open = facts.pairing.result === null;
      return {
        view: (t) => pairingMessage(t, facts),
        number: facts.tournament.number,
        final: false,
        postable: open,
      };
    },
    onShown: (ctx, id) => onPairingShown(ctx, Pairings.get(ctx.store, id)),
    onDeleted: (ctx, id) => onPairingDeleted(ctx, Pairings.get(ctx.store, id)),
    onUnposted: (ctx, id, channelId) =>
      onPairingUnposted(ctx, Pairings.get(ctx.store, id), channelId),
  },
};

const TOURNAMENTS_PURGED_A_STEP = 3;

export const tournamentsFeature: Feature = {
  name: "tournaments",
  formats: { tournament: tournamentDuel },
  controls: tournamentHandlers,
  liveMessages: TOURNAMENT_KINDS,
  jobs: { ...THREAD_JOBS, ...PING_JOBS, ...EVENT_JOBS },
  refusals: TOURNAMENT_REFUSALS,

  tick: (app, { attempt }) => passTournamentClocks(app, attempt),
  onOutage: creditTournaments,

  purge: (store, serverId) =>
    purgeNames(store, serverId) ||
    purgeRows(store, tournaments, serverId, TOURNAMENTS_PURGED_A_STEP),
  exports: ({ store }, member) => tournamentSections(store, member),

  onMemberRemoved: removeFromTournaments,
  onOptedOut(ctx, member) {
    // It shows their tell and their record.
    const id = pairingAwaiting(ctx.store, member);
    if (id) redraw(ctx, pairingSubject({ id }));
  },
  onRenamed(ctx, member, characterIds) {
    const { store } = ctx;
    eraseNamesBy(ctx, member);
    const { tournamentIds, pairingIds } = enteredBy(store, member.id, characterIds);
    markStale(store, ["tournament", "podium"], tournamentIds);
    markStale(store, ["pairing"], pairingIds);
  },
  holds({ store }, member) {
    const pairingId = pairingAwaiting(store, member);
    return pairingId ? { refused: "called-to-pairing", pairingId } : undefined;
  },

  voidable: {
    contests: ({ store }, winnerId) => standingEntries(store, winnerId),
    hasWins: ({ store }, entrantId, loserId) => pairingsWon(store, entrantId, loserId).length > 0,
    take: voidTournamentWins,
    question: (count) => (t) => t("moderation.voidPlaces", { count }),
    report: (count) => (t) => t("moderation.placesRevised", { count }),
  },

  onSettingsChanged(ctx, before) {
    if (ctx.settings.timeZone !== before.settings.timeZone)
      moveSeriesToZone(before, ctx.settings.timeZone);
    const stranded = currentTournamentsOf(ctx.store, ctx.server.id)
      .filter(({ status }) => status === "open")
      .map(({ channelId }) => channelId)
      .filter((id) => isOutsideChannels(ctx, id) && !isOutsideChannels(before, id));
    return (t) => strandedText(t, stranded);
  },

  home: {
    moreButton: ({ server }) => (whyNoEvents(server) ? undefined : (t) => go(t, "tournament")),
    call(ctx) {
      const pairingId = ctx.member.matchId === null && unansweredPairing(ctx);
      if (!pairingId) return undefined;
      return {
        urgent: true,
        blocks: (t) => [t("tournaments.refused.called"), row(readyButton(t, pairingId))],
      };
    },
  },
  sheetLine(ctx, { character }) {
    const trophies = trophiesOf(ctx, character);
    return trophies && ((t) => trophiesText(t, trophies));
  },
};
