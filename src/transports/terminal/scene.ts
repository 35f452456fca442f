import type { Clock } from "./clock.js";
import type { Courier } from "./courier.js";
import { autocompleteInteraction, type Origin } from "./interactions.js";
import type { Autocomplete, Definitions } from "./line.js";
import type { Screen } from "./screen.js";

/** Everything that a typed line can act on. */
export interface Scene {
  readonly definitions: Definitions;
  readonly clock: Clock;
  readonly courier: Courier;
  readonly screen: Screen;
  /** Who is typing, and where. */
  origin: Origin;
  over: boolean;
}

export function autocompleteFor({ courier }: Scene, origin: Origin): Autocomplete {
  return (given, option, text) =>
    "autocomplete" in option && option.autocomplete
      ? courier.suggestions(autocompleteInteraction(origin, given, option, text))
      : [];
}
