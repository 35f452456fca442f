import { type APIInteraction, InteractionType } from "discord-api-types/v10";
import { isRefusal } from "../game/refusals.js";
import type { World } from "../game/scene.js";
import { claim } from "../store/handled.js";
import type { Store } from "../store/store.js";
import { commit, inTransaction, step } from "../store/transactions.js";
import { type Command, privately } from "./command.js";
import { Floodgate } from "./flood.js";
import { answerWith, suggestWith } from "./responses.js";
import { type Directory, directoryOf, isFromServer, route, routeSuggestion } from "./route.js";
import type { Answer, Dispatch, HostLog, Input, Output } from "./traffic.js";
import { entryLine } from "./views/log.js";
import { FLOODING, failureText, OUTSIDE_SERVER, refusalMessage } from "./views/refusals.js";

export interface DispatchOptions {
  store: Store;
  commands: readonly Command[];
  now(): number;
  /** The only source of chance: 32 hex digits that nobody can guess. */
  freshSecret(): string;
  log: HostLog;
  /** Interactions that a member may send in ten seconds. 0 is no limit. */
  floodLimit: number;
}

/** Autocomplete asks at every keystroke, so it has a wider gate of its own. */
const KEYSTROKES_PER_COMMAND = 5;

class Dispatcher {
  readonly #options: DispatchOptions;
  readonly #directory: Directory;
  readonly #commandGate: Floodgate;
  readonly #typingGate: Floodgate;

  constructor(options: DispatchOptions) {
    this.#options = options;
    this.#directory = directoryOf(options.commands);
    this.#commandGate = new Floodgate(options.floodLimit);
    this.#typingGate = new Floodgate(options.floodLimit * KEYSTROKES_PER_COMMAND);
  }

  run(inputs: readonly Input[]): Output {
    const { store, now, freshSecret } = this.#options;
    const world: World = { store, nowMs: now(), freshSecret, written: [] };
    const output: Output = { answers: [], errands: [], behind: false, committed: true };
    try {
      commit(store, () => {
        for (const input of inputs) this.#take(world, input, output);
      });
    } catch (error) {
      const asked = inputs.flatMap((input) =>
        input.kind === "interaction" ? input.interaction : [],
      );
      const answers = this.#apologize(asked, error, "the database refused a commit");
      return { answers, errands: [], behind: false, committed: false };
    }
    this.#logSwings(world);
    return output;
  }

  #take(world: World, input: Input, output: Output): void {
    const written = world.written.length;
    try {
      if (input.kind === "interaction") {
        const answer = this.#answer(world, input.interaction);
        if (answer) output.answers.push(answer);
      } else if (input.kind === "tick") {
        this.#commandGate.forgetIdle(world.nowMs);
        this.#typingGate.forgetIdle(world.nowMs);
      }
    } catch (error) {
      if (!inTransaction(world.store)) throw error;
      world.written.length = written;
      const asked = input.kind === "interaction" ? [input.interaction] : [];
      output.answers.push(...this.#apologize(asked, error, `handling one ${input.kind} failed`));
    }
  }

  #answer(world: World, interaction: APIInteraction): Answer | undefined {
    const { store, nowMs, written } = world;
    if (!isFromServer(interaction)) return sorry(interaction, OUTSIDE_SERVER);
    const sender = `${interaction.guild_id}:${interaction.member.user.id}`;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      if (!this.#typingGate.admits(sender, nowMs)) return suggestWith(interaction, []);
      const suggest = (): Answer =>
        suggestWith(interaction, routeSuggestion(world, this.#directory, interaction));
      return step(store, suggest, () => false);
    }

    // Outside the step, so that a refusal or a failure is not tried again either.
    if (!claim(store, interaction.id, interaction.guild_id, nowMs)) return undefined;
    if (!this.#commandGate.admits(sender, nowMs)) return sorry(interaction, FLOODING);
    const before = written.length;
    const outcome = step(
      store,
      () => route(world, this.#directory, interaction),
      (result) => !isRefusal(result),
    );
    if (!isRefusal(outcome)) return answerWith(interaction, outcome);
    written.length = before;
    return answerWith(interaction, { to: "caller", message: refusalMessage(outcome) });
  }

  #apologize(asked: APIInteraction[], err: unknown, what: string): Answer[] {
    const reference = this.#options.freshSecret().slice(0, 8);
    const interactions = asked.map(({ id }) => id);
    this.#options.log.error({ err, reference, interactions }, what);
    return asked.map((interaction) => sorry(interaction, failureText(reference)));
  }

  #logSwings({ written }: World): void {
    const { log } = this.#options;
    if (written.length === 0 || !log.isLevelEnabled("debug")) return;
    for (const { guildId, number, event, names } of written) {
      log.debug({ guildId, entry: number }, entryLine(event, names));
    }
  }
}

function sorry(interaction: APIInteraction, text: string): Answer {
  return interaction.type === InteractionType.ApplicationCommandAutocomplete
    ? suggestWith(interaction, [])
    : answerWith(interaction, privately(text));
}

export function createDispatch(options: DispatchOptions): Dispatch {
  const dispatcher = new Dispatcher(options);
  return (inputs: readonly Input[]): Output => dispatcher.run(inputs);
}
