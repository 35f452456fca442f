/** Places, trophies and gold, and the limits that keep friends from farming them. */

import type { ServerContext } from "../../core/context.js";
import { isTooYoung } from "../../core/honor/worth.js";
import type { LinkedMembers } from "../../core/people/accounts.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import type { Character } from "../../core/store/queries/people.js";
import { Characters, Members } from "../../core/store/queries/people.js";
import { DAY_MS } from "../../core/time.js";
import {
  PODIUM_PLACES,
  PRIZE_FIELD,
  PRIZE_REST_DAYS,
  prizeGold,
} from "../../rules/tournaments/games.js";
import type { Field } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats.js";
import type { EntrantRow } from "./queries/entrants.js";
import { countedSince, Entrants, seededCount, trophyRowsOf } from "./queries/entrants.js";
import type { Tournament } from "./queries/tournaments.js";
import { Tournaments } from "./queries/tournaments.js";

/** One entrant for each account that is old enough, and fought a duel to its end, even if since removed. */
function realField(
  ctx: ServerContext,
  { entrants, tallyOf }: Field,
): [EntrantRow, LinkedMembers][] {
  const found: [EntrantRow, LinkedMembers][] = [];
  for (const entrant of entrants.filter(({ id }) => tallyOf(id).foughtOut)) {
    const member = Members.get(ctx.store, entrant.memberId);
    const seen = found.some(([, account]) => isLinked(ctx, account, member));
    if (!seen && !isTooYoung(ctx, member)) found.push([entrant, linkedMembers(ctx, member)]);
  }
  return found;
}

/** Marks the entrants as counted towards prizes, or returns why this field earns none. */
export function countField(ctx: ServerContext, field: Field): Tournament["unpaid"] {
  const { store, nowMs } = ctx;
  const real = realField(ctx, field);
  if (real.length < PRIZE_FIELD) return "small field";
  const sinceMs = nowMs - PRIZE_REST_DAYS * DAY_MS;
  const rested = real.filter(([, account]) =>
    [...account.keys()].every((memberId) => !countedSince(store, memberId, sinceMs)),
  );
  if (rested.length < PRIZE_FIELD) return "same field";
  for (const [entrant] of rested) Entrants.change(store, entrant, { countedAtMs: nowMs });
  return null;
}

/** Pays a prize, or takes one back. A retired character's passes to the member's active one. */
function addGold({ store }: ServerContext, entered: Character, gold: number): void {
  const id = entered.retired ? Members.get(store, entered.memberId).characterId : entered.id;
  if (id === null || gold === 0) return;
  const character = Characters.get(store, id);
  Characters.change(store, character, { gold: Math.max(0, character.gold + gold) });
}

/** Gives each entrant their place, trophy and gold, in place of any that they had. */
export function storePlaces(ctx: ServerContext, field: Field, unpaid: Tournament["unpaid"]): void {
  const { store } = ctx;
  const places = TOURNAMENT_FORMATS[field.tournament.format].places(field);
  for (const entrant of field.entrants) {
    const place = entrant.status === "removed" ? null : (places.get(entrant.id) ?? null);
    const trophy = place !== null && place <= PODIUM_PLACES && field.tallyOf(entrant.id).wonDuel;
    if (place === entrant.place && trophy === entrant.trophy) continue;
    const character = Characters.get(store, entrant.characterId);
    const level = Math.min(field.tournament.level, character.level);
    const gold = trophy && unpaid === null ? prizeGold(place, level) : 0;
    Entrants.change(store, entrant, { place, trophy, prizeGold: gold });
    addGold(ctx, character, gold - entrant.prizeGold);
  }
}

export interface Trophies {
  /** How many firsts, seconds and thirds, in tournaments that had prizes. */
  counts: number[];
  /** The highest place, and of equals the one in the largest field. */
  best: { place: number; players: number; tournament: Tournament };
}

/** A tournament without prizes can be a character's best, but adds to no count. */
export function trophiesOf({ store }: ServerContext, character: Character): Trophies | undefined {
  const won = trophyRowsOf(store, character);
  const place = Math.min(...won.map((each) => each.place ?? PODIUM_PLACES));
  const [best] = won
    .filter((each) => each.place === place)
    .map(({ tournamentId }) => ({ tournamentId, players: seededCount(store, tournamentId) }))
    .sort((a, b) => b.players - a.players || b.tournamentId - a.tournamentId);
  if (!best) return undefined;
  const counts = Array.from(
    { length: PODIUM_PLACES },
    (_, index) => won.filter((each) => each.prizeGold > 0 && each.place === index + 1).length,
  );
  return {
    counts,
    best: { place, players: best.players, tournament: Tournaments.get(store, best.tournamentId) },
  };
}
