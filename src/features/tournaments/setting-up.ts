/** The handlers that create a tournament: from options, from one button, or from the form. */

import type { Outcome } from "../../core/chat/command.js";
import { on, type Parsed } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import { showFirst } from "../../core/chat/live-messages/replies.js";
import { refusalText } from "../../core/chat/views/refusals.js";
import type { MemberContext } from "../../core/context.js";
import { lacks } from "../../core/people/standing.js";
import { whyNoEvents } from "../../core/places.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { DAY_MS, wallClockMs } from "../../core/time.js";
import { foldTyped } from "../../core/typed/words.js";
import {
  draftLength,
  draftLevel,
  draftName,
  draftStart,
  draftTerms,
  tournamentConfirm,
  tournamentCreate,
  tournamentForm,
  tournamentSetUp,
} from "./controls.js";
import {
  createTournament,
  readRequest,
  type TournamentRequest,
  type TournamentTerms,
  whyNotHere,
} from "./create.js";
import { type Draft, draftOf, draftOn, requestOf, revised } from "./drafts.js";
import { tournamentSubject } from "./field.js";
import { battlesOnOffer } from "./teams.js";
import { draftBlocks, draftMenus, mistakeMessage, setUpForm } from "./views/draft.js";
import { startQuestion } from "./views/start.js";

/** The languages in which a member's start is read. */
export function localesOf(t: Translator): string[] {
  return [t.own.locale, t.locale];
}

function create(ctx: MemberContext, terms: TournamentTerms, token: string): Outcome {
  const tournament = createTournament(ctx, terms);
  return isRefusal(tournament) ? tournament : showFirst(ctx, tournamentSubject(tournament), token);
}

function ask(ctx: MemberContext, terms: TournamentTerms, typedStart: string | undefined): Outcome {
  const [draft, battles] = [draftOf(terms, typedStart), battlesOnOffer(ctx)];
  const { timeZone } = ctx.settings;
  return {
    to: "screen",
    view: (t) =>
      startQuestion(t, terms, timeZone, [
        ...draftBlocks(t, draft, battles),
        ...draftMenus(t, draft),
      ]),
  };
}

/** Creates a tournament, or first asks to confirm a start that could have been misread. */
export function createOrAsk(
  ctx: MemberContext,
  request: TournamentRequest,
  { t: caller, token }: Pick<Press, "t" | "token">,
): Outcome {
  const read = readRequest(ctx, request, localesOf(caller));
  if (isRefusal(read)) return read;
  const { terms, certain } = read;
  return certain ? create(ctx, terms, token) : ask(ctx, terms, request.start);
}

function createConfirmed(
  ctx: MemberContext,
  { atMs, wallMs, ...parts }: Parsed<typeof tournamentConfirm.parts>,
  { token, message }: Press,
): Outcome {
  if (Math.abs(atMs - wallMs) > DAY_MS) return EXPIRED;
  const read = readRequest(ctx, requestOf({ ...parts, name: draftOn(message.body).name }), []);
  const start = atMs === 0 ? null : { atMs, wallMs };
  return isRefusal(read) ? read : create(ctx, { ...read.terms, start }, token);
}

function openForm(ctx: MemberContext, _: object, { message }: Press): Outcome {
  const refusal = whyNoEvents(ctx.server) ?? whyNotHere(ctx);
  if (refusal) return refusal;
  const wallMs = wallClockMs(ctx.settings.timeZone, ctx.nowMs);
  const mayRepeat = !lacks(ctx.caller, "ModerateMembers");
  const offered = { wallMs, mayRepeat, battles: battlesOnOffer(ctx) };
  return { to: "form", view: (t) => setUpForm(t, draftOn(message.body), offered) };
}

/** Shows a draft back, to be confirmed or corrected. */
function review(ctx: MemberContext, draft: Draft, press: Press): Outcome {
  const read = whyNoEvents(ctx.server) ?? readRequest(ctx, requestOf(draft), localesOf(press.t));
  if (!isRefusal(read)) return ask(ctx, read.terms, draft.start);
  const battles = battlesOnOffer(ctx);
  return {
    to: "screen",
    view: (t) => mistakeMessage(t, draftBlocks(t, draft, battles), refusalText(t, ctx, read)),
  };
}

function reviewPick(ctx: MemberContext, picked: Partial<Draft>, press: Press): Outcome {
  return review(ctx, { ...draftOn(press.message.body), ...picked }, press);
}

function reviewForm(
  ctx: MemberContext,
  { repeat, start, ...answers }: Parsed<typeof tournamentForm.parts>,
  press: Press,
): Outcome {
  const draft = revised(draftOn(press.message.body), {
    ...answers,
    start: foldTyped(start ?? "").trim() || undefined,
    weekly: repeat === "weekly",
  });
  return review(ctx, draft, press);
}

export const settingUpHandlers = [
  on(tournamentCreate, (ctx, { format }, press) => createOrAsk(ctx, { format }, press)),
  on(tournamentConfirm, createConfirmed),
  on(tournamentSetUp, openForm),
  on(draftName, openForm),
  on(draftStart, openForm),
  on(draftTerms, openForm),
  on(tournamentForm, reviewForm),
  on(draftLength, reviewPick),
  on(draftLevel, reviewPick),
];
