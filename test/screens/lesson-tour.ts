/** The first spar: lost to a better stance, lost on equal ones, and won. */
import { teachingAt } from "../../src/rules/duel/lesson.js";
import { BEATS } from "../../src/rules/duel/stances.js";

export function lessonTour(tour) {
  const { game } = tour;
  const player = game.player("Любава");
  const live = () => game.rows("select * from matches where status = 'live' and format = 'lesson'");
  const slips = [({ foes }) => BEATS[foes], ({ foes }) => foes, ({ move }) => move];
  tour.says(player, "/play");
  for (const pattern of [/character:class:fighter/, /play:home/]) tour.presses(player, pattern);
  for (const slip of slips) {
    tour.says(player, "/play");
    for (const pattern of [/spar:pick/, /spar:fair/, /why:round/, /duel:return/])
      tour.presses(player, pattern);
    for (let [match] = live(); match; [match] = live()) {
      const state = JSON.parse(match.state);
      const teaching = teachingAt(JSON.parse(match.setup), state);
      const wanted = teaching.foes && slip(teaching);
      const move = wanted && wanted !== state.seats[0].offBalance ? wanted : teaching.move;
      tour.presses(player, new RegExp(`:move:${match.number}:${state.round}:${move}$`));
    }
  }
  // Each next step in turn, as the last gives way.
  for (let visits = 0; visits < 16; visits++) tour.says(player, "/play");
}
