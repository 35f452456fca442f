/** Gets an answer to its player in time: with its pictures if it can, and as plain text if it must. */
import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
} from "discord-api-types/v10";
import type { Answer, HostLog, MessageBody, SendResult } from "../../chat/messages.js";
import type { Painter } from "../../pictures/painter.js";
import type { DiscordClock } from "./clock.js";
import type { Attempt } from "./failure.js";
import { isLayout } from "./fallback/bodies.js";
import type { Fallback } from "./fallback/fallback.js";
import type { Respond } from "./http/responses.js";
import { drawAll, type ReadyFile, sendWithFiles, withOnly } from "./uploads.js";

/** A command that has run gets a fair try at its response, however little time seems left. */
const SHORTEST_TRY_MS = 500;

/** Enough for the first picture, which also starts the worker. */
const LONGEST_DRAWING_MS = 1000;

/** Drawing leaves this much of the three seconds for the upload, and for plain text after it. */
const KEPT_FOR_SENDING_MS = 1700;

export interface AnswerOptions {
  respond: Respond;
  clock: DiscordClock;
  painter: Painter;
  fallback: Fallback;
  log: HostLog;
}

/** The function that it returns never rejects. A slow answer comes without its interaction. */
export function createAnswerer({
  respond,
  clock,
  painter,
  fallback,
  log,
}: AnswerOptions): (answer: Answer, interaction?: APIInteraction) => Promise<SendResult> {
  async function deliver(answer: Answer, interaction?: APIInteraction): Promise<Attempt> {
    const { interactionId, response, files: uploads = [] } = answer;
    const { type } = response;
    const send = (sent: APIInteractionResponse, files: ReadyFile[]): Promise<Attempt> => {
      const withinMs = Math.max(SHORTEST_TRY_MS, clock.timeLeftMs(interactionId));
      return respond({ ...answer, response: sent, files }, withinMs);
    };
    const isEdit = type === InteractionResponseType.UpdateMessage;
    if (!isEdit && type !== InteractionResponseType.ChannelMessageWithSource) {
      return send(response, []);
    }
    const sendBody = (data: MessageBody, files: ReadyFile[]): Promise<Attempt> =>
      send({ type, data } as APIInteractionResponse, files);

    const whole: MessageBody = response.data ?? {};
    const texts = uploads.filter((file) => "text" in file);
    const drawingMs = (): number =>
      Math.min(LONGEST_DRAWING_MS, clock.timeLeftMs(interactionId) - KEPT_FOR_SENDING_MS);
    const files =
      texts.length === uploads.length ? texts : await drawAll(painter, uploads, drawingMs());
    const first = await sendWithFiles(whole, files, sendBody);
    if (first.ok) return first;

    // A picture may be what was refused, and the text stands without it.
    const body = withOnly(whole, texts);
    const target = isEdit && isLayout(interaction?.message ?? {}) ? "layout" : "classic";
    return fallback.after(first, { kind: "response", body, target }, (plainer) =>
      sendBody(plainer, texts),
    );
  }

  return async (answer: Answer, interaction?: APIInteraction): Promise<SendResult> => {
    const attempt = await deliver(answer, interaction);
    if (attempt.ok) return attempt;
    const { cause, errors, ...failure } = attempt;
    const { status, code } = failure;
    log.warn(
      { interactionId: answer.interactionId, status, code, cause, errors },
      "Discord did not take a reply. What the command did stands",
    );
    return failure;
  };
}
