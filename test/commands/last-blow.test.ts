import { expect, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { lowestHit } from "../../src/core/log/views/deeds.js";
import { lastRoundText } from "../../src/core/matches/views/ending.js";
import { castOf } from "../../src/core/matches/views/round.js";
import { seededDice } from "../../src/rules/dice.js";
import { isBeaten } from "../../src/rules/duel/read.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { rulesWith } from "../rules/fighters.js";
import { duelWith, filledTo } from "../screens/relic-fights.js";

/** The endings of fights with six relics, against monsters. */
function endings(ruleset, count: number) {
  const dice = seededDice(`last blows ${ruleset}`);
  return Array.from({ length: count }, () =>
    duelWith(filledTo(6, [], dice), undefined, rulesWith({ ruleset }), dice).at(-1),
  );
}

test.each(RULESET_NAMES)("under %s, a swing hits just when it shows the face needed", (ruleset) => {
  const swings = endings(ruleset, 60)
    .flatMap(({ rounds }) => rounds.flatMap(({ events }) => events))
    .filter(({ kind }) => kind === "swing");
  const untrue = (swing) => swing.d20 >= lowestHit(swing, ruleset) !== (swing.outcome === "hit");
  expect(swings.filter(untrue)).toEqual([]);
  expect(Math.min(...swings.map((swing) => lowestHit(swing, ruleset)))).toBeGreaterThan(0);
});

test("a gun needs a face above those that misfire and hang fire", () => {
  expect(lowestHit({ need: 1, misfireUpTo: 2 }, "thac0")).toBe(4);
});

test("an ending says why one whose stance was beaten struck the last blow", () => {
  const told = endings("thac0", 300)
    .filter(({ setup, rounds }) => {
      const { read, events } = rounds.at(-1);
      return events.at(-1)?.kind === "swing" && isBeaten(setup, read, events.at(-1).by);
    })
    .map(
      (facts) =>
        /still swings|gains a swing/.exec(
          lastRoundText(ENGLISH, facts, castOf(ENGLISH, facts)),
        )?.[0],
    );
  expect(new Set(told)).toEqual(new Set(["still swings", "gains a swing"]));
});
