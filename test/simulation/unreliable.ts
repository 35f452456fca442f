import { controlsOf } from "../../src/transports/terminal/discord/controls.js";

const TOKEN_LIFE_MS = 15 * 60_000;
const PLAYS = /^h1:(duel|attack|melee|tournament):(?!pick)/;
const BUTTONS_KEPT = 200;

/** A Discord that takes its time, in any order, and sometimes fails. */
export class UnreliableDiscord {
  /** Sends that are under way. */
  pending = [];
  /** Buttons that someone could still press, old drawings' too, newest last. */
  buttons = [];
  messages = new Map();
  /** Channels in which only a token can post or edit. */
  unreachable = new Set();
  #tokens = new Map();
  #serial = 0;
  #drawings = 0;

  constructor(private readonly now) {}

  take({ answers, requests }, askers) {
    for (const answer of answers)
      this.pending.push({ answer, ...askers.get(answer.interactionId) });
    for (const request of requests) this.pending.push({ request });
  }

  /** Completes one send, and gives its report if it asked for one. */
  deliver(index, fault?) {
    const [send] = this.pending.splice(index, 1);
    const { receipt } = send.answer ?? send.request;
    const lands = fault === undefined || fault === "lands, but times out";
    let result = { ok: false, status: 500 };
    if (lands) result = send.answer ? this.#answer(send) : this.#edit(send.request);
    if (lands && fault) result = { ok: false };
    if (fault === "refused") result = this.#refuse(send.request);
    return receipt ? [{ kind: "report", receipt, result }] : [];
  }

  /** A refusal is final, so the message stays out of date until its subject next changes. */
  #refuse(request) {
    const message = this.messages.get(request?.messageId);
    if (message && request.kind === "edit") message.editRefused = true;
    return { ok: false, status: 403, code: 50001 };
  }

  #draw(message, body, files) {
    Object.assign(message, { files, controls: controlsOf(body), editRefused: false });
    message.body = { ...body, flags: (message.body?.flags ?? 0) | body.flags };
    // Buttons that only open screens are many, and would crowd out those that play.
    const browsing = ++this.#drawings % 12 === 0;
    for (const control of message.controls) {
      if (browsing || PLAYS.test(control.customId))
        this.buttons.push({ message, body: message.body, control });
    }
    this.buttons.splice(0, this.buttons.length - BUTTONS_KEPT);
    return { ok: true, messageId: message.id };
  }

  #answer({ answer: { response, token, files }, player, clicked }) {
    let message = clicked;
    if (response.type === 4) {
      message = {
        id: `${++this.#serial}`,
        channelId: player?.channel.id,
        privateTo: response.data.flags & 64 ? player : undefined,
      };
      if (!message.privateTo) this.messages.set(message.id, message);
    }
    this.#tokens.set(token, { message, atMs: this.now() });
    return response.type === 6 ? { ok: true } : this.#draw(message, response.data, files);
  }

  #edit({ kind, token, channelId, messageId, body, files }) {
    if (this.unreachable.has(channelId)) return { ok: false, status: 403, code: 50001 };
    if (kind.endsWith("-event")) return { ok: true, messageId: `${++this.#serial}` };
    if (kind === "rename-thread") return { ok: true };
    if (kind === "follow-up" || kind === "post") {
      messageId = `${++this.#serial}`;
      channelId ??= this.#tokens.get(token)?.message?.channelId;
      this.messages.set(messageId, { id: messageId, channelId });
    }
    if (kind === "edit-reply") {
      const lent = this.#tokens.get(token);
      if (!lent || this.now() - lent.atMs > TOKEN_LIFE_MS)
        return { ok: false, status: 401, code: 50027 };
      messageId ??= lent.message.id;
    }
    const message = this.messages.get(messageId);
    if (!message) return { ok: false, status: 404, code: 10008 };
    // A thread has the id of the message that it was made from.
    return ["thread", "pin"].includes(kind)
      ? { ok: true, messageId }
      : this.#draw(message, body, files);
  }

  /** The gateway holds an edit back until the answer whose token it uses has gone. */
  canSend(index) {
    const token = this.pending[index].request?.token;
    return !token || !this.pending.some(({ answer }) => answer?.token === token);
  }

  forgetOldTokens() {
    for (const [token, { atMs }] of this.#tokens)
      if (this.now() - atMs > TOKEN_LIFE_MS) this.#tokens.delete(token);
  }
}
