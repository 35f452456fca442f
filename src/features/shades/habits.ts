/** Who has a shade, and the habits that it learns from them. */

import type { AppContext, MemberContext, Person, ServerContext } from "../../core/context.js";
import { newcomerSkill, scoreOf } from "../../core/honor/rating.js";
import { formatsThat } from "../../core/matches/format.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { findMember, isBystander } from "../../core/people/members.js";
import { displayName } from "../../core/people/names.js";
import { mayBeListed } from "../../core/people/standing.js";
import type { Refusal } from "../../core/refusals.js";
import {
  Characters,
  everyCharacterOf,
  type Member,
  Members,
} from "../../core/store/queries/people.js";
import { Ratings } from "../../core/store/queries/ratings.js";
import type { Seat } from "../../rules/fighter.js";
import {
  type Choice,
  choicesIn,
  DUELS_LEARNED,
  learnMix,
  tellsIn,
} from "../../rules/shades/learn.js";
import { byStance, type Tell, type Weights } from "../../rules/shades/mix.js";
import { decidedSeats, readsOf, shadeOwnersNear } from "./queries.js";

/** An erasure leaves characters nameless, and nothing is drawn from their duels. */
export function namedCharacterIds({ store }: AppContext, member: Member): number[] {
  return everyCharacterOf(store, member.id).flatMap(({ id, name }) => (name === null ? [] : id));
}

/**
 * The reads of their latest duels in these formats, newest first. Only the rounds of a finished duel
 * are read, and never a seat's unplayed move.
 */
export function latestReads(
  app: AppContext,
  member: Member,
  formats: readonly string[],
): (ReturnType<typeof readsOf> & { seat: Seat })[] {
  const { store } = app;
  const named = namedCharacterIds(app, member);
  return decidedSeats(store, member.id, formats, DUELS_LEARNED)
    .filter(({ characterId }) => named.some((id) => id === characterId))
    .map(({ matchId, seat }) => ({ ...readsOf(store, matchId), seat: seat === 0 ? 0 : 1 }));
}

/** The choices of each of their latest duels with members. */
export function shownChoices(app: AppContext, member: Member): Choice[][] {
  return latestReads(app, member, formatsThat(app, "teachesShades")).map(({ setup, reads, seat }) =>
    choicesIn(setup, reads, seat),
  );
}

/** For the member's own export: how their shade would play now. Nothing if it has learned nothing. */
export function exportedShade(app: AppContext, member: Member): object | undefined {
  const duels = shownChoices(app, member);
  if (duels.length === 0) return undefined;
  const choices = duels.flat();
  return { duels: duels.length, habit: learnMix(choices), tells: tellsIn(choices) };
}

export interface OwnHabits {
  memberId: number;
  withdrawn: boolean;
  duels: number;
  /** How often each stance was taken. */
  taken: Weights;
  tells: Tell[];
}

export function ownHabits(ctx: MemberContext): OwnHabits {
  const { member } = ctx;
  const duels = shownChoices(ctx, member);
  const choices = duels.flat();
  return {
    memberId: member.id,
    withdrawn: !hasShade(member),
    duels: duels.length,
    taken: byStance((stance) => choices.filter((choice) => choice.stance === stance).length),
    tells: tellsIn(choices),
  };
}

/** Opting out withdraws a shade at once, even while open combat has yet to go off. */
export function hasShade(member: Member): boolean {
  return mayBeListed(member) && !isBystander(member) && member.optOutAtMs === null;
}

/** The member whose shade was asked for. It stores nothing about them, and never says why one is withdrawn. */
export function ownerNamed(ctx: ServerContext, person: Person): Member | Refusal {
  const name = displayName(person.name);
  if (person.bot) return { refused: "target-bot" };
  if (!person.inServer) return { refused: "target-absent", name };
  const member = findMember(ctx, person.discordId);
  if (!member || (isBystander(member) && !member.erased))
    return { refused: "shade-never-played", name };
  return hasShade(member) ? member : { refused: "shade-withdrawn", name };
}

/** The shade owner nearest in rating and then in level, outside the member's own account. */
export function nearestOwner(ctx: ServerContext, member: Member): Member | undefined {
  const { store, server } = ctx;
  if (member.characterId === null) return undefined;
  const account = linkedMembers(ctx, member);
  const unrated = scoreOf(newcomerSkill());
  return shadeOwnersNear(store, {
    serverId: server.id,
    score: Ratings.find(store, member.id)?.score ?? unrated,
    unrated,
    level: Characters.get(store, member.characterId).level,
    limit: account.size + 1,
  })
    .map((id) => Members.get(store, id))
    .find((other) => !isLinked(ctx, account, other));
}
