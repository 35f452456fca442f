/** The tour's shades: a fight, its ending, its owner's news and habits, each refusal, and scouting. */
import { MINUTE } from "../arena.js";

const TELLS = [
  { when: "opening", stance: "feint" },
  { when: "won", shift: "keep" },
  { when: "tied", shift: "keep" },
];

/** Rounds that two players repeat, which between them show a habit with each kind of remedy. */
const CYCLES = [
  "strike:strike strike:strike strike:strike",
  "strike:parry feint:strike parry:feint",
  "strike:parry parry:feint feint:strike",
  "strike:strike parry:parry feint:feint",
  "strike:strike feint:feint parry:parry",
];

/** Each pair duels, asks Why?, and is scouted for a rematch. */
function scoutingTour(tour) {
  const { game } = tour;
  for (const [index, cycle] of CYCLES.entries()) {
    const pair = ["Мстислав", "Предслава"].map((name) => game.player(`${name} ${index}`));
    const [first, second] = pair;
    tour.says(first, "/duel @", second);
    tour.presses(second, /:duel:accept/);
    for (const round of Array(4).fill(cycle.split(" ")).flat()) {
      game.prop(99, 99);
      for (const [seat, stance] of round.split(":").entries())
        tour.presses(pair[seat], new RegExp(`:move:.*:${stance}$`));
    }
    for (const step of [/:duel:yield:/, /:duel:yielded/]) tour.presses(first, step);
    for (const player of pair) tour.presses(player, /:why:round/);
    tour.says(first, "/duel @", second);
    tour.presses(second, /:duel:decline/);
  }
}

export function shadeTour(tour) {
  const { game, hero, rival } = tour;
  game.skip(10 * MINUTE);
  for (const [index, tell] of TELLS.entries()) {
    tour.says(hero, "/spar player:@", index === 0 ? hero : rival);
    game.sqlite
      .prepare(`update matches set setup = json_set(setup, '$.duellists[1].habit.tell', json(?))
        where format = 'shade' and status = 'live'`)
      .run(JSON.stringify({ ...tell, times: 21, total: 22 }));
    for (let round = 0; !game.isOver(); round++) {
      game.prop(99, 1);
      tour.presses(hero, new RegExp(`:move:.*:${round % 2 ? "strike" : "parry"}$`));
    }
  }
  tour.says(hero, "/spar player:@", rival);
  for (const step of [/:duel:yield:/, /:duel:yielded/]) tour.presses(hero, step);
  tour.says(hero, "/replay");
  tour.presses(hero, /:why:round/);
  tour.says(hero, "/log");
  tour.says(rival, "/play");
  tour.presses(rival, /:play:options/);
  tour.presses(rival, /:spar:habits/);
  tour.says(hero, "/spar wolf player:@", rival);
  tour.says(hero, "/spar player:@", game.player("Добрыня"));

  tour.says(hero, "/duel");
  game.skip(6 * MINUTE);
  tour.presses(hero, /:spar:nearest/);
  tour.says(rival, "/pvp off");
  tour.says(hero, "/spar player:@", rival);
  tour.says(rival, "/pvp on");
  scoutingTour(tour);
}
