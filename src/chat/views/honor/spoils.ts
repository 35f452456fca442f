import { DAY_MS, dayStartMs } from "../../../game/time.js";
import { FIFTHS, goldAtLevel, PAID_SPARS_A_DAY, XP_PER_LEVEL } from "../../../rules/career.js";
import { swingsInTwoRounds } from "../../../rules/duel/traits.js";
import { fighterOf } from "../../../rules/fighter.js";
import { baseLevel, GAP_LIMIT, levelGap } from "../../../rules/honor.js";
import { CONSUMABLES_FROM_LEVEL, ITEMS, type Item, itemLabel } from "../../../rules/items.js";
import { spellSlots, spellsKnown } from "../../../rules/magic/spells.js";
import type { Rules } from "../../../rules/options.js";
import { RULESETS } from "../../../rules/rulesets/index.js";
import { BUILDS } from "../../../rules/scores.js";
import { newSheet } from "../../../rules/sheet.js";
import type { LevelUp, Spoils } from "../../../store/schema/json.js";
import { bold, counted, lines, listed, oldFigure, oldTrait, when } from "../../old/text.js";

/** What a level brought, found by comparing the character on either side of it. */
function gains({ className, build, levels: [from, to] }: LevelUp, rules: Rules): string[] {
  const at = (level: number): ReturnType<typeof fighterOf> =>
    fighterOf(newSheet({ className, level, scores: BUILDS[build] }), rules);
  const [before, after] = [at(from), at(to)];
  const offence = (f: typeof before, r: Rules): string =>
    oldFigure(RULESETS[rules.ruleset].offence(f, r));
  const trait = oldTrait(className);
  const spells = spellsKnown(after).slice(spellsKnown(before).length);
  const found = [
    after.maxHp > before.maxHp && `hit points ${before.maxHp} → ${after.maxHp}`,
    offence(after, rules) !== offence(before, rules) &&
      `${offence(before, rules)} → ${offence(after, rules)}`,
    swingsInTwoRounds(after) > swingsInTwoRounds(before) &&
      `${swingsInTwoRounds(after)} swings in two duel rounds`,
    spells.length > 0 && `learns ${listed(spells.map(({ name }) => name))}`,
    spellSlots(after) > spellSlots(before) && `${spellSlots(after)} spells a fight`,
    trait.summary(to) !== trait.summary(from) && `a stronger ${trait.name}`,
    spellsKnown(after).length > 0 && "stronger spells",
    from < CONSUMABLES_FROM_LEVEL && to >= CONSUMABLES_FROM_LEVEL && "`/shop` sells you potions",
  ].flatMap((gain) => gain || []);
  return found.length > 0 ? found : ["ranked duels and foes at this level pay more"];
}

function lootText(loot: Item): string {
  const command = ITEMS[loot.name].slot ? "equip" : "use";
  return `🎁 Loot: **${itemLabel(loot)}**. \`/${command} ${itemLabel(loot)}\``;
}

function whyNothing({ deed, facts, sparsLeft }: Spoils, atMs: number): string | undefined {
  const tomorrow = when(dayStartMs(atMs) + DAY_MS);
  if (sparsLeft === "capped") return `${PAID_SPARS_A_DAY} spars a day pay. More pay ${tomorrow}`;
  if (levelGap(facts) === GAP_LIMIT)
    return deed === "spar" ? "this monster is too far below your level" : undefined;
  return facts.unpaid ? undefined : `today's repeats have used it up. They clear ${tomorrow}`;
}

/** Says nothing when the award beside it has already said why there is nothing. */
export function spoilsText(
  spoils: Spoils,
  name: string | null,
  rules: Rules,
  atMs: number,
): string {
  const { xp, gold, loot, levelUp, sparsLeft } = spoils;
  if (xp === 0) {
    const why = whyNothing(spoils, atMs);
    return why ? `-# No experience: ${why}.` : "";
  }
  const left =
    typeof sparsLeft === "number" ? ` · ${counted(sparsLeft, "paid spar")} left today` : "";
  return lines(
    `✨ ${bold(name)} gains ${xp} xp${gold > 0 ? ` and ${gold} gp` : ""}${left}`,
    loot && lootText(loot),
    levelUp && `🎉 **Level ${levelUp.levels[1]}!** ${gains(levelUp, rules).join(" · ")}`,
  );
}

export function explainSpoils(
  { deed, facts, xp, gold, lootD100, loot }: Spoils,
  name: string | null,
): string {
  const level = baseLevel(facts);
  const cuts = [
    deed === "loss" && `the loser's share of ${FIFTHS.loss}/5`,
    levelGap(facts) > 0 && "the level gap",
    facts.priorKills > 0 && `${counted(facts.priorKills, "repeat")} today`,
  ].flatMap((cut) => cut || []);
  const base = `level ${level} pays ${XP_PER_LEVEL * level} xp and ${goldAtLevel(level)} gp`;
  return lines(
    `**Experience for** ${bold(name)}: ${base}${cuts.length > 0 ? `, cut by ${listed(cuts)} to ${xp} xp and ${gold} gp` : ""}.`,
    lootD100 !== undefined &&
      `**Loot:** the d100 showed ${lootD100}: ${loot ? itemLabel(loot) : "nothing"}.`,
  );
}
