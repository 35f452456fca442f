import fc from "fast-check";
import { expect, test } from "vitest";
import { ENGLISH } from "../../src/chat/language.js";
import { explainRound } from "../../src/chat/views/brawls/why-round.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative/index.js";
import { type Bout, BRAM_FIRST, BRAM_WINS_TIE, duel, MISS, NAMES } from "./duelling.js";
import { SEEDED } from "./fighters.js";
import { anySetup, playAtRandom } from "./random-duels.js";

const explained = ({ record, setup }: Bout) =>
  explainRound(ENGLISH, record, NAMES, setup).split("\n");

test("a round says which stance won, what the edge gave, and who went first", () => {
  const bout = duel();
  bout.round("feint", "parry", ...BRAM_FIRST, MISS, MISS);
  expect(explained(bout)).toEqual([
    "**Bram** had the edge: Feint beats Parry.",
    "With the edge, a Feint ignores armor and needs 4 less to hit.",
    "**Bram** went first. The lower total does.",
    "- **Bram** got **6**: d10 showed 1 and +5 for the move's speed",
    "- **Mira** got **15**: d10 showed 10 and +5 for the move's speed",
  ]);
});

test("equal stances show the dice that decided them", () => {
  const bout = duel({ armor: "plate" });
  bout.round("strike", "strike", ...BRAM_WINS_TIE, ...BRAM_FIRST, MISS, MISS);
  expect(explained(bout).slice(0, 3)).toEqual([
    "Both moves were a Strike, so the dice gave **Bram** the edge.",
    "- **Bram** got **14**: d20 showed 20 and -6 for armor",
    "- **Mira** got **1**: d20 showed 1",
  ]);
});

test.each(INITIATIVE_NAMES)("under %s, every round names who went first, and why", (system) => {
  for (const setup of fc.sample(anySetup("thac0", system), { ...SEEDED, numRuns: 10 })) {
    for (const record of playAtRandom(setup, "secret").records) {
      const text = explainRound(ENGLISH, record, NAMES, setup);
      const { order, sides, fighters } = record.initiative ?? {};
      if (order) expect(text).toContain(`**${NAMES[order[0]]}** went first`);
      else expect(text).toBe("");
      for (const { total } of sides ?? fighters ?? []) expect(text).toContain(`got **${total}**`);
    }
  }
});
