/** The messages that link to a match's own, or stand in its place. */

import { card, type Message } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { bold } from "../../chat/views/names.js";
import type { FighterName } from "../../people/names.js";
import { CHAT_LINK_ID } from "../../places.js";

export function scrappedMessage(t: Translator, number: number): Message {
  return card("over", t("matches.scrapped", { number }));
}

export function movedMessage(t: Translator, number: number): Message {
  return card("over", t("matches.moved", { number }));
}

export interface MessagePlace {
  guildId: string;
  channelId: string;
  messageId: string | null;
}

/** A link to a match's message, or its channel while it has none. */
export function whereText(
  t: Translator,
  { guildId, channelId, messageId }: MessagePlace,
  label = t("matches.goToIt"),
): string {
  // A chat has no name to mention.
  if (messageId === null && guildId !== CHAT_LINK_ID)
    return t("matches.itIsIn", { channel: `<#${channelId}>` });
  const path = [guildId, channelId, messageId ?? []].flat().join("/");
  return `[${label}](<https://discord.com/channels/${path}>)`;
}

/** By a press of Accept, by two who challenged each other, or by two open challenges that met. */
export type Begun = "begun" | "takenUp" | "met";

/** For a member who accepted from somewhere other than the challenge's own message. */
export function begunText(t: Translator, place: MessagePlace, how: Begun): string {
  return `${t(`matches.${how}`)} ${whereText(t, place)}`;
}

/** Pings the challenger. It is a new message, since an edit notifies nobody. */
export function acceptedMessage(
  t: Translator,
  place: MessagePlace,
  ping: string,
  rival: FighterName,
): Message {
  const news = t("matches.accepted", { challenger: `<@${ping}>`, rival: bold(t, rival) });
  return { blocks: [`${news} ${whereText(t, place)}`], pings: [ping] };
}
