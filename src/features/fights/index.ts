/** What every match has, whatever its format: its message, its ping, and its end when a member goes. */

import type { View } from "../../core/chat/blocks.js";
import { button } from "../../core/chat/blocks.js";
import { asNew, render } from "../../core/chat/bodies.js";
import type { LiveKind } from "../../core/chat/live-messages/subjects.js";
import { matchSubject, redraw } from "../../core/chat/live-messages/subjects.js";
import { usableToken } from "../../core/chat/live-messages/tokens.js";
import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import { duelShow } from "../../core/chat/shared-controls.js";
import { advice } from "../../core/chat/views/navigation.js";
import type { ServerContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { voidMatch } from "../../core/matches/advance.js";
import { onDeleted, onPressed, onShown } from "../../core/matches/clock.js";
import { isConfidential } from "../../core/matches/facts.js";
import { formatOf } from "../../core/matches/format.js";
import { isLive, release } from "../../core/matches/match.js";
import { screensOf } from "../../core/matches/screens.js";
import { yieldMatch } from "../../core/matches/turns.js";
import { scrappedMessage } from "../../core/matches/views/links.js";
import { linkIdOf } from "../../core/places.js";
import { findLiveMessage, markStale } from "../../core/store/queries/live-messages.js";
import type { Match } from "../../core/store/queries/matches.js";
import {
  liveMatchesOf,
  Matches,
  matchesSeating,
  matchSection,
  seatRows,
} from "../../core/store/queries/matches.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import type { Member } from "../../core/store/queries/people.js";
import { Members } from "../../core/store/queries/people.js";
import { dayOf } from "../../core/time.js";
import { hidesHabit } from "../../rules/shades/mix.js";
import { fightHandlers } from "./handlers.js";
import { repost } from "./repost.js";

declare module "../../core/store/schema/json.js" {
  interface JobPayloads {
    /** Tells those who were waiting that their match has begun. `byChannel` is for when a token has failed. */
    ping: { matchId: number; byChannel?: true };
  }
}

const match: LiveKind = {
  draw(ctx, id) {
    const match = Matches.get(ctx.store, id);
    const { number, status } = match;
    const view: View = (t) => screensOf(ctx, match)?.message()(t) ?? scrappedMessage(t, number);
    return { view, number, final: status !== "live", postable: true };
  },
  onShown: (ctx, id, revision, drawnAtMs) =>
    onShown(ctx, Matches.get(ctx.store, id), revision, drawnAtMs),
  onPressed: (ctx, id) => onPressed(ctx, Matches.get(ctx.store, id)),
  onDeleted(ctx, id) {
    const match = Matches.get(ctx.store, id);
    if (!formatOf(ctx, match).unattended) onDeleted(ctx, match);
  },
  onReplyFailed: (ctx, id) => voidMatch(ctx, Matches.get(ctx.store, id), "host"),
};

/** The Discord ids of those who have pressed nothing since the match began. */
function absentFrom({ store }: ServerContext, match: Match): string[] {
  return seatRows(store, match.id).flatMap(({ memberId, absent }) =>
    absent && memberId !== null ? (Members.get(store, memberId).discordId ?? []) : [],
  );
}

const ping: JobKinds["ping"] = {
  request(ctx, { matchId, byChannel }, { t, nonce }) {
    const match = Matches.find(ctx.store, matchId);
    const live = match?.status === "live" && findLiveMessage(ctx.store, matchSubject(match));
    if (!live) return undefined;
    const absent = absentFrom(ctx, match);
    const place = { ...live, guildId: linkIdOf(ctx.server) };
    const message = absent.length > 0 && screensOf(ctx, match)?.summons(place, absent)(t);
    if (!message) return undefined;
    const body = asNew(render(message).body);
    const token = byChannel ? null : usableToken(ctx, live);
    return token
      ? { kind: "follow-up", token, body }
      : { kind: "post", channelId: live.channelId, nonce, body };
  },
  onDone({ store }, payload, { ok }, { serverId }) {
    if (!ok && !payload.byChannel)
      Outbox.add(store, { serverId, payload: { ...payload, kind: "ping", byChannel: true } });
  },
};

/** Takes a member out of a match for good, even one who has fallen and has nothing left to yield. */
function abandonMatch(ctx: ServerContext, member: Member, match: Match): void {
  yieldMatch(ctx, member, match);
  if (!isLive(Matches.get(ctx.store, match.id))) return;
  release(ctx, match, member.id);
  redraw(ctx, matchSubject(match));
}

/** The matches that a member has yet to finish, but for any that they have dropped out of. */
function matchesStillIn(ctx: ServerContext, member: Member): Match[] {
  return liveMatchesOf(ctx.store, member.id).filter(
    (match) => match.id === member.matchId || !formatOf(ctx, match).holdsPlayers,
  );
}

function voidMatchesOf(ctx: ServerContext, member: Member): number[] {
  const unfinished = matchesStillIn(ctx, member);
  for (const each of unfinished) voidMatch(ctx, each, "moderator");
  return unfinished.map(({ number }) => number);
}

export const fightsFeature: Feature = {
  name: "fights",
  controls: fightHandlers,
  liveMessages: { match },
  jobs: { ping, repost },

  exports(ctx, { id }) {
    const { startMs } = dayOf(ctx);
    // A setup has the foe's habit in it, which today's private fight and a shade's must not give away.
    const isSecret = (match: Match): boolean =>
      match.private && !isConfidential(ctx, match)
        ? match.startedAtMs >= startMs
        : hidesHabit(match.setup, match.state?.ending);
    return { duels: matchSection(ctx.store, matchesSeating(ctx.store, id), isSecret) };
  },

  onMemberRemoved(ctx, member, why) {
    if (why === "barred") voidMatchesOf(ctx, member);
    else for (const each of liveMatchesOf(ctx.store, member.id)) abandonMatch(ctx, member, each);
  },
  onRenamed: ({ store }, member, characterIds) =>
    markStale(store, ["match"], matchesSeating(store, member.id, characterIds)),
  endFights: voidMatchesOf,

  home: {
    nextSteps: {
      "in a fight": ({ member }) =>
        member.matchId === null
          ? undefined
          : advice("play.next.resume", (t) =>
              button(t("refusals.showDuel"), duelShow(), "Success"),
            ),
    },
  },
};
