import { and, count, eq, gt, lte } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { outbox } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, prepared, type Store } from "../store.js";

export type OutboxJob = Readonly<typeof outbox.$inferSelect>;
export const Outbox: Rows<OutboxJob, typeof outbox.$inferInsert> = rowsOf(outbox);

const draw = prepared((store) =>
  store
    .insert(outbox)
    .values({
      serverId: param("serverId"),
      liveMessageId: param("id"),
      payload: { kind: "draw" },
      background: param("background"),
    })
    .onConflictDoNothing()
    .prepare(),
);

/**
 * Queues a drawing of a live message, unless one is already waiting or under way. `background` is
 * for an old message that nobody is waiting on.
 */
export function queueDraw(
  store: Store,
  { id, serverId }: { id: number; serverId: number },
  background = false,
): void {
  draw(store).run({ id, serverId, background });
}

export function serversDrawingInBackground(store: Store): number[] {
  return store
    .select({ serverId: outbox.serverId })
    .from(outbox)
    .where(eq(outbox.background, true))
    .all()
    .map(({ serverId }) => serverId);
}

/** Puts off the waiting drawing of a live message, or with 0 makes it due. */
export function setDrawDue(store: Store, liveMessageId: number, dueAtMs: number): void {
  store.update(outbox).set({ dueAtMs }).where(eq(outbox.liveMessageId, liveMessageId)).run();
}

export function cancelDraw(store: Store, liveMessageId: number): void {
  store.delete(outbox).where(eq(outbox.liveMessageId, liveMessageId)).run();
}

const byLiveMessage = Outbox.listBy(outbox.liveMessageId);

/** A live message's drawing, if it is due: then no other is under way. */
export function dueDraw(store: Store, nowMs: number, liveMessageId: number): OutboxJob | undefined {
  return byLiveMessage(store, liveMessageId).find(({ dueAtMs }) => dueAtMs <= nowMs);
}

const OF_SERVER = eq(outbox.serverId, param("serverId"));
const DUE = lte(outbox.dueAtMs, param("nowMs"));

const due = prepared((store) =>
  store
    .select()
    .from(outbox)
    .where(and(OF_SERVER, DUE))
    .orderBy(outbox.dueAtMs, outbox.id)
    .limit(LIMIT_PARAM)
    .prepare(),
);

export function dueJobs(store: Store, nowMs: number, serverId: number, limit: number): OutboxJob[] {
  return due(store).all({ nowMs, serverId, limit });
}

const nextServer = numbersFrom((store) =>
  store
    .select({ serverId: outbox.serverId })
    .from(outbox)
    .where(and(gt(outbox.serverId, param("afterId")), DUE))
    .orderBy(outbox.serverId)
    .limit(LIMIT_PARAM),
);

export function nextServerWithDueJob(
  store: Store,
  nowMs: number,
  afterId: number,
): number | undefined {
  return nextServer(store, { nowMs, afterId, limit: 1 })[0];
}

const underWay = numbersFrom((store) =>
  store
    .select({ sends: count() })
    .from(outbox)
    .where(and(OF_SERVER, gt(outbox.dueAtMs, param("nowMs")), eq(outbox.sending, true))),
);

export function sendsUnderWay(store: Store, nowMs: number, serverId: number): number {
  return underWay(store, { nowMs, serverId })[0] ?? 0;
}

/** Makes everything due at once: the sends that a dead process had under way will never report. */
export function retryAllJobs(store: Store): void {
  store.update(outbox).set({ dueAtMs: 0 }).where(gt(outbox.dueAtMs, 0)).run();
}

export const jobsOf = Outbox.listBy(outbox.serverId, { orderBy: outbox.id });
