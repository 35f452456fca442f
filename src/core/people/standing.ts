/** Who is in the server. The bot has no member list, so it learns this as people are named to it. */

import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Person, ServerContext } from "../context.js";
import type { Refusal } from "../refusals.js";
import type { Permission } from "../settings/guild-cache.js";
import { Characters, everyCharacterOf, type Member, Members } from "../store/queries/people.js";
import { Ratings } from "../store/queries/ratings.js";

export function mayBeListed({ barred, hasLeft, erased }: Member): boolean {
  return !barred && !hasLeft && !erased;
}

/** Puts a member on the boards, or takes them off, as they now stand. */
export function relist({ store }: ServerContext, member: Member): void {
  const shown = mayBeListed(member);
  for (const character of everyCharacterOf(store, member.id)) {
    Characters.change(store, character, {
      listed: shown && !character.retired && character.honor > 0,
    });
  }
  const rating = Ratings.find(store, member.id);
  if (rating) Ratings.change(store, rating, { listed: shown && member.seenAtMs !== null });
}

export function notePresence(
  ctx: ServerContext,
  member: Member,
  { inServer, timedOutUntilMs }: Pick<Person, "inServer" | "timedOutUntilMs">,
): Member {
  const moved = member.hasLeft === inServer;
  if (!moved && member.timedOutUntilMs === timedOutUntilMs) return member;
  const changed = Members.change(ctx.store, member, { hasLeft: !inServer, timedOutUntilMs });
  if (moved) relist(ctx, changed);
  return changed;
}

/** Why a member cannot answer a blow or a challenge, as far as the bot has seen. */
export function unavailable(
  { nowMs }: ServerContext,
  member: Member,
  name: string | null,
): Refusal | undefined {
  if (member.hasLeft) return { refused: "target-absent", name };
  return (member.timedOutUntilMs ?? 0) > nowMs ? { refused: "target-timed-out", name } : undefined;
}

/** What the acting member may do in Discord. A server can show any command to anyone. */
export interface Caller {
  discordId: string;
  permissions: string;
  roleIds: readonly string[];
  bot?: boolean;
  inChat: boolean;
  /** Discord would show any new message to them alone. */
  forcedPrivate: boolean;
}

export function isAdministrator({ permissions }: Caller): boolean {
  return (BigInt(permissions) & PermissionFlagsBits.Administrator) !== 0n;
}

export function lacks(caller: Caller, permission: Permission): Refusal | undefined {
  if (caller.inChat) return { refused: "not-in-chats" };
  const allowed =
    isAdministrator(caller) || BigInt(caller.permissions) & PermissionFlagsBits[permission];
  return allowed ? undefined : { refused: "needs-permission", permission };
}
