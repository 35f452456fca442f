/** What a moderator can do to a member. Each takes a `Moderated`, which only a moderator can get. */

import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { recordAction } from "../../core/people/audit.js";
import { ensureGuest, keepForAudit, memberByKey, nameGuest } from "../../core/people/members.js";
import { chosenName, displayName, neutralName } from "../../core/people/names.js";
import { noteRestriction, takeNamesOffMessages } from "../../core/people/restrictions.js";
import { lacks } from "../../core/people/standing.js";
import { EXPIRED, type Refusal } from "../../core/refusals.js";
import { nameCharacter, nameMember } from "../../core/store/queries/names.js";
import {
  accountOf,
  Characters,
  everyCharacterOf,
  type Member,
  Members,
} from "../../core/store/queries/people.js";
import { DAY_MS } from "../../core/time.js";
import { savePastLink } from "./queries.js";

/** Someone whom a moderator has named. One who has erased their data goes by their Discord name. */
export interface Moderated {
  member: Member;
  name: string | null;
}

export function moderated(ctx: MemberContext, person: Person): Moderated | Refusal {
  const refusal = lacks(ctx.caller, "ModerateMembers");
  if (refusal) return refusal;
  if (person.bot) return { refused: "not-a-person" };
  const found = ensureGuest(ctx, person);
  const member =
    found.erased || found.name !== null ? keepForAudit(ctx, found) : nameGuest(ctx, found, person);
  const distinct = member.nameNumber > 1 ? member.name : null;
  return { member, name: distinct ?? displayName(person.name) };
}

/** For a key from a button or a menu. */
export function moderatedByKey(ctx: MemberContext, key: number): Moderated | Refusal {
  const member = memberByKey(ctx, key);
  return lacks(ctx.caller, "ModerateMembers") ?? (member ? { member, name: member.name } : EXPIRED);
}

const UNLINK_GRACE_MS = 30 * DAY_MS;

/** An account goes by the lowest key among its members. One member alone needs none. */
function bind({ store }: ServerContext, account: Member[]): void {
  const accountId = account.length > 1 ? Math.min(...account.map(({ id }) => id)) : null;
  for (const member of account) Members.change(store, member, { accountId });
}

/** Returns the number of users in the joined account. */
export function linkUsers(
  ctx: MemberContext,
  first: Moderated,
  second: Moderated,
): number | Refusal {
  const account = accountOf(ctx.store, first.member);
  if (account.some(({ id }) => id === second.member.id)) return { refused: "already-linked" };
  account.push(...accountOf(ctx.store, second.member));
  bind(ctx, account);
  recordAction(ctx, { kind: "link" }, first.member, second.member);
  return account.length;
}

/** Returns the time until which they are still one account for honor. */
export function unlinkUser(ctx: MemberContext, { member, name }: Moderated): number | Refusal {
  const { store, server, nowMs } = ctx;
  const others = accountOf(store, member).filter(({ id }) => id !== member.id);
  if (others.length === 0) return { refused: "not-linked", name };
  const untilMs = nowMs + UNLINK_GRACE_MS;
  for (const { id } of others) {
    savePastLink(store, { serverId: server.id, memberId: member.id, otherId: id, untilMs });
    savePastLink(store, { serverId: server.id, memberId: id, otherId: member.id, untilMs });
  }
  bind(ctx, [member]);
  bind(ctx, others);
  recordAction(ctx, { kind: "unlink" }, member);
  return untilMs;
}

/**
 * Every character of theirs gets a neutral name, retired ones too, since old logs show those.
 * `chosen` is for the active one, whose name is returned.
 */
export function applyRename(
  ctx: ServerContext,
  member: Member,
  chosen: string | undefined,
): string {
  const { store, server } = ctx;
  takeNamesOffMessages(ctx, member);
  // Someone with no character yet keeps this name, and their starter will go by it.
  let ownName = chosen ?? neutralName(member, 0);
  for (const [index, { id, name: before }] of everyCharacterOf(store, member.id).entries()) {
    if (before === null) continue;
    const active = id === member.characterId;
    const after = (active && chosen) || neutralName(member, index);
    nameCharacter(store, server, Characters.get(store, id), after);
    if (active) ownName = after;
  }
  const locked = Members.change(store, member, { nameLocked: true });
  const renamed = member.name === null ? locked : nameMember(store, server, locked, ownName);
  noteRestriction(ctx, "rename", member);
  const { characterId } = member;
  return (characterId === null ? renamed : Characters.get(store, characterId)).name ?? "";
}

export function renameAll(
  ctx: MemberContext,
  { member, name }: Moderated,
  typed: string | undefined,
): string | Refusal {
  if (member.name === null) return { refused: "never-played", name };
  const chosen = typed === undefined ? undefined : chosenName(typed);
  if (typed !== undefined && chosen === undefined) return { refused: "bad-name" };
  recordAction(ctx, { kind: "rename" }, member);
  return applyRename(ctx, member, chosen);
}

/** Voids their matches and calls off what they wait for. Returns the numbers of all that it ended. */
export function endMatches(ctx: MemberContext, { member, name }: Moderated): number[] | Refusal {
  const ended = ctx.features.flatMap((feature) => feature.endFights?.(ctx, member) ?? []);
  for (const number of ended) recordAction(ctx, { kind: "end-duel", number }, member);
  return ended.length > 0 ? ended : { refused: "not-duelling", name };
}
