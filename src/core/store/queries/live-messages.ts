import { and, desc, eq, inArray, isNull, notInArray, type SQLWrapper, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { liveMessages } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, ONE_ROW, param, type Store } from "../store.js";

export type LiveMessage = Readonly<typeof liveMessages.$inferSelect>;

/** What a live message shows. */
export type Subject = Pick<LiveMessage, "kind" | "subjectId">;

export const LiveMessages: Rows<LiveMessage, typeof liveMessages.$inferInsert> =
  rowsOf(liveMessages);

const bySubject = LiveMessages.where(
  and(
    eq(liveMessages.kind, param("kind")),
    eq(liveMessages.subjectId, param("subjectId")),
    isNull(liveMessages.closedAtMs),
  ),
);

/** Nothing once the subject's last state has been drawn. */
export function findLiveMessage(
  store: Store,
  { kind, subjectId }: Subject,
): LiveMessage | undefined {
  return bySubject(store, { kind, subjectId })[0];
}

const byMessageId = LiveMessages.where(eq(liveMessages.messageId, param("messageId")));

/** The live message, open or closed, that this Discord message is. */
export function liveMessageWithId(store: Store, messageId: string): LiveMessage | undefined {
  return byMessageId(store, { messageId })[0];
}

function showing(kinds: Subject["kind"][], ids: SQLWrapper | number[]): ReturnType<typeof and> {
  return and(inArray(liveMessages.kind, kinds), inArray(liveMessages.subjectId, ids));
}

export function removeLiveMessages(store: Store, kind: Subject["kind"], ids: number[]): void {
  store
    .delete(liveMessages)
    .where(showing([kind], ids))
    .run();
}

/** A subquery for the lowest key of a subject that still has a message. Older history has no name on show. */
export function oldestShown(kind: Subject["kind"]): SQLWrapper {
  return sql`(select min(subject_id) from ${liveMessages} where kind = ${kind})`;
}

/** Marks the messages of these subjects, which a subquery gives, as showing a removed name. */
export function markStale(store: Store, kinds: string[], subjectIds: SQLWrapper): void {
  store.update(liveMessages).set({ stale: true }).where(showing(kinds, subjectIds)).run();
}

const STALE = sql`stale = 1`;

const anyStale = numbersFrom((store) =>
  store.select({ id: liveMessages.id }).from(liveMessages).where(STALE).limit(LIMIT_PARAM),
);

export function hasStaleMessage(store: Store): boolean {
  return anyStale(store, { limit: 1 }).length > 0;
}

/** The newest stale message of a server that is not one of these. */
export function nextStaleMessage(store: Store, exceptServerIds: number[]): LiveMessage | undefined {
  return store
    .select()
    .from(liveMessages)
    .where(and(STALE, notInArray(liveMessages.serverId, exceptServerIds)))
    .orderBy(desc(liveMessages.serverId), desc(liveMessages.id))
    .limit(ONE_ROW)
    .get();
}
