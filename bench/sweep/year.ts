/** Gives a server a year of history in seconds, by copying rows that real play made. */
import assert from "node:assert/strict";
import { memberHash } from "../../src/core/people/members.js";
import { nameKeyOf } from "../../src/core/store/queries/personal-texts.js";
import type { Game } from "../../src/rules/tournaments/games.js";
import { tallyGames } from "../../src/rules/tournaments/tally.js";
import { Server } from "../../src/transports/terminal/discord/server.js";
import { DAY } from "../../test/arena.js";
import type { Crawler } from "./crawler.js";
import { playHistory } from "./round.js";

/** A busy server after a year. The log, spars, melees and daily tries are those of the last 30 days. */
export const BUSY_YEAR = {
  members: 2000,
  characters: 3000,
  kills: 20_000,
  "ranked duels": 10_000,
  "log rows": 30_000,
  spars: 3000,
  melees: 300,
  "daily tries": 6000,
  tournaments: 52,
  "admin actions": 500,
};
export type Size = typeof BUSY_YEAR;

/** The members who play the sweep. Each has a part in a tenth of the duels, and a twentieth of the kills are theirs. */
const VETERANS = 4;
const [SEASONS, ENTRANTS, YEAR, MONTH] = [12, 32, 365 * DAY, 30 * DAY];

/** Empty whenever nothing is under way, or written only when a member or an admin asks. */
const MAY_BE_EMPTY = ["last_tick", "lobby_seats", "outbox_jobs", "past_links", "restrictions"];

type Row = Record<string, string | number | null>;
interface Person {
  member: number;
  character: number;
}

class Year {
  readonly #people: Person[] = [];
  readonly #inserts = new Map<string, (row: Row) => number>();
  readonly #server: Row;
  #lastMatch: number;

  constructor(readonly c: Crawler) {
    [this.#server] = this.rows("select * from servers");
    this.#lastMatch = Number(this.#server.last_duel);
  }

  rows(sql: string, ...values: unknown[]): Row[] {
    return this.c.game.rows(sql, ...values);
  }

  /** Adds a row like `model`, with these changes, and gives its id. */
  copy(table: string, model: Row, changes: Row): number {
    if (!this.#inserts.has(table)) {
      const names = Object.keys(model).filter((name) => name !== "id" || "id" in changes);
      const insert = this.c.game.prepared(
        `insert into ${table} ("${names.join('", "')}") values (${names.map(() => "?")})`,
      );
      this.#inserts.set(table, (row) =>
        Number(insert.run(names.map((name) => row[name])).lastInsertRowid),
      );
    }
    return this.#inserts.get(table)({ ...model, ...changes });
  }

  /** The times of `count` things, in order, spread over the span that ends now. */
  *times(count: number, spanMs: number): Generator<number> {
    for (let n = count; n > 0; n--)
      yield Math.floor(this.c.game.nowMs - (spanMs * n) / (count + 1));
  }

  seasonAt(atMs: number): number {
    return SEASONS + 1 - Math.floor(((this.c.game.nowMs - atMs) / YEAR) * (SEASONS + 1));
  }

  /** A veteran a fifth of the time. Of the others, a few play much and most play little. */
  someone(): Person {
    const { random } = this.c;
    if (random() < 0.2) return this.#people[Math.floor(random() * VETERANS)];
    return this.#people[VETERANS + Math.floor(random() ** 2 * (this.#people.length - VETERANS))];
  }

  several(count: number): Person[] {
    const people = new Set<Person>();
    while (people.size < count) people.add(this.someone());
    return [...people];
  }

  people(size: Size): void {
    const [member] = this.rows(
      "select m.* from members m join named_members n using (id) where name = 'Elder'",
    );
    const [character] = this.rows("select * from characters where id = ?", member.character_id);
    const [rating] = this.rows("select * from ratings");
    const beaten = {
      server_id: member.server_id,
      member_id: 0,
      monster: "goblin",
      wins: 3,
      first_won_at_ms: 0,
    };
    const items = this.rows("select * from items where character_id = ?", character.id);
    const key = String(this.#server.hash_key);
    const text = (value: string, bytes: number) =>
      this.copy("personal_texts", { text: value.padEnd(bytes) }, {});
    const discord = new Server(() => 0);
    const activate = this.c.game.prepared("update members set character_id = ? where id = ?");
    for (let n = 0; n < size.members; n++) {
      const { id: user, name } = discord.join(`Player${n}`);
      const memberId = this.copy("members", member, {
        hash: memberHash(key, user),
        discord_text_id: text(user, 20),
        name_text_id: text(name, 128),
        name_key: nameKeyOf(key, name),
        last_entry: null,
      });
      const own = { member_id: memberId, level: 1 + Math.floor(this.c.random() * 12) };
      const characterId = this.copy("characters", character, own);
      activate.run(characterId, memberId);
      for (const item of items) this.copy("items", item, { character_id: characterId });
      this.copy("ratings", rating, {
        id: memberId,
        score: Math.floor(600 + 900 * this.c.random()),
      });
      this.copy("bestiary", beaten, { member_id: memberId });
      this.#people.push({ member: memberId, character: characterId });
    }
    for (const { member: id } of this.#people.slice(size.members - size.characters)) {
      const name = `Second${id}`;
      const named = {
        goes_by_owner: 0,
        name_text_id: text(name, 128),
        name_key: nameKeyOf(key, name),
      };
      this.copy("characters", character, { ...named, member_id: id });
    }
  }

  /** Gives what adds a kill and its award. */
  killer(): (people: Person[], atMs: number, ranked: number) => void {
    const [[kill], [award]] = ["kills", "awards"].map((table) =>
      this.rows(`select * from ${table}`),
    );
    return ([killer, victim], atMs, ranked) => {
      const when = { at_ms: atMs, season: this.seasonAt(atMs) };
      const id = this.copy("kills", kill, {
        ...{ ...when, ranked, killer_id: killer.member, killer_character_id: killer.character },
        ...{ victim_id: victim.member, victim_character_id: victim.character },
      });
      const honor = 25 * (1 + Math.floor(this.c.random() * 4));
      this.copy("awards", award, { ...when, honor, kill_id: id, character_id: killer.character });
    };
  }

  /** Gives what adds a match like the first that meets the condition, with its seats, rounds and message. */
  matcher(condition: string): (people: Person[], atMs: number) => number {
    const [match] = this.rows(
      `select * from matches where status in ('won', 'drawn') and ${condition}`,
    );
    const [seats, rounds] = ["seats", "rounds"].map((table) =>
      this.rows(`select * from ${table} where match_id = ? order by id`, match.id),
    );
    const [message] = this.rows(
      "select * from live_messages where kind = 'match' and subject_id = ?",
      match.id,
    );
    const [challenge] = this.rows("select * from challenges where number = ?", match.number);
    const [lobby] = this.rows("select * from lobbies where number = ?", match.number);
    return (people, atMs) => {
      const [number, ended] = [++this.#lastMatch, { ended_at_ms: atMs }];
      const kept = match.kept_until_ms && atMs + MONTH;
      const id = this.copy("matches", match, {
        ...ended,
        number,
        started_at_ms: atMs,
        kept_until_ms: kept,
      });
      for (const [index, seat] of seats.entries()) {
        const { member, character } = people[index] ?? {};
        const who = {
          member_id: seat.member_id && member,
          character_id: seat.character_id && character,
        };
        this.copy("seats", seat, {
          ...who,
          ...ended,
          match_id: id,
          rival_id: seat.rival_id && people[1 - index].member,
        });
      }
      for (const round of rounds) this.copy("rounds", round, { match_id: id });
      if (atMs < this.c.game.nowMs - MONTH) return id;
      if (message) this.copy("live_messages", message, { subject_id: id, closed_at_ms: atMs });
      if (lobby) this.copy("lobbies", lobby, { ...ended, number });
      if (challenge) {
        const [challenger, rival] = people;
        this.copy("challenges", challenge, {
          ...{ ...ended, number, offered_at_ms: atMs, challenger_id: challenger.member },
          ...{ challenger_character_id: challenger.character, rival_id: rival.member },
          rival_character_id: rival.character,
        });
      }
      return id;
    };
  }

  fights(size: Size): void {
    const [kill, duel] = [this.killer(), this.matcher("rated")];
    const [{ seat: winner }] = this.rows(
      "select seat from seats join matches on matches.id = match_id where rated order by match_id, won desc",
    );
    const total = size.kills + size["ranked duels"];
    for (const atMs of this.times(total, YEAR)) {
      const [pair, ranked] = [this.several(2), this.c.random() * total >= size.kills];
      kill(pair, atMs, Number(ranked));
      if (ranked) duel(winner ? pair.toReversed() : pair, atMs);
    }
    const practice = ["spar", "spar", "shade"].map((format) =>
      this.matcher(`format = '${format}'`),
    );
    for (const atMs of this.times(size.spars, MONTH)) this.c.anyOf(practice)(this.several(2), atMs);
    const melee = this.matcher("engine = 'melee'");
    for (const atMs of this.times(size.melees, MONTH)) melee(this.several(2), atMs);
  }

  log(size: Size): void {
    const models = this.rows("select * from entries where duel is null");
    const last = new Map<number, number>();
    let number = Number(this.#server.last_entry) + 1;
    for (const atMs of this.times(size["log rows"], MONTH)) {
      const [model, pair] = [this.c.anyOf(models), this.several(2)];
      const sides = pair.flatMap(({ member, character }, side) => [
        [`member${side}`, member],
        [`character${side}`, character],
        [`previous${side}`, last.get(member) ?? null],
      ]);
      this.copy("entries", model, { ...Object.fromEntries(sides), number, at_ms: atMs });
      number += 1 + JSON.parse(String(model.later ?? "[]")).length;
      for (const { member } of pair) last.set(member, number - 1);
    }
    const link = this.c.game.prepared("update members set last_entry = ? where id = ?");
    for (const [member, entry] of last) link.run(entry, member);
    this.c.game.sqlite.exec(`update servers set last_entry = ${number - 1}`);
    const [[action], [handled]] = ["audit", "handled"].map((table) =>
      this.rows(`select * from ${table}`),
    );
    for (const atMs of this.times(size["admin actions"], YEAR))
      this.copy("audit", action, { at_ms: atMs, subject_id: this.someone().member });
    for (const atMs of this.times(size["log rows"] / 10, DAY))
      this.copy("handled", handled, { at_ms: atMs, interaction_id: `${atMs}` });
  }

  /** Gives what adds a day's tries to a daily fight. */
  trier(size: Size): (dailyId: number, atMs: number) => void {
    const [[model], fight] = [this.rows("select * from daily_tries"), this.matcher("private")];
    return (dailyId, atMs) => {
      const step = size.members / (size["daily tries"] / 30);
      for (const person of this.#people.filter((_, n) => n % step === VETERANS || n < VETERANS)) {
        this.copy("daily_tries", model, {
          ...{ daily_id: dailyId, member_id: person.member, character_id: person.character },
          ...{
            match_id: fight([person], atMs),
            standing: Number(model.standing) + (person.member % 40),
          },
        });
      }
    };
  }

  dailies(addTries: ReturnType<Year["trier"]>): void {
    const [daily] = this.rows("select * from dailies");
    for (let day = 365 - 29; day <= 365; day++) {
      const later = (column: string) => [column, Number(daily[column]) + day * DAY];
      const times = Object.fromEntries(["start_ms", "end_ms", "date_ms"].map(later));
      addTries(
        this.copy("dailies", daily, { ...times, day: Number(daily.day) + day }),
        times.start_ms,
      );
    }
  }

  fillToday(addTries: ReturnType<Year["trier"]>): void {
    const { sqlite, nowMs } = this.c.game;
    this.#lastMatch = Number(this.rows("select last_duel from servers")[0].last_duel);
    addTries(Number(this.rows("select max(id) as id from dailies")[0].id), nowMs);
    sqlite.exec(`update servers set last_duel = ${this.#lastMatch}`);
  }

  tournaments(size: Size): void {
    const [[model], [entrant], [pairing]] = ["tournaments", "entrants", "pairings"].map((table) =>
      this.rows(`select * from ${table}`),
    );
    let number = Number(model.number);
    for (const atMs of this.times(size.tournaments, YEAR)) {
      const times = { created_at_ms: atMs, started_at_ms: atMs, ended_at_ms: atMs };
      const id = this.copy("tournaments", model, {
        ...times,
        number: ++number,
        format: "arena",
        length_ms: DAY / 24,
      });
      const field = this.several(ENTRANTS).map(({ member, character }, n) =>
        this.copy("entrants", entrant, {
          ...{ tournament_id: id, member_id: member, character_id: character },
          ...{ seed: n + 1, place: n + 1, trophy: Number(n < 3), prize_gold: n < 3 ? 100 : 0 },
        }),
      );
      const games = Array.from({ length: 3 * ENTRANTS }, (): Game => {
        const [first, second] = this.c.shuffled(field);
        const sides = { first_id: first, second_id: second };
        this.copy("pairings", pairing, {
          ...sides,
          tournament_id: id,
          result: "won",
          winner: 0,
          fought_out: 1,
        });
        return {
          sides: [first, second],
          result: "won",
          winner: 0,
          foughtOut: true,
          ready: [true, true],
        };
      });
      for (const each of field)
        this.copy(
          "tallies",
          { id: 0, tally: "" },
          { id: each, tally: JSON.stringify(tallyGames(games, each)) },
        );
    }
  }

  /** Works out the totals and the seasons from the kills. */
  totals(): void {
    const { sqlite, nowMs } = this.c.game;
    const season = SEASONS + 1;
    sqlite.exec(`update servers set season = ${season}, last_duel = ${this.#lastMatch},
        season_started_at_ms = ${nowMs - 28 * DAY};
      update characters set honor = earned.honor, kills = earned.kills, listed = 1, season = ${season},
        season_honor = recent, seniority = -latest
      from (select character_id, sum(honor) as honor, count(*) as kills, max(id) as latest,
        sum(iif(season = ${season}, honor, 0)) as recent from awards group by character_id) as earned
      where character_id = characters.id;
      update ratings set wins = (select count(*) from kills where killer_id = ratings.id and ranked),
        losses = (select count(*) from kills where victim_id = ratings.id and ranked)`);
    const [[ended], [placing]] = ["seasons", "placings"].map((table) =>
      this.rows(`select * from ${table}`),
    );
    for (let number = 2; number <= SEASONS; number++) {
      const top = this.rows(
        "select character_id, sum(honor) as honor from awards where season = ? group by 1 order by 2 desc limit 100",
        number,
      );
      this.copy("seasons", ended, {
        number,
        champion_id: top[0].character_id,
        honor: top[0].honor,
      });
      for (const [n, row] of top.entries())
        this.copy("placings", placing, { ...row, season: number, place: n + 1 });
    }
  }
}

/** Gives what fills the latest daily fight with a day's tries. */
export function liveAYear(c: Crawler, size: Size): () => void {
  const { game } = c;
  const { sqlite } = game;
  playHistory(c);
  game.nowMs += YEAR;
  const year = new Year(c);
  const addTries = year.trier(size);
  const pragmas = ["cache_size", "journal_mode", "synchronous", "foreign_keys"];
  const usual = pragmas.map((pragma) => `${pragma} = ${sqlite.pragma(pragma, { simple: true })}`);
  sqlite.unsafeMode(true);
  for (const pragma of ["cache_size = -200000", "journal_mode = off", "foreign_keys = off"])
    sqlite.pragma(pragma);
  sqlite.transaction(() => {
    year.people(size);
    year.fights(size);
    year.log(size);
    year.dailies(addTries);
    year.tournaments(size);
    year.totals();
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
  return sqlite.transaction(() => year.fillToday(addTries));
}
