import type { APIInteraction } from "discord-api-types/v10";
import { ANSWER_WITHIN_MS } from "./answers.js";

const MOST_AT_ONCE = 32;

interface Lane {
  inside: number;
  waiting: { interaction: APIInteraction; sinceMs: number }[];
}

export interface Turnstile {
  enter(interaction: APIInteraction): void;
  /** Call once for each interaction admitted, when its answer has been sent. */
  leave(interaction: APIInteraction): void;
}

function senderOf(interaction: APIInteraction): string {
  return (interaction.member?.user ?? interaction.user)?.id ?? "";
}

/**
 * Admits only so many of one member's interactions at a time. Even a refusal costs a request, so
 * without this a flood would stand ahead of everyone else in the batches and on the sockets.
 */
export function createTurnstile(admit: (interaction: APIInteraction) => void): Turnstile {
  const lanes = new Map<string, Lane>();
  return {
    enter(interaction: APIInteraction): void {
      const sender = senderOf(interaction);
      const lane = lanes.get(sender) ?? { inside: 0, waiting: [] };
      lanes.set(sender, lane);
      if (lane.inside === MOST_AT_ONCE) {
        lane.waiting.push({ interaction, sinceMs: Date.now() });
        return;
      }
      lane.inside++;
      admit(interaction);
    },
    leave(interaction: APIInteraction): void {
      const sender = senderOf(interaction);
      const lane = lanes.get(sender);
      if (!lane) return;
      let next = lane.waiting.shift();
      // Discord has told the member that these failed, so they are not run.
      while (next && Date.now() - next.sinceMs > ANSWER_WITHIN_MS) next = lane.waiting.shift();
      if (next) admit(next.interaction);
      else if (--lane.inside === 0) lanes.delete(sender);
    },
  };
}
