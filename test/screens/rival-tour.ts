/** The tour's rivals: each is lost to and beaten, and the Master is met with and without a habit. */
import { RIVAL_NAMES } from "../../src/rules/rivals/index.js";
import { openStances } from "../../src/rules/shades/mix.js";

function fightOut(tour, player, rival, hp) {
  const { game } = tour;
  const live = () =>
    game.rows(`select * from matches where status = 'live' and format = 'rival'`)[0];
  tour.says(player, `/spar ${rival}`);
  for (let match = live(); match; match = live()) {
    const { round, seats } = JSON.parse(match.state);
    const stance = openStances(seats[0].offBalance)[round % 2];
    game.prop(...hp);
    tour.presses(player, new RegExp(`:move:${match.number}:${round}:${stance}$`));
  }
}

export function rivalTour(tour) {
  const player = tour.game.player("Всеслава Премудрая");
  for (const rival of ["master", ...RIVAL_NAMES]) {
    for (const hp of [
      [1, 99],
      [99, 1],
    ])
      fightOut(tour, player, rival, hp);
    tour.says(player, "/replay");
    tour.says(player, `/rules ${rival}`);
  }
}
