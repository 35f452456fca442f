/** Which roles are houses, and which house a member fights for. */

import { escaped } from "../../core/chat/views/text.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { recordAction } from "../../core/people/audit.js";
import { isBystander } from "../../core/people/members.js";
import { displayName } from "../../core/people/names.js";
import { lacks } from "../../core/people/standing.js";
import { whyNoEvents } from "../../core/places.js";
import type { Refusal } from "../../core/refusals.js";
import { Servers } from "../../core/store/queries/servers.js";
import { Allegiances, type House, Houses, houseWithRole, unremovedHouses } from "./queries.js";

export const HOUSE_COUNTS = { least: 2, most: 6 } as const;

/** Its role's name now, or the last that was seen. */
export function houseName({ guildCache }: ServerContext, house: House): string {
  const name = guildCache?.roleName(house.roleId);
  return name === undefined || name === house.name ? house.name : displayName(name);
}

/** A house ends with its role. Just after a login no role is known, and all are taken to exist. */
function stands({ guildCache }: ServerContext, { removed, roleId }: House): boolean {
  if (removed) return false;
  // The name is the quicker to look up.
  return !guildCache || (guildCache.roleName(roleId) ?? guildCache.role(roleId)) !== undefined;
}

export function housesOf(ctx: ServerContext): House[] {
  return unremovedHouses(ctx.store, ctx.server.id).filter((house) => stands(ctx, house));
}

/** The houses whose roles the caller holds. */
export function heldHouses(ctx: MemberContext): House[] {
  const { store, server, caller } = ctx;
  if (!server.watchesRoles || caller.roleIds.length === 0) return [];
  return unremovedHouses(store, server.id).filter(({ roleId }) => caller.roleIds.includes(roleId));
}

/** As of the member's latest interaction. */
export function houseOf(ctx: ServerContext, memberId: number): House | undefined {
  const allegiance = ctx.server.watchesRoles ? Allegiances.find(ctx.store, memberId) : undefined;
  const house = allegiance && Houses.get(ctx.store, allegiance.houseId);
  return house && stands(ctx, house) ? house : undefined;
}

/** One who holds several keeps the house that they had, or has none until they choose. */
export function callersHouse(ctx: MemberContext, held = heldHouses(ctx)): House | undefined {
  if (held.length < 2) return held[0];
  const chosen = Allegiances.find(ctx.store, ctx.member.id)?.houseId;
  return held.find(({ id }) => id === chosen);
}

export function swear({ store, server, member }: MemberContext, house: House | undefined): void {
  const before = Allegiances.find(store, member.id);
  if (before?.houseId === house?.id) return;
  if (before) Allegiances.remove(store, before);
  if (house) Allegiances.add(store, { id: member.id, serverId: server.id, houseId: house.id });
}

/** Follows a player's roles, and their house's name. It writes only what has changed. */
export function followRoles(ctx: MemberContext): void {
  if (isBystander(ctx.member) || ctx.member.erased) return;
  const house = callersHouse(ctx);
  swear(ctx, house);
  if (!house) return;
  const name = houseName(ctx, house);
  if (name !== house.name) Houses.change(ctx.store, house, { name });
}

export function chooseHouse(ctx: MemberContext, id: number): Refusal | undefined {
  const house = heldHouses(ctx).find((each) => each.id === id);
  if (!house) return { refused: "house-not-held" };
  swear(ctx, house);
  return undefined;
}

/** What `/house add` or `remove` did. */
export interface HouseChange {
  did: "added" | "removed";
  name: string;
  /** How many the server now has. */
  count: number;
}

/** Makes a change, and then drops the houses whose roles are gone, and tells the audit. */
function changeHouses(ctx: MemberContext, change: () => void): number {
  const { store, server } = ctx;
  const listed = (): string =>
    housesOf(ctx)
      .map((house) => escaped(houseName(ctx, house)))
      .join(", ") || "–";
  const before = listed();
  change();
  for (const house of unremovedHouses(store, server.id))
    if (!stands(ctx, house)) Houses.change(store, house, { removed: true });
  recordAction(ctx, { kind: "setting", name: "/house", before, after: listed() });
  const count = housesOf(ctx).length;
  Servers.change(store, server, { watchesRoles: count >= HOUSE_COUNTS.least });
  for (const feature of ctx.features) feature.onBoardChanged?.(ctx, false);
  return count;
}

function whyNotAdmin(ctx: MemberContext): Refusal | undefined {
  return whyNoEvents(ctx.server) ?? lacks(ctx.caller, "ManageGuild");
}

export function addHouse(ctx: MemberContext, roleId: string): HouseChange | Refusal {
  const { store, server, guildCache } = ctx;
  const refusal = whyNotAdmin(ctx);
  if (refusal) return refusal;
  if (roleId === server.guildId) return { refused: "bad-house", why: "everyone" };
  if (!guildCache) return { refused: "needs-bot" };
  const role = guildCache.role(roleId);
  if (!role || role.managed) return { refused: "bad-house", why: role ? "managed" : "unknown" };
  const earlier = houseWithRole(store, server.id, roleId);
  if (earlier?.removed === false) return { refused: "bad-house", why: "already" };
  if (housesOf(ctx).length >= HOUSE_COUNTS.most) return { refused: "houses-full" };
  const name = displayName(guildCache.roleName(roleId) ?? "");
  const count = changeHouses(ctx, () => {
    if (earlier) Houses.change(store, earlier, { name, removed: false });
    else Houses.add(store, { serverId: server.id, roleId, name });
  });
  return { did: "added", name, count };
}

export function removeHouse(ctx: MemberContext, roleId: string): HouseChange | Refusal {
  const refusal = whyNotAdmin(ctx);
  if (refusal) return refusal;
  const house = houseWithRole(ctx.store, ctx.server.id, roleId);
  if (!house || house.removed) return { refused: "bad-house", why: "noHouse" };
  const name = houseName(ctx, house);
  const count = changeHouses(ctx, () => Houses.change(ctx.store, house, { name, removed: true }));
  return { did: "removed", name, count };
}
