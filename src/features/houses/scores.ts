/** The season's honor, by the house for which it was won. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import type { HonorEntry } from "../../core/feature.js";
import { Members } from "../../core/store/queries/people.js";
import { sum } from "../../rules/dice.js";
import { TEAM_SCORERS, withPlaces } from "../../rules/tournaments/teams.js";
import { teamInDuel } from "../tournaments/teams.js";
import { callersHouse, heldHouses, houseName, houseOf, housesOf, swear } from "./houses.js";
import { bestShares, findShare, type House, HouseKills, Shares } from "./queries.js";

export function creditHouse(ctx: ServerContext | MemberContext, entry: HonorEntry): void {
  const { memberId, killId, season, honor } = entry;
  if (!ctx.server.watchesRoles) return;
  // A newcomer's first attack is what makes them a player, so their roles were not yet followed.
  if ("caller" in ctx && ctx.member.id === memberId && !houseOf(ctx, memberId))
    swear(ctx, callersHouse(ctx));
  const houseId = teamInDuel(ctx, memberId, "houses") ?? houseOf(ctx, memberId)?.id;
  if (houseId === undefined) return;
  const { store, server } = ctx;
  const key = { houseId, season, memberId };
  const share = findShare(store, key);
  if (share) Shares.change(store, share, { honor: share.honor + honor });
  else Shares.add(store, { serverId: server.id, honor, firstKillId: killId, ...key });
  HouseKills.add(store, { id: killId, houseId });
}

export function debitHouse({ store }: ServerContext, entry: HonorEntry): void {
  const { memberId, killId, season, honor } = entry;
  const won = HouseKills.find(store, killId);
  const share = won && findShare(store, { houseId: won.houseId, season, memberId });
  if (share && killId >= share.firstKillId)
    Shares.change(store, share, { honor: share.honor - honor });
}

export interface NamedHouse {
  id: number;
  name: string;
}

export interface HouseRow extends NamedHouse {
  place: number;
  points: number;
  best: { name: string | null; honor: number }[];
}

export function named(ctx: ServerContext, house: House): NamedHouse {
  return { id: house.id, name: houseName(ctx, house) };
}

function houseTable(ctx: ServerContext, season: number): HouseRow[] {
  const { store } = ctx;
  return withPlaces(
    housesOf(ctx).map((house) => {
      const best = bestShares(store, house, season, TEAM_SCORERS).map(({ memberId, honor }) => ({
        name: Members.get(store, memberId).name,
        honor,
      }));
      return { ...named(ctx, house), points: sum(best.map(({ honor }) => honor)), best };
    }),
  );
}

export interface HousesFacts {
  season: number;
  table: HouseRow[];
  /** Those that led when the last season ended. */
  lastWinners: HouseRow[];
  own: (NamedHouse & { honor: number }) | undefined;
  held: NamedHouse[];
}

export function housesFacts(ctx: MemberContext): HousesFacts {
  const { store, server, member } = ctx;
  const { season } = server;
  const held = heldHouses(ctx);
  const own = callersHouse(ctx, held);
  const share = own && findShare(store, { houseId: own.id, season, memberId: member.id });
  return {
    season,
    table: houseTable(ctx, season),
    lastWinners: houseTable(ctx, season - 1).filter(({ place, points }) => place === 1 && points),
    own: own && { ...named(ctx, own), honor: share?.honor ?? 0 },
    held: held.map((house) => named(ctx, house)),
  };
}
