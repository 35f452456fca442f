import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
} from "discord-api-types/v10";
import { CATALOGS, type Catalog } from "../../../locales/index.js";
import { joinServer } from "../../game/greeting.js";
import { type Attempt, hasDueDeadline, runMaintenance } from "../../game/maintenance.js";
import { creditOutage } from "../../game/matches/clock.js";
import { markFaulted } from "../../game/matches/engines.js";
import { findMember } from "../../game/people/members.js";
import { isRefusal } from "../../game/refusals.js";
import { setBotInServer, syncServers } from "../../game/retention.js";
import { enterServer, type Scene, sceneAt, type World } from "../../game/scene.js";
import { creditTournaments } from "../../game/tournaments/clock.js";
import { claim } from "../../store/queries/handled.js";
import { retryAllJobs } from "../../store/queries/outbox.js";
import { findServer } from "../../store/queries/servers.js";
import type { Store } from "../../store/store.js";
import { commit, inTransaction, savepoint, truncateWal } from "../../store/transactions.js";
import type { Command } from "../command.js";
import { ENGLISH, Languages, type Translator } from "../language.js";
import type { Answer, Dispatch, HostLog, Input, Output } from "../messages.js";
import { takeReport } from "../outbox/reports.js";
import { collectRequests } from "../outbox/requests.js";
import { answerWith, privateNotice, respond, suggestWith } from "../responses.js";
import { entryLine } from "../views/brawls/log.js";
import { refusalMessage } from "../views/refusals.js";
import { RateLimiter } from "./rate-limiter.js";
import {
  type Directory,
  directoryOf,
  isBrowsing,
  isFromServer,
  notePeople,
  route,
  routeSuggestion,
  type ServerInteraction,
} from "./route.js";
import { SlowReplies } from "./slow-replies.js";

export interface DispatchOptions {
  store: Store;
  commands: readonly Command[];
  now(): number;
  /** The only source of chance: 32 hex digits that nobody can guess. */
  freshSecret(): string;
  layoutOf: World["layoutOf"];
  log: HostLog;
  /** Interactions that a member may send in ten seconds. 0 is no limit. */
  floodLimit: number;
  /** By default, those in `locales`. */
  catalogs?: Readonly<Record<string, Catalog>>;
}

/** Autocomplete asks at every keystroke, so it has a higher limit of its own. */
const KEYSTROKES_PER_COMMAND = 5;

/** A clock that goes back further than this has pushed every stored deadline away. */
const CLOCK_STEP_MS = 5000;

interface Handled {
  answer: Answer | undefined;
  /** Whether what the handler wrote is to be stored. */
  keep: boolean;
  isPublic?: boolean;
}

function senderOf({ guild_id: guildId, member }: ServerInteraction): string {
  return `${guildId}:${member.user.id}`;
}

function knownScene(world: World, { guild_id: guildId }: ServerInteraction): Scene | undefined {
  const server = findServer(world.store, guildId);
  return server && sceneAt(world, server);
}

class Dispatcher {
  readonly #options: DispatchOptions;
  readonly #directory: Directory;
  readonly #languages: Languages;
  readonly #commandLimit: RateLimiter;
  readonly #typingLimit: RateLimiter;
  /** When the last batch was committed. Null until there has been one. */
  #committedAtMs: number | null = null;
  /** Players could not play for a while, so the next tick must first credit that time to every turn. */
  #interrupted = true;
  /** Discord has said which servers the bot is in. */
  #serversKnown = false;
  /** True at first, in case the last process was killed just after an erasure. */
  #walHoldsErasures = true;
  readonly #slowReplies = new SlowReplies();

  constructor(options: DispatchOptions) {
    this.#options = options;
    this.#directory = directoryOf(options.commands);
    this.#languages = new Languages(options.catalogs ?? CATALOGS, (key, err) =>
      options.log.warn({ key, err }, "A translation is broken, so English is shown in its place"),
    );
    this.#commandLimit = new RateLimiter(options.floodLimit);
    this.#typingLimit = new RateLimiter(options.floodLimit * KEYSTROKES_PER_COMMAND);
  }

  run(inputs: readonly Input[], outOfTime: () => boolean): Output {
    const { store, now, freshSecret, layoutOf } = this.#options;
    const world: World = {
      store,
      nowMs: now(),
      freshSecret,
      layoutOf,
      written: [],
      truncateWalAfterCommit: () => {
        this.#walHoldsErasures = true;
      },
    };
    let output: Output;
    try {
      output = commit(store, () => this.#batch(world, inputs, outOfTime));
    } catch (error) {
      this.#interrupted = true;
      const asked = inputs.flatMap((input) =>
        input.kind === "interaction" ? input.interaction : [],
      );
      const reference = this.#logFailure("a commit", error);
      const answers = asked.map((interaction) => this.#failed(interaction, reference));
      return { answers, requests: [], behind: false, postponed: [], committed: false };
    }
    this.#committedAtMs = world.nowMs;
    this.#logSwings(world);
    if (this.#walHoldsErasures) this.#truncateWal();
    return output;
  }

  #batch(world: World, inputs: readonly Input[], outOfTime: () => boolean): Output {
    const attempt: Attempt = (what, work) =>
      this.#guard(world, what, () => savepoint(world.store, work)) === undefined;
    if (this.#committedAtMs === null || world.nowMs < this.#committedAtMs - CLOCK_STEP_MS) {
      retryAllJobs(world.store);
      this.#interrupted = true;
    }
    const answers: Answer[] = [];
    const postponed: APIInteraction[] = [];
    let behind = false;
    for (const input of inputs) {
      if (input.kind === "interaction") {
        if (answers.length > 0 && outOfTime()) postponed.push(input.interaction);
        else answers.push(...this.#interact(world, input.interaction, attempt));
      } else if (input.kind === "tick") behind = this.#tick(world, input.afterOutage, attempt);
      else attempt(`a ${input.kind} notice`, () => takeNotice(world, input));
      if (input.kind === "servers") this.#serversKnown = true;
    }
    answers.push(...this.#stepSlowReply(world));
    const { requests, more } = collectRequests(world, this.#languages, attempt);
    behind ||= more || this.#slowReplies.next !== undefined;
    // A report can end a turn's check, and the round should not then wait for the next second.
    behind ||= inputs.some(({ kind }) => kind === "report") && hasDueDeadline(world);
    return { answers, requests, behind, postponed, committed: true };
  }

  #stepSlowReply(world: World): Answer[] {
    const asked = this.#slowReplies.next;
    if (!asked) return [];
    let answer: Answer | undefined;
    const reference = this.#guard(world, `interaction ${asked.id}`, () => {
      answer = this.#slowReplies.step();
    });
    if (reference === undefined) return answer ? [answer] : [];
    return [this.#failed(asked, reference)];
  }

  /** Gives a reference if the work throws. If the transaction went with it, the batch fails too. */
  #guard(world: World, what: string, work: () => void): string | undefined {
    const written = world.written.length;
    try {
      work();
      return undefined;
    } catch (error) {
      if (!inTransaction(world.store)) throw error;
      world.written.length = written;
      return this.#logFailure(what, error);
    }
  }

  #tick(world: World, afterOutage: boolean | undefined, attempt: Attempt): boolean {
    this.#commandLimit.forgetIdle(world.nowMs);
    this.#typingLimit.forgetIdle(world.nowMs);
    if (afterOutage || this.#interrupted) {
      creditOutage(world);
      creditTournaments(world);
    }
    this.#interrupted = false;
    return runMaintenance(world, attempt, this.#serversKnown);
  }

  #interact(world: World, interaction: APIInteraction, attempt: Attempt): Answer[] {
    let answer: Answer | undefined;
    const reference = this.#guard(world, `interaction ${interaction.id}`, () => {
      answer = this.#answer(world, interaction);
    });
    if (reference === undefined) return answer ? [answer] : [];
    if (isFromServer(interaction) && interaction.type === InteractionType.MessageComponent) {
      attempt("marking a match as faulted", () => {
        const scene = knownScene(world, interaction);
        const member = scene && findMember(scene, interaction.member.user.id);
        if (member) markFaulted(scene, member);
      });
    }
    return [this.#failed(interaction, reference)];
  }

  /** For a notice that is given without a look at the database. */
  #ownLanguage(interaction: APIInteraction): Translator {
    return this.#languages.of("locale" in interaction ? interaction.locale : undefined);
  }

  #failed(interaction: APIInteraction, reference: string): Answer {
    const t = this.#ownLanguage(interaction);
    return privateNotice(interaction, t("common.failed", { reference }));
  }

  #answer(world: World, interaction: APIInteraction): Answer | undefined {
    const { store, nowMs, written } = world;
    if (!isFromServer(interaction))
      return privateNotice(interaction, this.#ownLanguage(interaction)("common.outsideServer"));
    const enter = (): Scene => enterServer(world, interaction.guild_id, interaction.guild_locale);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      if (!this.#typingLimit.admits(senderOf(interaction), nowMs))
        return suggestWith(interaction, []);
      const suggest = (): Answer => {
        const scene = enter();
        const t = this.#languages.in(scene, interaction.locale);
        return suggestWith(interaction, routeSuggestion(t, scene, this.#directory, interaction));
      };
      return savepoint(store, suggest, () => false);
    }

    // Outside the savepoint, so that a refusal or a failure is not tried again either.
    if (!claim(store, interaction.id, interaction.guild_id, nowMs)) return undefined;
    if (!this.#commandLimit.admits(senderOf(interaction), nowMs))
      return privateNotice(interaction, this.#ownLanguage(interaction)("common.flooding"));
    const before = written.length;
    const { answer, keep, isPublic } = savepoint(
      store,
      () => this.#handle(enter(), interaction),
      (handled) => handled.keep,
    );
    if (!keep) written.length = before;
    const scene = !isPublic && knownScene(world, interaction);
    if (scene) notePeople(scene, interaction);
    return answer;
  }

  /** The reply is drawn here too, so that a view that throws undoes what its handler wrote. */
  #handle(scene: Scene, interaction: ServerInteraction): Handled {
    const t = this.#languages.in(scene, interaction.locale);
    const keep = !isBrowsing(scene, this.#directory, interaction);
    const routed = route(t, scene, this.#directory, interaction);
    if (isRefusal(routed))
      return { answer: answerWith(interaction, "caller", refusalMessage(t, routed)), keep: false };
    switch (routed.to) {
      case "nobody": {
        const type = InteractionResponseType.DeferredMessageUpdate;
        return { answer: respond(interaction, { type }), keep, isPublic: true };
      }
      case "form": {
        const type = InteractionResponseType.Modal;
        return { answer: respond(interaction, { type, data: routed.view(t) }), keep };
      }
      case "caller, later": {
        const slow = { asked: interaction, sender: senderOf(interaction), steps: routed.steps, t };
        const queued = this.#slowReplies.add(slow);
        return { answer: queued ? undefined : privateNotice(interaction, t("common.busy")), keep };
      }
      default: {
        const { to, view, isPublic, receipt } = routed;
        const message = view(isPublic ? this.#languages.in(scene) : t);
        return { answer: answerWith(interaction, to, message, receipt), keep, isPublic };
      }
    }
  }

  #truncateWal(): void {
    try {
      this.#walHoldsErasures = !truncateWal(this.#options.store);
    } catch (error) {
      this.#logFailure("emptying the write-ahead log", error);
    }
  }

  #logFailure(what: string, err: unknown): string {
    const reference = this.#options.freshSecret().slice(0, 8);
    this.#options.log.error({ err, reference }, `${what} failed`);
    return reference;
  }

  #logSwings({ written }: World): void {
    const { log } = this.#options;
    if (written.length === 0 || !log.isLevelEnabled("debug")) return;
    for (const { guildId, start, events, names } of written) {
      for (const [index, event] of events.entries())
        log.debug({ guildId, entry: start + index }, entryLine(ENGLISH, event, names));
    }
  }
}

function takeNotice(world: World, input: Exclude<Input, { kind: "interaction" | "tick" }>): void {
  if (input.kind === "report") takeReport(world, input.receipt, input.result);
  else if (input.kind === "servers") syncServers(world, input.guildIds);
  else if (input.kind === "joined")
    joinServer(world, input.guildId, input.locale, input.systemChannelId);
  else setBotInServer(world, input.guildId, false);
}

export function createDispatch(options: DispatchOptions): Dispatch {
  const dispatcher = new Dispatcher(options);
  return (inputs, outOfTime = () => false): Output => dispatcher.run(inputs, outOfTime);
}
