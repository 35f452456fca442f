import { statSync } from "node:fs";
import { Desk } from "./desk.js";
import { figure } from "./figures.js";
import { populate } from "./populate.js";

const SERVERS = 100;
const ENTRIES_A_CHARACTER = 10;

/** A closed database of that many characters. `close` deletes it. */
export function largeFile(characters: number): Desk {
  const desk = new Desk(SERVERS);
  populate(desk, characters / SERVERS, ENTRIES_A_CHARACTER);
  desk.sqlite.close();
  return desk;
}

export const sizeOf = (path: string): string => `${figure(statSync(path).size / 2 ** 20)} MiB`;
