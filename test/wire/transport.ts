/** The transport in this process, against the stand-in, with a dispatch that does as a test says. */
import { expect, onTestFinished } from "vitest";
import type { Answer, HostLog, Input, OutboxRequest } from "../../src/core/chat/messages.js";
import { Painter } from "../../src/pictures/painter.js";
import { openGateway } from "../../src/transports/discord/gateway.js";
import { guildCacheOf } from "../../src/transports/discord/guild-cache.js";
import type { Definition } from "../../src/transports/discord/registration.js";
import { Discord } from "../standin/discord.js";
import { until } from "./bot.js";

export const ping: Definition = {
  name: "ping",
  description: "Ping",
  contexts: [0, 1, 2],
  integration_types: [0, 1],
  options: [{ type: 3, name: "word", description: "A word", required: false }],
};

export async function rig({
  oneServer = false,
  invited = true,
  userInstall = undefined as boolean | undefined,
  timings = {},
  prepare = (_: Discord) => {},
  painterFor = (log: HostLog) => new Painter(log),
} = {}) {
  const discord = await Discord.start();
  const server = discord.addServer();
  if (!invited) discord.removeServer(server);
  prepare(discord);
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = discord.env;
  const account = { token, apiUrl, guildId: oneServer ? server.id : undefined, userInstall };
  const seen: Input[] = [];
  const logged: string[] = [];
  const job: OutboxRequest[] = [];
  const extra: Partial<Answer> = {};
  const write = (fields: object, message: string) => logged.push(message + JSON.stringify(fields));
  const log = { debug: write, info: write, warn: write, error: write, isLevelEnabled: () => true };
  const gateway = await openGateway({
    account,
    definitions: [ping],
    canStore: () => true,
    timings,
    painter: painterFor(log),
    log,
    dispatchWith: () => (inputs) => {
      seen.push(...inputs);
      const answers = inputs.flatMap((input) => {
        if (input.kind !== "interaction") return [];
        const { id, token } = input.interaction;
        const response = { type: 4, data: { content: "pong" } };
        return [{ interactionId: id, token, receipt: id, response, ...extra }];
      });
      return { answers, requests: job.splice(0), behind: false, postponed: [], committed: true };
    },
  });
  onTestFinished(async () => {
    await gateway.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    for (const secret of [token, ...discord.exchanges.keys()]) {
      expect(logged.join()).not.toContain(secret);
    }
  });
  await until(() => seen.some(({ kind }) => kind === "tick"), "the first tick");
  const report = (receipt: string) =>
    until(
      () =>
        seen.flatMap((each) =>
          each.kind === "report" && each.receipt === receipt ? each.result : [],
        )[0],
      "a report",
    );
  const run = (request: object) => {
    const receipt = `errand ${seen.length}`;
    job.push({ ...request, receipt } as OutboxRequest);
    return report(receipt);
  };
  const pinged = () => server.member("Bram").types("/ping");
  const ran = ({ id }) =>
    seen.some((input) => input.kind === "interaction" && input.interaction.id === id);
  return {
    discord,
    gateway,
    layout: () => guildCacheOf(gateway.client, server.id),
    ran,
    server,
    account,
    seen,
    logged,
    job,
    extra,
    report,
    run,
    pinged,
  };
}
