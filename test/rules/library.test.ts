import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { openDuel } from "../../src/rules/duel/state.js";
import { stepDuel } from "../../src/rules/duel/step.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { newSheet } from "../../src/rules/fighter.js";
import { scripted } from "./scripted.js";

const {
  armorClass,
  character,
  fight,
  honor,
  initiative,
  odds,
  rules,
  seededDice,
  swing,
  trace,
  verifyDuel,
} = library;
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const manual = readFileSync(`${ROOT}/docs/library.md`, "utf8").replaceAll("\r", "");
const [example, printed, error] = [...manual.matchAll(/```\w+\n(.*?)```/gs)].map(
  ([, text]) => text,
);

test("these are the exports, and the manual has each", () => {
  const names = Object.keys(library).sort();
  expect(names).toEqual([
    "armorClass",
    "character",
    "fight",
    "honor",
    "initiative",
    "odds",
    "quickDice",
    "rules",
    "seededDice",
    "swing",
    "trace",
    "verifyDuel",
    "verifyMelee",
  ]);
  expect([...manual.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name).sort()).toEqual(names);
});

test("the manual's example, run against the built package, prints what the manual shows", () => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input: example,
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toBe(printed);
});

test("a swing returns new characters, which carry wounds, wear and a gun's state into the next", () => {
  const [bram, mira] = [character({ weapon: "pistol" }), character({ armor: "plate" })];
  const chosen = rules({ ruleset: "evasion", armorWear: true, firearms: true });
  const first = swing(bram, mira, { rules: chosen, dice: scripted(15, 8, 2, 4) });
  expect(first.defender).toMatchObject({ hp: 11, wear: { marks: 1 } });
  expect(mira.hp).toBe(18);
  const second = swing(first.attacker, first.defender, { rules: chosen, dice: scripted(15, 5, 1) });
  expect(second.swing.weapon).toBe("long sword");
  expect(trace(second.swing, ["A", "B"])).toContain("HIT 6 11->5");
});

test("a fight runs to a fall, or for the rounds given", () => {
  const sides = [character(), character({ hp: 3 })] as const;
  const finished = fight(...sides, { dice: scripted(2, 2, 19, 2) });
  expect(finished).toMatchObject({ winner: 0, defender: { hp: 0 }, swings: { length: 3 } });
  const brief = fight(...sides, { dice: scripted(2), rounds: 1, riposte: false });
  expect(brief).toMatchObject({ winner: undefined, swings: { length: 1 } });
});

test("scores come from the class, a build or the numbers given", () => {
  expect(character({ className: "rogue" }).scores).toEqual({ str: 12, dex: 16, con: 12 });
  expect(character({ scores: "tough" })).toMatchObject({ scores: { con: 17 }, hp: 21 });
  expect(character({ scores: { dex: 3 }, level: undefined }).scores).toEqual({
    str: 17,
    dex: 3,
    con: 12,
  });
});

test("an armor class is the same by its three names, on the ruleset's scale", () => {
  const plate = { name: "plate", descending: 3, ascending: 16, checkPenalty: -6, movement: 60 };
  for (const name of ["plate", 3, 16]) expect(armorClass(name)).toMatchObject(plate);
  expect(armorClass(8).name).toBe("leather");
  expect(armorClass(8, { ruleset: "matrix" }).name).toBe("shield");
});

test("initiative orders any number of characters on two sides", () => {
  const [axe, knife, sword] = (["great axe", "dagger", "long sword"] as const).map((weapon) =>
    character({ weapon }),
  );
  const order = initiative([[axe], [sword, knife]], { dice: scripted(5, 5, 5) });
  expect(order).toEqual([knife, sword, axe]);
});

test("a duel verifies, and does not once a die is changed", () => {
  const setup = duelSetup([{ sheet: newSheet() }, { sheet: newSheet() }], rules());
  const records = [];
  for (let state = openDuel(setup); !state.ending; ) {
    const step = stepDuel(setup, state, "secret", ["strike", "strike"]);
    records.push(step.record);
    state = step.state;
  }
  const transcript = JSON.parse(JSON.stringify(transcriptOf(setup, "secret", records)));
  expect(verifyDuel(transcript).verified).toBe(true);
  transcript.rounds[0].events[0].d20 = 21;
  expect(verifyDuel(transcript)).toMatchObject({
    verified: false,
    difference: { round: 1, found: 21 },
  });
  expect(() => verifyDuel({ ...transcript, setup: null })).toThrow("malformed");
  expect(() => verifyDuel({ ...transcript, version: 1 })).toThrow("version 1 has no such field");
  expect(() => verifyDuel({ ...transcript, version: 5 })).toThrow("version");
  expect(() => verifyDuel({ ...transcript, version: 2 })).toThrow("version 2 has no such field");
});

const FROZEN = `${ROOT}/test/frozen/duels`;
const frozen = (name = "starters.json") => JSON.parse(readFileSync(`${FROZEN}/${name}`, "utf8"));

test("every frozen transcript verifies", () => {
  for (const name of readdirSync(FROZEN)) expect(verifyDuel(frozen(name)).verified).toBe(true);
});

test("a billion dice are refused, and not rolled", () => {
  const transcript = frozen();
  for (const { fighter } of transcript.setup.duellists) fighter.weapon.dice.count = 1e9;
  // In a process of its own, since nothing could end a hang in this one.
  const { stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input: `import { verifyDuel } from "honorbound"; verifyDuel(${JSON.stringify(transcript)});`,
    encoding: "utf8",
    timeout: 20_000,
  });
  expect(stderr).toContain(
    "TypeError: The transcript is malformed at setup.duellists[0].fighter.weapon.dice.count (",
  );
});

test("a false claim of any shape is a difference, and a field of one's own is ignored", () => {
  for (const path of ["commitment", "ending", "checksum"]) {
    expect(verifyDuel({ ...frozen(), [path]: "x" })).toMatchObject({ difference: { path } });
  }
  expect(verifyDuel({ ...frozen(), names: null, note: "mine" }).verified).toBe(true);
});

const [a, dice] = [character(), seededDice("")];

test.each([
  [() => character({ armor: "mithril" }), error?.trim().replace("RangeError: ", "")],
  [
    () => character({ class: "mage" }),
    'A field of a character cannot be "class". Use "className",',
  ],
  [() => character({ className: "constructor" }), 'Use "fighter",'],
  [() => character({ weapon: "longsword" }), '"long sword"'],
  [() => character({ level: "3" }), 'level cannot be "3". Use a whole number from 1 to 20.'],
  [() => character({ scores: { str: 19 } }), "str cannot be 19"],
  [() => character({ hp: 19 }), "from 0 to 18"],
  [() => character("mage"), "must be an object"],
  [() => rules({ ruleset: "5e" }), '"target20", "thac0"'],
  [() => rules({ "armor-wear": true }), '"armorWear"'],
  [() => rules({ firearms: "on" }), "Use true, false."],
  [() => odds(a, a, { ruleset: "matrix" }), 'Use "rules", "roundMs".'],
  [() => odds(a), "The defender is missing"],
  [() => fight(a, a), "dice must be given"],
  [() => fight(a, { ...a, hp: 0 }, { dice }), "The defender has fallen"],
  [() => fight(a, a, { dice, rounds: 0 }), "of 1 or more"],
  [() => honor({ killerLevel: 1 }), "victimLevel cannot be undefined"],
  [() => armorClass(1), '"plate and shield", 10, 9,'],
  [() => initiative([a, a], { dice }), "two sides"],
  [() => verifyDuel("{}"), '"honorbound-duel"'],
])("a mistake in plain JavaScript says what would do: %#", (mistake, message) => {
  expect(mistake).toThrow(message);
});
