/** The experience, gold and loot that a fight paid. */

import { PAID_SPARS_A_DAY } from "../../../rules/career.js";
import { compare, wearing } from "../../../rules/comparison.js";
import { choicesBetween } from "../../../rules/duel/techniques.js";
import { GAP_LIMIT, levelGap } from "../../../rules/honor.js";
import { type Item, isConsumable } from "../../../rules/items.js";
import type { Rules } from "../../../rules/options.js";
import type { Row } from "../../chat/blocks.js";
import { type Button, button, row } from "../../chat/blocks.js";
import type { Translator } from "../../chat/language.js";
import { equipLoot, sellLoot, useLoot } from "../../chat/shared-controls.js";
import { bold, itemText } from "../../chat/views/names.js";
import { dotted, type Line, lines, small, when } from "../../chat/views/text.js";
import { spellingOf } from "../../gear/item-names.js";
import { verdictText } from "../../gear/views/comparison.js";
import { effectText } from "../../gear/views/figures.js";
import { kindText, pieceEffect } from "../../gear/views/pieces.js";
import type { FighterName } from "../../people/names.js";
import { UTC } from "../../settings/time-zones.js";
import type { Spoils } from "../../store/schema/json.js";
import { calendarDay } from "../../time.js";

function foundText(t: Translator, key: "gear.loot" | "loot.prize", item: Item): string {
  return dotted(t(key, { item: itemText(t, item) }), kindText(t, item));
}

/** What was found, a line for each thing. Empty if nothing was. */
function lootNames(t: Translator, { loot, prize }: Spoils): string {
  return lines(loot && foundText(t, "gear.loot", loot), prize && foundText(t, "loot.prize", prize));
}

/** The find that is described, and has the buttons: a tier's prize comes before what else fell. */
function mainFind({ loot, prize }: Spoils): Item | undefined {
  return prize ?? loot;
}

/** What was found, and how it compares with what its finder had. Empty if nothing was. */
export function lootText(t: Translator, spoils: Spoils, rules: Rules): string {
  const [item, { finder }] = [mainFind(spoils), spoils];
  if (!item) return "";
  if (isConsumable(item.name)) return lines(lootNames(t, spoils), small(effectText(t, item.name)));
  // A piece's relic says what is gained, so the comparison is given room only if there is more to it.
  const isPureGain =
    item.piece && finder && compare(finder, wearing(finder, item), rules).overall === "better";
  const verdict = finder && !isPureGain && verdictText(t, finder, item, rules);
  return lines(lootNames(t, spoils), small(pieceEffect(t, item), verdict));
}

/** They answer in private, and only to the finder. Only a brawl leaves wounds to drink to. */
function lootButtons(t: Translator, spoils: Spoils, inBrawl: boolean): Button[] {
  const [loot, { finder }] = [mainFind(spoils), spoils];
  if (!loot || !finder) return [];
  const parts = { characterId: finder.characterId, name: spellingOf(loot) };
  const sell = button(t("gear.sellLoot"), sellLoot(parts));
  if (!isConsumable(loot.name))
    return [button(t("gear.equipLoot"), equipLoot(parts), "Success"), sell];
  // Drink asks nothing first, so it names the one potion, and a second tap finds that gone.
  const drink = button(t("gear.drinkLoot"), useLoot({ ...parts, itemId: finder.itemId }));
  return inBrawl ? [drink, sell] : [sell];
}

function whyNothing(
  t: Translator,
  { deed, facts, sparsLeft, dayEndMs }: Spoils,
  atMs: number,
): Line {
  const tomorrow = when(dayEndMs ?? calendarDay(UTC, atMs).endMs);
  if (sparsLeft === "capped") return t("honor.noXp.capped", { most: PAID_SPARS_A_DAY, tomorrow });
  if (levelGap(facts) === GAP_LIMIT) return deed === "spar" && t("honor.noXp.tooEasy");
  return !facts.unpaid && t("honor.noXp.repeats", { tomorrow });
}

/** Says nothing when the award beside it has already said why there is nothing. */
export function spoilsText(
  t: Translator,
  spoils: Spoils,
  name: FighterName,
  rules: Rules,
  atMs: number,
): string {
  const { deed, xp, gold, purse, levelUp, sparsLeft } = spoils;
  if (xp === 0) return lines(small(whyNothing(t, spoils, atMs)), lootText(t, spoils, rules));
  const bringsChoice = levelUp && choicesBetween(...levelUp.levels).length > 0;
  if (deed === "loss") {
    const values = { name: bold(t, name), xp, gold, level: levelUp?.levels[1] ?? 0 };
    if (bringsChoice) return small(t("training.consoledWithChoice", values));
    return small(t(levelUp ? "honor.consoledAndLevelled" : "honor.consoled", values));
  }
  return lines(
    dotted(
      t("honor.earned", { xp, gold }),
      levelUp && t("honor.levelUp", { level: levelUp.levels[1] }),
    ),
    small(bringsChoice && t("training.choiceWon")),
    typeof sparsLeft === "number" && small(t("honor.sparsLeft", { count: sparsLeft })),
    purse !== undefined && t("gear.loot", { item: t("loot.purse", { gold: purse }) }),
    // The line about a technique takes the room of the loot's comparison.
    bringsChoice ? lootNames(t, spoils) : lootText(t, spoils, rules),
  );
}

export function hasLoot(spoils: readonly Spoils[] = []): boolean {
  return spoils.some((won) => mainFind(won) ?? won.purse);
}

/** Equip and Sell, for whatever loot these spoils hold. */
export function lootRow(
  t: Translator,
  spoils: readonly Spoils[] | undefined,
  inBrawl: boolean,
): Row | undefined {
  return row(...(spoils ?? []).flatMap((won) => lootButtons(t, won, inBrawl)));
}
