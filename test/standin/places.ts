/** The four contexts that a user's own install reaches, and how their interactions differ from a server's. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import { type Definition, type Home, type Interaction, type Member, Server } from "./people.js";

const CONTEXTS = { "server without the app": 0, "bot-dm": 1, dm: 2, group: 2 };
const USER_INSTALL = 1;
const IN_A_CHAT = May.AttachFiles | May.EmbedLinks | May.MentionEveryone;
const TO_BE_SEEN = May.UseExternalApps | May.SendMessages;

export type PlaceKind = keyof typeof CONTEXTS;

export class Place extends Server {
  constructor(
    readonly kind: PlaceKind,
    readonly installer: string,
    home: Home,
  ) {
    super(home.now(), home);
  }

  override commandsFor({ name }: Member): Definition[] {
    const reachesHere = ({ integration_types: types, contexts }: Definition) =>
      types?.includes(USER_INSTALL) && (contexts?.includes(CONTEXTS[this.kind]) ?? true);
    return name === this.installer ? this.home.commands().filter(reachesHere) : [];
  }

  override adapt(interaction: Interaction, from: Member): Interaction {
    const { kind } = this;
    const installed = {
      ...interaction,
      context: CONTEXTS[kind],
      authorizing_integration_owners: { [USER_INSTALL]: this.member(this.installer).id },
    };
    if (kind === "server without the app") return installed;
    const { guild_id, guild, guild_locale, member, data, ...rest } = Object(installed);
    const recipients = kind === "bot-dm" ? [from.user] : undefined;
    return {
      ...rest,
      user: from.user,
      channel: { id: this.channelId, type: kind === "group" ? 3 : 1, recipients },
      app_permissions: `${kind === "bot-dm" ? IN_A_CHAT | May.UseExternalEmojis : IN_A_CHAT}`,
      data: { ...data, resolved: data.resolved && { users: data.resolved.users } },
    };
  }

  forcesPrivate({ member }: Interaction): boolean {
    return member !== undefined && (BigInt(member.permissions) & TO_BE_SEEN) !== TO_BE_SEEN;
  }
}
