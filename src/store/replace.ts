import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { backupPath, flush, snapshot } from "./backups.js";
import { holdsDatabase, soundVersion } from "./inspect.js";
import { lock } from "./lock.js";
import { releasedMigrations } from "./migrate.js";
import { DatabaseRefusal, explaining } from "./refusal.js";

/** Byte for byte, since what is replaced may be too damaged for SQLite to copy. */
function keep(path: string, nowMs: number): string | undefined {
  const endings = ["", "-wal"].filter((ending) => existsSync(path + ending));
  if (endings.length === 0) return undefined;
  const time = new Date(nowMs).toISOString().replace(/[:.]/g, "-");
  const kept = backupPath(path, `replaced-${time}`);
  mkdirSync(dirname(kept), { recursive: true });
  for (const ending of endings) {
    copyFileSync(path + ending, kept + ending);
    flush(kept + ending);
  }
  flush(dirname(kept));
  return kept + endings[0];
}

/** Puts a checked copy of `backup` at `path`, and returns where it kept what was there. */
export function replaceDatabase(path: string, backup: string, nowMs: number): string | undefined {
  explaining(backup, () => {
    if (!holdsDatabase(backup))
      throw new DatabaseRefusal("database", `${backup} is missing or empty.`);
    soundVersion(backup, releasedMigrations().length, "quick_check");
  });
  return explaining(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const unlock = lock(path);
    const incoming = `${path}.incoming`;
    try {
      snapshot(backup, incoming);
      const kept = keep(path, nowMs);
      // SQLite would play the old file's journal into the new one.
      for (const ending of ["-wal", "-shm", "-journal"]) rmSync(path + ending, { force: true });
      flush(dirname(path));
      renameSync(incoming, path);
      flush(dirname(path));
      return kept;
    } finally {
      rmSync(incoming, { force: true });
      unlock();
    }
  });
}
