import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { snapshot } from "../store/backups.js";
import { realPath } from "../store/database.js";
import { holdsDatabase } from "../store/inspect.js";
import { explaining } from "../store/refusal.js";
import { isFolder, roomForBackup } from "./disk.js";
import { Fatal } from "./exit.js";

export function backup(databasePath: string, file: string): void {
  const source = realPath(databasePath);
  if (!explaining(source, () => holdsDatabase(source))) {
    throw new Fatal(
      "database",
      `There is no database at ${source}. Run this in the bot's folder, or set DATABASE_PATH.`,
    );
  }
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const target = realPath(isFolder(file) ? join(file, `${parse(source).name}.${time}.db`) : file);
  if (existsSync(target)) {
    throw new Fatal("usage", `${target} already exists. Give a new name, or a folder.`);
  }
  if (["-wal", "-shm", "-journal", ".lock"].some((ending) => target === source + ending)) {
    throw new Fatal("usage", `${target} belongs to the database. Give another name.`);
  }
  explaining(target, () => roomForBackup(source, target));
  snapshot(source, target);
  console.log(`Backed up ${source} to ${target}, and checked the copy.`);
}
