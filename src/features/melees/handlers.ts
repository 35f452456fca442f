import { note, row } from "../../core/chat/blocks.js";
import type { Outcome, Reply } from "../../core/chat/command.js";
import { reply } from "../../core/chat/command.js";
import type { Parsed } from "../../core/chat/control.js";
import { on } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import { acknowledge, showAgain, showFirst } from "../../core/chat/live-messages/replies.js";
import { matchSubject } from "../../core/chat/live-messages/subjects.js";
import { meleePick } from "../../core/chat/shared-controls.js";
import { go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import { matchFacts } from "../../core/matches/facts.js";
import { matchOf } from "../../core/matches/match.js";
import { confirmYield, inMatch, showMoved, showOpening } from "../../core/matches/screens.js";
import { showMatchAgain } from "../../core/matches/start.js";
import { chooseMove, mayYield } from "../../core/matches/turns.js";
import { activeHero } from "../../core/people/hero.js";
import { linkIdOf, whyNoRivals } from "../../core/places.js";
import type { Refusal } from "../../core/refusals.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import type { MeleeRound } from "../../rules/melee/step.js";
import {
  meleeAim,
  meleeCancel,
  meleeJoin,
  meleeLeave,
  meleeMenu,
  meleeMove,
  meleeOpen,
  meleeRematch,
  meleeYield,
  meleeYielded,
} from "./controls.js";
import type { Seating } from "./lobbies.js";
import { cancel, join, leave, lobbySubject, seek } from "./lobbies.js";
import type { Choices, Melee } from "./melee.js";
import { aim, choicesIn, isMelee, nextChoices } from "./melee.js";
import { lobbyNumbered } from "./queries.js";
import { choicesMessage, dropOutQuestion } from "./views/choices.js";
import { meleePicker, seatedMessage } from "./views/lobby.js";

export const DEFAULT_MELEE_SIZE = 2;

/** The reply to a command or a private press that seated its caller in a lobby. */
function showSeating(
  ctx: MemberContext,
  seating: Seating | Refusal,
  token: string,
  to: "caller" | "update" = "caller",
): Outcome {
  if (isRefusal(seating)) return seating;
  const begun = seating.did === "fill";
  const subject = begun ? matchSubject(seating.match) : lobbySubject(seating.lobby);
  if (seating.did === "open") return showFirst(ctx, subject, token);
  if (seating.did === "show again") return showAgain(ctx, subject, token);
  const { channelId = ctx.channelId, messageId = null } = findLiveMessage(ctx.store, subject) ?? {};
  const place = { guildId: linkIdOf(ctx.server), channelId, messageId };
  return { to, view: (t) => seatedMessage(t, place, begun) };
}

/** `/melee`. A caller who is in a melee already is shown it again. */
export function seekMelee(
  ctx: MemberContext,
  { size, monster }: Parsed<typeof meleeRematch.parts>,
  { token }: { token: string },
): Outcome {
  const current = matchOf(ctx, ctx.member);
  if (current && isMelee(current)) return showOpening(ctx, showMatchAgain(ctx, current), token);
  return showSeating(
    ctx,
    whyNoRivals(ctx.server) ?? seek(ctx, { size, monster: monster ?? null }),
    token,
  );
}

/** Join, Leave and Cancel are also offered in private, under a refusal. */
function joinLobby(
  ctx: MemberContext,
  { number, side }: Parsed<typeof meleeJoin.parts>,
  press: Press,
): Outcome {
  const lobby = lobbyNumbered(ctx, number);
  if (!lobby) return EXPIRED;
  const seating = join(ctx, lobby, !lobby.monster && (side === 0 || side === 1) ? side : null);
  if (isRefusal(seating) || press.message.private)
    return showSeating(ctx, seating, press.token, "update");
  const subject = seating.did === "fill" ? matchSubject(seating.match) : lobbySubject(lobby);
  return acknowledge(ctx, subject, press);
}

function quitLobby(ctx: MemberContext, number: number, quit: typeof leave, press: Press): Outcome {
  const lobby = lobbyNumbered(ctx, number);
  if (!lobby) return EXPIRED;
  const refusal = quit(ctx, lobby);
  if (!refusal && !press.message.private) return acknowledge(ctx, lobbySubject(lobby), press);
  return reply("update", refusal, (t) => note(t("melees.youLeft"), row(go(t, "home"))));
}

function showChoices(ctx: MemberContext, choices: Choices | Refusal): Reply | Refusal {
  if (isRefusal(choices)) return choices;
  const facts = matchFacts<Melee, MeleeRound>(ctx, choices.melee, 0);
  return { to: "screen", view: (t) => choicesMessage(t, facts, choices) };
}

function makeMove(
  ctx: MemberContext,
  match: Melee,
  { round, move, place }: Parsed<typeof meleeMove.parts>,
  press: Press,
): Outcome {
  // Only a private menu says whom the move is for.
  const result = chooseMove(ctx, match, round, move, place === undefined, place);
  if (isRefusal(result)) return result;
  const next = result === "taken" && nextChoices(ctx, match);
  if (next) return showChoices(ctx, next);
  return showMoved(ctx, match, press, (t) => note(t(`melees.move.${result}`), row(go(t, "home"))));
}

export const meleeHandlers = [
  on(meleePick, (ctx, { size = DEFAULT_MELEE_SIZE }) => {
    const { level } = activeHero(ctx, ctx.member).character;
    return whyNoRivals(ctx.server) ?? { to: "screen", view: (t) => meleePicker(t, size, level) };
  }),
  on(meleeOpen, seekMelee),
  on(meleeRematch, seekMelee),
  on(meleeJoin, joinLobby),
  on(meleeLeave, (ctx, { number }, press) => quitLobby(ctx, number, leave, press)),
  on(meleeCancel, (ctx, { number }, press) => quitLobby(ctx, number, cancel, press)),
  on(meleeMove, inMatch(isMelee, makeMove)),
  on(
    meleeMenu,
    inMatch(isMelee, (ctx, match) => showChoices(ctx, choicesIn(ctx, match))),
  ),
  on(
    meleeAim,
    inMatch(isMelee, (ctx, match, { place, foe }) => showChoices(ctx, aim(ctx, match, place, foe))),
  ),
  on(
    meleeYield,
    inMatch(isMelee, (ctx, match) => reply("caller", mayYield(ctx, match), dropOutQuestion)),
  ),
  on(meleeYielded, inMatch(isMelee, confirmYield)),
];
