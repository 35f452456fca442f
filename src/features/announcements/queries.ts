import {
  and,
  between,
  count,
  desc,
  eq,
  isNull,
  lt,
  lte,
  ne,
  not,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import { dueKeys, type Rows, rowsOf } from "../../core/store/rows.js";
import { characters, kills, members } from "../../core/store/schema/index.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param, type Store } from "../../core/store/store.js";
import { digestSchedules, digests, REMINDER_KINDS, reminders } from "./schema.js";

export type Schedule = Readonly<typeof digestSchedules.$inferSelect>;
export type Digest = Readonly<typeof digests.$inferSelect>;

export const Schedules: Rows<Schedule, typeof digestSchedules.$inferInsert> =
  rowsOf(digestSchedules);
export const Digests: Rows<Digest, typeof digests.$inferInsert> = rowsOf(digests);

export const scheduleOf = Schedules.first(eq(digestSchedules.serverId, param("serverId")));

const firstScheduled = dueKeys(digestSchedules, digestSchedules.dueAtMs);

export function scheduleDueBy(store: Store, nowMs: number): Schedule | undefined {
  const [id] = firstScheduled(store, nowMs, 1);
  return id === undefined ? undefined : Schedules.get(store, id);
}

export const digestsOn = Digests.where(
  and(eq(digests.serverId, param("serverId")), eq(digests.dateMs, param("dateMs"))),
);

/** A subquery for the keys of the digests that feature any of a member's characters. */
export function digestsNaming(serverId: number, memberId: number): SQLWrapper {
  return sql`(select digests.id from ${digests}, json_tree(digests.facts) as fact
    where digests.server_id = ${serverId} and fact.key = 'characterId'
    and fact.value in (select id from ${characters} where member_id = ${memberId}))`;
}

/** When a server last had a kill or a ranked win before a moment, or 0. */
export function lastKillBefore(store: Store, serverId: number, beforeMs: number): number {
  const query = store
    .select({ atMs: kills.atMs })
    .from(kills)
    .where(and(eq(kills.serverId, serverId), lt(kills.atMs, beforeMs)))
    .orderBy(desc(kills.id))
    .limit(ONE_ROW);
  return query.get()?.atMs ?? 0;
}

export type Reminder = Readonly<typeof reminders.$inferSelect>;

export const Reminders: Rows<Reminder, typeof reminders.$inferInsert> = rowsOf(reminders);

export const remindersOf = Reminders.listBy(reminders.memberId);

const firstDue = numbersFrom((store) =>
  store
    .select({ id: reminders.id })
    .from(reminders)
    .where(and(eq(reminders.kind, param("kind")), lte(reminders.dueAtMs, param("nowMs"))))
    .orderBy(reminders.dueAtMs)
    .limit(ONE_ROW),
);

export function reminderDueBy(store: Store, nowMs: number): Reminder | undefined {
  const [id] = REMINDER_KINDS.flatMap((kind) => firstDue(store, { kind, nowMs }));
  return id === undefined ? undefined : Reminders.get(store, id);
}

const sent = numbersFrom((store) =>
  store
    .select({ sent: count() })
    .from(reminders)
    .where(between(reminders.sentAtMs, param("fromMs"), param("toMs"))),
);

/** In all servers together. */
export function countSent(store: Store, fromMs: number, toMs: number): number {
  return sent(store, { fromMs, toMs })[0] ?? 0;
}

const subscribers = numbersFrom((store) =>
  store
    .select({ id: reminders.id })
    .from(reminders)
    .crossJoin(members)
    .where(
      and(
        eq(reminders.serverId, param("serverId")),
        eq(reminders.kind, "challenge"),
        eq(reminders.status, "on"),
        lte(reminders.sentAtMs, param("sentByMs")),
        isNull(reminders.dueAtMs),
        ne(reminders.memberId, param("challengerId")),
        eq(members.id, reminders.memberId),
        not(members.barred),
        not(members.hasLeft),
      ),
    )
    .orderBy(reminders.sentAtMs)
    .limit(LIMIT_PARAM),
);

/** Those who want to hear of a challenge and last did by `sentByMs`, the longest ago first. */
export function challengeSubscribers(
  store: Store,
  wanted: { serverId: number; challengerId: number; sentByMs: number; limit: number },
): Reminder[] {
  return subscribers(store, wanted).map((id) => Reminders.get(store, id));
}
