/** The tour's leagues: one played to its final, one that its table decides, one whose final is abandoned, and one cancelled. */
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { MINUTE, SECOND } from "../arena.js";
import { answerPairings } from "./tournament-tour.js";

export function leagueTour(tour, random) {
  const { game, hero, rival } = tour;
  const players = [hero, rival];
  const latest = () => game.rows("select * from tournaments order by id desc")[0];
  const toReminder = () => game.skip((latest().remind_at_ms ?? game.nowMs) - game.nowMs);
  const toStart = () => {
    toReminder();
    game.skip(latest().scheduled_at_ms - game.nowMs);
  };
  const create = (options) =>
    tour.says(hero, `/league create ${"Ж".repeat(32)} ${options} length:"20 s"`);
  const show = () => {
    for (const player of [...players, game.player("Зритель")]) tour.says(player, "/league show");
  };
  const playEvening = () => {
    const { id } = latest();
    for (const player of players) tour.presses(player, /tournament:join/);
    toStart();
    while (latest().id === id && latest().status === "running")
      answerPairings(tour, players, 2, random);
    show();
  };

  for (const line of ["show", "show 9"]) tour.says(hero, `/league ${line}`);
  tour.says(hero, "/settings reset champion-role");
  create("5h prize:champion-role");
  hero.says("/league create Ж 5h weeks:2", { weeks: 99 });
  hero.says(`/settings set champion-role <@&${game.server.roles[0].id}>`);
  const [question] = game.discord().history.visible(hero.origin);
  tour.use(hero, question, controlsOf(question.body)[0]);
  create("5h weeks:2 prize:champion-role");
  tour.presses(hero, /league:confirm/);
  create("5h");
  playEvening();
  const { channel } = hero;
  for (const to of [game.server.channel("arena"), channel]) {
    hero.channel = to;
    tour.says(hero, "/league show");
    tour.presses(hero, /league:move/);
  }
  playEvening();
  tour.says(hero, "/tournament start");
  tour.presses(game.player("Зритель"), /tournament:join/);
  playEvening();
  for (const player of players) tour.says(player, "/sheet");
  tour.says(hero, "/league export");
  tour.says(hero, "/settings reset champion-role");

  create('"10 min" weeks:2');
  playEvening();
  for (let lost = 0; lost < 6; lost++) toStart();
  show();

  create('"10 min" weeks:2');
  playEvening();
  playEvening();
  toReminder();
  for (const player of players) tour.presses(player, /tournament:join/);
  toStart();
  answerPairings(tour, players, 2, random);
  while (latest().status === "running") answerPairings(tour, players, 0, random);
  show();

  create('"10 min"');
  game.skip(SECOND);
  tour.presses(hero, /tournament:join/);
  tour.says(hero, "/tournament cancel");
  tour.says(hero, "/league cancel");
  tour.presses(hero, /league:cancelled/);
  game.skip(MINUTE);
}
