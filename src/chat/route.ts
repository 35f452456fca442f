import {
  type APIApplicationCommandAutocompleteGuildInteraction,
  type APIApplicationCommandGuildInteraction,
  type APIInteraction,
  type APIMessageComponentGuildInteraction,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { asGuest, meet, welcome } from "../game/members.js";
import { EXPIRED, isRefusal, type Refusal } from "../game/refusals.js";
import { enterServer, type Visit, type World } from "../game/scene.js";
import { Args, type CommandData, Press, personOf } from "./args.js";
import { readCustomId } from "./buttons.js";
import type { Command, Outcome, Suggestion } from "./command.js";
import { CANCELLED } from "./views/refusals.js";

export type ServerInteraction = Extract<
  APIInteraction,
  { type: Exclude<InteractionType, InteractionType.Ping> }
> &
  Required<Pick<APIInteraction, "guild_id" | "member">>;

/** An app that a user installed for themselves is also sent commands from servers it is not in. */
export function isFromServer(interaction: APIInteraction): interaction is ServerInteraction {
  const { guild_id: guildId, member, authorizing_integration_owners: owners } = interaction;
  return guildId !== undefined && member !== undefined && (!owners || "0" in owners);
}

export type Directory = ReadonlyMap<string, Command>;

export function directoryOf(commands: readonly Command[]): Directory {
  return new Map(
    commands.flatMap((command) => command.definitions.map(({ name }) => [name, command] as const)),
  );
}

function visitOf(
  world: World,
  interaction: ServerInteraction,
  admit: Command["admit"] = welcome,
  verb?: string,
): Visit {
  const scene = enterServer(world, interaction.guild_id);
  const member = admit(scene, personOf(interaction.member.user, interaction.member), verb);
  const channelId = interaction.channel?.id ?? interaction.channel_id ?? "";
  return Object.assign(scene, { member, channelId });
}

const THREAD_TYPES: readonly number[] = [10, 11, 12];

/** Private replies are allowed anywhere, so that a member can always look things up or opt out. */
function whyNotPublic(visit: Visit, { channel }: ServerInteraction): Refusal | undefined {
  if (visit.member.barred) return { refused: "barred" };
  const { channels } = visit.settings;
  if (channels === null || channels.includes(visit.channelId)) return undefined;
  const inThread = channel && THREAD_TYPES.includes(channel.type) && "parent_id" in channel;
  if (inThread && channels.includes(channel.parent_id ?? "")) return undefined;
  return { refused: "wrong-channel", channels };
}

function pressOf({ data, message, token, member }: APIMessageComponentGuildInteraction): Press {
  const [, verb = "", ...parts] = readCustomId(data.custom_id);
  const hidden = ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  const under = { id: message.id, content: message.content, private: hidden };
  return new Press(verb, parts, under, token, member.permissions);
}

/** Share and Cancel, which act on the private message that they are under, whatever made it. */
const ANY_MESSAGE: Pick<Command, "press" | "admit"> = {
  admit: asGuest,
  press(_, { verb, message }): Outcome {
    if (verb === "cancel") return { to: "update", message: { content: CANCELLED } };
    const { content } = message;
    return verb === "share" && content ? { to: "channel", message: { content } } : EXPIRED;
  },
};

function argsOf(
  interaction:
    | APIApplicationCommandGuildInteraction
    | APIApplicationCommandAutocompleteGuildInteraction,
): Args {
  return new Args(
    interaction.data as CommandData,
    interaction.token,
    interaction.member.permissions,
  );
}

/** Hands a command or a press to its handler. */
export function route(world: World, directory: Directory, interaction: ServerInteraction): Outcome {
  let visit: Visit;
  let outcome: Outcome;
  let inPublic = false;
  if (interaction.type === InteractionType.ApplicationCommand) {
    const command = directory.get(interaction.data.name);
    if (!command) return EXPIRED;
    visit = visitOf(world, interaction, command.admit);
    outcome = command.run(visit, argsOf(interaction));
  } else if (interaction.type === InteractionType.MessageComponent) {
    const [name = ""] = readCustomId(interaction.data.custom_id);
    const command = name === "message" ? ANY_MESSAGE : directory.get(name);
    if (!command?.press) return EXPIRED;
    const press = pressOf(interaction);
    inPublic = !press.message.private;
    visit = visitOf(world, interaction, command.admit, press.verb);
    outcome = command.press(visit, press);
  } else return EXPIRED;

  if (isRefusal(outcome)) return outcome;
  const seen = outcome.to === "channel" || (outcome.to === "update" && inPublic);
  return (seen ? whyNotPublic(visit, interaction) : undefined) ?? outcome;
}

export function routeSuggestion(
  world: World,
  directory: Directory,
  interaction: ServerInteraction & APIApplicationCommandAutocompleteGuildInteraction,
): Suggestion[] {
  const command = directory.get(interaction.data.name);
  if (!command?.suggest) return [];
  const args = argsOf(interaction);
  const { focused } = args;
  return command.suggest(
    visitOf(world, interaction, meet),
    focused,
    args.text(focused) ?? "",
    args,
  );
}
