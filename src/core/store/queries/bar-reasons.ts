/**
 * What moderators wrote about the members whom they barred. It can name anyone, so it is stored as
 * names are. The audit refers to every reason, and a barred member's row to the present one too.
 */
import { and, eq, isNotNull, type SQL } from "drizzle-orm";
import { audit } from "../schema/index.js";
import { LIMIT_PARAM, numbersFrom, param, type Store } from "../store.js";
import { Audit } from "./log.js";
import { type Member, Members } from "./people.js";
import { eraseText, readText, writeText } from "./personal-texts.js";

/** In characters, each of which can take four bytes. */
export const REASON_LIMIT = 100;
const REASON_BYTES = 4 * REASON_LIMIT;

/** Returns the key of its text. */
export function storeReason(store: Store, reason: string): number {
  return writeText(store, null, reason, REASON_BYTES);
}

/** A bar's terms. With no end, it lasts until a moderator lifts it. */
export interface Bar {
  untilMs: number | null;
  reason: string | null;
}

export function barOf(store: Store, { barredUntilMs, barReasonTextId }: Member): Bar {
  return { untilMs: barredUntilMs, reason: readText(store, barReasonTextId) };
}

function entriesWithReason(also?: SQL): ReturnType<typeof numbersFrom> {
  return numbersFrom((store) =>
    store
      .select({ id: audit.id })
      .from(audit)
      .where(and(eq(audit.serverId, param("serverId")), isNotNull(audit.reasonTextId), also))
      .limit(LIMIT_PARAM),
  );
}

const inServer = entriesWithReason();
const aboutMember = entriesWithReason(eq(audit.subjectId, param("id")));

function eraseFromEntries(store: Store, ids: readonly number[]): void {
  for (const entry of ids.map((id) => Audit.get(store, id))) {
    eraseText(store, entry.reasonTextId, REASON_BYTES);
    Audit.change(store, entry, { reasonTextId: null });
  }
}

/** SQLite's way to say that there is no limit. */
const ALL = -1;

/** Those of past bars too. A bar that is in force stays. */
export function eraseReasonsAbout(store: Store, member: Member): void {
  const { id, serverId } = member;
  eraseFromEntries(store, aboutMember(store, { serverId, id, limit: ALL }));
  Members.change(store, member, { barReasonTextId: null });
}

const REASONS_A_STEP = 100;

/** One step of deleting a server. True means that there may be more. */
export function purgeReasons(store: Store, serverId: number): boolean {
  const ids = inServer(store, { serverId, limit: REASONS_A_STEP });
  eraseFromEntries(store, ids);
  return ids.length > 0;
}
