/** What a slash command is, and what its handler can reply. */

import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import type { MemberContext, Person, ServerContext } from "../context.js";
import { isRefusal, type Refusal } from "../refusals.js";
import type { Modal, View } from "./blocks.js";
import type { Args, Suggestion } from "./dispatch/args.js";
import type { Translator } from "./language.js";

/**
 * - channel: for all to see. Outside the game's channels it is refused.
 * - anywhere: the same, but outside the game's channels it is private.
 * - caller: a new private message.
 * - update: replaces the message whose control was used.
 * - screen: replaces that message if it is private, and is otherwise a new private one.
 */
export type Destination = "channel" | "anywhere" | "caller" | "update" | "screen";

export type Reply =
  | {
      to: Destination;
      view: View;
      /** Asks the transport to report how the send went. */
      receipt?: string;
    }
  /** Opens a form. What is sent from it goes to its control's handler. */
  | { to: "form"; view: (t: Translator) => Modal }
  /** Acknowledges a press and shows nothing. */
  | { to: "nobody" };

/** A private reply that only reads, and is made in steps between other players' commands. */
interface SlowReply {
  to: "caller, later";
  /** It is large, so a member gets only a few in a short time. */
  rationed?: true;
  steps: Generator<void, View>;
}

/**
 * Work that must come first, in short steps, of which the last stores the result. What the handler
 * wrote is kept, and it is called again until it gives something else.
 */
export interface Preparation {
  to: "prepare";
  /** Interactions that give the same key share the work. */
  key: string;
  steps: Generator<void, void>;
}

/** A private reply that is worked out in slices, from what the handler read when first called. */
export interface Calculation {
  to: "calculate";
  shownTo: "caller" | "screen";
  steps: Generator<void, View>;
}

/** A refusal is shown privately, and undoes whatever the handler had written. */
export type Outcome = Reply | SlowReply | Preparation | Calculation | Refusal;

export type { Suggestion };

/** What autocomplete is asked. */
export interface Typing {
  t: Translator;
  option: string;
  typed: string;
  args: Args;
}

/** Whom a command or a control makes a player. By default, whoever uses it. */
export interface Access {
  /** Finds the caller, where they should not be made a player. */
  admit?(ctx: ServerContext, person: Person): MemberContext["member"];
  /** It only looks things up. Of a caller who is not yet a player, nothing is stored. */
  onlyReads?: true;
}

/** Handlers are synchronous: each runs inside a transaction, so no two can race. */
export interface Command extends Access {
  /** The slash command, then any right-click entries. */
  definitions: RESTPostAPIApplicationCommandsJSONBody[];
  run(ctx: MemberContext, args: Args): Outcome;
  suggest?(ctx: MemberContext, typing: Typing): Suggestion[];
}

/** Offers a command only in servers that have added the bot. */
export function serversOnly(
  definition: RESTPostAPIApplicationCommandsJSONBody,
): RESTPostAPIApplicationCommandsJSONBody {
  return {
    ...definition,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

/** Shows a result, unless it is a refusal. */
export function reply<T>(
  to: Destination,
  result: T | Refusal,
  view: (t: Translator, result: T) => ReturnType<View>,
): Outcome {
  return isRefusal(result) ? result : { to, view: (t) => view(t, result) };
}

export function choices(values: readonly string[]): { name: string; value: string }[] {
  return values.map((value) => ({ name: value, value }));
}
