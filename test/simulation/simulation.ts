/** A seeded server against an unreliable Discord. Its players and its checks are given to it. */
import { deepStrictEqual } from "node:assert/strict";
import seedrandom from "seedrandom";
import { arena, HOUR, MINUTE, SECOND } from "../arena.js";
import { UnreliableDiscord } from "./unreliable.js";

/** Far longer than Discord would, and less than the day for which the bot keeps an id. */
const REDELIVERED_WITHIN_MS = 12 * HOUR;

export class Simulation {
  readonly random;
  readonly game;
  readonly discord = new UnreliableDiscord(() => this.game.nowMs);
  /** How often each case was reached. A run that never reached one proves nothing about it. */
  readonly seen = {};
  /** Each may have `afterBatch(output)` and `afterStep()`, which throw if something is wrong. */
  checks = [];
  #askers = new Map();
  #unanswered = new Set();
  #sent = [];
  #statements = new Map();

  constructor(seed) {
    this.random = seedrandom(seed);
    this.game = arena({ seed, quiet: true });
  }

  pick = (choices) => choices[Math.floor(this.random() * choices.length)];

  count(what) {
    this.seen[what] = (this.seen[what] ?? 0) + 1;
  }

  rows(sql, ...values) {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.game.sqlite.prepare(sql));
    return this.#statements.get(sql).all(...values);
  }

  /** Any batch may finish an export that an earlier one began. That answer is sent, but not returned. */
  run(inputs) {
    const output = this.game.dispatch(inputs);
    const answers = output.answers.filter(
      ({ interactionId, files }) => !(this.#unanswered.delete(interactionId) && files?.length),
    );
    for (const id of this.#askers.keys())
      if (!answers.some(({ interactionId }) => interactionId === id)) this.#unanswered.add(id);
    this.discord.take(output, this.#askers);
    this.#askers.clear();
    for (const check of this.checks) check.afterBatch?.(output);
    return { ...output, answers };
  }

  #ask(player, interaction, clicked?) {
    this.#askers.set(interaction.id, { player, clicked });
    this.#sent = [{ interaction, atMs: this.game.nowMs }, ...this.#sent.slice(0, 20)];
    return { kind: "interaction", interaction };
  }

  /** This and `pressing` give an input for `run`. */
  typing(player, line) {
    return this.#ask(player, player.interaction(line));
  }

  pressing(player, found) {
    return this.#ask(player, player.pressOf(found), found.message);
  }

  says(player, line) {
    return this.run([this.typing(player, line)]).answers[0];
  }

  /** Completes one send. It fails with the chance given. */
  deliver(faultChance = 0) {
    const index = Math.floor(this.random() * this.discord.pending.length);
    if (this.discord.pending.length === 0 || !this.discord.canSend(index)) return;
    const fault =
      faultChance > 0 && this.random() < faultChance
        ? this.pick(["down", "refused", "lands, but times out"])
        : undefined;
    if (fault) this.count("failed sends");
    const reports = this.discord.deliver(index, fault);
    if (reports.length > 0) this.run(reports);
  }

  tick(ms) {
    this.game.nowMs += ms;
    while (this.run([{ kind: "tick" }]).behind);
  }

  restart() {
    this.count("restarts");
    this.discord.pending = [];
    this.game.nowMs += this.pick([SECOND, MINUTE, HOUR]);
    const waiting = () => [
      this.rows("select id from matches where deadline_at_ms is not null and status = 'live'"),
      this.rows("select id from pairings where deadline_at_ms is not null"),
    ];
    const before = waiting().map((rows) => rows.map(({ id }) => id));
    this.game.revive();
    this.run([{ kind: "tick", afterOutage: true }]);
    const lost = waiting().flatMap((rows, n) =>
      before[n].filter((id) => !rows.some((row) => row.id === id)),
    );
    deepStrictEqual(lost, [], "downtime ended a match or a pairing");
  }

  duplicate() {
    const { interaction, atMs } = this.pick(this.#sent) ?? {};
    if (!interaction || this.game.nowMs - atMs > REDELIVERED_WITHIN_MS) return;
    this.count("duplicates");
    deepStrictEqual(this.run([{ kind: "interaction", interaction }]).answers, []);
  }

  check() {
    for (const check of this.checks) check.afterStep?.();
  }

  /** A step is one thing that happens. `mix` lists them, each after its weight. */
  play(steps, mix) {
    const total = mix.reduce((sum, [weight]) => sum + weight, 0);
    for (let step = 0; step < steps; step++) {
      let roll = this.random() * total;
      const [, happen] = mix.find(([weight]) => {
        roll -= weight;
        return roll < 0;
      });
      happen();
      this.check();
    }
  }

  /** Nobody plays, and Discord behaves. */
  idle(minutes) {
    for (let minute = 0; minute < minutes; minute++) {
      this.tick(MINUTE);
      while (this.discord.pending.length > 0) this.deliver();
      this.check();
    }
  }
}
