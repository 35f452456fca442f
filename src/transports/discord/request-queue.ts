/**
 * Orders the requests that count towards Discord's global limit. discord.js would send them as they
 * came, a second's worth at once, so one server's backlog would stand ahead of every other server.
 */
import type { OutboxRequest, RequestSpec, SendResult } from "../../core/chat/messages.js";

/**
 * Together they stay under Discord's 50 a second, with room for the requests of a start and for
 * some to arrive bunched. One too many stops every server for a second.
 */
const PER_SECOND = 40;
const BURST = 5;

/** While discord.js waits out such a stop, what it has been handed queues ahead of every other server. */
const MOST_UNDER_WAY_A_SERVER = 16;

/** Past this many in all, a server with its share of them is told to keep the rest in the outbox. */
const MOST_WAITING = 256;

/** A follow-up has no nonce and shows as a reply, so it carries only a post that is held up. */
const HELD_UP_AFTER_MS = 500;

/** One that is sent with the bot's token. */
type BotRequest = Exclude<OutboxRequest, { token: string }>;

interface Waiting {
  request: BotRequest;
  /** Requests with the same key share one of Discord's rate limits, and go one at a time. */
  bucket: string;
  sinceMs: number;
  /** It has been tried as a follow-up, in vain. */
  diverted?: boolean;
  resolve(result: SendResult): void;
}

function bucketOf(request: BotRequest): string {
  return `${request.kind} ${"channelId" in request ? request.channelId : request.guildId}`;
}

export class RequestQueue {
  /** By server, in the order of their turns. No list is empty. */
  readonly #waiting = new Map<string, Waiting[]>();
  /** The server of each bucket that has a request under way. */
  readonly #busyBuckets = new Map<string, string>();
  /** How many requests may start now, as it stood at `#countedAtMs`. */
  #allowance = BURST;
  #countedAtMs = performance.now();
  #timer: NodeJS.Timeout | undefined;

  /** `deliver` must not reject. */
  constructor(private readonly deliver: (request: RequestSpec) => Promise<SendResult>) {}

  send(request: BotRequest): Promise<SendResult> {
    const own = this.#waiting.get(request.guildId) ?? [];
    const total = [...this.#waiting.values()].reduce((sum, { length }) => sum + length, 0);
    if (total >= MOST_WAITING && own.length >= MOST_WAITING / this.#waiting.size)
      return Promise.resolve({ ok: false, status: 429 });
    return new Promise((resolve) => {
      own.push({ request, bucket: bucketOf(request), sinceMs: performance.now(), resolve });
      this.#waiting.set(request.guildId, own);
      this.#startMore();
    });
  }

  /**
   * A channel takes about one post a second, and follow-ups are limited apart from that. So the
   * token of a press that has been answered carries one ping that is waiting for the same channel.
   */
  async lendToken(guildId: string, channelId: string, token: string): Promise<void> {
    const taken = this.#take(
      guildId,
      ({ request, sinceMs, diverted }) =>
        request.kind === "post" &&
        request.channelId === channelId &&
        Boolean(request.body.allowed_mentions?.users?.length) &&
        performance.now() - sinceMs >= HELD_UP_AFTER_MS &&
        !diverted,
    );
    if (taken?.request.kind !== "post") return;
    const { body, files } = taken.request;
    const result = await this.deliver({ kind: "follow-up", token, body, files });
    if (result.ok) return taken.resolve(result);
    const others = this.#waiting.get(guildId) ?? [];
    this.#waiting.set(guildId, [{ ...taken, diverted: true }, ...others]);
    this.#startMore();
  }

  /** Removes the first of a server's requests that fits, and sends the server to the back. */
  #take(guildId: string, fits: (waiting: Waiting) => boolean): Waiting | undefined {
    const own = this.#waiting.get(guildId) ?? [];
    const index = own.findIndex(fits);
    if (index < 0) return undefined;
    const [taken] = own.splice(index, 1);
    this.#waiting.delete(guildId);
    if (own.length > 0) this.#waiting.set(guildId, own);
    return taken;
  }

  #takeNext(): Waiting | undefined {
    const underWay = [...this.#busyBuckets.values()];
    for (const guildId of this.#waiting.keys()) {
      if (underWay.filter((each) => each === guildId).length >= MOST_UNDER_WAY_A_SERVER) continue;
      const taken = this.#take(guildId, ({ bucket }) => !this.#busyBuckets.has(bucket));
      if (taken) return taken;
    }
    return undefined;
  }

  #startMore(): void {
    const nowMs = performance.now();
    const earned = ((nowMs - this.#countedAtMs) * PER_SECOND) / 1000;
    this.#allowance = Math.min(BURST, this.#allowance + earned);
    this.#countedAtMs = nowMs;
    clearTimeout(this.#timer);
    while (this.#allowance >= 1) {
      const next = this.#takeNext();
      if (!next) return;
      this.#allowance--;
      void this.#run(next);
    }
    this.#timer = setTimeout(() => this.#startMore(), 1000 / PER_SECOND).unref();
  }

  async #run({ request, bucket, resolve }: Waiting): Promise<void> {
    this.#busyBuckets.set(bucket, request.guildId);
    resolve(await this.deliver(request));
    this.#busyBuckets.delete(bucket);
    this.#startMore();
  }
}
