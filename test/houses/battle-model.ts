/** A battle on the real pairing and scoring, in which each duel is a weighted coin and a length. */
import seedrandom from "seedrandom";
import { arenaPairs } from "../../src/rules/tournaments/arena.js";
import { NEW_TALLY, tallyGames } from "../../src/rules/tournaments/tally.js";
import { inTeamOrder, teamTable } from "../../src/rules/tournaments/teams.js";

const STEP_MS = 10_000;

/**
 * Each house is its size and its strength: one of strength 2 beats one of 1 in two duels of three.
 * A duel takes one to three minutes, with the wait for Ready.
 */
export function battle(seed, houses, { minutes = 20 } = {}) {
  const random = seedrandom(`battle ${seed}`);
  const players = houses
    .flatMap(([size, strength], team) =>
      Array.from({ length: size }, () => ({ team, strength, lot: random() })),
    )
    .sort((a, b) => a.lot - b.lot)
    .map((player, id) => ({ ...player, id, tally: NEW_TALLY, freeMs: 0, game: undefined }));
  const tallyOf = (id) => players[id].tally;
  const members = () => players.map(({ id, team, tally }) => ({ id, team, points: tally.points }));
  const met = [];
  let nowMs = 0;
  for (; nowMs < minutes * 60_000 || players.some(({ game }) => game); nowMs += STEP_MS) {
    for (const player of players.filter(({ game, freeMs }) => game && freeMs <= nowMs)) {
      player.tally = tallyGames([player.game], player.id, player.tally);
      player.game = undefined;
    }
    const free = players.filter(({ game }) => !game);
    if (nowMs >= minutes * 60_000 || free.every(({ team }) => team === free[0].team)) continue;
    const waiting = free.map(({ id, freeMs }) => ({ id, waitedMs: nowMs - freeMs }));
    const othersPlay = free.length < players.length;
    for (const sides of arenaPairs(inTeamOrder(waiting, members(), tallyOf), tallyOf, othersPlay)) {
      const [one, other] = sides.map((id) => players[id]);
      const winner = random() < one.strength / (one.strength + other.strength) ? 0 : 1;
      const game = { sides, result: "won", winner, foughtOut: true, ready: [true, true] };
      const freeMs = nowMs + 60_000 * (1 + random() + random());
      for (const player of [one, other]) Object.assign(player, { game, freeMs });
      met.push([one, other]);
    }
  }
  return { table: teamTable(members()), met, players, endedMs: nowMs };
}

/** How often the first house finishes above the last, with a tie as half. */
export function shareAhead(seeds, houses, options = {}) {
  let ahead = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const { table } = battle(seed, houses, options);
    const [first, last] = [0, houses.length - 1].map((team) =>
      table.find((row) => row.team === team),
    );
    ahead += (1 + Math.sign(first.points - last.points)) / 2;
  }
  return ahead / seeds;
}
