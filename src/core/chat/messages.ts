/** What passes between a transport and dispatch. */

import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  RESTJSONErrorCodes,
} from "discord-api-types/v10";
import type { ClassName } from "../../rules/classes/index.js";
import type { Stance } from "../../rules/duel/stances.js";
import type { Pair, Seat } from "../../rules/fighter.js";
import type { FoeName } from "../../rules/rivals/index.js";

export interface TextFile {
  name: string;
  text: string;
}

/** A line chart. It holds only numbers: the message says what they are. */
export interface Chart {
  /** One for each step along the bottom, from 0. */
  values: readonly number[];
}

/** A fighter who has been erased is `unknown`. */
export type Face = ClassName | FoeName | "unknown";

export type RoundMark = Stance | "missed" | "yield";

export interface FighterStory {
  name: string;
  face: Face;
  maxHp: number;
  /** `mark` is null for a move that was never played. `hp` is what was left after the round. */
  rounds: { mark: RoundMark | null; edge: boolean; hp: number }[];
}

/** A finished duel, from its first round to its last. */
export interface DuelStory {
  fighters: Pair<FighterStory>;
  winner: Seat | null;
  /** The round to point out. */
  marked?: number;
  /** The words of the picture's key. */
  key: Record<Stance | "edge", string>;
}

/** One side of a tie. A place that nobody holds yet has an empty label. */
export interface Slot {
  label: string;
  seed?: number;
  state: "won" | "lost" | "open";
  /** A few characters after the name, such as a score. */
  note?: string;
}

/** A knockout, first round first. Ties 2n and 2n + 1 of a round feed tie n of the next. */
export interface Bracket {
  rounds: { title: string; ties: [Slot, Slot][] }[];
}

/** Only the first rows are drawn, if there are more than a phone has room for. */
export interface Table {
  headings: string[];
  rows: string[][];
}

/** What a picture shows. */
export type Figure =
  { chart: Chart } | { duel: DuelStory } | { bracket: Bracket } | { table: Table };

/** A picture that is still to be drawn. A transport that cannot draw it takes it out of the body. */
type PictureFile = Figure & { name: string };

/** A file sent beside a body, whose `attachments` already lists it by position. */
export type Upload = TextFile | PictureFile;

/** The one response to an interaction. Its effects are on disk by the time a transport sees it. */
export interface Answer {
  interactionId: string;
  token: string;
  response: APIInteractionResponse;
  files?: Upload[];
  /** When set, the transport reports how the send went, with the id of the message if it made one. */
  receipt?: string;
  /**
   * A menu keeps its pick until its message is edited, and sends nothing for the same pick again.
   * This edit changes nothing else. It goes as the response, and any new message as a follow-up.
   * It is also how a press keeps its token able to edit a live message that has no other route.
   */
  menuReset?: MessageBody;
}

/** An edit empties a classic message's text with null. */
export type MessageBody = Omit<APIInteractionResponseCallbackData, "content"> & {
  content?: string | null;
};

/**
 * A request that writes a message. `render` gives its `body` and its `files`. "edit-reply" edits an
 * interaction's response, or with `messageId` one of its follow-ups.
 */
export type MessageSpec = { body: MessageBody; files?: Upload[] } & (
  | { kind: "edit-reply"; token: string; messageId?: string }
  | { kind: "follow-up"; token: string }
  | { kind: "edit"; channelId: string; messageId: string }
  | { kind: "post"; channelId: string; nonce: string }
);

/** One of a server's scheduled events. */
export interface EventDetails {
  name: string;
  /** Its first word tells it from the bot's other events at its location. */
  description: string;
  location: string;
  startMs: number;
  endMs: number;
}

type EventIdentity = Pick<EventDetails, "description" | "location">;

/** Whether two are the same event, whose name, language and times may have changed. */
export function isSameEvent(...events: [EventIdentity, EventIdentity]): boolean {
  const [one, other] = events.map(
    ({ description, location }) => `${location} ${description.split(" ")[0]}`,
  );
  return one === other;
}

/** `begun` starts it ahead of its time. */
export type EventChanges = EventDetails | { name: string; begun?: true };

export type RequestSpec =
  | MessageSpec
  /** A message in the bot's DM with a user, which is opened first. */
  | { kind: "dm"; userId: string; nonce: string; body: MessageBody }
  | { kind: "role"; guildId: string; userId: string; roleId: string; grant: boolean }
  /** A public thread, whose id is the message's. It is a success if the message already has one. */
  | { kind: "thread"; channelId: string; messageId: string; name: string }
  | { kind: "rename-thread"; channelId: string; name: string }
  /**
   * Its result's `messageId` is the event's id. Discord has no nonce for an event, so with `again`
   * it is looked for first.
   */
  | { kind: "create-event"; guildId: string; details: EventDetails; again?: boolean }
  /** It succeeds with no `messageId` if the bot has no such event. */
  | { kind: "find-event"; guildId: string; details: EventDetails }
  | { kind: "edit-event"; guildId: string; eventId: string; changes: EventChanges }
  | { kind: "delete-event"; guildId: string; eventId: string }
  | { kind: "pin"; channelId: string; messageId: string };

/** Anything sent for a server that is not a response. Every one must be reported, by its receipt. */
export type OutboxRequest = RequestSpec & { guildId: string; receipt: string };

/** A send that has not been reported by then is taken for lost, and made again. */
export const SEND_LOST_MS = 5 * 60_000;

/**
 * `private` says that only one member can see the message, which Discord can force on a public one.
 * A failure has no `status` when Discord never answered, and no `code` when it gave none.
 */
export type SendResult =
  | { ok: true; messageId?: string; private?: true }
  | { ok: false; status?: number; code?: number; retryAfterMs?: number };

/** Whether a failure may be a passing one, so that another try is worth making. */
export function isRetryable({ status, code }: { status?: number; code?: number }): boolean {
  // A refused bot token is the host's to replace, but an interaction's has expired for good.
  if (status === 401) return code !== RESTJSONErrorCodes.InvalidWebhookToken;
  return status === undefined || status === 429 || status >= 500;
}

export type Input =
  | { kind: "interaction"; interaction: APIInteraction }
  /**
   * Time has passed. Sent only while players can reach the bot. The first tick after a start or a
   * lost connection says `afterOutage`, so that the time away is credited to every turn.
   */
  | { kind: "tick"; afterOutage?: boolean }
  | { kind: "report"; receipt: string; result: SendResult }
  /** `locale` is the server's, and `systemChannelId` is where it has Discord's own notices posted. */
  | { kind: "joined"; guildId: string; locale?: string; systemChannelId?: string }
  /** The bot was removed from a server. An outage is not a removal. */
  | { kind: "removed"; guildId: string }
  /** Every server that the bot is in, on all shards, unavailable ones included. */
  | { kind: "servers"; guildIds: readonly string[] };

export interface Output {
  /** A repeated delivery of an interaction gets none, and a slow reply comes with a later batch. */
  answers: Answer[];
  requests: OutboxRequest[];
  /** A tick left work undone so that players do not wait: send another soon. */
  behind: boolean;
  /** The interactions that there was no time for, or to finish, in order. They belong in the next batch. */
  postponed: APIInteraction[];
  /** False when the database refused the batch. Every interaction then has a private error. */
  committed: boolean;
}

/**
 * Runs a batch of inputs under one commit. It never throws and never awaits. Once `outOfTime` says
 * so, it takes up no more interactions. Without `outOfTime`, it postpones none.
 */
export type Dispatch = (inputs: readonly Input[], outOfTime?: () => boolean) => Output;

/** The part of a pino logger that the bot uses. */
export type HostLog = Record<
  "debug" | "info" | "warn" | "error",
  (fields: object, message: string) => void
> & { isLevelEnabled(level: string): boolean };
