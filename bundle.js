// The build. It needs no dev package, so that a production-only install can run it.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

// Import zod with `import * as z`. Using `{ z }` or `z.core` would bundle all its languages too.
const BUNDLED = [
  "@discordjs/builders",
  "@exodus/bytes",
  "discord-api-types",
  "drizzle-orm",
  "intl-messageformat",
  "luxon",
  "openskill",
  "zod",
];

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const FOR_NODE = { format: "esm", platform: "node", target: "node20.19", logLevel: "warning" };
const TSC = "node_modules/typescript/bin/tsc";

rmSync("dist", { recursive: true, force: true });

// Every module as a file of its own, for the library and the worker processes.
await build({
  ...FOR_NODE,
  entryPoints: [
    "src/**/*.ts",
    "src/pictures/icons.json",
    "commands/**/*.ts",
    "locales/**/*.ts",
    "migrations/meta/_journal.json",
  ],
  outdir: "dist",
  loader: { ".json": "copy" },
});

// Loading a thousand small modules takes most of a start, so the program itself is bundled, with
// the packages that bring most of them.
await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/main.ts"],
  outdir: "dist/src/cli",
  bundle: true,
  // Each subcommand still loads only what it needs.
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
});

// The library's types. A production-only install has no compiler, and only runs the bot.
if (existsSync(TSC)) {
  execFileSync(process.execPath, [TSC, "--project", "tsconfig.library.json"], { stdio: "inherit" });
}
