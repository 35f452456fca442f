/** The built program behind each transport, as the same few verbs. */
import { spawn } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { PROGRAM, until } from "./bot.js";
import { stage } from "./stage.js";

/** Types a command or presses a button, expects these words to appear, and gives all that did. */
export type Table = (who: string, line: string, words: RegExp) => Promise<string>;

export async function inTerminal(): Promise<Table> {
  const program = spawn(process.execPath, [PROGRAM, "play"], { env: {} });
  onTestFinished(() => void program.kill());
  let printed = "";
  program.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  async function type(line: string): Promise<string> {
    printed = "";
    // The echo of the second line marks the end of the first one's output.
    program.stdin.write(`${line}\nas Bram\n`);
    await until(() => printed.includes("> as Bram"), "the terminal");
    return printed.replace(/^[│┆] +/gm, "");
  }
  await type("make Admin an admin");
  return async (who, line, words) => {
    const text = await type(`${who}: ${line}`);
    expect(text).toMatch(words);
    return text;
  };
}

export async function onDiscord(): Promise<Table> {
  const { discord, server, start } = await stage();
  await start();
  return async (who, line, words) => {
    const member = server.member(who);
    const before = new Map([...discord.messages.values()].map((each) => [each, each.body]));
    const under = [...before.keys()].findLast(({ buttons }) =>
      buttons.some(({ label }) => label === line),
    );
    await discord.ask(under ? member.presses(under, line) : member.types(line));
    const appeared = () =>
      [...discord.messages.values()]
        .filter((each) => before.get(each) !== each.body)
        .map(({ isPrivate, text }) => `${isPrivate ? `(only ${who} sees this)\n` : ""}${text}`)
        .join("\n")
        .replace(/\*\*|`/g, "");
    await expect.poll(appeared).toMatch(words);
    return appeared();
  };
}
