/** Discord's HTTP layer: routing, the bot token, rate limits, multipart bodies and injected faults. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { BOT_TOKEN } from "./ids.js";
import type { Body } from "./limits.js";
import type { File } from "./messages.js";
import { schemaFaults } from "./openapi.js";

export interface Call {
  params: string[];
  query: string;
  body: never;
  files: File[];
}

export interface Reply {
  status: number;
  json?: object;
  /** In place of JSON, as from the proxy in front of Discord. */
  html?: string;
  headers?: Record<string, string>;
}

export interface Route {
  name: string;
  method: string;
  /** As Discord's OpenAPI schema spells it. */
  path: string;
  /** An interaction's token stands in for the bot's, and the global rate limit does not apply. */
  byToken?: boolean;
  faults?: (body: never) => string[];
  handle: (call: Call) => Reply;
}

export interface Fault {
  route: string;
  /** Only requests whose path holds this, such as an interaction's id. */
  about?: string;
  /** Only requests that upload a file. */
  uploads?: boolean;
  times?: number;
  /** "cut" closes the connection with no reply. */
  reply?: Reply | "cut";
  /** The request takes effect before it fails. */
  applied?: boolean;
  /** The request is not looked at until this settles. */
  until?: Promise<unknown>;
}

const GLOBAL_PER_SECOND = 50;
const BUCKET_SIZE = 5;
const SLOW_POSTS_WINDOW_MS = 5000;
const MOST_FILE_BYTES = 10 * 2 ** 20;
const PNG = Buffer.from("89504e470d0a1a0a", "hex");

export function refusal(status: number, code: number, message = `Error ${code}`): Reply {
  return { status, json: { code, message } };
}

export function rateLimited(seconds: number, global = false): Reply {
  return {
    status: 429,
    json: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: {
      "retry-after": String(Math.ceil(seconds)),
      "x-ratelimit-scope": global ? "global" : "user",
      ...(global ? { "x-ratelimit-global": "true" } : {}),
    },
  };
}

/** Discord's refusal of a body. Like its own, the message for a fault may quote what was sent. */
export function invalidBody(path: string[], code: string, message: string): Reply {
  const errors = path.reduceRight<object>((inner, key) => ({ [key]: inner }), {
    _errors: [{ code, message }],
  });
  return { status: 400, json: { code: 50035, message: "Invalid Form Body", errors } };
}

/** What an address gets when it has sent too many bad requests. */
export function banned(seconds: number): Reply {
  const headers = { "retry-after": `${seconds}`, "content-type": "text/html" };
  return { status: 429, html: "<h1>Error 1015: You are being rate limited</h1>", headers };
}

async function readForm(bytes: Buffer, type: string): Promise<{ body: never; files: File[] }> {
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const files: File[] = [];
  for (let file = form.get("files[0]"); file && typeof file !== "string"; ) {
    const [{ name }, bytes] = [file, Buffer.from(await file.arrayBuffer())];
    files.push(file.type.startsWith("text/") ? { name, text: String(bytes) } : { name, bytes });
    file = form.get(`files[${files.length}]`);
  }
  return { body: JSON.parse(String(form.get("payload_json"))) as never, files };
}

function uploadFaults({ attachments = [] }: Body, files: File[]): string[] {
  const listed = attachments.map(({ id, filename }) => `${id} ${filename}`).join();
  const sent = files.map(({ name }, index) => `${index} ${name}`).join();
  return [
    ...(listed === sent ? [] : [`the attachments are [${listed}], and the uploads [${sent}]`]),
    ...files.flatMap(({ name, text = "", bytes = Buffer.from(text) }) => {
      if (bytes.length > MOST_FILE_BYTES) return `${name} is over 10 MiB`;
      return name.endsWith(".png") && bytes.indexOf(PNG) !== 0 ? `${name} is not a PNG` : [];
    }),
  ];
}

export class Rest {
  /** Every request so far, unless the stand-in keeps no history. */
  readonly calls: { route: string; path: string; status: number }[] = [];
  /** A channel takes five posts in 5 s, as on Discord, and not five a second like any other route. */
  slowPosts = false;
  /** How many requests have been answered with a rate limit of the stand-in's own. */
  limited = 0;
  /** How many requests have come, of any kind. */
  received = 0;
  private readonly faults: Fault[] = [];
  private readonly windows = new Map<string, { endsAtMs: number; used: number }>();
  private readonly routes: (Route & { pattern: RegExp })[];

  constructor(
    routes: Route[],
    private readonly violations: string[],
    private readonly keepsHistory: boolean,
  ) {
    this.routes = routes.map((route) => ({
      ...route,
      pattern: new RegExp(`^/api/v10${route.path.replace(/\{\w+\}/g, "([^/]+)")}$`),
    }));
  }

  /** Spoils the next request to a route, or the next `times`. Returns what lifts the fault. */
  inject(fault: Fault): () => void {
    if (!this.routes.some(({ name }) => name === fault.route)) throw new Error("No such route");
    const live = { times: 1, ...fault };
    this.faults.push(live);
    return () => {
      live.times = 0;
    };
  }

  statuses(route: string, about = ""): number[] {
    return this.calls
      .filter((call) => call.route === route && call.path.includes(about))
      .map(({ status }) => status);
  }

  serve(request: IncomingMessage, response: ServerResponse): void {
    this.received++;
    const chunks: Buffer[] = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", async () => {
      const reply = await this.reply(request, Buffer.concat(chunks)).catch((error) => {
        this.violations.push(`${request.method} ${request.url}: ${error}`);
        return refusal(400, 50109, "The request body contains invalid JSON.");
      });
      if (reply === "cut") return void response.destroy();
      const { status, json, html, headers } = reply;
      response.writeHead(
        status,
        json ? { "content-type": "application/json", ...headers } : headers,
      );
      response.end(json ? JSON.stringify(json) : html);
    });
  }

  private async reply(request: IncomingMessage, bytes: Buffer): Promise<Reply | "cut"> {
    const [raw = "", query = ""] = (request.url ?? "").split("?");
    const path = decodeURIComponent(raw);
    const route = this.routes.find(
      (each) => each.method === request.method && each.pattern.test(path),
    );
    if (!route) {
      this.violations.push(`${request.method} ${path} is not a route`);
      return refusal(404, 0, "404: Not Found");
    }
    const isUpload = request.headers["content-type"]?.startsWith("multipart/");
    const fault = this.faults.find(
      ({ times, about = "", uploads, ...each }) =>
        times && each.route === route.name && path.includes(about) && (isUpload || !uploads),
    );
    if (fault?.times) fault.times--;
    if (fault?.until) await fault.until;
    const params = route.pattern.exec(path)?.slice(1) ?? [];
    const handled =
      fault?.reply && !fault.applied
        ? fault.reply
        : await this.handle(route, request, bytes, params, query);
    const reply = fault?.reply ?? handled;
    if (this.keepsHistory) {
      this.calls.push({ route: route.name, path, status: reply === "cut" ? 0 : reply.status });
    }
    return reply;
  }

  private async handle(
    route: Route,
    { headers }: IncomingMessage,
    bytes: Buffer,
    params: string[],
    query: string,
  ): Promise<Reply> {
    if (!headers["user-agent"]?.startsWith("DiscordBot (")) throw new Error("no bot user agent");
    if (!route.byToken && headers.authorization !== `Bot ${BOT_TOKEN}`) {
      return refusal(401, 0, "401: Unauthorized");
    }
    const limits = route.byToken ? undefined : this.spend(route, params[0]);
    if (limits?.status === 429) {
      this.limited++;
      return limits;
    }

    const type = headers["content-type"] ?? "";
    const { body, files } = type.startsWith("multipart/")
      ? await readForm(bytes, type)
      : { body: (type === "application/json" && JSON.parse(String(bytes))) as never, files: [] };
    const faults = route.faults
      ? [...route.faults(body), ...schemaFaults(route.path, route.method, body)]
      : [];
    faults.push(...uploadFaults(Object(body).data ?? Object(body), files));
    if (faults.length) {
      this.violations.push(`${route.name}: ${faults.join("; ")}`);
      return refusal(400, 50035, "Invalid Form Body");
    }
    return { ...route.handle({ params, query, body, files }), headers: limits?.headers };
  }

  private spend(route: Route, major = ""): Reply {
    const nowMs = Date.now();
    const use = (key: string, windowMs = 1000) => {
      const open = this.windows.get(key);
      const window = open && open.endsAtMs > nowMs ? open : { endsAtMs: nowMs + windowMs, used: 0 };
      this.windows.set(key, window);
      return { used: ++window.used, seconds: (window.endsAtMs - nowMs) / 1000 };
    };
    const all = use("global");
    if (all.used > GLOBAL_PER_SECOND) return rateLimited(all.seconds, true);
    const slow = this.slowPosts && route.name === "post";
    const { used, seconds } = use(route.name + major, slow ? SLOW_POSTS_WINDOW_MS : 1000);
    const reply = used > BUCKET_SIZE ? rateLimited(seconds) : { status: 200 };
    const headers = {
      "x-ratelimit-bucket": route.name,
      "x-ratelimit-limit": String(BUCKET_SIZE),
      "x-ratelimit-remaining": String(Math.max(0, BUCKET_SIZE - used)),
      "x-ratelimit-reset": String(nowMs / 1000 + seconds),
      "x-ratelimit-reset-after": String(seconds),
    };
    return { ...reply, headers: { ...headers, ...reply.headers } };
  }
}
