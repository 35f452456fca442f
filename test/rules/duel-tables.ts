/** The lines of docs/duels.md that come from the game's tables. */
import { ENGLISH as t } from "../../src/chat/language.js";
import { styleTexts } from "../../src/chat/views/matches/duel-words.js";
import { moveName, signatureText } from "../../src/chat/views/matches/move-words.js";
import { traitText } from "../../src/chat/views/names.js";
import { CLASS_NAMES } from "../../src/rules/classes.js";
import { notation } from "../../src/rules/dice.js";
import { MONSTERS } from "../../src/rules/duel/monsters.js";
import { SIGNATURES } from "../../src/rules/duel/signatures.js";
import { READ_RULES, STANCE_GAINS } from "../../src/rules/duel/stances.js";
import { BLUNT_WEAPONS, LIGHT_WEAPONS, paddingOf, STYLES } from "../../src/rules/duel/styles.js";
import { TECHNIQUE_CHOICES } from "../../src/rules/duel/techniques.js";
import { roundTrace } from "../../src/rules/duel/trace.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative/index.js";
import { levelToLearn, SPELL_NAMES, SPELLS } from "../../src/rules/magic/spells.js";
import { BRAM_FIRST, duel, NAMES } from "./duelling.js";

const row = (...cells) => `| ${cells.join(" | ")} |`;

function exampleRound() {
  const bout = duel({ str: 17, armor: "plate" }, { str: 17, armor: "plate" });
  bout.round("feint", "parry", ...BRAM_FIRST, 12, 6);
  return roundTrace(bout.record, NAMES);
}

const { aim, riposte, poise } = READ_RULES;
const { strike, parry, feint } = STANCE_GAINS;

export const DUEL_TABLES = {
  gains: [
    row("Out-reading", `You need ${aim} less to hit`),
    row("Strike", `+${strike} damage`),
    row("Feint", `You need ${feint} less`),
    row(
      "Parry",
      `A riposte: you need ${riposte.aim} less${parry ? `, and your foe needs ${parry} more` : ""}`,
    ),
  ],
  "example round": exampleRound(),
  initiative: INITIATIVE_NAMES.map((name) => row(t(`names.initiative.${name}`))),
  classes: CLASS_NAMES.map((name) => {
    const signature = SIGNATURES[name](1);
    return row(
      name,
      `**${t(`names.trait.${name}`)}.** ${traitText(t, name, 1)}`,
      `**${moveName(t, signature.name)}.** ${signatureText(t, signature)}`,
    );
  }),
  techniques: [
    ...TECHNIQUE_CHOICES.map(({ level, options }) =>
      row(
        level,
        ...options.map(
          (name) => `**${t(`names.technique.${name}`)}.** ${t(`names.techniqueDoes.${name}`)}`,
        ),
      ),
    ),
    `Press and Cornered add ${poise} poise.`,
  ],
  styles: Object.entries(STYLES).map(([name, style]) => {
    const kind = [LIGHT_WEAPONS.includes(name) && "light", BLUNT_WEAPONS.includes(name) && "blunt"];
    return row(name, [...styleTexts(t, style, "style"), ...kind.filter(Boolean)].join(", "));
  }),
  padding: [1, 7, 13].map((level) =>
    row(level, ...["leather", "chain", "plate"].map((armor) => paddingOf({ armor, level }))),
  ),
  spells: SPELL_NAMES.map((name) => {
    const { caster, castingTime } = SPELLS[name];
    return row(name, `${caster} ${levelToLearn(name)}`, castingTime, t(`names.spellDoes.${name}`));
  }),
  breath: [`breath does ${notation(MONSTERS.dragon.breath.dice)},`],
};
