import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRequests } from "../../src/cli/simulation/request.js";
import { honorbound, scratchFolder } from "../hosting/host.js";

const simulate = (folder, ...args) => honorbound(folder, ["simulate", "--duels", "60", ...args]);
const requests = (fighters, options = {}) => readRequests(fighters, { seed: "", ...options });

test("it prints a table with intervals, and draws every pairing", async () => {
  const folder = scratchFolder();
  const fighters = ["fighter,3,strong,Plate Mail,shield+1,long sword,potion", "mage", "wolf"];
  const { code, stdout, stderr } = await simulate(folder, ...fighters, "--svg", "map.svg");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /^fighter +[\d.]+ ±[\d.]+ +\d+ +level 3, strong, plate, shield \+1, long sword, potion, \w+$/m,
  );
  expect(stdout).toMatch(/^wolf( +[\d.]+ ±[\d.]+){2} +-$/m);
  const svg = readFileSync(join(folder, "map.svg"), "utf8");
  expect(svg.match(/ against .*? over \d+ duels/g)).toHaveLength(9);
  expect(svg).not.toMatch(/undefined|NaN/);
});

test("--json is the same for the same seed, and its pairings add up", async () => {
  const folder = scratchFolder();
  const args = ["rogue", "cleric", "--json", "--level", "2,4", "--ruleset", "evasion,matrix"];
  const [first, again, other] = await Promise.all(
    ["a", "a", "b"].map((seed) =>
      simulate(folder, ...args, "--initiative", "side", "--seed", seed),
    ),
  );
  expect(again.stdout).toBe(first.stdout);
  const { tourneys } = JSON.parse(first.stdout);
  expect(JSON.parse(other.stdout).tourneys).not.toEqual(tourneys);
  expect(
    tourneys.map(({ rules, level }) => `${rules.ruleset} ${rules.initiative} ${level}`),
  ).toEqual(["evasion side 2", "evasion side 4", "matrix side 2", "matrix side 4"]);
  const [rogue, cleric] = tourneys[0].standings;
  expect(rogue.against[1].rate + cleric.against[0].rate).toBeCloseTo(1);
});

test("--kits reports each kit both ways, and refuses fighters", async () => {
  const folder = scratchFolder();
  const { stdout } = await simulate(folder, "--kits", "--level", "1");
  expect(stdout).toMatch(/^rogue( +[\d.]+ ±[\d.]+){2} +level 1, quick, /m);
  expect(stdout).toMatch(/^mage and mage( +[\d.]+){2}$/m);
  const refused = await simulate(folder, "--kits", "rogue");
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("Leave out fighters") });
});

test("a file that cannot be written is refused before the work, and nothing is left", async () => {
  const folder = scratchFolder();
  for (const file of ["missing/map.svg", "."]) {
    const { code, stdout, stderr } = await simulate(folder, "--svg", file);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/^Cannot write .*\n$/);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test("rules are set as /settings takes them, and one fighter meets its twin", () => {
  const [{ rules, entrants }] = requests(["ranger,pistol"], {
    set: ["Firearms=ON", "soak-dice=2dth"],
  });
  expect(rules).toMatchObject({ firearms: true, soakDice: "2dth" });
  expect(entrants).toHaveLength(2);
});

test.each([
  [["figther"], {}, "Did you mean fighter?"],
  [["fighter,21"], {}, "from 1 to 20"],
  [["fighter,sword"], {}, "short sword or long sword"],
  [["fighter,plate+3"], {}, "up to +2"],
  [["fighter,great axe,shield"], {}, "both hands"],
  [["fighter,pistol"], {}, "--set firearms=on"],
  [["fighter,potion,potion,potion"], {}, "2 potions"],
  [["dragon,5"], {}, "no level"],
  [["\u001b[2Jx"], {}, '"\ufffd[2Jx"'],
  [[], { duels: "0" }, "--duels is a whole number"],
  [[], { duels: "1e9" }, "--duels is a whole number"],
  [[], { level: "1,,2" }, "A level is"],
  [[], { ruleset: "gurps" }, "target20"],
  [[], { initiative: "dice" }, "roll-off"],
  [[], { set: ["cooldown=2"] }, "crit-damage"],
  [[], { set: ["fouling"] }, "on or off"],
])("%j with %j is refused: %s", (fighters, options, words) => {
  expect(() => requests(fighters, options)).toThrow(words);
});

test("--gauntlet reports every tier, relic and target, the same for the same seed", async () => {
  const run = (...args) =>
    honorbound(scratchFolder(), ["simulate", "--gauntlet", "--duels", "2", ...args]);
  const { code, stdout } = await run();
  expect(code).toBe(0);
  expect(stdout.match(/^tier \d +[\d.]+ ±/gm)).toHaveLength(25);
  expect(stdout.match(/ (met|MISSED)$/gm)).toHaveLength(10);
  expect(stdout).toMatch(/^wolf fang +\d+ +\d+$/m);
  expect(stdout).not.toMatch(/undefined|NaN/);

  const json = async () => JSON.parse((await run("--json", "--ruleset", "evasion")).stdout);
  const first = await json();
  expect(await json()).toEqual(first);
  expect(first.gauntlets.map(({ rules }) => rules.ruleset)).toEqual(["evasion"]);
  expect(first.targets).toBeUndefined();
  expect(await run("--level", "3")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Leave out"),
  });
});
