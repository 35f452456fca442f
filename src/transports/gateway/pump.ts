/** Gathers what arrives into batches for dispatch, keeps the clock ticking, and sends what comes out. */
import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType } from "discord-api-types/v10";
import type { Answer, Delivery, Dispatch, Errand, Input, Output } from "../../chat/traffic.js";
import { createTurnstile } from "./turnstile.js";

const TICK_MS = 1000;
/** A gap this long between batches means that the process or its machine was paused. */
const STALL_MS = 5000;
/** Bounds how long the first of a batch waits for the last. */
const MOST_IN_A_BATCH = 128;
/** Above this, work that is behind waits for Discord, rather than piling up requests. */
const MOST_ERRANDS_TO_HURRY = 32;

/** Neither may reject. */
export interface Couriers {
  answer(answer: Answer): Promise<Delivery>;
  errand(errand: Errand): Promise<Delivery>;
}

export class Pump {
  /** Whether players can reach the bot. Time passes in the game only while they can. */
  reachable = false;
  /** False from a batch that the database refused until it has taken a real write again. */
  storing = true;

  private readonly queue: Input[] = [];
  /** Reports and news of servers from a refused batch. Nobody would send them again. */
  private unstored: Input[] = [];
  /** By token, the answers on their way. A token edits nothing until its answer has arrived. */
  private readonly answering = new Map<string, Promise<void>>();
  private errandsOut = 0;
  private tickDue = false;
  private behind = false;
  private afterOutage = true;
  private scheduled = false;
  private stopped = false;
  private ranAtMs = Date.now();
  private readonly clock = setInterval(() => this.tick(), TICK_MS);
  private readonly turnstile = createTurnstile((interaction) =>
    this.enqueue({ kind: "interaction", interaction }),
  );

  constructor(
    private readonly dispatch: Dispatch,
    private readonly couriers: Couriers,
    private readonly canStore: () => boolean = () => false,
  ) {}

  push(input: Input): void {
    if (input.kind === "interaction") this.turnstile.enter(input.interaction);
    else this.enqueue(input);
  }

  setReachable(reachable: boolean): void {
    this.reachable = reachable;
    if (reachable) this.tick();
    else this.afterOutage = true;
  }

  /** Finishes what is under way, for up to `graceMs`. Dispatch is never called after that. */
  async stop(graceMs: number): Promise<void> {
    clearInterval(this.clock);
    this.reachable = false;
    const untilMs = Date.now() + graceMs;
    while (Date.now() < untilMs && (this.scheduled || this.answering.size || this.errandsOut)) {
      await sleep(10);
    }
    this.stopped = true;
  }

  private enqueue(input: Input): void {
    this.queue.push(input);
    this.schedule();
  }

  private tick(): void {
    this.tickDue = true;
    if (this.reachable) this.schedule();
  }

  /** An immediate runs once every socket has been read, so what came together shares a commit. */
  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      if (!this.stopped) this.run();
    });
  }

  private run(): void {
    const nowMs = Date.now();
    if (nowMs - this.ranAtMs > STALL_MS) this.afterOutage = this.tickDue = true;
    this.ranAtMs = nowMs;

    const inputs = [...this.unstored, ...this.queue.splice(0, MOST_IN_A_BATCH)];
    const ticking = this.tickDue && this.reachable;
    // Time away is given back before any move is judged, and a move in hand beats its deadline.
    if (ticking && this.afterOutage) inputs.unshift({ kind: "tick", afterOutage: true });
    else if (ticking) inputs.push({ kind: "tick" });
    if (inputs.length === 0) return;

    const output = this.dispatch(inputs);
    if (ticking) {
      this.tickDue = this.afterOutage = false;
      this.behind = false;
    }
    this.behind = output.committed && (this.behind || output.behind);
    this.noteCommit(inputs, output);
    this.sendAnswers(inputs, output.answers);
    for (const errand of output.errands) void this.sendErrand(errand);
    if (this.behind && this.errandsOut < MOST_ERRANDS_TO_HURRY) this.tick();
    if (this.queue.length > 0) this.schedule();
  }

  private noteCommit(inputs: Input[], { committed, answers }: Output): void {
    if (committed) {
      this.unstored = [];
      // An idle tick or a suggestion writes nothing, and so commits even on a full disk.
      this.storing ||= answers.some(
        ({ response }) =>
          response.type !== InteractionResponseType.ApplicationCommandAutocompleteResult,
      );
      this.storing ||= inputs.some(({ kind }) => kind === "tick") && this.canStore();
      return;
    }
    this.unstored = inputs.filter(({ kind }) => kind !== "interaction" && kind !== "tick");
    this.storing = false;
    // A duellist whose move cannot be stored is as cut off as one who cannot connect.
    this.afterOutage = true;
  }

  private sendAnswers(inputs: Input[], answers: Answer[]): void {
    const unsent = new Map(answers.map((answer) => [answer.interactionId, answer]));
    for (const input of inputs) {
      if (input.kind !== "interaction") continue;
      const answer = unsent.get(input.interaction.id);
      if (!answer) {
        this.turnstile.leave(input.interaction);
        continue;
      }
      unsent.delete(answer.interactionId);
      const sent = this.couriers.answer(answer).then((delivery) => {
        this.answering.delete(answer.token);
        if (answer.receipt) this.enqueue({ kind: "report", receipt: answer.receipt, delivery });
        this.turnstile.leave(input.interaction);
      });
      this.answering.set(answer.token, sent);
    }
  }

  private async sendErrand(errand: Errand): Promise<void> {
    this.errandsOut++;
    if (errand.kind === "edit-reply") await this.answering.get(errand.token);
    const delivery = await this.couriers.errand(errand);
    this.errandsOut--;
    this.enqueue({ kind: "report", receipt: errand.receipt, delivery });
  }
}
