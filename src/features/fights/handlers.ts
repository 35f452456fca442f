/** The controls of a duel in progress, and Why? and replays for any match. */

import type { MenuOption, Message } from "../../core/chat/blocks.js";
import { card, menu, note, row } from "../../core/chat/blocks.js";
import type { Destination, Outcome } from "../../core/chat/command.js";
import { reply } from "../../core/chat/command.js";
import type { Parsed } from "../../core/chat/control.js";
import { on, withAccess } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import { counting } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import {
  duelMenu,
  duelMove,
  duelReturn,
  duelShow,
  duelYield,
  duelYielded,
  replayOpen,
  replayPage,
  replayPick,
  replayShare,
  whyReplayed,
  whyRound,
} from "../../core/chat/shared-controls.js";
import { go } from "../../core/chat/views/navigation.js";
import { heading, lines } from "../../core/chat/views/text.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import type { ChosenMove } from "../../core/matches/engine.js";
import { duelFacts, isConfidential, isSealed } from "../../core/matches/facts.js";
import { type DuelFormat, formatOf } from "../../core/matches/format.js";
import type { Match } from "../../core/matches/match.js";
import { arrive, isDuel, matchNumbered, matchOf, seatIn } from "../../core/matches/match.js";
import {
  confirmYield,
  inMatch,
  screensOf,
  showMoved,
  showOpening,
  showPrivateMatch,
} from "../../core/matches/screens.js";
import { showMatchAgain } from "../../core/matches/start.js";
import type { SpecialMoves } from "../../core/matches/turns.js";
import { chooseMove, mayYield } from "../../core/matches/turns.js";
import { showCopy } from "../../core/matches/unattended.js";
import { menuInPlace, menuMessage, yieldQuestion } from "../../core/matches/views/moves.js";
import { sharedDuelMessage } from "../../core/matches/views/replay.js";
import { ensureGuest } from "../../core/people/members.js";
import type { Refusal } from "../../core/refusals.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { foughtBy } from "../../core/store/queries/matches.js";
import { dayOf } from "../../core/time.js";
import { isOwnMove, type OwnMove, ownMove, specialMoves } from "../../rules/duel/moves.js";
import { habitNote } from "../shades/scouting.js";
import { habitNoteText } from "../shades/views/tells.js";

/** Unlike `isDuel`, it accepts a match too damaged to read, so that its buttons can say it is over. */
function hasDuelEngine(match: Match): match is Match {
  return match.engine === "duel";
}

function makeMove(
  ctx: MemberContext,
  match: Match,
  { round, move: pressed }: Parsed<typeof duelMove.parts>,
  press: Press,
): Outcome {
  const move = isOwnMove(pressed) ? callersMove(ctx, match, pressed) : pressed;
  // One who has no such move is shown those that they do have.
  if (!move) return showMenu(ctx, match);
  const result = chooseMove(ctx, match, round, move, !press.message.private);
  if (isRefusal(result)) return result;
  return showMoved(ctx, match, press, (t) => t(`matches.move.${result}`));
}

/** What a button that two players share means for the caller. */
function callersMove(ctx: MemberContext, match: Match, kind: OwnMove): ChosenMove | undefined {
  const own = seatIn(ctx, ctx.member, match);
  const duellist = own && isDuel(match) && match.setup.duellists[own.seat];
  return duellist ? ownMove(duellist, kind) : undefined;
}

/** What the caller can do in a duel in place of a plain swing. */
function specialMovesIn(ctx: MemberContext, match: Match): SpecialMoves | Refusal {
  const own = arrive(ctx, ctx.member, match);
  if (!own) return { refused: "not-your-duel" };
  if (!isDuel(match) || match.status !== "live") return EXPIRED;
  const seat = own.seat === 0 ? 0 : 1;
  const specials = specialMoves(match.setup, match.state, seat);
  const hasAny = specials.length > 0 || match.setup.duellists[seat].signature;
  return hasAny ? { match, seat, specials } : { refused: "nothing-special" };
}

function showMenu(ctx: MemberContext, match: Match): Outcome {
  const moves = specialMovesIn(ctx, match);
  return formatOf<DuelFormat>(ctx, match).inOneMessage
    ? reply("screen", moves, menuInPlace)
    : reply("caller", moves, menuMessage);
}

function sealedRefusal(ctx: ServerContext): Refusal {
  return { refused: "match-sealed", untilMs: dayOf(ctx).endMs };
}

const CONFIDENTIAL: Refusal = { refused: "match-confidential" };

function isKeptFromCaller(ctx: MemberContext, match: Match): boolean {
  return isConfidential(ctx, match) && !seatIn(ctx, ctx.member, match);
}

/** The caller's latest finished matches, but for today's private one. */
function recentMatches(ctx: MemberContext, limit: number): Match[] {
  return foughtBy(ctx.store, ctx.member.id, limit).filter((match) => !isSealed(ctx, match));
}

/** The finished match with the number that was typed, or else the caller's latest. */
function finishedMatch(ctx: MemberContext, typed: string | undefined): Match | Refusal {
  const match =
    typed === undefined
      ? (recentMatches(ctx, 2)[0] ?? foughtBy(ctx.store, ctx.member.id, 1)[0])
      : matchNumbered(ctx, counting(typed) ?? 0);
  if (match && isKeptFromCaller(ctx, match)) return CONFIDENTIAL;
  if (match?.status === "live") return { refused: "duel-unfinished", number: match.number };
  if (match && isSealed(ctx, match)) return sealedRefusal(ctx);
  return match ?? { refused: "no-duel", typed };
}

function replayPicker(t: Translator, recent: readonly MenuOption<number>[]): Message {
  if (recent.length === 0)
    return note(t("refusals.noDuelYet"), row(go(t, "duel"), go(t, "spar"), go(t, "home")));
  return card(
    "screen",
    lines(heading(t("common.go.replays")), t("matches.replaysAbout")),
    menu(t("matches.pickReplay"), replayOpen.picking(), recent),
    row(go(t, "home")),
  );
}

function showRound(
  ctx: MemberContext,
  to: Destination,
  number: number,
  round: number,
  page = 1,
): Outcome {
  const match = matchNumbered(ctx, number);
  if (match && isKeptFromCaller(ctx, match)) return CONFIDENTIAL;
  const habit = match && habitNote(ctx, match);
  const aside: Worded<string> | undefined = habit && ((t) => habitNoteText(t, habit));
  const view = match && screensOf(ctx, match)?.explained(round, page, aside);
  if (!view) return EXPIRED;
  const hidden = isSealed(ctx, match) && !seatIn(ctx, ctx.member, match);
  return hidden ? sealedRefusal(ctx) : { to, view };
}

const SUGGESTED = 25;

export function showReplay(
  ctx: MemberContext,
  to: Destination,
  typed: string | undefined,
  page: number,
): Outcome {
  const match = finishedMatch(ctx, typed);
  if (isRefusal(match)) return match;
  const view = screensOf(ctx, match)?.replay(page);
  return view ? { to, view } : { refused: "no-duel", typed };
}

export function recentReplays(ctx: MemberContext): { number: number; label: Worded<string> }[] {
  return recentMatches(ctx, SUGGESTED).flatMap((match) => {
    const label = screensOf(ctx, match)?.label();
    return label ? { number: match.number, label } : [];
  });
}

function turnReplay(ctx: MemberContext, to: Destination, number: number, page: number): Outcome {
  const shown = showReplay(ctx, to, `${number}`, page);
  return isRefusal(shown) && shown.refused === "no-duel" ? EXPIRED : shown;
}

/** It is drawn afresh, and not copied from the replay, so it has no name that was erased meanwhile. */
function shareDuel(ctx: MemberContext, number: number): Outcome {
  const match = matchNumbered(ctx, number);
  if (!match || !isDuel(match) || !match.state.ending) return EXPIRED;
  if (isConfidential(ctx, match)) return CONFIDENTIAL;
  if (isSealed(ctx, match)) return sealedRefusal(ctx);
  const [facts, ending] = [duelFacts(ctx, match), match.state.ending];
  return { to: "channel", view: (t) => sharedDuelMessage(t, facts, ending) };
}

export const fightHandlers = [
  ...withAccess({ admit: ensureGuest }, [
    on(replayShare, (ctx, { number }) => shareDuel(ctx, number)),
  ]),
  on(duelShow, (ctx, _, { token }) => {
    const match = matchOf(ctx, ctx.member);
    return match ? showOpening(ctx, showMatchAgain(ctx, match), token) : EXPIRED;
  }),
  on(duelMove, inMatch(hasDuelEngine, makeMove)),
  on(duelMenu, inMatch(hasDuelEngine, showMenu)),
  on(
    duelYield,
    inMatch(hasDuelEngine, (ctx, match) => reply("caller", mayYield(ctx, match), yieldQuestion)),
  ),
  on(duelYielded, inMatch(hasDuelEngine, confirmYield)),
  ...withAccess({ onlyReads: true }, [
    on(
      duelReturn,
      inMatch(hasDuelEngine, (ctx, match) => {
        if (formatOf(ctx, match).unattended) return showCopy(ctx, match);
        return match.unposted && seatIn(ctx, ctx.member, match)
          ? showPrivateMatch(ctx, match, "screen")
          : EXPIRED;
      }),
    ),
    on(whyRound, (ctx, { number, round, page }) => showRound(ctx, "screen", number, round, page)),
    on(whyReplayed, (ctx, { number, round }) => showRound(ctx, "caller", number, round)),
    on(replayOpen, (ctx, { number }) => turnReplay(ctx, "caller", number, 1)),
    on(replayPage, (ctx, { number, page }) => turnReplay(ctx, "update", number, page)),
    on(replayPick, (ctx) =>
      reply("screen", recentReplays(ctx), (t, matches) =>
        replayPicker(
          t,
          matches.map(({ number, label }) => ({ label: label(t), value: number })),
        ),
      ),
    ),
  ]),
];
