import type { APIInteraction, APIInteractionDataResolved } from "discord-api-types/v10";
import type { ChannelFacts, GuildCache, RoleFacts } from "../../settings/guild-cache.js";

interface PickedChannel {
  type: ChannelFacts["type"];
  parent_id?: string | null;
  app_permissions?: string;
}

/** A server's channels and roles, plus what one interaction says of them, which is fresher than any event. */
export class InteractionGuildCache implements GuildCache {
  constructor(
    private readonly known: GuildCache,
    private readonly interaction: APIInteraction,
  ) {}

  get #resolved(): APIInteractionDataResolved | undefined {
    return (this.interaction.data as { resolved?: APIInteractionDataResolved }).resolved;
  }

  /** A picked channel's `permissions` are the member's. The bot's are in `app_permissions`. */
  #pickedChannel(id: string): ChannelFacts | undefined {
    const picked: PickedChannel | undefined = this.#resolved?.channels?.[id];
    if (!picked) return undefined;
    const known = this.known.channel(id);
    return {
      type: picked.type,
      parentId: picked.parent_id ?? known?.parentId ?? null,
      botPermissions: BigInt(picked.app_permissions ?? known?.botPermissions ?? 0),
    };
  }

  channel(id: string): ChannelFacts | undefined {
    const { channel, app_permissions: permissions } = this.interaction;
    if (channel?.id !== id) return this.#pickedChannel(id) ?? this.known.channel(id);
    const parentId = "parent_id" in channel ? (channel.parent_id ?? null) : null;
    return { type: channel.type, parentId, botPermissions: BigInt(permissions) };
  }

  roleName(id: string): string | undefined {
    return this.#resolved?.roles?.[id]?.name ?? this.known.roleName(id);
  }

  role(id: string): RoleFacts | undefined {
    const [picked, known] = [this.#resolved?.roles?.[id], this.known.role(id)];
    if (!picked) return known;
    const { managed, position } = picked;
    return {
      managed,
      position,
      permissions: BigInt(picked.permissions) | (known?.permissions ?? 0n),
    };
  }
}
