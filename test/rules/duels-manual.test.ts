import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DUEL_TABLES } from "./duel-tables.js";

const PAGE = readFileSync(new URL("../../docs/duels.md", import.meta.url), "utf8");

// A failure shows the lines that the page should have.
test.each(Object.keys(DUEL_TABLES))("docs/duels.md has the game's %s", (name) => {
  expect(DUEL_TABLES[name].filter((line) => !PAGE.includes(line))).toEqual([]);
});
