import { deepStrictEqual, ok } from "node:assert/strict";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { textOf } from "../../src/chat/components.js";
import { isSignature } from "../../src/rules/duel/moves.js";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { INITIATIVE_NAMES } from "../../src/rules/initiative/index.js";
import { RULESET_NAMES } from "../../src/rules/rulesets/index.js";
import { arena, HOUR, MINUTE, SECOND } from "../arena.js";
import { UnreliableDiscord } from "./unreliable.js";

// A step is one thing that happens: a command, a press, a send completing, a tick or a restart.
const STEPS = Number(process.env.SIMULATION_STEPS ?? 12_000);
const SEED = process.env.SIMULATION_SEED ?? "duels";

const CLASSES = ["fighter", "ranger", "barbarian", "cleric", "rogue", "mage"];
const LOOK_UPS = ["/log", "/why", "/sheet", "/replay", "/inventory", "/honor rating"];

class Simulation {
  readonly random = seedrandom(SEED);
  readonly game = arena({ seed: SEED, quiet: true });
  readonly discord = new UnreliableDiscord(() => this.game.nowMs);
  readonly players = CLASSES.map((className) => this.game.player(`The-${className}`));
  readonly seen = {
    restarts: 0,
    duplicates: 0,
    failedSends: 0,
    peeks: 0,
    verified: 0,
    paid: 0,
    signatures: 0,
    offBalance: 0,
  };
  #askers = new Map();
  #sent = [];
  #unverified = new Set();
  #statements = new Map();

  constructor() {
    for (const [n, one] of this.players.entries()) {
      one.says(`/character create Hero${n} ${CLASSES[n]}`);
      one.is({ level: 1 + 2 * n, gold: 1000 });
    }
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)];

  rows(sql, ...values) {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.game.sqlite.prepare(sql));
    return this.#statements.get(sql).all(...values);
  }

  #live = [];
  #newest = 0;

  /** Only those that were live before, or are new, are read: a long run has very many. */
  live() {
    this.#live = this.rows(
      `select matches.id, number, secret, turn_ms > 0 as clocked, a.member_id as member0, b.member_id as member1, a.move as move0, b.move as move1
      from matches join seats a on a.match_id = matches.id and a.seat = 0 join seats b on b.match_id = matches.id and b.seat = 1
      where matches.id in (select value from json_each(?) union select id from matches where id > ?) and status = 'live'`,
      JSON.stringify(this.#live.map(({ id }) => id)),
      this.#newest,
    );
    this.#newest = this.rows("select max(id) as id from matches")[0].id ?? 0;
    return this.#live;
  }

  run(inputs) {
    const output = this.game.dispatch(inputs);
    this.discord.take(output, this.#askers);
    this.#askers.clear();
    const said = JSON.stringify([output.answers, output.requests]);
    if (said.includes("you are off balance")) this.seen.offBalance++;
    for (const { number, secret } of this.live()) {
      ok(!said.includes(secret), `duel ${number} leaked its secret`);
      this.#unverified.add(number);
    }
    return output;
  }

  ask(player, interaction, clicked?) {
    this.#askers.set(interaction.id, { player, clicked });
    this.#sent = [interaction, ...this.#sent.slice(0, 20)];
    return { kind: "interaction", interaction };
  }

  command() {
    const player = this.pick(this.players);
    const target = `@${this.pick(this.players).member.name}`;
    const line = this.pick([
      ...Array(4).fill(`/duel ${target}`),
      `/duel ${target} friendly`,
      "/duel",
      "/spar",
      `/attack ${target}`,
      `/equip ${this.pick(["plate", "shield", "AC 10", "pistol", "great axe", "long sword"])}`,
      this.pick(["/shop", "/sell potion", "/use potion"]),
    ]);
    return this.ask(player, player.interaction(line));
  }

  /** Mostly a recent button, by someone whom its message names. Sometimes an old one, by anyone. */
  press() {
    const { buttons } = this.discord;
    const found = this.pick(this.random() < 0.85 ? buttons.slice(-16) : buttons);
    const quits = /Yield|Decline|Cancel/.test(found?.control.label) && this.random() < 0.85;
    if (!found || quits) return this.command();
    const named = this.players.filter((one, n) =>
      textOf(found.body).match(`Hero${n}|${one.member.id}`),
    );
    const player =
      found.message.privateTo ??
      this.pick(named.length > 1 && this.random() < 0.9 ? named : this.players);
    return this.ask(player, player.pressOf(found), found.message);
  }

  deliver(faulty) {
    const index = Math.floor(this.random() * this.discord.pending.length);
    if (this.discord.pending.length === 0 || !this.discord.canSend(index)) return;
    const fault =
      faulty && this.random() < 0.04
        ? this.pick(["down", "refused", "lands, but times out"])
        : undefined;
    if (fault) this.seen.failedSends++;
    const reports = this.discord.deliver(index, fault);
    if (reports.length > 0) this.run(reports);
  }

  tick(ms) {
    this.game.nowMs += ms;
    while (this.run([{ kind: "tick" }]).behind);
  }

  restart() {
    this.seen.restarts++;
    this.discord.pending = [];
    this.game.nowMs += this.pick([SECOND, MINUTE, HOUR]);
    const over =
      "select count(*) as duels from matches where deadline_at_ms is not null and status = 'live'";
    const before = this.rows(over);
    this.game.revive();
    this.run([{ kind: "tick", afterOutage: true }]);
    deepStrictEqual(this.rows(over), before, "downtime ended a duel");
  }

  duplicate() {
    const interaction = this.pick(this.#sent);
    if (!interaction) return;
    this.seen.duplicates++;
    deepStrictEqual(this.run([{ kind: "interaction", interaction }]).answers, []);
  }

  meddle() {
    const { bram } = this.game;
    const line = this.pick([
      `/settings set ruleset ${this.pick(RULESET_NAMES)}`,
      `/settings set initiative ${this.pick(INITIATIVE_NAMES)}`,
      `/settings set ${this.pick(["firearms", "armor-wear", "crit-damage"])} ${this.pick(["on", "off"])}`,
      `/admin end-duel @${this.pick(this.players).member.name}`,
    ]);
    this.run([this.ask(bram, bram.interaction(line))]);
    this.pick(this.players).owns("healing potion");
    this.discord.messages.delete(this.pick(this.discord.buttons)?.message.id);
  }

  /** No move leaks: all that the rival can be shown is the same if the hidden move is swapped. */
  peek() {
    const duel = this.live().find(({ move0, move1 }) => move0 ?? move1);
    if (!duel) return;
    const [seat, move, rivalId] = duel.move0
      ? [0, duel.move0, duel.member1]
      : [1, duel.move1, duel.member0];
    const [{ name }] = this.rows("select name from named_members where id = ?", rivalId);
    const rival = this.game.player(name);
    const lines = ["/duel", `/replay ${duel.number}`, this.pick(LOOK_UPS)];
    const shownWith = (hidden) => {
      this.rows(
        "update seats set move = ? where match_id = ? and seat = ? returning id",
        hidden,
        duel.id,
        seat,
      );
      const { answers } = this.run(lines.map((line) => this.ask(rival, rival.interaction(line))));
      // These sends never complete, so that looking does not move the duel's message.
      this.discord.pending = this.discord.pending.filter(({ answer }) => !answers.includes(answer));
      return answers.map(({ response, files }) => [response, files]);
    };
    deepStrictEqual(shownWith(move === "parry" ? "strike" : "parry"), shownWith(move));
    this.seen.peeks++;
  }

  step() {
    const roll = this.random();
    if (roll < 0.47) this.deliver(true);
    else if (roll < 0.495) this.run([this.command()]);
    else if (roll < 0.71) this.run([this.press()]);
    else if (roll < 0.73) this.run([this.press(), this.press(), this.press()]);
    else if (roll < 0.75) this.duplicate();
    else if (roll < 0.76) this.peek();
    else if (roll < 0.763) this.meddle();
    else if (roll < 0.764) this.restart();
    else if (roll < 0.766) this.tick(this.pick([MINUTE, 20 * MINUTE, 3 * HOUR]));
    else if (roll < 0.85) this.tick(this.random() * 8 * SECOND);
    else this.deliver(false);
  }

  /** Exactly the fighters of live duels are locked, and every duel that has ended verifies. */
  check() {
    const live = this.live();
    const fighters = live.flatMap(({ id, clocked, member0, member1 }) =>
      [member0, member1].flatMap((member) => (member && clocked ? `${member} in ${id}` : [])),
    );
    const locks = this.rows("select id, duel_id from members where duel_id is not null").map(
      ({ id, duel_id }) => `${id} in ${duel_id}`,
    );
    deepStrictEqual(locks.sort(), fighters.sort());
    for (const number of this.#unverified) {
      if (live.some((duel) => duel.number === number)) continue;
      this.#unverified.delete(number);
      const { bram } = this.game;
      const [{ files }] = this.run([this.ask(bram, bram.interaction(`/replay ${number}`))]).answers;
      this.discord.pending = this.discord.pending.filter(({ player }) => player !== bram);
      const transcript = JSON.parse(files[0].text);
      ok(verifyTranscript(transcript).verified, `duel ${number} does not verify`);
      if (transcript.rounds.some(({ moves }) => moves.some(isSignature))) this.seen.signatures++;
      this.seen.verified++;
    }
  }

  /** Each ranked win is one kill in the ledger, by its winner, at the time that it ended. */
  checkPay() {
    const wins = this.rows(
      "select member_id as winner, ended_at_ms as at from matches join seats on match_id = matches.id and won where format = 'ranked' and status = 'won' order by 2, 1",
    );
    const kills = this.rows(
      "select killer_id as winner, at_ms as at from kills where facts ->> 'foughtLevel' is not null order by 2, 1",
    );
    deepStrictEqual(kills, wins);
    deepStrictEqual(this.game.offLedger(), []);
    this.seen.paid = wins.length;
    this.discord.forgetOldTokens();
  }

  /** Everyone walks away, and Discord behaves. Only spars outlast that, and a moderator ends them. */
  windDown() {
    this.idle();
    deepStrictEqual(
      this.live().filter(({ clocked }) => clocked),
      [],
    );
    const { bram } = this.game;
    for (const { member } of this.players)
      this.run([this.ask(bram, bram.interaction(`/admin end-duel @${member.name}`))]);
    this.idle();
  }

  idle() {
    for (let minutes = 0; minutes < 30; minutes++) {
      while (this.discord.pending.length > 0) this.deliver(false);
      this.tick(MINUTE);
      this.check();
    }
  }
}

test(`${STEPS} steps of random players, late and repeated clicks, restarts and failed sends`, () => {
  const simulation = new Simulation();
  for (let step = 1; step <= STEPS; step++) {
    simulation.step();
    simulation.check();
    if (step % 50_000 === 0) simulation.checkPay();
  }
  simulation.windDown();
  simulation.checkPay();

  const { game, seen } = simulation;
  expect(game.rows("select id from members where duel_id is not null")).toEqual([]);
  expect(game.rows("select id from challenges where status = 'offered'")).toEqual([]);
  expect(game.rows("select id from matches where status = 'live'")).toEqual([]);
  expect(game.rows("select * from outbox_jobs")).toEqual([]);
  expect(game.rows("select * from live_messages")).toEqual([]);
  // A run that never reached a case would prove nothing about it.
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(3);
  const endings = game.rows(
    "select state ->> '$.ending.kind' as kind, count(*) as duels from matches where state is not null group by 1",
  );
  expect(endings.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["kill", "yield", "void"]),
  );
  if (process.env.SIMULATION_STEPS) console.log(seen, endings);
}, 3_600_000);
