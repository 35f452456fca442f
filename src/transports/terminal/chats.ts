/** What Discord's client would not let someone do in a DM or a group DM. */
import { ApplicationCommandOptionType, InteractionContextType } from "discord-api-types/v10";
import type { Origin } from "./discord/interactions.js";
import { channelName, findNamed } from "./discord/server.js";
import type { Definitions, Invocation } from "./input/line.js";
import type { Problem } from "./input/words.js";

/** Only those in a chat can act there, or be picked. */
export function absence({ server, channel }: Origin, name: string): Problem | undefined {
  const { chat } = channel;
  if (!chat) return undefined;
  const present = chat.kind === "bot-dm" ? [...chat.people, server.bot] : chat.people;
  if (findNamed(present, name)) return undefined;
  return { problem: `${name} is not in ${channelName(channel)}. To leave it, type: in #general` };
}

/** Whoever opened a chat has added the app. The others are guests, who have only its buttons. */
export function commandProblem(
  origin: Origin,
  definitions: Definitions,
  { path: [name], values }: Invocation,
): Problem | undefined {
  const {
    member,
    channel: { chat },
  } = origin;
  if (!chat) return undefined;
  if (member !== chat.people[0])
    return { problem: `${member.name} has not added the app, and can only press buttons here.` };
  const { BotDM, PrivateChannel } = InteractionContextType;
  const contexts = definitions.find((each) => each.name === name)?.contexts;
  if (contexts && !contexts.includes(chat.kind === "bot-dm" ? BotDM : PrivateChannel))
    return { problem: `/${name} is only offered in a server. Type: in #general` };
  return values
    .filter(([{ type }]) => type === ApplicationCommandOptionType.User)
    .map(([, who]) => absence(origin, String(who)))
    .find(Boolean);
}
