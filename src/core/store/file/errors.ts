import { restoreAdvice } from "./backup-list.js";

/** Why a database cannot be used, in one line that names the fix. It loads without SQLite. */
export class DatabaseError extends Error {
  constructor(
    readonly reason: "install" | "locked" | "database",
    line: string,
  ) {
    super(line);
  }
}

export class DamageError extends DatabaseError {
  constructor(
    path: string,
    readonly detail: string,
    fix: string = restoreAdvice(path),
  ) {
    super(
      "database",
      `${path} is damaged (${detail.replace(/\s+/g, " ")}), and was left as it is. ${fix}`,
    );
  }
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test((error as NodeJS.ErrnoException).code ?? "");
}

/** Turns what SQLite or the file system threw about `path` into a `DatabaseError`. A bug passes through. */
function databaseErrorFor(path: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (typeof code !== "string") return error;
  if (isDamage(error)) return new DamageError(path, message);
  const refuse = (fix: string): DatabaseError =>
    new DatabaseError("database", `Cannot use ${path} (${code}). ${fix}`);
  if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EIO)/.test(code)) {
    return refuse("The disk is full or failing: free some space and try again.");
  }
  if (code === "SQLITE_READONLY_ROLLBACK") {
    return refuse("A write to it was cut off. Starting the bot mends that.");
  }
  if (code === "EROFS") {
    return refuse("It is mounted read-only. Under systemd, add its folder to ReadWritePaths.");
  }
  if (/^(SQLITE_(CANTOPEN|READONLY|PERM)|EACCES|EPERM)/.test(code)) {
    return refuse("This user needs to read and write both the file and its folder.");
  }
  if (/^(ENOTDIR|EEXIST|ENOENT|EISDIR|ELOOP|ENAMETOOLONG)$/.test(code)) {
    return refuse("Check the path: it must name a file inside a folder.");
  }
  if (code.startsWith("SQLITE_BUSY")) {
    return new DatabaseError("locked", `Another program is writing to ${path}. Close it first.`);
  }
  return error;
}

export function withFileErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw databaseErrorFor(path, error);
  }
}
