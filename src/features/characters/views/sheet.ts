/** The character sheet. */

import {
  type Block,
  button,
  card,
  type Message,
  memberPicker,
  note,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { sheetOpen } from "../../../core/chat/shared-controls.js";
import {
  bold,
  CLASS_EMOJI,
  figureText,
  levelAndClass,
  titledName,
  traitText,
} from "../../../core/chat/views/names.js";
import { go, share } from "../../../core/chat/views/navigation.js";
import { bar, dotted, hitPoints, lines, small, waitText } from "../../../core/chat/views/text.js";
import type { ServerFacts } from "../../../core/context.js";
import {
  armorText,
  damageText,
  defenceText,
  gearNotes,
  hindranceNote,
  weaponText,
} from "../../../core/gear/views/figures.js";
import { wornRelicsText } from "../../../core/gear/views/pieces.js";
import { seasonTally } from "../../../core/honor/standings.js";
import { tallyText } from "../../../core/honor/views/standings.js";
import { conditionNotes } from "../../../core/log/views/deeds.js";
import type { Hero } from "../../../core/people/hero.js";
import { hasOptedOut } from "../../../core/people/locks.js";
import { isBystander } from "../../../core/people/members.js";
import type { Settings } from "../../../core/settings/table.js";
import type { Member } from "../../../core/store/queries/people.js";
import { XP_AT_LEVEL } from "../../../rules/career.js";
import { hindranceIn, measure } from "../../../rules/comparison.js";
import { signed } from "../../../rules/dice.js";
import { titleFor } from "../../../rules/honor.js";
import { slotsLeft, spellSlots, spellsKnown } from "../../../rules/magic/spells.js";
import { RULESETS } from "../../../rules/rulesets.js";
import { sheetPick } from "../controls.js";
import type { SheetFacts } from "../roster.js";
import { techniquesText } from "./techniques.js";

export function heroTitle(t: Translator, { character }: Hero): string {
  return dotted(
    `${CLASS_EMOJI[character.className]} ${titledName(t, character)}`,
    levelAndClass(t, character),
  );
}

export function healthText(t: Translator, hero: Hero): string {
  const { health, fighter, member } = hero;
  const fallen =
    health.respawnInMs > 0 && t("brawls.respawns", { wait: waitText(t, health.respawnInMs) });
  return lines(
    t("play.sheet.hp", { hp: hitPoints(health.hp, fighter.maxHp, !member.hidesBars) }),
    small(dotted(fallen, ...conditionNotes(t, hero))),
  );
}

/** What a character fights with. */
function figuresText(t: Translator, hero: Hero, settings: Settings): string {
  const { fighter, character, sheet } = hero;
  const { className, level } = character;
  const known = spellsKnown(fighter).length > 0;
  const techniques = techniquesText(t, character);
  const hindrance = hindranceIn(sheet, settings);
  const trait = { trait: t(`names.trait.${className}`) };
  return lines(
    `⚔️ ${dotted(weaponText(t, fighter, sheet), damageText(hero, settings))}`,
    `🛡️ ${dotted(armorText(t, fighter, sheet), defenceText(t, hero, settings))}`,
    known && t("play.sheet.spells", { left: slotsLeft(hero), slots: spellSlots(fighter) }),
    small(
      wornRelicsText(t, sheet, settings),
      t("play.sheet.scores", sheet.scores),
      t("play.sheet.aim", {
        figure: figureText(t, RULESETS[settings.ruleset].offence(fighter, settings)),
        hit: measure({ sheet }, settings).dealt.hit,
      }),
      hindrance === "no shield" && hindranceNote(t, hindrance),
      !hindrance && `${t("play.sheet.trait", trait)} ${traitText(t, className, level)}`,
      ...gearNotes(t, hero, settings),
      techniques && t("training.techniques", { techniques }),
    ),
  );
}

function progressText(t: Translator, { character: { level, xp }, member }: Hero): string {
  const [from = 0, to] = XP_AT_LEVEL.slice(level - 1);
  if (to === undefined) return t("play.sheet.topLevel", { xp });
  const progress = t("play.sheet.xp", { xp, to, level: level + 1 });
  return member.hidesBars ? progress : `${bar(Math.max(0, xp - from), to - from)} ${progress}`;
}

function recordText(
  t: Translator,
  serverFacts: ServerFacts,
  { hero: { character }, rank, rival, others }: SheetFacts,
): string {
  const { badge, name: title } = titleFor(character.honor);
  const seasons = serverFacts.server.season > 1;
  const tally = tallyText(t, seasonTally(serverFacts, character));
  return lines(
    seasons ? t("play.sheet.season", { tally }) : tally,
    small(
      seasons && t("play.sheet.allTime", { tally: tallyText(t, character) }),
      dotted(
        `${badge} ${t(`names.title.${title}`)}`,
        rank !== undefined && t("play.rank", { rank }),
        t("play.sheet.streak", { streak: character.streak }),
      ),
      rival && t("play.sheet.rival", { ...rival, name: bold(t, rival.name) }),
      ...others.map((line) => line(t)),
    ),
  );
}

function ratingBlocks(t: Translator, ratings: readonly number[]): Block[] {
  const [first, now] = [ratings[0], ratings.at(-1)];
  if (first === undefined || now === undefined) return [];
  return [
    t("play.sheet.rating", { rating: now, change: signed(now - first), duels: ratings.length - 1 }),
    {
      chart: { values: ratings },
      alt: t("play.sheet.ratingAlt", { ratings: ratings.join(", ") }),
    },
  ];
}

/** `reader` is whoever asked, whose wish about bars counts as well as its owner's. */
export function sheetMessage(
  t: Translator,
  serverFacts: ServerFacts,
  facts: SheetFacts,
  reader: Member,
): Message {
  const { member, character } = facts.hero;
  const hero = {
    ...facts.hero,
    member: { ...member, hidesBars: member.hidesBars || reader.hidesBars },
  };
  return card(
    character.colour ?? "screen",
    lines(
      heroTitle(t, hero),
      healthText(t, hero),
      small(progressText(t, hero)),
      `💰 ${t("common.gold", character)}`,
    ),
    figuresText(t, hero, serverFacts.settings),
    recordText(t, serverFacts, facts),
    ...ratingBlocks(t, facts.ratings),
    small(
      isBystander(member) && t("play.sheet.bystander"),
      hasOptedOut(serverFacts, member) && t("play.sheet.optedOut"),
      member.barred && t("play.sheet.barred"),
    ),
    row(share(t), button(t("play.sheet.another"), sheetPick()), go(t, "home")),
  );
}

export function sheetPicker(t: Translator): Message {
  return note(
    t("play.sheet.whose"),
    memberPicker(t("play.sheet.pick"), sheetOpen.picking()),
    row(go(t, "home")),
  );
}
