import { CLASS_NAMES } from "../../src/rules/classes/index.js";
import { pick, seededDice } from "../../src/rules/dice.js";
import { MONSTER_NAMES } from "../../src/rules/duel/monsters.js";
import { TECHNIQUE_NAMES } from "../../src/rules/duel/techniques.js";
import { newSheet } from "../../src/rules/fighter.js";
import { awaitedPlaces, openMovesOf } from "../../src/rules/melee/orders.js";
import { meleeSetup, monsterParty, placesOf } from "../../src/rules/melee/setup.js";
import { openMelee, targetsOf } from "../../src/rules/melee/state.js";
import { stepMelee, stopMelee } from "../../src/rules/melee/step.js";
import { meleeTranscriptOf } from "../../src/rules/melee/transcript.js";
import { WEAPONS } from "../../src/rules/weapons.js";
import { rulesWith } from "./fighters.js";
import { throughJson } from "./random-duels.js";

const NAMES = ["Ann", "Bram", "Cleo", "Dov", "Esme", "Finn"];
const GUNS = Object.keys(WEAPONS).filter((name) => WEAPONS[name].lock);

function anySetup(rules, dice) {
  const size = pick([2, 3], dice);
  const entry = () => ({
    sheet: newSheet({
      className: pick(CLASS_NAMES, dice),
      ...(dice.roll(6) === 1 && { weapon: pick(GUNS, dice) }),
    }),
    potions: dice.roll(3) - 1,
    techniques: [pick(TECHNIQUE_NAMES, dice)],
  });
  const team = () => Array.from({ length: size }, entry);
  const foes = dice.roll(3) === 1 ? monsterParty(pick(MONSTER_NAMES, dice), size) : team();
  return meleeSetup([team(), foes], rulesWith({ ...rules, firearms: true }), dice.roll(14));
}

/** Random teams give random legal orders to the end. The state goes through JSON, as in the bot. */
export function meleeAtRandom(rules, secret: string) {
  const dice = seededDice(`orders ${secret}`);
  const setup = anySetup(rules, dice);
  const states = [openMelee(setup)];
  const records = [];
  for (let state = states[0]; !state.ending; ) {
    const orders = placesOf(setup).map((place) => {
      if (!awaitedPlaces(setup, state).includes(place)) return null;
      const fancy = dice.roll(100);
      const idle = fancy <= 2 ? "yield" : "missed";
      const move = fancy <= 10 ? idle : pick(openMovesOf(setup, state, place), dice);
      return { move, target: pick(targetsOf(setup, state, place), dice) };
    });
    const step =
      dice.roll(100) === 1 ? stopMelee(state, "host") : stepMelee(setup, state, secret, orders);
    state = throughJson(step.state);
    states.push(state);
    records.push(step.record);
  }
  const names = NAMES.slice(0, 2 * setup.size);
  return {
    setup,
    states,
    transcript: throughJson(meleeTranscriptOf(setup, secret, records, names)),
  };
}
