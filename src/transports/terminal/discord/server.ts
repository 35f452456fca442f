import { createHash } from "node:crypto";
import { ChannelType, PermissionFlagsBits } from "discord-api-types/v10";
import { sameName } from "../../../core/people/names.js";
import type { GuildCache, Permission } from "../../../core/settings/guild-cache.js";

export const standings = ["admin", "moderator", "member", "bot", "outsider"] as const;

/** An outsider has a Discord account, and is not in this server. */
export type Standing = (typeof standings)[number];

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Channel extends Named {
  /** The channel that a thread is in. */
  readonly parent?: Named;
  /** Set for a DM or a group DM, which is in no server. */
  readonly chat?: Chat;
}

export interface Chat {
  readonly kind: "dm" | "group" | "bot-dm";
  /** The first of them has added the app to their account. The others may be guests. */
  readonly people: readonly Member[];
}

export interface Member extends Named {
  standing: Standing;
  roles?: readonly Named[];
  /** They have turned off direct messages from this server. */
  refusesDms?: boolean;
}

const discordEpochMs = 1_420_070_400_000;
const longAgoMs = Date.UTC(2020, 0, 1);

/** A Discord id holds the time it was made, from which the bot reads an account's age. */
function snowflake(atMs: number, serial: number): string {
  return String((BigInt(Math.floor(atMs) - discordEpochMs) << 22n) + BigInt(serial));
}

/** The same name has the same id in every run and every server. */
function idOf(name: string, atMs = longAgoMs): string {
  return snowflake(atMs, createHash("sha256").update(name.toLowerCase()).digest().readUInt32BE());
}

export function findNamed<Item extends Named>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const wanted = name.replace(/^[@#]/, "");
  return (
    items.find((item) => item.name === wanted) ?? items.find((item) => sameName(item.name, wanted))
  );
}

export function channelName({ name, chat }: Channel): string {
  return chat ? `the DM of ${name}` : `#${name}`;
}

/** In the terminal the bot may post in every channel, and no role has any power. */
export const OPEN_GUILD: GuildCache = {
  channel: () => ({
    type: ChannelType.GuildText,
    parentId: null,
    botPermissions: PermissionFlagsBits.Administrator,
  }),
  role: () => ({ permissions: 0n, managed: false, position: 1 }),
  roleName: () => undefined,
};

const EVERY_PERMISSION = Object.values(PermissionFlagsBits).reduce((all, each) => all | each);

/** A pretend Discord server, in which anyone who is named is a member. */
export class Server {
  readonly id: string;
  readonly members: Member[] = [];
  readonly channels: Channel[] = [];
  /** The DMs that its members have with each other, and with the bot. */
  readonly chats: Channel[] = [];
  readonly roles: Named[];
  readonly bot: Member;
  readonly general: Channel;
  /** What the bot may not do, in any channel. */
  readonly denied = new Set<Permission>();
  readonly guildCache: GuildCache = {
    ...OPEN_GUILD,
    roleName: (id) => this.roles.find((role) => role.id === id)?.name,
    channel: (id) => {
      const parentId = this.channels.find((each) => each.id === id)?.parent?.id ?? null;
      const type = parentId ? ChannelType.PublicThread : ChannelType.GuildText;
      return { type, parentId, botPermissions: this.botPermissions };
    },
  };
  /** The locale of the server and of all its members. */
  locale = "en-US";
  /** False for a server that has not added the bot, where members use their own installs. */
  hasBot = true;
  /** Without this permission, a server that has not added the bot makes every reply private. */
  allowsExternalApps = true;
  #serial = 0;

  constructor(
    readonly now: () => number,
    readonly name = "The Tavern",
  ) {
    this.id = idOf(`server ${name}`);
    this.roles = [{ id: idOf(`role ${name}`), name: "Champion" }];
    this.general = this.channel("general");
    this.channel("arena");
    this.join("Bram", "admin");
    this.join("Mira", "admin");
    this.bot = this.join("Honorbound", "bot");
  }

  get botPermissions(): bigint {
    return [...this.denied].reduce(
      (held, id) => held & ~(PermissionFlagsBits[id] | PermissionFlagsBits.Administrator),
      EVERY_PERMISSION,
    );
  }

  /** Adds someone new. Their account is years old, unless `ageMs` says otherwise. */
  join(name: string, standing: Standing = "member", ageMs?: number): Member {
    const id = idOf(name, ageMs === undefined ? longAgoMs : this.now() - ageMs);
    const member = { id, name, standing };
    this.members.push(member);
    return member;
  }

  member(name: string): Member {
    return findNamed(this.members, name) ?? this.join(name.replace(/^@/, ""));
  }

  /** The role of that name, which is made if it is new. */
  role(name: string): Named {
    const known = findNamed(this.roles, name);
    if (known) return known;
    const bare = name.replace(/^@/, "");
    const role = { id: idOf(`role ${this.name} ${bare}`), name: bare };
    this.roles.push(role);
    return role;
  }

  channel(name: string): Channel {
    const known = findNamed(this.channels, name);
    if (known) return known;
    const bare = name.replace(/^#/, "").toLowerCase();
    const channel = { id: idOf(`channel ${this.name} ${bare}`), name: bare };
    this.channels.push(channel);
    return channel;
  }

  /** The same people always have the same chat. One person's is their DM with the bot. */
  chat(people: readonly Member[]): Channel {
    const id = idOf(`chat ${people.map((each) => each.id).sort()}`);
    const known = this.chats.find((each) => each.id === id);
    if (known) return known;
    const kind = people.length > 2 ? "group" : people.length === 2 ? "dm" : "bot-dm";
    const names = (kind === "bot-dm" ? [...people, this.bot] : people).map(({ name }) => name);
    const channel: Channel = { id, name: names.join(", "), chat: { kind, people } };
    this.chats.push(channel);
    return channel;
  }

  /** Whether the bot can post and edit there without an interaction's token. */
  reaches({ chat }: Channel): boolean {
    return chat ? chat.kind === "bot-dm" : this.hasBot;
  }

  /** Whether the bot is there only because someone has added it to their own account. */
  byUserInstall({ chat }: Channel): boolean {
    return chat !== undefined || !this.hasBot;
  }

  /** An id for an interaction or a message, which no other server gives out. */
  freshId(): string {
    const start = Number(BigInt(this.id) % 2n ** 21n);
    return snowflake(this.now(), (start + this.#serial++) % 2 ** 22);
  }

  /** Discord's client turns `@Mira`, `@Champion` and `#arena` in typed text into mentions. */
  withMentions(text: string): string {
    return text.replace(/(?<![^\s,])[@#][^\s,]+/g, (word) => {
      const channel = word.startsWith("#") && findNamed(this.channels, word);
      const role = word.startsWith("@") && findNamed(this.roles, word);
      const member = word.startsWith("@") && findNamed(this.members, word);
      if (channel) return `<#${channel.id}>`;
      if (role) return `<@&${role.id}>`;
      return member ? `<@${member.id}>` : word;
    });
  }
}
