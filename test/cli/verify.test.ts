import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readTranscript } from "../../src/cli/verify.js";
import { packageRoot } from "../../src/core/store/file/installation.js";
import { SIGNATURE_NAMES } from "../../src/rules/classes/index.js";
import { READ_RULES } from "../../src/rules/duel/stances.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { honorbound, scratchFolder } from "../hosting/host.js";

const FROZEN = join(packageRoot, "test/frozen/duels");
const frozen = (name) => readFileSync(join(FROZEN, name), "utf8");
const STARTERS = frozen("starters.json");

function changed(change) {
  const transcript = JSON.parse(STARTERS);
  change(transcript);
  return JSON.stringify(transcript);
}

function saved(content) {
  const file = join(scratchFolder(), "duel.json");
  writeFileSync(file, content);
  return file;
}

const verify = (content, ...args) => honorbound(packageRoot, ["verify", saved(content), ...args]);

// These were written by versions 1 and 2. They are never written again: if one fails, mend the engine.
describe("frozen transcripts", () => {
  const names = readdirSync(FROZEN);

  test.each(names)("%s verifies", (name) => {
    expect(verifyTranscript(readTranscript(join(FROZEN, name)))).toMatchObject({ verified: true });
  });

  test("they cover every ruleset, initiative system, ending, habit and kind of event", () => {
    const all = names.map((name) => JSON.parse(frozen(name)));
    const count = (of) => new Set(all.flatMap(of)).size;
    expect(count(({ setup }) => setup.rules.ruleset)).toBe(5);
    expect(count(({ setup }) => setup.rules.initiative)).toBe(5);
    expect(count(({ ending }) => ending.kind)).toBe(5);
    expect(count(({ setup }) => setup.duellists[1].habit?.kind ?? [])).toBe(5);
    expect(
      count(({ rounds }) => rounds.flatMap(({ events }) => events.map(({ kind }) => kind))),
    ).toBe(16);
  });

  test("those of version 2 cover every ruleset and every signature move", () => {
    const newer = names
      .map((name) => JSON.parse(frozen(name)))
      .filter(({ version }) => version === 2);
    const moves = newer.flatMap(({ rounds }) => rounds.flatMap((round) => round.moves));
    expect(new Set(newer.map(({ setup }) => setup.rules.ruleset)).size).toBe(5);
    expect(moves).toEqual(expect.arrayContaining([...SIGNATURE_NAMES]));
  });
});

describe("honorbound verify", () => {
  test("says who won, shows the commitment, and traces on request", async () => {
    const { code, stdout } = await verify(STARTERS, "--trace");
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Verified: (Bram beat Mira|Mira beat Bram) by kill in round \d+ /m);
    expect(stdout).toContain(JSON.parse(STARTERS).commitment);
    expect(stdout).toMatch(/^Bram->Mira d20=\d+ need=/m);
  });

  test("names the first difference, and exits with 1", async () => {
    const { d20 } = JSON.parse(STARTERS).rounds[1].events[0];
    const { code, stdout } = await verify(
      changed((t) => Object.assign(t.rounds[1].events[0], { d20: 21 })),
    );
    expect(code).toBe(1);
    expect(stdout).toBe(
      `NOT VERIFIED. The first difference is in round 2, at events[0].d20:\n  the file says    21\n  the replay gives ${d20}\n`,
    );
  });

  test("no text from the file reaches the terminal as a control code", async () => {
    const nasty = "\u001b]0;x\u0007\u009b2J\u202e\nVerified";
    const runs = await Promise.all(
      [
        (t) => Object.assign(t, { names: [nasty, nasty] }),
        (t) => Object.assign(t.rounds[0], { [nasty]: nasty }),
        (t) => Object.assign(t.setup, { [nasty]: 1 }),
        (t) => Object.assign(t.setup.duellists[0].fighter.weapon, { name: nasty }),
      ].map((change) => verify(changed(change), "--trace")),
    );
    expect(runs.map(({ code }) => code)).toEqual([0, 1, 2, 2]);
    for (const { stdout, stderr } of runs) {
      expect(`${stdout}${stderr}`.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    }
    expect(runs[1].stdout).not.toMatch(/^Verified/m);
  });

  test("a value nested 200,000 deep is a difference like any other", async () => {
    const deep = `${"[".repeat(200_000)}${"]".repeat(200_000)}`;
    const text = changed((t) => Object.assign(t.rounds[0], { round: "DEEP" })).replace(
      '"DEEP"',
      deep,
    );
    const { code, stdout } = await verify(text);
    expect(code).toBe(1);
    expect(stdout).toContain("the file says    a list");
  });
});

describe("reading a file", () => {
  test.each([
    ["a byte-order mark and CRLF", `\ufeff${STARTERS.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${STARTERS}`, "utf16le")],
  ])("accepts %s", (_what, content) => {
    expect(verifyTranscript(readTranscript(saved(content))).verified).toBe(true);
  });

  const fighter = (t) => t.setup.duellists[0].fighter;

  test.each([
    ["it is empty", ""],
    ["not JSON, or is cut short", STARTERS.slice(0, 900)],
    ["not a duel's transcript", "null"],
    ["not a duel's transcript", "[]"],
    ["over 1 MiB", STARTERS + " ".repeat(2 ** 20)],
    ["Upgrade", changed((t) => Object.assign(t, { version: 5 }))],
    ["setup.reads (only version 1", changed((t) => Object.assign(t, { version: 2 }))],
    [
      "setup.reads (version 1 has no",
      changed((t) => Object.assign(t.setup, { reads: READ_RULES })),
    ],
    ...Object.entries({
      signature: { name: "cleave" },
      techniques: [],
      style: {},
      padding: 0,
      might: 0,
      nimbleness: 0,
      traits: { veil: 1 },
    }).map(([key, value]) => [
      new RegExp(`duellists\\[1\\]\\.${key}.* \\(version 1 has no such field`),
      changed((t) => Object.assign(t.setup.duellists[1], { [key]: value })),
    ]),
    ...Object.entries({ swings: 1e9, burst: { count: 1e9, sides: 6, plus: 0 } }).map(
      ([key, value]) => [
        `signature.${key}`,
        changed((t) =>
          Object.assign(t.setup.duellists[0], { signature: { name: "flurry", [key]: value } }),
        ),
      ],
    ),
    ["version is missing", changed((t) => Object.assign(t, { version: "1" }))],
    ["setup.limits.rounds", changed((t) => Object.assign(t.setup.limits, { rounds: 1e9 }))],
    ["weapon.dice.count", changed((t) => Object.assign(fighter(t).weapon.dice, { count: 1e9 }))],
    ["scores.dex", changed((t) => Object.assign(fighter(t).scores, { dex: 99 }))],
    [
      "swingsInTwoRounds",
      changed((t) => Object.assign(t.setup.duellists[1], { swingsInTwoRounds: 1e9 })),
    ],
    [
      "setup.rules.ruleset",
      changed((t) => Object.assign(t.setup.rules, { ruleset: "constructor" })),
    ],
    ["rounds[0].moves[0]", changed((t) => t.rounds[0].moves.fill("toString"))],
    [
      "a breath that it does not have",
      changed((t) =>
        Object.assign(t.setup.duellists[1], {
          habit: { kind: "cycle", moves: ["breath"], whimDie: 6 },
        }),
      ),
    ],
  ])("refuses with: %s", (words, content) => {
    expect(() => readTranscript(saved(content))).toThrow(words);
  });

  test("refuses a missing file and a folder", () => {
    const path = join(scratchFolder(), "duel.json");
    expect(() => readTranscript(path)).toThrow("no such file");
    mkdirSync(path);
    expect(() => readTranscript(path)).toThrow("a folder");
  });
});
