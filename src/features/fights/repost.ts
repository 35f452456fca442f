/** Brings a match's message to the foot of its channel. A ping goes first, and is then drawn over. */

import { button, type Message, row } from "../../core/chat/blocks.js";
import { asNew, render } from "../../core/chat/bodies.js";
import type { Translator } from "../../core/chat/language.js";
import { adopt } from "../../core/chat/live-messages/delivery.js";
import { matchSubject, redraw } from "../../core/chat/live-messages/subjects.js";
import type { JobKinds } from "../../core/chat/outbox/jobs.js";
import { duelReturn } from "../../core/chat/shared-controls.js";
import { bold } from "../../core/chat/views/names.js";
import { type DuelFacts, duelFacts } from "../../core/matches/facts.js";
import { isDuel, seatsOf } from "../../core/matches/match.js";
import { matchMessage } from "../../core/matches/views/match.js";
import { findLiveMessage, LiveMessages } from "../../core/store/queries/live-messages.js";
import { Matches } from "../../core/store/queries/matches.js";
import { Outbox } from "../../core/store/queries/outbox.js";
import { Members } from "../../core/store/queries/people.js";
import { foeOf, type Seat } from "../../rules/fighter.js";

/** Its button is for when the drawing that follows does not arrive. */
function foughtMessage(t: Translator, duel: DuelFacts, seat: Seat, ping: string): Message {
  const { number, state, names } = duel;
  const who = { player: `<@${ping}>`, rival: bold(t, names[foeOf(seat)]) };
  return {
    blocks: [
      t(state.ending ? "matches.slow.pingEnded" : "matches.slow.ping", who),
      row(button(t("matches.goToIt"), duelReturn({ number }), "Primary")),
    ],
    pings: [ping],
  };
}

export const repost: JobKinds["repost"] = {
  request(ctx, { matchId, waited }, { t, nonce, job: { replyToken: token } }) {
    const { store } = ctx;
    const match = Matches.find(store, matchId);
    if (!match || !isDuel(match)) return undefined;
    const facts = duelFacts(ctx, match);
    const seat = waited === 0 ? 0 : 1;
    const waiter = Members.find(store, seatsOf(ctx, match)[seat].memberId ?? 0);
    const ping = waited !== undefined && waiter?.discordId;
    const message = ping ? foughtMessage(t, facts, seat, ping) : matchMessage(t, facts);
    const body = asNew(render(message).body);
    const { channelId } = findLiveMessage(store, matchSubject(match)) ?? match;
    return token ? { kind: "follow-up", token, body } : { kind: "post", channelId, nonce, body };
  },

  onDone(ctx, payload, result, { serverId, replyToken: token }) {
    const { store } = ctx;
    const match = Matches.find(store, payload.matchId);
    const live = match && findLiveMessage(store, matchSubject(match));
    if (!live) return;
    if (result.ok && result.messageId && !result.private) {
      const { channelId, revision } = live;
      const { messageId } = result;
      const reopened = LiveMessages.change(store, live, { closedAtMs: null });
      const atMs = payload.tokenAtMs ?? 0;
      const sent = { revision, atMs, messageId, number: match.number, final: false };
      const place = { channelId, messageId, token, followUp: token !== null };
      adopt(ctx, reopened, place, { ...sent, by: token ? "follow-up" : "post" });
    } else if (token) Outbox.add(store, { serverId, payload: { ...payload, kind: "repost" } });
    redraw(ctx, matchSubject(match));
  },
};
