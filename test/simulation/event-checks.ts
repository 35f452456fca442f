/** What must hold of tournaments and melees after every step. */
import { deepStrictEqual, ok } from "node:assert/strict";
import { prizeGold } from "../../src/rules/tournaments/games.js";

/** Each query finds what must never be. */
const NEVER = {
  "a member is in two pairings": `select member_id from pairings join entrants on entrants.id in (first_id, second_id)
    where deadline_at_ms is not null or match_id is not null group by 1 having count(*) > 1`,
  "a barred or erased member is still entered": `select member_id from tournaments
    join entrants on tournament_id = tournaments.id join members on members.id = member_id
    where due_at_ms is not null and entrants.status != 'removed' and (barred or erased)`,
  "a barred or erased member waits in a lobby":
    "select member_id from lobby_seats join members on members.id = member_id where barred or erased",
};

export class EventChecks {
  /** By key: the pairings, tournaments and matches that were under way after the last step. */
  #pairings = new Map();
  #tournaments = new Set();
  #matches = new Set();
  #newest = { pairings: 0, tournaments: 0, matches: 0 };
  /** By character: the gold that settlements say was paid for spars and melees. */
  #practiceGold = new Map();

  constructor(
    private readonly simulation,
    private readonly startingGold,
  ) {
    simulation.game.sqlite.exec(`
      create temp trigger one_result before update on pairings
      when old.result is not null and (new.result is not old.result or new.winner is not old.winner)
      begin select raise(abort, 'A pairing had a second result'); end;
      create temp trigger one_duel before update on pairings
      when new.match_id != old.match_id
      begin select raise(abort, 'A pairing had a second duel'); end;
      create temp trigger one_ending before update on tournaments
      when old.ended_at_ms is not null and (new.status != old.status or new.ended_at_ms != old.ended_at_ms)
      begin select raise(abort, 'A tournament ended twice'); end;
      create temp trigger one_settlement before update of status on matches
      when old.status != 'live'
      begin select raise(abort, 'A match ended twice'); end;`);
  }

  /** The rows that were under way, and any that are new. */
  #read(table, columns, keys) {
    const rows = this.simulation.rows(
      `select id, ${columns} from ${table} where id in
      (select value from json_each(?) union select id from ${table} where id > ?)`,
      JSON.stringify([...keys]),
      this.#newest[table],
    );
    this.#newest[table] = Math.max(this.#newest[table], ...rows.map(({ id }) => id));
    return rows;
  }

  afterStep() {
    for (const [what, sql] of Object.entries(NEVER))
      deepStrictEqual(this.simulation.rows(sql), [], what);
    this.#checkPairings();
    const ended = [this.#checkTournaments(), this.#noteMatches()];
    if (ended.includes(true)) this.checkGold();
  }

  #checkPairings() {
    const { simulation } = this;
    const columns = `result, winner, match_id as matchId, deadline_at_ms as deadline,
      (select status from tournaments t where t.id = tournament_id) as tournament,
      (select member_id from entrants e where e.id = first_id) as first,
      (select member_id from entrants e where e.id = second_id) as second`;
    for (const pairing of this.#read("pairings", columns, this.#pairings.keys())) {
      const { id, result, winner, matchId, deadline, tournament, first, second } = pairing;
      const seats = simulation.rows(
        "select member_id as member, won from seats where match_id = ? order by seat",
        matchId ?? this.#pairings.get(id) ?? 0,
      );
      const members = seats.map(({ member }) => member);
      if (seats.length > 0) deepStrictEqual(members, [first, second], `pairing ${id}'s fighters`);
      if (result === null) {
        ok(tournament === "running", `pairing ${id} outlived its tournament`);
        ok((matchId === null) !== (deadline === null), `pairing ${id} waits for nothing`);
        this.#pairings.set(id, matchId);
        continue;
      }
      if (result === "won") ok(seats[winner]?.won, `pairing ${id} went to its duel's loser`);
      this.#pairings.delete(id);
      simulation.count(`pairings: ${result}`);
    }
  }

  /** True if one has ended. */
  #checkTournaments() {
    const { simulation } = this;
    const columns = "format, status, level, unpaid, ended_at_ms as endedAtMs";
    const rows = this.#read("tournaments", columns, this.#tournaments);
    this.#tournaments = new Set(rows.filter(({ endedAtMs }) => !endedAtMs).map(({ id }) => id));
    const ended = rows.filter(({ endedAtMs }) => endedAtMs);
    for (const { id, format, status, level, unpaid } of ended) {
      const placed = simulation.rows(
        "select place, prize_gold as gold from entrants where tournament_id = ? and place is not null",
        id,
      );
      const champions = placed.filter(({ place }) => place === 1).length;
      ok(champions <= Number(status === "finished"), `tournament ${id} has too many champions`);
      for (const { place, gold } of placed)
        ok(gold <= (unpaid ? 0 : prizeGold(place, level)), `tournament ${id} overpaid`);
      simulation.count(
        champions > 0 ? `${format}s won` : `tournaments: ${status}, with no champion`,
      );
      if (placed.some(({ gold }) => gold > 0)) simulation.count("tournaments with prizes");
    }
    return ended.length > 0;
  }

  /** True if one has ended. */
  #noteMatches() {
    const { simulation } = this;
    const rows = this.#read("matches", "status, engine, settlement", this.#matches);
    this.#matches = new Set(rows.filter(({ status }) => status === "live").map(({ id }) => id));
    const ended = rows.filter(({ status }) => status !== "live");
    for (const { id, status, engine, settlement } of ended) {
      const { spoils, shares = [spoils] } = JSON.parse(settlement ?? "{}");
      const seats = simulation.rows("select * from seats where match_id = ? order by seat", id);
      for (const { seat, character_id: character, won } of seats) {
        const gold = (shares[seat]?.gold ?? 0) + (shares[seat]?.purse ?? 0);
        ok(won || gold === 0, `match ${id} paid a loser`);
        this.#practiceGold.set(character, (this.#practiceGold.get(character) ?? 0) + gold);
      }
      if (engine !== "melee" || status !== "won") continue;
      simulation.count(seats.some(({ monster }) => monster) ? "parties fought" : "team fights won");
      if (shares.some((share) => share?.gold > 0)) simulation.count("melees that paid");
    }
    return ended.length > 0;
  }

  /** Nobody here spends, so a purse holds each award, share and prize exactly once. */
  checkGold() {
    const purses = this.simulation.rows(`select id, gold
      - (select total(gold) from awards where character_id = c.id)
      - (select total(prize_gold) from entrants where character_id = c.id) as rest
      from characters c where not retired`);
    for (const { id, rest } of purses)
      deepStrictEqual(rest - (this.#practiceGold.get(id) ?? 0), this.startingGold, `purse ${id}`);
  }
}
