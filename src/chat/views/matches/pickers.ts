/** `/duel` and `/spar` by taps. */

import type { FormatName } from "../../../game/matches/formats/index.js";
import { CHALLENGE_FORMATS, formatOf } from "../../../game/matches/formats/index.js";
import { difficultyOf, MONSTER_NAMES, MONSTERS } from "../../../rules/duel/monsters.js";
import type { Message } from "../../blocks.js";
import { card } from "../../blocks.js";
import { button, type MenuOption, memberPicker, menu, row } from "../../controls.js";
import type { Translator } from "../../language.js";
import { plainName } from "../names.js";
import { bestiaryButton, go, rulesButton } from "../navigation.js";
import { capitalized, heading, lines, small } from "../text.js";

export function rivalPicker(t: Translator, format: FormatName): Message {
  const others = CHALLENGE_FORMATS.filter((other) => other !== format).map((other) =>
    button(capitalized(t(`matches.format.${other}`)), ["duel", "pick", other]),
  );
  return card(
    formatOf({ format }).accent,
    lines(heading(t("common.go.duel")), t("matches.duelAbout"), t(`matches.stakes.${format}`)),
    memberPicker(t("matches.pickRival"), ["duel", "rival", format]),
    row(button(t("matches.anyone"), ["duel", "anyone", format], "Primary"), ...others),
    row(go(t, "melee"), go(t, "tournament")),
    row(rulesButton(t("common.go.rules"), "duels"), go(t, "home")),
  );
}

export function monsterOptions(t: Translator, level: number): MenuOption[] {
  return MONSTER_NAMES.map((monster) => ({
    label: plainName(t, { monster, foe: null }),
    value: monster,
    description: t(`matches.difficulty.${difficultyOf(monster, level)}`, {
      level: MONSTERS[monster].level,
    }),
  }));
}

export function monsterPicker(t: Translator, level: number, paidLeft: number): Message {
  return card(
    "practice",
    lines(
      heading(t("common.go.spar")),
      t("matches.sparAbout"),
      small(t("honor.sparsLeft", { count: paidLeft })),
    ),
    menu(t("matches.pickMonster"), ["spar", "start"], monsterOptions(t, level)),
    memberPicker(t("shades.pick"), ["spar", "player"]),
    row(
      button(t("matches.fairFight"), ["spar", "fair"], "Primary"),
      bestiaryButton(t),
      go(t, "home"),
    ),
  );
}
