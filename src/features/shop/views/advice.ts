/** The suggested kit: its offer, and what comes after it. */

import { type Block, button, card, DIVIDER, type Message, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { bold, itemText } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { lines } from "../../../core/chat/views/text.js";
import { changeLines, outfitOf } from "../../../core/gear/views/comparison.js";
import type { Hero } from "../../../core/people/hero.js";
import type { Character } from "../../../core/store/queries/people.js";
import type { KitPlan } from "../../../rules/kits.js";
import type { Rules } from "../../../rules/options.js";
import { duelAccept } from "../../duels/controls.js";
import type { WaitingChallenge } from "../../duels/open-challenges.js";
import { lessonButton } from "../../spars/lesson.js";
import { equipBuyKit } from "../controls.js";
import { kitKey } from "../equip.js";
import type { Goal } from "../luxuries.js";
import { itemList } from "./changes.js";
import { styleName } from "./luxuries.js";

/** What stands between a hero and their next fight. */
interface KitStep {
  hero: Hero;
  kit: KitPlan | undefined;
  challenge: WaitingChallenge | undefined;
  /** They have yet to learn the duel. */
  isNew: boolean;
}

function fightBlocks(
  t: Translator,
  challenge: WaitingChallenge | undefined,
  isNew: boolean,
): Block[] {
  if (isNew && !challenge)
    return [t("play.next.first spar"), row(lessonButton(t), go(t, "duel"), go(t, "home"))];
  return [
    challenge
      ? t("gear.kit.challenged", { name: bold(t, challenge.challenger.name) })
      : t("gear.kit.ready"),
    row(
      challenge &&
        button(t("gear.kit.accept"), duelAccept({ number: challenge.number }), "Success"),
      go(t, "duel", challenge ? "Secondary" : "Primary"),
      go(t, "spar"),
      go(t, "home"),
    ),
  ];
}

function offerBlocks(t: Translator, hero: Hero, kit: KitPlan, rules: Rules): Block[] {
  const { items, cost, sheet } = kit;
  const outfit = outfitOf(hero);
  const wear = sheet.armor === hero.sheet.armor ? outfit.wear : undefined;
  const label = t(cost > 0 ? "gear.kit.buy" : "gear.kit.equip");
  return [
    lines(
      t("gear.kit.offer", { items: itemList(t, items), cost, gold: hero.character.gold }),
      // This is a newcomer's second screen, before they have seen a stance or a tie.
      ...changeLines(t, [outfit, { sheet, wear }], rules, "would", { withStyle: false }),
    ),
    row(button(label, equipBuyKit({ kit: kitKey(kit) }), "Success"), go(t, "shop"), go(t, "home")),
  ];
}

/** What has just happened, if anything, and then the kit or else the ways into a fight. */
export function nextStepMessage(
  t: Translator,
  { hero, kit, challenge, isNew }: KitStep,
  rules: Rules,
  news?: string,
): Message {
  return card(
    "screen",
    news ?? (!kit && t("gear.kit.none")),
    (news !== undefined || !kit) && DIVIDER,
    ...(kit ? offerBlocks(t, hero, kit, rules) : fightBlocks(t, challenge, isNew)),
  );
}

/** One short line: what is being saved for, and how far off it is. */
export function goalText(t: Translator, goal: Goal, { gold }: Character): string {
  const short = goal.price - gold;
  if (goal.kind !== "enchantment")
    return t(`styles.goal.${goal.kind}`, { short, style: styleName(t, goal) });
  return t("gear.enchant.goal", {
    short,
    item: itemText(t, { ...goal.item, plus: goal.plus }),
  });
}
