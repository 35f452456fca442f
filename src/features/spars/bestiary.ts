/** Which monsters a member has beaten, and which to offer them next. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { earnPractice } from "../../core/honor/career.js";
import type { MemberCharacter } from "../../core/log/log.js";
import type { Member } from "../../core/store/queries/people.js";
import type { Spoils } from "../../core/store/schema/json.js";
import { MONSTER_LEAD } from "../../rules/career.js";
import { quickDice } from "../../rules/dice.js";
import { MONSTERS, type MonsterName, monstersNear } from "../../rules/duel/monsters.js";
import type { Duellist } from "../../rules/duel/setup.js";
import { type FoeName, isRival } from "../../rules/rivals/index.js";
import { type BestiaryRow, BestiaryRows, bestiaryRowsOf, lastSparred } from "./queries.js";

export type Bestiary = ReadonlyMap<MonsterName, BestiaryRow>;

export function bestiaryOf({ store }: ServerContext, member: Member): Bestiary {
  return new Map(bestiaryRowsOf(store, member.id).map((row) => [row.monster, row]));
}

function recordWin(ctx: ServerContext, member: Member, monster: MonsterName): void {
  const { store, server, nowMs } = ctx;
  const row = bestiaryOf(ctx, member).get(monster);
  if (row) BestiaryRows.change(store, row, { wins: row.wins + 1 });
  else {
    const first = { monster, wins: 1, firstWonAtMs: nowMs };
    BestiaryRows.add(store, { serverId: server.id, memberId: member.id, ...first });
  }
}

/** Picks a monster near this level: not the last one, and unbeaten if possible. A first spar gets the easiest. */
export function nextMonster(ctx: MemberContext, level: number): MonsterName {
  const last = lastSparred(ctx.store, ctx.member.id);
  const beaten = bestiaryOf(ctx, ctx.member);
  const others = monstersNear(level).filter((name) => name !== last);
  const unbeaten = others.filter((name) => !beaten.has(name));
  const choices = unbeaten.length > 0 ? unbeaten : others;
  const place = last && choices.length > 1 ? quickDice(ctx.freshSecret()).roll(choices.length) : 1;
  const chosen = choices[place - 1] ?? monstersNear(level)[0];
  if (!chosen) throw new Error(`No monster is near level ${level}`);
  return chosen;
}

/**
 * Pays for a win over a monster or a rival. A monster pays by its own level, even where the gauntlet
 * has changed that, and the bestiary counts it even when it pays nothing.
 */
export function earnSpar(
  ctx: ServerContext,
  winner: MemberCharacter,
  foe: FoeName,
  { fighter }: Duellist,
): Spoils {
  if (!isRival(foe)) recordWin(ctx, winner.member, foe);
  const { level } = isRival(foe) ? fighter : MONSTERS[foe];
  const paidAs = Math.min(level, winner.character.level + MONSTER_LEAD);
  return earnPractice(ctx, winner, level, paidAs, foe);
}
