/** Choosing a monster or a rival: from a menu, or by typing its name in the member's language or in English. */

import type { MenuOption, Message } from "../../core/chat/blocks.js";
import { button, card, MOST_OPTIONS, memberPicker, menu, row } from "../../core/chat/blocks.js";
import type { Suggestion, Typing } from "../../core/chat/command.js";
import type { Address } from "../../core/chat/control.js";
import type { Args } from "../../core/chat/dispatch/args.js";
import type { Translator } from "../../core/chat/language.js";
import { sparPlayer, sparRival } from "../../core/chat/shared-controls.js";
import { Lexicon } from "../../core/chat/translations/lexicon.js";
import { MONSTER_EMOJI } from "../../core/chat/views/faces.js";
import { plainName } from "../../core/chat/views/names.js";
import { bestiaryButton, go } from "../../core/chat/views/navigation.js";
import { missText, type ReasonsOf, type Wordings } from "../../core/chat/views/refusals.js";
import { dotted, heading, lines, small } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import { activeHero } from "../../core/people/hero.js";
import type { Refusal } from "../../core/refusals.js";
import { type Miss, type Vocabulary, vocabulary } from "../../core/typed/words.js";
import type { MonsterName } from "../../rules/duel/monsters.js";
import { difficultyOf, MONSTER_NAMES, MONSTERS } from "../../rules/duel/monsters.js";
import { type FoeName, isRival, RIVAL_NAMES } from "../../rules/rivals/index.js";
import { sparFair, sparStart } from "./controls.js";
import { lessonButton } from "./lesson.js";

/** The foes that a command takes by name. */
export interface Foes<Name extends FoeName> {
  words: Vocabulary<Name>;
  lexicon: Lexicon<Name>;
}

function foesNamed<Name extends FoeName>(names: readonly Name[]): Foes<Name> {
  const words = vocabulary(names);
  return {
    words,
    lexicon: new Lexicon<Name>(names, words, (t, id: FoeName) => t(`names.monster.${id}`)),
  };
}

export const ONLY_MONSTERS = foesNamed(MONSTER_NAMES);
export const ANY_FOE = foesNamed<FoeName>([...MONSTER_NAMES, ...RIVAL_NAMES]);

function aboutFoe(t: Translator, foe: FoeName, level: number): string {
  if (isRival(foe)) return t(`names.habit.${foe}`);
  return t(`matches.difficulty.${difficultyOf(foe, level)}`, { level: MONSTERS[foe].level });
}

/** As many as Discord lists at once: those nearest to a level, in the order given. */
function nearest<Name extends FoeName>(foes: readonly Name[], level: number): Name[] {
  const gap = (foe: FoeName): number => (isRival(foe) ? 0 : Math.abs(MONSTERS[foe].level - level));
  const kept = foes.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_OPTIONS);
  return foes.filter((foe) => kept.includes(foe));
}

function foeOptions<Name extends FoeName>(
  t: Translator,
  foes: readonly Name[],
  level: number,
): MenuOption<Name>[] {
  return nearest(foes, level).map((monster) => ({
    label: plainName(t, { monster, foe: null }),
    value: monster,
    emoji: MONSTER_EMOJI[monster],
    description: aboutFoe(t, monster, level),
  }));
}

export function monsterOptions(t: Translator, level: number): MenuOption<MonsterName>[] {
  return foeOptions(t, MONSTER_NAMES, level);
}

export function suggestFoes<Name extends FoeName>(
  { lexicon }: Foes<Name>,
  ctx: MemberContext,
  { t, typed }: Typing,
): Suggestion[] {
  const { level } = activeHero(ctx, ctx.member).character;
  return nearest(lexicon.suggest(t, typed), level).map((value) => ({
    name: dotted(lexicon.shown(t, value), `${MONSTER_EMOJI[value]} ${aboutFoe(t, value, level)}`),
    value,
  }));
}

/** Where the buttons under a mistyped name lead, which depends on the command. */
interface Remedies<Name> {
  fight(foe: Name): Address;
  picker: Address;
}

const MOST_OFFERED = 3;

export const MONSTER_REFUSALS = {
  "no-such-monster": (t, { miss, fight, picker }: { miss: Miss<FoeName> } & Remedies<FoeName>) => [
    missText(t, miss, "monster", ANY_FOE.lexicon),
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
export function typedFoe<Name extends FoeName>(
  { words, lexicon }: Foes<Name>,
  args: Args,
  remedies: Remedies<Name>,
): Name | Refusal | undefined {
  const typed = args.word("monster", lexicon);
  if (typed === undefined) return undefined;
  const match = words.match(typed);
  if ("found" in match) return match.found;
  const near = lexicon.reconsider(args.t, match);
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
    menu(t("rivals.pick"), sparRival.picking(), foeOptions(t, RIVAL_NAMES, level)),
    memberPicker(t("shades.pick"), sparPlayer.picking()),
    row(
      isNew ? lessonButton(t) : button(t("matches.fairFight"), sparFair(), "Primary"),
      bestiaryButton(t),
      go(t, "home"),
    ),
  );
}
