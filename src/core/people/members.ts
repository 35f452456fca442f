/** Finds the member for a Discord user, and stores no more about them than the occasion needs. */

import { createHmac } from "node:crypto";
import { rollStartingGold, STARTING_GOLD } from "../../rules/career.js";
import { CLASSES, type ClassName } from "../../rules/classes/index.js";
import { seededDice } from "../../rules/dice.js";
import type { Build } from "../../rules/scores.js";
import type { Person, ServerContext } from "../context.js";
import { isRefusal, type Refusal } from "../refusals.js";
import { bareName, nameMember, storeDiscordId } from "../store/queries/names.js";
import {
  type Character,
  Characters,
  Items,
  type Member,
  Members,
  memberByHash,
} from "../store/queries/people.js";
import { savepoint } from "../store/store.js";
import { LOG_KEPT_MS, UNUSED_KEPT_MS } from "../time.js";
import { isAway } from "./hero.js";
import { displayName, neutralName } from "./names.js";
import { notePresence } from "./standing.js";

/** What a server knows a Discord user by. */
export function memberHash(hashKey: string, discordId: string): string {
  return createHmac("sha256", hashKey).update(discordId).digest("base64url").slice(0, 22);
}

export function findMember(ctx: ServerContext, discordId: string): Member | undefined {
  return memberByHash(ctx.store, ctx.server.id, memberHash(ctx.server.hashKey, discordId));
}

/** Nothing unless the key is of a member of this server: one from a button may be anything. */
export function memberByKey(
  { store, server }: ServerContext,
  key: number | undefined,
): Member | undefined {
  const member = key === undefined ? undefined : Members.find(store, key);
  return member?.serverId === server.id ? member : undefined;
}

/** The member's row, made if need be. A new one holds only the hash: no name, id or character. */
export function ensureGuest(ctx: ServerContext, { discordId }: Person): Member {
  const { store, server, nowMs } = ctx;
  const hash = memberHash(ctx.server.hashKey, discordId);
  const known = memberByHash(store, server.id, hash);
  if (known) return known;
  const row = { serverId: server.id, hash, forgetAtMs: nowMs + LOG_KEPT_MS };
  return Members.get(store, Members.add(store, row));
}

/** Stores a member's Discord id. Unless they go on to play, the privacy feature removes it later. */
function identify({ store, nowMs }: ServerContext, member: Member, discordId: string): Member {
  if (member.discordId !== null) return member;
  const forgetAtMs = member.forgetAtMs ?? nowMs + LOG_KEPT_MS;
  return storeDiscordId(store, Members.change(store, member, { forgetAtMs }), discordId);
}

/** The dice are seeded by the member, so that a new character or a refused command cannot roll again. */
function startingGold(ctx: ServerContext, member: Member): number {
  if (ctx.settings.startingGold === "fixed") return STARTING_GOLD;
  const rolledGold =
    member.rolledGold ?? rollStartingGold(seededDice(ctx.server.hashKey + member.hash));
  Members.change(ctx.store, member, { rolledGold });
  return rolledGold;
}

/** Makes a character, with its class's weapon in hand, and makes it the active one. */
export function addCharacter(
  ctx: ServerContext,
  member: Member,
  className: ClassName,
  build: Build = CLASSES[className].build,
): Character {
  const { store, server } = ctx;
  const characterId = Characters.add(store, {
    serverId: server.id,
    memberId: member.id,
    className,
    build,
    gold: startingGold(ctx, member),
    season: server.season,
  });
  const { weapon } = CLASSES[className];
  Items.add(store, { serverId: server.id, characterId, name: weapon, equipped: true });
  Members.change(store, member, { characterId });
  return Characters.get(store, characterId);
}

/** The name that a member should be stored under, if it is not the one that they are. */
function newName(member: Member, person: Person): string | undefined {
  if (member.nameLocked) return member.name === null ? neutralName(member, 0) : undefined;
  if (member.name === person.name) return undefined;
  const name = displayName(person.name);
  return bareName(member) === name ? undefined : name;
}

function refresh(ctx: ServerContext, stored: Member, person: Person): Member {
  const { store, server } = ctx;
  let member = identify(ctx, stored, person.discordId);
  if (member.erased) member = Members.change(store, member, { erased: false });
  member = notePresence(ctx, member, person);
  if (member.characterId === null) {
    addCharacter(ctx, member, "fighter");
    member = Members.get(store, member.id);
  }
  const name = newName(member, person);
  return name === undefined ? member : nameMember(store, server, member, name);
}

/** The member, with their name brought up to date and with the starter if they have no character. */
export function ensureMember(ctx: ServerContext, person: Person): Member {
  return refresh(ctx, ensureGuest(ctx, person), person);
}

/** As `ensureMember`, for someone whom the caller has named. It refuses one who erased their data. */
export function ensureTarget(ctx: ServerContext, person: Person): Member | Refusal {
  if (person.bot) return { refused: "target-bot" };
  if (!person.inServer) return { refused: "target-absent", name: displayName(person.name) };
  const member = ensureGuest(ctx, person);
  if (member.erased) return { refused: "target-gone", name: displayName(person.name) };
  return refresh(ctx, member, person);
}

/** The changes that say a member is here now. The end of an absence is kept for `/play` to tell of. */
export function arrival(ctx: ServerContext, member: Member): Partial<Member> {
  const { nowMs } = ctx;
  if (!isAway(ctx, member)) return { seenAtMs: nowMs };
  return {
    seenAtMs: nowMs,
    awayFromMs: member.awayFromMs ?? member.seenAtMs ?? 0,
    awayUntilMs: nowMs,
  };
}

/** Using the bot makes a member a player, and shows that they are not away. */
export function ensurePlayer(ctx: ServerContext, person: Person): Member {
  const member = ensureMember(ctx, person);
  return Members.change(ctx.store, member, arrival(ctx, member));
}

export function isBystander(member: Member): boolean {
  return member.seenAtMs === null;
}

/** Looks at someone as they would be if attacked now, and stores nothing about them. */
export function preview<T>(
  ctx: ServerContext,
  person: Person,
  look: (member: Member) => T,
): T | Refusal {
  const met = (): T | Refusal => {
    const member = ensureTarget(ctx, person);
    return isRefusal(member) ? member : look(member);
  };
  return savepoint(ctx.store, met, () => false);
}

/** The audit is read long after the log has gone, so it keeps a name for longer. */
export function keepForAudit({ store, nowMs }: ServerContext, member: Member): Member {
  if (!isBystander(member)) return member;
  return Members.change(store, member, { forgetAtMs: nowMs + UNUSED_KEPT_MS });
}

/** Stores a guest's id and name. It gives them no character, and does not make them a player. */
export function nameGuest(ctx: ServerContext, guest: Member, person: Person): Member {
  const { store, server } = ctx;
  const known = identify(ctx, keepForAudit(ctx, guest), person.discordId);
  const member = notePresence(ctx, known, person);
  const name = member.nameLocked
    ? (bareName(member) ?? neutralName(member, 0))
    : displayName(person.name);
  return bareName(member) === name ? member : nameMember(store, server, member, name);
}

/** For the caller of `/settings` or `/admin`. One who already plays is seen to be here. */
export function ensureAdmin(ctx: ServerContext, person: Person): Member {
  const member = ensureGuest(ctx, person);
  return isBystander(member) ? nameGuest(ctx, member, person) : ensurePlayer(ctx, person);
}
