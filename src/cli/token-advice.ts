import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** What to tell a host who has set no token, by what is in the working folder. */
export function tokenAdvice(): string {
  const file = resolve(".env");
  if (!existsSync(file) && existsSync(`${file}.txt`)) {
    return `rename ${file}.txt to .env (the editor added ".txt")`;
  }
  return `put DISCORD_TOKEN=your-token in ${file} (the token is on the Bot page at https://discord.com/developers/applications)`;
}
