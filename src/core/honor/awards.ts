/** Records a kill, and pays its honor, experience and gold. */

import { earningsFor } from "../../rules/career.js";
import { foeOf, type Seat } from "../../rules/fighter.js";
import { titleFor } from "../../rules/honor.js";
import type { ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import { isBystander } from "../people/members.js";
import { mayBeListed } from "../people/standing.js";
import { Awards, Kills } from "../store/queries/ledger.js";
import { type Character, Characters } from "../store/queries/people.js";
import type { Award, Spoils } from "../store/schema/json.js";
import { DAY_MS } from "../time.js";
import { earn } from "./career.js";
import { placeOf, rankOf, seasonTally } from "./standings.js";
import { appraise, isTooYoung, isYoungerThan, type KillContext, recoveryOf } from "./worth.js";

const NEW_ACCOUNT_MS = 30 * DAY_MS;

type Changes = Partial<Character>;

/** A character's figures from an earlier season start again at its first kill or death in this one. */
function inThisSeason({ server: { season } }: ServerContext, character: Character): Changes {
  return character.season === season
    ? {}
    : { season, seasonHonor: 0, seasonKills: 0, seasonDeaths: 0 };
}

function withKill(ctx: ServerContext, killer: Character): Changes {
  const seasonKills = seasonTally(ctx, killer).kills + 1;
  const [kills, streak] = [killer.kills + 1, killer.streak + 1];
  return Object.assign(inThisSeason(ctx, killer), { kills, seasonKills, streak });
}

function withDeath(ctx: ServerContext, victim: Character, keepsStreak: boolean): Changes {
  const seasonDeaths = seasonTally(ctx, victim).deaths + 1;
  const streak = keepsStreak ? victim.streak : 0;
  const deaths = victim.deaths + 1;
  return Object.assign(inThisSeason(ctx, victim), { deaths, seasonDeaths, streak });
}

/** Enters a kill, or a ranked duel's win, in the ledgers and pays for it. */
export function settleKill(
  ctx: ServerContext,
  by: Seat,
  killer: MemberCharacter,
  victim: MemberCharacter,
  context: KillContext,
): Award {
  const { store, server, nowMs } = ctx;
  const worth = appraise(ctx, killer, victim, context);
  const { facts, honor, ranked, absent, counted, limitMs } = worth;
  const today = { ...facts, priorKills: worth.repeatsToday };
  const { character } = killer;
  const dated = { serverId: server.id, season: server.season, atMs: nowMs };
  // Before the kill is entered, since a ranked win can settle a tie.
  const rankBefore = honor > 0 ? rankOf(ctx, "season", character) : undefined;
  const killId = Kills.add(store, {
    killerId: killer.member.id,
    killerCharacterId: character.id,
    victimId: victim.member.id,
    victimCharacterId: victim.character.id,
    victimLevel: facts.victimLevel,
    paidBystander: absent && honor + earningsFor("kill", today).xp > 0,
    facts,
    ranked,
    counted,
    thrown: context.thrown ?? false,
    newVictim: isYoungerThan(ctx, victim.member, NEW_ACCOUNT_MS),
    ...dated,
  });
  const enter = (
    { id }: Character,
    paid: number,
    { xp, gold, purse = 0 }: Spoils,
  ): number | undefined =>
    paid + xp > 0
      ? Awards.add(store, {
          characterId: id,
          killId,
          honor: paid,
          xp,
          gold: gold + purse,
          ...dated,
        })
      : undefined;

  const award: Award = { kind: "award", by, facts, honor, total: 0, limitMs };
  award.recovery = recoveryOf(ctx, worth);
  const won = earn(ctx, by, killer, "kill", today, killId, "player");
  award.spoils = [won.spoils];
  award.total = seasonTally(ctx, character).honor + honor;
  // A kill within one account pays nothing, and is left out of the record, which could be farmed.
  if (facts.unpaid === "same-account") return award;

  const awardId = enter(character, honor, won.spoils);
  const gains = Object.assign(withKill(ctx, character), won.changes);
  if (honor > 0 && awardId !== undefined) {
    award.rankBefore = rankBefore;
    Object.assign(gains, {
      honor: character.honor + honor,
      seasonHonor: award.total,
      // A slow duel can outlast its fighter.
      listed: mayBeListed(killer.member) && !character.retired,
      seniority: -awardId,
    });
    const honored = Characters.change(store, character, gains);
    const entry = { memberId: killer.member.id, killId, season: server.season, honor };
    for (const feature of ctx.features) {
      feature.onHonorPaid?.(ctx, entry);
      feature.onBoardChanged?.(ctx, false);
    }
    const place = placeOf(ctx, "season", honored);
    award.rankAfter = place?.rank;
    award.behindBy = place?.behindBy;
    if (titleFor(honored.honor) !== titleFor(character.honor))
      award.title = titleFor(honored.honor).name;
  } else Characters.change(store, character, gains);

  if (isBystander(victim.member)) return award;
  const losses = withDeath(ctx, victim.character, absent);
  if (context.consoled && !isTooYoung(ctx, killer.member)) {
    const lost = earn(ctx, foeOf(by), victim, "loss", today, killId);
    if (enter(victim.character, 0, lost.spoils) !== undefined) award.spoils.push(lost.spoils);
    Object.assign(losses, lost.changes);
  }
  Characters.change(store, victim.character, losses);
  return award;
}
