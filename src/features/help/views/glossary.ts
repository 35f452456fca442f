/** A page for each word of the game's own. */

import type { PlainKey, Translator } from "../../../core/chat/language.js";
import { go } from "../../../core/chat/views/navigation.js";
import { bullets, code, type Line, lines, spanText } from "../../../core/chat/views/text.js";
import type { Settings } from "../../../core/settings/table.js";
import { WHOLE_AFTER_MS } from "../../../rules/brawl.js";
import { MONSTER_LEAD, PAID_SPARS_A_DAY, STARTING_GOLD } from "../../../rules/career.js";
import { DUEL_LIMITS } from "../../../rules/duel/setup.js";
import { READ_RULES, STANCES } from "../../../rules/duel/stances.js";
import { ABSENT_CAP, GAP_LIMIT } from "../../../rules/honor.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { marksPerStep } from "../../../rules/soak.js";
import { MOST_SLOW_DUELS } from "../../duels/slow-duels.js";
import { slowListButton } from "../../duels/slow-views.js";
import { DUEL_BONUSES, SIGNATURE_MOVES } from "./duels.js";
import {
  cooldownText,
  described,
  gainLines,
  healingText,
  type IdsWith,
  respawnText,
  riposteText,
  specimen,
  type Topic,
  type TopicMenu,
  titled,
} from "./topic.js";

type Text = (t: Translator, settings: Settings) => Line;

/** A word whose meaning has figures in it. */
function worded(id: IdsWith<"title">, aliases: readonly string[], text: Text): Topic {
  return { ...titled(id), aliases, text: (t, { settings }) => lines(text(t, settings)) };
}

type PlainWord<Key = PlainKey> = Key extends `rules.means.${infer Id}` ? Id : never;

/** `here` adds how it works on this server. */
function word(id: PlainWord, aliases: readonly string[] = [], here?: Text): Topic {
  return worded(id, aliases, (t, settings) => lines(t(`rules.means.${id}`), here?.(t, settings)));
}

export const DUEL_WORDS: TopicMenu = {
  placeholder: "duelWord",
  topics: [
    word("stance", ["stances", ...STANCES]),
    worded("read", ["out-read", "contest", "tie"], (t) => t("rules.means.read", READ_RULES)),
    word("off balance", ["off-balance", "beaten"]),
    word("edge", [], gainLines),
    word("gap"),
    SIGNATURE_MOVES,
    word("trait", ["traits"]),
    DUEL_BONUSES,
    word("ranked", ["friendly", "terms"]),
    {
      ...worded("slow duel", ["slow", "slow duels", "pace"], (t) =>
        t("rules.means.slow duel", { most: MOST_SLOW_DUELS }),
      ),
      buttons: (t) => [slowListButton(t)],
    },
    worded("forfeit", ["yield", "draw", "void", "missed turn"], (t) =>
      t("rules.means.forfeit", DUEL_LIMITS),
    ),
    {
      ...worded("spar", ["sparring", "paid spar", "practice"], (t) =>
        t("rules.means.spar", { wins: PAID_SPARS_A_DAY, lead: MONSTER_LEAD }),
      ),
      buttons: (t) => [go(t, "spar", "Primary")],
    },
    word("habit"),
    word("check penalty"),
    word("speed", ["casting time"]),
    word("movement"),
    worded("spell slot", ["slot", "slots"], (t) =>
      t("rules.means.spell slot", { time: spanText(t, WHOLE_AFTER_MS) }),
    ),
    word("save", ["saving throw"]),
    word("commitment", ["secret", "transcript", "replay", "seed", "hash", "sealed", "proof"]),
  ],
};

function wearText(t: Translator, settings: Settings): string {
  const { fighter } = specimen({ armor: "plate" }, settings);
  const marks = (stepsLost: number): number => marksPerStep(fighter, { marks: 0, stepsLost });
  return t("rules.means.wear", { first: marks(0), second: marks(1), third: marks(2) });
}

export const FIGHT_WORDS: TopicMenu = {
  placeholder: "fightWord",
  topics: [
    word("dice", [
      "die",
      "d2",
      "d3",
      "d4",
      "d6",
      "d8",
      "d10",
      "d12",
      "d20",
      "d100",
      "natural",
      "natural 20",
      "natural 1",
    ]),
    word("hit points", ["hp", "health", "wounds", "healing"], healingText),
    word("ac", ["armor class", "ascending ac"]),
    word("thac0", ["thaco"]),
    word("attack bonus", ["bab", "rank", "attack rank", "fighting level"]),
    word(
      "evasion",
      ["bulk"],
      (t, { ruleset, bulkyArmor }) =>
        RULESETS[ruleset].soaks && bulkyArmor && t("rules.evasion.bulk"),
    ),
    word("soak", ["step", "competency"]),
    worded("wear", ["marks", "repair", "battered"], wearText),
    word("ward", ["defence bonus"], (t, { magicShield }) => t(`rules.ward.${magicShield}`)),
    word("magic items", ["plus", "magic weapon"]),
    word("trace", ["trace line", "log"]),
    word("riposte", [], (t, settings) =>
      lines(riposteText(t, settings), t("rules.riposte.duel", READ_RULES.riposte)),
    ),
    word("cooldown", [], cooldownText),
    word("respawn", ["fallen", "death"], respawnText),
    word("combat lock", [], (t, { combatLockMs }) =>
      combatLockMs > 0
        ? t("rules.combat.lock", { time: spanText(t, combatLockMs) })
        : t("rules.combat.noLock"),
    ),
  ],
};

function noHonorText(
  t: Translator,
  { spawnProtectionMs, minAccountAgeMs, honorDuels }: Settings,
): string {
  return bullets(
    t("rules.noHonor.account"),
    t("rules.noHonor.unwounded"),
    honorDuels !== null && t("rules.noHonor.duelLimit", { most: honorDuels }),
    t("rules.noHonor.gap", { levels: GAP_LIMIT }),
    spawnProtectionMs > 0 && t("rules.noHonor.spawn", { time: spanText(t, spawnProtectionMs) }),
    t("rules.noHonor.absent", { count: ABSENT_CAP }),
    minAccountAgeMs !== null && t("rules.noHonor.young", { time: spanText(t, minAccountAgeMs) }),
  );
}

export const CAREER_WORDS: TopicMenu = {
  placeholder: "careerWord",
  topics: [
    worded("no honor", ["unpaid", "farming", "feeding"], noHonorText),
    worded("level gap", [], (t) => t("rules.means.level gap", { limit: GAP_LIMIT })),
    word("repeats", ["repeat", "kill memory"], (t, { killMemoryMs, timeZone }) =>
      killMemoryMs === null
        ? t("rules.repeats.forSeason")
        : t("rules.repeats.memory", { time: spanText(t, killMemoryMs), zone: code(timeZone) }),
    ),
    worded("absent", ["away", "asleep"], (t) => t("rules.means.absent", { count: ABSENT_CAP })),
    word("bystander", ["bystanders"]),
    word("spawn protection", ["spawn camping"], (t, { spawnProtectionMs }) =>
      spawnProtectionMs > 0
        ? t("rules.spawn.length", { time: spanText(t, spawnProtectionMs) })
        : t("rules.spawn.none"),
    ),
    word("account", ["link"]),
    word("season", ["seasons", "champion"], (t, { seasonLengthMs }) =>
      seasonLengthMs === null
        ? t("rules.season.open")
        : t("rules.season.length", { time: spanText(t, seasonLengthMs) }),
    ),
    word("rating", ["unrated"]),
    word("rival", ["chief rival", "head to head"]),
    word("starter"),
    word("streak"),
    word("gold", ["gp", "starting gold"], (t, { startingGold }) =>
      startingGold === "fixed"
        ? t("rules.gold.fixed", { gold: STARTING_GOLD })
        : t("rules.gold.rolled"),
    ),
    { ...word("kit", ["starter kit"]), buttons: (t) => [go(t, "kit", "Primary")] },
  ],
};

export const GLOSSARY: Topic = {
  ...described("glossary"),
  aliases: ["words"],
  text: (t) => t("rules.glossary"),
  menus: [DUEL_WORDS, FIGHT_WORDS, CAREER_WORDS],
};
