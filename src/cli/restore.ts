import { realPath } from "../store/database.js";
import { replaceDatabase } from "../store/replace.js";
import { Fatal } from "./exit.js";

export function restore(databasePath: string, file: string): void {
  const path = realPath(databasePath);
  const backup = realPath(file);
  if (backup === path) throw new Fatal("usage", `${path} is the database itself. Name a backup.`);
  const kept = replaceDatabase(path, backup, Date.now());
  console.log(`Restored ${path} from ${backup}.`);
  if (kept) console.log(`What it replaced is kept as ${kept}.`);
}
