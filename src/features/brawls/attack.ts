/** Open combat: who may attack whom, and the attack itself. */

import { SPELL_WORDS } from "../../core/chat/translations/lexicon.js";
import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { settleKill } from "../../core/honor/awards.js";
import { type MemberCharacter, record } from "../../core/log/log.js";
import { activeHero, type Hero, heroOf, saveBrawl } from "../../core/people/hero.js";
import { cooldownLeftMs, hasOptedOut, whileOccupied } from "../../core/people/locks.js";
import { arrival, ensureTarget, isBystander } from "../../core/people/members.js";
import { unavailable } from "../../core/people/standing.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { Characters, type Member, Members, rosterOf } from "../../core/store/queries/people.js";
import type { Award } from "../../core/store/schema/json.js";
import { brawl } from "../../rules/brawl.js";
import { quickDice } from "../../rules/dice.js";
import { bySeat } from "../../rules/duel/state.js";
import type { FightEvent } from "../../rules/events.js";
import { foeOf, type Pair } from "../../rules/fighter.js";
import { type SpellName, spellRefusal } from "../../rules/magic/spells.js";
import { ownCharacter } from "../characters/roster.js";
import {
  absentKiller,
  asFoundBy,
  attackedBy,
  noteAcidCaster,
  restoreSleeper,
  withoutOrphanedAcid,
} from "./between-rounds.js";

export const FIGHT_ON_ROUNDS = 5;

/** What an attack came to. The heroes are as its last blow left them. */
export interface Fight {
  heroes: Pair<Hero>;
  rounds: number;
  events: FightEvent[];
  lastRound: FightEvent[];
  award: Award | undefined;
  /**
   * The caster of the acid that killed, if they were not in this fight. The award is then theirs:
   * they stand in the seat `award.by`, in place of the hero who is there.
   */
  killer?: { name: string | null; characterId: number };
  spell: SpellName | undefined;
  /** How much longer the defender is worth nothing, after a respawn. */
  protectedMs: number;
  firstEntry: number;
}

/** Why nobody can attack this member here, if that is so. */
export function offLimits(
  ctx: ServerContext,
  target: Member,
  name: string | null,
): Refusal | undefined {
  const { targets } = ctx.settings;
  if (targets === "duels-only") return { refused: "duels-only" };
  if (target.barred) return { refused: "target-barred", name };
  if (hasOptedOut(ctx, target)) return { refused: "target-opted-out", name };
  if (targets === "players" && isBystander(target)) return { refused: "target-bystander", name };
  return unavailable(ctx, target, name);
}

function whyNot(ctx: MemberContext, attacker: Hero, defender: Hero): Refusal | undefined {
  const { name } = defender.character;
  if (ctx.member.barred) return { refused: "barred" };
  if (ctx.member.optOutAtMs !== null) return { refused: "opted-out" };
  const refusal = offLimits(ctx, defender.member, name) ?? whileOccupied(attacker);
  if (refusal) return refusal;
  if (defender.member.matchId !== null) return { refused: "target-in-duel", name };
  const { respawnInMs } = defender.health;
  if (respawnInMs > 0) return { refused: "target-fallen", name, waitMs: respawnInMs };
  const waitMs = cooldownLeftMs(ctx, ctx.member);
  return waitMs > 0 ? { refused: "cooldown", waitMs } : undefined;
}

/** An absent killer's award has a row of the log to itself, so that it names them and is in theirs. */
function recordAward(
  ctx: ServerContext,
  award: Award,
  killer: MemberCharacter,
  victim: MemberCharacter,
  seed: string,
): void {
  const pair = bySeat((seat) => {
    const { member, character } = seat === award.by ? killer : victim;
    return { member: Members.get(ctx.store, member.id), character };
  });
  record(ctx, pair, [award], { seed });
}

function engage(
  arriving: MemberContext,
  defender: Hero,
  mostRounds: number,
  spell?: SpellName,
): Fight | Refusal {
  // The attacker is a player who is here now. That is stored below, with the rest of their row.
  const arrived = arrival(arriving, arriving.member);
  const ctx = { ...arriving, member: { ...arriving.member, ...arrived } };
  const { settings, member, nowMs } = ctx;
  const attacker = withoutOrphanedAcid(ctx, activeHero(ctx, member));
  const before: Pair<Hero> = [
    attacker,
    withoutOrphanedAcid(ctx, asFoundBy(ctx, attacker, defender)),
  ];
  const refusal = whyNot(ctx, ...before);
  if (refusal) return refusal;
  const why = spell && spellRefusal(before[0], spell);
  if (why) return { refused: "cannot-play", move: spell, why };

  const seed = ctx.freshSecret();
  const fought = brawl(before, settings, quickDice(seed), {
    rounds: mostRounds,
    riposte: settings.riposte,
    roundMs: settings.cooldownMs,
    spell,
  });
  const { conditions, winner } = fought;
  const [rounds, events] = [fought.rounds.length, fought.rounds.flat()];
  const lastRoundInMs = (rounds - 1) * settings.cooldownMs;
  const heroes: Pair<Hero> = [
    saveBrawl(ctx, attacker, conditions[0], lastRoundInMs),
    saveBrawl(ctx, before[1], conditions[1], lastRoundInMs, attackedBy(ctx, ...before)),
  ];
  noteAcidCaster(ctx, heroes, events);

  const caster = absentKiller(ctx, before, events);
  let award: Award | undefined;
  if (winner !== undefined) {
    const victim = heroes[foeOf(winner)];
    const { sinceRespawnMs } = victim.health;
    award = settleKill(ctx, winner, caster ?? heroes[winner], victim, { sinceRespawnMs });
    const restored = winner === 1 && restoreSleeper(ctx, heroes[1]);
    const wounded = heroes[1].condition.hp < heroes[1].fighter.maxHp;
    if (restored && wounded && !caster) award.restored = true;
  }
  const attacked = { attackedAtMs: nowMs, attackRounds: rounds, ...arrived };
  const logged = award && !caster ? [...events, award] : events;
  const firstEntry = record(ctx, heroes, logged, { seed }, attacked);
  if (award && caster) recordAward(ctx, award, caster, heroes[foeOf(award.by)], seed);
  const killer = caster && { name: caster.character.name, characterId: caster.character.id };
  const sinceRespawnMs = defender.health.sinceRespawnMs ?? settings.spawnProtectionMs;
  const protectedMs = Math.max(0, settings.spawnProtectionMs - sinceRespawnMs);
  const lastRound = fought.rounds.at(-1) ?? [];
  return { heroes, rounds, events, lastRound, award, killer, spell, protectedMs, firstEntry };
}

/** The caller, marked as seen now, so that a defending character of their own is not absent. */
function present({ member, nowMs }: MemberContext): Member {
  return { ...member, seenAtMs: nowMs };
}

function selfRefusal({ store, member }: MemberContext): Refusal {
  const others = rosterOf(store, member.id).filter(({ id }) => id !== member.characterId);
  return { refused: "target-self", others: others.map(({ name }) => name) };
}

function defenderOf(ctx: MemberContext, target: Person, named: string | undefined): Hero | Refusal {
  const { member } = ctx;
  if (target.discordId !== member.discordId) {
    if (named !== undefined) return { refused: "character-of-another" };
    const other = ensureTarget(ctx, target);
    return isRefusal(other) ? other : activeHero(ctx, other);
  }
  if (named === undefined) return selfRefusal(ctx);
  const character = ownCharacter(ctx, named);
  if (isRefusal(character)) return character;
  return character.id === member.characterId
    ? selfRefusal(ctx)
    : heroOf(ctx, present(ctx), character);
}

export function attack(
  ctx: MemberContext,
  target: Person,
  character?: string,
  typedSpell?: string,
): Fight | Refusal {
  const defender = defenderOf(ctx, target, character);
  if (isRefusal(defender)) return defender;
  if (typedSpell === undefined) return engage(ctx, defender, 1);
  const spell = SPELL_WORDS.match(typedSpell);
  if (!("found" in spell)) return { refused: "unknown-spell", ...spell };
  return engage(ctx, defender, 1, spell.found);
}

/** Goes on with a fight between two characters. Whoever asks is the attacker. */
export function fightOn(
  ctx: MemberContext,
  characterIds: Pair<number>,
  rounds: number,
  spell?: SpellName,
): Fight | Refusal {
  const { store, server, member } = ctx;
  const pair = characterIds.flatMap((id) => Characters.find(store, id) ?? []);
  const standing = pair.filter(({ serverId, retired }) => serverId === server.id && !retired);
  if (standing.length < 2) return EXPIRED;
  if (!pair.some(({ memberId }) => memberId === member.id)) return { refused: "not-your-fight" };

  const foe = pair.find(({ memberId }) => memberId !== member.id);
  if (foe) return engage(ctx, activeHero(ctx, Members.get(store, foe.memberId)), rounds, spell);
  const own = pair.findLast(({ id }) => id !== member.characterId);
  return own ? engage(ctx, heroOf(ctx, present(ctx), own), rounds, spell) : EXPIRED;
}
