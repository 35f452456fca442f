import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { CATALOGS } from "../../locales/index.js";
import type { View } from "./blocks.js";
import { asEdit, render } from "./bodies.js";
import type { Suggestion } from "./command.js";
import { Languages } from "./language.js";
import type { Answer } from "./messages.js";
import { clipped, LABEL_LIMIT } from "./views/text.js";

const MOST_SUGGESTIONS = 25;

export interface Asked {
  id: string;
  token: string;
}

export function respond({ id, token }: Asked, response: APIInteractionResponse): Answer {
  return { interactionId: id, token, response };
}

export function answerWith(
  { id, token }: Asked,
  to: "channel" | "caller" | "update",
  message: ReturnType<View>,
  receipt?: string,
): Answer {
  const { body, files } = render(message);
  if (to === "caller") body.flags = MessageFlags.IsComponentsV2 | MessageFlags.Ephemeral;
  const response =
    to === "update"
      ? { type: InteractionResponseType.UpdateMessage, data: asEdit(body) }
      : { type: InteractionResponseType.ChannelMessageWithSource, data: body };
  return { interactionId: id, token, response: response as APIInteractionResponse, files, receipt };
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

/** Dispatch reports what is broken. */
const UNLOGGED = new Languages(CATALOGS, () => undefined);

/** It is sent without a look at the database, so it is in the member's own language. */
export function lateAnswer(interaction: APIInteraction): Answer {
  const t = UNLOGGED.of("locale" in interaction ? interaction.locale : undefined);
  return privateNotice(interaction, t("common.late"));
}
