/** What a member is told before their one try begins. */

import { button, card, type Message, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { className } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import { bullets, heading, type Line, lines, small } from "../../core/chat/views/text.js";
import { stopOn } from "../../rules/daily/calendar.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { dailyBegin } from "./controls.js";
import { tableButton } from "./views.js";

/** Those that the calendar ever changes. */
const OPTIONS = [
  "firearms",
  "fouling",
  "firearmSoak",
  "armorWear",
  "weaponVsArmor",
  "bulkyArmor",
  "armorCompetency",
  "soakDice",
  "rankCap",
  "critDamage",
] as const;

/** What each does to the fight, for a player who knows no setting and no edition. */
function rulesInWords(t: Translator, rules: Rules): Line[] {
  const { ruleset, initiative } = rules;
  return [
    t(`daily.rule.${ruleset === "thac0" || ruleset === "evasion" ? ruleset : "odnd"}`),
    ...OPTIONS.map((key) => rules[key] !== DEFAULT_RULES[key] && t(`daily.rule.${key}`)),
    t(`daily.order.${initiative === "d20" || initiative === "roll-off" ? "once" : initiative}`),
  ];
}

export function termsMessage(t: Translator, day: number): Message {
  const today = stopOn(day);
  return card(
    "practice",
    lines(
      heading(t("matches.title.daily")),
      t("daily.oneTry"),
      t("daily.lent", { className: className(t, today.className) }),
    ),
    lines(t("daily.rules"), bullets(...rulesInWords(t, today.rules))),
    small(t("daily.page.pay")),
    row(button(t("daily.begin"), dailyBegin({ day }), "Success"), tableButton(t), go(t, "home")),
  );
}
