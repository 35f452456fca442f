import { Audit, type AuditEntry, auditRows } from "../../store/queries/audit.js";
import { type RecentPairing, recentPairings } from "../../store/queries/ledger.js";
import { type Member, Members } from "../../store/queries/members.js";
import type { AuditAction } from "../../store/schema/json.js";
import type { Refusal } from "../refusals.js";
import type { Scene, Visit } from "../scene.js";
import { DAY_MS, snowflakeTimeMs } from "../time.js";
import { lacks } from "./permissions.js";

export function recordAction(
  scene: Visit,
  act: AuditAction,
  subject?: Member,
  other?: Member,
): void {
  Audit.add(scene.store, {
    serverId: scene.server.id,
    atMs: scene.nowMs,
    actorId: scene.member.id,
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
}

export function readAudit({ store, server }: Scene, offset: number, limit: number): NamedAction[] {
  const nameOf = (id: number | null): Name | undefined =>
    id === null ? undefined : (Members.find(store, id)?.name ?? null);
  return auditRows(store, server.id, offset, limit).map(
    ({ act, atMs, actorId, subjectId, otherId }) => ({
      act,
      atMs,
      actor: nameOf(actorId),
      subject: nameOf(subjectId),
      other: nameOf(otherId),
      subjectDiscordId: Members.find(store, subjectId ?? 0)?.discordId ?? undefined,
    }),
  );
}

export const WATCHED_MS = 30 * DAY_MS;
const KILLS_WATCHED = 5000;
const ONE_SIDED = { kills: 5, ratio: 4 };

export interface Suspicion {
  killer: Name;
  victim: Name;
  keys: readonly [killerId: number, victimId: number];
  kills: number;
  returned: number;
  /** The victim's Discord account is new, and has killed nobody. */
  throwaway: boolean;
}

/**
 * The first `most` pairs whose recent kills run one way: many of them, or any of a new account that
 * never wins.
 */
function suspicions({ store, server, nowMs }: Scene, most: number): Suspicion[] {
  const pairings = recentPairings(store, server.id, nowMs - WATCHED_MS, KILLS_WATCHED);
  const counts = new Map(
    pairings.map(({ killerId, victimId, kills }) => [`${killerId}>${victimId}`, kills]),
  );
  const killers = new Set(pairings.map(({ killerId }) => killerId));
  const judge = ({
    killerId,
    victimId,
    victimDiscordId: discordId,
    kills,
  }: RecentPairing): Suspicion[] => {
    const returned = counts.get(`${victimId}>${killerId}`) ?? 0;
    const oneSided = kills >= ONE_SIDED.kills && kills >= ONE_SIDED.ratio * returned;
    if (killerId === victimId || (!oneSided && killers.has(victimId))) return [];
    const young = discordId !== null && nowMs - snowflakeTimeMs(discordId) < WATCHED_MS;
    const throwaway = young && !killers.has(victimId);
    if (!oneSided && !throwaway) return [];
    const killer = Members.get(store, killerId).name;
    const victim = Members.get(store, victimId).name;
    return [{ killer, victim, keys: [killerId, victimId], kills, returned, throwaway }];
  };
  const found: Suspicion[] = [];
  for (const pairing of pairings.toSorted((a, b) => b.kills - a.kills)) {
    if (found.length === most) break;
    found.push(...judge(pairing));
  }
  return found;
}

/** For moderators: both lists, each from its own place. */
export function auditPage(
  visit: Visit,
  from: readonly [number, number],
  limit: number,
): { actions: NamedAction[]; pairs: Suspicion[] } | Refusal {
  return (
    lacks(visit.caller, "ModerateMembers") ?? {
      actions: readAudit(visit, from[0], limit),
      pairs: suspicions(visit, from[1] + limit).slice(from[1]),
    }
  );
}
