/** What follows from a change of class, whether it is the free one or a retraining. */
import { CLASSES, type ClassName } from "../../rules/classes.js";
import { switchedOff } from "../../rules/comparison.js";
import { SLOTS } from "../../rules/items.js";
import { openChallengesOf } from "../../store/queries/challenges.js";
import { type Character, Items, itemsOf, type OwnedItem } from "../../store/queries/characters.js";
import { lobbySeatOf } from "../../store/queries/lobbies.js";
import { challengeSubject, lobbySubject, redraw } from "../live-messages.js";
import { closeChallenge } from "../matches/close-challenges.js";
import type { Scene, Visit } from "../scene.js";
import { activeHero } from "./hero.js";

/** The old class's weapon is traded for the new one's, so one who has sold it gets none. */
export function tradeWeapon({ store }: Scene, character: Character, className: ClassName): void {
  const [old] = itemsOf(store, character.id)
    .filter(({ name, plus }) => name === CLASSES[character.className].weapon && plus === 0)
    .sort((a, b) => Number(b.equipped) - Number(a.equipped));
  if (old) Items.change(store, old, { name: CLASSES[className].weapon });
}

/** Takes off each item that would by itself switch off the trait of the active character's class. */
export function putAwayHindrances(visit: Visit): OwnedItem[] {
  const { sheet, gear } = activeHero(visit, visit.member);
  const { weapon } = CLASSES[sheet.className];
  const plain = { ...sheet, weapon, armor: "none", shield: false } as const;
  return SLOTS.flatMap((slot) => {
    const item = gear[slot];
    const hinders = switchedOff(plain, { ...plain, [slot]: sheet[slot] }, visit.settings);
    return item && hinders ? Items.change(visit.store, item, { equipped: false }) : [];
  });
}

/**
 * Nobody may accept a challenge from one fighter and meet another, so the active character's are
 * cancelled, and counted. The member's others are drawn again, as is a lobby that they wait in.
 */
export function cancelChallenges(visit: Visit): number {
  const seat = lobbySeatOf(visit.store, visit.member.id);
  if (seat) redraw(visit, lobbySubject({ id: seat.lobbyId }));
  let cancelled = 0;
  for (const challenge of openChallengesOf(visit.store, visit.member.id)) {
    if (challenge.challengerCharacterId === visit.member.characterId) {
      closeChallenge(visit, challenge, "cancelled");
      cancelled++;
    } else redraw(visit, challengeSubject(challenge));
  }
  return cancelled;
}
