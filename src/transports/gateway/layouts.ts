/** Each server's channels and roles, kept up to date from the gateway's events. */
import {
  type APIOverwrite,
  type APIRole,
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import type { ChannelFacts, RoleFacts, ServerLayout } from "../../game/settings/layout.js";

/** What is read of a channel or a thread, whichever event it came in. */
interface ChannelPayload {
  id: string;
  type: ChannelType;
  parent_id?: string | null;
  permission_overwrites?: APIOverwrite[];
  thread_metadata?: { archived: boolean };
}

interface Channel {
  type: ChannelType;
  parentId: string | null;
  /** Null for a thread, which has its parent's. */
  overwrites: APIOverwrite[] | null;
}

const EVERY_PERMISSION = -1n;

class Layout implements ServerLayout {
  readonly channels = new Map<string, Channel>();
  readonly roles = new Map<string, Pick<APIRole, "permissions" | "managed" | "position">>();
  botRoles: string[] = [];

  constructor(
    private readonly guildId: string,
    private readonly botId: string,
  ) {}

  setChannel({
    id,
    type,
    parent_id,
    permission_overwrites,
    thread_metadata,
  }: ChannelPayload): void {
    const overwrites = thread_metadata ? null : (permission_overwrites ?? []);
    if (thread_metadata?.archived) this.channels.delete(id);
    else this.channels.set(id, { type, parentId: parent_id ?? null, overwrites });
  }

  setRole({ id, permissions, managed, position }: APIRole): void {
    this.roles.set(id, { permissions, managed, position });
  }

  channel(id: string): ChannelFacts | undefined {
    const channel = this.channels.get(id);
    if (!channel) return undefined;
    const { type, parentId } = channel;
    const overwrites = channel.overwrites ?? this.channels.get(parentId ?? "")?.overwrites ?? [];
    return { type, parentId, botPermissions: this.#botPermissions(overwrites) };
  }

  role(id: string): RoleFacts | undefined {
    const role = this.roles.get(id);
    if (!role) return undefined;
    const permissions = [...this.channels.values()]
      .flatMap(({ overwrites }) => overwrites?.filter((each) => each.id === id) ?? [])
      .reduce((all, { allow }) => all | BigInt(allow), BigInt(role.permissions));
    return { ...role, permissions };
  }

  /** In Discord's order: the roles, then the overwrites for everyone, for the roles, for the bot. */
  #botPermissions(overwrites: APIOverwrite[]): bigint {
    let permissions = [this.guildId, ...this.botRoles].reduce(
      (all, id) => all | BigInt(this.roles.get(id)?.permissions ?? 0),
      0n,
    );
    if (permissions & PermissionFlagsBits.Administrator) return EVERY_PERMISSION;
    for (const ids of [[this.guildId], this.botRoles, [this.botId]]) {
      const applying = overwrites.filter(({ id }) => ids.includes(id));
      for (const { deny } of applying) permissions &= ~BigInt(deny);
      for (const { allow } of applying) permissions |= BigInt(allow);
    }
    return permissions;
  }
}

export class ServerLayouts {
  readonly #layouts = new Map<string, Layout>();
  #botId = "";

  /** Nothing for a server that the bot's user is not in. */
  readonly of = (guildId: string): ServerLayout | undefined => this.#layouts.get(guildId);

  keepOnly(guildIds: readonly string[]): void {
    const kept = new Set(guildIds);
    for (const id of this.#layouts.keys()) if (!kept.has(id)) this.#layouts.delete(id);
  }

  /** The bot has made a thread. Discord's event for that may come later than its answer. */
  noteThread(parentId: string, id: string): void {
    for (const { channels } of this.#layouts.values()) {
      if (channels.has(parentId) && !channels.has(id)) {
        channels.set(id, { type: ChannelType.PublicThread, parentId, overwrites: null });
      }
    }
  }

  update(event: GatewayDispatchPayload): void {
    switch (event.t) {
      case Event.Ready:
        this.#botId = event.d.user.id;
        break;
      case Event.GuildCreate: {
        const { id, unavailable, roles, channels, threads = [], members } = event.d;
        if (unavailable) break;
        const layout = new Layout(id, this.#botId);
        for (const role of roles) layout.setRole(role);
        for (const channel of [...channels, ...threads]) layout.setChannel(channel);
        layout.botRoles = members.find(({ user }) => user.id === this.#botId)?.roles ?? [];
        this.#layouts.set(id, layout);
        break;
      }
      case Event.GuildDelete:
        if (!event.d.unavailable) this.#layouts.delete(event.d.id);
        break;
      case Event.GuildRoleCreate:
      case Event.GuildRoleUpdate:
        this.#layouts.get(event.d.guild_id)?.setRole(event.d.role);
        break;
      case Event.GuildRoleDelete:
        this.#layouts.get(event.d.guild_id)?.roles.delete(event.d.role_id);
        break;
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
      case Event.ThreadCreate:
      case Event.ThreadUpdate:
        this.#layouts.get(event.d.guild_id ?? "")?.setChannel(event.d);
        break;
      case Event.ChannelDelete:
      case Event.ThreadDelete:
        this.#layouts.get(event.d.guild_id ?? "")?.channels.delete(event.d.id);
        break;
      case Event.GuildMemberUpdate: {
        // Discord sends this for the bot's own user without the privileged intent.
        const layout = this.#layouts.get(event.d.guild_id);
        if (layout && event.d.user.id === this.#botId) layout.botRoles = event.d.roles;
        break;
      }
    }
  }
}
