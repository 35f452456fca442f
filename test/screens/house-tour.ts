/** The tour's houses: making them, their table, a duel and the boards under banners, and battles. */
import { DAY, MINUTE, SECOND } from "../arena.js";
import { answerPairings } from "./tournament-tour.js";

const NAMES = ["Львы", "Волки", "Совы", "Змеи", "Лисы", "Быки", "Орлы"].map(
  (name) => `${name}-северных-земель`,
);

function adminTour(tour, roles) {
  const { game, hero } = tour;
  const change = (verb, role, raw?) => hero.says(`/house ${verb} @${role.name}`, raw);
  tour.says(hero, "/tournament create arena teams:houses");
  for (const role of roles) {
    tour.says(hero, "/house show");
    change("add", role);
  }
  change("add", roles[0]);
  change("add", roles[0], { role: game.server.id });
  change("remove", roles[6]);
  change("remove", roles[5]);
  for (const facts of [undefined, { managed: true, permissions: 0n, position: 1 }]) {
    game.guildCache = { ...game.server.guildCache, role: () => facts };
    const interaction = hero.interaction(`/house add @${roles[6].name}`);
    delete interaction.data.resolved;
    hero.sends(interaction);
  }
  game.guildCache = game.server.guildCache;
  change("add", roles[5]);
}

function battleTour(tour, random, players, rounds) {
  const { game, hero } = tour;
  tour.says(hero, '/tournament create arena length:"4 min" teams:houses');
  for (const player of players) {
    tour.presses(player, /tournament:join/);
    if (player === players[0]) tour.says(hero, "/tournament start");
  }
  tour.says(hero, "/tournament start");
  game.skip(SECOND);
  for (const coming of rounds) {
    answerPairings(tour, players, coming, random);
    for (const player of players) tour.says(player, "/tournament show");
  }
  game.skip(5 * MINUTE);
  tour.presses(hero, /tournament:details/);
}

export function houseTour(tour, random) {
  const { game, hero, rival } = tour;
  const roles = NAMES.map((name) => game.server.role(name));
  adminTour(tour, roles);
  hero.member.roles = roles.slice(0, 3);
  rival.member.roles = [roles[1]];
  tour.says(hero, "/tournament create arena teams:houses");
  for (const player of [hero, game.player("Бездомный")]) tour.presses(player, /tournament:join/);
  tour.says(hero, "/tournament cancel");
  tour.says(hero, "/tournament create knockout teams:houses");
  tour.says(hero, "/house show");
  hero.member.roles = roles.slice(0, 2);
  tour.presses(hero, /house:choose:.*3$/);
  tour.presses(hero, /house:choose:.*1$/);
  game.skip(DAY);
  hero.kills(rival);
  for (const line of ["/honor", "/honor rating", "/sheet", "/help", "/house show"])
    tour.says(hero, line);
  tour.presses(hero, /house:best/);
  tour.says(hero, "/admin end-season");
  tour.presses(hero, /admin:end-season/);
  game.skip(MINUTE);
  tour.says(hero, "/house show");

  // Twelve in one house, so that its scorers rest while the others' are free.
  const crowd = [..."абвгдежзиклмнопрст"].map((letter, n) => {
    const player = game.player(`Ратник-${letter}`);
    player.member.roles = [roles[n < 11 ? 0 : 1 + (n % 4)]];
    return player;
  });
  battleTour(tour, random, [hero, rival, ...crowd], [2]);
  for (const role of roles.slice(0, 6)) hero.says(`/house remove @${role.name}`);
}
