import { closeSync, openSync, readSync } from "node:fs";
import type * as z from "zod";
import { malformation, TRANSCRIPT } from "../../rules/duel/schema.js";
import { TRANSCRIPT_FORMAT, TRANSCRIPT_VERSIONS } from "../../rules/duel/transcript.js";
import { MELEE_TRANSCRIPT } from "../../rules/melee/schema.js";
import { MELEE_FORMAT, MELEE_VERSIONS } from "../../rules/melee/transcript.js";
import { Fatal } from "../exit.js";
import { printable } from "../printable.js";

/** Thirty of the busiest rounds, indented, are a quarter of this in a duel, and most in a melee. */
const MOST_BYTES = 1024 * 1024;

const FORMATS = [
  { format: TRANSCRIPT_FORMAT, versions: TRANSCRIPT_VERSIONS, schema: TRANSCRIPT },
  { format: MELEE_FORMAT, versions: MELEE_VERSIONS, schema: MELEE_TRANSCRIPT },
];

export type DuelFile = z.infer<typeof TRANSCRIPT>;
export type MeleeFile = z.infer<typeof MELEE_TRANSCRIPT>;

export function isMeleeFile(file: DuelFile | MeleeFile): file is MeleeFile {
  return file.format === MELEE_FORMAT;
}

const CANNOT_OPEN: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EACCES: "you are not allowed to read it",
  EISDIR: "it is a folder",
};

/** Stops one byte past the limit, so that an endless file costs no more than a large one. */
function readCapped(file: string): Buffer {
  const buffer = Buffer.alloc(MOST_BYTES + 1);
  const descriptor = openSync(file, "r");
  try {
    let size = 0;
    for (;;) {
      const read = readSync(descriptor, buffer, size, buffer.length - size, null);
      size += read;
      if (read === 0 || size === buffer.length) return buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Drops a byte-order mark. Windows PowerShell writes UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(
    bytes,
  );
}

export function readTranscript(file: string): DuelFile | MeleeFile {
  const refuse = (why: string, fix = "Use the file that /replay attaches, unchanged."): Fatal =>
    new Fatal("usage", `Cannot verify ${printable(file, 200)}: ${printable(why, 200)}. ${fix}`);

  let bytes: Buffer;
  try {
    bytes = readCapped(file);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw refuse(CANNOT_OPEN[code] ?? `it cannot be read (${code})`);
  }
  if (bytes.length > MOST_BYTES) throw refuse("it is over 1 MiB, too large for a transcript");

  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(decode(bytes));
  } catch {
    throw refuse(bytes.length === 0 ? "it is empty" : "it is not JSON, or is cut short");
  }
  const known = FORMATS.find(({ format }) => format === json?.format);
  if (!known) throw refuse("it is not a duel's transcript, nor a melee's");
  const version = json?.version;
  const newest = Math.max(...known.versions);
  if (typeof version === "number" && version > newest) {
    const why = `it is version ${version}, and this release reads up to version ${newest}`;
    throw refuse(why, "Upgrade Honorbound.");
  }
  if (!known.versions.includes(version as number))
    throw refuse("its version is missing or unknown");

  const { data, error } = known.schema.safeParse(json);
  if (data) return data;
  throw refuse(`it is ${malformation(error)}`);
}
