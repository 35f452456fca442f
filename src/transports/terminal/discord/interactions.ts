import {
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIInteractionDataResolvedGuildMember,
  type APIUser,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  type GuildMemberFlags,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits as May,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import type { Modal } from "../../../core/chat/blocks.js";
import type { MessageBody } from "../../../core/chat/messages.js";
import type { Invocation } from "../input/line.js";
import type { Option, Value } from "../input/option-values.js";
import type { PickerType } from "./controls.js";
import { type Channel, type Chat, findNamed, type Member, type Server } from "./server.js";

/** Who acts, and where. */
export interface Origin {
  server: Server;
  member: Member;
  channel: Channel;
}

/** A member, a role or a channel, by name. */
export interface Mention {
  type: Type.User | Type.Role | Type.Channel;
  name: string;
}

interface Clicked {
  id: string;
  body: MessageBody;
}

const everyoneMay =
  May.ViewChannel |
  May.SendMessages |
  May.SendMessagesInThreads |
  May.EmbedLinks |
  May.AttachFiles |
  May.UseApplicationCommands;
const appMayInChats = May.AttachFiles | May.EmbedLinks | May.MentionEveryone;
const allPermissions = Object.values(May).reduce((all, bit) => all | bit);

function userOf({ id, name, standing }: Member): APIUser {
  const user = { id, username: name, global_name: name, discriminator: "0", avatar: null };
  return standing === "bot" ? { ...user, bot: true } : user;
}

function channelOf({ id, name, parent }: Channel): object {
  return parent
    ? { id, name, type: ChannelType.PublicThread, parent_id: parent.id }
    : { id, name, type: ChannelType.GuildText };
}

function membershipOf(
  server: Server,
  { standing, roles = [] }: Member,
): APIInteractionDataResolvedGuildMember {
  const granted = { admin: allPermissions, moderator: May.ModerateMembers }[standing as string];
  const external = server.allowsExternalApps ? May.UseExternalApps : 0n;
  return {
    nick: null,
    roles: roles.map(({ id }) => id),
    joined_at: "2020-01-02T00:00:00.000Z",
    flags: 0 as GuildMemberFlags,
    permissions: String(everyoneMay | external | (granted ?? 0n)),
  };
}

/** Whether Discord makes every reply to this member private, whatever the bot asks for. */
export function forcesPrivate({ server, member, channel }: Origin): boolean {
  if (channel.chat || server.hasBot) return false;
  return (BigInt(membershipOf(server, member).permissions) & May.UseExternalApps) === 0n;
}

/** Discord resolves an outsider, and anyone in a chat, as a user only. */
function resolveMember(
  { server, channel }: Origin,
  resolved: APIInteractionDataResolved,
  member: Member,
): string {
  resolved.users = { ...resolved.users, [member.id]: userOf(member) };
  if (!channel.chat && member.standing !== "outsider") {
    resolved.members = { ...resolved.members, [member.id]: membershipOf(server, member) };
  }
  return member.id;
}

function resolve(
  origin: Origin,
  resolved: APIInteractionDataResolved,
  [option, value]: [Pick<Option, "type">, Value],
): Value {
  const { server } = origin;
  if (option.type === Type.User || option.type === Type.Mentionable) {
    return resolveMember(origin, resolved, server.member(String(value)));
  }
  if (option.type === Type.Channel) {
    const channel = server.channel(String(value));
    const entry = { ...channelOf(channel), permissions: String(everyoneMay) };
    Object.assign(resolved, { channels: { ...resolved.channels, [channel.id]: entry } });
    return channel.id;
  }
  const role = option.type === Type.Role && findNamed(server.roles, String(value));
  if (!role) return value;
  Object.assign(resolved, {
    roles: {
      ...resolved.roles,
      [role.id]: { ...role, permissions: "0", managed: false, position: 1 },
    },
  });
  return role.id;
}

/** The fields that say where an interaction is from. */
type Whereabouts = Pick<APIInteraction, "app_permissions" | "authorizing_integration_owners"> &
  Record<string, unknown>;

function inServer({ server, member, channel }: Origin): Whereabouts {
  return {
    guild_id: server.id,
    guild: { id: server.id, features: [], locale: server.locale },
    guild_locale: server.locale,
    channel: channelOf(channel),
    member: { ...membershipOf(server, member), user: userOf(member), deaf: false, mute: false },
    app_permissions: String(server.hasBot ? server.botPermissions : everyoneMay | appMayInChats),
    authorizing_integration_owners: server.hasBot ? { 0: server.id } : { 1: member.id },
    context: InteractionContextType.Guild,
  };
}

/** Discord does not say who else is in a chat. On a press, the install may be another's. */
function inChat({ member, channel: { id } }: Origin, chat: Chat, isPress: boolean): Whereabouts {
  const withBot = chat.kind === "bot-dm";
  const installer = (isPress && chat.people[0]) || member;
  return {
    channel: {
      id,
      type: chat.kind === "group" ? ChannelType.GroupDM : ChannelType.DM,
      ...(withBot && { recipients: [userOf(member)] }),
    },
    user: userOf(member),
    app_permissions: String(appMayInChats | (withBot ? May.UseExternalEmojis : 0n)),
    authorizing_integration_owners: { 1: installer.id },
    context: withBot ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel,
  };
}

function interaction(origin: Origin, type: InteractionType, particulars: object): APIInteraction {
  const { server, channel } = origin;
  const id = server.freshId();
  return {
    id,
    type,
    token: `token-${id}`,
    version: 1,
    application_id: server.bot.id,
    channel_id: channel.id,
    ...(channel.chat ? inChat(origin, channel.chat, "message" in particulars) : inServer(origin)),
    locale: server.locale,
    entitlements: [],
    attachment_size_limit: 10 * 1024 * 1024,
    ...particulars,
  } as APIInteraction;
}

function commandData(origin: Origin, { path, values }: Invocation, focused: object[]): object {
  const resolved: APIInteractionDataResolved = {};
  const given = values.map((entry) => ({
    name: entry[0].name,
    type: entry[0].type,
    value: resolve(origin, resolved, entry),
  }));
  const options = path.slice(1).reduceRight<object[]>(
    (inner, name, index) => {
      const type = index === path.length - 2 ? Type.Subcommand : Type.SubcommandGroup;
      return [{ name, type, options: inner }];
    },
    [...given, ...focused],
  );
  return {
    id: origin.server.bot.id,
    name: path[0],
    type: ApplicationCommandType.ChatInput,
    ...(options.length > 0 && { options }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

/** Anyone whom the command names for the first time joins the server. */
export function commandInteraction(origin: Origin, invocation: Invocation): APIInteraction {
  const data = commandData(origin, invocation, []);
  return interaction(origin, InteractionType.ApplicationCommand, { data });
}

export function autocompleteInteraction(
  origin: Origin,
  given: Invocation,
  { name, type }: Pick<Option, "name" | "type">,
  text: string,
): APIInteraction {
  const data = commandData(origin, given, [{ name, type, value: text, focused: true }]);
  return interaction(origin, InteractionType.ApplicationCommandAutocomplete, { data });
}

/** The entry called `name` in the menu that a right-click on `target` opens. */
export function rightClickInteraction(
  origin: Origin,
  name: string,
  target: Member,
): APIInteraction {
  const resolved: APIInteractionDataResolved = {};
  const target_id = resolveMember(origin, resolved, target);
  const type = ApplicationCommandType.User;
  const data = { id: origin.server.bot.id, name, type, target_id, resolved };
  return interaction(origin, InteractionType.ApplicationCommand, { data });
}

function messageOf({ server, channel }: Origin, { id, body }: Clicked): object {
  const { content, embeds = [], components = [], flags = 0 } = body;
  return {
    id,
    channel_id: channel.id,
    author: userOf(server.bot),
    content: content ?? "",
    embeds,
    components,
    flags,
    attachments: [],
  };
}

/** A press of a button on `message`, or with `values` a pick from one of its menus. */
export function componentInteraction(
  origin: Origin,
  message: Clicked,
  customId: string,
  values?: readonly string[],
): APIInteraction {
  const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
  return interaction(origin, InteractionType.MessageComponent, {
    data: { custom_id: customId, component_type, ...(values && { values }) },
    message: messageOf(origin, message),
  });
}

/** Anyone who is picked for the first time joins the server. */
export function pickerInteraction(
  origin: Origin,
  message: Clicked,
  { customId, picks }: { customId: string; picks: PickerType },
  picked: readonly Mention[],
): APIInteraction {
  const resolved: APIInteractionDataResolved = {};
  const ids = picked.map((mention) => resolve(origin, resolved, [mention, mention.name]));
  return interaction(origin, InteractionType.MessageComponent, {
    data: { custom_id: customId, component_type: picks, values: [...new Set(ids)], resolved },
    message: messageOf(origin, message),
  });
}

/** `answers` are by the id of each field. `message` is the one whose control opened the form. */
export function formInteraction(
  origin: Origin,
  { custom_id, components: fields }: Modal,
  answers: ReadonlyMap<string, string>,
  message?: Clicked,
): APIInteraction {
  const components = fields.flatMap((field) => {
    if (field.type !== ComponentType.Label) return [];
    const { type, custom_id: id } = field.component;
    const value = answers.get(id) ?? "";
    const given = type === ComponentType.TextInput ? { value } : { values: value ? [value] : [] };
    return { type: field.type, component: { type, custom_id: id, ...given } };
  });
  return interaction(origin, InteractionType.ModalSubmit, {
    data: { custom_id, components },
    ...(message && { message: messageOf(origin, message) }),
  });
}
