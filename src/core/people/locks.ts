/** What keeps a player from acting: cooldowns, falls, the combat lock, and opting out. */

import { waitLeftMs } from "../../rules/brawl.js";
import type { MemberContext, ServerContext, ServerFacts } from "../context.js";
import { isRefusal, type Refusal } from "../refusals.js";
import { entriesFrom } from "../store/queries/log.js";
import {
  accountOf,
  type Character,
  Characters,
  type Member,
  Members,
  rosterOf,
} from "../store/queries/people.js";
import { dayOf } from "../time.js";
import { activeHero, type Hero } from "./hero.js";
import { noteRestriction } from "./restrictions.js";

export function cooldownLeftMs({ store, settings, nowMs }: ServerContext, member: Member): number {
  const waits = accountOf(store, member).map(({ attackedAtMs, attackRounds }) =>
    waitLeftMs(nowMs, attackedAtMs, attackRounds * settings.cooldownMs),
  );
  return Math.max(...waits);
}

export function whileOccupied({ member, character, health }: Hero): Refusal | undefined {
  if (member.matchId !== null) return { refused: "in-duel" };
  const waitMs = health.respawnInMs;
  return waitMs > 0 ? { refused: "fallen", name: character.name, waitMs } : undefined;
}

function hasFallenSince({ fellAtMs, respawnAtMs }: Character, atMs: number): boolean {
  return fellAtMs !== null && fellAtMs >= atMs && (respawnAtMs ?? 0) > atMs;
}

/** The log is read back no further than this. Whoever has fought more is taken to be fighting still. */
const ENTRIES_SEARCHED = 300;

/** What is left of the lock from a player's latest attack in a fight in which neither has fallen. */
function lockLeftMs({ store, server, settings, nowMs }: ServerContext, hero: Hero): number {
  const { member, character } = hero;
  const leftMs = (atMs: number | null): number => waitLeftMs(nowMs, atMs, settings.combatLockMs);
  if (leftMs(member.attackedAtMs) === 0) return 0;
  // Times cannot order a fall and an attack in one millisecond, so a fall in the log is noted too.
  const fallen = new Set<number | null>();
  let searched = 0;
  for (const entry of entriesFrom(store, server.id, member.lastEntry, member.id)) {
    const { event, atMs, member0, character0, character1, duel } = entry;
    if (leftMs(atMs) === 0) break;
    if (++searched > ENTRIES_SEARCHED) return leftMs(member.attackedAtMs);
    if (duel !== null || character1 === null) continue;
    if (event.kind === "award") fallen.add(event.by === 0 ? character1 : character0);
    if (fallen.has(character.id)) break;
    if (member0 !== member.id || fallen.has(character1)) continue;
    if (!hasFallenSince(Characters.get(store, character1), atMs)) return leftMs(atMs);
  }
  return 0;
}

/** Why a player cannot switch, retire, opt out or start a duel just now, if they cannot. */
export function heldInFight(ctx: ServerContext, hero: Hero): Refusal | undefined {
  if (hero.member.matchId === null) {
    for (const feature of ctx.features) {
      const held = feature.holds?.(ctx, hero.member);
      if (held) return held;
    }
  }
  const occupied = whileOccupied(hero);
  if (occupied || hero.health.hp * 2 > hero.fighter.maxHp) return occupied;
  const waitMs = lockLeftMs(ctx, hero);
  return waitMs > 0 ? { refused: "in-combat", waitMs } : undefined;
}

export function hasOptedOut({ settings, nowMs }: ServerFacts, { optOutAtMs }: Member): boolean {
  // A time further off than any wait can only mean that the clock has stepped back since it began.
  return optOutAtMs !== null && (optOutAtMs <= nowMs || optOutAtMs > nowMs + settings.combatLockMs);
}

/** Returns when it takes effect: now, or `combat-lock` from now for one who is in a fight. */
function optOut(ctx: MemberContext): number | Refusal {
  const { store, member, settings, nowMs } = ctx;
  if (member.optOutAtMs !== null) return hasOptedOut(ctx, member) ? nowMs : member.optOutAtMs;
  const hero = activeHero(ctx, member);
  const lately = (atMs: number | null): boolean =>
    waitLeftMs(nowMs, atMs, settings.combatLockMs) > 0;
  const held =
    lately(member.attackedAtMs) && member.matchId === null ? heldInFight(ctx, hero) : undefined;
  if (held) return held;
  const fighting = rosterOf(store, member.id).some(({ foughtAtMs }) => lately(foughtAtMs));
  const optOutAtMs = nowMs + (fighting ? settings.combatLockMs : 0);
  Members.change(store, member, { optOutAtMs });
  return optOutAtMs;
}

/** When a member who has already opted back in today can do so again. */
export function nextOptInMs(ctx: ServerFacts, { optInAtMs }: Member): number | undefined {
  const { startMs, endMs } = dayOf(ctx);
  return optInAtMs !== null && optInAtMs >= startMs && optInAtMs < endMs ? endMs : undefined;
}

/** Opting back in works once a day, so that nobody can be a target only while they attack. */
function optIn(ctx: MemberContext): Member | Refusal {
  const { store, member, nowMs } = ctx;
  if (member.optOutAtMs === null) return member;
  const againAtMs = nextOptInMs(ctx, member);
  if (againAtMs !== undefined) return { refused: "opted-in-today", againAtMs };
  return Members.change(store, member, { optOutAtMs: null, optInAtMs: nowMs });
}

/** What `/pvp on` and `/pvp off` do. Gives the member as that leaves them. */
export function switchPvp(ctx: MemberContext, on: boolean): Member | Refusal {
  const result = on ? optIn(ctx) : optOut(ctx);
  if (isRefusal(result)) return result;
  const { member } = ctx;
  if (on !== (member.optOutAtMs === null)) noteRestriction(ctx, "opt-out", member, !on);
  if (typeof result !== "number") return result;
  for (const feature of ctx.features) feature.onOptedOut?.(ctx, member);
  return { ...member, optOutAtMs: result };
}
