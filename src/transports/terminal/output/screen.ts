import { type Control, controlsOf, fullName, typeable } from "../discord/controls.js";
import type { ServerEvent } from "../discord/fake-discord.js";
import type { Message } from "../discord/history.js";
import type { Origin } from "../discord/interactions.js";
import { channelName } from "../discord/server.js";
import { gist, readDurationMs } from "../input/words.js";
import { drawMessage, menuLines, oneLine } from "./drawing.js";
import { harmless, type Palette, renderMarkdown } from "./markdown.js";

/** How long until the first time that a message counts down to, as a timestamp or as "in 2 s". */
export function countdownMs({ body }: Message, nowMs: number): number | undefined {
  const spansMs = [...JSON.stringify(body).matchAll(/<t:(\d+):R>|\bin (\d+ (?:s|min))\b/g)]
    .map(([, at, span = ""]) => (at ? Number(at) * 1000 - nowMs : (readDurationMs(span) ?? 0)))
    .filter((spanMs) => spanMs > 0);
  return spansMs.length > 0 ? Math.min(...spansMs) : undefined;
}

/** All that is printed goes through here, where text is made harmless before it is coloured. */
export class Screen {
  readonly #tipsGiven = new Set<string>();
  readonly #drawn = new WeakMap<Message, string>();
  #news: ServerEvent[] = [];
  #followsMessage = false;

  constructor(
    private readonly palette: Palette,
    private readonly print: (lines: readonly string[]) => void,
  ) {}

  /** Markdown written by the terminal itself. */
  guide(text: string): void {
    this.print(renderMarkdown(text, this.palette));
  }

  plain(text: string): void {
    this.print(harmless(text).split("\n"));
  }

  note(text: string): void {
    this.print([this.palette.colors.dim(`· ${harmless(text)}`)]);
  }

  problem(text: string): void {
    this.print([this.palette.colors.red(`! ${harmless(text)}`)]);
  }

  menu(options: readonly Control[]): undefined {
    this.print(menuLines(options, this.palette));
  }

  /** A question that the next line answers. */
  form(title: string, lines: readonly (string | undefined)[]): void {
    const { bold, dim, magenta } = this.palette.colors;
    const drawn = [
      bold(oneLine(title)),
      ...lines.flatMap((line) => (line ? oneLine(line) : [])),
      dim('(type your answer, or "cancel")'),
    ];
    this.print(drawn.map((line) => `${magenta("┆")} ${line}`));
  }

  prompt({ server, member, channel }: Origin): string {
    const name = channel.chat ? "(DM)" : `#${channel.name}`;
    const place = channel === server.general ? "" : ` ${name}`;
    return `${this.palette.colors.bold(harmless(`${member.name}${place}>`))} `;
  }

  /** Call it after a typed line, so that no blank line is put before the next message. */
  beginReply(): void {
    this.#followsMessage = false;
  }

  echo(origin: Origin, line: string): void {
    this.print(["", this.prompt(origin) + harmless(line)]);
  }

  /** Queues an event until `flush`, so that a message edited twice in an instant is drawn once. */
  readonly notice = (event: ServerEvent): void => {
    const known = (other: ServerEvent): boolean =>
      "message" in other && "message" in event && other.message === event.message;
    if (!this.#news.some(known)) this.#news.push(event);
  };

  /** Draws the queued events, and returns whether there were any. */
  flush(origin: Origin): boolean {
    const news = this.#news;
    this.#news = [];
    for (const event of news) {
      if (event.kind === "role") {
        const { userId, grant, roleId } = event;
        this.guide(`-# · <@${userId}> ${grant ? "gets" : "loses"} the role <@&${roleId}>.`);
      } else if (event.kind === "thread") {
        this.note(`A thread begins: #${event.channel.name}. Its buttons can be pressed from here.`);
      } else if (event.kind === "pinned") {
        this.note(`The bot pins its message in #${event.channel.name}.`);
      } else if ("name" in event) {
        const verb = { listed: "adds", relisted: "updates", unlisted: "removes" }[event.kind];
        this.note(`The bot ${verb} a scheduled event: ${harmless(event.name)}.`);
      } else this.#show(event.message, event.kind === "edited", origin);
    }
    return news.length > 0;
  }

  #show(message: Message, edited: boolean, origin: Origin): void {
    const look = drawMessage(message, [], this.palette).join("\n");
    if (this.#drawn.get(message) === look) {
      this.note("The message is unchanged.");
      return;
    }
    this.#drawn.set(message, look);
    const notes = edited ? ["edited"] : [];
    if (message.channel !== origin.channel) notes.push(`in ${channelName(message.channel)}`);
    this.print([
      ...(this.#followsMessage ? [""] : []),
      ...drawMessage(message, notes, this.palette),
    ]);
    this.#followsMessage = true;
    this.#advise(message, edited, origin);
  }

  /** Each tip is given once, when it first becomes useful. */
  #advise(message: Message, edited: boolean, { server, member }: Origin): void {
    const button = controlsOf(message.body).find(
      ({ disabled, picks, label }) => !disabled && !picks && gist(label),
    );
    const label = button && typeable(this.#shortest(button, message)).toLowerCase();
    const pinged = edited ? [] : (message.body.allowed_mentions?.users ?? []);
    const other = server.members.find((each) => each !== member && pinged.includes(each.id));
    if (label && other) {
      this.tip("answer", `You play ${other.name} too. Type: ${other.name}: ${label}`);
    } else if (label) {
      this.tip("press", `To press a button, type its label: ${label}`);
    } else if (countdownMs(message, server.now())) {
      this.tip("wait", "To skip to that time, type: wait");
    }
  }

  #shortest(button: Control, { body }: Message): string {
    const alike = controlsOf(body).filter(({ label }) => label === button.label);
    return alike.length > 1 ? fullName(button) : button.label;
  }

  tip(topic: string, text: string): void {
    if (!this.#tipsGiven.has(topic)) this.note(text);
    this.#tipsGiven.add(topic);
  }
}
