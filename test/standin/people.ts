/** Servers and their members, and the interaction payloads that a member's client would cause. */

import { PermissionFlagsBits as May } from "discord-api-types/v10";
import type { ScheduledEvent } from "./events.js";
import { APPLICATION_ID, BOT_USER, INTERACTION_TOKEN_PREFIX, snowflake } from "./ids.js";
import type { Modal } from "./limits.js";
import { type Message, messagePayload } from "./messages.js";

export interface Definition {
  id?: string;
  guild_id?: string;
  type?: number;
  name: string;
  required?: boolean;
  options?: Definition[];
  contexts?: number[] | null;
  integration_types?: number[];
}

export interface Interaction {
  id: string;
  token: string;
  type: number;
  guild_id?: string;
  channel_id: string;
  message?: { id: string };
  member?: { user: object; permissions?: string };
  /** In place of `member`, in a chat. */
  user?: object;
  authorizing_integration_owners?: Record<string, string>;
  data?: { custom_id?: string; values?: string[] };
}

const YEAR_MS = 365 * 24 * 3600 * 1000;
const OWNER_ID = "1100000000000000002";
const JOINED_AT = "2024-01-01T00:00:00.000000+00:00";
const EVERYDAY_PERMISSIONS = "2248473465835073";
const EVERY_PERMISSION = String(2n ** 51n - 1n);
/** What the invite asks for, and Manage Roles. */
const BOT_PERMISSIONS =
  275146394624n |
  May.CreatePublicThreads |
  May.CreateEvents |
  May.PinMessages |
  May.ReadMessageHistory;
const [SUBCOMMAND, GROUP, INTEGER, USER] = [1, 2, 4, 6];
const [USER_SELECT, ROLE_SELECT, CHANNEL_SELECT] = [5, 6, 8];

interface Channel {
  id: string;
  type: number;
  name: string;
  parent_id?: string;
  position?: number;
  permission_overwrites: { id: string; type: number; allow: string; deny: string }[];
  thread_metadata?: { archived: boolean; locked: boolean };
}

/** What a server needs of the rest of Discord. */
export interface Home {
  now(): number;
  /** The commands that its members are offered: its own, and then the global ones. */
  commands(): Definition[];
  announce(event: string, data: object): void;
}

export class Server {
  readonly id: string;
  readonly channelId = snowflake();
  /** The roles that the bot may give, each with its holders. */
  readonly roles = new Map<string, Set<string>>();
  readonly rolePayloads = new Map<string, object>();
  readonly channels = new Map<string, Channel>([
    [this.channelId, { id: this.channelId, type: 0, name: "arena", permission_overwrites: [] }],
  ]);
  readonly events = new Map<string, ScheduledEvent>();
  readonly botRoleId = snowflake();
  /** Only a Community can choose one. Any other server says that it is in American English. */
  communityLocale?: string;
  systemChannelId: string | null = null;
  private readonly members = new Map<string, Member>();

  constructor(
    createdAtMs: number,
    readonly home: Home,
  ) {
    this.id = snowflake(createdAtMs);
  }

  get locale(): string {
    return this.communityLocale ?? "en-US";
  }

  get features(): string[] {
    return this.communityLocale ? ["COMMUNITY"] : [];
  }

  /** The member of that name, who joins if need be. The one named Admin has every permission. */
  member(name: string, id?: string): Member {
    const member = this.members.get(name) ?? new Member(this, name, id);
    this.members.set(name, member);
    return member;
  }

  addChannel(fields: Partial<Channel> = {}): string {
    const channel = {
      id: snowflake(),
      type: 0,
      name: "more",
      permission_overwrites: [],
      ...fields,
    };
    this.channels.set(channel.id, channel);
    this.home.announce("CHANNEL_CREATE", { ...channel, guild_id: this.id });
    return channel.id;
  }

  addThread(fields: Pick<Channel, "id" | "type" | "name" | "parent_id">): Channel {
    const thread_metadata = { archived: false, locked: false };
    const thread = { ...fields, permission_overwrites: [], thread_metadata };
    this.channels.set(thread.id, thread);
    this.home.announce("THREAD_CREATE", { ...thread, guild_id: this.id });
    return thread;
  }

  setThread(id: string, changes: Partial<Channel["thread_metadata"]>): void {
    const thread = this.channels.get(id);
    Object.assign(thread.thread_metadata, changes);
    this.home.announce("THREAD_UPDATE", { ...thread, guild_id: this.id });
  }

  /** Takes permissions away from the bot in one channel, and so in its threads. */
  deny(permissions: bigint, channelId = this.channelId): void {
    const channel = this.channels.get(channelId);
    const others = channel.permission_overwrites.filter(({ id }) => id !== BOT_USER.id);
    const own = { id: BOT_USER.id, type: 1, allow: "0", deny: `${permissions}` };
    channel.permission_overwrites = [...others, own];
    this.home.announce("CHANNEL_UPDATE", { ...channel, guild_id: this.id });
  }

  botPermissions(channelId: string): bigint {
    const channel = this.channels.get(channelId);
    const ruling = channel?.thread_metadata ? this.channels.get(channel.parent_id) : channel;
    return [this.id, this.botRoleId, BOT_USER.id]
      .flatMap((id) => ruling?.permission_overwrites.filter((each) => each.id === id) ?? [])
      .reduce(
        (held, { allow, deny }) => (held & ~BigInt(deny)) | BigInt(allow),
        BigInt(EVERYDAY_PERMISSIONS) | BOT_PERMISSIONS,
      );
  }

  /** Makes a role, or with an `id` changes one. */
  setRole({ id = snowflake(), permissions = 0n, managed = false, position = 1 } = {}): string {
    const role = { id, name: "Role", permissions: `${permissions}`, managed, position };
    const event = this.roles.has(id) ? "GUILD_ROLE_UPDATE" : "GUILD_ROLE_CREATE";
    this.roles.set(id, this.roles.get(id) ?? new Set());
    this.rolePayloads.set(id, role);
    this.home.announce(event, { guild_id: this.id, role });
    return id;
  }

  /** The commands that a member's client lists here. */
  commandsFor(_member: Member): Definition[] {
    return this.home.commands();
  }

  /** What Discord sends from this place, given what it would send from a server that has the bot. */
  adapt(interaction: Interaction, _from: Member): Interaction {
    return interaction;
  }

  hasLeft(userId: string): boolean {
    return [...this.members.values()].some(({ id, left }) => left && id === userId);
  }

  payload(): object {
    const channels = [...this.channels.values()];
    return {
      id: this.id,
      name: `Server ${this.id}`,
      owner_id: OWNER_ID,
      joined_at: JOINED_AT,
      unavailable: false,
      preferred_locale: this.locale,
      system_channel_id: this.systemChannelId,
      member_count: this.members.size + 1,
      members: [{ user: BOT_USER, roles: [this.botRoleId], joined_at: JOINED_AT }],
      roles: [
        { id: this.id, name: "@everyone", permissions: EVERYDAY_PERMISSIONS, position: 0 },
        {
          id: this.botRoleId,
          name: "Bot",
          permissions: `${BOT_PERMISSIONS}`,
          managed: true,
          position: 1,
        },
        ...this.rolePayloads.values(),
      ],
      channels: channels
        .filter(({ thread_metadata }) => !thread_metadata)
        .map((channel, position) => ({ position, ...channel })),
      threads: channels.filter(({ thread_metadata }) => thread_metadata?.archived === false),
      emojis: [],
      stickers: [],
      features: this.features,
    };
  }
}

export class Member {
  nick: string | null = null;
  /** With no privileged intent, the bot is not told of either of these. */
  left = false;
  timedOutUntil: string | null = null;
  roles: string[] = [];
  /** Beyond the everyday ones. */
  permissions = 0n;
  /** What they may not do, in any channel. */
  denied = 0n;
  locale = "en-US";
  /** Where they type, if not in the server's first channel. */
  channelId?: string;

  constructor(
    readonly server: Server,
    readonly name: string,
    readonly id = snowflake(Date.now() - YEAR_MS),
  ) {}

  /**
   * A slash command as it reads, such as `/attack @Mira`. Options go by position or `name:value`.
   * Any that holds a space comes after the line.
   */
  types(line: string, ...more: string[]): Interaction {
    return this.interaction(2, this.commandData(line, false, more));
  }

  /** Autocomplete for the last option of the line. */
  completes(line: string): Interaction {
    return this.interaction(4, this.commandData(line, true));
  }

  rightClicks(target: Member, entry: string): Interaction {
    const { id } = this.command(entry, 2);
    const resolved = resolve([target]);
    return this.interaction(2, { id, name: entry, type: 2, target_id: target.id, resolved });
  }

  presses(message: Message, label: string): Interaction {
    const button = message.buttons.find((each) => each.label === label && !each.disabled);
    if (!button) throw new Error(`No button "${label}" on:\n${message.text}`);
    const data = { component_type: 2, custom_id: button.custom_id };
    return { ...this.interaction(3, data, message), message: messagePayload(message) };
  }

  /** Picks from the menu with this placeholder: options by label, members, or roles and channels by id. */
  picks(message: Message, placeholder: string, ...picked: (Member | string)[]): Interaction {
    const menu = message.buttons.find((each) => each.placeholder === placeholder && !each.disabled);
    if (!menu) throw new Error(`No menu "${placeholder}" on:\n${message.text}`);
    const { type, custom_id, options, max_values: most = 1 } = menu;
    if (picked.length > most) throw new Error(`"${placeholder}" takes at most ${most}`);
    const values = picked.map((each) => {
      if (each instanceof Member) return each.id;
      const value = options ? options.find(({ label }) => label === each)?.value : each;
      if (value === undefined) throw new Error(`"${placeholder}" has no option "${each}"`);
      return value;
    });
    const byId = (find: (id: string) => unknown) =>
      Object.fromEntries(values.map((id) => [id, find(id)]));
    const { rolePayloads, channels } = this.server;
    const mayIn = (id: string) => ({
      permissions: EVERYDAY_PERMISSIONS,
      app_permissions: `${this.server.botPermissions(id)}`,
    });
    const resolved = {
      [USER_SELECT]: resolve(picked.filter((each) => each instanceof Member)),
      [ROLE_SELECT]: { roles: byId((id) => rolePayloads.get(id)) },
      [CHANNEL_SELECT]: { channels: byId((id) => ({ ...channels.get(id), ...mayIn(id) })) },
    }[type];
    const data = { component_type: type, custom_id, values, resolved };
    return { ...this.interaction(3, data, message), message: messagePayload(message) };
  }

  /** Sends back the modal that answered an exchange, with these texts in its boxes. */
  submits(
    { response, message }: { response?: { type: number; data?: Modal }; message?: Message },
    ...texts: string[]
  ): Interaction {
    if (response?.type !== 9) throw new Error("No modal was opened");
    const { custom_id, components: fields = [] } = response.data ?? {};
    const components = fields.map(({ type, component: box }) => ({
      type,
      component: box && { type: box.type, custom_id: box.custom_id, value: texts.shift() },
    }));
    const submit = this.interaction(5, { custom_id, components });
    return { ...submit, message: message && messagePayload(message) };
  }

  get user(): object {
    const { id, name } = this;
    return {
      id,
      username: name.toLowerCase(),
      global_name: name,
      discriminator: "0",
      avatar: null,
    };
  }

  get membership(): object {
    const { name, nick, roles, timedOutUntil: communication_disabled_until } = this;
    const granted =
      this.permissions || this.denied
        ? `${(BigInt(EVERYDAY_PERMISSIONS) | this.permissions) & ~this.denied}`
        : EVERYDAY_PERMISSIONS;
    const permissions = name === "Admin" ? EVERY_PERMISSION : granted;
    return {
      nick,
      roles,
      joined_at: JOINED_AT,
      flags: 0,
      pending: false,
      permissions,
      communication_disabled_until,
    };
  }

  private command(name: string | undefined, type: number): Definition {
    const offered = this.server.commandsFor(this);
    const command = offered.find((each) => each.name === name && each.type === type);
    if (!command) throw new Error(`The command "${name}" is not registered`);
    return command;
  }

  private commandData(line: string, focused: boolean, more: string[] = []): object {
    const [name, ...words] = [...line.slice(1).split(" "), ...more];
    const command = this.command(name, 1);
    const named: Member[] = [];
    const fill = ({ options = [] }: Definition): object[] => {
      if (options.some(({ type }) => type === SUBCOMMAND || type === GROUP)) {
        const word = words.shift();
        const branch = options.find((option) => option.name === word);
        if (!branch) throw new Error(`No such subcommand: ${line}`);
        return [{ type: branch.type, name: branch.name, options: fill(branch) }];
      }
      if (!focused && options.filter(({ required }) => required).length > words.length) {
        throw new Error(`An option is missing: ${line}`);
      }
      return words.map((word, index) => {
        const byName = options.find((option) => word.startsWith(`${option.name}:`));
        const option = byName ?? options[index];
        if (!option) throw new Error(`Too many options: ${line}`);
        const text = byName ? word.slice(option.name.length + 1) : word;
        if (option.type === USER) named.push(this.server.member(text.slice(1)));
        const value =
          option.type === USER ? named.at(-1)?.id : option.type === INTEGER ? Number(text) : text;
        const focus = focused && index === words.length - 1 ? { focused } : {};
        return { type: option.type, name: option.name, value, ...focus };
      });
    };
    const options = fill(command);
    return {
      id: command.id,
      guild_id: command.guild_id,
      name,
      type: 1,
      options: options.length ? options : undefined,
      resolved: named.length ? resolve(named) : undefined,
    };
  }

  private interaction(type: number, data: object, on?: Message): Interaction {
    const id = snowflake(this.server.home.now());
    const { id: guild_id, channels, locale, features } = this.server;
    const thread = channels.get(on?.channelId)?.thread_metadata && on.channelId;
    const channelId = thread || (this.channelId ?? this.server.channelId);
    const { type: channelType, name, parent_id } = channels.get(channelId) as Channel;
    const payload = {
      id,
      // As long as a real one.
      token: `${INTERACTION_TOKEN_PREFIX}${id}`.padEnd(210, "x"),
      type,
      data,
      version: 1,
      application_id: APPLICATION_ID,
      guild_id,
      guild: { id: guild_id, locale, features },
      channel_id: channelId,
      channel: { id: channelId, type: channelType, name, parent_id, guild_id },
      member: { ...this.membership, user: this.user },
      app_permissions: `${this.server.botPermissions(channelId)}`,
      authorizing_integration_owners: { 0: guild_id },
      context: 0,
      locale: this.locale,
      guild_locale: locale,
      entitlements: [],
      attachment_size_limit: 10 * 2 ** 20,
    };
    return this.server.adapt(payload, this);
  }
}

function resolve(members: Member[]): object {
  return {
    users: Object.fromEntries(members.map(({ id, user }) => [id, user])),
    members: Object.fromEntries(
      members.filter(({ left }) => !left).map(({ id, membership }) => [id, membership]),
    ),
  };
}
