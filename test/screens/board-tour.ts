/** The tour's open duels that find each other, and its live leaderboard. */
import { MINUTE } from "../arena.js";

export function boardTour(tour) {
  const { game, hero, rival } = tour;
  game.skip(10 * MINUTE);
  rival.channel = game.server.channel("arena");
  for (const player of [rival, hero]) tour.says(player, "/duel");
  rival.channel = hero.channel;
  tour.says(rival, "/duel");
  tour.says(hero, "/admin end-duel user:@", rival);

  game.deny("PinMessages");
  for (const value of ["#arena", "here", "none"])
    tour.says(hero, `/settings set board-channel ${value}`);
  game.server.denied.delete("PinMessages");
}
