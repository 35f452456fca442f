import { statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Upload } from "../../chat/traffic.js";
import type { Origin } from "./interactions.js";
import type { Scene } from "./scene.js";
import { joinWords, type Problem, splitWords } from "./words.js";

function latestFile({ courier }: Scene, origin: Origin): Upload | Problem {
  const [file] = courier.history.visible(origin).flatMap(({ files }) => files);
  return file ?? { problem: `No message that ${origin.member.name} can see has a file.` };
}

export function openFile(scene: Scene, origin: Origin): Problem | undefined {
  const file = latestFile(scene, origin);
  if ("problem" in file) return file;
  scene.screen.plain(file.text.trimEnd());
  return undefined;
}

/** It never writes over a file, so no script can harm the live database. */
export function saveFile(scene: Scene, origin: Origin, text: string): Problem | undefined {
  const file = latestFile(scene, origin);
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
  scene.screen.note(`Saved ${path}`);
  return undefined;
}
