/** Erases one user in every place. No place is told of another, not even how many there were. */

import type { Outcome } from "../../core/chat/command.js";
import { type AppContext, type MemberContext, serverContext } from "../../core/context.js";
import { isBeingPurged } from "../../core/maintenance.js";
import { findMember } from "../../core/people/members.js";
import { membersWithDiscordId } from "../../core/store/queries/names.js";
import { jobsOf } from "../../core/store/queries/outbox.js";
import { type Member, Members } from "../../core/store/queries/people.js";
import { everyServer, Servers } from "../../core/store/queries/servers.js";
import { erase } from "./privacy.js";
import { erasedMessage } from "./views.js";

function eraseInOwnPlace(app: AppContext, member: Member): void {
  erase(serverContext(app, Servers.get(app.store, member.serverId)), member);
}

/**
 * One place a step, each noted as any erasure is, so that it outlasts a restore. The reply comes
 * only after the last, so nothing is confirmed that a crash could still undo.
 */
export function eraseCallerEverywhere(ctx: MemberContext): Outcome {
  const { store, member, caller } = ctx;
  const next = (): Member | undefined =>
    membersWithDiscordId(store, caller.discordId).find(
      ({ id, serverId }) => id !== member.id && !isBeingPurged(Servers.get(store, serverId)),
    );
  function* steps(): Generator<void, void> {
    for (let other = next(); other; other = next()) {
      eraseInOwnPlace(ctx, other);
      yield;
    }
  }
  if (next()) return { to: "prepare", key: `erase ${member.id}`, steps: steps() };
  erase(ctx, member);
  return { to: "update", view: (t) => erasedMessage(t, "everywhere") };
}

/**
 * For the host: the user's members, even those that are nameless by now, since a backup may not be.
 * It reads every place, so call it outside a transaction.
 */
export function searchEveryPlace(app: AppContext, discordId: string): number[] {
  return everyServer(app.store).flatMap((server) => {
    const member = findMember(serverContext(app, server), discordId);
    return !member || (member.erased && member.discordId === null) ? [] : member.id;
  });
}

/** Counts the places in which the id was stored, and those in which it waits for a role's removal. */
export function eraseMembers(
  app: AppContext,
  memberIds: readonly number[],
): { servers: number; crowns: number } {
  const members = memberIds.flatMap((id) => Members.find(app.store, id) ?? []);
  const named = members.filter(({ discordId }) => discordId !== null);
  for (const member of members) eraseInOwnPlace(app, member);
  const crowned = named.filter(({ serverId, discordId }) =>
    jobsOf(app.store, serverId).some(
      ({ payload }) => payload.kind === "role" && payload.userId === discordId,
    ),
  );
  return { servers: named.length, crowns: crowned.length };
}
