/** Gathers what arrives into batches for dispatch, ticks once a second, and sends what comes out. */
import { setTimeout as sleep } from "node:timers/promises";
import { type APIInteraction, InteractionResponseType } from "discord.js";
import type {
  Answer,
  Dispatch,
  Input,
  OutboxRequest,
  Output,
  SendResult,
} from "../../core/chat/messages.js";
import type { DiscordClock } from "./clock.js";

const MOST_AT_ONCE_A_SENDER = 32;

interface Lane {
  admitted: number;
  waiting: APIInteraction[];
}

function senderOf(interaction: APIInteraction): string {
  return (interaction.member?.user ?? interaction.user)?.id ?? "";
}

/**
 * Admits only so many of one member's interactions at a time. Even a refusal costs a request, so
 * without this a flood would stand ahead of everyone else in the batches and on the sockets.
 */
class SenderLimit {
  readonly #lanes = new Map<string, Lane>();

  constructor(private readonly admit: (interaction: APIInteraction) => void) {}

  enter(interaction: APIInteraction): void {
    const sender = senderOf(interaction);
    const lane = this.#lanes.get(sender) ?? { admitted: 0, waiting: [] };
    this.#lanes.set(sender, lane);
    if (lane.admitted === MOST_AT_ONCE_A_SENDER) lane.waiting.push(interaction);
    else {
      lane.admitted++;
      this.admit(interaction);
    }
  }

  /** Call once for each interaction admitted, when it has been answered or dropped. */
  leave(interaction: APIInteraction): void {
    const sender = senderOf(interaction);
    const lane = this.#lanes.get(sender);
    const next = lane?.waiting.shift();
    if (next) this.admit(next);
    else if (lane && --lane.admitted === 0) this.#lanes.delete(sender);
  }
}

const TICK_MS = 1000;

/** A gap this long between ticks is an outage. A routine reconnect is shorter. */
const OUTAGE_FROM_MS = 5000;

/** Replies go out when their batch is committed, so its size and its running time are limited. */
const MOST_IN_A_BATCH = 128;
const BATCH_BUDGET_MS = 25;

/** With this many responses unsent, no more interactions are run: nobody would see the results. */
const MOST_RESPONSES_UNSENT = 1024;

/** A backlog of timed work gets extra ticks only while fewer requests than this are in flight. */
const MOST_REQUESTS_TO_HURRY = 32;

export interface BatcherOptions {
  dispatch: Dispatch;
  clock: Pick<DiscordClock, "now" | "timeLeftMs">;
  /** Neither may reject. */
  respond(answer: Answer, interaction?: APIInteraction): Promise<SendResult>;
  request(request: OutboxRequest): Promise<SendResult>;
  /** Told of each interaction that is not run, because its player has seen it fail. */
  onLate(interaction: APIInteraction): void;
  /** While false, nothing can be sent, and so nothing is run. */
  canSend(): boolean;
  /** Tries a real write. Asked once a tick, and only after a commit has failed. */
  canStore(): boolean;
}

export class Batcher {
  /** Whether every shard is up. Time passes in the game only then. */
  connected = false;
  /** False from a batch that the database refused until it has taken a real write again. */
  storing = true;

  readonly #interactions: APIInteraction[] = [];
  /** Results of sends, and servers joined or left. They are kept until a batch with them has been committed. */
  #notices: Input[] = [];
  /** By token, the responses on their way. A token edits nothing until its response has arrived. */
  readonly #responding = new Map<string, Promise<void>>();
  #requestsOut = 0;
  #tickDue = false;
  /** Undefined before the first tick, and after a failed commit. */
  #tickedAtMs: number | undefined;
  #behind = false;
  #scheduled = false;
  #stopped = false;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS);
  readonly #senders = new SenderLimit((interaction) => {
    this.#interactions.push(interaction);
    this.#schedule();
  });

  constructor(private readonly options: BatcherOptions) {}

  push(input: Input): void {
    if (input.kind === "interaction") this.#senders.enter(input.interaction);
    else {
      this.#notices.push(input);
      this.#schedule();
    }
  }

  setConnected(connected: boolean): void {
    this.connected = connected;
    if (connected) this.#tick();
  }

  /** Finishes what is under way, for up to `graceMs`. Dispatch is never called after that. */
  async stop(graceMs: number): Promise<void> {
    clearInterval(this.#ticker);
    this.connected = false;
    const untilMs = performance.now() + graceMs;
    const busy = (): boolean => this.#scheduled || this.#responding.size + this.#requestsOut > 0;
    while (performance.now() < untilMs && busy()) await sleep(10);
    this.#stopped = true;
  }

  #tick(): void {
    this.#tickDue = true;
    this.#schedule();
  }

  /** `setImmediate` runs after the sockets are read, so inputs that arrive together share a commit. */
  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      if (!this.#stopped) this.#run();
    });
  }

  /** Takes up to `most` interactions from the queue, and drops any that are too late to answer. */
  #takeInteractions(most: number): APIInteraction[] {
    const taken: APIInteraction[] = [];
    for (let next = this.#interactions[0]; next; next = this.#interactions[0]) {
      const late = this.options.clock.timeLeftMs(next.id) < 0;
      if (!late && taken.length >= most) break;
      this.#interactions.shift();
      if (late) {
        this.options.onLate(next);
        this.#senders.leave(next);
      } else taken.push(next);
    }
    return taken;
  }

  #run(): void {
    const { dispatch, clock, canSend } = this.options;
    const sending = canSend();
    const room = Math.min(MOST_IN_A_BATCH, MOST_RESPONSES_UNSENT - this.#responding.size);
    const interactions = this.#takeInteractions(sending ? room : 0);
    if (!sending) return;

    const inputs: Input[] = [
      ...this.#notices,
      ...interactions.map((interaction) => ({ kind: "interaction" as const, interaction })),
    ];
    const nowMs = clock.now();
    const afterOutage = nowMs - (this.#tickedAtMs ?? 0) > OUTAGE_FROM_MS;
    const ticking = this.connected && (this.#tickDue || (afterOutage && interactions.length > 0));
    // After an outage the tick goes first, to extend deadlines. Otherwise it goes last, so that a
    // move that has arrived counts before its deadline is checked.
    if (ticking && afterOutage) inputs.unshift({ kind: "tick", afterOutage });
    else if (ticking) inputs.push({ kind: "tick" });
    if (inputs.length === 0) return;

    const budgetEndMs = performance.now() + BATCH_BUDGET_MS;
    const output = dispatch(inputs, () => performance.now() > budgetEndMs);
    const finished = interactions.filter((each) => !output.postponed.includes(each));
    this.#interactions.unshift(...output.postponed);
    if (ticking) {
      this.#tickDue = this.#behind = false;
      this.#tickedAtMs = nowMs;
    }
    this.#behind = output.committed && (this.#behind || output.behind);
    this.#noteCommit(output, ticking);
    this.#sendAnswers(finished, output.answers);
    for (const request of output.requests) void this.#sendRequest(request);

    if (this.#behind && this.#requestsOut < MOST_REQUESTS_TO_HURRY) this.#tick();
    if (interactions.length > 0 && this.#interactions.length > 0) this.#schedule();
  }

  #noteCommit({ committed, answers }: Output, ticked: boolean): void {
    if (committed) {
      this.#notices = [];
      // An idle tick or a suggestion writes nothing, and so commits even on a full disk.
      this.storing ||= answers.some(
        ({ response }) =>
          response.type !== InteractionResponseType.ApplicationCommandAutocompleteResult,
      );
      this.storing ||= ticked && this.options.canStore();
      return;
    }
    this.storing = false;
    // A failed commit counts as an outage, so that turns get the time back.
    this.#tickedAtMs = undefined;
  }

  /** A slow command is answered in a later batch than its own, and so without its interaction. */
  #sendAnswers(interactions: APIInteraction[], answers: Answer[]): void {
    const unanswered = new Map<string, APIInteraction>();
    for (const interaction of interactions) {
      if (unanswered.has(interaction.id)) this.#senders.leave(interaction);
      else unanswered.set(interaction.id, interaction);
    }
    for (const answer of answers) {
      const interaction = unanswered.get(answer.interactionId);
      unanswered.delete(answer.interactionId);
      const sent = this.options.respond(answer, interaction).then((result) => {
        this.#responding.delete(answer.token);
        if (answer.receipt) this.push({ kind: "report", receipt: answer.receipt, result });
        if (interaction) this.#senders.leave(interaction);
        if (this.#interactions.length > 0) this.#schedule();
      });
      this.#responding.set(answer.token, sent);
    }
    for (const interaction of unanswered.values()) this.#senders.leave(interaction);
  }

  async #sendRequest(request: OutboxRequest): Promise<void> {
    this.#requestsOut++;
    if ("token" in request) await this.#responding.get(request.token);
    const result = await this.options.request(request);
    this.#requestsOut--;
    this.push({ kind: "report", receipt: request.receipt, result });
  }
}
