import type { APIInteraction } from "discord-api-types/v10";
import type { View } from "../blocks.js";
import type { Translator } from "../language.js";
import type { Answer } from "../messages.js";
import { answerWith } from "../responses.js";
import { drawMessage } from "../translations/labels.js";

/** Any more could not be made within their three seconds. */
const MOST_WAITING = 8;

interface Waiting {
  asked: APIInteraction;
  sender: string;
  steps: Generator<void, View>;
  t: Translator;
}

/**
 * Private replies that take long to make. Each batch takes one step of the oldest, so that nobody
 * else waits. They only read, so a restart loses nothing but the reply.
 */
export class SlowReplies {
  readonly #waiting: Waiting[] = [];

  get next(): APIInteraction | undefined {
    return this.#waiting[0]?.asked;
  }

  /** False if this sender has one waiting already, or too many others do. */
  add(reply: Waiting): boolean {
    const busy = this.#waiting.some(({ sender }) => sender === reply.sender);
    if (busy || this.#waiting.length >= MOST_WAITING) return false;
    this.#waiting.push(reply);
    return true;
  }

  /** Gives the answer, if this step finished one. A reply whose step throws is dropped. */
  step(): Answer | undefined {
    const reply = this.#waiting.shift();
    if (!reply) return undefined;
    const { done, value: view } = reply.steps.next();
    if (done) return answerWith(reply.asked, "caller", drawMessage(view, reply.t));
    this.#waiting.unshift(reply);
    return undefined;
  }
}
