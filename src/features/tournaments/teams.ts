/** How another feature gives an arena teams: it says who is in which, and the arena does the rest. */

import type { Translator } from "../../core/chat/language.js";
import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import type { Refusal } from "../../core/refusals.js";
import { Members } from "../../core/store/queries/people.js";
import type { Waiter } from "../../rules/tournaments/arena.js";
import {
  inTeamOrder,
  type TeamMember,
  type TeamRow,
  teamTable,
} from "../../rules/tournaments/teams.js";
import { type Field, sidesOf, waitersOf } from "./field.js";
import { type EntrantRow, Entrants } from "./queries/entrants.js";
import { pairingFoughtAs } from "./queries/pairings.js";
import { type Tournament, Tournaments } from "./queries/tournaments.js";

export type TeamWait = "own team" | "resting";

export function isTeamWait(why: string): why is TeamWait {
  return why === "own team" || why === "resting";
}

/** Each is a whole sentence or label, with names that are already escaped. */
export interface TeamWords {
  title(t: Translator): string;
  rules(t: Translator): string;
  tooFew(t: Translator): string;
  won(t: Translator, teams: readonly string[]): string;
  /** Without a name, it speaks to the one who waits. */
  waiting(t: Translator, why: TeamWait, name?: string): string;
}

export interface TeamKind {
  /** Why a battle cannot be created here, if it cannot. */
  whyNot(ctx: MemberContext): Refusal | undefined;
  /** The key of the caller's team, which is theirs for the whole tournament. */
  teamOf(ctx: MemberContext): number | Refusal;
  nameOf(ctx: ServerContext, team: number): string;
  words: TeamWords;
}

export interface Battle {
  teams: string;
  words: TeamWords;
}

declare module "../../core/feature.js" {
  interface Feature {
    /** By the value of the option `teams`. */
    teams?: Readonly<Record<string, TeamKind>>;
  }
}

export function teamKindOf(
  { features }: Pick<AppContext, "features">,
  { teams }: { teams?: string | null | undefined },
): TeamKind | undefined {
  if (!teams) return undefined;
  return features.find((each) => each.teams && Object.hasOwn(each.teams, teams))?.teams?.[teams];
}

/** The team for which a member is now fighting a duel, in a battle of this kind. */
export function teamInDuel(
  { store }: AppContext,
  memberId: number,
  teams: string,
): number | undefined {
  const { matchId } = Members.get(store, memberId);
  const pairing = matchId !== null && pairingFoughtAs(store, matchId);
  if (!pairing || Tournaments.get(store, pairing.tournamentId).teams !== teams) return undefined;
  const entrants = sidesOf(pairing).map((id) => Entrants.get(store, id));
  return entrants.find((entrant) => entrant.memberId === memberId)?.team ?? undefined;
}

export function whyNoTeams(
  ctx: MemberContext,
  terms: { format: Tournament["format"]; teams?: string | null | undefined },
): Refusal | undefined {
  if (!terms.teams) return undefined;
  if (terms.format !== "arena") return { refused: "teams-of-knockout" };
  const kind = teamKindOf(ctx, terms);
  if (kind) return kind.whyNot(ctx);
  const choices = ctx.features.flatMap(({ teams = {} }) => Object.keys(teams));
  return { refused: "not-a-choice", typed: terms.teams, choices };
}

/** The kinds of battle that can be created here. */
export function battlesOnOffer(ctx: MemberContext): Battle[] {
  return ctx.features
    .flatMap(({ teams = {} }) => Object.entries(teams))
    .flatMap(([teams, kind]) => (kind.whyNot(ctx) ? [] : { teams, words: kind.words }));
}

/** A removed entrant's points leave their team, as they leave the table. */
function teamMembers({ entrants, tallyOf }: Field): TeamMember[] {
  return entrants.flatMap(({ id, team, status }) =>
    team === null ? [] : { id, team, points: status === "removed" ? 0 : tallyOf(id).points },
  );
}

function isOneTeam(entrants: readonly EntrantRow[]): boolean {
  return entrants.every(({ team }) => team === entrants[0]?.team);
}

/** Those who can be paired. Most ticks of an uneven battle find one team waiting, and read no tally. */
export function teamWaiters(ctx: AppContext, field: Field, free: readonly EntrantRow[]): Waiter[] {
  return isOneTeam(free)
    ? []
    : inTeamOrder(waitersOf(ctx, free), teamMembers(field), field.tallyOf);
}

/** Nothing if a rival from another team is waiting too. */
export function whyTeamWaits(
  ctx: AppContext,
  field: Field,
  id: number,
  free: readonly EntrantRow[],
): TeamWait | undefined {
  if (isOneTeam(free)) return "own team";
  const waiters = teamWaiters(ctx, field, free);
  const own = waiters.find((waiter) => waiter.id === id);
  if (!own) return "resting";
  return waiters.every(({ team }) => team === own.team) ? "own team" : undefined;
}

/** It is a battle whose entrants are all on one side. */
export function lacksRivalTeam(ctx: AppContext, { tournament, entrants }: Field): boolean {
  return teamKindOf(ctx, tournament) !== undefined && isOneTeam(entrants);
}

export interface TeamFacts {
  words: TeamWords;
  table: (TeamRow & { name: string })[];
}

/** Nothing for a tournament without teams. */
export function teamFacts(ctx: ServerContext, field: Field): TeamFacts | undefined {
  const kind = teamKindOf(ctx, field.tournament);
  if (!kind) return undefined;
  const rows = teamTable(teamMembers(field));
  const table = rows.map((row) => ({ ...row, name: kind.nameOf(ctx, row.team) }));
  return { words: kind.words, table };
}
