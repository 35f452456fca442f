/** The tour's `daily-channel` and reminders: a week with an upset and a streak, and a closed DM. */
import { DAY, HOUR, MINUTE } from "../arena.js";
import { dailyTour } from "./daily-tour.js";

export function announcementTour(tour, random) {
  const { game, hero, rival } = tour;
  const nextDayAt = (hour) => game.skip(DAY - (game.nowMs % DAY) + hour * HOUR);
  const chooses = (...kinds) => {
    tour.says(hero, "/play");
    tour.presses(hero, /play:options/);
    tour.presses(hero, /reminders:open/);
    for (const kind of kinds) tour.presses(hero, new RegExp(`reminders:set:${kind}`));
  };
  game.sqlite.exec("update reminders set status = 'off'");
  tour.says(hero, "/settings set daily-channel #arena");
  chooses("challenge", "streak");
  dailyTour(tour, random, 2);
  for (let day = 0; day < 7; day++) nextDayAt(21);

  for (const refusesDms of [false, true]) {
    hero.member.refusesDms = refusesDms;
    tour.says(rival, "/duel");
    game.skip(MINUTE);
    nextDayAt(22 + Number(refusesDms));
  }
  hero.member.refusesDms = false;
  chooses();
  tour.presses(game.chat(hero.member.name)[0], /reminders:stop/);
  tour.says(hero, "/settings reset daily-channel");
}
