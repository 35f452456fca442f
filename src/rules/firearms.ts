import type { Dice } from "./dice.js";
import type { Fighter, GunState, Weapon } from "./fighter.js";
import type { Switches } from "./options.js";

export const ROUND_MS = 6000;
export const RELOAD_MS = ROUND_MS;
export const CLEANING_MS = 10 * ROUND_MS;
export const POINT_BLANK_BURN = 1;
export const SHOTS_PER_HANG = 3;
export const EXPLODING_FACES: readonly number[] = [8, 10, 12];

export type Fumble = "misfire" | "hang fire";

export function weaponInHand(fighter: Fighter, gun: GunState): Weapon {
  return fighter.weapon.kind === "gun" && gun.waitMs > 0 ? fighter.sidearm : fighter.weapon;
}

/** How dirty the gun is, counted in shots. The chance of a fumble depends on nothing else. */
export function grime(gun: GunState, { fouling }: Pick<Switches, "fouling">): number {
  return SHOTS_PER_HANG * gun.hangs + (fouling ? gun.shots : 0);
}

/** The highest d20 that misfires. The next one hangs fire. */
export function misfireRange(gun: GunState, switches: Pick<Switches, "fouling">): number {
  return 1 + Math.floor(grime(gun, switches) / SHOTS_PER_HANG);
}

export function fumbleOf(d20: number, misfireUpTo: number): Fumble | undefined {
  if (d20 <= misfireUpTo) return "misfire";
  return d20 === misfireUpTo + 1 ? "hang fire" : undefined;
}

export function startCleaning(): GunState {
  return { hangs: 0, shots: 0, waitMs: CLEANING_MS };
}

/** A gun that hangs fire keeps its charge. Shots are counted only while they foul the barrel. */
export function afterTrigger(
  gun: GunState,
  fumble: Fumble | undefined,
  { fouling }: Pick<Switches, "fouling">,
): GunState {
  if (fumble === "misfire") return startCleaning();
  if (fumble === "hang fire") return { ...gun, hangs: gun.hangs + 1 };
  return { hangs: gun.hangs, shots: gun.shots + Number(fouling), waitMs: RELOAD_MS };
}

export function tendGun(gun: GunState, elapsedMs: number): GunState {
  return gun.waitMs === 0 ? gun : { ...gun, waitMs: Math.max(0, gun.waitMs - elapsedMs) };
}

export function explodes(face: number): boolean {
  return EXPLODING_FACES.includes(face);
}

/** Fair dice never come near it. */
const MOST_EXPLOSIONS = 1000;

export function rollExploding(dice: Dice, sides: number): number[] {
  const faces: number[] = [];
  let face: number;
  do {
    if (faces.length === MOST_EXPLOSIONS) {
      throw new RangeError(
        `A gun's d${sides} exploded ${MOST_EXPLOSIONS} times in a row. The dice must sometimes roll a face other than ${EXPLODING_FACES.join(", ")}.`,
      );
    }
    face = dice.roll(sides);
    faces.push(face);
  } while (explodes(face));
  return faces;
}
