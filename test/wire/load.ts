import type { Discord, Exchange } from "../standin/discord.js";
import type { Interaction } from "../standin/people.js";

/** Settings under which every attack is fought, and none is a cheap refusal. */
export const NO_WAITING = ["cooldown 0", "respawn 0", "spawn-protection 0"];

/** Keeps `inFlight` interactions unanswered, until `next` has no more. */
export async function load(
  discord: Discord,
  inFlight: number,
  next: () => Interaction | undefined,
  onSettled: (exchange: Exchange) => void,
): Promise<void> {
  async function sendInTurn(): Promise<void> {
    for (let interaction = next(); interaction; interaction = next()) {
      onSettled(await discord.deliver(interaction).settled);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, sendInTurn));
}
