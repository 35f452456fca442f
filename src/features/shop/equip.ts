/** Changes what a character has on: equipping, putting away, repairing and the suggested kit. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { isWanted, type Wanted } from "../../core/gear/item-names.js";
import { activeHero, gunStateOf, type Hero } from "../../core/people/hero.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import { Characters, Items, itemsOf, type OwnedItem } from "../../core/store/queries/people.js";
import { savepoint } from "../../core/store/store.js";
import type { Harness } from "../../rules/armor.js";
import type { Hindrance } from "../../rules/classes/class.js";
import { switchedOff } from "../../rules/comparison.js";
import { RELOAD_MS, startCleaning } from "../../rules/firearms.js";
import { ITEMS, type ItemName, repairCost, type Slot } from "../../rules/items.js";
import { type KitPlan, planKit } from "../../rules/kits.js";
import { WEAPONS, type WeaponName } from "../../rules/weapons.js";
import { readHarness, readItem } from "./typed-items.js";

/** A change of gear: the hero on either side of it, and what was done. */
export interface Outfitting {
  before: Hero;
  after: Hero;
  cost: number;
  donned: OwnedItem[];
  /** Taken off with nothing in its place. */
  doffed: OwnedItem[];
  bought: ItemName[];
  repaired?: OwnedItem;
  cleaned?: OwnedItem;
}

/** A change that was not made, since it would switch off the class's trait or its spells. */
export interface Warning {
  hindrance: Hindrance;
  would: Outfitting;
}

type Changes = Omit<Outfitting, "before" | "after" | "cost">;

export function pay(
  { store }: MemberContext,
  hero: Hero,
  item: ItemName,
  cost: number,
): Refusal<"too-poor"> | undefined {
  // Read again, since one command can buy twice.
  const character = Characters.get(store, hero.character.id);
  const { gold } = character;
  if (gold < cost) return { refused: "too-poor", items: [item], cost, gold };
  Characters.change(store, character, { gold: gold - cost });
  return undefined;
}

/** The copy to use: the one with the highest plus, and of those the one already in use. */
export function bestOwned(items: OwnedItem[], wanted: Wanted): OwnedItem | undefined {
  const isNamed = ({ piece }: OwnedItem): number => Number(piece !== null);
  return items
    .filter((item) => isWanted(item, wanted))
    .sort(
      (a, b) =>
        isNamed(a) - isNamed(b) || b.plus - a.plus || Number(b.equipped) - Number(a.equipped),
    )[0];
}

function outfit(
  ctx: MemberContext,
  work: (hero: Hero, done: Changes) => Refusal | undefined,
): Outfitting | Refusal {
  const before = activeHero(ctx, ctx.member);
  const done: Changes = { donned: [], doffed: [], bought: [] };
  const { gold } = before.character;
  const refusal = work(before, done);
  if (refusal) return refusal;
  const after = activeHero(ctx, ctx.member);
  return { ...done, before, after, cost: gold - after.character.gold };
}

/** Unless it is confirmed, a change that switches something off is undone, and becomes a warning. */
function outfitOrWarn(
  ctx: MemberContext,
  confirmed: boolean,
  work: Parameters<typeof outfit>[1],
): Outfitting | Warning | Refusal {
  if (ctx.member.barred) return { refused: "barred" };
  const attempt = (): Outfitting | Warning | Refusal => {
    const would = outfit(ctx, work);
    if (isRefusal(would) || confirmed) return would;
    const hindrance = switchedOff(would.before.sheet, would.after.sheet, ctx.settings);
    return hindrance ? { hindrance, would } : would;
  };
  return savepoint(ctx.store, attempt, (result) => "after" in result);
}

function doff({ store }: MemberContext, item: OwnedItem | undefined, done: Changes): void {
  if (!item) return;
  Items.change(store, item, { equipped: false });
  done.doffed.push(item);
}

/** A gun drawn while another reloads waits for it, so that a bag of pistols fires no faster than one. */
function shareReload({ store, nowMs }: MemberContext, drawn: OwnedItem): void {
  const waitOf = (item: OwnedItem): number => gunStateOf(nowMs, item).waitMs;
  const busyMs = Math.min(RELOAD_MS, Math.max(...itemsOf(store, drawn.characterId).map(waitOf)));
  if (busyMs > waitOf(drawn)) Items.change(store, drawn, { busyAtMs: nowMs, busyMs });
}

function don(ctx: MemberContext, hero: Hero, wanted: Wanted, done: Changes): Refusal | undefined {
  const { store, server, settings } = ctx;
  const { name, plus } = wanted;
  const { slot, gp, gun } = ITEMS[name];
  if (!slot) return { refused: "not-gear", item: name };
  if (gun && !settings.firearms) return { refused: "firearms-off", item: name };
  const characterId = hero.character.id;
  let item = bestOwned(itemsOf(store, characterId), wanted);
  if (item?.equipped) return undefined;
  if (!item) {
    if (plus) return { refused: "magic-not-sold", item: name, plus };
    const refusal = pay(ctx, hero, name, gp);
    if (refusal) return refusal;
    item = Items.get(store, Items.add(store, { serverId: server.id, characterId, name }));
    done.bought.push(name);
  }
  const replaced = hero.gear[slot];
  if (replaced) Items.change(store, replaced, { equipped: false });
  Items.change(store, item, { equipped: true });
  if (gun) shareReload(ctx, item);
  done.donned.push(item);
  return undefined;
}

function donHarness(
  ctx: MemberContext,
  hero: Hero,
  harness: Harness,
  done: Changes,
): Refusal | undefined {
  const { armor, shield } = harness;
  if (armor === "none") doff(ctx, hero.gear.armor, done);
  if (!shield) doff(ctx, hero.gear.shield, done);
  const { gold } = hero.character;
  const pieces: ItemName[] = armor === "none" ? [] : [armor];
  if (shield) pieces.push("shield");
  for (const name of pieces) {
    const refusal = don(ctx, hero, { name, plus: undefined }, done);
    if (refusal?.refused !== "too-poor") continue;
    const cost = gold - refusal.gold + refusal.cost;
    return { ...refusal, items: [...done.bought, name], cost, gold };
  }
  return undefined;
}

/** The armor that a repair would mend, and the gun that it would clean. */
export function repairsOf({ gear: { armor, weapon }, fighter }: Hero): {
  armor?: OwnedItem;
  gun?: OwnedItem;
} {
  const foul = weapon && fighter.weapon.kind === "gun" && weapon.hangs + weapon.shots > 0;
  const battered = armor && armor.marks + armor.stepsLost > 0;
  return { armor: battered ? armor : undefined, gun: foul ? weapon : undefined };
}

function clean({ store, nowMs }: MemberContext, hero: Hero, done: Changes): void {
  const { gun } = repairsOf(hero);
  if (!gun) return;
  const { hangs, shots, waitMs } = startCleaning();
  Items.change(store, gun, { hangs, shots, busyAtMs: nowMs, busyMs: waitMs });
  done.cleaned = gun;
}

/** Wears or wields it, buying it first if need be. Equipping the gun in hand again cleans it. */
export function equip(
  ctx: MemberContext,
  typed: string,
  confirmed = false,
): Outfitting | Warning | Refusal {
  return outfitOrWarn(ctx, confirmed, (hero, done) => {
    const wanted = readItem(typed, ctx.settings, itemsOf(ctx.store, hero.character.id));
    const inHand = hero.fighter.weapon.name as WeaponName;
    let refusal: Refusal | undefined;
    if (isRefusal(wanted)) {
      if (wanted.refused === "piece-not-owned") return wanted;
      const harness = readHarness(typed, ctx.settings);
      refusal = harness ? donHarness(ctx, hero, harness, done) : { ...wanted, toEquip: true };
    } else if (wanted.name === "fists") doff(ctx, hero.gear.weapon, done);
    else if (wanted.name === "shield" && WEAPONS[inHand].twoHanded)
      return { refused: "hands-full", weapon: inHand };
    else refusal = don(ctx, hero, wanted, done);
    if (refusal || done.donned.length + done.doffed.length > 0) return refusal;

    if (isRefusal(wanted)) return { refused: "already-equipped" };
    if (ITEMS[wanted.name].gun) clean(ctx, hero, done);
    const item = { name: wanted.name, plus: wanted.plus ?? 0, piece: wanted.piece };
    return done.cleaned ? undefined : { refused: "already-equipped", item };
  });
}

export function unequip(
  ctx: MemberContext,
  slot: Slot,
  confirmed = false,
): Outfitting | Warning | Refusal {
  return outfitOrWarn(ctx, confirmed, (hero, done) => {
    doff(ctx, hero.gear[slot], done);
    return done.doffed.length > 0 ? undefined : { refused: "slot-empty", slot };
  });
}

/** Mends the armor that is worn and cleans the gun in hand. */
export function repair(ctx: MemberContext): Outfitting | Refusal {
  return outfit(ctx, (hero, done) => {
    const { armor } = repairsOf(hero);
    if (armor) {
      const refusal = pay(ctx, hero, armor.name, repairCost(armor.name));
      if (refusal) return { ...refusal, refused: "too-poor-to-repair", item: armor.name };
      Items.change(ctx.store, armor, { marks: 0, stepsLost: 0 });
      done.repaired = armor;
    }
    clean(ctx, hero, done);
    return done.repaired || done.cleaned ? undefined : { refused: "nothing-to-repair" };
  });
}

/** Nothing for a hero who has their suggested kit or better, or who can afford none of it. */
export function kitOffer({ store, settings }: ServerContext, hero: Hero): KitPlan | undefined {
  const { sheet, character } = hero;
  const plan = planKit(sheet, character.gold, itemsOf(store, character.id), settings);
  return plan.items.length > 0 ? plan : undefined;
}

/** Tells one offer from another, in a button's address. */
export function kitKey({ items, cost }: KitPlan): string {
  return [cost, ...items.map(({ name }) => name)].join(",");
}

/** Nothing is bought unless the kit on offer is still the one that was shown. */
export function buyKit(ctx: MemberContext, shownKey: string): Outfitting | Refusal | undefined {
  const offer = kitOffer(ctx, activeHero(ctx, ctx.member));
  if (!offer || kitKey(offer) !== shownKey) return undefined;
  if (ctx.member.barred) return { refused: "barred" };
  return outfit(ctx, (hero, done) => {
    for (const item of offer.items) {
      const refusal = don(ctx, hero, item, done);
      if (refusal) return refusal;
    }
    return undefined;
  });
}
