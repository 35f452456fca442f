/** A page for each way to fight. */

import type { Translator } from "../../../core/chat/language.js";
import { go } from "../../../core/chat/views/navigation.js";
import { bullets, code, lines, small, spanText } from "../../../core/chat/views/text.js";
import { FIGHTS, TIERS } from "../../../rules/gauntlet/index.js";
import { INITIATIVE_NAMES } from "../../../rules/initiative.js";
import { CROWDING, MELEE_LIMITS } from "../../../rules/melee/setup.js";
import { DUELS_LEARNED } from "../../../rules/shades/learn.js";
import { PRIZE_FIELD, PRIZE_REST_DAYS } from "../../../rules/tournaments/games.js";
import { ARENA_POINTS } from "../../../rules/tournaments/tally.js";
import { FIGHT_ON_ROUNDS } from "../../brawls/attack.js";
import { tableButton } from "../../gauntlet/views/run.js";
import { habitsButton } from "../../shades/views/shade.js";
import { READY_WITHIN_MS } from "../../tournaments/pairings.js";
import { DUEL_WORDS, FIGHT_WORDS } from "./glossary.js";
import {
  cooldownText,
  described,
  gainLines,
  healingText,
  type Reader,
  respawnText,
  riposteText,
  type Topic,
  titled,
} from "./topic.js";

export const DUELS: Topic = {
  ...described("duels"),
  aliases: ["duel", "challenge", "round", "turn"],
  text: (t, { settings }) =>
    lines(
      t("rules.duels.choose", { time: spanText(t, settings.turnTimeMs) }),
      gainLines(t),
      t("rules.duels.edge"),
      small(t("rules.duels.same"), t("rules.duels.signature")),
    ),
  buttons: (t) => [go(t, "duel", "Primary"), go(t, "spar")],
  menus: [DUEL_WORDS],
};

export const TEAM_FIGHTS: Topic = {
  ...described("team fights"),
  aliases: ["melee", "team", "party", "target"],
  text: (t, { settings }) =>
    lines(
      t("melees.rules.choose", { time: spanText(t, settings.turnTimeMs) }),
      bullets(
        t("melees.rules.target"),
        t("melees.rules.read"),
        t("melees.rules.order"),
        t("melees.rules.crowding", { amount: CROWDING }),
        t("melees.rules.dropOut", { misses: MELEE_LIMITS.misses }),
      ),
      small(t("melees.rules.pay")),
    ),
  buttons: (t) => [go(t, "melee", "Primary")],
};

function combatText(t: Translator, { settings }: Reader): string {
  return lines(
    t(`rules.combat.${settings.targets}`),
    bullets(
      riposteText(t, settings),
      t("rules.combat.fightOn", { rounds: FIGHT_ON_ROUNDS }),
      cooldownText(t, settings),
      healingText(t),
      respawnText(t, settings),
      t("rules.combat.optOut"),
    ),
  );
}

export const COMBAT: Topic = {
  ...described("combat"),
  aliases: ["open combat", "brawl", "pvp", "fight on", "opt out"],
  text: combatText,
  menus: [FIGHT_WORDS],
};

const SYSTEMS: Topic = {
  ...titled("initiative systems"),
  aliases: ["count-up", "roll-off", "side"],
  text: (t) =>
    bullets(...INITIATIVE_NAMES.map((name) => `${code(name)} ${t(`names.initiative.${name}`)}`)),
};

export const INITIATIVE: Topic = {
  ...described("initiative"),
  aliases: ["order"],
  text: (t, { settings: { initiative } }) =>
    lines(
      t("rules.initiative"),
      t("rules.initiative.here", { system: code(initiative) }),
      bullets(t(`names.initiative.${initiative}`), t("rules.initiative.tie")),
    ),
  menus: [{ placeholder: "more", topics: [SYSTEMS] }],
};

export const DAILY: Topic = {
  ...described("daily"),
  aliases: ["daily fight"],
  text: (t) =>
    lines(
      t("daily.page"),
      bullets(t("daily.page.pay"), t("daily.page.streak"), t("daily.page.secret")),
    ),
  buttons: (t) => [go(t, "daily", "Primary")],
};

export const GAUNTLET: Topic = {
  ...described("gauntlet"),
  aliases: ["tier", "tiers"],
  text: (t) =>
    lines(
      t("gauntlet.page", { fights: FIGHTS }),
      bullets(
        t("gauntlet.page.ends"),
        t("gauntlet.page.tiers", { tiers: TIERS.length }),
        t("gauntlet.page.pay"),
        t("gauntlet.page.table"),
      ),
    ),
  buttons: (t) => [go(t, "gauntlet", "Primary"), tableButton(t, 1)],
};

export const SHADES: Topic = {
  ...described("shades"),
  aliases: ["shade", "tell"],
  text: (t) =>
    lines(
      t("shades.rules.what"),
      bullets(
        t("shades.rules.learns", { duels: DUELS_LEARNED }),
        t("shades.rules.tell"),
        t("shades.rules.pays"),
      ),
      small(t("shades.rules.owner")),
    ),
  buttons: (t) => [go(t, "spar", "Primary"), habitsButton(t)],
};

export const TOURNAMENTS: Topic = {
  ...described("tournaments"),
  aliases: [
    "tournament",
    "arena",
    "knockout",
    "bracket",
    "bye",
    "walkover",
    "trophy",
    "trophies",
    "prize",
  ],
  text: (t) =>
    lines(
      t("tournaments.rules.level"),
      bullets(
        t("tournaments.rules.arena", ARENA_POINTS),
        t("tournaments.rules.knockout"),
        t("tournaments.rules.walkover", { span: spanText(t, READY_WITHIN_MS) }),
      ),
      small(t("tournaments.rules.prizes", { field: PRIZE_FIELD, days: PRIZE_REST_DAYS })),
    ),
  buttons: (t) => [go(t, "tournament", "Primary")],
};
