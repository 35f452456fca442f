import { describe, expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { LIMITS_TOLD_APART } from "../../src/core/gear/views/relics.js";
import { Solution } from "../../src/rules/balance/solver/solution.js";
import { hopelessStance } from "../../src/rules/duel/hopeless.js";
import { luckOf } from "../../src/rules/duel/luck.js";
import { duelSetup } from "../../src/rules/duel/setup.js";
import { playRound } from "../../src/rules/duel/step.js";
import { versionOf } from "../../src/rules/duel/transcript.js";
import { meleeSetup } from "../../src/rules/melee/setup.js";
import { openMelee } from "../../src/rules/melee/state.js";
import { playMeleeRound } from "../../src/rules/melee/step.js";
import { heldRelics, RELIC_NAMES, RELICS } from "../../src/rules/relics/index.js";
import { choicesIn } from "../../src/rules/shades/learn.js";
import { TRANSCRIPT } from "../../src/rules/transcript-schema.js";
import { BRAM_FIRST, BRAM_WINS_TIE, duel, MIRA_FIRST, MISS, plainDuel } from "./duelling.js";
import { rulesWith, sheetOf } from "./fighters.js";
import { playAtRandom } from "./random-duels.js";

/** Every d20 shows this face and every other die a 2. Bram acts first, and wins the roll of a tie. */
function evenDice(d20 = 19) {
  let [d10s, d20s] = [0, 0];
  const faces = { 10: () => (d10s++ ? 10 : 1), 20: () => (d10s === 0 && d20s++ ? 1 : d20) };
  return { roll: (sides: number) => faces[sides]?.() ?? 2 };
}

const STUBBORN = { techniques: ["follow-through", "stand firm"] };

/** Bram, a cleric at 600 of 1,000 hit points, plays these rounds against a stubborn Mira. */
function played(name, rounds: string, { hp = 600, d20 = 19 } = {}) {
  const bout = duel({ className: "cleric", weapon: "mace" }).brings(1, STUBBORN);
  bout.brings(0, { relics: heldRelics([name]), traits: {} });
  for (const { fighter } of bout.setup.duellists) fighter.maxHp = 1000;
  bout.with(1, { hp: 1000 });
  for (const round of rounds.split(", ")) {
    bout.with(0, { hp });
    Object.assign(bout, playRound(bout.setup, bout.state, evenDice(d20), round.split("/")));
  }
  return bout.record.events.filter(({ kind }) => kind === "relic");
}

const [WIN, TIE, LOSS] = ["strike/feint", "strike/strike", "strike/parry"];

/** What a relic does in the last of some rounds, and like rounds in which it does nothing. */
const SENTENCES = {
  "wolf fang": ["swing, damage of dealt", [WIN], ["feint/parry"]],
  "iron rose": ["damage of taken", ["parry/feint"], [LOSS]],
  "bat wing": ["heal of dealt", ["feint/parry"], [WIN]],
  "turtle shell": ["stop", ["parry/strike"], ["feint/parry"]],
  "smoke pot": ["stop", ["feint/parry"], ["parry/strike"]],
  "red cap": ["win tie, damage of dealt", [TIE, { hp: 500 }], [TIE, { hp: 501 }]],
  "loaded die": ["win tie, damage of dealt", [`${WIN}, ${TIE}`], [`feint/parry, ${TIE}`]],
  "brass bell": ["heal of own hp, unbalance", [TIE], [WIN]],
  "twin mask": ["stop", [TIE], ["parry/strike"]],
  "storm jar": ["damage of foe hp", [`${TIE}, ${WIN}`], [`feint/parry, ${WIN}`]],
  "boat hook": ["damage of dealt", [`${WIN}, ${TIE}`], [`${TIE}, ${TIE}`]],
  "spider silk": ["win tie, heal of own hp", [`${WIN}, parry/parry`], [`${TIE}, parry/parry`]],
  caltrops: ["damage of foe hp, unbalance", [LOSS], [TIE]],
  shackle: ["damage of foe hp, pin", [WIN], [TIE]],
  "cat paw": ["swing, damage of dealt, steady", [LOSS], [TIE]],
  "rat tail": ["win tie, damage of dealt", [`${LOSS}, feint/feint`], [`${TIE}, feint/feint`]],
  "war drum": [
    "renew, recall, stop",
    ["cure light wounds/parry, smite/feint, parry/strike"],
    ["cure light wounds/parry, smite/strike, parry/strike"],
  ],
  "old crown": ["damage of dealt", ["smite/feint"], [WIN]],
  chalice: ["heal of own hp", ["smite/feint", { hp: 400 }], [WIN]],
  "blood pact": ["damage of dealt, cost of own hp, renew", ["smite/feint"], [WIN]],
  "sealed scroll": ["heal of own hp", [`${TIE}, ${WIN}`], [`smite/strike, ${WIN}`]],
  "phoenix feather": ["rise of own hp", [LOSS, { hp: 1 }], [`smite/feint, ${LOSS}`, { hp: 1 }]],
  "falcon hood": ["damage of foe hp", [WIN], [`${TIE}, ${WIN}`]],
  "smith hammer": ["damage of foe hp", [`${TIE}, ${WIN}`], [`parry/parry, ${WIN}`]],
  compass: [
    "swing, heal of own hp",
    [`parry/parry, feint/feint, ${TIE}`],
    [`${TIE}, feint/feint, ${TIE}`],
  ],
  clover: ["swing, damage of foe hp", [WIN, { d20: 1 }], [WIN]],
  "glass blade": ["cost of taken", [LOSS], [TIE]],
  "fool bauble": ["damage of dealt, stumble", [WIN], [TIE]],
};

describe.each(RELIC_NAMES)("%s", (name) => {
  const { clauses } = RELICS[name];

  test("acts when its sentence says so, and not otherwise", () => {
    const [effects, acting, idle] = SENTENCES[name];
    const acts = played(name, ...acting);
    expect(acts.map(({ does, of }) => (of ? `${does} of ${of}` : does)).join(", ")).toBe(effects);
    for (const { does, base, amount, hp } of acts.filter(({ of }) => of)) {
      const { percent } = clauses.find((clause) => clause.does === does);
      const most = does === "heal" ? 1000 - hp[0] : Number.POSITIVE_INFINITY;
      expect(amount).toBe(Math.min(most, Math.ceil((base * percent) / 100)));
    }
    expect(played(name, ...idle)).toEqual([]);
  });

  test("has each of its numbers in its sentence, in every language", () => {
    const numbers = clauses.flatMap(({ does, percent, uses }) => [
      ...(percent ? [does === "cost" ? "price" : "percent"] : []),
      ...(uses && !LIMITS_TOLD_APART.includes(does) ? ["uses"] : []),
    ]);
    for (const { relics } of Object.values(CATALOGS)) {
      const said = relics[`does.${name}`].match(/(?<=\{)(percent|price|uses)/g) ?? [];
      expect(said.sort()).toEqual(numbers.sort());
    }
  });
});

/** Bram holds a relic with these clauses, which act whenever they can. */
function holding(bout, ...clauses) {
  const always = clauses.map((clause) => ({ when: [], ...clause }));
  return bout.brings(0, { relics: [{ name: "clover", clauses: always }] });
}

const barred = ({ state }) => state.seats.map(({ offBalance }) => offBalance);
const HIT = [
  [20, 19],
  [8, 3],
];

describe("an effect", () => {
  test("shares of the damage dealt add up, and are rounded up", () => {
    const half = { does: "damage", percent: 50, of: "dealt" };
    const bout = holding(plainDuel(), half, half).with(1, { hp: 18 });
    expect(bout.round("strike", "feint", ...BRAM_FIRST, ...HIT)).toEqual([
      expect.stringMatching(/HIT 5 18->13$/),
      "Bram->Mira relic clover 50% of 5 HIT 3 13->10",
      "Bram->Mira relic clover 50% of 5 HIT 3 10->7",
    ]);
    const ending = { kind: "kill", winner: 0 };
    expect(luckOf(bout.setup, [bout.record], ending).tallies[0].dealt).toBe(11);
  });

  test("a cost leaves the last hit point", () => {
    const bout = holding(plainDuel(), { does: "cost", percent: 100, of: "own hp" });
    bout.round("strike", "feint", ...BRAM_FIRST, MISS);
    expect(bout.record).toMatchObject({ hp: [1, 18], ending: null });
  });

  test("an answer to a blow can win, but not from a holder whom it felled", () => {
    const thorns = () => holding(plainDuel(), { does: "damage", percent: 100, of: "taken" });
    const [standing, felled] = [18, 1].map((hp) => thorns().with(0, { hp }).with(1, { hp: 1 }));
    for (const bout of [standing, felled]) bout.round("feint", "strike", ...MIRA_FIRST, ...HIT);
    expect([standing, felled].map(({ state }) => state.ending.winner)).toEqual([0, 1]);
  });

  test("a holder rises only as often as its uses, even from acid", () => {
    const magic = { slotsSpent: 0, acid: { dice: { count: 1, sides: 4, plus: 20 }, rounds: 2 } };
    const bout = holding(plainDuel(), { does: "rise", percent: 50, of: "own hp", uses: 1 });
    bout.with(0, { magic }).round("strike", "feint", ...BRAM_FIRST, [4, 1], MISS);
    expect(bout.record.hp).toEqual([9, 18]);
    bout.round("parry", "strike", ...BRAM_FIRST, [4, 1]);
    expect(bout.state.ending.winner).toBe(1);
  });

  test("a tie that is won costs the foe its swing and balance, until the uses are gone", () => {
    const bout = holding(plainDuel(), { does: "win tie", uses: 1 });
    expect(bout.round("parry", "parry", ...MIRA_FIRST, MISS)).toHaveLength(2);
    expect(barred(bout)).toEqual([undefined, "parry"]);
    bout.round("feint", "feint", ...BRAM_WINS_TIE, ...BRAM_FIRST, MISS, MISS);
    expect(bout.record.read.why).toBe("contest");
  });

  test("two who would both win a tie roll for it", () => {
    const bout = holding(plainDuel(), { does: "win tie" });
    bout.brings(1, { relics: bout.setup.duellists[0].relics });
    expect(bout.round("feint", "feint", ...BRAM_WINS_TIE, ...BRAM_FIRST, MISS, MISS)).toHaveLength(
      2,
    );
  });

  test("a stop takes all of the foe's swings", () => {
    const bout = holding(plainDuel({}, { level: 13 }), { does: "stop" });
    expect(bout.round("feint", "strike", ...MIRA_FIRST)).toEqual(["Bram->Mira relic clover STOP"]);
  });

  test.each([
    ["pin", "feint", [undefined, "parry"]],
    ["stumble", "feint", ["strike", "feint"]],
    ["unbalance", "parry", ["strike", "parry"]],
    ["steady", "parry", [undefined, undefined]],
  ])("%s, on a Strike against a %s, bars %j", (does, foes, bars) => {
    const bout = holding(plainDuel(), { does });
    bout.round("strike", foes, ...BRAM_FIRST, MISS);
    expect(barred(bout)).toEqual(bars);
  });

  test("a signature move and a spell return", () => {
    const bout = holding(duel({ className: "mage" }), { does: "renew" }, { does: "recall" });
    bout.round("backlash", "feint", ...BRAM_FIRST, MISS);
    expect(bout.state.seats[0].signatureSpent).toBeUndefined();
    bout.round("magic missile", "strike", ...BRAM_FIRST, MISS);
    expect(bout.condition(0).magic.slotsSpent).toBe(0);
  });
});

describe("what mirrors the rules", () => {
  test("goes by the stance that was really barred", () => {
    const bout = holding(plainDuel(), { does: "pin" }, { does: "stumble" });
    const reads = [
      ["strike", "feint"],
      ["feint", "strike"],
    ].map((moves) => {
      bout.round(...moves, ...BRAM_FIRST, MISS);
      return bout.record.read;
    });
    expect(choicesIn(bout.setup, reads, 0)[1].open).toEqual(["parry", "feint"]);
    const turn = { move: "feint", read: reads[1], seat: 0 };
    expect(hopelessStance(bout.setup.duellists[0], turn, "feint")).toBe("feint");
  });

  test("refuses to solve a duel with a relic", () => {
    expect(() => new Solution(holding(duel(), { does: "stop" }).setup, 3)).toThrow("relics");
  });
});

describe("a setup", () => {
  const sheet = sheetOf({});
  const setupWith = (relics) => duelSetup([{ sheet, relics }, { sheet }], rulesWith());

  test("holds a relic once, and without any is as it always was", () => {
    expect(setupWith(["clover", "chalice", "clover"])).toEqual(setupWith(["chalice", "clover"]));
    expect(JSON.stringify(setupWith([]))).not.toContain("relic");
    expect([[], ["clover"]].map((relics) => versionOf(setupWith(relics)))).toEqual([3, 4]);
  });

  test("is refused under another version, or with a relic twice", () => {
    const { transcript } = playAtRandom(setupWith(["clover"]), "secret");
    const fault = (claim) => TRANSCRIPT.safeParse(claim).error?.issues[0].message;
    expect(fault(transcript)).toBeUndefined();
    expect(fault({ ...transcript, version: 3 })).toBe("its setup is of version 4");
    transcript.setup.duellists[0].relics.push(...heldRelics(["clover"]));
    expect(fault(transcript)).toBe("a relic is held twice");
  });

  test("may hold every relic, but not so many swings that a replay would be slow", () => {
    const { transcript } = playAtRandom(setupWith(RELIC_NAMES), "secret");
    const fault = () => TRANSCRIPT.safeParse(transcript).error?.issues[0].message;
    expect(fault()).toBeUndefined();
    for (const relic of transcript.setup.duellists[0].relics)
      relic.clauses = [{ when: [], does: "swing" }];
    expect(fault()).toBe("its relics give more than 8 swings");
  });
});

describe("in a melee", () => {
  /** Places 0 and 1 against 2 and 3. Only place 0 holds a relic, and everyone but it attacks it. */
  function fought(clause, moves) {
    const team = [{ sheet: sheetOf({}) }, { sheet: sheetOf({}) }];
    const setup = meleeSetup([team, team], rulesWith());
    setup.duellists[0].relics = [{ name: "clover", clauses: [{ when: [], ...clause }] }];
    const orders = moves.map((move, place) => ({ move, target: [2, 3, 0, 0][place] }));
    let rolled = 0;
    const dice = { roll: (sides: number) => (sides === 10 ? ++rolled : 1) };
    return playMeleeRound(setup, openMelee(setup), dice, orders);
  }

  test("a foe stays off balance, though its own turn comes later", () => {
    const { state } = fought({ does: "unbalance" }, ["feint", "strike", "strike", "strike"]);
    expect(state.fighters.map(({ offBalance }) => offBalance)).toEqual([
      "feint",
      undefined,
      "strike",
      undefined,
    ]);
  });

  test("one use wins one tie, however many foes attack", () => {
    const { record } = fought({ does: "win tie", uses: 1 }, ["parry", "strike", "parry", "parry"]);
    const reads = record.turns.map(({ read }) => read.why);
    expect(reads).toEqual(["relic", "beats", "relic", "contest"]);
  });
});
