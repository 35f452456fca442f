/** Changing class, build or a technique, for gold or as a free first choice. The level stays. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { isWanted } from "../../core/gear/item-names.js";
import { activeHero, charge, type Hero, mayChooseClass } from "../../core/people/hero.js";
import { heldInFight } from "../../core/people/locks.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import {
  type Character,
  Characters,
  Items,
  itemsOf,
  Members,
  type OwnedItem,
} from "../../core/store/queries/people.js";
import { savepoint } from "../../core/store/store.js";
import { retrainingPrice } from "../../rules/career.js";
import { CLASSES, type ClassName } from "../../rules/classes/index.js";
import { switchedOff } from "../../rules/comparison.js";
import { sum } from "../../rules/dice.js";
import {
  choiceOf,
  choicesBetween,
  type TechniqueChoice,
  type TechniqueName,
} from "../../rules/duel/techniques.js";
import { SLOTS } from "../../rules/items.js";
import type { Build } from "../../rules/scores.js";
import { bestOwned } from "../shop/equip.js";

/** What is left out stays, except that a new class brings its usual build. */
export type Wish = { className?: ClassName; build?: Build } | { technique: TechniqueName };

export interface Retraining {
  before: Hero;
  after: Hero;
  technique?: TechniqueName;
  /** 0 for a member's first choice of class. */
  price: number;
  /** Gear that would have switched the new class's trait off. */
  putAway: OwnedItem[];
  /** How many of the character's challenges were called off. */
  cancelled: number;
}

type Done = Pick<Retraining, "technique" | "price" | "putAway">;

const NOTHING_NEW: Refusal = { refused: "nothing-to-retrain" };

export function chosenAt(
  { techniques }: Character,
  { options }: TechniqueChoice,
): TechniqueName | undefined {
  return options.find((name) => techniques?.includes(name));
}

/** The earliest that the character has reached and not made. */
export function waitingChoice(character: Character): TechniqueChoice | undefined {
  return choicesBetween(0, character.level).find((choice) => !chosenAt(character, choice));
}

/** Takes a technique in place of the other of its pair. A duel that has begun keeps the old one. */
export function learnTechnique(
  { store }: MemberContext,
  character: Character,
  technique: TechniqueName,
): Character | Refusal {
  const { level, options } = choiceOf(technique);
  if (character.level < level) return { refused: "technique-from-level", level };
  const others = (character.techniques ?? []).filter((name) => !options.includes(name));
  return Characters.change(store, character, { techniques: [...others, technique] });
}

function swapTechnique(
  ctx: MemberContext,
  character: Character,
  technique: TechniqueName,
): Done | Refusal {
  const learned = learnTechnique(ctx, character, technique);
  if (isRefusal(learned)) return learned;
  if (chosenAt(character, choiceOf(technique)) === technique) return NOTHING_NEW;
  return { technique, price: retrainingPrice("technique", character.level), putAway: [] };
}

/** The old class's weapon is traded for the new one's, so one who has sold it gets none. */
function tradeWeapon({ store }: ServerContext, character: Character, className: ClassName): void {
  const [old] = itemsOf(store, character.id)
    .filter((item) => isWanted(item, { name: CLASSES[character.className].weapon, plus: 0 }))
    .sort((a, b) => Number(b.equipped) - Number(a.equipped));
  if (old) Items.change(store, old, { name: CLASSES[className].weapon });
}

/** Takes off each item that would by itself switch off the trait of the active character's class. */
function putAwayHindrances(ctx: MemberContext): OwnedItem[] {
  const { sheet, gear } = activeHero(ctx, ctx.member);
  const { weapon } = CLASSES[sheet.className];
  const plain = { ...sheet, weapon, armor: "none", shield: false } as const;
  return SLOTS.flatMap((slot) => {
    const item = gear[slot];
    const hinders = switchedOff(plain, { ...plain, [slot]: sheet[slot] }, ctx.settings);
    return item && hinders ? Items.change(ctx.store, item, { equipped: false }) : [];
  });
}

/** Tells the features, and returns how many of the member's challenges that called off. */
function announceClassChange(ctx: MemberContext): number {
  return sum(ctx.features.map((feature) => feature.onClassChanged?.(ctx) ?? 0));
}

/** Equips the class's weapon. One who owns none gets it free, as it sells for far less than retraining costs. */
function drawClassWeapon(
  { store, server }: MemberContext,
  { id: characterId, className }: Character,
): void {
  const name = CLASSES[className].weapon;
  const owned = bestOwned(itemsOf(store, characterId), { name, plus: undefined });
  if (owned) Items.change(store, owned, { equipped: true });
  else Items.add(store, { serverId: server.id, characterId, name, equipped: true });
}

function changeClassOrBuild(
  ctx: MemberContext,
  character: Character,
  wish: Exclude<Wish, { technique: TechniqueName }>,
): Done | Refusal {
  const { store, member } = ctx;
  const { className = character.className } = wish;
  const isNewClass = className !== character.className;
  const { build = isNewClass ? CLASSES[className].build : character.build } = wish;
  if (!isNewClass && build === character.build) return NOTHING_NEW;

  const isFree = wish.className !== undefined && mayChooseClass(ctx, member);
  if (isFree) {
    Members.change(store, member, { choseClass: true });
    tradeWeapon(ctx, character, className);
  }
  const changed = Characters.change(store, character, { className, build });
  const putAway = isNewClass ? putAwayHindrances(ctx) : [];
  if (isFree) return { price: 0, putAway };
  if (putAway.length > 0 && !activeHero(ctx, member).gear.weapon) drawClassWeapon(ctx, changed);
  return { price: retrainingPrice(isNewClass ? "class" : "build", character.level), putAway };
}

/** Everything but the payment. */
function train(ctx: MemberContext, wish: Wish): Retraining | Refusal {
  if (ctx.member.barred) return { refused: "barred" };
  const before = activeHero(ctx, ctx.member);
  const done =
    heldInFight(ctx, before) ??
    ("technique" in wish
      ? swapTechnique(ctx, before.character, wish.technique)
      : changeClassOrBuild(ctx, before.character, wish));
  if (isRefusal(done)) return done;
  const after = activeHero(ctx, ctx.member);
  return { ...done, before, after, cancelled: announceClassChange(ctx) };
}

/** What it would cost and do, whatever is in the purse. It changes nothing. */
export function previewRetraining(ctx: MemberContext, wish: Wish): Retraining | Refusal {
  return savepoint(
    ctx.store,
    () => train(ctx, wish),
    () => false,
  );
}

/** It may refuse for want of gold after making the change, which is safe: a refusal undoes all writes. */
export function retrain(ctx: MemberContext, wish: Wish): Retraining | Refusal {
  const done = train(ctx, wish);
  if (isRefusal(done)) return done;
  const paid = charge(ctx, done.after.character, done.price);
  return isRefusal(paid) ? paid : { ...done, after: activeHero(ctx, ctx.member) };
}

export interface ClassChoice extends Pick<Retraining, "putAway" | "cancelled"> {
  hero: Hero;
}

/** A member's first choice of class, which is free. */
export function chooseClass(ctx: MemberContext, className: ClassName): ClassChoice | Refusal {
  const { store, member } = ctx;
  if (member.barred) return { refused: "barred" };
  if (!mayChooseClass(ctx, member)) return EXPIRED;
  const starter = activeHero(ctx, member);
  const held = heldInFight(ctx, starter);
  if (held) return held;

  const chosen = Members.change(store, member, { choseClass: true });
  if (className === starter.character.className)
    return { hero: activeHero(ctx, chosen), putAway: [], cancelled: 0 };
  tradeWeapon(ctx, starter.character, className);
  Characters.change(store, starter.character, { className, build: CLASSES[className].build });
  const putAway = putAwayHindrances(ctx);
  return { hero: activeHero(ctx, chosen), putAway, cancelled: announceClassChange(ctx) };
}
