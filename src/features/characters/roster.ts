/** A member's characters: making, switching, renaming and retiring them, and the facts of a sheet. */

import type { Line } from "../../core/chat/views/text.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { rankOf } from "../../core/honor/standings.js";
import { activeHero, type Hero, heroOf } from "../../core/people/hero.js";
import { heldInFight } from "../../core/people/locks.js";
import { addCharacter } from "../../core/people/members.js";
import { chosenName, sameName } from "../../core/people/names.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { mostTradedWith } from "../../core/store/queries/ledger.js";
import { bareName, nameCharacter } from "../../core/store/queries/names.js";
import {
  type Character,
  Characters,
  type Member,
  Members,
  rosterOf,
} from "../../core/store/queries/people.js";
import { Ratings, ratingChanges } from "../../core/store/queries/ratings.js";
import type { ClassName } from "../../rules/classes/index.js";
import type { Build } from "../../rules/scores.js";

export const ROSTER_LIMIT = 5;

export function charactersOf({ store, member }: MemberContext): Character[] {
  return rosterOf(store, member.id);
}

/** Matches the name that messages show, with or without the suffix that sets it apart from a namesake. */
function isCalled(owner: Member, character: Character, typed: string): boolean {
  const { name, goesByOwner, nameShared } = character;
  const withoutOwner = nameShared ? name?.slice(0, -` (${owner.name})`.length) : name;
  const bare = goesByOwner ? bareName(owner) : withoutOwner;
  return sameName(name, typed) || sameName(bare ?? null, typed);
}

/** By its name or, from a button, by its key. */
export function ownCharacter(
  { store, member }: MemberContext,
  typed: string | number,
): Character | Refusal {
  const roster = rosterOf(store, member.id);
  if (typeof typed === "number") return roster.find(({ id }) => id === typed) ?? EXPIRED;
  const found =
    roster.find(({ name }) => name === typed) ??
    roster.find((each) => isCalled(member, each, typed));
  return found ?? { refused: "unknown-character", typed, names: roster.map(({ name }) => name) };
}

function freeName(owner: Member, typed: string, others: Character[]): string | Refusal {
  const name = chosenName(typed);
  if (name === undefined) return { refused: "bad-name" };
  return others.some((other) => isCalled(owner, other, name))
    ? { refused: "name-taken", name }
    : name;
}

function held(ctx: MemberContext): Refusal | undefined {
  return heldInFight(ctx, activeHero(ctx, ctx.member));
}

/** Why no character can be made now, whatever it is called. */
export function whyNoNewCharacter(ctx: MemberContext): Refusal | undefined {
  if (ctx.member.barred) return { refused: "barred" };
  if (charactersOf(ctx).length >= ROSTER_LIMIT)
    return { refused: "roster-full", limit: ROSTER_LIMIT };
  return held(ctx);
}

export function createCharacter(
  ctx: MemberContext,
  typed: string,
  className: ClassName,
  build: Build | undefined,
): Hero | Refusal {
  const { store, member } = ctx;
  const refusal = whyNoNewCharacter(ctx);
  if (refusal) return refusal;
  const name = freeName(member, typed, charactersOf(ctx));
  if (isRefusal(name)) return name;
  const character = addCharacter(ctx, member, className, build);
  const named = nameCharacter(store, ctx.server, character, name);
  return heroOf(ctx, Members.get(store, member.id), named);
}

export function switchCharacter(ctx: MemberContext, typed: string | number): Hero | Refusal {
  const { store, member } = ctx;
  const character = ownCharacter(ctx, typed);
  if (isRefusal(character)) return character;
  const { id, name } = character;
  const refusal: Refusal | undefined =
    id === member.characterId ? { refused: "already-active", name } : held(ctx);
  if (refusal) return refusal;
  return heroOf(ctx, Members.change(store, member, { characterId: id }), character);
}

export function renameCharacter(
  ctx: MemberContext,
  typed: string,
): { before: string | null; after: string } | Refusal {
  const { store, member } = ctx;
  if (member.barred) return { refused: "barred" };
  const { character } = activeHero(ctx, member);
  const others = rosterOf(store, member.id).filter(({ id }) => id !== character.id);
  const name = freeName(member, typed, others);
  if (isRefusal(name)) return name;
  const before = character.name;
  return { before, after: nameCharacter(store, ctx.server, character, name).name ?? name };
}

/** The character who would play on, if this one retired now. */
function heirOf(ctx: MemberContext, character: Character): Character | Refusal {
  const others = charactersOf(ctx).filter(({ id }) => id !== character.id);
  const heir = others.find(({ id }) => id === ctx.member.characterId) ?? others[0];
  return heir ? (held(ctx) ?? heir) : { refused: "last-character" };
}

/** For the question that comes before a retirement. */
export function mayRetire(ctx: MemberContext, typed: string | number): Character | Refusal {
  const character = ownCharacter(ctx, typed);
  const heir = isRefusal(character) ? character : heirOf(ctx, character);
  return isRefusal(heir) ? heir : character;
}

export function retireCharacter(
  ctx: MemberContext,
  characterId: number,
): { retired: Character; heir: Character } | Refusal {
  const { store, member } = ctx;
  const retired = rosterOf(store, member.id).find(({ id }) => id === characterId);
  if (!retired) return EXPIRED;
  const heir = heirOf(ctx, retired);
  if (isRefusal(heir)) return heir;
  Characters.change(store, retired, { retired: true, listed: false });
  Members.change(store, member, { characterId: heir.id });
  return { retired, heir };
}

interface Rivalry {
  name: string | null;
  wins: number;
  losses: number;
}

function chiefRival({ store }: ServerContext, member: Member): Rivalry | undefined {
  const traded = mostTradedWith(store, member.id);
  if (!traded) return undefined;
  const { otherId, wins, losses } = traded;
  return { name: Members.get(store, otherId).name, wins, losses };
}

const DUELS_CHARTED = 30;

export interface SheetFacts {
  hero: Hero;
  rank: number | undefined;
  rival: Rivalry | undefined;
  /** What the features add to their record. */
  others: Worded<Line>[];
  /** Their rating before their latest rated duels and after each. Empty if they have fought none. */
  ratings: number[];
}

export function sheetFacts(ctx: ServerContext, member: Member): SheetFacts {
  const hero = activeHero(ctx, member);
  const changes = ratingChanges(ctx.store, member.id, DUELS_CHARTED);
  const now = Ratings.find(ctx.store, member.id);
  return {
    hero,
    rank: rankOf(ctx, "season", hero.character),
    rival: chiefRival(ctx, member),
    others: ctx.features.flatMap((feature) => feature.sheetLine?.(ctx, hero) ?? []),
    ratings: now && changes.length > 0 ? [...changes.map(({ before }) => before), now.score] : [],
  };
}
