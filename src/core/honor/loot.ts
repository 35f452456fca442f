/** Rolls for loot, and puts what is found in the pack and the collection. */

import { createHmac } from "node:crypto";
import { quickDice } from "../../rules/dice.js";
import type { Sheet } from "../../rules/fighter.js";
import type { Item } from "../../rules/items.js";
import { type Finder, lootFor, pieceFor } from "../../rules/loot/drops.js";
import { type LootSource, type PieceName, prizeOf } from "../../rules/loot/pieces.js";
import type { ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import { heroOf } from "../people/hero.js";
import { Finds, findsOf, Items, itemsOf, type Member, Members } from "../store/queries/people.js";
import type { Spoils } from "../store/schema/json.js";

export function foundBy({ store }: ServerContext, member: Member): Set<PieceName> {
  return new Set(findsOf(store, member.id).map(({ piece }) => piece));
}

/** A member's rolls are one fixed series, which no restart, erasure or change of character starts again. */
export function lootD100At(hashKey: string, memberHash: string, rollsBefore: number): number {
  const seed = createHmac("sha256", hashKey).update(`loot ${memberHash} ${rollsBefore}`);
  return quickDice(seed.digest("hex")).roll(100);
}

/** Returns the id of the item's row. */
function keep(
  { store, server, nowMs }: ServerContext,
  { member, character }: MemberCharacter,
  item: Item,
  killId: number | null,
): number {
  const { piece } = item;
  const serverId = server.id;
  if (piece && !findsOf(store, member.id).some((find) => find.piece === piece))
    Finds.add(store, { serverId, memberId: member.id, piece, atMs: nowMs, killId });
  return Items.add(store, { serverId, characterId: character.id, killId, ...item });
}

/** A purse is left for the caller to pay. */
export function rollLoot(
  ctx: ServerContext,
  winner: MemberCharacter,
  foe: { level: number; from: LootSource | undefined },
  killId: number | null,
): Pick<Spoils, "lootD100" | "loot" | "purse" | "finder"> {
  const { member, character } = winner;
  const lootD100 = lootD100At(ctx.server.hashKey, member.hash, member.lootRolls);
  Members.change(ctx.store, member, { lootRolls: member.lootRolls + 1 });
  const sheetOf = (): Sheet => heroOf(ctx, member, character).sheet;
  const finderOf = (): Finder => ({
    sheet: sheetOf(),
    owned: itemsOf(ctx.store, character.id),
    found: foundBy(ctx, member),
  });
  const { loot, purse } = lootFor(lootD100, foe, finderOf, ctx.settings);
  if (!loot) return { lootD100, purse };
  const itemId = keep(ctx, winner, loot, killId);
  return { lootD100, loot, finder: { characterId: character.id, sheet: sheetOf(), itemId } };
}

/** Adds a tier's piece to the spoils of its last fight, if the member has never found it. */
export function withTierPrize(
  ctx: ServerContext,
  winner: MemberCharacter,
  tier: number,
  spoils: Spoils,
): Spoils {
  const { member, character } = winner;
  const piece = prizeOf(tier);
  if (foundBy(ctx, member).has(piece)) return spoils;
  const { sheet } = heroOf(ctx, member, character);
  const prize = pieceFor(piece, sheet, ctx.settings);
  keep(ctx, winner, prize, null);
  return { ...spoils, prize, finder: spoils.finder ?? { characterId: character.id, sheet } };
}
