import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import type { OutboxRequest } from "../../src/core/chat/messages.js";
import { Server } from "../../src/transports/terminal/discord/server.js";
import { Clock } from "../../src/transports/terminal/session.js";
import { playLive } from "../../src/transports/terminal/terminal.js";
import { digests, honorbound, scratchFolder } from "../hosting/host.js";
import { definitions } from "./sample.js";

async function play(lines: string[], options = ["--seed", "1"], folder = scratchFolder()) {
  const run = await honorbound(folder, ["play", ...options], { input: lines.join("\r\n") });
  expect(run).toMatchObject({ code: 0, stderr: "" });
  return run.stdout;
}

function times(count: number, ...lines: string[]) {
  return Array.from({ length: count }, () => lines).flat();
}

const brawl = ["/equip plate", "/attack @Mira", ...times(5, "wait 15s", "fight on"), "/honor"];

test("a script plays a fight to a kill, and reads as a transcript", async () => {
  const transcript = await play(["# a comment", "", ...brawl]);
  expect(transcript).toMatch(/^Bram> \/equip plate\n│ /);
  expect(transcript).toMatch(/│ {3}Bram->Mira d20=\d+ need=\d+ \(thac0 20 /);
  expect(transcript).toContain("+50 ⚜");
  expect(transcript).not.toContain("\x1b");
});

test("a script fills in a form with lists, and keeps its answers after a mistake", async () => {
  const first = ["Cup", "league", "knockout", "never", "every week", "@Champion"];
  const second = ["-", "-", "90 min", "-", "-"];
  const lines = ["/tournament show", "set up", ...first, "1", ...second, "confirm"];
  const { stdout } = await honorbound(scratchFolder(), ["play"], { input: lines.join("\n") });
  expect(stdout).toMatch(/Cup #1[\s\S]*Win and go through[\s\S]*every week[\s\S]*@Champion/);
  expect(stdout).toContain("The bot adds a scheduled event: Cup #1.");
});

test.each([
  ["knockout", []],
  ["arena", ["wait 20 min"]],
])("a script plays a whole %s in a thread, each member in their own duel", async (format, end) => {
  const all = (line: string) => ["Bram", "Mira", "Odo", "Wren"].map((name) => `${name}: ${line}`);
  const duels = times(15, ...all("strike"), ...all("parry"), ...all("feint"));
  const transcript = await play([
    `/tournament create ${format}`,
    ...all("join"),
    "/tournament start",
    ...times(2, ...all("ready"), ...duels),
    ...end,
  ]);
  const [, opening = ""] = transcript.split(/^(?:Bram> \/tournament start|Bram> parry)$/m);
  expect(opening).toContain("A thread begins");
  expect(opening.match(/Round 2 · Tournament duel/g)).toHaveLength(2);
  expect(opening.split("> ready").slice(1).join()).not.toMatch(/^[┆!]/m);
  expect(transcript).toContain("Tournament duel #3");
  expect(transcript).toContain("(picture: ");
  expect(transcript).toMatch(/🏆 \w+ is champion!/);
});

test("a script plays a team fight to its end", async () => {
  const names = ["Bram", "Mira", "Odo", "Wren"];
  const all = (line: string) => names.map((name) => `${name}: ${line}`);
  const rounds = times(30, ...all("strike"), ...all("parry"));
  const transcript = await play(["/melee", ...all("join").slice(1), ...rounds, "/replay"]);
  expect(transcript).toMatch(/Victory in round \d+/);
  expect(transcript).toContain("melee-1.json");
});

test("a seed repeats a run exactly, and nothing else does", async () => {
  const script = [...brawl, "/duel @Mira", "who"];
  const seeded = await play(script);
  expect(await play(script)).toBe(seeded);
  expect(await play(script, ["--seed", "2"])).not.toBe(seeded);
  const seal = async () => /[0-9a-f]{16}/.exec(await play(["/duel @Mira"], []))?.[0];
  expect(await seal()).not.toBe(await seal());
});

test("bad lines are played past, and only --strict fails for them", async () => {
  const script = ["# a comment", "", "/equip plate", "/atack @Mira", "wait ages", "/honor"];
  const transcript = await play(script);
  expect(transcript).toMatch(/^! .*^! .*⚜ Honor/ms);
  const input = script.join("\r\n");
  expect(await honorbound(scratchFolder(), ["play", "--seed", "1", "--strict"], { input })).toEqual(
    {
      code: 1,
      stdout: transcript,
      stderr: expect.stringMatching(/^Line 4 of the script .*nor could 1 more.*\n$/),
    },
  );
});

test("--strict passes a line that the bot refuses, and reads nothing after quit", async () => {
  const script = ["/attack @Mira", "/attack @Mira", "Mira:", "quit", "nonsense"];
  const transcript = await play(script, ["--seed", "1", "--strict"]);
  expect(transcript.split("Bram> /attack @Mira\n")[2]).toMatch(/^┆ /);
});

test("it reads no configuration and touches no database", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), "DATABASE_PATH=live.db\nFLOOD_LIMIT=broken");
  writeFileSync(join(folder, "live.db"), "precious");
  const before = digests(folder);
  expect(await play(brawl, [], folder)).toContain("Bram->Mira");
  expect(digests(folder)).toEqual(before);
});

test("with no token, the bare program says how to set one and plays", async () => {
  const folder = scratchFolder();
  const { code, stdout, stderr } = await honorbound(folder, [], {
    input: "/attack @Mira\nquit\n/honor",
  });
  expect(code).toBe(0);
  expect(stderr).toContain("DISCORD_TOKEN=");
  expect(stdout).toMatch(/Bram->Mira.*Bram> quit\n$/s);
  expect(readdirSync(folder)).toEqual([]);
});

test("a duel is fought to its end, with a spell from the private menu", async () => {
  const transcript = await play([
    "/settings set detail full",
    "Mira: /character create Zed mage",
    "/duel @Mira",
    "Mira: accept",
    "Mira: my moves",
    "Mira: magic missile",
    "parry",
    ...times(29, "strike", "feint", "Mira: feint", "Mira: strike"),
  ]);
  expect(transcript).toContain("Zed->Bram magic missile");
  expect(transcript).toContain("[Rematch]");
});

test("a spar is fought to its end", async () => {
  expect(
    await play(["/settings set detail full", "/spar goblin", ...times(30, "parry", "strike")]),
  ).toMatch(/Goblin->Bram.*\[Rematch\]/s);
});

test("a script that strikes in every round is refused when off balance, and goes on", async () => {
  const script = ["/duel @Mira", "Mira: accept", ...times(3, "strike", "Mira: parry"), "/sheet"];
  const transcript = await play(script, ["--seed", "1", "--strict"]);
  expect(transcript).toMatch(/only Bram sees this\)\n.*You can't use Strike.*\/sheet/s);
});

test("a command needs no slash where the screen has no button of its name", async () => {
  const script = `/sheet, /shop, /equip plate, /honor, /spar goblin, strike, why, yield, confirm,
    /attack mira, /log, /duel`.split(/,\s+/);
  const replies = async (slash: string) => {
    const transcript = await play(script.map((line) => line.replace("/", slash)));
    return transcript.split("\n").filter((line) => /^[│┆!]/.test(line));
  };
  expect(await replies("")).toEqual(await replies("/"));
});

test("after /play, labels and a picker lead to a duel", async () => {
  const transcript = await play(["/play", "duel", "pick Mira"], ["--seed", "1", "--strict"]);
  expect(transcript.split("Bram> pick Mira")[1]).toContain("[Accept]");
});

test("waiting lets a duel's deadline pass, at the time it showed", async () => {
  const transcript = await play(["/duel @Mira", "Mira: accept", "strike", "wait 44", "wait 1"]);
  const [before, after] = transcript.split("Bram> wait 1\n");
  expect(before).not.toContain("Round 2");
  expect(after).toContain("Round 2");
});

test("the script in docs/terminal.md saves a transcript that verifies", async () => {
  const [, script = ""] =
    /<<'END'\n(.*)\nEND/s.exec(readFileSync("docs/terminal.md", "utf8")) ?? [];
  const folder = scratchFolder();
  expect(await play(script.split("\n"), undefined, folder)).not.toMatch(/^!/m);
  expect((await honorbound(folder, ["verify", "duel.json"])).code).toBe(0);
});

test("at a keyboard Tab completes, and the bot can speak over a half-typed line", async () => {
  const keys = new PassThrough();
  const display = Object.assign(new PassThrough(), { isTTY: true, columns: 80 });
  let shown = "";
  display.on("data", (text) => {
    shown += text;
  });
  const requests: OutboxRequest[] = [];
  const dispatch = () => ({
    answers: [],
    requests: requests.splice(0),
    behind: false,
    committed: true,
  });
  const ended = playLive(
    { dispatch, definitions, clock: new Clock(Date.now), colour: false },
    keys,
    display,
  );
  expect(shown).toContain("/attack @Mira");
  for (const key of "/eq\t") keys.write(key);
  await expect.poll(() => shown).toContain("/equip ");
  const channelId = new Server(Date.now).general.id;
  requests.push({ kind: "post", receipt: "r", channelId, nonce: "n", body: { content: "Time!" } });
  await expect.poll(() => shown).toMatch(/│ Time!\n.*Bram> \/equip /s);
  keys.write("\x15quit\r");
  await ended;
});
