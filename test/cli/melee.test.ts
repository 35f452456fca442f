import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulateMelees } from "../../src/cli/simulation/run.js";
import { readTranscript } from "../../src/cli/verify.js";
import { packageRoot } from "../../src/core/store/file/installation.js";
import { verifyDuel, verifyMelee } from "../../src/index.js";
import { honorbound, scratchFolder } from "../hosting/host.js";

// These are never written again: if one fails, mend the engine.
const FROZEN = join(packageRoot, "test/frozen/melees");
const SAMPLE = "thac0-count-up-kill.json";

function changed(change) {
  const transcript = JSON.parse(readFileSync(join(FROZEN, SAMPLE), "utf8"));
  change(transcript);
  return transcript;
}

function saved(transcript) {
  const file = join(scratchFolder(), "melee.json");
  writeFileSync(file, JSON.stringify(transcript));
  return file;
}

test("the frozen melees verify, and cover every ruleset and initiative system", () => {
  const all = readdirSync(FROZEN).map((name) => readTranscript(join(FROZEN, name)));
  for (const transcript of all) expect(verifyMelee(transcript)).toMatchObject({ verified: true });
  expect(new Set(all.map(({ setup }) => setup.rules.ruleset)).size).toBe(5);
  expect(new Set(all.map(({ setup }) => setup.rules.initiative)).size).toBe(5);
});

test("honorbound verify names the teams and traces, or names the first difference", async () => {
  const tampered = changed(({ rounds }) => rounds[1].hp[0]++);
  const [good, bad] = await Promise.all([
    honorbound(packageRoot, ["verify", join(FROZEN, SAMPLE), "--trace"]),
    honorbound(packageRoot, ["verify", saved(tampered)]),
  ]);
  expect([good.code, bad.code]).toEqual([0, 1]);
  expect(good.stdout).toMatch(/^Round 1\norder: /);
  expect(good.stdout).toMatch(/^Verified: \w+ \+ \w+ beat \w+ \+ \w+ by kill in round \d+ /m);
  expect(bad.stdout).toContain("NOT VERIFIED. The first difference is in round 2, at hp[0]:");
});

test.each([
  ["commitment", (t) => Object.assign(t, { secret: "another" })],
  ["orders[0].target", (t) => Object.assign(t.rounds[0].orders[0], { move: "parry", target: 1 })],
  ["orders[0].move", (t) => Object.assign(t.rounds[0].orders[0], { move: "breath" })],
  ["orders[3]", (t) => t.rounds[0].orders.pop()],
  ["turns[0].actor", (t) => t.rounds[0].turns.reverse()],
  ["rounds.length", (t) => t.rounds.pop()],
  ["ending.winner", (t) => Object.assign(t.ending, { winner: 1 - t.ending.winner })],
  ["checksum", (t) => t.setup.limits.rounds++],
])("a change is found at %s", (path, change) => {
  expect(verifyMelee(changed(change))).toMatchObject({ verified: false, difference: { path } });
});

test.each([
  ["setup.duellists (expected two teams", (t) => t.setup.duellists.pop()],
  ["setup.size", (t) => Object.assign(t.setup, { size: 4 })],
  ["rounds[0].orders[0].target", (t) => Object.assign(t.rounds[0].orders[0], { target: -1 })],
])("a file that is malformed at %s is refused", (where, change) => {
  expect(() => verifyMelee(changed(change))).toThrow(`malformed at ${where}`);
  expect(() => readTranscript(saved(changed(change)))).toThrow(`malformed at ${where}`);
});

test("a newer version asks for an upgrade, and a melee is not taken for a duel", () => {
  const newer = changed((t) => Object.assign(t, { version: 4 }));
  expect(() => readTranscript(saved(newer))).toThrow("reads up to version 3. Upgrade");
  expect(() => verifyDuel(newer)).toThrow('format cannot be "honorbound-melee"');
});

test("simulate --melee prints a table for each size, and takes no fighters", async () => {
  const args = ["simulate", "--melee", "--duels", "2", "--level", "1"];
  const { code, stdout } = await honorbound(scratchFolder(), args);
  expect(code).toBe(0);
  expect(stdout.match(/^== thac0, level 1, [23] a side: /gm)).toHaveLength(2);
  expect(stdout).toMatch(/^The median melee +at most 10 +\d+ to \d+ +met$/m);
  await expect(simulateMelees(["mage"], { seed: "" })).rejects.toThrow(
    "--melee draws its own teams.",
  );
});
