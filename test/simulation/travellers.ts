/**
 * The same three people, playing at random in servers and chats. All that belongs to a place is
 * marked with it: its names hold its tag, and its fights, entries, gold and honor have its range.
 */
import { deepStrictEqual } from "node:assert/strict";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { Player } from "../arena.js";

const PEOPLE = ["Bram", "Mira", "Tam"];
const TAG = /Zq(\d)/g;
const NUMBER = /(?<![\d:])7(\d)0,?\d{3}(?!\d)/g;
const DIGEST = /[\da-f]{16,}/g;
const ID = /\d{17,20}/g;

const firstNumber = (place) => 700_000 + 10_000 * place;

export class Travellers {
  /** The players of each place. */
  readonly places;
  #placeOfToken = new Map();
  /** By the kind of control: the place of the latest one, and the control. */
  #latestOfKind = new Map();
  /** Numbers that were sent in, and so may be quoted back. */
  #quoted = new Map();

  constructor(private readonly simulation) {
    const { game, discord } = simulation;
    game.elsewhere.hasBot = false;
    const { elsewhere } = game;
    this.places = [
      PEOPLE.map((name) => game.player(name)),
      PEOPLE.map((name) => new Player(game, elsewhere.member(name), elsewhere)),
      game.chat("Bram", "Mira"),
      game.chat("Bram", "Tam"),
      game.chat(...PEOPLE),
      game.chat("Bram"),
    ];
    for (const [{ server, channel }] of this.places)
      if (!server.reaches(channel)) discord.unreachable.add(channel.id);
  }

  populate() {
    const { simulation } = this;
    for (const [place, players] of this.places.entries()) {
      const start = firstNumber(place);
      for (const [n, player] of players.entries()) {
        simulation.run([this.#typing(place, player, `/character create Hero${n}Zq${place} rogue`)]);
        player.is({ gold: start + 500, honor: start + n, season_honor: start + n, listed: 1 });
      }
      const renumber =
        "update servers set last_duel = ?, last_entry = ? where guild_id = ? returning id";
      simulation.rows(renumber, start, start, players[0].placeId);
    }
  }

  /** Discord's name for each user differs from place to place too, as a nickname would. */
  #from(place, input, quoted = "") {
    const { user, member, data, token } = input.interaction;
    for (const each of [user ?? member.user, ...Object.values(data.resolved?.users ?? {})])
      each.global_name = `${each.username}Zq${place}`;
    this.#placeOfToken.set(token, place);
    this.#quoted.set(token, quoted);
    return input;
  }

  #typing(place, player, line) {
    return this.#from(place, this.simulation.typing(player, line), line);
  }

  #anyPlace() {
    return Math.floor(this.simulation.random() * this.places.length);
  }

  /** A thread has the id of the message that it was made from. */
  #placeOfChannel(id) {
    const channelId = this.simulation.discord.messages.get(id)?.channelId ?? id;
    return this.places.findIndex(([{ channel }]) => channel.id === channelId);
  }

  command() {
    const { pick } = this.simulation;
    const place = this.#anyPlace();
    const target = `@${pick(this.places[place]).member.name}`;
    const anyFight = firstNumber(this.#anyPlace()) + pick([1, 2, 3]);
    const line = pick([
      ...Array(3).fill(`/duel ${target}`),
      ...Array(2).fill(`/attack ${target}`),
      pick(["/duel", "/melee", `/duel ${target} friendly`]),
      pick(["/spar", "/daily", `/spar player:${target}`]),
      pick(["/honor", "/honor rating", "/log", "/why", "/replay", "/play", `/sheet ${target}`]),
      pick([`/replay ${anyFight}`, `/why ${anyFight}`, "/privacy export", "/character list"]),
      pick([`/sheet ${target}`, `/odds ${target}`, `/log ${target}`, "/inventory", "/shop"]),
    ]);
    return this.#typing(place, pick(this.places[place]), line);
  }

  /** A recent button, where it was shown. */
  press() {
    const { pick, random, discord } = this.simulation;
    const found = pick(discord.buttons.slice(-24));
    const quits = /Yield|Decline|Cancel|Confirm/.test(found?.control.label) && random() < 0.7;
    // A follow-up to a reply that never arrived is in no channel.
    if (!found?.message.channelId || quits || found.control.picks) return this.command();
    const place = this.#placeOfChannel(found.message.channelId);
    const player = found.message.privateTo ?? pick(this.places[place]);
    return this.#from(place, this.simulation.pressing(player, found));
  }

  /** Any kind of control that holds a key or a number, arriving from a place that it was not made for. */
  stray() {
    const { pick } = this.simulation;
    const [home, control] = pick([...this.#latestOfKind.values()]);
    const place = pick([...this.places.keys()].filter((other) => other !== home));
    const player = pick(this.places[place]);
    const message = { id: "0", channelId: player.channel.id, privateTo: player };
    const input = this.simulation.pressing(player, { message, body: { flags: 64 }, control });
    this.simulation.count("stray presses");
    return this.#from(place, input, `${control.customId} ${control.values}`);
  }

  #check(place, sent, quoted = "") {
    const text = JSON.stringify(sent);
    const isOwn = ([, mark]) => Number(mark) === place;
    const [names, numbers] = [
      [...text.matchAll(TAG)],
      [...text.replace(DIGEST, "").matchAll(NUMBER)],
    ];
    const otherIds = this.places.flatMap(([{ placeId, channel }], n) =>
      n === place ? [] : [placeId, channel.id],
    );
    const foreign = [
      ...names.filter((name) => !isOwn(name)),
      ...numbers.filter((each) => !isOwn(each) && !quoted.includes(each[0].replace(",", ""))),
      ...[...text.matchAll(ID)].filter(([id]) => otherIds.includes(id)),
    ].map(([found]) => found);
    deepStrictEqual(foreign, [], `place ${place} was shown another's: ${text}`);
    if (names.length > 0) this.simulation.count(`names in ${place}`);
    if (numbers.length > 0) this.simulation.count(`numbers in ${place}`);
  }

  afterBatch({ answers, requests }) {
    for (const { token, response, files } of answers) {
      const place = this.#placeOfToken.get(token);
      this.#check(place, [response, files], this.#quoted.get(token));
      for (const control of controlsOf(response.data ?? {})) {
        const [, command, verb, ...parts] = control.customId.split(":");
        if (!control.picks && /\d/.test(`${parts} ${control.values}`))
          this.#latestOfKind.set(`${command}:${verb}`, [place, control]);
      }
    }
    for (const { token, channelId, body, files } of requests) {
      const place = token ? this.#placeOfToken.get(token) : this.#placeOfChannel(channelId);
      if (body) this.#check(place, [body, files]);
    }
  }
}
