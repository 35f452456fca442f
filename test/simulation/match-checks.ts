/** What must hold of duels, spars and melees, whatever the players and Discord do. */
import { deepStrictEqual, ok } from "node:assert/strict";
import { textOf } from "../../src/core/chat/components.js";
import { isSignature } from "../../src/rules/duel/moves.js";
import { transcriptOf } from "../../src/rules/duel/transcript.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { verifyMeleeTranscript } from "../../src/rules/melee/transcript.js";
import { DAY } from "../arena.js";

export class MatchChecks {
  /** The matches that are being fought, as the last batch left them. */
  live = [];
  #newest = 0;
  #unverified = new Map();

  constructor(private readonly simulation) {}

  /** Only those that were live before, or are new, are read: a long run has very many. */
  #readLive() {
    const { simulation } = this;
    this.live = simulation.rows(
      `select id, number, secret, engine, format, started_at_ms as startedAtMs,
      kept_until_ms as keptUntilMs, turn_ms > 0 as clocked, format like 'slow-%' as slow from matches
      where id in (select value from json_each(?) union select id from matches where id > ?) and status = 'live'`,
      JSON.stringify(this.live.map(({ id }) => id)),
      this.#newest,
    );
    this.#newest = simulation.rows("select max(id) as id from matches")[0].id ?? 0;
  }

  /** Without those who have left a melee: by dropping out, by yielding in this round, or by erasure. */
  fightersIn({ id, engine }) {
    const { simulation } = this;
    const seats = simulation.rows(
      `select seat, move, seats.member_id as memberId, retired from seats
      left join characters on characters.id = character_id where match_id = ? order by seat`,
      id,
    );
    const members = seats.filter(({ memberId }) => memberId !== null);
    if (engine === "duel") return members;
    const [{ state }] = simulation.rows("select state from matches where id = ?", id);
    const { fighters } = JSON.parse(state);
    const yielding = seats.flatMap(({ seat, move }) =>
      move === "yield" ? fighters[seat].controller : [],
    );
    return members.filter(
      ({ seat, retired }) => !retired && !fighters[seat].dropped && !yielding.includes(seat),
    );
  }

  afterBatch({ answers, requests }) {
    const said = JSON.stringify([answers, requests]);
    if (said.includes("you are off balance")) this.simulation.count("off balance");
    this.#readLive();
    for (const match of this.live) this.#unverified.set(match.number, match);
    for (const match of this.#unverified.values())
      if (this.#isSecret(match))
        ok(!said.includes(match.secret), `match ${match.number} leaked its secret`);
  }

  /** A daily fight's secret is the whole server's, and is kept for just that day. */
  #isSecret({ number, format, startedAtMs }) {
    if (format !== "daily") return this.live.some((match) => match.number === number);
    return Math.floor(startedAtMs / DAY) === Math.floor(this.simulation.game.nowMs / DAY);
  }

  /** Exactly the fighters of live matches are locked, each in one, and every match that ends verifies. */
  afterStep() {
    const fighters = this.live
      .filter(({ clocked, slow }) => clocked && !slow)
      .flatMap((match) =>
        this.fightersIn(match).map(({ memberId }) => `${memberId} in ${match.id}`),
      );
    const locks = this.simulation
      .rows("select id, duel_id from members where duel_id is not null")
      .map(({ id, duel_id }) => `${id} in ${duel_id}`);
    deepStrictEqual(locks.sort(), fighters.sort());
    for (const [number, match] of this.#unverified) {
      if (this.#isSecret(match) || this.live.some(({ id }) => id === match.id)) continue;
      this.#unverified.delete(number);
      if (this.#wasPruned(match)) continue;
      this.#verify(number, match.engine);
      if (match.slow) this.simulation.count("verified slow duels");
      if (match.format === "daily") this.simulation.count("verified dailies");
      if (match.format === "gauntlet") this.simulation.count("verified gauntlet fights");
    }
  }

  /** One with no clock is deleted, and never ends, once it has been left for 30 days. */
  #wasPruned({ number, clocked, keptUntilMs }) {
    const { simulation } = this;
    if (clocked || simulation.game.nowMs <= keptUntilMs) return false;
    return simulation.rows("select id from matches where number = ?", number).length === 0;
  }

  /** Only a shade's fight that was not fought out has no transcript to download. It must verify too. */
  #withheld(number) {
    const { simulation } = this;
    const [match] = simulation.rows("select * from matches where number = ?", number);
    ok(match.format === "shade" && !JSON.parse(match.state).ending.wounded);
    const rounds = simulation
      .rows("select record from rounds where match_id = ? order by id", match.id)
      .map(({ record }) => JSON.parse(record));
    return transcriptOf(JSON.parse(match.setup), match.secret, rounds);
  }

  /** Anyone may replay a match, unless it is a gauntlet's or the Master's. */
  #viewerOf(number) {
    const { game } = this.simulation;
    const [owner] = game.rows(
      `select name from matches join seats on match_id = matches.id join named_members m on m.id = member_id
      where number = ? and (format = 'gauntlet' or setup ->> '$.duellists[1].habit.name' = 'master')`,
      number,
    );
    return owner ? game.player(owner.name) : game.bram;
  }

  #verify(number, engine) {
    const { simulation } = this;
    const { discord } = simulation;
    const answer = simulation.says(this.#viewerOf(number), `/replay ${number}`);
    discord.pending = discord.pending.filter((send) => send.answer !== answer);
    discord.forgetOldTokens();
    ok(answer.files?.length, `match ${number} has no replay: ${textOf(answer.response.data)}`);
    const { text } = answer.files[0];
    const transcript = text ? JSON.parse(text) : this.#withheld(number);
    const verify = engine === "melee" ? verifyMeleeTranscript : verifyTranscript;
    ok(verify(transcript).verified, `match ${number} does not verify`);
    simulation.count(`verified ${engine}s`);
    if (transcript.setup.duellists?.[0].relics) simulation.count("verified with relics");
    if (engine === "duel" && transcript.rounds.some(({ moves }) => moves.some(isSignature)))
      simulation.count("signatures");
  }

  /** Each ranked win is one kill in the ledger, by its winner, at the time that it ended. */
  checkPay() {
    const { simulation } = this;
    const wins = simulation.rows(
      `select member_id as winner, matches.ended_at_ms as at from matches join seats on match_id = matches.id and won
      where format in ('ranked', 'slow-ranked', 'tournament') and status = 'won' order by 2, 1`,
    );
    const kills = simulation.rows(
      "select killer_id as winner, at_ms as at from kills where facts ->> 'foughtLevel' is not null order by 2, 1",
    );
    deepStrictEqual(kills, wins);
    deepStrictEqual(simulation.game.offLedger(), []);
    simulation.seen["paid wins"] = wins.length;
  }
}
