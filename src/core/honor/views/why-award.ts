/** An award's sums, for Why?. */

import { FIFTHS, goldAtLevel, XP_PER_LEVEL } from "../../../rules/career.js";
import { swingsInTwoRounds } from "../../../rules/classes/index.js";
import { type Fighter, fighterOf, foeOf, newSheet, type Pair } from "../../../rules/fighter.js";
import { baseLevel, GAP_LIMIT, HONOR_PER_LEVEL, levelGap } from "../../../rules/honor.js";
import { CONSUMABLES_FROM_LEVEL } from "../../../rules/items.js";
import { spellSlots, spellsKnown } from "../../../rules/magic/spells.js";
import type { Rules } from "../../../rules/options.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { BUILDS } from "../../../rules/scores.js";
import type { Translator } from "../../chat/language.js";
import { bold, figureText, itemText, traitText } from "../../chat/views/names.js";
import { bullets, lines } from "../../chat/views/text.js";
import { moveName } from "../../matches/views/words.js";
import type { FighterName } from "../../people/names.js";
import type { Award, LevelUp, Spoils } from "../../store/schema/json.js";
import { REPEAT_LIMIT } from "../worth.js";
import { recoveryText, zeroReason } from "./award.js";

/** What a level brought, found by comparing the character on either side of it. */
function gains(t: Translator, levelUp: LevelUp, rules: Rules): string {
  const { className, build, levels } = levelUp;
  const [from, to] = levels;
  const at = (level: number): Fighter =>
    fighterOf(newSheet({ className, level, scores: BUILDS[build] }), rules);
  const [before, after] = [at(from), at(to)];
  const offence = (fighter: Fighter): string =>
    figureText(t, RULESETS[rules.ruleset].offence(fighter, rules));
  const spells = spellsKnown(after).slice(spellsKnown(before).length);
  return lines(
    t("honor.gains.heading", { level: to }),
    bullets(
      after.maxHp > before.maxHp &&
        t("honor.gains.hp", { before: before.maxHp, after: after.maxHp }),
      offence(after) !== offence(before) &&
        t("honor.gains.aim", { before: offence(before), after: offence(after) }),
      swingsInTwoRounds(after) > swingsInTwoRounds(before) &&
        t("honor.gains.swings", { count: swingsInTwoRounds(after) }),
      spells.length > 0 &&
        t("honor.gains.spells", { spells: t.list(spells.map(({ name }) => moveName(t, name))) }),
      spellSlots(after) > spellSlots(before) &&
        t("honor.gains.slots", { count: spellSlots(after) }),
      traitText(t, className, to) !== traitText(t, className, from) &&
        t("honor.gains.trait", { trait: t(`names.trait.${className}`) }),
      from < CONSUMABLES_FROM_LEVEL && to >= CONSUMABLES_FROM_LEVEL && t("honor.gains.potions"),
      t("honor.gains.pay"),
    ),
  );
}

export function explainSpoils(
  t: Translator,
  spoils: Spoils,
  name: FighterName,
  rules: Rules,
): string {
  const { deed, facts, xp, gold, lootD100, loot, purse, levelUp } = spoils;
  const item = loot ? itemText(t, loot) : purse && t("loot.purse", { gold: purse });
  const level = baseLevel(facts);
  const base = { level, xp: XP_PER_LEVEL * level, gold: goldAtLevel(level) };
  return lines(
    t("honor.why.experience", { name: bold(t, name), xp, gold }),
    bullets(
      t("honor.why.baseXp", base),
      deed !== "kill" && t(`honor.why.share.${deed}`, { fifths: FIFTHS[deed] }),
      levelGap(facts) > 0 && t("honor.why.cutByGap"),
      facts.priorKills > 0 && t("honor.why.cutByRepeats", { kills: facts.priorKills }),
      lootD100 !== undefined &&
        (item
          ? t("honor.why.loot", { d100: lootD100, item })
          : t("honor.why.noLoot", { d100: lootD100 })),
    ),
    levelUp && gains(t, levelUp, rules),
  );
}

function explainHonor(t: Translator, award: Award, names: Pair<FighterName>): string {
  const { by, facts, honor, recovery, limitMs } = award;
  if (facts.unpaid || facts.duelLimit !== undefined)
    return `${t("honor.paid.nothing")} ${zeroReason(t, facts, names[foeOf(by)], limitMs)}`;
  const level = baseLevel(facts);
  const worth = level * HONOR_PER_LEVEL;
  const [killer, victim] = [bold(t, names[by]), bold(t, names[foeOf(by)])];
  const percent = (100 * (GAP_LIMIT - levelGap(facts))) / GAP_LIMIT;
  const kills = facts.priorKills;
  const factors = [
    level,
    HONOR_PER_LEVEL,
    percent < 100 && `${percent}%`,
    kills > 0 && `1/${2 ** kills}`,
  ];
  return lines(
    t(facts.foughtLevel ? "honor.why.baseOfDuel" : "honor.why.base", { victim, level, worth }),
    percent === 100
      ? t(facts.foughtLevel ? "honor.why.evenDuel" : "honor.why.noGap", { killer })
      : t("honor.why.gap", { killer, levels: facts.killerLevel - facts.victimLevel, percent }),
    t(kills < REPEAT_LIMIT ? "honor.why.repeats" : "honor.why.manyRepeats", { kills }),
    t("honor.why.sum", { sum: factors.filter(Boolean).join(" × "), honor }),
    recovery && recoveryText(t, recovery),
  );
}

/** In paragraphs, which may not all fit on one page. */
export function explainAward(
  t: Translator,
  award: Award,
  names: Pair<FighterName>,
  rules: Rules,
): string[] {
  const spoils = award.facts.unpaid ? [] : (award.spoils ?? []);
  return [
    explainHonor(t, award, names),
    ...spoils.map((won) => explainSpoils(t, won, names[won.by], rules)),
  ];
}
