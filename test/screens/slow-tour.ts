/** The tour's slow duels: the offer of one, home, the list, a ping, each refusal and each result. */
import { DAY, HOUR, MINUTE } from "../arena.js";

export function slowTour(tour, names = ["Святополк", "Милослава"]) {
  const { game } = tour;
  const [hero, rival] = names.map((name) => game.player(name, "admin"));
  const others = [1, 2, 3, 4, 5].map((index) => game.player(`${names[1].slice(1)}${index}`));
  const opens = (player) => {
    tour.says(player, "/play");
    tour.presses(player, /:duel:return/);
  };
  hero.owns("healing potion");
  tour.says(hero, "/duel target:@ terms:friendly", rival);
  game.skip(5 * MINUTE);
  tour.presses(hero, /:duel:slowly/);
  game.skip(HOUR);
  tour.says(rival, "/play");
  tour.presses(rival, /:duel:accept/);
  game.prop(9, 9);
  tour.presses(rival, /:move:.*:parry$/);
  opens(hero);
  tour.presses(hero, /:move:.*:feint$/);
  opens(hero);
  for (const step of [/:duel:menu/, /:move:.*:potion$/]) tour.presses(hero, step);
  tour.says(hero, '/sell item:"healing potion"');
  tour.says(hero, "/duel target:@ pace:slow", rival);

  for (const other of others) {
    tour.says(other, "/duel target:@ pace:slow", hero);
    if (!other.wasPrivate) tour.presses(hero, /:duel:accept/);
  }
  tour.says(hero, "/duel pace:slow");
  tour.says(hero, "/play");
  tour.presses(hero, /:duel:slow\b/);

  opens(rival);
  for (const step of [/:duel:yield:/, /:duel:yielded/]) tour.presses(rival, step);
  game.skip(HOUR);
  tour.says(hero, "/play");
  tour.presses(hero, /:duel:slow\b/);
  tour.presses(hero, /:duel:pick/);
  opens(others[0]);
  tour.presses(others[0], /:move:.*:strike$/);
  for (const _ of [1, 2]) game.skip(DAY);
  tour.says(hero, "/play");
  for (const step of [/:play:options/, /:duel:slow\b/]) tour.presses(hero, step);

  tour.says(hero, "/duel target:@ pace:slow", rival);
  tour.presses(rival, /:duel:accept/);
  tour.presses(hero, /:move:.*:strike$/);
  game.skip(HOUR);
  for (const step of [/:duel:yield:/, /:duel:yielded/]) tour.presses(rival, step);
  tour.says(hero, "/play");
  tour.says(hero, "/rules topic:slow");
  tour.says(hero, "/rules topic:duels");
}
