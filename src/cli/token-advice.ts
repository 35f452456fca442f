import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { DiscordFailure } from "../transports/gateway/failure.js";

/** What to tell a host who has set no token, by what is in the working folder. */
export function tokenAdvice(): string {
  const file = resolve(".env");
  if (!existsSync(file) && existsSync(`${file}.txt`)) {
    return `rename ${file}.txt to .env (the editor added ".txt")`;
  }
  return `put DISCORD_TOKEN=your-token in ${file} (the token is on the Bot page at https://discord.com/developers/applications)`;
}

/** A failure's line, and for a refused token, where the new one goes. */
export function withTokenPlace({ reason, message }: DiscordFailure): string {
  if (reason !== "token") return message;
  return process.env.DISCORD_TOKEN?.trim()
    ? `${message} Set the new one in the environment, where the old one is: that wins over .env.`
    : `${message} Put the new one in ${resolve(".env")}.`;
}
