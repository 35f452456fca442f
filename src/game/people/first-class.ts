/** A member's first choice of class, which changes their starter in place. */
import { CLASSES, type ClassName } from "../../rules/classes.js";
import { hindranceIn } from "../../rules/comparison.js";
import { SLOTS } from "../../rules/items.js";
import { openChallengesOf } from "../../store/queries/challenges.js";
import {
  Characters,
  everyCharacterOf,
  Items,
  itemsOf,
  type OwnedItem,
} from "../../store/queries/characters.js";
import { type Member, Members } from "../../store/queries/members.js";
import { heldInFight } from "../brawls/locks.js";
import { challengeSubject, redraw } from "../live-messages.js";
import { closeChallenge } from "../matches/close-challenges.js";
import { EXPIRED, type Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { activeHero, type Hero } from "./hero.js";

export interface ClassChoice {
  hero: Hero;
  /** Gear that would have switched the new class's trait off. */
  putAway: OwnedItem[];
  /** How many of their challenges were called off. */
  cancelled: number;
}

/** An erased character has no name, and does not count. */
export function mayChooseClass({ store }: Scene, member: Member): boolean {
  return (
    !member.choseClass &&
    everyCharacterOf(store, member.id).filter(({ name }) => name !== null).length <= 1
  );
}

/** A veteran who has always fought as the starter may still choose, but is not pressed to. */
export function isNewcomer(scene: Scene, member: Member): boolean {
  const character = Characters.find(scene.store, member.characterId ?? 0);
  return character?.level === 1 && mayChooseClass(scene, member);
}

/** The old class's weapon is traded for the new one's, so one who has sold it gets none. */
function tradeWeapon({ store }: Scene, { character }: Hero, className: ClassName): void {
  const [old] = itemsOf(store, character.id)
    .filter(({ name, plus }) => name === CLASSES[character.className].weapon && plus === 0)
    .sort((a, b) => Number(b.equipped) - Number(a.equipped));
  if (old) Items.change(store, old, { name: CLASSES[className].weapon });
}

function putAwayHindrances(visit: Visit): OwnedItem[] {
  const { sheet, gear } = activeHero(visit, visit.member);
  const { weapon } = CLASSES[sheet.className];
  const bare = { ...sheet, weapon, armor: "none", shield: false } as const;
  return SLOTS.flatMap((slot) => {
    const item = gear[slot];
    const hinders = hindranceIn({ ...bare, [slot]: sheet[slot] }, visit.settings);
    return item && hinders ? Items.change(visit.store, item, { equipped: false }) : [];
  });
}

/** Nobody may accept a challenge from one class and meet another. Those received are drawn again. */
function cancelChallenges(visit: Visit): number {
  let cancelled = 0;
  for (const challenge of openChallengesOf(visit.store, visit.member.id)) {
    if (challenge.challengerId === visit.member.id) {
      closeChallenge(visit, challenge, "cancelled");
      cancelled++;
    } else redraw(visit, challengeSubject(challenge));
  }
  return cancelled;
}

export function chooseClass(visit: Visit, className: ClassName): ClassChoice | Refusal {
  const { store, member } = visit;
  if (member.barred) return { refused: "barred" };
  if (!mayChooseClass(visit, member)) return EXPIRED;
  const starter = activeHero(visit, member);
  const held = heldInFight(visit, starter);
  if (held) return held;

  const chosen = Members.change(store, member, { choseClass: true });
  if (className === starter.character.className)
    return { hero: activeHero(visit, chosen), putAway: [], cancelled: 0 };
  tradeWeapon(visit, starter, className);
  Characters.change(store, starter.character, { className, build: CLASSES[className].build });
  const putAway = putAwayHindrances(visit);
  return { hero: activeHero(visit, chosen), putAway, cancelled: cancelChallenges(visit) };
}
