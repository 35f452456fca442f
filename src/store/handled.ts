import { handled } from "./schema.js";
import { compile, given, prepared } from "./statements.js";
import type { Store } from "./store.js";

const insert = prepared((store) =>
  compile(
    store,
    store
      .insert(handled)
      .values({
        interactionId: given("interactionId"),
        guildId: given("guildId"),
        atMs: given("atMs"),
      })
      .onConflictDoNothing(),
  ),
);

/** Records an interaction. False means that it has been handled before. */
export function claim(store: Store, interactionId: string, guildId: string, atMs: number): boolean {
  return insert(store).run({ interactionId, guildId, atMs }).changes === 1;
}
