/** The tour's open duels that find each other, its bars, and its live leaderboard. */
import { MINUTE } from "../arena.js";

export function boardTour(tour) {
  const { game, hero, rival } = tour;
  game.skip(10 * MINUTE);
  rival.channel = game.server.channel("arena");
  for (const player of [rival, hero]) tour.says(player, "/duel");
  rival.channel = hero.channel;
  tour.says(rival, "/duel");
  tour.says(hero, "/admin end-duel user:@", rival);

  for (const terms of ["length:0", "reason:Спам", `length:1min reason:"${"Спам ".repeat(20)}"`]) {
    tour.says(hero, `/admin bar user:@ ${terms}`, rival);
    for (const line of ["/equip plate", "/play"]) tour.says(rival, line);
  }
  tour.says(hero, "/admin audit");
  game.skip(MINUTE);

  game.deny("PinMessages");
  for (const value of ["#arena", "here", "none"])
    tour.says(hero, `/settings set board-channel ${value}`);
  game.server.denied.delete("PinMessages");
}
