import { statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { TextFile } from "../../chat/messages.js";
import type { Origin } from "./discord/interactions.js";
import { joinWords, type Problem, splitWords } from "./input/words.js";
import type { Session } from "./session.js";

function latestFile({ discord }: Session, origin: Origin): TextFile | Problem {
  const [file] = discord.history
    .visible(origin)
    .flatMap(({ files }) => files)
    .filter((each) => "text" in each);
  return file ?? { problem: `No message that ${origin.member.name} can see has a file.` };
}

export function openFile(session: Session, origin: Origin): Problem | undefined {
  const file = latestFile(session, origin);
  if ("problem" in file) return file;
  session.screen.plain(file.text.trimEnd());
  return undefined;
}

/** It never writes over a file, so no script can harm the live database. */
export function saveFile(session: Session, origin: Origin, text: string): Problem | undefined {
  const file = latestFile(session, origin);
  if ("problem" in file) return file;
  let path = joinWords(splitWords(text)) || ".";
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      path = join(path, basename(file.name));
    }
    writeFileSync(path, file.text, { flag: "wx" });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "already exists" : `cannot be written (${code})`;
    return { problem: `${path} ${cause}. Give another path: save PATH` };
  }
  session.screen.note(`Saved ${path}`);
  return undefined;
}
