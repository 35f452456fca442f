/** How any match is shown, and how the commands and presses about it are answered. */

import type { View } from "../chat/blocks.js";
import { note, row } from "../chat/blocks.js";
import type { Outcome, Reply } from "../chat/command.js";
import { reply } from "../chat/command.js";
import type { Press } from "../chat/dispatch/args.js";
import type { Translator } from "../chat/language.js";
import {
  acknowledge,
  redrawInResponse,
  showAgain,
  showFirst,
} from "../chat/live-messages/replies.js";
import { matchSubject } from "../chat/live-messages/subjects.js";
import { go } from "../chat/views/navigation.js";
import type { MemberContext, ServerContext } from "../context.js";
import type { Worded } from "../feature.js";
import { linkIdOf } from "../places.js";
import type { Refusal } from "../refusals.js";
import { EXPIRED, isRefusal } from "../refusals.js";
import { findLiveMessage } from "../store/queries/live-messages.js";
import type { Match } from "../store/queries/matches.js";
import { Matches, seatRows } from "../store/queries/matches.js";
import { engineOf, formatOf } from "./format.js";
import { isReadable, matchNumbered } from "./match.js";
import type { Opening } from "./start.js";
import { yieldMatch } from "./turns.js";
import { showPlayed } from "./unattended.js";
import type { Begun, MessagePlace } from "./views/links.js";
import { begunText } from "./views/links.js";

/** Each method reads its facts when it is called, and returns a view of them. */
interface MatchScreens {
  message(): View;
  explained(round: number, page: number, aside?: Worded<string>): View;
  /** Only for one that has ended. */
  replay(round: number): View;
  label(): Worded<string>;
  summons(place: MessagePlace, pings: string[]): View;
}

/** Binds a view to facts that have been read already. */
function drawing<Facts, Rest extends unknown[], T>(
  view: (t: Translator, facts: Facts, ...rest: Rest) => T,
  read: Facts,
  ...rest: Rest
): Worded<T> {
  return (t) => view(t, read, ...rest);
}

/** Nothing for a match that was too damaged to read. */
export function screensOf(ctx: ServerContext, match: Match): MatchScreens | undefined {
  if (!isReadable(match)) return undefined;
  const { facts, views } = engineOf(ctx, match);
  const { secret } = match;
  return {
    message: () => drawing(views.message, facts(ctx, match)),
    explained(round, page, aside) {
      const read = facts(ctx, match);
      return (t) => views.explained(t, read, round, page, aside?.(t));
    },
    replay: (round) => drawing(views.replay, { ...facts(ctx, match), secret }, round),
    label: () => drawing(views.label, facts(ctx, match, 0)),
    summons: (place, pings) => drawing(views.summons, facts(ctx, match, 0), place, pings),
  };
}

/** Daily fights from before there was `unposted` are only marked as private. */
function hasNoLiveMessage(match: Match): boolean {
  return match.unposted || match.private;
}

/** With no live message, each press is answered with the match as it then stands. */
export function showPrivateMatch(
  ctx: MemberContext,
  { id }: Match,
  to: "caller" | "screen",
): Outcome {
  const match = Matches.get(ctx.store, id);
  const view =
    isReadable(match) &&
    (formatOf(ctx, match).privateView?.(ctx, match) ?? screensOf(ctx, match)?.message());
  return view ? { to, view } : EXPIRED;
}

/** The reply to a command or a press that opened a match. */
export function showOpening(
  ctx: MemberContext,
  opening: Opening | Refusal,
  token: string,
): Outcome {
  if (isRefusal(opening)) return opening;
  if (opening.match.unposted) return showPrivateMatch(ctx, opening.match, "screen");
  const show = opening.did === "start" ? showFirst : showAgain;
  return show(ctx, matchSubject(opening.match), token);
}

/** A private reply that leads to a match's own message. */
export function pointTo(
  ctx: MemberContext,
  match: Match,
  to: "caller" | "update",
  how: Begun = "begun",
): Reply {
  const { channelId, messageId } = findLiveMessage(ctx.store, matchSubject(match)) ?? {
    ...match,
    messageId: null,
  };
  const place = { guildId: linkIdOf(ctx.server), channelId, messageId };
  return { to, view: (t) => begunText(t, place, how) };
}

/** Wraps the handler of a control that names a match by number. It expires unless the match `fits`. */
export function inMatch<M extends Match, P extends { number: number }>(
  fits: (match: Match) => match is M,
  handle: (ctx: MemberContext, match: M, parts: P, press: Press) => Outcome,
): (ctx: MemberContext, parts: P, press: Press) => Outcome {
  return (ctx, parts, press) => {
    const match = matchNumbered(ctx, parts.number);
    return match && fits(match) ? handle(ctx, match, parts, press) : EXPIRED;
  };
}

/** The reply to a move that was not refused. `receipt` replaces the private menu that it came from. */
export function showMoved(ctx: MemberContext, match: Match, press: Press, receipt: View): Outcome {
  if (hasNoLiveMessage(match)) return showPrivateMatch(ctx, match, "screen");
  if (formatOf(ctx, match).unattended) return showPlayed(ctx, match, press);
  if (press.message.private) return { to: "update", view: receipt };
  const players = seatRows(ctx.store, match.id).filter(({ memberId }) => memberId !== null);
  const show = players.length === 1 ? redrawInResponse : acknowledge;
  return show(ctx, matchSubject(match), press);
}

/** Handles the press that confirms a yield. */
export function confirmYield(
  ctx: MemberContext,
  match: Match,
  _parts: unknown,
  press: Press,
): Outcome {
  const refusal = yieldMatch(ctx, ctx.member, match);
  if (!refusal && hasNoLiveMessage(match)) return showPrivateMatch(ctx, match, "screen");
  if (!refusal && formatOf(ctx, match).unattended) return showPlayed(ctx, match, press);
  return reply("update", refusal, (t) => note(t("matches.yielded"), row(go(t, "home"))));
}
