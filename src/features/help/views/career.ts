/** The pages on honor, levels, loot and titles, and on what gold buys besides gear. */

import type { English } from "../../../../locales/index.js";
import type { Translator } from "../../../core/chat/language.js";
import { itemName } from "../../../core/chat/views/names.js";
import { go } from "../../../core/chat/views/navigation.js";
import { bullets, code, lines, small } from "../../../core/chat/views/text.js";
import {
  type Deed,
  earningsFor,
  PAID_SPARS_A_DAY,
  retrainingPrice,
  STYLE_KINDS,
  STYLE_PRICES,
  XP_AT_LEVEL,
} from "../../../rules/career.js";
import { TECHNIQUE_CHOICES } from "../../../rules/duel/techniques.js";
import {
  TITLES as EVERY_TITLE,
  GAP_LIMIT,
  HONOR_PER_LEVEL,
  honorFor,
} from "../../../rules/honor.js";
import { ENCHANTMENTS } from "../../../rules/items.js";
import { DROP_TABLE, type Drop, isRarity, PLUS_TWO_FROM_LEVEL } from "../../../rules/loot/drops.js";
import { isRival } from "../../../rules/rivals/index.js";
import { techniqueLine } from "../../characters/views/techniques.js";
import { rankedNote } from "../../shop/views/luxuries.js";
import { TECHNIQUE_MENU } from "./duels.js";
import { CAREER_WORDS } from "./glossary.js";
import { described, type Reader, type Topic, table } from "./topic.js";

function honorText(t: Translator): string {
  const kills = [0, 1, 2, 3];
  const rows = Array.from({ length: GAP_LIMIT + 1 }, (_, gap) => [
    gap < GAP_LIMIT ? gap : `${gap}+`,
    ...kills.map((priorKills) => honorFor({ killerLevel: 1 + gap, victimLevel: 1, priorKills })),
  ]);
  const nths = kills.map((prior) => t("rules.column.kill", { nth: prior + 1 }));
  return lines(
    t("rules.honor", { honor: HONOR_PER_LEVEL }),
    t("rules.honor.less"),
    table([[t("rules.column.above"), ...nths], ...rows]),
  );
}

export const HONOR: Topic = {
  ...described("honor"),
  aliases: ["honour", "board", "leaderboard", "kill", "award"],
  text: honorText,
  buttons: (t) => [go(t, "board")],
  menus: [CAREER_WORDS],
};

function levelsText(t: Translator, { hero, settings }: Reader): string {
  const { level } = hero.character;
  const pay = (deed: Deed): { xp: number; gold: number } =>
    earningsFor(deed, { killerLevel: level, victimLevel: level, priorKills: 0 });
  return lines(
    t("rules.levels"),
    t("rules.levels.yours", { level }),
    bullets(
      t("rules.levels.kill", pay("kill")),
      t("rules.levels.loss", pay("loss")),
      t("rules.levels.spar", { ...pay("spar"), times: PAID_SPARS_A_DAY }),
    ),
    small(t("rules.levels.cuts", { zone: code(settings.timeZone) })),
  );
}

function levelTable(t: Translator): string {
  const half = XP_AT_LEVEL.length / 2;
  const rows = XP_AT_LEVEL.slice(0, half).map((xp, index) => [
    index + 1,
    xp,
    index + 1 + half,
    XP_AT_LEVEL[index + half] ?? "",
  ]);
  const [level, xp] = [t("rules.column.level"), t("rules.column.xp")];
  return table([[level, xp, `  ${level}`, xp], ...rows]);
}

export const LEVELS: Topic = {
  ...described("levels"),
  aliases: ["level", "xp", "experience"],
  text: levelsText,
  menus: [{ placeholder: "more", topics: [{ ...described("level table"), text: levelTable }] }],
};

function findText(t: Translator, { find, plus }: Drop): string {
  if (find === "nothing") return t("rules.row.nothing");
  if (find === "healing potion" || find === "elixir") return itemName(t, find);
  if (isRarity(find)) return t(`loot.row.${find}`);
  return t("names.magicItem", { item: t(`names.slot.${find}`), plus });
}

function lootText(t: Translator): string {
  const rows = DROP_TABLE.map((drop, index) => {
    const { upTo } = drop;
    const from = (DROP_TABLE[index - 1]?.upTo ?? 0) + 1;
    return [findText(t, drop), from === upTo ? upTo : `${from}-${upTo}`, `${upTo - from + 1}%`];
  });
  return lines(
    t("rules.loot"),
    table([["", "d100", ""], ...rows]),
    small(
      t("loot.rules.pieces"),
      t("rules.loot.kind"),
      t("rules.loot.plusTwo", { level: PLUS_TWO_FROM_LEVEL }),
      t("loot.rules.purse"),
    ),
  );
}

export const LOOT: Topic = {
  ...described("loot"),
  aliases: ["drops", "named gear", "collection"],
  text: lootText,
  buttons: (t) => [go(t, "collection")],
};

type TitleKey = Extract<keyof English["names"], `title.${string}`>;

function titlesText(t: Translator): string {
  const titles = EVERY_TITLE.map(({ name, badge, honor }) => {
    const title = t(`names.${`title.${name}` as TitleKey}`);
    return `${badge} ${t("rules.titleFrom", { title, honor })}`;
  });
  return lines(t("rules.titles"), ...titles);
}

export const TITLES: Topic = {
  ...described("titles"),
  // A rival's page has its name, and leads here if that is a title too.
  aliases: [
    "title",
    ...EVERY_TITLE.flatMap(({ name }) => (isRival(name.toLowerCase()) ? [] : name)),
  ],
  text: titlesText,
};

function techniquesText(t: Translator): string {
  const choices = TECHNIQUE_CHOICES.map(({ level, options }) =>
    lines(
      t("rules.techniques.at", { level }),
      small(...options.map((name) => techniqueLine(t, name))),
    ),
  );
  return lines(t("rules.techniques"), ...choices);
}

function retrainingText(t: Translator, { hero }: Reader): string {
  const { level } = hero.character;
  const prices = (["class", "build", "technique"] as const).map((what) =>
    t(`rules.retraining.${what}`, { price: retrainingPrice(what, level) }),
  );
  return lines(
    t("rules.retraining", { level }),
    bullets(...prices),
    small(t("rules.retraining.terms")),
  );
}

function enchantingText(t: Translator, { settings }: Reader): string {
  const steps = ENCHANTMENTS.map(({ plus, price, fromLevel }) =>
    t("rules.enchanting.step", { plus, price, level: fromLevel }),
  );
  return lines(t("rules.enchanting"), bullets(...steps), small(rankedNote(t, settings)));
}

function styleText(t: Translator): string {
  const kinds = STYLE_KINDS.map((kind) => {
    const prices = Object.values(STYLE_PRICES[kind]);
    const range = { count: prices.length, least: Math.min(...prices), most: Math.max(...prices) };
    return lines(t(`styles.where.${kind}`), small(t("rules.style.range", range)));
  });
  return lines(t("styles.about"), ...kinds);
}

export const SPENDING: readonly Topic[] = [
  {
    ...described("techniques"),
    aliases: ["technique"],
    menus: [TECHNIQUE_MENU],
    text: techniquesText,
    buttons: (t) => [go(t, "retrain", "Primary")],
  },
  {
    ...described("retraining"),
    aliases: ["retrain"],
    text: retrainingText,
    buttons: (t) => [go(t, "retrain", "Primary")],
  },
  {
    ...described("enchanting"),
    aliases: ["enchant"],
    text: enchantingText,
    buttons: (t) => [go(t, "enchant", "Primary")],
  },
  {
    ...described("style"),
    aliases: ["colour", "color", "victory line"],
    text: styleText,
    buttons: (t) => [go(t, "styles", "Primary")],
  },
];
