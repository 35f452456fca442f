import { textOf } from "../../src/core/chat/components.js";
import { arena, SECOND } from "../arena.js";
import { cup } from "./cup.js";

/** A league that Bram has created, with arenas of 15 s. The earlier in `names`, the better a player is. */
export function league(options, names, game = arena(), name = "Winter") {
  const held = cup(`/league create "${name}" "Friday 20:00" length:"15 s" ${options}`, [], game);
  const { players, row, open, fight } = held;
  players.push(...names.map((name) => game.player(name)));
  const better = (pairing) => players.find((player) => pairing.players.includes(player));
  const toCheckIn = () => {
    const { checks_in, remind_at_ms } = row();
    if (checks_in && remind_at_ms) game.skip(remind_at_ms - game.nowMs);
  };
  const join = (some) => {
    toCheckIn();
    return some.map((player) => player.presses("Join"));
  };
  const toStart = () => {
    toCheckIn();
    game.skip(row().scheduled_at_ms - game.nowMs);
  };
  const round = (winnerOf = better) => {
    for (const pairing of open()) fight(pairing, winnerOf(pairing));
  };
  /** The live table, wherever it is. */
  const tableBody = () => {
    const [{ message_id }] = game.rows(
      "select * from live_messages where kind = 'league' order by id desc",
    );
    return game.discord().history.byId(message_id).body;
  };
  return {
    ...held,
    ...{ join, toCheckIn, toStart, round },
    /** An arena in which each of these fights one duel. */
    week(some = players, winnerOf = better) {
      join(some);
      toStart();
      round(winnerOf);
      game.skip(15 * SECOND);
    },
    final(some = players) {
      join(some);
      toStart();
      held.playOut();
    },
    stored: () => game.rows("select * from leagues where number > 0 order by number desc")[0],
    tableBody,
    table: () => textOf(tableBody()),
    /** Everyone then goes to `next`. */
    deleteChannel(next) {
      const { channels } = game.server;
      const [gone] = channels.splice(channels.indexOf(players[0].channel), 1);
      const { guildCache } = game;
      const channel = (id) => (id === gone.id ? undefined : guildCache.channel(id));
      game.guildCache = { ...guildCache, channel };
      for (const player of [...players, game.bram, game.mira]) player.channel = next;
    },
  };
}
