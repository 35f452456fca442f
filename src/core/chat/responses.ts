/** Builds the one response that an interaction gets. */

import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { CATALOGS } from "../../../locales/index.js";
import type { View } from "./blocks.js";
import { asEdit, asNew, render } from "./bodies.js";
import type { Suggestion } from "./command.js";
import { Languages } from "./language.js";
import type { Answer, MessageBody } from "./messages.js";
import { clipped, LABEL_LIMIT } from "./views/text.js";

const MOST_SUGGESTIONS = 25;

export type Asked = Pick<APIInteraction, "id" | "token" | "data" | "message">;

/** An edit that changes nothing. It restates the message's mentions, which an edit forgets. */
export function emptyEdit({ mentions }: NonNullable<Asked["message"]>): MessageBody {
  return { allowed_mentions: { parse: [], users: mentions?.map(({ id }) => id) } };
}

/** The edit that clears a menu's pick. An update needs none, and a form must be the response itself. */
function menuResetFor(
  { data, message }: Asked,
  type: InteractionResponseType,
): MessageBody | undefined {
  const { UpdateMessage, Modal } = InteractionResponseType;
  if (!message || !data || !("values" in data) || type === UpdateMessage || type === Modal)
    return undefined;
  return emptyEdit(message);
}

export function respond(asked: Asked, response: APIInteractionResponse): Answer {
  const { id: interactionId, token } = asked;
  return { interactionId, token, response, menuReset: menuResetFor(asked, response.type) };
}

export function answerWith(
  asked: Asked,
  to: "channel" | "caller" | "update",
  message: ReturnType<View>,
  receipt?: string,
): Answer {
  const { body, files } = render(message);
  if (to === "caller") body.flags = MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral;
  const response =
    to === "update"
      ? { type: InteractionResponseType.UpdateMessage, data: asEdit(body) }
      : { type: InteractionResponseType.ChannelMessageWithSource, data: asNew(body) };
  const answer = respond(asked, response as APIInteractionResponse);
  answer.files = files;
  answer.receipt = receipt;
  return answer;
}

export function suggestWith({ id, token }: Asked, suggestions: Suggestion[]): Answer {
  const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
  const choices = suggestions
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name, value }) => ({ name: clipped(name, LABEL_LIMIT), value }));
  return { interactionId: id, token, response: { type, data: { choices } } };
}

/** A private line in place of what was asked for. Autocomplete can only be given nothing. */
export function privateNotice(interaction: APIInteraction, content: string): Answer {
  return interaction.type === InteractionType.ApplicationCommandAutocomplete
    ? suggestWith(interaction, [])
    : answerWith(interaction, "caller", content);
}

/** Logs no broken translation, since dispatch's own `Languages` does. */
const UNLOGGED = new Languages(CATALOGS, () => undefined);

/** Tells a member that their interaction came too late to be handled. */
export function lateAnswer(interaction: APIInteraction): Answer {
  return privateNotice(interaction, UNLOGGED.ofSender(interaction)("common.late"));
}
