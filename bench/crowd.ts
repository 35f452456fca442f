/** Members of real-sized servers, who do a mix of what players do. */

import type { Exchange } from "../test/standin/discord.js";
import type { Message } from "../test/standin/messages.js";
import type { Interaction, Member, Server } from "../test/standin/people.js";
import { fightDuel } from "../test/wire/duelling.js";
import { NO_WAITING } from "../test/wire/load.js";
import { anyOf, below, Rig, twoBelow } from "./rig.js";

const CHANNELS = 25;
const ROLES = 15;
/** Messages and tokens that the stand-in keeps, for presses and for the bot's edits. */
const REMEMBERED = 20_000;
const PRESSABLE = 500;
/** The bot never answers an interaction that is already too late, as on an overloaded machine. */
const GIVES_UP_MS = 10_000;
/** The share of interactions that ask for a duel's picture. */
const PICTURES_IN_100 = 2;

const LINES = [
  ...Array(10).fill("/attack @"),
  ...["/honor", "/honor all-time", "/sheet", "/sheet @", "/log", "/why", "/rules", "/shop"],
  ...["/equip chain", "/equip sword", "/inventory", "/spar", "/duel @", "/replay"],
];

/** A new server has one channel, @everyone and the bot's role. */
function furnish(server: Server): Server {
  const roles = Array.from({ length: ROLES - 2 }, () => server.setRole());
  while (server.channels.size < CHANNELS) {
    const permission_overwrites = [anyOf(roles)].map((id) => ({
      id,
      type: 0,
      allow: "1024",
      deny: "0",
    }));
    server.addChannel({ permission_overwrites });
  }
  return server;
}

export class Crowd {
  settled = 0;
  late = 0;
  pictures = 0;
  private readonly recent: Exchange[] = [];
  private readonly withButtons: { message: Message; pair: Member[] }[] = [];

  static async gather(servers: number, members: number, nodeFlags: string[] = []): Promise<Crowd> {
    const rig = await Rig.start({ servers: 0, nodeFlags });
    await rig.halt();
    while (rig.servers.length < servers) rig.servers.push(furnish(rig.discord.addServer()));
    await rig.restart();
    // Each shard reads all its servers before it comes to an interaction.
    for (const server of rig.servers.slice(-rig.discord.gateway.shards)) {
      const ask = () => rig.discord.deliver(server.member("Admin").types("/help")).settled;
      while (!(await ask()).response);
    }
    await rig.set([...NO_WAITING, "turn-time 5"]);
    const [first] = rig.servers as [Server];
    await fightDuel(rig.discord, first.member("Bram"), first.member("Mira"));
    return new Crowd(rig, members);
  }

  private constructor(
    readonly rig: Rig,
    private readonly members: number,
  ) {}

  private next(): { interaction: Interaction; pair?: Member[] } {
    const { message, pair } = anyOf(this.withButtons) ?? {};
    const button = message && anyOf(message.buttons.filter(({ disabled }) => !disabled));
    if (button?.label && message && pair && below(10) < 3) {
      const presser = anyOf(message.isPrivate ? pair.slice(0, 1) : pair);
      return { interaction: presser.presses(message, button.label) };
    }
    const wantsPicture = below(100) < PICTURES_IN_100;
    const server = wantsPicture ? (this.rig.servers[0] as Server) : anyOf(this.rig.servers);
    const [member, other] = twoBelow(this.members).map((n) => server.member(`Player${n}`)) as [
      Member,
      Member,
    ];
    if (wantsPicture) return { interaction: member.types("/replay 1") };
    if (below(10) < 3) return { interaction: member.completes("/equip pl") };
    const interaction = member.types(anyOf(LINES).replace("@", `@${other.name}`));
    return { interaction, pair: [member, other] };
  }

  /** One member does one thing, and waits for the answer. */
  async act(): Promise<void> {
    const { discord } = this.rig;
    const { interaction, pair } = this.next();
    const exchange = discord.deliver(interaction);
    const givingUp = setTimeout(exchange.settle, GIVES_UP_MS);
    await exchange.settled;
    clearTimeout(givingUp);
    const { message, response } = exchange;
    if (!response) this.late++;
    if (message?.files.some(({ name, bytes }) => bytes && name.endsWith(".png"))) this.pictures++;
    if (pair && message?.buttons.length && this.withButtons.push({ message, pair }) > PRESSABLE)
      this.withButtons.shift();
    const slot = this.settled++ % REMEMBERED;
    if (this.recent[slot]) discord.forget(this.recent[slot]);
    this.recent[slot] = exchange;
  }
}
