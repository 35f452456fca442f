import { expect, test } from "vitest";
import { CATALOGS } from "../../locales/index.js";
import { ENGLISH, Languages } from "../../src/core/chat/language.js";
import { matchMessage } from "../../src/core/matches/views/match.js";
import { roundExplained } from "../../src/core/matches/views/why.js";
import { meleeMessage } from "../../src/features/melees/views/melee.js";
import { seededDice } from "../../src/rules/dice.js";
import { luckOf } from "../../src/rules/duel/luck.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative.js";
import { meleeTranscriptOf, verifyMeleeTranscript } from "../../src/rules/melee/transcript.js";
import { RELIC_NAMES, RELICS } from "../../src/rules/relics/index.js";
import { RULESET_NAMES } from "../../src/rules/rulesets.js";
import { MELEE_TRANSCRIPT, TRANSCRIPT } from "../../src/rules/transcript-schema.js";
import { rulesWith } from "../rules/fighters.js";
import { throughJson } from "../rules/random-duels.js";
import { duelWith, filledTo, heightOf, meleeWith } from "./relic-fights.js";

const PAIRS = RELIC_NAMES.flatMap((one, index) =>
  RELIC_NAMES.slice(index + 1).map((other) => [one, other]),
);

const MOST_PX = { round: 460, ending: 440, melee: 480 };

function textOf({ blocks }): string {
  return blocks.filter((block) => typeof block === "string").join("\n");
}

/** The opening, the round in which most happened, and the ending. */
function fullest(facts) {
  const events = ({ rounds }) => rounds.at(-1).events.length;
  const [busiest] = facts.slice(1, -1).sort((a, b) => events(b) - events(a));
  return [facts[0], busiest ?? [], facts.at(-1)].flat();
}

/** What is wrong with a duel's message: it is too tall, or a relic that acted is not on it. */
function faultsIn(t, facts): string[] {
  const message = matchMessage(t, facts);
  const [height, text, { ending }] = [heightOf(message), textOf(message), facts.state];
  const acted = ending ? [] : (facts.rounds.at(-1)?.events ?? []);
  const unseen = acted.filter(({ relic }) => relic && !text.includes(RELICS[relic].face));
  return [
    ...(height > MOST_PX[ending ? "ending" : "round"] ? [`${height} px:\n${text}`] : []),
    ...unseen.map(({ relic }) => `no ${relic}:\n${text}`),
  ];
}

test.each(RULESET_NAMES)(
  "under %s, a fight with any two relics ends, verifies and fits",
  (ruleset) => {
    const dice = seededDice(`pairs ${ruleset}`);
    const [faults, acted] = [[], new Set()];
    for (const [index, pair] of PAIRS.entries()) {
      const rules = rulesWith({
        ruleset,
        initiative: INITIATIVE_NAMES[index % INITIATIVE_NAMES.length],
      });
      // In turn: both against a monster, both on both sides, and one on each side.
      const [own, foes] = [[pair], [pair, pair], [[pair[0]], [pair[1]]]][
        (index + RULESET_NAMES.indexOf(ruleset)) % 3
      ];
      const facts = duelWith(own, foes, rules, dice);
      const { setup, secret, rounds, state } = facts.at(-1);
      const transcript = TRANSCRIPT.parse(throughJson(transcriptOf(setup, secret, rounds)));
      if (!verifyTranscript(transcript).verified) faults.push(`${pair} does not verify`);
      if (state.ending.kind === "kill" && rounds.at(-1).hp.filter((hp) => hp <= 0).length !== 1)
        faults.push(`${pair} did not leave one standing`);
      faults.push(...fullest(facts).flatMap((each) => faultsIn(ENGLISH, each)));
      for (const { relic } of rounds.flatMap(({ events }) => events)) acted.add(relic);
    }
    expect(faults).toEqual([]);
    expect(RELIC_NAMES.filter((name) => !acted.has(name))).toEqual([]);
  },
);

const broken: string[] = [];
const languages = new Languages(CATALOGS, (key) => broken.push(key));

test.each(Object.keys(CATALOGS))(
  "in %s, six relics or three a side fit, and are explained",
  (locale) => {
    const [t, dice] = [languages.of(locale), seededDice(`many ${locale}`)];
    const faults = [];
    for (const [index, name] of RELIC_NAMES.entries()) {
      const [own, foes] =
        index % 2
          ? [filledTo(6, [name], dice)]
          : [filledTo(3, [name], dice), filledTo(3, [], dice)];
      const facts = duelWith(own, foes, rulesWith(), dice);
      faults.push(...facts.flatMap((each) => faultsIn(t, each)));
      const last = facts.at(-1);
      for (const round of [0, 1, last.rounds.length]) roundExplained(t, last, round, 1);
      expect(luckOf(last.setup, last.rounds, last.state.ending)?.net ?? 0).not.toBeNaN();
    }
    expect(faults).toEqual([]);
    expect(broken).toEqual([]);
  },
);

test.each(RULESET_NAMES)("under %s, a melee of relics ends, verifies and fits", (ruleset) => {
  const dice = seededDice(`melees ${ruleset}`);
  for (const size of [2, 3, 2, 3, 3]) {
    const facts = meleeWith(size, rulesWith({ ruleset }), dice);
    const { setup, secret, rounds } = facts.at(-1);
    const transcript = MELEE_TRANSCRIPT.parse(
      throughJson(meleeTranscriptOf(setup, secret, rounds)),
    );
    expect(transcript.version).toBe(3);
    expect(verifyMeleeTranscript(transcript).verified).toBe(true);
    const messages = facts.map((each) => meleeMessage(ENGLISH, each));
    expect(messages.filter((each) => heightOf(each) > MOST_PX.melee).map(textOf)).toEqual([]);
  }
});
