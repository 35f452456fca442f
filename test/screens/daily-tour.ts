/** The tour's daily fights: enough days running for guns, optional rules and each kind of habit. */
import { DAY } from "../arena.js";

export function dailyTour(tour, random, days = 5) {
  const { game, hero, rival } = tour;
  const latest = () => game.discord().history.visible(hero.origin)[0];
  for (let day = 0; day < days; day++) {
    game.skip(DAY);
    tour.says(hero, "/daily");
    tour.presses(hero, /daily:begin/);
    const message = latest();
    while (!/daily:share/.test(JSON.stringify(message.body))) {
      const stance = ["strike", "parry", "feint"][Math.floor(random() * 3)];
      tour.presses(hero, new RegExp(`:move:.*:${stance}$`));
    }
    tour.explore(hero, { skip: /^h1:(?!daily:share|why:round)/, depth: 2 });
    tour.presses(hero, /daily:table/);
  }
  const [{ number }] = game.rows("select number from matches order by id desc");
  tour.says(rival, `/replay ${number}`);
}
