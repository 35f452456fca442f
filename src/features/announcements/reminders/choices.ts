/** A member's choice of reminders: on the screen for it, or by Stop under a reminder. */

import type { Outcome } from "../../../core/chat/command.js";
import { type Handler, on } from "../../../core/chat/control.js";
import { type MemberContext, type ServerContext, serverContext } from "../../../core/context.js";
import { ensureGuest, findMember } from "../../../core/people/members.js";
import { hasChannelRoute, isChat } from "../../../core/places.js";
import { EXPIRED } from "../../../core/refusals.js";
import { Servers } from "../../../core/store/queries/servers.js";
import type { Store } from "../../../core/store/store.js";
import { remindersOpen, remindersSet, remindersStop } from "../controls.js";
import { type Reminder, Reminders, remindersOf } from "../queries.js";
import { remindersMessage } from "./views.js";

/** The bot can write only to someone who shares a server with its user. */
export function offersReminders({ server, guildCache }: ServerContext): boolean {
  return !isChat(server) && hasChannelRoute(server) && guildCache !== undefined;
}

export function switchOff(store: Store, reminder: Reminder, status: "off" | "undelivered"): void {
  Reminders.change(store, reminder, { status, dueAtMs: null });
}

/** Whether a DM to the member was refused. It is marked as told, so it is true once. */
export function takeUndelivered({ store, member }: MemberContext): boolean {
  const refused = remindersOf(store, member.id).filter(({ status }) => status === "undelivered");
  for (const reminder of refused) switchOff(store, reminder, "off");
  return refused.length > 0;
}

function showReminders(ctx: MemberContext): Outcome {
  if (!offersReminders(ctx)) return EXPIRED;
  const undelivered = takeUndelivered(ctx);
  const chosen = remindersOf(ctx.store, ctx.member.id).flatMap(({ kind, status }) =>
    status === "on" ? kind : [],
  );
  return { to: "screen", view: (t) => remindersMessage(t, chosen, undelivered) };
}

function choose(ctx: MemberContext, kind: Reminder["kind"], wanted: boolean): void {
  const { store, server, member, channelId, nowMs } = ctx;
  const known = remindersOf(store, member.id).find((each) => each.kind === kind);
  const chosen = { status: "on", channelId, dueAtMs: kind === "streak" ? nowMs : null } as const;
  if (!wanted) {
    if (known) switchOff(store, known, "off");
  } else if (known) Reminders.change(store, known, chosen);
  else Reminders.add(store, { serverId: server.id, memberId: member.id, kind, ...chosen });
}

/** The press comes from another place than the reminder's, so its presser is looked up there. */
function stop(ctx: MemberContext, id: number): Outcome {
  const { store, caller } = ctx;
  const reminder = Reminders.find(store, id);
  if (reminder) {
    const there = serverContext(ctx, Servers.get(store, reminder.serverId));
    if (findMember(there, caller.discordId)?.id !== reminder.memberId) return EXPIRED;
    switchOff(store, reminder, "off");
  }
  return { to: "caller", view: (t) => t("announcements.reminders.stopped") };
}

export const reminderHandlers: Handler[] = [
  on(remindersOpen, showReminders, { onlyReads: true }),
  on(remindersSet, (ctx, { kind, wanted }) => {
    choose(ctx, kind, wanted);
    return showReminders(ctx);
  }),
  on(remindersStop, (ctx, { id }) => stop(ctx, id), { admit: ensureGuest }),
];
