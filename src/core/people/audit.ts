/** Writes and reads the audit of admins' actions. */

import type { MemberContext, ServerContext } from "../context.js";
import { Audit, type AuditEntry, auditRows } from "../store/queries/log.js";
import { Outbox, type OutboxJob } from "../store/queries/outbox.js";
import { type Member, Members } from "../store/queries/people.js";
import { readText } from "../store/queries/personal-texts.js";
import type { AuditAction, DeliveryProblem } from "../store/schema/json.js";

/** Returns the key of the entry. */
export function recordAction(
  ctx: MemberContext,
  act: AuditAction,
  subject?: Member,
  other?: Member,
): number {
  return Audit.add(ctx.store, {
    serverId: ctx.server.id,
    atMs: ctx.nowMs,
    actorId: ctx.member.id,
    subjectId: subject?.id ?? null,
    otherId: other?.id ?? null,
    act,
  });
}

type Name = string | null;

export interface NamedAction extends Pick<AuditEntry, "act" | "atMs"> {
  /** Each is absent when the entry has nobody in that part. */
  actor: Name | undefined;
  subject: Name | undefined;
  other: Name | undefined;
  /** After a rename, only this still says who the subject is. */
  subjectDiscordId: string | undefined;
  reason: string | null;
}

export function readAudit(
  { store, server }: ServerContext,
  offset: number,
  limit: number,
): NamedAction[] {
  const nameOf = (id: number | null): Name | undefined =>
    id === null ? undefined : (Members.find(store, id)?.name ?? null);
  return auditRows(store, server.id, offset, limit).map(
    ({ act, atMs, actorId, subjectId, otherId, reasonTextId }) => ({
      act,
      reason: readText(store, reasonTextId),
      atMs,
      actor: nameOf(actorId),
      subject: nameOf(subjectId),
      other: nameOf(otherId),
      subjectDiscordId: Members.find(store, subjectId ?? 0)?.discordId ?? undefined,
    }),
  );
}

/** Records the problem in the audit. Returns the job that tells an admin, in `channelId` if there is one. */
export function reportSeasonProblem(
  ctx: ServerContext,
  problem: DeliveryProblem,
  channelId?: string,
): OutboxJob {
  const { store, server, nowMs } = ctx;
  Audit.add(store, { serverId: server.id, atMs: nowMs, act: problem });
  const payload = { kind: "admin-warning", problem, channelId } as const;
  return Outbox.get(store, Outbox.add(store, { serverId: server.id, payload }));
}

/** What Discord last refused, at a season's end or in `daily-channel`, unless an admin has acted since. */
export function latestDeliveryProblem(ctx: ServerContext): DeliveryProblem | undefined {
  const act = readAudit(ctx, 0, 1)[0]?.act;
  return act?.kind === "role-failed" ||
    act?.kind === "announce-failed" ||
    act?.kind === "daily-failed"
    ? act
    : undefined;
}
