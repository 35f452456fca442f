import type { ChallengeFacts } from "../../../game/matches/facts.js";
import { button, row } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import { bold, lines, when } from "../../old/text.js";

/** The whole of it takes two lines of a phone, so later rounds show only enough to compare. */
export function commitmentLine(hash: string, short = false): string {
  return short ? `-# 🔒 ${hash.slice(0, 16)}…` : `-# 🔒 The dice are sealed. SHA-256: ${hash}`;
}

function closedText({ status, challenger: { name }, rival }: ChallengeFacts): string {
  const challenger = bold(name);
  const challenge = rival ? `challenge to ${bold(rival.name)}` : "open challenge";
  const endings: Partial<Record<typeof status, string>> = {
    declined: `${bold(rival?.name ?? null)} declined ${challenger}'s challenge.`,
    cancelled: `${challenger} cancelled the ${challenge}.`,
    stopped: `${challenger}'s ${challenge} was called off.`,
    overtaken: `${challenger} began another duel, so the ${challenge} is off.`,
  };
  return endings[status] ?? `${challenger}'s ${challenge} has expired.`;
}

/** `ping` is the id of the one whom a new challenge notifies. */
export function challengeMessage(facts: ChallengeFacts, ping?: string): Message {
  const { number, format, stakes, expiresAtMs, challenger, rival } = facts;
  if (expiresAtMs === null) return { content: closedText(facts) };
  const named = rival ? bold(rival.name) : "**anyone**";
  const content = lines(
    `⚔️ ${bold(challenger.name)}, level ${challenger.level} ${challenger.className}, challenges ${ping ? `<@${ping}>` : named} to a **${format}** duel.`,
    stakes,
    `It takes a minute or two, and needs no sign-up. The challenge expires ${when(expiresAtMs)}.`,
    commitmentLine(facts.commitment),
  );
  const rows = row(
    button("Accept", ["duel", "accept", number], "Success"),
    rival && button("Decline", ["duel", "decline", number], "Danger"),
    button("Cancel", ["duel", "cancel", number]),
  );
  return { content, rows, pings: ping ? [ping] : undefined };
}

export interface MessagePlace {
  guildId: string;
  channelId: string;
  messageId: string | null;
}

function whereText({ guildId, channelId, messageId }: MessagePlace, label: string): string {
  const link = `https://discord.com/channels/${guildId}/${channelId}/${messageId}`;
  return messageId === null ? `in <#${channelId}>` : `[${label}](<${link}>)`;
}

export function takenUpText(place: MessagePlace): string {
  return `They had already challenged you, so the duel is on. Fight it ${whereText(place, "on their challenge")}.`;
}

/** A new message, since an edit notifies nobody. */
export function acceptedMessage(place: MessagePlace, ping: string, rival: string | null): Message {
  const content = `⚔️ <@${ping}>, ${bold(rival)} has accepted. Choose your move ${whereText(place, "on your challenge")}.`;
  return { content, pings: [ping] };
}

export const CHALLENGE_CANCELLED = "Your challenge is cancelled.";
