/** Any event of a fight in plain words, die by die. */

import { notation, sum } from "../../../rules/dice.js";
import type { FightEvent, Harm, Healing, ImagePopped, Roll, Save } from "../../../rules/events.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { SPELL_NAMES } from "../../../rules/magic/spells.js";
import type { HeldRelic } from "../../../rules/relics/index.js";
import type { RulesetName } from "../../../rules/rulesets.js";
import type { Translator } from "../../chat/language.js";
import { bold, itemName } from "../../chat/views/names.js";
import { bullets, capitalized, lines, strong } from "../../chat/views/text.js";
import { burstName } from "../../matches/views/words.js";
import type { FighterName } from "../../people/names.js";
import { explainRelic } from "./relic-deeds.js";
import {
  bonusTexts,
  changeText,
  explainAttack,
  explainSwing,
  facesText,
  fixedText,
} from "./why-swing.js";

type Names = Pair<FighterName>;

/** An event stores the id of a spell, a weapon or a potion in the same field. */
function sourceName(t: Translator, id: string): string {
  const spell = SPELL_NAMES.find((each) => each === id);
  return spell ? t(`names.spell.${spell}`) : itemName(t, id);
}

function rollText(t: Translator, { dice, faces, bonuses, total }: Roll): string {
  const raw = sum(faces) + dice.plus + sum(bonuses.map(({ value }) => value));
  return bullets(
    t("why.dice", { dice: notation(dice), faces: facesText(t, faces) }),
    fixedText(t, dice),
    ...bonusTexts(t, bonuses),
    raw < total && t("why.leastRoll"),
  );
}

function spellText(t: Translator, id: string): string | undefined {
  const spell = SPELL_NAMES.find((each) => each === id);
  return spell && lines(strong(capitalized(sourceName(t, spell))), t(`names.spellDoes.${spell}`));
}

function saveText(t: Translator, { d20, need, terms, made }: Save, { total }: Roll): string {
  const ward = terms.find(({ name }) => name === "ward")?.value;
  return bullets(
    made ? t("why.saveMade", { need, d20, total }) : t("why.saveFailed", { need, d20 }),
    ward !== undefined && t("why.saveWard", { ward, usual: need + ward }),
  );
}

function explainHarm(t: Translator, event: Harm, names: Names, ruleset: RulesetName): string {
  const { kind, by, name, attack, outcome, roll, save, damage, hp, burnsFor = 0 } = event;
  const foe = names[foeOf(by)];
  return lines(
    kind === "breath" ? t("why.breath") : spellText(t, name),
    outcome === "blocked" && t("why.blocked", { name: bold(t, foe) }),
    attack && explainAttack(t, { ...attack, outcome: outcome === "hit" ? "hit" : "miss" }, ruleset),
    roll && lines(t("why.damage", { damage }), rollText(t, roll), save && saveText(t, save, roll)),
    roll && changeText(t, foe, hp),
    burnsFor > 0 && t("why.burnsOn", { rounds: burnsFor }),
  );
}

function explainImage(
  t: Translator,
  { by, name, attack, wasted, imagesLeft }: ImagePopped,
  names: Names,
  ruleset: RulesetName,
): string {
  const caster = bold(t, names[foeOf(by)]);
  return lines(
    attack && explainAttack(t, { ...attack, outcome: "hit" }, ruleset),
    t("why.imagePopped", { attack: sourceName(t, name), name: caster, left: imagesLeft }),
    wasted.length > 0 && t("why.wasted", { faces: facesText(t, wasted) }),
  );
}

function healedText(t: Translator, who: FighterName, hp: Pair<number>, most: number): string {
  return lines(changeText(t, who, hp), hp[1] - hp[0] < most && t("why.atMaximum"));
}

function explainHealing(t: Translator, { by, name, roll, hp }: Healing, names: Names): string {
  return lines(
    t("why.healed", { source: capitalized(sourceName(t, name)), amount: hp[1] - hp[0] }),
    rollText(t, roll),
    healedText(t, names[by], hp, roll.total),
  );
}

/** It needs nothing but the event, so an old one reads the same after the settings change. `relics` are those of its seat, where the fight's setup is at hand. */
export function explainEvent(
  t: Translator,
  event: FightEvent,
  names: Names,
  ruleset: RulesetName,
  relics?: readonly HeldRelic[],
): string {
  const [actor, foe] = [names[event.by], names[foeOf(event.by)]];
  const name = bold(t, actor);
  switch (event.kind) {
    case "swing":
      return explainSwing(t, event, names, ruleset);
    case "spell":
    case "breath":
      return explainHarm(t, event, names, ruleset);
    case "image":
      return explainImage(t, event, names, ruleset);
    case "cure":
    case "potion":
      return explainHealing(t, event, names);
    case "bash":
      return lines(
        t("why.bash", { damage: event.roll.total }),
        rollText(t, event.roll),
        changeText(t, foe, event.hp),
      );
    case "burst":
      return lines(
        t(event.name === "spark" ? "why.spark" : "why.burst", {
          name: burstName(t, event.name),
          damage: event.roll.total,
        }),
        rollText(t, event.roll),
        changeText(t, foe, event.hp),
      );
    case "grace":
      return lines(
        t("why.grace", { most: event.most }),
        healedText(t, actor, event.hp, event.most),
      );
    case "judgement":
      return lines(
        t("why.judgement", { name, damage: event.damage }),
        changeText(t, foe, event.hp),
      );
    case "acid":
      return lines(
        t("why.acid", { damage: event.roll.total, rounds: event.roundsLeft }),
        rollText(t, event.roll),
        changeText(t, actor, event.hp),
      );
    case "shield":
      return t("why.shield", { name, ac: event.ac, rounds: event.rounds });
    case "images":
      return lines(
        t("why.images", { name, count: event.count, rounds: event.rounds }),
        rollText(t, event.roll),
        bullets(event.count < event.roll.total && t("why.mostImages", { count: event.count })),
      );
    case "lost":
      return lines(
        t("why.lost"),
        t(`why.lost.${event.cause}`, {
          name: event.cause === "hurt" ? name : bold(t, foe),
          spell: sourceName(t, event.name),
        }),
      );
    case "reload":
      return t("why.reload", { name, weapon: itemName(t, event.weapon), rounds: event.roundsLeft });
    case "advance":
      return t("why.advance", { name, need: event.need, movement: event.movement });
    case "relic":
      return explainRelic(t, event, names, relics);
  }
}
