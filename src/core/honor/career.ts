/** Experience and gold, and when a win also rolls for loot. */

import { type Deed, earningsFor, levelAt, PAID_SPARS_A_DAY } from "../../rules/career.js";
import { sum } from "../../rules/dice.js";
import type { Seat } from "../../rules/fighter.js";
import { baseLevel, type KillFacts } from "../../rules/honor.js";
import type { LootSource } from "../../rules/loot/pieces.js";
import type { ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import { linkedMembers } from "../people/accounts.js";
import { type Character, Characters, type Member, Members } from "../store/queries/people.js";
import type { Spoils } from "../store/schema/json.js";
import { dayOf } from "../time.js";
import { rollLoot } from "./loot.js";

/**
 * What a deed earns, and the changes to the character, which the caller stores. A win that pays, and
 * is not a repeat of one today, also rolls for loot and puts it in the pack.
 */
export function earn(
  ctx: ServerContext,
  by: Seat,
  { member, character }: MemberCharacter,
  deed: Deed,
  facts: KillFacts,
  killId: number | null,
  from?: LootSource,
): { spoils: Spoils; changes: Partial<Pick<Character, "xp" | "level" | "gold">> } {
  const spoils: Spoils = { by, deed, facts, ...earningsFor(deed, facts) };
  if (spoils.xp === 0) return { spoils: { ...spoils, dayEndMs: dayOf(ctx).endMs }, changes: {} };
  const { className, build, level: before } = character;
  const xp = character.xp + spoils.xp;
  const level = Math.max(before, levelAt(xp));
  if (level > before) spoils.levelUp = { className, build, levels: [before, level] };
  if ((deed === "kill" || deed === "spar") && facts.priorKills === 0) {
    const winner = { member, character: { ...character, level } };
    Object.assign(spoils, rollLoot(ctx, winner, { level: baseLevel(facts), from }, killId));
  }
  const gold = character.gold + spoils.gold + (spoils.purse ?? 0);
  return { spoils, changes: { xp, level, gold } };
}

/** Pays for a win that earns no honor, within the day's limit of paid spars. `from` is the foe, for its named gear. */
export function earnPractice(
  ctx: ServerContext,
  winner: MemberCharacter,
  victimLevel: number,
  foughtLevel: number,
  from?: LootSource,
): Spoils {
  const { store } = ctx;
  const today = dayOf(ctx);
  const { member, character } = winner;
  const facts = { killerLevel: character.level, victimLevel, foughtLevel, priorKills: 0 };
  const left = paidSparsLeft(ctx, member);
  const unpaid: Spoils = { by: 0, deed: "spar", facts, xp: 0, gold: 0 };
  if (left <= 0) return { ...unpaid, sparsLeft: "capped", dayEndMs: today.endMs };

  const { spoils, changes } = earn(ctx, 0, winner, "spar", facts, null, from);
  if (spoils.xp === 0) return spoils;
  Characters.change(store, character, changes);
  Members.change(store, member, { spars: sparsToday(ctx, member) + 1, sparDayMs: today.startMs });
  return { ...spoils, sparsLeft: left - 1 };
}

function sparsToday(ctx: ServerContext, { spars, sparDayMs }: Member): number {
  return sparDayMs === dayOf(ctx).startMs ? spars : 0;
}

/** Linked members share one daily cap. */
export function paidSparsLeft(ctx: ServerContext, member: Member): number {
  const account = [...linkedMembers(ctx, member)].filter(([, untilMs]) => untilMs > ctx.nowMs);
  const paid = sum(account.map(([id]) => sparsToday(ctx, Members.get(ctx.store, id))));
  return Math.max(0, PAID_SPARS_A_DAY - paid);
}
