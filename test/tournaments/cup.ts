import { textOf } from "../../src/core/chat/components.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
import { arena, Player } from "../arena.js";

const NAMES = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo".split(" ");

/**
 * A tournament that Bram has created, by these options or this whole command, and these players have
 * joined. It is played by its own buttons.
 */
export function cup(options, names = 4, game = arena()) {
  const players = (typeof names === "number" ? NAMES.slice(0, names) : names).map((name) =>
    game.player(name),
  );
  const created = game.bram.says(
    options.startsWith("/") ? options : `/tournament create ${options}`,
  );
  if (game.bram.wasPrivate) throw new Error(created);
  const message = game.latest();
  const control = (label) => {
    const found = controlsOf(message.body).find((each) => each.label === label);
    if (!found) throw new Error(`The tournament has no ${label}`);
    return { message, body: message.body, control: found };
  };
  const join = control("Join");
  for (const player of players) player.presses(join);

  const row = () => game.rows("select * from tournaments order by id desc")[0];
  /** The same member, in the channel or the thread that the pairings go to. */
  const atVenue = (player) => {
    const channel = game.server.channels.find(({ id }) => id === row().thread_id) ?? player.channel;
    return new Player(game, player.member, game.server, channel);
  };
  const playerOf = (entrantId) => {
    const [{ discord_id: id }] = game.rows(
      "select discord_id from named_members m join entrants e on e.member_id = m.id where e.id = ?",
      entrantId,
    );
    return [game.bram, game.mira, ...players].find(({ member }) => member.id === id);
  };
  /** The pairings that have no result, each with its two players and its message. */
  const open = () =>
    game.rows("select * from pairings where result is null order by id").map((pairing) => {
      const subject = pairing.match_id ? ["match", pairing.match_id] : ["pairing", pairing.id];
      const [live] = game.rows(
        "select * from live_messages where kind = ? and subject_id = ?",
        ...subject,
      );
      const shown = game.discord().history.byId(live.message_id);
      return {
        ...pairing,
        players: [playerOf(pairing.first_id), playerOf(pairing.second_id)],
        text: () => textOf(shown.body),
        message: shown,
        press(player, label) {
          const found = controlsOf(shown.body).find((each) => each.label.endsWith(label));
          return atVenue(player).presses({ message: shown, body: shown.body, control: found });
        },
      };
    });

  const ready = (pairing) => {
    for (const player of pairing.players) pairing.press(player, "Ready");
  };
  const setState = (pairing, changes) =>
    game.sqlite.exec(`update matches set state = json_set(state, ${changes})
      where id = (select match_id from pairings where id = ${pairing.id})`);
  const BALANCED = "'$.seats[0].offBalance', null, '$.seats[1].offBalance', null";
  const hp = (first, second) =>
    `'$.seats[0].condition.hp', ${first}, '$.seats[1].condition.hp', ${second}, ${BALANCED}`;

  /** Fights a pairing to a kill, with hit points propped. With no winner, it is drawn. */
  const fight = (pairing, winner?) => {
    ready(pairing);
    const seat = pairing.players.indexOf(winner);
    if (!winner)
      game.sqlite.exec(
        "update matches set setup = json_set(setup, '$.limits.rounds', 1) where id = (select max(id) from matches)",
      );
    while (!game.isOver(pairing.message.body)) {
      setState(pairing, hp(seat === 1 ? 1 : 99, seat === 0 ? 1 : 99));
      for (const player of pairing.players)
        pairing.press(player, player === winner ? "Strike" : "Feint");
    }
  };
  const of = (player) => open().find((pairing) => pairing.players.includes(player));
  return {
    ...{ game, players, message, control, join, row, open, of, ready, fight, atVenue },
    start: () => game.bram.says("/tournament start"),
    wins: (player) => fight(of(player), player),
    /** Whoever joined first wins each duel, until there is none left. */
    playOut() {
      for (let [next] = open(); next; [next] = open())
        fight(
          next,
          players.find((player) => next.players.includes(player)),
        );
    },
    shown() {
      game.skip(3000);
      return textOf(message.body);
    },
  };
}
