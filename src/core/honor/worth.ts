/** What a kill is worth in honor, and why it may be worth nothing. */

import { ABSENT_CAP, honorFor, type KillFacts, type Unpaid } from "../../rules/honor.js";
import type { ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import { isLinked, type LinkedMembers, linkedMembers } from "../people/accounts.js";
import { isAway } from "../people/hero.js";
import { isBystander } from "../people/members.js";
import {
  countedRepeats,
  everyRepeat,
  type KillSpan,
  paidAbsentVictims,
  type Repeated,
  type RepeatTimes,
} from "../store/queries/ledger.js";
import type { Member } from "../store/queries/people.js";
import { ratedMatchesBetween } from "../store/queries/rated-matches.js";
import type { Recovery } from "../store/schema/json.js";
import { dayOf, snowflakeTimeMs } from "../time.js";

/** Repeats are counted no further than this. Every award is 0 long before. */
export const REPEAT_LIMIT = 30;

export interface KillContext {
  sinceRespawnMs?: number;
  /** Given for a ranked duel, in which both count as this level. */
  foughtLevel?: number;
  /** A duel was given up before the loser took a wound. */
  unwounded?: boolean;
  /** The duel looks lost on purpose. That changes no pay, and is kept for the audit. */
  thrown?: boolean;
  /** The loser of a duel fought it out, and earns a little too. */
  consoled?: boolean;
}

export interface Worth {
  facts: KillFacts;
  honor: number;
  ranked: boolean;
  /** It would use one of the killer's places for absent victims, if it paid. */
  absent: boolean;
  /** It would halve later awards. One that only repeats or `honor-duels` left unpaid does not. */
  counted: boolean;
  /** When the kills that count as repeats were made, newest first. */
  repeatsAtMs: number[];
  /**
   * The repeats that cut experience and gold. They clear daily, so that two friends keep growing,
   * and every kill of the day is one: a kill that pays no honor may still pay these.
   */
  repeatsToday: number;
  limitMs?: number;
}

/** The stretch of time whose kills count. */
type Memory = Pick<KillSpan, "afterMs" | "season">;

/** A ranked win is forgotten at midnight, if `kill-memory` has not run out before. */
function honorMemory(ctx: ServerContext, ranked: boolean): Memory {
  const { server, settings, nowMs } = ctx;
  const { season } = server;
  if (settings.killMemoryMs === null) return { afterMs: -1, season };
  const afterMs = nowMs - settings.killMemoryMs;
  return { afterMs: ranked ? Math.max(afterMs, dayOf(ctx).startMs - 1) : afterMs, season };
}

/** The moment at which `honorMemory` first leaves out a kill. It is infinite if none is set. */
function forgottenAtMs(ctx: ServerContext, ranked: boolean, atMs: number): number {
  const { server, settings } = ctx;
  const seasonEndMs = server.seasonEndsAtMs ?? Number.POSITIVE_INFINITY;
  if (settings.killMemoryMs === null) return seasonEndMs;
  const lapsesMs = Math.min(seasonEndMs, atMs + settings.killMemoryMs);
  return ranked ? Math.min(lapsesMs, dayOf(ctx, atMs).endMs) : lapsesMs;
}

function repeatsOf(
  { store }: ServerContext,
  read: RepeatTimes,
  memory: Memory,
  [killers, victims]: readonly [LinkedMembers, LinkedMembers],
  { characterId, level, ranked }: Omit<Repeated, "victimId">,
): number[] {
  const times: number[] = [];
  for (const [victimId, victimUntilMs] of victims) {
    const victim = { victimId, characterId, level, ranked };
    for (const [killerId, untilMs] of killers) {
      const span = { killerId, beforeMs: Math.min(untilMs, victimUntilMs), ...memory };
      times.push(...read(store, span, victim, REPEAT_LIMIT));
    }
  }
  return times.sort((a, b) => b - a).slice(0, REPEAT_LIMIT);
}

function overAbsentCap(ctx: ServerContext, killers: LinkedMembers, victimId: number): boolean {
  const paid = new Set(
    [...killers].flatMap(([killerId, beforeMs]) =>
      paidAbsentVictims(ctx.store, { ...honorMemory(ctx, false), killerId, beforeMs }),
    ),
  );
  paid.delete(victimId);
  return paid.size >= ABSENT_CAP;
}

/** Whether a member's Discord account was made less than `ageMs` ago. */
export function isYoungerThan(
  { nowMs }: ServerContext,
  { discordId }: Member,
  ageMs: number,
): boolean {
  return discordId !== null && nowMs - snowflakeTimeMs(discordId) < ageMs;
}

export function isTooYoung(ctx: ServerContext, member: Member): boolean {
  const { minAccountAgeMs } = ctx.settings;
  return minAccountAgeMs !== null && isYoungerThan(ctx, member, minAccountAgeMs);
}

/** `honor-duels`, once a member's account has finished that many ranked duels today. */
export function reachedDuelLimit(ctx: ServerContext, member: Member): number | undefined {
  const limit = ctx.settings.honorDuels;
  if (limit === null) return undefined;
  const sinceMs = dayOf(ctx).startMs;
  // A set, since a duel between two members of the account is one duel.
  const fought = new Set(
    [...linkedMembers(ctx, member)].flatMap(([memberId, beforeMs]) =>
      ratedMatchesBetween(ctx.store, { memberId, sinceMs, beforeMs, limit }),
    ),
  );
  return fought.size >= limit ? limit : undefined;
}

function whyUnpaid(
  ctx: ServerContext,
  killer: MemberCharacter,
  killers: LinkedMembers,
  { member: victim }: MemberCharacter,
  absent: boolean,
  { sinceRespawnMs, unwounded }: KillContext,
): [Unpaid, limitMs?: number] | [] {
  const { spawnProtectionMs, minAccountAgeMs } = ctx.settings;
  if (isLinked(ctx, killers, victim)) return ["same-account"];
  if (isBystander(killer.member)) return ["bystander-killer"];
  if (sinceRespawnMs !== undefined && sinceRespawnMs < spawnProtectionMs) {
    return ["spawn-camping", spawnProtectionMs];
  }
  if (isTooYoung(ctx, victim)) return ["young-account", minAccountAgeMs ?? 0];
  if (absent && overAbsentCap(ctx, killers, victim.id)) return ["absent"];
  return unwounded ? ["unwounded"] : [];
}

/** What this kill would pay, if it were made now. */
export function appraise(
  ctx: ServerContext,
  killer: MemberCharacter,
  victim: MemberCharacter,
  context: KillContext,
): Worth {
  const { foughtLevel } = context;
  const ranked = foughtLevel !== undefined;
  const killers = linkedMembers(ctx, killer.member);
  const accounts = [killers, linkedMembers(ctx, victim.member)] as const;
  const level = foughtLevel ?? victim.character.level;
  // A ranked win repeats any other over the account, whatever level that was fought at.
  const repeated = { characterId: victim.character.id, level: ranked ? 0 : level, ranked };
  const repeatsAtMs = repeatsOf(ctx, countedRepeats, honorMemory(ctx, ranked), accounts, repeated);
  const today = { afterMs: dayOf(ctx).startMs - 1, season: 0 };
  const repeatsToday = repeatsOf(ctx, everyRepeat, today, accounts, repeated).length;
  // The loser of a duel never counts as absent, however long ago their last move was.
  const absent = !ranked && isAway(ctx, victim.member);
  const [unpaid, limitMs] = whyUnpaid(ctx, killer, killers, victim, absent, context);
  const facts: KillFacts = {
    killerLevel: foughtLevel ?? killer.character.level,
    victimLevel: level,
    priorKills: repeatsAtMs.length,
    foughtLevel,
    unpaid,
    duelLimit: ranked && !unpaid ? reachedDuelLimit(ctx, killer.member) : undefined,
  };
  const honor = honorFor(facts);
  const counted = honor > 0 || honorFor({ ...facts, priorKills: 0, duelLimit: undefined }) === 0;
  return { facts, honor, ranked, absent, counted, repeatsAtMs, repeatsToday, limitMs };
}

/** For a kill that repeats have cut: when the victim recovers, once this kill has been made. */
export function recoveryOf(ctx: ServerContext, worth: Worth): Recovery | undefined {
  const { facts, honor, ranked, counted, repeatsAtMs } = worth;
  if (honor === honorFor({ ...facts, priorKills: 0 })) return undefined;
  const lapses = (counted ? [ctx.nowMs, ...repeatsAtMs] : repeatsAtMs).map((atMs) =>
    forgottenAtMs(ctx, ranked, atMs),
  );
  const fullAtMs = Math.max(...lapses);
  if (!Number.isFinite(fullAtMs)) return { fullAtMs: null };
  // The victim pays again once the kill that brought the award to 0 is forgotten.
  const paysAtMs = lapses.find((_, newer) => honorFor({ ...facts, priorKills: newer + 1 }) === 0);
  return paysAtMs === undefined ? { fullAtMs } : { paysAtMs, fullAtMs };
}
