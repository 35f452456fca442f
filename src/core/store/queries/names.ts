/**
 * Stores names so that no two people in a server show alike. A second member called Bram shows as
 * "Bram (2)", and a character whose name someone else also goes by shows as "Mira (Tam)".
 */
import { and, not } from "drizzle-orm";
import { characters, members } from "../schema/index.js";
import type { Store } from "../store.js";
import { type Character, Characters, everyCharacterOf, type Member, Members } from "./people.js";
import { DISCORD_ID_BYTES, eraseText, NAME_BYTES, nameKeyOf, writeText } from "./personal-texts.js";
import type { Server } from "./servers.js";

const membersCalled = Members.listBy(members.nameKey);
const charactersCalled = Characters.listBy(characters.nameKey);
const goingByOwner = Characters.listBy(characters.memberId, {
  also: and(characters.goesByOwner, not(characters.retired)),
});

/** Works out again which of the characters with this name must show their owner. */
function markShared(store: Store, nameKey: number | null): void {
  const called = charactersCalled(store, nameKey);
  if (called.length === 0) return;
  const people = membersCalled(store, nameKey);
  for (const character of called) {
    const { memberId } = character;
    const nameShared =
      called.some((other) => other.memberId !== memberId && !other.retired) ||
      people.some(({ id }) => id !== memberId || goingByOwner(store, memberId).length > 0);
    if (nameShared !== character.nameShared) Characters.change(store, character, { nameShared });
  }
}

/**
 * A nickname such as "Bram (2)" or "Mira (Tam)" can read the same as what someone else shows as.
 * Such a member's number goes up until it does not.
 */
function separateMembers(store: Store, nameKey: number): void {
  const imitators = membersCalled(store, nameKey).filter((member) =>
    bareName(member)?.endsWith(")"),
  );
  for (const { id } of imitators) {
    const others = [
      ...membersCalled(store, nameKey).filter((other) => other.id !== id),
      ...charactersCalled(store, nameKey).filter(({ memberId }) => memberId !== id),
    ];
    const taken = new Set(others.map(({ name }) => name?.toLowerCase()));
    for (
      let member = Members.get(store, id);
      taken.has(member.name?.toLowerCase());
      member = Members.get(store, id)
    ) {
      Members.change(store, member, { nameNumber: member.nameNumber + 1 });
    }
  }
}

/** Call after a name has changed, with its new key and its former one. */
function keepDistinct(store: Store, nameKey: number, formerKey: number | null): void {
  markShared(store, nameKey);
  separateMembers(store, nameKey);
  if (formerKey !== null) markShared(store, formerKey);
}

/** A member's name without the number that tells them from a namesake. */
export function bareName({ name, nameNumber }: Member): string | null {
  return name !== null && nameNumber > 1 ? name.slice(0, name.lastIndexOf(" (")) : name;
}

export function nameMember(store: Store, server: Server, member: Member, name: string): Member {
  const nameKey = nameKeyOf(server.hashKey, name);
  let { nameNumber } = member;
  if (nameKey !== member.nameKey) {
    const taken = new Set(membersCalled(store, nameKey).map((other) => other.nameNumber));
    for (nameNumber = 1; taken.has(nameNumber); ) nameNumber++;
  }
  const nameTextId = writeText(store, member.nameTextId, name, NAME_BYTES);
  Members.change(store, member, { nameTextId, nameKey, nameNumber });
  keepDistinct(store, nameKey, member.nameKey);
  return Members.get(store, member.id);
}

/**
 * An index of Discord ids could not be erased, so members are indexed by the id's remainder, which
 * thousands of Discord's users share. The migration that added the column has this number too.
 */
const ID_BUCKETS = 65_521n;

function bucketOf(discordId: string): number {
  return Number(BigInt(discordId) % ID_BUCKETS);
}

const membersInBucket = Members.listBy(members.idBucket);

/** A user's member in each place that has their id. */
export function membersWithDiscordId(store: Store, discordId: string): Member[] {
  return membersInBucket(store, bucketOf(discordId)).filter((each) => each.discordId === discordId);
}

export function storeDiscordId(store: Store, member: Member, discordId: string): Member {
  const discordTextId = writeText(store, member.discordTextId, discordId, DISCORD_ID_BYTES);
  const idBucket = bucketOf(discordId);
  return { ...Members.change(store, member, { discordTextId, idBucket }), discordId };
}

/** From now on the character has a name of its own, and does not follow its owner's. */
export function nameCharacter(
  store: Store,
  server: Server,
  character: Character,
  name: string,
): Character {
  const nameKey = nameKeyOf(server.hashKey, name);
  const nameTextId = writeText(store, character.nameTextId, name, NAME_BYTES);
  Characters.change(store, character, { nameTextId, nameKey, goesByOwner: false });
  keepDistinct(store, nameKey, character.nameKey);
  return Characters.get(store, character.id);
}

/** Erases a member's Discord id, their name, and the names of all their characters. */
export function eraseNames(store: Store, member: Member): void {
  const formerKeys = [member.nameKey];
  eraseText(store, member.discordTextId, DISCORD_ID_BYTES);
  eraseText(store, member.nameTextId, NAME_BYTES);
  Members.change(store, member, { idBucket: null, nameKey: null, nameNumber: 1 });
  for (const character of everyCharacterOf(store, member.id)) {
    formerKeys.push(character.nameKey);
    eraseText(store, character.nameTextId, NAME_BYTES);
    Characters.change(store, character, { nameKey: null, goesByOwner: false, nameShared: false });
  }
  for (const nameKey of formerKeys) markShared(store, nameKey);
}
