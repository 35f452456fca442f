/** Choosing a monster: from a menu, or by typing its name in the member's language or in English. */

import type { MenuOption, Message } from "../../core/chat/blocks.js";
import { button, card, MOST_OPTIONS, memberPicker, menu, row } from "../../core/chat/blocks.js";
import type { Suggestion, Typing } from "../../core/chat/command.js";
import type { Address } from "../../core/chat/control.js";
import type { Args } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import { sparPlayer } from "../../core/chat/shared-controls.js";
import { Lexicon } from "../../core/chat/translations/lexicon.js";
import { MONSTER_EMOJI } from "../../core/chat/views/faces.js";
import { plainName } from "../../core/chat/views/names.js";
import { bestiaryButton, go } from "../../core/chat/views/navigation.js";
import { missText, type ReasonsOf, type Wordings } from "../../core/chat/views/refusals.js";
import { dotted, heading, lines, small } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import { activeHero } from "../../core/people/hero.js";
import type { Refusal } from "../../core/refusals.js";
import { type Miss, vocabulary } from "../../core/typed/words.js";
import type { MonsterName } from "../../rules/duel/monsters.js";
import { difficultyOf, MONSTER_NAMES, MONSTERS } from "../../rules/duel/monsters.js";
import { sparFair, sparStart } from "./controls.js";
import { lessonButton } from "./lesson.js";

const MONSTER_WORDS = vocabulary(MONSTER_NAMES);
const MONSTER_LEXICON = new Lexicon(MONSTER_NAMES, MONSTER_WORDS, (t, id) =>
  t(`names.monster.${id}`),
);

function difficultyText(t: Translator, monster: MonsterName, level: number): string {
  return t(`matches.difficulty.${difficultyOf(monster, level)}`, {
    level: MONSTERS[monster].level,
  });
}

/** As many as Discord lists at once: those nearest to a level, in the order given. */
function nearest(monsters: readonly MonsterName[], level: number): MonsterName[] {
  const gap = (monster: MonsterName): number => Math.abs(MONSTERS[monster].level - level);
  const kept = monsters.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_OPTIONS);
  return monsters.filter((monster) => kept.includes(monster));
}

export function monsterOptions(t: Translator, level: number): MenuOption<MonsterName>[] {
  return nearest(MONSTER_NAMES, level).map((monster) => ({
    label: plainName(t, { monster, foe: null }),
    value: monster,
    emoji: MONSTER_EMOJI[monster],
    description: difficultyText(t, monster, level),
  }));
}

export function suggestMonsters(ctx: MemberContext, { t, typed }: Typing): Suggestion[] {
  const { level } = activeHero(ctx, ctx.member).character;
  return nearest(MONSTER_LEXICON.suggest(t, typed), level).map((value) => ({
    name: dotted(
      MONSTER_LEXICON.shown(t, value),
      `${MONSTER_EMOJI[value]} ${difficultyText(t, value, level)}`,
    ),
    value,
  }));
}

/** Where the buttons under a mistyped name lead, which depends on the command. */
interface Remedies {
  fight(monster: MonsterName): Address;
  picker: Address;
}

const MOST_OFFERED = 3;

export const MONSTER_REFUSALS = {
  "no-such-monster": (t, { miss, fight, picker }: { miss: Miss<MonsterName> } & Remedies) => [
    missText(t, miss, "monster", MONSTER_LEXICON),
    ...miss.candidates.map((monster) =>
      button(
        plainName(t, { monster, foe: null }),
        fight(monster),
        "Primary",
        MONSTER_EMOJI[monster],
      ),
    ),
    button(t("matches.pickMonster"), picker),
  ],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof MONSTER_REFUSALS> {}
}

/** A command's `monster` option. Nothing when it was left out. */
export function typedMonster(args: Args, remedies: Remedies): MonsterName | Refusal | undefined {
  const typed = args.word("monster", MONSTER_LEXICON);
  if (typed === undefined) return undefined;
  const match = MONSTER_WORDS.match(typed);
  if ("found" in match) return match.found;
  const near = MONSTER_LEXICON.reconsider(args.t, match);
  const miss = { ...near, candidates: near.candidates.slice(0, MOST_OFFERED) };
  return { refused: "no-such-monster", miss, ...remedies };
}

export function monsterPicker(
  t: Translator,
  level: number,
  paidLeft: number,
  isNew: boolean,
): Message {
  return card(
    "practice",
    lines(
      heading(t("common.go.spar")),
      t("matches.sparAbout"),
      small(t("honor.sparsLeft", { count: paidLeft })),
    ),
    menu(t("matches.pickMonster"), sparStart.picking(), monsterOptions(t, level)),
    memberPicker(t("shades.pick"), sparPlayer.picking()),
    row(
      isNew ? lessonButton(t) : button(t("matches.fairFight"), sparFair(), "Primary"),
      bestiaryButton(t),
      go(t, "home"),
    ),
  );
}
