/** The tour's gauntlets: one cleared, and one that ends in each other way. */
import { loseAfter, offered, TAKE, winFights } from "../gauntlet.js";

const LOOKS = /^h1:(?!gauntlet:(foes|relics|table|share|quit:))/;

export function gauntletTour(tour) {
  const { game, hero, rival } = tour;
  const look = () => {
    tour.explore(hero, { skip: LOOKS, depth: 2 });
    tour.says(hero, "/gauntlet");
  };
  tour.says(hero, "/gauntlet 2");
  tour.says(hero, "/gauntlet");
  look();
  winFights(hero, 6);
  hero.presses(offered(hero, TAKE)[0]);
  tour.presses(hero, /gauntlet:relics/);
  tour.presses(hero, /gauntlet:back/);
  winFights(hero, 1);
  look();
  winFights(hero, 1);
  for (const line of ["/play", "/gauntlet 1"]) tour.says(hero, line);
  tour.presses(hero, /gauntlet:quit:/);
  tour.presses(hero, /gauntlet:quitted/);
  loseAfter(hero, 3);
  look();
  const [{ number }] = game.rows("select number from matches order by id desc");
  tour.says(rival, `/replay ${number}`);
  game.sqlite.exec(
    `update matches set setup = json_set(setup, '$.limits.rounds', 1) where number = ${number}`,
  );
  game.prop(999, 999);
  tour.presses(hero, /:move:.*:strike$/);
  tour.says(hero, "/gauntlet");
  tour.says(rival, "/admin end-duel user:@", hero);
  tour.presses(hero, /gauntlet:foes/);
  tour.says(hero, "/replay");
}
