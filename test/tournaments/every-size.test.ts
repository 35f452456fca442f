/** The game itself, over real SQLite, with no messages drawn: that is what makes every size affordable. */
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { enterServer } from "../../src/core/context.js";
import { chooseMove, yieldMatch } from "../../src/core/matches/turns.js";
import { ensurePlayer } from "../../src/core/people/members.js";
import { openDatabase } from "../../src/core/store/file/database.js";
import { Matches } from "../../src/core/store/queries/matches.js";
import { Members } from "../../src/core/store/queries/people.js";
import { createStore } from "../../src/core/store/store.js";
import { features } from "../../src/features/index.js";
import { onPairingShown, passTournamentClocks } from "../../src/features/tournaments/clock.js";
import { joinTournament, leaveTournament } from "../../src/features/tournaments/entries.js";
import { tournamentFacts } from "../../src/features/tournaments/facts.js";
import { fieldOf, sidesOf } from "../../src/features/tournaments/field.js";
import { pressReady } from "../../src/features/tournaments/pairings.js";
import { Entrants } from "../../src/features/tournaments/queries/entrants.js";
import { Pairings, pairingsOf } from "../../src/features/tournaments/queries/pairings.js";
import { Tournaments } from "../../src/features/tournaments/queries/tournaments.js";
import { openTournament } from "../../src/features/tournaments/series.js";
import { beginTournament } from "../../src/features/tournaments/venue.js";
import { tallyGames } from "../../src/rules/tournaments/tally.js";

/** So no thread is waited for. */
const NO_CHANNELS = { channel: () => undefined, role: () => undefined };

function server(seed) {
  const random = seedrandom(seed);
  const store = createStore(openDatabase(":memory:"));
  const freshSecret = () =>
    Array.from({ length: 4 }, () => (random.int32() >>> 0).toString(16).padStart(8, "0")).join("");
  const world = {
    store,
    features,
    nowMs: 1e12,
    freshSecret,
    guildCacheOf: () => NO_CHANNELS,
    written: [],
  };
  const scene = () => enterServer(world, "1");
  const ids = Array.from(
    { length: 70 },
    (_, n) =>
      ensurePlayer(scene(), {
        discordId: `${n + 1}`,
        name: `P${n}`,
        inServer: true,
        timedOutUntilMs: null,
      }).id,
  );
  const visit = (id) => ({
    ...scene(),
    member: Members.get(store, id),
    channelId: "2",
    caller: {},
  });
  const memberOf = (entrantId) => Entrants.get(store, entrantId).memberId;
  const attempt = (_, work) => work() ?? true;
  return {
    ...{ random, store, world, scene, ids, visit, memberOf },
    begin(format, size, lengthMs, finalWins = 1) {
      const plan = {
        format,
        organiserId: 1,
        channelId: "2",
        level: 1,
        lengthMs,
        finalWins,
        weekly: false,
        scheduledAtMs: null,
        wallStartMs: null,
        weeksMissed: 0,
        byMember: false,
      };
      const tournament = openTournament(scene(), plan);
      for (const id of ids.slice(0, size)) joinTournament(visit(id), tournament);
      beginTournament(scene(), tournament.id);
      return tournament.id;
    },
    tick(ms) {
      world.nowMs += ms;
      passTournamentClocks(world, attempt);
    },
    /** By a yield, or with nobody named by the round limit. */
    end(pairing, loserId?) {
      const match = Matches.get(store, pairing.matchId);
      if (loserId) return yieldMatch(scene(), Members.get(store, memberOf(loserId)), match);
      const seats = match.state.seats.map((seat) => ({
        ...seat,
        condition: { ...seat.condition, hp: 99 },
      }));
      const last = Matches.change(store, match, {
        state: { ...match.state, seats, round: match.setup.limits.rounds },
      });
      for (const id of sidesOf(pairing))
        chooseMove(visit(memberOf(id)), last, last.state.round, "strike", false);
    },
  };
}

function actOn(it, pairing, seen) {
  const { random, world, visit, memberOf } = it;
  const [chance, sides] = [random(), sidesOf(pairing)];
  const one = sides[Math.floor(random() * 2)];
  if (pairing.result !== null) return;
  if (chance < 0.04) {
    seen.add(
      leaveTournament(visit(memberOf(one)), Tournaments.get(it.store, pairing.tournamentId), true),
    );
  } else if (pairing.matchId !== null) it.end(pairing, chance < 0.2 ? undefined : one);
  else if (!pairing.shown) {
    onPairingShown(world, pairing);
    const coming = chance < 0.1 ? [] : chance < 0.25 ? [one] : sides;
    for (const id of coming) pressReady(visit(memberOf(id)), pairing.id);
  }
}

function playOut(it, id, size, seen) {
  const { store, random, ids, scene, visit } = it;
  for (let steps = 0; Tournaments.get(store, id).status === "running"; steps++) {
    if (steps > 200) throw new Error(`A tournament of ${size} does not end`);
    if (random() < 0.4) {
      const joined = joinTournament(
        visit(ids[Math.floor(random() * (size + 6))]),
        Tournaments.get(store, id),
      );
      if (fieldOf(scene(), id).entrants.length > size && !joined.refused) seen.add("joined late");
    }
    const open = fieldOf(scene(), id).open;
    const engaged = open.flatMap(sidesOf);
    if (new Set(engaged).size !== engaged.length)
      throw new Error(`Someone is in two fights, among ${size}`);
    for (const pairing of open) actOn(it, Pairings.get(store, pairing.id), seen);
    it.tick(46_000);
    // Time enough for the check that a pairing is still on screen.
    if (steps % 2 === 1) it.tick(10_000);
  }
  const field = fieldOf(scene(), id);
  expect(field.tournament.status).toBe("finished");
  const pairings = pairingsOf(store, { id });
  for (const entrant of field.entrants)
    expect(field.tallyOf(entrant.id)).toEqual(tallyGames(field.games(), entrant.id));
  for (const { result, winner } of pairings)
    seen.add(`${result}${result === "walkover" && winner === null ? " of both" : ""}`);
  expect(field.entrants.filter(({ place }) => place === 1).length).toBeLessThanOrEqual(1);
  expect(
    store.$client.prepare("select count(*) from members where duel_id is not null").pluck().get(),
  ).toBe(0);
  return { ...field, pairings };
}

const SIZES = Array.from({ length: 63 }, (_, n) => n + 2);
const EVERYTHING = ["won", "drawn", "walkover", "walkover of both", "left", "joined late"];

test("a knockout of every size ends, and all but its champion go out exactly once", {
  timeout: 120_000,
}, () => {
  const [it, seen] = [server("knockouts"), new Set()];
  for (const size of SIZES) {
    const id = it.begin("knockout", size, null, 1 + (size % 2));
    const { entrants, pairings } = playOut(it, id, size, seen);
    const { rounds } = tournamentFacts(it.scene(), id).progress;
    const out = rounds
      .flat()
      .flatMap(({ sides, through }) =>
        sides.filter((side) => typeof side === "number" && side !== through),
      );
    const last = rounds.at(-1)[0].through;
    expect([...out, ...(last === "nobody" ? [] : [last])].sort()).toEqual(
      entrants.map((each) => each.id).sort(),
    );
    // Every game belongs to a tie of the bracket, so nobody fought on after going out.
    const ties = new Set(rounds.flat().map(({ sides }) => sides.join()));
    expect(pairings.filter((pairing) => !ties.has(sidesOf(pairing).join()))).toEqual([]);
    const wins = rounds.flat().reduce((total, tie) => total + tie.wins[0] + tie.wins[1], 0);
    expect(wins).toBeGreaterThanOrEqual(pairings.filter(({ result }) => result === "won").length);
  }
  expect([...seen]).toEqual(expect.arrayContaining(EVERYTHING));
});

test("an arena of every size ends, and its points are those of its results", {
  timeout: 120_000,
}, () => {
  const [it, seen] = [server("arenas"), new Set()];
  for (const size of SIZES) {
    const id = it.begin("arena", size, 110_000);
    const { pairings } = playOut(it, id, size, seen);
    const { table } = tournamentFacts(it.scene(), id).progress;
    const given = pairings.filter(({ winner, foughtOut }) => winner !== null && !foughtOut);
    const winnerThenLoser = (each) =>
      `${each.winner === 0 ? sidesOf(each) : sidesOf(each).toReversed()}`;
    const scoring = [
      ...pairings.filter(({ foughtOut }) => foughtOut),
      ...new Set(given.map(winnerThenLoser)),
    ];
    expect(table.reduce((total, { points }) => total + points, 0)).toBe(2 * scoring.length);
  }
  expect([...seen]).toEqual(expect.arrayContaining(EVERYTHING));
});

test("in an arena of 5, nobody who is ready waits over 90 s while another is free", () => {
  const it = server("five");
  const id = it.begin("arena", 5, 20 * 60_000);
  const [waitedS, endsAtMs] = [new Map(), new Map()];
  let longestS = 0;
  for (let second = 0; second < 20 * 60 - 1; second++) {
    for (const pairing of fieldOf(it.scene(), id).open) {
      if (pairing.matchId === null) {
        for (const side of sidesOf(pairing)) pressReady(it.visit(it.memberOf(side)), pairing.id);
        endsAtMs.set(pairing.id, it.world.nowMs + 30_000 + it.random() * 120_000);
      } else if (it.world.nowMs >= endsAtMs.get(pairing.id))
        it.end(pairing, sidesOf(pairing)[Math.floor(it.random() * 2)]);
    }
    // One is away for a third of it, which leaves pairs with only each other to wait for.
    if (second === 400) leaveTournament(it.visit(it.ids[0]), Tournaments.get(it.store, id), true);
    if (second === 800) joinTournament(it.visit(it.ids[0]), Tournaments.get(it.store, id));
    it.tick(1000);
    const free = tournamentFacts(it.scene(), id).waiting.map((each) => each.id);
    for (const { id: key } of fieldOf(it.scene(), id).entrants)
      waitedS.set(key, free.includes(key) && free.length > 1 ? (waitedS.get(key) ?? 0) + 1 : 0);
    longestS = Math.max(longestS, ...waitedS.values());
  }
  expect(endsAtMs.size).toBeGreaterThan(15);
  expect(longestS).toBeGreaterThan(0);
  expect(longestS).toBeLessThanOrEqual(90);
});
