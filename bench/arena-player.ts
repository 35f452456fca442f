/** An entrant who answers every ping and takes every turn, after a moment's thought. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Discord } from "../test/standin/discord.js";
import type { Message } from "../test/standin/messages.js";
import type { Member } from "../test/standin/people.js";
import { anyOf, below } from "./rig.js";

const LOOK_EVERY_MS = 25;
const STANCES = ["Strike", "Feint", "Parry"];

/** The least and the most time taken, in seconds. */
export interface Pace {
  ready: [number, number];
  move: [number, number];
}

const thoughtMs = ([least, most]: [number, number]): number =>
  1000 * least + below(1000 * (most - least));

export const offers = ({ buttons }: Message, label: string): boolean =>
  buttons.some((each) => each.label === label && !each.disabled);

/** A stance's id holds its round. There is none before the duel or after it. */
function roundOf({ buttons }: Message): number | undefined {
  const id = buttons.find(({ label }) => STANCES.includes(label))?.custom_id;
  return id === undefined ? undefined : Number(id.split(":").at(-2));
}

export class ArenaPlayer {
  /** When their latest pairing was last pressed, by either side. A duel's last press frees both. */
  latest: { pressedAtMs: number } | undefined;
  turnsTaken = 0;
  /** Rounds that were fought without this player's move. */
  turnsLost = 0;

  constructor(
    private readonly discord: Discord,
    readonly member: Member,
    private readonly pace: Pace,
    private readonly stopped: AbortSignal,
  ) {}

  #wait(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.stopped });
  }

  /** Whether it was taken. A refusal is a private message. */
  async #press(message: Message, label: string): Promise<boolean> {
    if (!offers(message, label)) return false;
    this.latest.pressedAtMs = performance.now();
    const exchange = await this.discord.deliver(this.member.presses(message, label)).settled;
    return exchange.message === message;
  }

  async #move(message: Message, round: number): Promise<boolean> {
    const first = anyOf(STANCES);
    // One stance may be barred, to a fighter who is off balance.
    for (const stance of [first, anyOf(STANCES.filter((each) => each !== first))]) {
      if (roundOf(message) === round && (await this.#press(message, stance))) return true;
    }
    return false;
  }

  /** From a pairing's ping to the end of its duel. It rejects once the players are stopped. */
  async play(message: Message): Promise<void> {
    await this.#wait(thoughtMs(this.pace.ready));
    await this.#press(message, "Ready");
    while (offers(message, "Ready")) await this.#wait(LOOK_EVERY_MS);
    for (let last = 0, round = roundOf(message); round; last = round, round = roundOf(message)) {
      this.turnsLost += round - last - 1;
      await this.#wait(thoughtMs(this.pace.move));
      if (await this.#move(message, round)) this.turnsTaken++;
      else this.turnsLost++;
      while (roundOf(message) === round) await this.#wait(LOOK_EVERY_MS);
    }
  }
}
