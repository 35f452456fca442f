/** Gets an answer to its player in time: with its files if it can, and as plain text if it must. */
import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import {
  type Answer,
  type HostLog,
  isRetryable,
  type MessageBody,
  type RequestSpec,
  type SendResult,
} from "../../core/chat/messages.js";
import { isLayout } from "../../core/chat/plain.js";
import { lateAnswer } from "../../core/chat/responses.js";
import { snowflakeTimeMs } from "../../core/time.js";
import type { Painter } from "../../pictures/painter.js";
import { type DiscordClock, RESPOND_WITHIN_MS } from "./clock.js";
import type { Attempt } from "./failure.js";
import type { Fallback } from "./fallback.js";
import type { Respond } from "./responses.js";
import type { Ban } from "./rest.js";
import { drawAll, type ReadyFile, withOnly } from "./uploads.js";

/** A response is tried for at least this long, even if its three seconds seem to be over. */
const SHORTEST_TRY_MS = 500;

/** Enough for the first picture, which also starts the worker. */
const LONGEST_DRAWING_MS = 1000;

/** Drawing leaves this much of the three seconds for the upload, and for plain text after it. */
const KEPT_FOR_SENDING_MS = 1700;

/** An upload leaves this much of them for the text alone. */
const KEPT_FOR_TEXT_MS = 900;

const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;
const { InteractionHasAlreadyBeenAcknowledged, MissingPermissions } = RESTJSONErrorCodes;

export interface AnswerOptions {
  respond: Respond;
  /** Sends edits and follow-ups, which have no three-second limit. */
  request(spec: RequestSpec): Promise<SendResult>;
  clock: DiscordClock;
  painter: Painter;
  fallback: Fallback;
  log: HostLog;
}

function isAnsweredAlready(attempt: Attempt): boolean {
  return !attempt.ok && attempt.code === InteractionHasAlreadyBeenAcknowledged;
}

/** Returns a function that sends an answer, and never rejects. */
export function createAnswerer({
  respond,
  request,
  clock,
  painter,
  fallback,
  log,
}: AnswerOptions): (answer: Answer, interaction?: APIInteraction) => Promise<SendResult> {
  function send(answer: Answer, data?: MessageBody, files: ReadyFile[] = []): Promise<Attempt> {
    const { interactionId, token, receipt, response: whole } = answer;
    const response = data ? ({ type: whole.type, data } as APIInteractionResponse) : whole;
    const leftMs = clock.timeLeftMs(interactionId) - (files.length > 0 ? KEPT_FOR_TEXT_MS : 0);
    return respond(
      { interactionId, token, receipt, response, files },
      Math.max(SHORTEST_TRY_MS, leftMs),
    );
  }

  /** If the files do not get through in time, the text goes first and an edit adds them. */
  async function upload(answer: Answer, body: MessageBody, files: ReadyFile[]): Promise<Attempt> {
    const whole = await send(answer, withOnly(body, files), files);
    if (whole.ok || files.length === 0) return whole;
    if (!isRetryable(whole) && !isAnsweredAlready(whole)) return whole;
    const text = await send(answer, withOnly(body, []));
    if (!text.ok && !isAnsweredAlready(text)) return text;
    const { interactionId, token } = answer;
    // An edit cannot say whether its message is private.
    const edit = { ...body, flags: (body.flags ?? 0) & ~MessageFlags.Ephemeral };
    const added = await request({ kind: "edit-reply", token, body: edit, files: answer.files });
    if (added.ok) return added;
    if (text.ok) log.warn({ interactionId }, "A reply went out without its files");
    return text.ok ? text : { ok: true };
  }

  async function deliver(answer: Answer, interaction?: APIInteraction): Promise<Attempt> {
    const { interactionId, response, files: uploads = [] } = answer;
    const isEdit = response.type === UpdateMessage;
    if (!isEdit && response.type !== ChannelMessageWithSource) return send(answer);

    const whole: MessageBody = response.data ?? {};
    const texts = uploads.filter((file) => "text" in file);
    const drawingMs = (): number =>
      Math.min(LONGEST_DRAWING_MS, clock.timeLeftMs(interactionId) - KEPT_FOR_SENDING_MS);
    const files =
      texts.length === uploads.length ? texts : await drawAll(painter, uploads, drawingMs());
    let first = await upload(answer, whole, files);
    if (first.ok) return first;
    if (first.code === MissingPermissions && texts.length < files.length)
      first = await upload({ ...answer, files: texts }, whole, texts);

    // A picture may be what Discord refused, so the plainer forms leave pictures out.
    const body = withOnly(whole, texts);
    const target = isEdit && isLayout(interaction?.message ?? {}) ? "layout" : "classic";
    return fallback.after(first, { kind: "response", body, target }, (plainer) =>
      upload({ ...answer, files: texts }, plainer, texts),
    );
  }

  /** Resets the menu by an edit, and sends the answer as a follow-up. If the edit is refused, as the response. */
  async function deliverPick(answer: Answer, reset: MessageBody): Promise<Attempt> {
    const { interactionId, token, response, files } = answer;
    const edited = await send({ interactionId, token, response: { type: UpdateMessage } }, reset);
    if (!edited.ok && !isRetryable(edited)) return deliver(answer);
    if (response.type !== ChannelMessageWithSource) return edited;
    // An edit that got no clear answer may have arrived, and then the follow-up works.
    return request({ kind: "follow-up", token, body: response.data, files });
  }

  return async (answer: Answer, interaction?: APIInteraction): Promise<SendResult> => {
    const { interactionId, menuReset } = answer;
    const attempt = await (menuReset
      ? deliverPick(answer, menuReset)
      : deliver(answer, interaction));
    if (attempt.ok) return attempt;
    const { cause, errors, ...failure } = attempt;
    const { status, code } = failure;
    log.warn(
      { interactionId, status, code, cause, errors },
      "Discord did not take a reply. What the command did stands, but a fight or a lobby that nobody saw is called off",
    );
    return failure;
  };
}

/**
 * Logs interactions that were dropped as too late. To check the clock, one of each burst is answered
 * with a notice. Discord should refuse it; if it does not, the clock was ahead, and is set back.
 */
export function lateHandler(
  respond: Respond,
  clock: DiscordClock,
  ban: Ban,
  log: HostLog,
): (interaction: APIInteraction) => void {
  let dropped = 0;

  async function check(interaction: APIInteraction): Promise<void> {
    const { ok } = await respond({ ...lateAnswer(interaction), files: [] }, RESPOND_WITHIN_MS);
    if (ok) clock.guess(snowflakeTimeMs(interaction.id));
    log.warn({ dropped, clockReset: ok }, "Commands came too late to answer, and were not run");
    dropped = 0;
  }

  return (interaction: APIInteraction): void => {
    if (ban.leftMs === 0 && ++dropped === 1) void check(interaction);
  };
}
