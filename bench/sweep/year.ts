/** Gives a server a year of history in seconds, by copying rows that real play made. */

import assert from "node:assert/strict";
import { memberHash } from "../../src/core/people/members.js";
import { nameKeyOf } from "../../src/core/store/queries/personal-texts.js";
import { PIECE_NAMES } from "../../src/rules/loot/pieces.js";
import { LEAGUE_WEEKS } from "../../src/rules/tournaments/league.js";
import { Server } from "../../src/transports/terminal/discord/server.js";
import { DAY } from "../../test/arena.js";
import { Copier, MONTH, SEASONS, type Size, YEAR } from "./copier.js";
import type { Crawler } from "./crawler.js";
import { addDailies, addFights, addTournaments, fillToday, triesAdder } from "./past-fights.js";
import { playHistory } from "./round.js";

/** Empty whenever nothing is under way, or written only when a member or an admin asks. */
const MAY_BE_EMPTY = [
  "last_tick",
  "lobby_seats",
  "outbox_jobs",
  "past_links",
  "restrictions",
  "voids",
];

/** The year's arenas make up leagues of the longest kind. */
function addLeagues(copier: Copier): void {
  const [model] = copier.rows("select * from leagues");
  const arenas = copier
    .rows("select id from tournaments where format = 'arena' and status = 'finished' order by id")
    .map(({ id }) => Number(id));
  for (let number = Number(model.number) + 1; arenas.length > 0; number++) {
    const weekIds = arenas.splice(0, LEAGUE_WEEKS.most);
    copier.copy("leagues", model, {
      ...{ number, status: "finished", weeks: weekIds.length },
      ...{ week_ids: JSON.stringify(weekIds), tournament_id: Math.max(...weekIds) },
    });
  }
}

function addPeople(copier: Copier, size: Size): void {
  const [member] = copier.rows(
    "select m.* from members m join named_members n using (id) where name = 'Elder'",
  );
  const [character] = copier.rows("select * from characters where id = ?", member.character_id);
  const [rating] = copier.rows("select * from ratings");
  const beaten = {
    server_id: member.server_id,
    member_id: 0,
    monster: "goblin",
    wins: 3,
    first_won_at_ms: 0,
  };
  const items = copier.rows("select * from items where character_id = ?", character.id);
  const key = String(copier.server.hash_key);
  const text = (value: string, bytes: number) =>
    copier.copy("personal_texts", { text: value.padEnd(bytes) }, {});
  const discord = new Server(() => 0);
  const activate = copier.c.game.prepared("update members set character_id = ? where id = ?");
  for (let n = 0; n < size.members; n++) {
    const { id: user, name } = discord.join(`Player${n}`);
    const memberId = copier.copy("members", member, {
      hash: memberHash(key, user),
      discord_text_id: text(user, 20),
      name_text_id: text(name, 128),
      name_key: nameKeyOf(key, name),
      last_entry: null,
    });
    const own = { member_id: memberId, level: 1 + Math.floor(copier.c.random() * 12) };
    const characterId = copier.copy("characters", character, own);
    activate.run(characterId, memberId);
    for (const item of items) copier.copy("items", item, { character_id: characterId });
    copier.copy("ratings", rating, {
      id: memberId,
      score: Math.floor(600 + 900 * copier.c.random()),
    });
    copier.copy("bestiary", beaten, { member_id: memberId });
    for (const piece of PIECE_NAMES.slice(0, 12))
      copier.copy(
        "finds",
        { server_id: member.server_id, member_id: 0, piece, at_ms: 0 },
        { member_id: memberId, piece },
      );
    copier.people.push({ member: memberId, character: characterId });
  }
  for (const { member: id } of copier.people.slice(size.members - size.characters)) {
    const name = `Second${id}`;
    const named = {
      goes_by_owner: 0,
      name_text_id: text(name, 128),
      name_key: nameKeyOf(key, name),
    };
    copier.copy("characters", character, { ...named, member_id: id });
  }
}

/** Every member has a best at the first tier, and the month's runs are kept. */
function addGauntlets(copier: Copier, size: Size): void {
  const [[run], [best]] = ["runs", "bests"].map((table) =>
    copier.rows(`select * from gauntlet_${table}`),
  );
  for (const { member } of copier.people) {
    const rounds = 30 + Math.floor(copier.c.random() * 30);
    copier.copy("gauntlet_bests", best, { member_id: member, rounds, standing: rounds });
  }
  for (const atMs of copier.times(size["gauntlet runs"], MONTH)) {
    const number = ++copier.lastMatch;
    copier.copy("gauntlet_runs", run, {
      ...{ member_id: copier.someone().member, number, match_number: number },
      ...{ started_at_ms: atMs, ended_at_ms: atMs },
    });
  }
}

function addLog(copier: Copier, size: Size): void {
  const models = copier.rows("select * from entries where duel is null");
  const last = new Map<number, number>();
  let number = Number(copier.server.last_entry) + 1;
  for (const atMs of copier.times(size["log rows"], MONTH)) {
    const [model, pair] = [copier.c.anyOf(models), copier.several(2)];
    const sides = pair.flatMap(({ member, character }, side) => [
      [`member${side}`, member],
      [`character${side}`, character],
      [`previous${side}`, last.get(member) ?? null],
    ]);
    copier.copy("entries", model, { ...Object.fromEntries(sides), number, at_ms: atMs });
    number += 1 + JSON.parse(String(model.later ?? "[]")).length;
    for (const { member } of pair) last.set(member, number - 1);
  }
  const link = copier.c.game.prepared("update members set last_entry = ? where id = ?");
  for (const [member, entry] of last) link.run(entry, member);
  copier.c.game.sqlite.exec(`update servers set last_entry = ${number - 1}`);
  const [[action], [handled]] = ["audit", "handled"].map((table) =>
    copier.rows(`select * from ${table}`),
  );
  for (const atMs of copier.times(size["admin actions"], YEAR))
    copier.copy("audit", action, { at_ms: atMs, subject_id: copier.someone().member });
  for (const atMs of copier.times(size["log rows"] / 10, DAY))
    copier.copy("handled", handled, { at_ms: atMs, interaction_id: `${atMs}` });
}

/** Works out the totals and the seasons from the kills. */
function addTotals(copier: Copier): void {
  const { sqlite, nowMs } = copier.c.game;
  const season = SEASONS + 1;
  sqlite.exec(`update servers set season = ${season}, last_duel = ${copier.lastMatch},
        season_started_at_ms = ${nowMs - 28 * DAY};
      update characters set honor = earned.honor, kills = earned.kills, listed = 1, season = ${season},
        season_honor = recent, seniority = -latest
      from (select character_id, sum(honor) as honor, count(*) as kills, max(id) as latest,
        sum(iif(season = ${season}, honor, 0)) as recent from awards group by character_id) as earned
      where character_id = characters.id;
      update ratings set wins = (select count(*) from kills where killer_id = ratings.id and ranked),
        losses = (select count(*) from kills where victim_id = ratings.id and ranked)`);
  const [[ended], [placing]] = ["seasons", "placings"].map((table) =>
    copier.rows(`select * from ${table}`),
  );
  for (let number = 2; number <= SEASONS; number++) {
    const top = copier.rows(
      "select character_id, sum(honor) as honor from awards where season = ? group by 1 order by 2 desc limit 100",
      number,
    );
    copier.copy("seasons", ended, {
      number,
      champion_id: top[0].character_id,
      honor: top[0].honor,
    });
    for (const [n, row] of top.entries())
      copier.copy("placings", placing, { ...row, season: number, place: n + 1 });
  }
}

/** Everyone is in a house, for which all of their honor was won. */
function addHouses({ c }: Copier): void {
  c.game.sqlite.exec(`insert or ignore into allegiances (id, server_id, house_id)
        select id, server_id, 1 + id % 2 from members where seen_at_ms is not null;
      insert or ignore into house_kills (id, house_id)
        select kills.id, house_id from kills join allegiances on allegiances.id = killer_id;
      insert or replace into house_shares (server_id, house_id, season, member_id, honor, first_kill_id)
        select kills.server_id, house_id, kills.season, killer_id, sum(honor), min(kills.id)
        from kills join house_kills using (id) join awards on kill_id = kills.id
        group by killer_id, kills.season, house_id`);
}

/** Gives what fills the latest daily fight with a day's tries. */
export function liveAYear(c: Crawler, size: Size): () => void {
  const { game } = c;
  const { sqlite } = game;
  playHistory(c);
  game.nowMs += YEAR;
  const copier = new Copier(c);
  const addTries = triesAdder(copier, size);
  const pragmas = ["cache_size", "journal_mode", "synchronous", "foreign_keys"];
  const usual = pragmas.map((pragma) => `${pragma} = ${sqlite.pragma(pragma, { simple: true })}`);
  sqlite.unsafeMode(true);
  for (const pragma of ["cache_size = -200000", "journal_mode = off", "foreign_keys = off"])
    sqlite.pragma(pragma);
  sqlite.transaction(() => {
    addPeople(copier, size);
    addFights(copier, size);
    addLog(copier, size);
    addDailies(copier, addTries);
    addTournaments(copier, size);
    addLeagues(copier);
    addGauntlets(copier, size);
    addTotals(copier);
    addHouses(copier);
  })();
  for (const pragma of usual) sqlite.pragma(pragma);
  sqlite.unsafeMode(false);
  const tables = game
    .rows("select name from sqlite_schema where type = 'table'")
    .map(({ name }) => name);
  const empty = tables.filter(
    (name) =>
      !MAY_BE_EMPTY.includes(name) && game.rows(`select 1 from ${name} limit 1`).length === 0,
  );
  assert.deepEqual(empty, [], "These tables are empty: fill them in bench/sweep/year.ts");
  game.restart();
  return sqlite.transaction(() => fillToday(copier, addTries));
}
