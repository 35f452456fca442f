/** Who has won a league, and the role that they may hold for it. */

import type { AppContext, ServerContext } from "../../core/context.js";
import { mayBeListed } from "../../core/people/standing.js";
import { Characters, Members } from "../../core/store/queries/people.js";
import { grantChampionRole, releaseChampionRole } from "../seasons/champion-role.js";
import { entrantsOf } from "../tournaments/queries/entrants.js";
import { type Tournament, Tournaments } from "../tournaments/queries/tournaments.js";
import { crowningLeague, type League, Leagues, latestLeagues, leagueOf } from "./queries.js";
import { redrawLeague, tableOf } from "./table.js";

/**
 * Its winner's character. If both of the last two were absent, or the winner has been disqualified,
 * it is the best placed who won a duel, and of equals the higher seed.
 */
export function championOfFinal({ store }: AppContext, final: Tournament): number | null {
  const [best] = entrantsOf(store, final)
    .filter(({ place, trophy }) => place === 1 || trophy)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || a.seed - b.seed);
  return best?.characterId ?? null;
}

export function championOfTable(app: AppContext, league: League): number | null {
  const [leader] = tableOf(app, league);
  return leader && leader.points > 0 ? leader.characterId : null;
}

/** The member who holds a role as a league's champion, if anyone does. */
export function crownOf({
  store,
  server,
}: ServerContext): { league: League; memberId: number; roleId: string } | undefined {
  const league = crowningLeague(store, server.id);
  if (!league?.championId || !league.crownRoleId) return undefined;
  const { memberId } = Characters.get(store, league.championId);
  return { league, memberId, roleId: league.crownRoleId };
}

export function uncrownChampion(ctx: ServerContext): void {
  const crown = crownOf(ctx);
  if (!crown) return;
  Leagues.change(ctx.store, crown.league, { crownRoleId: null });
  releaseChampionRole(ctx, crown.memberId, crown.roleId, crown.league.channelId);
}

const CROWNING_PUT_OFF_MS = 5000;

/**
 * The role passes from the last league's champion. A season's champion keeps theirs. The server's
 * roles arrive just after a login, or after its own outage, so until then the tick tries again.
 */
export function crownChampion(ctx: ServerContext, league: League, mayWait = true): void {
  const { store } = ctx;
  if (league.championId === null) return;
  if (mayWait && !ctx.guildCache) {
    Leagues.change(store, league, { dueAtMs: ctx.nowMs + CROWNING_PUT_OFF_MS });
    return;
  }
  uncrownChampion(ctx);
  const member = Members.get(store, Characters.get(store, league.championId).memberId);
  const crownRoleId = mayBeListed(member)
    ? grantChampionRole(ctx, member.id, league.channelId)
    : null;
  Leagues.change(store, league, { crownRoleId, dueAtMs: null });
}

const LATER_LEAGUES_LOOKED_AT = 25;

/** After a void or a removal. A league that has ended may have a new champion. */
export function reviseLeague(ctx: ServerContext, revised: Tournament): void {
  const { store, server } = ctx;
  const league = leagueOf(store, revised);
  if (!league) return;
  redrawLeague(ctx, league);
  if (league.status !== "finished") return;
  const championId =
    league.finalId === null
      ? championOfTable(ctx, league)
      : championOfFinal(ctx, Tournaments.get(store, league.finalId));
  if (championId === league.championId) return;
  const lastToCrown = latestLeagues(store, server.id, LATER_LEAGUES_LOOKED_AT).find(
    (each) => each.crowns && each.championId !== null,
  );
  const reigns = lastToCrown?.id === league.id;
  if (reigns) uncrownChampion(ctx);
  const changed = Leagues.change(store, league, { championId });
  if (reigns) crownChampion(ctx, changed);
}
