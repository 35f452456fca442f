/** The screens of a run that is under way: a round, an offer, the foes ahead and the relics held. */

import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  note,
  row,
  section,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { MONSTER_EMOJI, withFace } from "../../../core/chat/views/faces.js";
import { bold, className, figureText, levelAndClass } from "../../../core/chat/views/names.js";
import { confirming, go } from "../../../core/chat/views/navigation.js";
import {
  fullestThatFits,
  heightBeside,
  rowHeight,
  textHeight,
} from "../../../core/chat/views/pages.js";
import {
  dotted,
  heading,
  type Line,
  lines,
  small,
  strong,
  withoutSmallPrint,
} from "../../../core/chat/views/text.js";
import { armorText, weaponText } from "../../../core/gear/views/figures.js";
import { relicSentence, relicTitle } from "../../../core/gear/views/relics.js";
import { lootText, spoilsText } from "../../../core/honor/views/spoils.js";
import type { DuelFacts } from "../../../core/matches/facts.js";
import { lastRoundText } from "../../../core/matches/views/ending.js";
import { habitHints, roundMessage } from "../../../core/matches/views/match.js";
import { padRows } from "../../../core/matches/views/pad.js";
import { castOf, whyButton } from "../../../core/matches/views/round.js";
import { habitText, openingStanceText, stubbornText } from "../../../core/matches/views/words.js";
import { sum } from "../../../rules/dice.js";
import type { Setup } from "../../../rules/duel/setup.js";
import { FIGHTS, type Foe, foesOf } from "../../../rules/gauntlet/index.js";
import type { RelicName } from "../../../rules/relics/index.js";
import { isRival } from "../../../rules/rivals/index.js";
import { RULESETS } from "../../../rules/rulesets.js";
import {
  gauntletBack,
  gauntletFoes,
  gauntletQuit,
  gauntletQuitted,
  gauntletRelics,
  gauntletTable,
  gauntletTake,
} from "../controls.js";
import type { Run } from "../queries.js";

export interface FoeAhead {
  foe: Foe;
  /** Its place in the run, from 0. */
  index: number;
  /** Its habit is spelt out, if it is a monster. */
  known: boolean;
}

export function foeName(t: Translator, { name }: Foe): string {
  return withFace(name, bold(t, { monster: name, foe: null }));
}

export function facesOf(foes: readonly Foe[]): string {
  return foes.map(({ name }) => MONSTER_EMOJI[name]).join(" ");
}

function foesButton(t: Translator): Button {
  return button(t("gauntlet.foes"), gauntletFoes());
}

function relicsButton(t: Translator, { relics }: Run): Button | undefined {
  return relics.length > 0
    ? button(t("gauntlet.relics", { count: relics.length }), gauntletRelics())
    : undefined;
}

function quitButton(t: Translator, { number }: Run): Button {
  return button(t("gauntlet.quit"), gauntletQuit({ run: number }), "Danger");
}

export function tableButton(t: Translator, tier: number): Button {
  return button(t("gauntlet.table"), gauntletTable({ tier }));
}

function backButton(t: Translator): Button {
  return button(t("common.back"), gauntletBack(), "Primary");
}

/** What a fight paid. With so many fights in a row, it does not say why one paid nothing. */
export function paidText(t: Translator, { settlement, names, setup, endedAtMs }: DuelFacts): Line {
  const spoils = settlement?.spoils;
  if (!spoils) return undefined;
  if (spoils.xp === 0) return lootText(t, spoils, setup.rules);
  const { sparsLeft, ...paid } = spoils;
  return lines(
    spoilsText(t, paid, names[0], setup.rules, endedAtMs ?? 0),
    small(typeof sparsLeft === "number" && t("gauntlet.winsLeft", { count: sparsLeft })),
  );
}

/**
 * A fight's first round warns of a monster that swings when beaten, and the run's first shows its
 * foes. So that the pad is no taller than a spar's, Yield gives its place to a page about the run,
 * which has Give up.
 */
export function runRoundMessage(t: Translator, run: Run, fight: DuelFacts): Message {
  const { seed, tier, wins } = run;
  const title = (): string => t("gauntlet.fight", { tier, fight: wins + 1, fights: FIGHTS });
  const format = { ...fight.format, words: { ...fight.format.words, title } };
  const { monster } = fight.seats[1];
  const opening =
    monster && fight.rounds.length === 0
      ? small(
          ...habitHints(t, fight),
          !isRival(monster) && fight.habitKnown && openingStanceText(t, monster),
          !isRival(monster) && stubbornText(t, fight.setup.duellists[1].techniques),
          wins === 0 && t("gauntlet.opening", { faces: facesOf(foesOf(seed, tier)) }),
        )
      : undefined;
  const foot = [whyButton(t, fight, fight.state.round - 1), relicsButton(t, run) ?? foesButton(t)];
  return roundMessage(t, { ...fight, format }, padRows(t, fight, foot), opening);
}

function relicText(t: Translator, relic: RelicName): string {
  return lines(strong(relicTitle(t, relic)), small(relicSentence(t, relic)));
}

/** What an offer's text and buttons may take, so that the whole is within 640 px. */
const ROOM_PX = 600;

/** Room for the next foe's habit and the others' faces. The small print of the win gives way to it. */
const LEAST_FOR_FOES_PX = 90;

/** Foes has the habits of the rest. */
const MOST_FOES_TOLD = 3;

interface Offer {
  run: Run;
  /** The one just won, unless it has been pruned since. */
  fight: DuelFacts | undefined;
  offer: RelicName[];
  ahead: FoeAhead[];
}

/**
 * It tells the habits of the next few foes, as far as there is room, and shows the rest's faces.
 * Loot has no buttons here, since they would lead away from the run, where it cannot be used.
 */
export function offerMessage(t: Translator, { run, fight, offer, ahead }: Offer): Message {
  const { number, wins } = run;
  const won = lines(
    fight && lastRoundText(t, fight, castOf(t, fight)),
    t("gauntlet.won", { wins, fights: FIGHTS }),
    fight && paidText(t, fight),
  );
  const buttons = [
    fight && whyButton(t, fight, fight.state.round),
    foesButton(t),
    relicsButton(t, run),
    go(t, "home"),
  ].flatMap((each) => each ?? []);
  const choices = offer.map((relic): [string, Button] => [
    relicText(t, relic),
    button(t("gauntlet.take"), gauntletTake({ run: number, wins, relic }), "Success"),
  ]);
  const relicsPx = sum(choices.map((choice) => heightBeside(...choice)));
  const sharedPx = ROOM_PX - relicsPx - rowHeight(buttons);
  const story = fullestThatFits(sharedPx - LEAST_FOR_FOES_PX, [
    () => won,
    () => withoutSmallPrint(won),
  ]);
  const roomPx = sharedPx - textHeight(story);
  const telling = (count: number) => (): string =>
    lines(
      small(
        count > 0 && t("gauntlet.next"),
        ...ahead
          .slice(0, count)
          .map(({ foe, known }) => dotted(foeName(t, foe), habitText(t, foe.name, known))),
        count < ahead.length &&
          t("gauntlet.ahead", { faces: facesOf(ahead.slice(count).map(({ foe }) => foe)) }),
      ),
      t("gauntlet.choose"),
    );
  const most = Math.min(ahead.length, MOST_FOES_TOLD);
  const tellings = Array.from({ length: most + 1 }, (_, cut) => telling(most - cut));
  return card(
    "victory",
    story,
    DIVIDER,
    fullestThatFits(roomPx, tellings),
    ...choices.map((choice) => section(...choice)),
    row(...buttons),
  );
}

/** How much is told of each foe, from the most down. */
const DETAILS = ["figures", "warning", "habit"] as const;

type Detail = (typeof DETAILS)[number];

function foeText(t: Translator, ahead: FoeAhead & { setup: Setup }, detail: Detail): string {
  const { foe, index, setup, known } = ahead;
  const [{ rules }, { fighter, techniques }] = [setup, setup.duellists[1]];
  return lines(
    dotted(
      `\`${index + 1}\` ${foeName(t, foe)}`,
      foe.kind === "rival" && className(t, foe.className),
      t("rules.monster.hp", { hp: fighter.maxHp }),
    ),
    small(
      habitText(t, foe.name, known),
      detail !== "habit" && foe.kind === "monster" && stubbornText(t, techniques),
      detail === "figures" &&
        dotted(
          weaponText(t, fighter),
          figureText(t, RULESETS[rules.ruleset].defence(fighter, rules)),
        ),
    ),
  );
}

export function foesMessage(
  t: Translator,
  run: Run,
  foes: (FoeAhead & { setup: Setup })[],
): Message {
  const { tier } = run;
  const own = foes[0]?.setup.duellists[0].fighter;
  const buttons = [backButton(t), tableButton(t, tier), quitButton(t, run), go(t, "home")];
  const telling = (detail: Detail) => (): string =>
    lines(
      heading(t("gauntlet.title", { tier })),
      small(
        own &&
          t("gauntlet.kit", {
            fighter: levelAndClass(t, { level: own.level, className: run.className }),
            weapon: weaponText(t, own),
            armor: armorText(t, own),
          }),
      ),
      ...foes.map((each) => foeText(t, each, detail)),
    );
  return card(
    "practice",
    fullestThatFits(ROOM_PX - rowHeight(buttons), DETAILS.map(telling)),
    row(...buttons),
  );
}

export function relicsMessage(t: Translator, run: Run): Message {
  const { relics } = run;
  return card(
    "practice",
    lines(
      heading(t("gauntlet.relics", { count: relics.length })),
      ...relics.map((relic) => relicText(t, relic)),
    ),
    row(backButton(t), foesButton(t), run.outcome === null && quitButton(t, run), go(t, "home")),
  );
}

/** It takes the place of the run's message, so Cancel leads back to that. */
export function quitQuestion(
  t: Translator,
  asked: { run: number; next: number | undefined },
): Message {
  return note(t("gauntlet.quitQuestion"), confirming(t, gauntletQuitted(asked), gauntletBack()));
}
