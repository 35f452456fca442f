/** The tour's tournaments: entries, pairings, walkovers, standings and podiums, in both formats. */
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { DAY, MINUTE, SECOND } from "../arena.js";

const PAGES = /^h1:(?!tournament:(show|details))/;

/** In each pairing that is waiting, the first `coming` of its two press Ready, and any duel is fought. */
export function answerPairings(tour, players, coming, random) {
  const { game } = tour;
  for (const message of game.discord().history.visible()) {
    const ready = controlsOf(message.body).find(({ customId }) => customId.includes(":ready:"));
    if (!ready || message.privateTo) continue;
    const pair = players.filter(({ member }) => JSON.stringify(message.body).includes(member.id));
    tour.says(pair[0], "/tournament show");
    for (const player of pair.slice(0, coming)) tour.use(player, message, ready);
    tour.says(pair[0], "/tournament show");
    if (coming === 2) tour.fight(pair, random, message);
  }
  game.skip((coming === 2 ? 21 : 90) * SECOND);
}

function open(tour, options, players) {
  tour.says(tour.hero, `/tournament create ${options}`);
  for (const player of players) tour.presses(player, /tournament:join/);
}

/** A start to confirm, each limit on a member, and each way for a series to end. */
function organisingTour(tour, member) {
  const { game, hero } = tour;
  const weekly = '/tournament create arena start:"10 min" repeat:weekly';
  tour.says(member, weekly);
  tour.says(member, "/tournament create arena start:5h");
  tour.presses(member, /tournament:confirm/);
  const { channel } = member;
  member.channel = game.server.channel("arena");
  tour.says(member, "/tournament create arena");
  member.channel = channel;
  game.skip(120 * MINUTE);
  tour.says(hero, weekly);
  member.channel = game.server.channel("arena");
  tour.says(member, "/tournament create arena");
  member.channel = channel;
  for (const days of [1, 7, 7]) game.skip(days * DAY);
  tour.says(hero, weekly);
  tour.says(hero, "/settings set channels #arena");
  game.skip(10 * MINUTE);
  tour.says(hero, "/settings reset channels");
}

/** The form, a role, the reminder, a skipped week, a removal that is undone, and a waiting list. */
function eventTour(tour, member) {
  const { game, hero } = tour;
  const role = game.server.role("Львы");
  tour.says(hero, "/tournament show");
  tour.presses(hero, /tournament:set-up/);
  tour.says(
    hero,
    `/tournament create arena name:${"Ж".repeat(32)} start:5h repeat:weekly role:Львы`,
  );
  tour.presses(hero, /tournament:confirm/);
  tour.presses(member, /tournament:join/);
  member.member.roles = [role];
  tour.presses(member, /tournament:join/);
  member.member.roles = [];
  game.skip(285 * MINUTE);
  tour.says(hero, "/tournament skip");
  tour.presses(hero, /tournament:skipped/);
  tour.says(hero, "/tournament remove @", member);
  tour.says(hero, "/tournament skip");
  tour.presses(member, /tournament:join/);
  tour.says(hero, "/tournament remove @", member);
  tour.presses(hero, /tournament:readmit/);
  tour.says(hero, "/admin audit");
  tour.says(hero, "/tournament cancel");

  const crowd = Array.from({ length: 65 }, (_, index) => game.player(`Гость ${index}`));
  open(tour, "arena", crowd);
  tour.says(hero, "/tournament show");
  for (const page of [1, 2, 3, 4])
    tour.presses(hero, new RegExp(`tournament:details:\\d+:${page}`));
  tour.says(hero, "/tournament skip");
  tour.presses(crowd[0], /tournament:leave/);
  tour.says(hero, "/tournament cancel");
  tour.presses(hero, /tournament:cancelled/);
}

/** `others` are the names of the players beside the tour's own two. */
export function tournamentTour(tour, random, others = ["Мстислава", "Святополк", "Радомира"]) {
  const { game, hero, rival } = tour;
  const players = [hero, rival, ...others.map((name) => game.player(name))];
  const isRunning = () =>
    game.rows("select * from tournaments where status = 'running'").length > 0;
  const browse = () => {
    for (const player of players.slice(0, 3)) tour.says(player, "/tournament show");
    tour.explore(players[2], { skip: PAGES });
  };
  browse();
  for (const options of [
    "arena start:7:77",
    "arena length:0",
    "knockout length:7",
    "arena final:best-of-three",
  ])
    tour.says(hero, `/tournament create ${options}`);

  organisingTour(tour, players[2]);
  eventTour(tour, players[2]);

  game.deny("CreatePublicThreads", "AttachFiles");
  open(tour, 'knockout start:"10 min" repeat:weekly final:best-of-three', players);
  game.server.denied.delete("AttachFiles");
  browse();
  game.skip(10 * MINUTE);
  while (isRunning()) {
    browse();
    answerPairings(tour, players, 2, random);
  }
  browse();
  tour.says(players[2], "/tournament cancel");
  tour.says(hero, "/tournament cancel");

  open(tour, 'arena length:"3 min"', players);
  tour.says(hero, "/tournament start");
  for (const coming of [2, 1]) answerPairings(tour, players, coming, random);
  browse();
  tour.says(hero, "/tournament remove @", players[2]);
  tour.presses(rival, /tournament:leave/);
  answerPairings(tour, players, 0, random);
  browse();
  for (const player of players.slice(0, 5)) tour.says(player, "/sheet");

  tour.says(hero, "/tournament export");

  open(tour, "arena", [rival]);
  const [{ number }] = game.rows("select max(number) as number from tournaments");
  tour.says(hero, `/tournament export ${number}`);
  tour.says(hero, "/tournament start");
  tour.says(hero, "/tournament cancel");
  game.skip(DAY);
}
