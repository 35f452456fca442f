import { capitalized } from "../../../game/people/names.js";
import { notation, signed, sum } from "../../../rules/dice.js";
import type { FightEvent, Harm, Healing, ImagePopped, Roll, Save } from "../../../rules/events.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { SPELL_NAMES, SPELLS } from "../../../rules/magic/spells.js";
import type { RulesetName } from "../../../rules/rulesets/index.js";
import { bold, counted, lines, listed } from "../../old/text.js";
import { bonusText, changeText, explainAttack, explainSwing } from "./why-swing.js";

type Names = Pair<string | null>;

function rollText({ dice, faces, bonuses, total }: Roll): string {
  const fixed = dice.plus === 0 ? "" : `, ${signed(dice.plus)}`;
  const raw = sum(faces) + dice.plus + sum(bonuses.map(({ value }) => value));
  return lines(
    `- ${notation(dice)} showed ${listed(faces.map(String))}${fixed}`,
    ...bonuses.map(bonusText),
    raw < total && "- it always does at least 1",
  );
}

function spellText(name: string): string | undefined {
  const spell = SPELL_NAMES.find((each) => each === name);
  return spell && `**${capitalized(spell)}.** ${SPELLS[spell].summary}`;
}

function saveText({ d20, need, terms, made }: Save, roll: Roll): string {
  const ward = terms.find(({ name }) => name === "ward");
  const why = ward ? ` (${need + ward.value}, less ${ward.value} for a magic shield)` : "";
  const result = made ? `made, so ${roll.total} is halved, rounding down` : "failed";
  return `- the save against spells needed ${need}${why}, and the d20 showed ${d20}: ${result}`;
}

function explainHarm(event: Harm, names: Names, ruleset: RulesetName): string {
  const { kind, by, name, attack, outcome, roll, save, damage, hp, burnsFor } = event;
  const foe = names[foeOf(by)];
  return lines(
    kind === "breath" ? "**Dragon's breath.** It needs no roll to hit." : spellText(name),
    outcome === "blocked" && `${bold(foe)}'s shield spell stopped it, so no dice were rolled.`,
    attack && explainAttack({ ...attack, outcome: outcome === "hit" ? "hit" : "miss" }, ruleset),
    roll && lines(`**It did ${damage} damage.**`, rollText(roll), save && saveText(save, roll)),
    roll && changeText(foe, hp),
    burnsFor ? `The acid burns again as each of the next ${counted(burnsFor, "round")} opens.` : "",
  );
}

function explainImage(event: ImagePopped, names: Names, ruleset: RulesetName): string {
  const { by, name, attack, wasted, imagesLeft } = event;
  return lines(
    attack && explainAttack({ ...attack, outcome: "hit" }, ruleset),
    `**The ${name} hit a mirror image,** which vanished. ${bold(names[foeOf(by)])} took nothing, and had ${counted(imagesLeft, "image")} left.`,
    wasted.length > 0 &&
      `The blow's dice showed ${listed(wasted.map(String))}, and counted for nothing.`,
  );
}

function healedText(name: string | null, hp: Pair<number>, most: number): string {
  return `${changeText(name, hp)}${hp[1] - hp[0] < most ? " That is the maximum." : ""}`;
}

function explainHealing({ by, name, roll, hp }: Healing, names: Names): string {
  return lines(
    `**${capitalized(name)} healed ${hp[1] - hp[0]}.**`,
    rollText(roll),
    healedText(names[by], hp, roll.total),
  );
}

/** Any event in plain words, die by die, from nothing but itself. */
export function explainEvent(event: FightEvent, names: Names, ruleset: RulesetName): string {
  const [actor, foe] = [names[event.by], names[foeOf(event.by)]];
  switch (event.kind) {
    case "swing":
      return explainSwing(event, names, ruleset);
    case "spell":
    case "breath":
      return explainHarm(event, names, ruleset);
    case "image":
      return explainImage(event, names, ruleset);
    case "cure":
    case "potion":
      return explainHealing(event, names);
    case "bash":
      return lines(
        `**The shield bash did ${event.roll.total} damage.** A fighter who out-reads the foe needs no roll to hit with it.`,
        rollText(event.roll),
        changeText(foe, event.hp),
      );
    case "grace":
      return lines(
        `**Grace.** A cleric of this level who out-reads the foe heals ${event.most}. No dice are rolled.`,
        healedText(actor, event.hp, event.most),
      );
    case "judgement":
      return lines(
        `**Grace.** ${bold(actor)} had just healed ${event.damage}. In a duel, the foe takes what a cleric's grace or cure heals as damage.`,
        changeText(foe, event.hp),
      );
    case "acid":
      return lines(
        `**An acid arrow burned on for ${event.roll.total} damage,** with ${counted(event.roundsLeft, "round")} to go.`,
        rollText(event.roll),
        changeText(actor, event.hp),
      );
    case "shield":
      return `**Shield.** For ${counted(event.rounds, "round")}, ${bold(actor)} is AC ${event.ac} in melee, and safe from magic missile. No dice are rolled.`;
    case "images":
      return lines(
        `${bold(actor)} conjured ${counted(event.count, "mirror image")}, for ${counted(event.rounds, "round")}. Each takes one hit.`,
        rollText(event.roll),
        event.count < event.roll.total && `- there are never more than ${event.count}`,
      );
    case "lost":
      return lines(
        "**The spell was lost,** and its slot with it.",
        event.cause === "hurt"
          ? `${bold(actor)} took damage earlier in the round, before casting ${event.name}.`
          : `${bold(foe)}, a mage, had the edge and countered ${event.name}.`,
      );
    case "reload":
      return `${bold(actor)} spent the round on the ${event.weapon}. ${
        event.roundsLeft === 0
          ? "It is loaded."
          : `After a misfire it needs cleaning: ${counted(event.roundsLeft, "round")} more.`
      }`;
    case "advance":
      return `A duel with a gun in it opens at range. Closing in time to swing takes movement ${event.need}, and ${bold(actor)} has ${event.movement}.`;
  }
}
