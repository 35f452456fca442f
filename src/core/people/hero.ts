import { type Health, healthAt, WHOLE_AFTER_MS, waitLeftMs } from "../../rules/brawl.js";
import { type Condition, fighterOf, type GunState, type Sheet } from "../../rules/fighter.js";
import { ITEMS, type Slot } from "../../rules/items.js";
import type { Combatant } from "../../rules/plan.js";
import { BUILDS } from "../../rules/scores.js";
import type { ServerContext, ServerFacts } from "../context.js";
import type { Refusal } from "../refusals.js";
import {
  type Character,
  Characters,
  equippedBy,
  everyCharacterOf,
  Items,
  type Member,
  Members,
  type OwnedItem,
} from "../store/queries/people.js";

export type Gear = Partial<Record<Slot, OwnedItem>>;

/** A character as it stands at this moment, ready for the rules. */
export interface Hero extends Combatant {
  member: Member;
  character: Character;
  gear: Gear;
  sheet: Sheet;
  health: Health;
}

function sheetOf({ className, level, build }: Character, { weapon, armor, shield }: Gear): Sheet {
  const sheet: Sheet = {
    className,
    level,
    scores: BUILDS[build],
    weapon: (weapon?.name ?? "fists") as Sheet["weapon"],
    armor: (armor?.name ?? "none") as Sheet["armor"],
    shield: shield !== undefined,
    weaponPlus: weapon?.plus ?? 0,
    armorPlus: armor?.plus ?? 0,
    shieldPlus: shield?.plus ?? 0,
  };
  if (weapon?.piece || armor?.piece || shield?.piece) {
    sheet.pieces = {
      weapon: weapon?.piece ?? undefined,
      armor: armor?.piece ?? undefined,
      shield: shield?.piece ?? undefined,
    };
  }
  return sheet;
}

export function gunStateOf(nowMs: number, weapon: OwnedItem | undefined): GunState {
  if (!weapon) return { hangs: 0, shots: 0, waitMs: 0 };
  const { hangs, shots, busyAtMs, busyMs } = weapon;
  return { hangs, shots, waitMs: waitLeftMs(nowMs, busyAtMs, busyMs) };
}

export function heroOf(ctx: ServerContext, member: Member, character: Character): Hero {
  const { store, settings, nowMs } = ctx;
  const gear: Gear = {};
  for (const item of equippedBy(store, character.id)) {
    const { slot } = ITEMS[item.name];
    if (slot) gear[slot] = item;
  }
  const sheet = sheetOf(character, gear);
  const fighter = fighterOf(sheet, settings);
  const health = healthAt(nowMs, character, fighter.maxHp, settings.respawnMs);
  const condition: Condition = {
    hp: health.hp,
    wear: { marks: gear.armor?.marks ?? 0, stepsLost: gear.armor?.stepsLost ?? 0 },
    gun: gunStateOf(nowMs, gear.weapon),
  };
  if (character.magic && waitLeftMs(nowMs, character.foughtAtMs, WHOLE_AFTER_MS) > 0) {
    condition.magic = character.magic;
  }
  return { member, character, gear, sheet, fighter, health, condition };
}

export function activeHero(ctx: ServerContext, member: Member): Hero {
  if (member.characterId === null) throw new Error(`Member ${member.id} has no character`);
  return heroOf(ctx, member, Characters.get(ctx.store, member.characterId));
}

/**
 * For an invitation to fight, where a character could pass for someone whom the bot has never seen.
 * One with a name of its own shows as "Mira (Tam)".
 */
export function namedWithOwner({ store }: ServerContext, character: Character): Character {
  const { name, nameShared, memberId } = character;
  const owner = Members.get(store, memberId).name;
  if (name === null || owner === null || nameShared || name === owner) return character;
  return { ...character, name: `${name} (${owner})` };
}

const AWAY_AFTER_MS = 5 * 60_000;

/** One who is away suffers no wear, no fouling and no broken streak. */
export function isAway({ nowMs }: ServerFacts, { seenAtMs }: Member): boolean {
  return waitLeftMs(nowMs, seenAtMs, AWAY_AFTER_MS) === 0;
}

/**
 * Stores what a brawl did, and returns the hero as it left them. Its last round is `lastRoundInMs`
 * off. If they still stand, `also` goes into the same write.
 */
export function saveBrawl(
  ctx: ServerContext,
  hero: Hero,
  after: Condition,
  lastRoundInMs: number,
  also?: Partial<Character>,
): Hero {
  const { store, settings, nowMs } = ctx;
  const { character, condition: before, gear } = hero;
  const saved = Characters.change(
    store,
    character,
    after.hp > 0
      ? {
          wounds: hero.fighter.maxHp - after.hp,
          foughtAtMs: nowMs,
          magic: after.magic ?? null,
          ...also,
        }
      : {
          wounds: 0,
          foughtAtMs: nowMs,
          magic: null,
          fellAtMs: nowMs,
          respawnAtMs: nowMs + settings.respawnMs,
        },
  );
  const away = isAway(ctx, hero.member);
  if (gear.armor && after.wear !== before.wear && !away)
    Items.change(store, gear.armor, after.wear);
  if (gear.weapon && after.gun !== before.gun) {
    const { hangs, shots } = away ? before.gun : after.gun;
    const busyMs = after.gun.waitMs === 0 ? 0 : after.gun.waitMs + lastRoundInMs;
    Items.change(store, gear.weapon, { hangs, shots, busyAtMs: nowMs, busyMs });
  }
  return { ...hero, character: saved, condition: after };
}

/** Takes the price from a character, and returns them as they then are. */
export function charge(
  { store }: ServerContext,
  character: Character,
  price: number,
): Character | Refusal {
  const { gold } = character;
  if (gold < price) return { refused: "cannot-afford", price, gold };
  return Characters.change(store, character, { gold: gold - price });
}

/** A member chooses freely once, while they have only their starter. Erased characters do not count. */
export function mayChooseClass({ store }: ServerContext, member: Member): boolean {
  return (
    !member.choseClass &&
    everyCharacterOf(store, member.id).filter(({ name }) => name !== null).length <= 1
  );
}

/** Whether to offer a class unasked. A starter past level 1 may still choose, but is not pressed to. */
export function isNewcomer(ctx: ServerContext, member: Member): boolean {
  const character = Characters.find(ctx.store, member.characterId ?? 0);
  return character?.level === 1 && mayChooseClass(ctx, member);
}
