/** Times each batch of a dispatch, under the name of the command, control or tick that it ran. */
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import type { Command } from "../../src/core/chat/command.js";
import { readCustomId } from "../../src/core/chat/control.js";
import type { createDispatch, DispatchOptions } from "../../src/core/chat/dispatch/dispatch.js";
import { directoryOf } from "../../src/core/chat/dispatch/route.js";
import type { Dispatch, Input, Output } from "../../src/core/chat/messages.js";
import type { Feature } from "../../src/core/feature.js";
import { isRefusal } from "../../src/core/refusals.js";
import type { createStore } from "../../src/core/store/store.js";

/** The game's parts: as built for the benchmark, and from source for its test. */
export interface Build {
  createDispatch: typeof createDispatch;
  createStore: typeof createStore;
  commands: readonly Command[];
  features: readonly Feature[];
}

export interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { value: string | number }[];
  options?: Option[];
}

/** A command with no subcommands, or one subcommand, such as "/settings set". */
export interface Leaf {
  path: string;
  options: Option[];
}

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;
const isBranch = (option?: Option) =>
  option?.type === Subcommand || option?.type === SubcommandGroup;

function leavesUnder(path: string, options: Option[] = []): Leaf[] {
  if (!isBranch(options[0])) return [{ path, options }];
  return options.flatMap((each) => leavesUnder(`${path} ${each.name}`, each.options));
}

export function leavesOf({ commands }: Build): Leaf[] {
  return commands.flatMap(({ definitions: [slash] }) =>
    leavesUnder(`/${slash.name}`, slash.options),
  );
}

export function rightClicksOf({ commands }: Build): string[] {
  return commands.flatMap(({ definitions }) => definitions.slice(1).map(({ name }) => name));
}

export const controlKey = (customId: string): string =>
  readCustomId(customId).slice(0, 2).join(":");

/** Refusals that are the ordinary answer: they ask for a confirmation. */
const QUESTIONS = ["role-unconfirmed"];

/** A veteran's void or erasure leaves thousands of like steps to do, of which this many are timed. */
const BACKLOG_TIMED = 60;
const DROP_BACKLOG = `update live_messages set stale = 0 where stale = 1;
  update servers set rerated_to = null`;

/** Pruning and deleting the largest server take thousands of steps, and are left after this many. */
const MOST_STEPS = 1300;

const TIMED_HOOKS = ["tick", "prune", "purge"] as const;

/** The name of everything that the commands and the features declare. */
export function declaredIn(build: Build): string[] {
  return [
    ...leavesOf(build).flatMap(({ path, options }) => [
      path,
      ...options.filter((each) => each.autocomplete).map(({ name }) => `typing ${path} ${name}`),
    ]),
    ...rightClicksOf(build).map((name) => `right-click ${name}`),
    ...directoryOf([], build.features).controls.keys(),
    ...build.features.flatMap((feature) =>
      TIMED_HOOKS.filter((hook) => feature[hook]).map((hook) => `${hook} of ${feature.name}`),
    ),
  ];
}

function nameOf({ type, data }): string {
  if (data.custom_id) return controlKey(data.custom_id);
  if (data.type !== ApplicationCommandType.ChatInput) return `right-click ${data.name}`;
  let [path, { options = [] }] = [`/${data.name}`, data];
  while (isBranch(options[0])) [path, options] = [`${path} ${options[0].name}`, options[0].options];
  if (type === InteractionType.ApplicationCommand) return path;
  return `typing ${path} ${options.find(({ focused }) => focused).name}`;
}

export class Meter {
  /** The milliseconds of each batch, its commit included. */
  timesMs = new Map<string, number[]>();
  /** How often each thing did its work: an answer that was no refusal, or a tick that wrote rows. */
  readonly reached = new Map<string, number>();
  /** Whether the latest interaction was refused. Undefined if no feature's handler took it. */
  #refused: boolean | undefined;
  /** The hooks that wrote rows in this batch. */
  #worked: { name: string; ms: number }[] = [];
  /** What a tick's time is put down to, where no hook accounts for most of it. */
  cause = "";
  #rowsWritten = (): number => 0;

  constructor(readonly build: Build) {}

  createDispatch = (options: DispatchOptions): Dispatch => {
    const { createDispatch, createStore, commands, features } = this.build;
    const sqlite = options.store.$client;
    const changes = sqlite.prepare("select total_changes()").pluck();
    this.#rowsWritten = () => Number(changes.get());
    const dispatch = createDispatch({
      ...options,
      store: createStore(sqlite),
      commands: commands.map((command) => ({ ...command, run: this.#watched(command.run) })),
      features: features.map((feature) => this.#watchedFeature(feature)),
    });
    let inARow = 0;
    const timed: Dispatch = (inputs) => {
      inARow = inputs[0].kind === "interaction" ? 0 : inARow + 1;
      if (inARow % BACKLOG_TIMED === BACKLOG_TIMED - 1) sqlite.exec(DROP_BACKLOG);
      [this.#refused, this.#worked] = [undefined, []];
      const startMs = performance.now();
      // As in the gateway, there is a time limit, so long work is done in slices.
      const output = dispatch(inputs, () => false);
      this.#note(inputs[0], output, performance.now() - startMs);
      if (inARow >= MOST_STEPS) return { ...output, behind: false };
      if (output.postponed.length === 0) return output;
      const rest = timed(
        output.postponed.map((interaction) => ({ kind: "interaction", interaction })),
      );
      return { ...rest, requests: [...output.requests, ...rest.requests] };
    };
    return timed;
  };

  #watched<Args extends unknown[], Result>(handle: (...args: Args) => Result) {
    return (...args: Args): Result => {
      const outcome = handle(...args);
      this.#refused = isRefusal(outcome) && !QUESTIONS.includes(outcome.refused);
      return outcome;
    };
  }

  #watchedFeature(feature: Feature): Feature {
    const controls = feature.controls?.map((each) => ({
      ...each,
      handle: this.#watched(each.handle),
    }));
    const hooks = TIMED_HOOKS.filter((hook) => feature[hook]).map((hook) => [
      hook,
      (...args: unknown[]) => {
        const [written, startMs] = [this.#rowsWritten(), performance.now()];
        const more = feature[hook](...args);
        const ms = performance.now() - startMs;
        if (this.#rowsWritten() > written)
          this.#worked.push({ name: `${hook} of ${feature.name}`, ms });
        return more;
      },
    ]);
    return { ...feature, controls, ...Object.fromEntries(hooks) };
  }

  #note(input: Input, { answers }: Output, tookMs: number): void {
    const reach = (name: string) => this.reached.set(name, (this.reached.get(name) ?? 0) + 1);
    let name = input.kind === "tick" ? this.cause : `a ${input.kind} notice`;
    if (input.kind === "interaction") {
      name = nameOf(input.interaction);
      this.cause = `later steps of ${name}`;
      const { choices, flags = 0 } = answers[0]?.response.data ?? {};
      const isNotice = answers[0]?.response.type === 4 && (flags & MessageFlags.Ephemeral) !== 0;
      if (choices ? choices.length > 0 : !(this.#refused ?? isNotice)) reach(name);
      else name += choices ? "" : ", refused";
    }
    for (const hook of this.#worked) {
      reach(hook.name);
      if (hook.ms > tookMs / 3) name = hook.name;
    }
    if (!this.timesMs.has(name)) this.timesMs.set(name, []);
    this.timesMs.get(name)?.push(tookMs);
  }
}
