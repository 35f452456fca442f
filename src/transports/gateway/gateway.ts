import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "discord.js";
import type { Dispatch, HostLog, Input } from "../../chat/traffic.js";
import { createAnswerer } from "./answers.js";
import {
  type Account,
  type Definition,
  impatientClient,
  inspectApplication,
  registerCommands,
  restClient,
} from "./application.js";
import { createErrandRunner } from "./errands.js";
import { type DiscordFailure, faultOf } from "./failure.js";
import { Pump } from "./pump.js";
import { openShards } from "./shards.js";

/** Well inside the ten seconds that Docker gives a container. */
const STOP_GRACE_MS = 5000;
const CLOSE_GRACE_MS = 1000;

export interface GatewayOptions {
  account: Account;
  definitions: readonly Definition[];
  dispatch: Dispatch;
  /** Tries a real write. Asked once a tick, and only after a commit has failed. */
  canStore?: () => boolean;
  log: HostLog;
}

export interface Gateway {
  /** Resolves when Discord will not have the bot back. */
  failed: Promise<DiscordFailure>;
  health(): { gateway: boolean; database: boolean };
  /** Takes no more interactions, and sends what is owed for those it has taken. */
  stop(): Promise<void>;
}

/** Brings the commands up to date and begins to connect. It throws a `DiscordFailure`. */
export async function openGateway(options: GatewayOptions): Promise<Gateway> {
  const { account, definitions, dispatch, log } = options;
  const { guildId } = account;
  const application = await inspectApplication(account, definitions);
  log.info({ bot: application.name }, `Invite the bot to a server: ${application.inviteUrl}`);
  if (application.hasEndpoint) {
    log.warn(
      {},
      "No command will arrive until you clear the Interactions Endpoint URL in Discord's developer portal",
    );
  }

  async function register(client: REST): Promise<void> {
    await registerCommands(client, account, application.id, definitions);
    log.info({ commands: definitions.length, guildId }, "Registered the commands");
  }
  if (application.commands === "stale") await register(impatientClient(account));
  if (application.commands === "uninvited") {
    log.warn(
      { guildId },
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it, and its commands will appear: ${application.inviteUrl}`,
    );
  }

  const rest = restClient(account);
  const errands = createErrandRunner(rest, application.id, log);
  const answers = createAnswerer(account.apiUrl, log, errands.findReply);
  const pump = new Pump(dispatch, { answer: answers.send, errand: errands.run }, options.canStore);

  function onInput(input: Input): void {
    if (input.kind === "joined" && input.guildId === guildId) {
      register(rest).catch((error: unknown) => log.error({ guildId }, faultOf(error).cause));
    }
    if (input.kind === "roster" && input.guildIds.length === 0) {
      log.warn({}, `The bot is in no server yet. Invite it: ${application.inviteUrl}`);
    }
    pump.push(input);
  }

  let onFailure: (failure: DiscordFailure) => void = () => {};
  const failed = new Promise<DiscordFailure>((resolve) => {
    onFailure = resolve;
  });
  const closeShards = openShards({
    token: account.token,
    rest: impatientClient(account),
    log,
    onInput,
    onReach: (reachable) => pump.setReachable(reachable),
    onFailure,
  });

  return {
    failed,
    health: () => ({ gateway: pump.reachable, database: pump.storing }),
    async stop(): Promise<void> {
      // A dead network never answers a close.
      const closed = Promise.race([
        closeShards(),
        sleep(CLOSE_GRACE_MS, undefined, { ref: false }),
      ]);
      await Promise.all([closed, pump.stop(STOP_GRACE_MS)]);
      await answers.close();
    },
  };
}
