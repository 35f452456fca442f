/** Runs a batch of inputs under one commit, and gives back what is to be sent to Discord. */

import { type APIInteraction, InteractionType } from "discord-api-types/v10";
import type { Catalog } from "../../../../locales/index.js";
import type { AppContext } from "../../context.js";
import type { Attempt, Feature } from "../../feature.js";
import { entryLine } from "../../log/views/deeds.js";
import {
  hasDueDeadline,
  joinServer,
  runMaintenance,
  setBotInServer,
  syncServers,
} from "../../maintenance.js";
import { markFaulted } from "../../matches/turns.js";
import { findMember } from "../../people/members.js";
import { copyRestrictions } from "../../store/file/restrictions-file.js";
import { checkpointEarly } from "../../store/file/wal.js";
import { hasStaleMessage } from "../../store/queries/live-messages.js";
import { retryAllJobs } from "../../store/queries/outbox.js";
import { commit, inTransaction, type Store, savepoint, truncateWal } from "../../store/store.js";
import type { Command } from "../command.js";
import { ENGLISH, type Languages, loggedLanguages } from "../language.js";
import { redrawStale } from "../live-messages/subjects.js";
import type { Answer, Dispatch, HostLog, Input, Output } from "../messages.js";
import { collectRequests, takeReport } from "../outbox/sending.js";
import { Answerer, knownServer } from "./answerer.js";
import { inPlace } from "./place.js";
import { directoryOf } from "./route.js";
import { SlowReplies } from "./slow-replies.js";

export interface DispatchOptions {
  store: Store;
  commands: readonly Command[];
  features: readonly Feature[];
  now(): number;
  /** The only source of chance: 32 hex digits that nobody can guess. */
  freshSecret(): string;
  guildCacheOf: AppContext["guildCacheOf"];
  installs?: AppContext["installs"];
  log: HostLog;
  /** Interactions that a member may send in ten seconds. 0 is no limit. */
  floodLimit: number;
  /** By default, those in `locales`. */
  catalogs?: Readonly<Record<string, Catalog>>;
}

/** A clock that goes back further than this has pushed every stored deadline away. */
const CLOCK_STEP_MS = 5000;
const COPY_RETRY_MS = 60_000;
/** How long one interaction may prepare in a batch that has a time limit. */
const SLICE_MS = 4;

class Dispatcher {
  readonly #options: DispatchOptions;
  readonly #languages: Languages;
  readonly #answerer: Answerer;
  /** When the last batch was committed. Null until there has been one. */
  #committedAtMs: number | null = null;
  /** Players could not play for a while, so the next tick must first credit that time to every turn. */
  #interrupted = true;
  /** Discord has said which servers the bot is in. */
  #serversKnown = false;
  /** True at first, in case the last process was killed just after an erasure. */
  #walHoldsErasures = true;
  #copyAgainAtMs = 0;
  readonly #slowReplies = new SlowReplies();

  constructor(options: DispatchOptions) {
    this.#options = options;
    this.#languages = loggedLanguages(options.log, options.catalogs);
    const directory = directoryOf(options.commands, options.features);
    this.#answerer = new Answerer(
      directory,
      options.floodLimit,
      this.#languages,
      this.#slowReplies,
    );
  }

  run(inputs: readonly Input[], outOfTime?: () => boolean): Output {
    const { store, features, now, freshSecret, guildCacheOf, installs } = this.#options;
    const app: AppContext = {
      store,
      features,
      nowMs: now(),
      freshSecret,
      guildCacheOf,
      installs,
      written: [],
      truncateWalAfterCommit: () => {
        this.#walHoldsErasures = true;
      },
    };
    let output: Output;
    try {
      output = commit(store, () => this.#batch(app, inputs, outOfTime));
    } catch (error) {
      this.#interrupted = true;
      const asked = inputs.flatMap((input) =>
        input.kind === "interaction" ? input.interaction : [],
      );
      const reference = this.#logFailure("a commit", error);
      const answers = asked.map((interaction) => this.#answerer.failed(interaction, reference));
      return { answers, requests: [], behind: false, postponed: [], committed: false };
    }
    this.#committedAtMs = app.nowMs;
    this.#logSwings(app);
    if (app.nowMs >= this.#copyAgainAtMs) this.#copyRestrictions(app);
    if (this.#walHoldsErasures || inputs.some(({ kind }) => kind === "tick")) this.#checkpoint();
    return output;
  }

  #batch(app: AppContext, inputs: readonly Input[], outOfTime?: () => boolean): Output {
    const attempt: Attempt = (what, work) =>
      this.#guard(app, what, () => savepoint(app.store, work)) === undefined;
    if (this.#committedAtMs === null || app.nowMs < this.#committedAtMs - CLOCK_STEP_MS) {
      retryAllJobs(app.store);
      this.#interrupted = true;
    }
    const answers: Answer[] = [];
    const postponed: APIInteraction[] = [];
    const sliceMs = outOfTime ? SLICE_MS : Number.POSITIVE_INFINITY;
    let behind = false;
    for (const input of inputs) {
      if (input.kind === "interaction") {
        const { interaction } = input;
        const noTime = answers.length + postponed.length > 0 && outOfTime?.();
        if (!noTime) answers.push(...this.#interact(app, interaction, attempt, sliceMs));
        if (noTime || this.#answerer.isWaiting(interaction)) postponed.push(interaction);
      } else if (input.kind === "tick") behind = this.#tick(app, input.afterOutage, attempt);
      else attempt(`a ${input.kind} notice`, () => takeNotice(app, input));
      if (input.kind === "servers") this.#serversKnown = true;
    }
    const slow = this.#slowReplies.next;
    if (slow) answers.push(...this.#answers(app, slow, () => this.#slowReplies.step()));
    if (hasStaleMessage(app.store)) attempt("queueing old messages", () => redrawStale(app));
    const { requests, more } = collectRequests(app, this.#languages, attempt);
    behind ||= more || this.#slowReplies.next !== undefined;
    // A report can end a turn's check, and the round should not then wait for the next second.
    behind ||= inputs.some(({ kind }) => kind === "report") && hasDueDeadline(app);
    return { answers, requests, behind, postponed, committed: true };
  }

  /** The answer that `work` gives, if any. If it throws, the answer is an error, after `onFailure`. */
  #answers(
    app: AppContext,
    asked: APIInteraction,
    work: () => Answer | undefined,
    onFailure?: () => void,
  ): Answer[] {
    let answer: Answer | undefined;
    const reference = this.#guard(app, `interaction ${asked.id}`, () => {
      answer = work();
    });
    if (reference === undefined) return answer ? [answer] : [];
    onFailure?.();
    return [this.#answerer.failed(asked, reference)];
  }

  /** Gives a reference if the work throws. If the transaction went with it, the batch fails too. */
  #guard(app: AppContext, what: string, work: () => void): string | undefined {
    const written = app.written.length;
    try {
      work();
      return undefined;
    } catch (error) {
      if (!inTransaction(app.store)) throw error;
      app.written.length = written;
      return this.#logFailure(what, error);
    }
  }

  #tick(app: AppContext, afterOutage: boolean | undefined, attempt: Attempt): boolean {
    this.#answerer.forgetIdle(app.nowMs);
    const tick = {
      attempt,
      afterOutage: afterOutage || this.#interrupted,
      serversKnown: this.#serversKnown,
    };
    this.#interrupted = false;
    return runMaintenance(app, tick);
  }

  #interact(
    app: AppContext,
    interaction: APIInteraction,
    attempt: Attempt,
    sliceMs: number,
  ): Answer[] {
    const answer = (): Answer | undefined => this.#answerer.answer(app, interaction, sliceMs);
    return this.#answers(app, interaction, answer, () => {
      const press = inPlace(interaction);
      if (press?.type !== InteractionType.MessageComponent) return;
      attempt("marking a match as faulted", () => {
        const ctx = knownServer(app, press);
        const member = ctx && findMember(ctx, press.member.user.id);
        if (member) markFaulted(ctx, member);
      });
    });
  }

  /** Runs before the replies are sent, so that an erasure that was confirmed outlasts a restore. */
  #copyRestrictions({ store, nowMs }: AppContext): void {
    try {
      copyRestrictions(store);
    } catch (error) {
      this.#copyAgainAtMs = nowMs + COPY_RETRY_MS;
      this.#logFailure("copying the list of erasures, opt-outs and bars", error);
    }
  }

  #checkpoint(): void {
    const { store } = this.#options;
    try {
      if (this.#walHoldsErasures) this.#walHoldsErasures = !truncateWal(store);
      else checkpointEarly(store.$client);
    } catch (error) {
      this.#logFailure("emptying the write-ahead log", error);
    }
  }

  #logFailure(what: string, err: unknown): string {
    const reference = this.#options.freshSecret().slice(0, 8);
    this.#options.log.error({ err, reference }, `${what} failed`);
    return reference;
  }

  #logSwings({ written }: AppContext): void {
    const { log } = this.#options;
    if (written.length === 0 || !log.isLevelEnabled("debug")) return;
    for (const { guildId, start, events, names } of written) {
      for (const [index, event] of events.entries())
        log.debug({ guildId, entry: start + index }, entryLine(ENGLISH, event, names));
    }
  }
}

function takeNotice(
  app: AppContext,
  input: Exclude<Input, { kind: "interaction" | "tick" }>,
): void {
  if (input.kind === "report") takeReport(app, input.receipt, input.result);
  else if (input.kind === "servers") syncServers(app, input.guildIds);
  else if (input.kind === "joined")
    joinServer(app, input.guildId, input.locale, input.systemChannelId);
  else setBotInServer(app, input.guildId, false);
}

export function createDispatch(options: DispatchOptions): Dispatch {
  const dispatcher = new Dispatcher(options);
  return (inputs, outOfTime): Output => dispatcher.run(inputs, outOfTime);
}
