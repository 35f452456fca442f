/** Types commands from their definitions, and uses the buttons, menus and forms of the replies. */
import { ApplicationCommandOptionType, ComponentType } from "discord-api-types/v10";
import seedrandom from "seedrandom";
import { type Control, controlsOf } from "../../src/transports/terminal/discord/controls.js";
import type { Message } from "../../src/transports/terminal/discord/history.js";
import { type Arena, arena, type Player } from "../../test/arena.js";
import { type Build, controlKey, type Leaf, Meter, type Option } from "./meter.js";

/** How many routes to a control are taken: once it has worked, and at most. */
const [USES, TRIES] = [2, 12];

/** These end a veteran's history, so no crawl uses them, and a round ends with them. */
const FINAL = ["privacy:erase", "privacy:erase-everywhere", "admin:void", "character:retire"];

/** For the options and forms that suggest nothing themselves. A number is otherwise 1. */
const EXAMPLES = { length: "10 min", start: "tomorrow at 8pm", level: "5", weeks: "4" };

export interface Found {
  message: Message;
  control: Control;
  body: Message["body"];
}

interface Route {
  start(): void;
  steps: Found[];
}

export const keyOf = ({ control }: Found): string => controlKey(control.customId);
const addressOf = ({ control }: Found): string =>
  [control.customId, ...(control.values ?? [])].join(":");

export class Crawler {
  readonly meter: Meter;
  readonly game: Arena;
  random: () => number;
  /** The admin who does most things, and the member whom they are done to. */
  hero: Player;
  rival: Player;
  #names = 0;

  constructor(build: Build, options: { seed: string; path?: string }) {
    this.meter = new Meter(build);
    this.game = arena({ ...options, quiet: true, createDispatch: this.meter.createDispatch });
    this.random = seedrandom(options.seed);
    [this.hero, this.rival] = [this.game.bram, this.game.mira];
  }

  anyOf<T>(list: readonly T[]): T {
    return list[Math.floor(this.random() * list.length)] as T;
  }

  shuffled<T>(list: readonly T[]): T[] {
    const keyed = list.map((each) => ({ each, key: this.random() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ each }) => each);
  }

  wait(ms: number, cause = "a tick"): void {
    this.meter.cause = cause;
    this.game.skip(ms);
  }

  /** `@rival` and `@hero` stand for those two. */
  says(line: string, player = this.hero): void {
    player.says(line.replace(/@(hero|rival)/g, (_, who) => `@${this[who].member.name}`));
  }

  freshName(): string {
    return `Zog${(this.#names++).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
  }

  /** A line for the command, with its required options or with all, each as its autocomplete suggests. */
  lineFor({ path, options }: Leaf, all: boolean): string {
    const given: Record<string, string> = {};
    const people = ["@rival", "@Bram"];
    const exampleOf = ({ name, type, choices, autocomplete }: Option): string | number => {
      if (type === ApplicationCommandOptionType.User) return people.shift();
      if (type === ApplicationCommandOptionType.Role) return "@Champion";
      const suggest = (typed: string) => this.hero.types(path.slice(1), name, typed, given);
      const offered = this.anyOf(choices ?? (autocomplete ? suggest("") : []))?.value;
      const text = type === ApplicationCommandOptionType.String;
      const value = EXAMPLES[name] ?? offered ?? (text ? this.freshName() : 1);
      if (autocomplete) for (const end of [1, undefined]) suggest(`${value}`.slice(0, end));
      return value;
    };
    for (const option of options.filter(({ required }) => all || required))
      given[option.name] = `${exampleOf(option)}`;
    return [path, ...Object.entries(given).map(([name, value]) => `${name}:"${value}"`)].join(" ");
  }

  controlsOn(message: Message): Found[] {
    const { body } = message;
    return controlsOf(body).flatMap((control) =>
      control.disabled ? [] : { message, control, body },
    );
  }

  get messages(): Message[] {
    return this.game.discord().history.visible();
  }

  /** Whether it was answered, and not refused. */
  use(found: Found, player = this.hero): boolean {
    const { server } = this.game;
    const key = keyOf(found);
    const before = this.meter.reached.get(key);
    const picked = {
      [ComponentType.UserSelect]: player === this.rival ? this.hero : this.rival,
      [ComponentType.RoleSelect]: server.roles[0].id,
      [ComponentType.ChannelSelect]: server.general.id,
    };
    if (found.control.picks) player.picks(found, picked[found.control.picks]);
    else player.presses(found);
    const worked = this.meter.reached.get(key) !== before;
    if (player.answer?.response.type === 9)
      player.fills(found, key.startsWith("settings") ? "30" : this.freshName());
    return worked;
  }

  /** Does something, and gives the controls of the messages that it posted or changed. */
  controlsAfter(act: () => void): Found[] {
    const before = new Map(this.messages.slice(0, 8).map((message) => [message, message.body]));
    act();
    const changed = this.messages.slice(0, 3).filter((each) => before.get(each) !== each.body);
    return changed.flatMap((message) => this.controlsOn(message));
  }

  /** Uses the latest control whose id and value have this in them. */
  press(part: string, player = this.hero): void {
    for (const message of this.game.discord().history.visible(player.origin)) {
      const found = this.controlsOn(message).find((each) => addressOf(each).includes(part));
      if (!found) continue;
      this.use(found, player);
      return;
    }
  }

  /** Goes along a route, from a fresh start. A public control that the hero may not use is the rival's. */
  #follow({ start, steps }: Route): Found[] {
    let shown = this.controlsAfter(start);
    for (const step of steps) {
      const found =
        shown.find((each) => addressOf(each) === addressOf(step)) ??
        shown.find((each) => keyOf(each) === keyOf(step));
      if (!found) return [];
      shown = this.controlsAfter(
        () => this.use(found) || found.message.privateTo || this.use(found, this.rival),
      );
    }
    return shown;
  }

  /**
   * Goes breadth first from each start through the controls that it shows. Each control is reached
   * by its whole route after a `reset`, so that what another one did cannot get it refused.
   */
  crawl(starts: (() => void)[], reset: () => void): void {
    const queue: Route[] = starts.map((start) => ({ start, steps: [] }));
    const tries = new Map<string, number>();
    const worked = new Set<string>();
    for (const route of queue) {
      const last = route.steps.at(-1);
      const key = last ? keyOf(last) : "";
      const tried = tries.get(key) ?? 0;
      if (last && tried >= (worked.has(key) ? USES : TRIES)) continue;
      tries.set(key, tried + 1);
      reset();
      const before = this.meter.reached.get(key);
      const shown = this.#follow(route);
      if (this.meter.reached.get(key) !== before) worked.add(key);
      for (const found of this.shuffled(shown).filter((each) => !FINAL.includes(keyOf(each))))
        queue.push({ ...route, steps: [...route.steps, found] });
    }
  }

  /** Plays the latest fight to its end, by random moves. */
  fightOn(players: Player[]): void {
    const latest = this.game.prepared("select status from matches order by id desc limit 1");
    const movesOn = (message: Message) =>
      this.controlsOn(message).filter((each) => keyOf(each).endsWith(":move"));
    for (let round = 0; round < 200 && latest.get()?.status === "live"; round++) {
      for (const player of players) {
        // Each refused move puts one more message after the fight's.
        const pad = this.messages.find((message) => movesOn(message).length > 0);
        if (pad) this.use(this.anyOf(movesOn(pad)), player);
      }
    }
  }
}
