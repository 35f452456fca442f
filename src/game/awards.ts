import { earningsFor } from "../rules/career.js";
import { foeOf, type Seat } from "../rules/fighter.js";
import { titleFor } from "../rules/titles.js";
import { type Character, Characters } from "../store/characters.js";
import type { Award, Spoils } from "../store/facts.js";
import { Awards, Kills } from "../store/ledger.js";
import { earn } from "./career.js";
import { isAway } from "./hero.js";
import type { Seated } from "./log.js";
import { isBystander } from "./members.js";
import type { Scene } from "./scene.js";
import { rankOf, seasonTally, type Tally } from "./standings.js";
import { appraise, isTooYoung, type Manner, recoveryOf } from "./worth.js";

/** Adds to the lifetime figures and to this season's, which start from nothing in a new season. */
function added(scene: Scene, character: Character, gain: Tally): Partial<Character> {
  const season = seasonTally(scene, character);
  return {
    honor: character.honor + gain.honor,
    kills: character.kills + gain.kills,
    deaths: character.deaths + gain.deaths,
    season: scene.server.season,
    seasonHonor: season.honor + gain.honor,
    seasonKills: season.kills + gain.kills,
    seasonDeaths: season.deaths + gain.deaths,
  };
}

function keepScore(
  scene: Scene,
  killer: Character,
  victim: Seated,
  honor: number,
  spared: boolean,
): void {
  Characters.change(scene.store, victim.character, {
    ...added(scene, victim.character, { honor: 0, kills: 0, deaths: 1 }),
    streak: spared ? victim.character.streak : 0,
  });
  Characters.change(scene.store, killer, {
    ...added(scene, killer, { honor, kills: 1, deaths: 0 }),
    streak: killer.streak + 1,
  });
}

/** Enters a kill, or a ranked duel's win, in the ledgers and pays for it. */
export function settleKill(
  scene: Scene,
  by: Seat,
  killer: Seated,
  victim: Seated,
  manner: Manner,
): Award {
  const { store, server, nowMs } = scene;
  const worth = appraise(scene, killer, victim, manner);
  const { facts, honor, limitMs } = worth;
  const today = { ...facts, priorKills: worth.repeatsToday };
  const { character } = killer;
  const dated = { serverId: server.id, season: server.season, atMs: nowMs };
  const killId = Kills.add(store, {
    ...dated,
    killerId: killer.member.id,
    killerCharacterId: character.id,
    victimId: victim.member.id,
    victimCharacterId: victim.character.id,
    victimLevel: victim.character.level,
    paidBystander: isBystander(victim.member) && honor + earningsFor("kill", today).xp > 0,
    facts,
  });
  const enter = ({ id }: Character, paid: number, { xp, gold }: Spoils): number | undefined =>
    paid + xp > 0
      ? Awards.add(store, { ...dated, characterId: id, killId, honor: paid, xp, gold })
      : undefined;

  const award: Award = { kind: "award", by, facts, honor, total: 0, limitMs };
  const titleBefore = titleFor(character.honor);
  if (honor > 0) award.rankBefore = rankOf(scene, "season", character);
  // A kill within one account is left out of the record too, or the record could be farmed.
  if (facts.unpaid !== "same-account") {
    const spared = manner.foughtLevel === undefined && isAway(scene, victim.member);
    keepScore(scene, character, victim, honor, spared);
  }
  const won = earn(scene, by, killer, "kill", today, killId);
  const awardId = enter(character, honor, won);
  award.spoils = [won];
  if (honor > 0 && awardId !== undefined) {
    Characters.change(store, character, { listed: true, seniority: -awardId });
    award.rankAfter = rankOf(scene, "season", character);
  }
  if (manner.consoled && !isTooYoung(scene, killer.member)) {
    const turned = { ...today, killerLevel: facts.victimLevel, victimLevel: facts.killerLevel };
    const lost = earn(scene, foeOf(by), victim, "loss", turned, killId);
    if (enter(victim.character, 0, lost) !== undefined) award.spoils.push(lost);
  }
  if (titleFor(character.honor) !== titleBefore) award.title = titleFor(character.honor).name;
  award.total = seasonTally(scene, character).honor;
  award.recovery = recoveryOf(scene, worth);
  return award;
}
