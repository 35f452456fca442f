import type { APIInteraction } from "discord-api-types/v10";
import type { HostLog } from "../../chat/messages.js";
import { lateAnswer } from "../../chat/responses.js";
import { snowflakeTimeMs } from "../../game/time.js";
import { type DiscordClock, RESPOND_WITHIN_MS } from "./clock.js";
import type { Ban } from "./http/ban.js";
import type { Respond } from "./http/responses.js";

/**
 * Handles interactions that were dropped as too late. One of each burst is answered, which Discord
 * should refuse. If it does not, the clock was wrong: it is set back, and that player was told.
 */
export function lateHandler(
  respond: Respond,
  clock: DiscordClock,
  ban: Ban,
  log: HostLog,
): (interaction: APIInteraction) => void {
  let dropped = 0;

  async function check(interaction: APIInteraction): Promise<void> {
    const { ok } = await respond({ ...lateAnswer(interaction), files: [] }, RESPOND_WITHIN_MS);
    if (ok) clock.guess(snowflakeTimeMs(interaction.id));
    log.warn({ dropped, clockReset: ok }, "Commands came too late to answer, and were not run");
    dropped = 0;
  }

  return (interaction: APIInteraction): void => {
    if (ban.leftMs === 0 && ++dropped === 1) void check(interaction);
  };
}
