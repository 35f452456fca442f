import {
  type Deed,
  earningsFor,
  MONSTER_LEAD,
  PAID_SPARS_A_DAY,
  XP_AT_LEVEL,
} from "../../../rules/career.js";
import { DROP_TABLE, PLUS_TWO_FROM_LEVEL } from "../../../rules/loot.js";
import { TITLES } from "../../../rules/titles.js";
import { lines } from "../../old/text.js";
import { bullets, type Reader, table } from "./page.js";

export function levelsPage({ hero }: Reader): string {
  const { level } = hero.character;
  const half = XP_AT_LEVEL.length / 2;
  const rows = XP_AT_LEVEL.slice(0, half).map((xp, index) => [
    index + 1,
    xp,
    index + 1 + half,
    XP_AT_LEVEL[index + half] ?? "",
  ]);
  const pay = (deed: Deed): string => {
    const facts = { killerLevel: level, victimLevel: level, priorKills: 0 };
    const { xp, gold } = earningsFor(deed, facts);
    return `${xp} xp and ${gold} gp`;
  };
  return lines(
    "### Levels",
    table([["level", "xp", "   level", "xp"], ...rows]),
    `**At level ${level},** against a foe of your level:`,
    bullets(
      `A kill or a ranked duel's win pays ${pay("kill")}.`,
      `A ranked duel's loss pays ${pay("loss")}.`,
      `A spar's win pays ${pay("spar")}, ${PAID_SPARS_A_DAY} times a day. A monster counts as at most ${MONSTER_LEAD} levels above you.`,
      "All that cuts honor cuts these too, but their repeats clear at midnight UTC.",
    ),
  );
}

export function lootPage(): string {
  const rows = DROP_TABLE.map(({ upTo, find, plus }, index) => {
    const from = (DROP_TABLE[index - 1]?.upTo ?? 0) + 1;
    return [plus === 0 ? find : `${find} +${plus}`, from === upTo ? upTo : `${from}-${upTo}`];
  });
  return lines(
    "### Loot",
    "A win that pays experience rolls a d100, unless it repeats one of today's kills.",
    table([["", "d100"], ...rows]),
    bullets(
      "A weapon or armor is of the kind that you are using.",
      `A foe below level ${PLUS_TWO_FROM_LEVEL} drops a +1 in place of a +2.`,
      "Magic gear is never sold in the shop.",
    ),
  );
}

export function titlesPage(): string {
  return lines(
    "### Titles",
    "Each is earned with honor over all seasons.",
    bullets(...TITLES.map(({ name, badge, honor }) => `${badge} **${name}** from ${honor} ⚜`)),
  );
}
