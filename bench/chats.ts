/** What 100,000 chats cost those who are not in them: a tick, an attack, and a new connection. */

import { Desk } from "./desk.js";
import { figure, median, table, verdict } from "./figures.js";
import { memberOf } from "./populate.js";

const CHATS = 100_000;
const ROUNDS = 1000;
const MOST_RATIO = 1.2;

/** Each has two members, and was last checked for use at some time in the past year. */
function addChats({ sqlite }: Desk): void {
  const nowMs = Date.now();
  sqlite.exec(`begin;
    with recursive each(n) as (select 1 union all select n + 1 from each where n < ${CHATS})
    insert into servers (guild_id, kind, hash_key, settings, season_started_at_ms, use_check_at_ms)
    select cast(900000000000000000 + n as text), 'dm', hex(randomblob(16)), '{}', ${nowMs}, ${nowMs} + 3600000 + n * 300000 from each;
    insert into members (server_id, hash, seen_at_ms, id_bucket)
    select id, hex(randomblob(11)), ${nowMs}, abs(random()) % 65521
    from servers, (select 1 union select 2) where kind = 'dm';
    commit`);
}

const MEASURES: Record<string, (desk: Desk, round: number) => number> = {
  "A tick": (desk) => desk.timeInputs([{ kind: "tick" }]).tookMs,
  "`/attack` in a server"(desk, round) {
    const [attacker, target] = [0, 1].map((seat) => memberOf(desk.servers[0], 2 * round + seat));
    return desk.time([attacker.rightClicks(target, "Attack")], /attacks/);
  },
  "Discord's list of servers": (desk) =>
    desk.timeInputs([{ kind: "servers", guildIds: desk.servers.map(({ id }) => id) }]).tookMs,
};

export function chats(): void {
  console.log(`Dispatch with no chats, and with ${figure(CHATS)}, taking turns`);
  const desks = [new Desk(1), new Desk(1)];
  addChats(desks[1]);
  for (const desk of desks) desk.timeInputs([{ kind: "servers", guildIds: [] }]);
  const results = Object.entries(MEASURES).map(([label, measure]) => {
    const rounds = Array.from({ length: ROUNDS }, (_, n) => desks.map((desk) => measure(desk, n)));
    const [none, many] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    return { label, none, many };
  });
  for (const desk of desks) desk.close();
  table([
    ["Median, µs", "No chats", `${figure(CHATS)} chats`],
    ...results.map(({ label, none, many }) => [label, figure(1000 * none), figure(1000 * many)]),
  ]);
  const worst = Math.max(...results.map(({ none, many }) => many / none));
  verdict(
    `the most that one grew was ${figure(worst, 2)} times`,
    `${MOST_RATIO} at most`,
    worst <= MOST_RATIO,
  );
}
