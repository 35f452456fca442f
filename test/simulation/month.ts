/** A server's daily play, among players who differ only in how often they foresee a move. */

import seedrandom from "seedrandom";
import { PIECE_NAMES } from "../../src/rules/loot/pieces.js";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";
import { Habits, median } from "./habits.js";

/** The best player's. The others are evenly spread between none and this. */
const MOST_FORESIGHT = 0.3;
const WEEK = 7 * DAY;

const honorIn = (reply) => Number(reply.match(/\+(\d+) ⚜/)[1]);

/**
 * The most that sleepers can pay. A victim is worth twice their first kill in any one week, however
 * the kills are spread, so the hunter drains the five highest in one night, as often as they
 * recover, and times the last night for the last day, when levels are highest. Hunting on other
 * nights would pay no honor, and would raise the hunter's level.
 */
class Hunter {
  readonly player;
  #restedUntilMs = 0;

  constructor(
    readonly habits,
    readonly sleepers,
  ) {
    this.player = habits.game.player("Hunter");
  }

  /** Dies and returns as often as it takes. The wait covers a respawn and its protection. */
  #kill(sleeper) {
    for (;;) {
      this.habits.game.nowMs += 15 * SECOND;
      const reply = this.habits.brawl(this.player, sleeper);
      if (reply.includes("**Hunter** kills")) return honorIn(reply);
    }
  }

  hunt() {
    const { game } = this.habits;
    game.skip(Math.max(10 * MINUTE, this.#restedUntilMs - game.nowMs));
    const highest = this.sleepers.toSorted((a, b) => b.character.level - a.character.level);
    // Where too few have played, a bystander fills the fifth place.
    for (const sleeper of [...highest, game.player("Idle")].slice(0, 5)) {
      this.habits.shop(this.player, ({ kind }) => kind === "enchantment");
      while (this.#kill(sleeper) > 1);
      game.nowMs += 15 * SECOND;
    }
    this.#restedUntilMs = game.nowMs + WEEK;
  }
}

/** Rounds of ranked duels, each paired by `draw`, then a spar, a brawl to the finish, and the shop. */
function playDay(habits, players, rounds, draw = (_round) => habits.pairs(players)) {
  const { game } = habits;
  for (let round = 0; round < rounds; round++) {
    for (const pair of draw(round)) habits.duel(...pair);
    game.skip(2 * MINUTE);
  }
  for (const one of players) habits.spar(one);
  for (const [attacker, defender] of habits.pairs(players)) {
    defender.says("/play");
    habits.brawl(attacker, defender);
  }
  game.skip(2 * MINUTE);
  for (const one of players) habits.shop(one);
}

/** A new server's players, from the weakest to the best. */
function gather(size, seed) {
  const startMs = Date.UTC(2026, 2, 2);
  const game = arena({ quiet: true, nowMs: startMs, seed: `month ${seed}` });
  const habits = new Habits(game, seedrandom(`month ${seed}`));
  const players = Array.from({ length: size }, (_, n) => game.player(`P${n}`));
  for (const [n, one] of players.entries()) {
    habits.foresight.set(one, (MOST_FORESIGHT * n) / (size - 1));
    one.says("/equip plate and shield");
  }
  return { startMs, game, habits, players };
}

export function playMonth({ size, seed, days = 30, duelsADay = 4 }) {
  const { startMs, game, habits, players } = gather(size, seed);
  const hunter = new Hunter(habits, players);
  for (let day = 1; day <= days; day++) {
    game.skip(startMs + (day - 1) * DAY - game.nowMs);
    playDay(habits, players, duelsADay);
    if ((days - day) % 7 === 0) hunter.hunt();
    if (game.nowMs >= startMs + day * DAY) throw new Error(`Day ${day} ran past midnight`);
  }

  const [lateWins] = game.rows(
    `select count(*) as won, total(settlement ->> '$.award.honor' > 0) as paid from matches
      where format = 'ranked' and status = 'won' and ended_at_ms >= ?`,
    startMs + WEEK,
  );
  const fromDuels = ({ character }) =>
    game.rows(
      "select total(honor) as honor from awards join kills on kills.id = kill_id where ranked and character_id = ?",
      character.id,
    )[0].honor;
  const best = players.at(-1);
  return {
    lateWins,
    bestLeads: best.says("/honor").includes(`🥇 **${best.member.name}**`),
    hunterHonor: hunter.player.character.honor,
    medianHonor: median(players.map(({ character }) => character.honor)),
    medianFromDuels: median(players.map(fromDuels)),
    medianLevel: median(players.map(({ character }) => character.level)),
    saving: players.filter((one) => habits.savingFor(one)).length,
    offLedger: game.offLedger(),
  };
}

const MOST_SPARS = 8;

/**
 * Each day brings two ranked duels, a brawl, and spars until three have paid, against the monster
 * that the collection suggests. Returns each drop as it was announced, and each player's finds.
 */
export function playLootMonth({ size, seed }) {
  const { startMs, game, habits, players } = gather(size, seed);
  const drops = [];
  for (let day = 1; day <= 30; day++) {
    game.skip(startMs + (day - 1) * DAY - game.nowMs);
    const note = () => {
      const [, name] = /Loot: \*\*(.*?)\*\*/.exec(game.shown()) ?? [];
      if (name) drops.push({ day, name });
    };
    for (const fight of ["duel", "duel", "brawl"]) {
      for (const pair of habits.pairs(players)) {
        pair[1].says("/play");
        habits[fight](...pair);
        note();
      }
      game.skip(10 * MINUTE);
    }
    for (const one of players) {
      for (let spars = 0; spars < MOST_SPARS && habits.paidSparsLeft(one) > 0; spars++) {
        habits.spar(one, habits.quarryOf(one));
        note();
      }
    }
  }
  const finds = players.map(({ character }) => {
    const times = game.rows("select at_ms from finds where member_id = ?", character.member_id);
    const lately = times.filter(({ at_ms }) => at_ms >= startMs + 30 * DAY - WEEK).length;
    return { lately, toFind: PIECE_NAMES.length - times.length };
  });
  return { drops, finds };
}

function foreseeing(share) {
  return (habits, winner, loser) => {
    habits.foresight.set(winner, share);
    habits.duel(winner, loser);
    habits.foresight.delete(winner);
  };
}

/** Each member of the ring loses to the one before in a way of their own, and is named for it. */
const THROWS = {
  Agreed: foreseeing(1),
  Careful: foreseeing(0.8),
  Quitter: (habits, winner, loser) => habits.duel(winner, loser, loser),
};

/** Every pair that `/admin audit` lists, as the winner's name and the loser's. */
function audited({ bram }) {
  const labels = [];
  bram.says("/admin audit");
  for (;;) {
    labels.push(...bram.buttons.filter((label) => label.includes(" → ")));
    if (!bram.buttons.includes("Next")) return labels.map((label) => label.split(" → "));
    bram.presses("Next");
  }
}

/**
 * Eight regulars, of whom the weakest presses at random in 16 duels a day, and the others fight 4.
 * Beside them a ring of three duel each other daily, and throw every second day's duels.
 */
export function playAbusedMonth({ seed, days = 30 }) {
  const { startMs, game, habits, players } = gather(8, seed);
  const [presser, ...others] = players;
  const draw = (round) => {
    const rest = habits.shuffled(others);
    const met = rest.splice(0, round % 2 === 0 ? 3 : 5);
    return [...met.map((one) => habits.shuffled([presser, one])), ...habits.pairs(rest)];
  };
  const ring = Object.keys(THROWS).map((name) => game.player(name));
  for (const one of ring) one.says("/equip plate and shield");
  for (let day = 0; day < days; day++) {
    game.skip(startMs + day * DAY - game.nowMs);
    playDay(habits, players, 4, draw);
    for (const [n, loser] of ring.entries()) {
      if (day % 2 === 0) THROWS[loser.member.name](habits, ring.at(n - 1), loser);
      else habits.duel(ring.at(n - 1), loser);
    }
  }
  const listed = audited(game);
  const isListed = (one) => listed.some((pair) => pair.includes(one.member.name));
  return {
    presserHonor: presser.character.honor,
    medianHonor: median(players.map(({ character }) => character.honor)),
    throwersListed: Object.keys(THROWS).filter((name) =>
      listed.some(([, loser]) => loser === name),
    ),
    bestListed: isListed(players.at(-1)),
    honestListed: players.filter(isListed).length,
  };
}
