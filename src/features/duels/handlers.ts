/** The controls of a challenge. Accept, Decline and Cancel also appear on private screens. */

import type { Message } from "../../core/chat/blocks.js";
import { button, card, memberPicker, note, row } from "../../core/chat/blocks.js";
import type { Outcome } from "../../core/chat/command.js";
import { reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import { acknowledge, showFirst } from "../../core/chat/live-messages/replies.js";
import { matchSubject, redraw } from "../../core/chat/live-messages/subjects.js";
import { duelPick, duelRematch } from "../../core/chat/shared-controls.js";
import { go, rulesButton } from "../../core/chat/views/navigation.js";
import { capitalized, heading, lines } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import { formatOf, formatsThat } from "../../core/matches/format.js";
import { matchNumbered } from "../../core/matches/match.js";
import { pointTo, showOpening } from "../../core/matches/screens.js";
import type { Opening } from "../../core/matches/start.js";
import { lendToken, showCopy, showPlayed } from "../../core/matches/unattended.js";
import { ensureGuest } from "../../core/people/members.js";
import { whyNoEvents, whyNoRivals } from "../../core/places.js";
import type { Refusal } from "../../core/refusals.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { DAY_MS } from "../../core/time.js";
import type { ChallengeResult } from "./challenges.js";
import { accept, challengeSlowly, duel, rematch, withdraw } from "./challenges.js";
import {
  duelAccept,
  duelAnyone,
  duelCancel,
  duelDecline,
  duelRival,
  duelSlowList,
  duelSlowly,
} from "./controls.js";
import { DEFAULT_FORMAT } from "./formats.js";
import { challengeFacts, challengeSubject } from "./open-challenges.js";
import { atPace, formatNamed, formatsAt, paceOf } from "./paces.js";
import { challengeNumbered } from "./queries.js";
import { slowDuelsEnded, slowDuelsOf } from "./slow-duels.js";
import { slowListMessage } from "./slow-views.js";
import { challengeMessage } from "./views.js";

/** The reply to a command or a press that made a challenge, or that led to a match. */
export function showChallenge(
  ctx: MemberContext,
  result: Opening | ChallengeResult | Refusal,
  token: string,
): Outcome {
  if (isRefusal(result)) return result;
  if (result.did !== "challenge" && formatOf(ctx, result.match).unattended) {
    lendToken(ctx, result.match, token);
    return showCopy(ctx, result.match);
  }
  if (result.did === "accept") return pointTo(ctx, result.match, "caller", "takenUp");
  if (result.did === "meet") return pointTo(ctx, result.match, "caller", "met");
  if (result.did !== "challenge") return showOpening(ctx, result, token);
  const { challenge, ping } = result;
  const facts = challengeFacts(ctx, challenge);
  const subject = challengeSubject(challenge);
  const first = showFirst(ctx, subject, token, (t) => challengeMessage(t, facts, ping));
  // A ping has no card, so a colour that was bought comes with a second drawing.
  if (ping && facts.challenger.colour) redraw(ctx, subject);
  return first;
}

/** For a control that names a format. It has expired unless a member can challenge another to that. */
function onTerms(ctx: MemberContext, format: string, then: () => Outcome): Outcome {
  return formatsThat(ctx, "byChallenge").includes(format) ? then() : EXPIRED;
}

function close(
  ctx: MemberContext,
  number: number,
  how: "declined" | "cancelled",
  press: Press,
): Outcome {
  const challenge = challengeNumbered(ctx, number);
  const closed = challenge ? withdraw(ctx, challenge, how) : EXPIRED;
  if (!isRefusal(closed) && !press.message.private)
    return acknowledge(ctx, challengeSubject(closed), press);
  const key = how === "declined" ? "matches.youDeclined" : "matches.youCancelled";
  return reply("update", closed, (t) => note(t(key), row(go(t, "home"))));
}

function rivalPicker(t: Translator, ctx: MemberContext, format: string): Message {
  const { accent, words } = formatNamed(ctx, format);
  const pace = paceOf(ctx, format);
  const otherPace = pace === "live" ? "slow" : "live";
  const paced = atPace(ctx, format, otherPace);
  const others = formatsAt(ctx, pace)
    .filter((other) => other !== format)
    .map((other) =>
      button(capitalized(formatNamed(ctx, other).words.name(t)), duelPick({ format: other })),
    );
  return card(
    accent,
    lines(heading(t("common.go.duel")), t("matches.duelAbout"), words.stakes(t)),
    memberPicker(t("matches.pickRival"), duelRival.picking({ format })),
    row(button(t("matches.anyone"), duelAnyone({ format }), "Primary"), ...others),
    row(
      paced !== undefined && button(t(`matches.pace.${otherPace}`), duelPick({ format: paced })),
      go(t, "melee"),
      !whyNoEvents(ctx.server) && go(t, "tournament"),
    ),
    row(rulesButton(t("common.go.rules"), "duels"), go(t, "home")),
  );
}

const ENDINGS_LISTED_MS = 7 * DAY_MS;

export const challengeHandlers = [
  on(
    duelPick,
    (ctx, { format = DEFAULT_FORMAT }) =>
      whyNoRivals(ctx.server) ??
      onTerms(ctx, format, () => ({ to: "screen", view: (t) => rivalPicker(t, ctx, format) })),
  ),
  on(duelRival, (ctx, { rival, format }, { token }) =>
    onTerms(ctx, format, () => showChallenge(ctx, duel(ctx, rival, [format]), token)),
  ),
  on(duelAnyone, (ctx, { format }, { token }) =>
    onTerms(ctx, format, () => showChallenge(ctx, duel(ctx, undefined, [format]), token)),
  ),
  on(duelRematch, (ctx, { number }, { token }) => {
    const match = matchNumbered(ctx, number);
    return match?.engine === "duel" ? showChallenge(ctx, rematch(ctx, match), token) : EXPIRED;
  }),
  on(duelAccept, (ctx, { number }, press) => {
    const challenge = challengeNumbered(ctx, number);
    const match = challenge ? accept(ctx, challenge) : EXPIRED;
    if (isRefusal(match)) return match;
    if (formatOf(ctx, match).unattended) return showPlayed(ctx, match, press);
    return press.message.private
      ? pointTo(ctx, match, "update")
      : acknowledge(ctx, matchSubject(match), press);
  }),
  on(duelSlowly, (ctx, { number }, { token }) => {
    const old = challengeNumbered(ctx, number);
    return old ? showChallenge(ctx, challengeSlowly(ctx, old), token) : EXPIRED;
  }),
  on(duelSlowList, (ctx) => {
    const live = slowDuelsOf(ctx, ctx.member);
    const ended = slowDuelsEnded(ctx, ctx.nowMs - ENDINGS_LISTED_MS);
    return { to: "screen", view: (t) => slowListMessage(t, live, ended) };
  }),
  // Saying no to a challenge does not make a bystander a player.
  on(duelDecline, (ctx, { number }, press) => close(ctx, number, "declined", press), {
    admit: ensureGuest,
  }),
  on(duelCancel, (ctx, { number }, press) => close(ctx, number, "cancelled", press)),
];
