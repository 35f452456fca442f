import { cpus } from "node:os";
import { arena, arenas } from "./arena.js";
import { attack } from "./attack.js";
import { chats } from "./chats.js";
import { cli } from "./cli.js";
import { deadlines } from "./deadlines.js";
import { growth } from "./growth.js";
import { library } from "./library.js";
import { memory, memoryLevel, memoryLong } from "./memory.js";
import { pictures } from "./pictures.js";
import { backlog, taps } from "./requests.js";
import { sweep } from "./sweep/index.js";
import { upkeep, upkeepLarge } from "./upkeep.js";

const sections = new Map(
  Object.entries({
    attack,
    sweep,
    growth,
    chats,
    taps,
    backlog,
    arena,
    upkeep,
    memory,
  }),
);
const defaults = [...sections.keys()];
/** Longer sections, which run only when asked for by name. */
const LONGER = {
  cli,
  library,
  arenas,
  deadlines,
  pictures,
  "upkeep-large": upkeepLarge,
  "memory-long": memoryLong,
  "memory-level": memoryLevel,
};
for (const [name, section] of Object.entries(LONGER)) sections.set(name, section);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !sections.has(name));
if (unknown) {
  console.error(`There is no section "${unknown}". There are: ${[...sections.keys()].join(", ")}.`);
  process.exit(2);
}

// The schema's check would slow the stand-in, and so flatter whichever bot is slower.
delete process.env.DISCORD_OPENAPI;
// An ordinary exit removes the bots' processes and their files, each by a listener of its own.
process.setMaxListeners(0);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : defaults) {
  process.stdout.write(`\n${name}: `);
  await sections.get(name)?.();
}
