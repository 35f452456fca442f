import { REST } from "discord.js";
import { type APIMessage, Routes } from "discord-api-types/v10";
import type { Delivery, Errand, HostLog } from "../../chat/traffic.js";
import { faultOf } from "./failure.js";

/** About five seconds of Discord's global limit. The rest wait in the outbox, and not in memory. */
const MOST_QUEUED = 256;

export interface ErrandRunner {
  /** Never rejects. The REST client waits out rate limits and retries a 5xx. */
  run(errand: Errand): Promise<Delivery>;
  findReply(token: string): Promise<string | undefined>;
}

export function createErrandRunner(rest: REST, applicationId: string, log: HostLog): ErrandRunner {
  // An interaction's token is exempt from the global limit, and each token leaves a queue behind.
  const byToken = new REST({
    api: rest.options.api,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    handlerSweepInterval: 10_000,
  });
  const reply = (token: string): `/${string}` => Routes.webhookMessage(applicationId, token);
  let queued = 0;

  function request(errand: Errand): Promise<unknown> {
    switch (errand.kind) {
      case "edit-reply":
        return byToken.patch(reply(errand.token), { body: errand.body, auth: false });
      case "edit":
        return rest.patch(Routes.channelMessage(errand.channelId, errand.messageId), {
          body: errand.body,
        });
      case "post":
        // With the nonce enforced, a send that is retried makes one message.
        return rest.post(Routes.channelMessages(errand.channelId), {
          body: { ...errand.body, nonce: errand.nonce, enforce_nonce: true },
        });
      case "role": {
        const route = Routes.guildMemberRole(errand.guildId, errand.userId, errand.roleId);
        return errand.grant ? rest.put(route) : rest.delete(route);
      }
    }
  }

  return {
    async run(errand: Errand): Promise<Delivery> {
      const queues = Number(errand.kind !== "edit-reply");
      if (queued + queues > MOST_QUEUED) return { ok: false, status: 429 };
      queued += queues;
      try {
        const message = (await request(errand)) as Partial<APIMessage> | undefined;
        return { ok: true, messageId: message?.id };
      } catch (error) {
        const { status, code, cause } = faultOf(error);
        log.warn({ errand: errand.kind, status, code, cause }, "Discord did not take a request");
        return { ok: false, status, code };
      } finally {
        queued -= queues;
      }
    },
    findReply: (token) =>
      byToken.get(reply(token), { auth: false }).then(
        (message) => (message as APIMessage).id,
        () => undefined,
      ),
  };
}
