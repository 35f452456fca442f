/** Fights with relics, played at random and drawn without a store. */

import { go } from "../../src/core/chat/views/navigation.js";
import { rowHeight, textHeight } from "../../src/core/chat/views/pages.js";
import { liveMessage } from "../../src/core/matches/views/match.js";
import { friendly } from "../../src/features/duels/formats.js";
import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { pick, sum } from "../../src/rules/dice.js";
import { monstersNear } from "../../src/rules/duel/monsters.js";
import { openMoves } from "../../src/rules/duel/moves.js";
import { duelSetup, sparSetup } from "../../src/rules/duel/setup.js";
import { bySeat, openDuel } from "../../src/rules/duel/state.js";
import { stepDuel } from "../../src/rules/duel/step.js";
import { kitted } from "../../src/rules/kits.js";
import { awaitedPlaces, openMovesOf } from "../../src/rules/melee/orders.js";
import { meleeSetup, placesOf } from "../../src/rules/melee/setup.js";
import { openMelee, targetsOf } from "../../src/rules/melee/state.js";
import { stepMelee } from "../../src/rules/melee/step.js";
import { DEFAULT_RULES } from "../../src/rules/options.js";
import { RELIC_NAMES } from "../../src/rules/relics/index.js";

/** Of 18 letters each, which is what the heights allow for. */
const NAMES = ["Aldegonde", "Bartholde", "Cunegonda", "Dagoberta", "Ermengard", "Fredegund"].map(
  (name) => `${name} the Bold`,
);

/** These relics and random others, `count` in all. */
export function filledTo(count: number, relics, dice) {
  const held = new Set(relics);
  while (held.size < count) held.add(pick(RELIC_NAMES, dice));
  return [...held];
}

const KITS = CLASS_NAMES.map((className) => kitted(className, 1, DEFAULT_RULES).sheet);

function entrant(relics, level, dice) {
  return { sheet: { ...pick(KITS, dice), level }, potions: dice.roll(2) - 1, relics };
}

/** As a gauntlet's round has. */
const WITH_ANOTHER_ROW = {
  ...friendly,
  roundView: (t, facts) => liveMessage(t, facts, undefined, [[go(t, "home")]]),
};

/** `next` fights a round. Returns the facts of the opening, and then of each round. */
function fought(setup, opening, secret, entrants, next) {
  const seats = entrants.map((each, place) => ({
    monster: each.sheet ? null : each,
    character: each.sheet && { name: NAMES[place], className: each.sheet.className },
    ready: false,
  }));
  const clock = seats.at(-1).monster ? 0 : 45_000;
  const first = {
    ...{ number: 1234, setup, state: opening, rounds: [], seats, secret, commitment: "0" },
    ...{ turnMs: clock, timeLeftMs: clock, dueAtMs: null, detail: "brief", bars: true },
    banners: [],
    format: seats.at(-1).monster ? WITH_ANOTHER_ROW : friendly,
    names: seats.map(({ monster }, place) => (monster ? { monster, foe: NAMES[0] } : NAMES[place])),
  };
  const facts = [first];
  while (!facts.at(-1).state.ending) {
    const { state, record } = next(facts.at(-1).state);
    facts.push({ ...first, state, rounds: [...facts.at(-1).rounds, record] });
  }
  return facts;
}

/** Against a member who holds `foes`, or without those a monster. */
export function duelWith(own, foes, rules, dice) {
  const [level, secret] = [dice.roll(20), `secret ${dice.roll(1e9)}`];
  const player = entrant(own, level, dice);
  const foe = foes ? entrant(foes, level, dice) : pick(monstersNear(level), dice);
  const setup = foes ? duelSetup([player, foe], rules) : sparSetup(player, foe, rules);
  const move = (state, seat) => {
    if (setup.duellists[seat].habit) return null;
    return foes && dice.roll(40) === 1 ? "missed" : pick(openMoves(setup, state, seat), dice);
  };
  return fought(setup, openDuel(setup), secret, [player, foe], (state) =>
    stepDuel(
      setup,
      state,
      secret,
      bySeat((seat) => move(state, seat)),
    ),
  );
}

/** Between two teams of `size`, in which everyone holds three relics. */
export function meleeWith(size: number, rules, dice) {
  const [level, secret] = [dice.roll(20), `secret ${dice.roll(1e9)}`];
  const teams = bySeat(() =>
    Array.from({ length: size }, () => entrant(filledTo(3, [], dice), level, dice)),
  );
  const setup = meleeSetup(teams, rules);
  const order = (state, place) =>
    awaitedPlaces(setup, state).includes(place)
      ? {
          move: pick(openMovesOf(setup, state, place), dice),
          target: pick(targetsOf(setup, state, place), dice),
        }
      : null;
  return fought(setup, openMelee(setup), secret, teams.flat(), (state) =>
    stepMelee(
      setup,
      state,
      secret,
      placesOf(setup).map((place) => order(state, place)),
    ),
  );
}

/** A card's padding, its divider and the gaps between its blocks. */
const FRAME_PX = 31;

/** On a phone, by the measures that the views go by. */
export function heightOf({ blocks }): number {
  const heights = blocks.map((block) => {
    if (typeof block === "string") return block ? textHeight(block) : 0;
    const buttons = (block?.components ?? []).map(({ label, emoji }) => ({ label, emoji }));
    return rowHeight(buttons);
  });
  return FRAME_PX + sum(heights);
}
