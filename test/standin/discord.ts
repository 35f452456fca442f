/** A stand-in for Discord, REST and gateway, on loopback. It refuses what Discord would refuse. */
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Gateway } from "./gateway.js";
import { BOT_TOKEN, timeOf } from "./ids.js";
import type { Body, Modal } from "./limits.js";
import type { Message } from "./messages.js";
import { type Definition, type Interaction, type Member, Server } from "./people.js";
import { Place, type PlaceKind } from "./places.js";
import { Rest } from "./rest.js";
import { routes } from "./routes.js";

/** One interaction, and what became of it. */
export class Exchange {
  response?: { type: number; data?: Modal & { choices?: { name: string; value: string }[] } };
  /** The message that the response made, or the one that was clicked. */
  message?: Message;
  /** The messages that were sent with its token after the response. */
  readonly followUps: Message[] = [];
  expired = false;
  settle = (): void => {};
  /** Settles when the bot has answered, or has tried too late. */
  readonly settled = new Promise<Exchange>((resolve) => {
    this.settle = () => resolve(this);
  });
  private readonly sentAtMs = performance.now();

  constructor(
    readonly interaction: Interaction,
    private readonly now: () => number,
  ) {}

  /** Discord counts an interaction's three seconds from when it was made, not from its delivery. */
  get isLate(): boolean {
    return Math.max(this.ageMs, this.now() - timeOf(this.interaction.id)) > ANSWER_WITHIN_MS;
  }

  get ageMs(): number {
    return performance.now() - this.sentAtMs;
  }
}

const ANSWER_WITHIN_MS = 3000;
const SERVERS_FROM_MS = Date.UTC(2020, 0);

export class Discord {
  /** Requests that no correct bot would make. A test ends by finding none. */
  readonly violations: string[] = [];
  readonly servers = new Map<string, Server>();
  /** Chats, and servers without the app, by their one channel. The gateway says nothing of them. */
  readonly places = new Map<string, Place>();
  /** The ids of the users who take no DMs from the bot. */
  readonly closedDms = new Set<string>();
  readonly messages = new Map<string, Message>();
  /** By the interaction's token. */
  readonly exchanges = new Map<string, Exchange>();
  /** By server, with the global ones under `undefined`. */
  readonly commands = new Map<string | undefined, Definition[]>();
  /** How far the host's clock is ahead of Discord's. */
  hostAheadMs = 0;
  readonly now = (): number => Date.now() - this.hostAheadMs;
  interactionsEndpoint: string | null = null;
  /** What the developer portal sets. A new application's own link adds no bot user. */
  application = {
    bot_public: true,
    integration_types_config: {
      0: { oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" } },
    } as object,
  };
  /** Picks the bodies in Components V2 to refuse, though they keep to every known limit. */
  refusesV2?: (body: Body) => boolean;
  /** Told of each new message, as a member who is watching would be. */
  onMessage?: (message: Message) => void;
  readonly gateway: Gateway;
  readonly rest: Rest;
  /** What points a bot at this stand-in. */
  readonly env: { DISCORD_TOKEN: string; DISCORD_API_URL: string };
  private serversMade = 0;

  /** A long run keeps no history of requests, and forgets each exchange when it is done with it. */
  static async start({ keepsHistory = true } = {}): Promise<Discord> {
    const http = createServer({ keepAliveTimeout: 60_000 }).listen(0, "127.0.0.1");
    await once(http, "listening");
    return new Discord(http, keepsHistory);
  }

  private constructor(
    private readonly http: HttpServer,
    keepsHistory: boolean,
  ) {
    const address = `127.0.0.1:${(http.address() as AddressInfo).port}`;
    this.env = { DISCORD_TOKEN: BOT_TOKEN, DISCORD_API_URL: `http://${address}/api` };
    this.gateway = new Gateway(http, `ws://${address}`, this.servers, this.violations);
    this.rest = new Rest(routes(this), this.violations, keepsHistory);
    http.on("request", (request, response) => {
      response.setHeader("date", new Date(this.now()).toUTCString());
      this.rest.serve(request, response);
    });
  }

  /** Adds the bot to a new server. Servers fall to the shards in turn. */
  addServer(): Server {
    const server: Server = new Server(SERVERS_FROM_MS + this.serversMade++, {
      now: this.now,
      commands: () => [server.id, undefined].flatMap((scope) => this.commands.get(scope) ?? []),
      announce: (name, data) => this.gateway.send(server.id, name, data),
    });
    this.servers.set(server.id, server);
    this.gateway.send(server.id, "GUILD_CREATE", server.payload());
    return server;
  }

  /** A place that the app reaches only through the install of the member with this name. */
  addPlace(kind: PlaceKind, installer: string): Place {
    const commands = () => this.commands.get(undefined) ?? [];
    const place = new Place(kind, installer, { now: this.now, commands, announce() {} });
    this.places.set(place.channelId, place);
    return place;
  }

  removeServer({ id }: Server): void {
    this.gateway.send(id, "GUILD_DELETE", { id });
    this.servers.delete(id);
  }

  private swallows({ data, member, user, message }: Interaction): boolean {
    if (!data?.values) return false;
    const menu = JSON.stringify([member?.user ?? user, data.custom_id]);
    return this.messages.get(message?.id ?? "")?.takesPick(menu, data.values.join()) === false;
  }

  /** Sends an interaction down the gateway. Sending it again is a second delivery of the same one. */
  deliver(interaction: Interaction): Exchange {
    if (!this.exchanges.has(interaction.token) && this.swallows(interaction))
      throw new Error("The client sent nothing, since its menu shows that pick already");
    const exchange = this.exchanges.get(interaction.token) ?? new Exchange(interaction, this.now);
    this.exchanges.set(interaction.token, exchange);
    this.gateway.send(interaction.guild_id, "INTERACTION_CREATE", interaction);
    return exchange;
  }

  /** Delivers an interaction, and waits for the message that answers it in time. */
  async ask(interaction: Interaction): Promise<Message> {
    const { message } = await this.deliver(interaction).settled;
    if (!message) throw new Error("The application did not respond");
    return message;
  }

  /**
   * Picks each suggestion for the last option of a line, on a client that sends the suggestion's
   * name in place of its value, as one may after a paste or an edit.
   */
  async pastedLabels(member: Member, line: string): Promise<Interaction[]> {
    const { response } = await this.deliver(member.completes(line)).settled;
    const start = line.slice(0, line.lastIndexOf(" "));
    return (response?.data?.choices ?? []).map(({ name }) => member.types(start, name));
  }

  /** As if 15 minutes had passed for every interaction so far. */
  expireTokens(): void {
    for (const exchange of this.exchanges.values()) exchange.expired = true;
  }

  keep(message: Message): Message {
    this.messages.set(message.id, message);
    this.onMessage?.(message);
    return message;
  }

  forget({ interaction, message }: Exchange): void {
    this.exchanges.delete(interaction.token);
    this.messages.delete(message?.id ?? "");
  }

  async close(): Promise<void> {
    this.gateway.close();
    this.http.close();
    this.http.closeAllConnections();
    await once(this.http, "close");
  }
}
