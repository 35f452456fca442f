import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { packageRoot } from "../store/package-root.js";
import { loadConfig } from "./config.js";
import { Fatal } from "./exit.js";
import { tokenAdvice } from "./token-advice.js";

async function start(): Promise<void> {
  const { token, ...config } = loadConfig();
  if (!token) throw new Fatal("config", `No token is set: ${tokenAdvice()}.`);
  await (await import("./start.js")).start({ ...config, token });
}

export async function run(argv: readonly string[]): Promise<void> {
  const { version, description } = JSON.parse(
    readFileSync(join(packageRoot, "package.json"), "utf8"),
  ) as { version: string; description: string };
  const program = new Command("honorbound").description(description).version(version);
  program.command("start").description("connect to Discord and run the bot").action(start);
  await program.parseAsync(argv.length > 2 ? argv : [...argv, "start"]);
}
