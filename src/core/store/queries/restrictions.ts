import { and, eq, ne, sql } from "drizzle-orm";
import { type Rows, rowsOf } from "../rows.js";
import { restrictions } from "../schema/index.js";
import { compile, param, prepared, type Store } from "../store.js";

type Row = typeof restrictions.$inferSelect;

export type Restriction = Readonly<Omit<Row, "id" | "copied">>;

/** The `atMs` of one that was made before they were listed, which a migration added. */
export const UNDATED = 0;

/** The `atMs` of one that is deleted, from the list's file too, when it is next copied. */
export const DROPPED = -1;

const Restrictions: Rows<Row, typeof restrictions.$inferInsert> = rowsOf(restrictions);

const { hashKey, memberHash, kind } = restrictions;

const byMember = Restrictions.where(
  and(eq(hashKey, param("hashKey")), eq(memberHash, param("memberHash")), eq(kind, param("kind"))),
);

/** The stored one of the same kind, for the same member. */
export function findRestriction(
  store: Store,
  like: Pick<Restriction, "hashKey" | "memberHash" | "kind">,
): Restriction | undefined {
  return byMember(store, like)[0];
}

const deletePurged = prepared((store) =>
  compile(
    store,
    store.delete(restrictions).where(and(eq(hashKey, param("hashKey")), ne(kind, "purge"))),
  ),
);

export function saveRestriction(store: Store, restriction: Restriction): void {
  const values = { ...restriction, copied: false };
  const [known] = byMember(store, restriction);
  if (known) Restrictions.change(store, known, values);
  else Restrictions.add(store, values);
  if (restriction.kind === "purge") deletePurged(store).run(restriction);
}

/** Those that `known` lacks, or has only an earlier one of, for the same member and of the same kind. */
export function newerThan(
  known: readonly Restriction[],
  these: readonly Restriction[],
): Restriction[] {
  const keyOf = (each: Restriction): string => `${each.hashKey} ${each.memberHash} ${each.kind}`;
  const knownAtMs = new Map(known.map((each) => [keyOf(each), each.atMs]));
  return these.filter((each) => (knownAtMs.get(keyOf(each)) ?? DROPPED) < each.atMs);
}

const uncopied = Restrictions.where(sql`copied = 0`);
const every = Restrictions.where(undefined);

export function uncopiedRestrictions(store: Store): Row[] {
  return uncopied(store, {});
}

export function everyRestriction(store: Store): Row[] {
  return every(store, {});
}

/** One that has changed since it was read stays uncopied. */
export function markCopied(store: Store, { id, atMs }: Row): void {
  const row = Restrictions.find(store, id);
  if (row?.atMs !== atMs) return;
  if (atMs === DROPPED) Restrictions.remove(store, row);
  else Restrictions.change(store, row, { copied: true });
}
