import type { Seat } from "../rules/fighter.js";
import { type Character, Characters } from "../store/characters.js";
import type { Award } from "../store/facts.js";
import { Awards, Kills } from "../store/ledger.js";
import { isAway } from "./hero.js";
import type { Seated } from "./log.js";
import { isBystander } from "./members.js";
import type { Scene } from "./scene.js";
import { rankOf, seasonTally, type Tally } from "./standings.js";
import { appraise, type Manner, recoveryOf } from "./worth.js";

/** An award tells of ranks this far down the board, so that a kill costs no more in a huge server. */
const RANKS_ANNOUNCED = 1000;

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
  const { character } = killer;
  const dated = { serverId: server.id, season: server.season, atMs: nowMs };
  const killId = Kills.add(store, {
    ...dated,
    killerId: killer.member.id,
    killerCharacterId: character.id,
    victimId: victim.member.id,
    victimCharacterId: victim.character.id,
    victimLevel: victim.character.level,
    paidBystander: isBystander(victim.member) && honor > 0,
    facts,
  });

  const award: Award = { kind: "award", by, facts, honor, total: 0, limitMs };
  // A kill within one account is left out of the record too, or the record could be farmed.
  if (facts.unpaid !== "same-account") {
    if (honor > 0) award.rankBefore = rankOf(scene, "season", character, RANKS_ANNOUNCED);
    Characters.change(store, victim.character, {
      ...added(scene, victim.character, { honor: 0, kills: 0, deaths: 1 }),
      streak: isAway(scene, victim.member) ? victim.character.streak : 0,
    });
    Characters.change(store, character, {
      ...added(scene, character, { honor, kills: 1, deaths: 0 }),
      streak: character.streak + 1,
    });
  }
  if (honor > 0) {
    const awardId = Awards.add(store, { ...dated, characterId: character.id, killId, honor });
    Characters.change(store, character, { listed: true, seniority: -awardId });
    award.rankAfter = rankOf(scene, "season", character, RANKS_ANNOUNCED);
  }
  award.total = seasonTally(scene, character).honor;
  award.recovery = recoveryOf(scene, worth);
  return award;
}
