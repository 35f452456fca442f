/** A year's kills, duels, spars, daily fights and tournaments. */
import type { Game } from "../../src/rules/tournaments/games.js";
import { tallyGames } from "../../src/rules/tournaments/tally.js";
import { DAY } from "../../test/arena.js";
import { type Copier, MONTH, type Person, type Size, VETERANS, YEAR } from "./copier.js";

const ENTRANTS = 32;
/** The share of ranked duels that the audit has to weigh. */
const LOOK_THROWN = 0.25;

type AddFight = (people: Person[], atMs: number) => void;
type AddTries = (dailyId: number, atMs: number) => void;

/** Gives what adds a kill and its award. */
function killAdder(copier: Copier): (people: Person[], atMs: number, ranked: number) => void {
  const [[kill], [award]] = ["kills", "awards"].map((table) =>
    copier.rows(`select * from ${table}`),
  );
  return ([killer, victim], atMs, ranked) => {
    const when = { at_ms: atMs, season: copier.seasonAt(atMs) };
    const id = copier.copy("kills", kill, {
      ...{ ...when, ranked, killer_id: killer.member, killer_character_id: killer.character },
      ...{ victim_id: victim.member, victim_character_id: victim.character },
      thrown: Number(ranked && copier.c.random() < LOOK_THROWN),
    });
    const honor = 25 * (1 + Math.floor(copier.c.random() * 4));
    copier.copy("awards", award, { ...when, honor, kill_id: id, character_id: killer.character });
  };
}

/** Gives what adds a match like the first that meets the condition, with its seats, rounds and message. */
function matchAdder(copier: Copier, condition: string): (people: Person[], atMs: number) => number {
  const [match] = copier.rows(
    `select * from matches where status in ('won', 'drawn') and ${condition}`,
  );
  const seats = copier.rows("select * from seats where match_id = ? order by id", match.id);
  // Read now, since the model may be pruned before the last copy is made.
  const rounds = copier.rows("select * from rounds where match_id = ? order by id", match.id);
  const veterans = copier.people.slice(0, VETERANS);
  const [message] = copier.rows(
    "select * from live_messages where kind = 'match' and subject_id = ?",
    match.id,
  );
  const [challenge] = copier.rows("select * from challenges where number = ?", match.number);
  const [lobby] = copier.rows("select * from lobbies where number = ?", match.number);
  return (people, atMs) => {
    const [number, ended] = [++copier.lastMatch, { ended_at_ms: atMs }];
    const kept = match.kept_until_ms && atMs + MONTH;
    const id = copier.copy("matches", match, {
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
      copier.copy("seats", seat, {
        ...who,
        ...ended,
        match_id: id,
        rival_id: seat.rival_id && people[1 - index].member,
      });
    }
    const isOld = atMs < copier.c.game.nowMs - MONTH;
    // Rounds are most of the file, and the sweep opens no old duel but a veteran's.
    if (!isOld || veterans.some((each) => people.includes(each)))
      for (const round of rounds) copier.copy("rounds", round, { match_id: id });
    if (isOld) return id;
    if (message) copier.copy("live_messages", message, { subject_id: id, closed_at_ms: atMs });
    if (lobby) copier.copy("lobbies", lobby, { ...ended, number });
    if (challenge) {
      const [challenger, rival] = people;
      copier.copy("challenges", challenge, {
        ...{ ...ended, number, offered_at_ms: atMs, challenger_id: challenger.member },
        ...{ challenger_character_id: challenger.character, rival_id: rival.member },
        rival_character_id: rival.character,
      });
    }
    return id;
  };
}

export function addFights(copier: Copier, size: Size): void {
  const [kill, duel] = [killAdder(copier), matchAdder(copier, "rated")];
  const [{ seat: winner }] = copier.rows(
    "select seat from seats join matches on matches.id = match_id where rated order by match_id, won desc",
  );
  const practice = ["spar", "spar", "shade"].map((format) =>
    matchAdder(copier, `format = '${format}'`),
  );
  const ranked: AddFight = (pair, atMs) => {
    kill(pair, atMs, 1);
    duel(winner ? pair.toReversed() : pair, atMs);
  };
  const kinds: [count: number, spanMs: number, add: AddFight][] = [
    [size.kills, YEAR, (pair, atMs) => kill(pair, atMs, 0)],
    [size["ranked duels"], YEAR, ranked],
    [size.spars, MONTH, (pair, atMs) => copier.c.anyOf(practice)(pair, atMs)],
    [size.melees, MONTH, matchAdder(copier, "engine = 'melee'")],
  ];
  const fights = kinds.flatMap(([count, spanMs, add]) =>
    [...copier.times(count, spanMs)].map((atMs) => ({ atMs, add })),
  );
  for (const { atMs, add } of fights.sort((a, b) => a.atMs - b.atMs)) add(copier.several(2), atMs);
}

/** Gives what adds a day's tries to a daily fight. */
export function triesAdder(copier: Copier, size: Size): AddTries {
  const [[model], fight] = [
    copier.rows("select * from daily_tries"),
    matchAdder(copier, "private"),
  ];
  return (dailyId, atMs) => {
    const step = size.members / (size["daily tries"] / 30);
    for (const person of copier.people.filter((_, n) => n % step === VETERANS || n < VETERANS)) {
      copier.copy("daily_tries", model, {
        ...{ daily_id: dailyId, member_id: person.member, character_id: person.character },
        ...{
          match_id: fight([person], atMs),
          standing: Number(model.standing) + (person.member % 40),
        },
      });
    }
  };
}

export function addDailies(copier: Copier, addTries: AddTries): void {
  const [daily] = copier.rows("select * from dailies");
  for (let day = 365 - 29; day <= 365; day++) {
    const later = (column: string) => [column, Number(daily[column]) + day * DAY];
    const times = Object.fromEntries(["start_ms", "end_ms", "date_ms"].map(later));
    addTries(
      copier.copy("dailies", daily, { ...times, day: Number(daily.day) + day }),
      times.start_ms,
    );
  }
}

export function fillToday(copier: Copier, addTries: AddTries): void {
  const { sqlite, nowMs } = copier.c.game;
  copier.lastMatch = Number(copier.rows("select last_duel from servers")[0].last_duel);
  addTries(Number(copier.rows("select max(id) as id from dailies")[0].id), nowMs);
  sqlite.exec(`update servers set last_duel = ${copier.lastMatch}`);
}

export function addTournaments(copier: Copier, size: Size): void {
  const [[model], [entrant], [pairing]] = ["tournaments", "entrants", "pairings"].map((table) =>
    copier.rows(`select * from ${table}`),
  );
  let number = Number(copier.rows("select max(number) as last from tournaments")[0].last);
  for (const atMs of copier.times(size.tournaments, YEAR)) {
    const times = { created_at_ms: atMs, started_at_ms: atMs, ended_at_ms: atMs };
    const id = copier.copy("tournaments", model, {
      ...times,
      number: ++number,
      format: "arena",
      length_ms: DAY / 24,
    });
    const field = copier.several(ENTRANTS).map(({ member, character }, n) =>
      copier.copy("entrants", entrant, {
        ...{ tournament_id: id, member_id: member, character_id: character },
        ...{ seed: n + 1, place: n + 1, trophy: Number(n < 3), prize_gold: n < 3 ? 100 : 0 },
      }),
    );
    const games = Array.from({ length: 3 * ENTRANTS }, (): Game => {
      const [first, second] = copier.c.shuffled(field);
      const sides = { first_id: first, second_id: second };
      copier.copy("pairings", pairing, {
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
      copier.copy(
        "tallies",
        { id: 0, tally: "" },
        { id: each, tally: JSON.stringify(tallyGames(games, each)) },
      );
  }
}
