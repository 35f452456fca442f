/** Who is reminded and when. A reminder is first made due, and the tick then sends a few at a time. */

import { ChannelType, RESTJSONErrorCodes } from "discord-api-types/v10";
import { render } from "../../../core/chat/bodies.js";
import type { JobKinds } from "../../../core/chat/outbox/jobs.js";
import { classic } from "../../../core/chat/plain.js";
import {
  type AppContext,
  type MemberContext,
  type ServerContext,
  serverContext,
} from "../../../core/context.js";
import type { Tick } from "../../../core/feature.js";
import { mayBeListed } from "../../../core/people/standing.js";
import { findLiveMessage } from "../../../core/store/queries/live-messages.js";
import { Outbox } from "../../../core/store/queries/outbox.js";
import { type Member, Members } from "../../../core/store/queries/people.js";
import { Servers } from "../../../core/store/queries/servers.js";
import { DAY_MS, dayOf, HOUR_MS, SECOND_MS } from "../../../core/time.js";
import { latestTry } from "../../daily/queries.js";
import { streakAtRisk } from "../../daily/streaks.js";
import { challengeSubject } from "../../duels/open-challenges.js";
import { challengeNumbered } from "../../duels/queries.js";
import {
  challengeSubscribers,
  countSent,
  type Reminder,
  Reminders,
  reminderDueBy,
  remindersOf,
} from "../queries.js";
import { offersReminders, switchOff } from "./choices.js";
import { type Occasion, reminderMessage } from "./views.js";

declare module "../../../core/store/schema/json.js" {
  interface JobPayloads {
    reminder: { id: number };
  }
}

/** Only one of them can accept it. The next challenge goes to those who were left out. */
const TOLD_OF_A_CHALLENGE = 20;
/** In all servers together. Each takes two requests. */
const SENT_A_SECOND = 2;
const CHECKS_A_TICK = 10;
/** A challenge that is taken or cancelled at once uses up nobody's reminder. */
const CHALLENGE_WAIT_MS = 15 * SECOND_MS;
/** Before the server's day ends. */
const STREAK_NOTICE_MS = 4 * HOUR_MS;

const DM_REFUSALS: readonly (number | undefined)[] = [
  RESTJSONErrorCodes.CannotSendMessagesToThisUser,
  RESTJSONErrorCodes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
];

export function remindOfChallenge(ctx: MemberContext, challengeNumber: number): void {
  const { store, server, member, guildCache, channelId, nowMs } = ctx;
  if (guildCache?.channel(channelId)?.type === ChannelType.PrivateThread) return;
  const subscribers = challengeSubscribers(store, {
    serverId: server.id,
    challengerId: member.id,
    sentByMs: nowMs - DAY_MS,
    limit: TOLD_OF_A_CHALLENGE,
  });
  for (const reminder of subscribers)
    Reminders.change(store, reminder, { challengeNumber, dueAtMs: nowMs + CHALLENGE_WAIT_MS });
}

/** A streak's reminder rests while its member has no daily fight on record. This wakes it. */
export function watchStreak({ store, nowMs }: ServerContext, member: Member): void {
  for (const reminder of remindersOf(store, member.id)) {
    if (reminder.kind === "streak" && reminder.status === "on" && reminder.dueAtMs === null)
      Reminders.change(store, reminder, { dueAtMs: nowMs });
  }
}

function challengeOccasion(ctx: ServerContext, number: number): Occasion | undefined {
  const offer = challengeNumbered(ctx, number);
  if (!offer || (offer.expiresAtMs ?? 0) <= ctx.nowMs) return undefined;
  const live = findLiveMessage(ctx.store, challengeSubject(offer));
  const { channelId, messageId = null } = { ...offer, ...live };
  return { kind: "challenge", guildId: ctx.server.guildId, channelId, messageId };
}

/** What there is to tell now, if anything. It is asked again as the DM is sent. */
function occasionFor(ctx: ServerContext, reminder: Reminder): Occasion | undefined {
  const { kind, status, memberId, challengeNumber, channelId } = reminder;
  const member = Members.get(ctx.store, memberId);
  if (status !== "on" || !mayBeListed(member) || !offersReminders(ctx)) return undefined;
  if (kind === "challenge")
    return member.matchId === null ? challengeOccasion(ctx, challengeNumber ?? 0) : undefined;
  const { endMs } = dayOf(ctx);
  const days = ctx.nowMs >= endMs - STREAK_NOTICE_MS ? streakAtRisk(ctx, member) : 0;
  return days > 0 ? { kind, days, endMs, channelId } : undefined;
}

function nextCheckMs(ctx: ServerContext, { kind, memberId }: Reminder): number | null {
  if (kind !== "streak" || !latestTry(ctx.store, memberId)) return null;
  const { endMs } = dayOf(ctx);
  // Tomorrow's time is worked out tomorrow, since the zone's clocks may change.
  return ctx.nowMs < endMs - STREAK_NOTICE_MS ? endMs - STREAK_NOTICE_MS : endMs;
}

function check(ctx: ServerContext, reminder: Reminder): void {
  const { store, server, nowMs } = ctx;
  const sends = reminder.sentAtMs < dayOf(ctx).startMs && occasionFor(ctx, reminder);
  const sentAtMs = sends ? nowMs : reminder.sentAtMs;
  Reminders.change(store, reminder, { dueAtMs: nextCheckMs(ctx, reminder), sentAtMs });
  if (sends)
    Outbox.add(store, { serverId: server.id, payload: { kind: "reminder", id: reminder.id } });
}

/** True means that more may be due, and could be sent now. */
export function sendReminders(app: AppContext, { attempt }: Tick): boolean {
  const { store, nowMs } = app;
  for (let checked = 0; checked < CHECKS_A_TICK; checked++) {
    const due = reminderDueBy(store, nowMs);
    if (!due || countSent(store, nowMs - SECOND_MS + 1, nowMs) >= SENT_A_SECOND) return false;
    const checkDue = (): void => check(serverContext(app, Servers.get(store, due.serverId)), due);
    if (!attempt("checking a reminder", checkDue)) Reminders.change(store, due, { dueAtMs: null });
  }
  return true;
}

function recipientOf({ store }: ServerContext, id: number): Member | undefined {
  return Members.find(store, Reminders.find(store, id)?.memberId ?? 0);
}

export const REMINDER_JOBS: JobKinds = {
  reminder: {
    locale: (ctx, { id }) => recipientOf(ctx, id)?.locale ?? undefined,
    request(ctx, { id }, { t, nonce }) {
      const userId = recipientOf(ctx, id)?.discordId;
      const occasion = userId && occasionFor(ctx, Reminders.get(ctx.store, id));
      if (!userId || !occasion) return undefined;
      const body = classic(render(reminderMessage(t, id, occasion)).body);
      return { kind: "dm", userId, nonce, body };
    },
    onDone(ctx, { id }, result) {
      if (result.ok || !DM_REFUSALS.includes(result.code)) return;
      for (const reminder of remindersOf(ctx.store, recipientOf(ctx, id)?.id ?? 0))
        if (reminder.status === "on") switchOff(ctx.store, reminder, "undelivered");
    },
  },
};
