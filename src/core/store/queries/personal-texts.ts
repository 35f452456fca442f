/**
 * Names and Discord ids, which must be erasable down to the file's bytes. `secure_delete` is not
 * enough: when SQLite moves a row between pages, it leaves a copy in the old page's free space. So
 * these rows never move. They are only ever appended, are padded so that their size never changes,
 * and are erased by writing spaces over them.
 */

import { createHmac } from "node:crypto";
import { eq, type SQL, sql } from "drizzle-orm";
import { personalTexts } from "../schema/index.js";
import { param, prepared, type Store } from "../store.js";

/** Enough for 32 characters of any script, and for any 64-bit number. */
export const NAME_BYTES = 128;
export const DISCORD_ID_BYTES = 20;

function padded(text: string, bytes: number): string {
  return text + " ".repeat(bytes - Buffer.byteLength(text));
}

const insert = prepared((store) =>
  store
    .insert(personalTexts)
    .values({ text: param("text") })
    .prepare(),
);

/** Writes over the row `id`, or makes one if that is null. Returns the row's id. */
export function writeText(store: Store, id: number | null, text: string, bytes: number): number {
  const values = { text: padded(text, bytes) };
  if (id === null) return Number(insert(store).run(values).lastInsertRowid);
  store.update(personalTexts).set(values).where(eq(personalTexts.id, id)).run();
  return id;
}

const select = prepared((store) =>
  store
    .select({ text: personalTexts.text })
    .from(personalTexts)
    .where(eq(personalTexts.id, param("id")))
    .prepare(),
);

/** Null if there is none, or it has been erased. */
export function readText(store: Store, id: number | null): string | null {
  return (id !== null && select(store).get({ id })?.text.trimEnd()) || null;
}

export function eraseText(store: Store, id: number | null, bytes: number): void {
  if (id !== null) writeText(store, id, "", bytes);
}

/** The text that a column such as `members.name_text_id` refers to. An erased one is null. */
export function textAt(column: string): SQL<string | null> {
  return sql.raw(
    `(select nullif(rtrim(text), '') from personal_texts where id = ${column})`,
  ) as SQL<string | null>;
}

/**
 * What names are indexed by, since an index of the names themselves could not be erased. Names that
 * read alike share a key: case, spacing, the kind of apostrophe and a bracketed ending are ignored.
 */
export function nameKeyOf(serverHashKey: string, name: string): number {
  const alike = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\S)\s*\([^()]*\)$/, "")
    .replace(/[\s\p{Default_Ignorable_Code_Point}'‘’ʼ`´]/gu, "");
  return createHmac("sha256", serverHashKey).update(alike).digest().readUIntBE(0, 6);
}
