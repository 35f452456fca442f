/** The tour's abandoned duel, given-up spar, ties, and a void of prizes and a crown. */
import { MINUTE } from "../arena.js";
import { repeatLastKill } from "../many-kills.js";

/** It follows the tournaments, whose winners it voids. */
export function fairnessTour(tour) {
  const { game, hero, rival } = tour;
  game.skip(10 * MINUTE);
  tour.says(hero, "/duel target:@", rival);
  tour.presses(rival, /duel:accept/);
  while (!game.isOver()) game.skip(MINUTE);

  for (const line of ["/spar wolf", "/spar goblin"]) tour.says(hero, line);
  tour.presses(hero, /spar:instead/);

  const crowd = Array.from({ length: 102 }, (_, n) => game.player(`Гость${n}`));
  for (const guest of crowd) guest.is({ season_honor: 1, listed: 1 });
  for (const page of [2, 11]) tour.says(hero, `/honor page:${page}`);
  for (const guest of crowd) guest.is({ season_honor: 0, listed: 0 });

  const [first, second, third] = crowd;
  tour.says(third, "/duel target:@", second);
  tour.presses(second, /duel:accept/);
  for (const step of [/duel:yield:/, /duel:yielded/]) tour.presses(third, step);
  tour.says(hero, "/settings set honor-duels 1");
  tour.says(third, "/duel target:@", second);
  tour.presses(second, /duel:accept/);
  game.sqlite.exec(`update matches set state = json_set(state, '$.seats[0].wounded', json('true'))
    where status = 'live'`);
  for (const step of [/duel:yield:/, /duel:yielded/]) tour.presses(third, step);
  tour.says(third, "/log");
  tour.says(hero, "/settings set honor-duels 5");
  for (let n = 0; n < 5; n++) {
    tour.says(crowd[20], "/duel target:@", crowd[21]);
    tour.presses(crowd[21], /duel:accept/);
    for (const step of [/duel:yield:/, /duel:yielded/]) tour.presses(crowd[20], step);
  }
  tour.says(hero, "/admin audit");
  for (const [n, guest] of [first, second, third].entries()) guest.kills(crowd[n + 3]);

  for (const guest of [first, second]) {
    tour.says(guest, "/daily");
    tour.presses(guest, /daily:begin/);
    for (const step of [/duel:yield:/, /duel:yielded/]) tour.presses(guest, step);
  }
  game.sqlite.exec(`update daily_tries set reads = 'w', standing = standing - 1
    where id = (select max(id) from daily_tries)`);
  tour.presses(second, /daily:table/);

  hero.is({ level: 1 }).kills(crowd[9].is({ level: 20 }));
  tour.says(hero, "/admin end-season");
  tour.presses(hero, /admin:end-season/);
  for (const winner of [hero, rival]) {
    tour.says(hero, "/admin void user:@", winner);
    tour.presses(hero, /admin:void/);
  }
  hero.kills(crowd[8]);
  repeatLastKill(game);
  tour.says(hero, "/admin void user:@", hero);
  tour.presses(hero, /admin:void/);
  game.skip(MINUTE);
}
