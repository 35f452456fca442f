/** A league of 100 members, by the real commands, with all that can go wrong in its weeks. */
import { parse } from "csv-parse/sync";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../arena.js";
import { league } from "./league.js";

/** The manual's rules, written again without the game's code. It reads only the standings. */
function recount(standings) {
  const arenas = standings.filter(({ format }) => format === "arena");
  const weeks = [...new Set(arenas.map(({ tournament }) => tournament))];
  const worth = (place) => [25, 20, 16, 13][place - 1] ?? Math.max(1, 16 - place);
  const placed = arenas.filter(({ place, in_table }) => place && in_table === "yes");
  const rows = [...new Set(placed.map(({ player }) => player))].map((player) => {
    const places = weeks.map((week) =>
      Number(placed.find((row) => row.player === player && row.tournament === week)?.place ?? 999),
    );
    const [worst, ...rest] = places
      .map((place) => (place === 999 ? 0 : worth(place)))
      .sort((a, b) => a - b);
    const points = rest.reduce((a, b) => a + b);
    return { player, points, order: [-points, -worst, ...places.reverse()] };
  });
  rows.sort((a, b) => a.order.map((value, n) => value - b.order[n]).find(Boolean) ?? 0);
  return rows.map(({ player, points }) => ({ player, points: `${points}` }));
}

test("a league of 100 over five weeks ends with one champion, and its table equals a recount", () => {
  const random = seedrandom("league");
  const names = Array.from({ length: 100 }, (_, n) => `Fighter${n}`);
  const held = league("weeks:5", names);
  const { game, players, row } = held;
  const gone = new Set();
  const confirmed = (player, line) => {
    player.says(line);
    if (player.buttons.includes("Confirm")) player.presses("Confirm");
  };
  const exported = () => {
    game.skip(MINUTE);
    game.bram.says("/league export");
    const read = (what) =>
      parse(game.bram.answer.files.find(({ name }) => name.endsWith(`-${what}.csv`)).text, {
        bom: true,
        columns: true,
      });
    return { table: read("table"), standings: read("standings"), duels: read("duels") };
  };
  const ranked = () => exported().table.map(({ name }) => players[names.indexOf(name)]);
  const anyResult = ({ players: pair }) =>
    random() < 0.1 ? undefined : pair[Number(random() < 0.5)];
  /** More want to play than an arena holds. */
  const enter = () =>
    held.join(
      players
        .filter((player) => !gone.has(player))
        .map((player) => ({ player, lot: random() }))
        .sort((a, b) => a.lot - b.lot)
        .slice(0, 68)
        .map(({ player }) => player),
    );
  const erase = (player) => {
    confirmed(player, "/privacy erase");
    gone.add(player);
  };
  const playWeek = (midway = () => {}) => {
    held.toStart();
    const { id } = row();
    held.round(anyResult);
    game.restart();
    midway();
    held.round(anyResult);
    game.skip(15 * SECOND);
    expect(held.stored().week_ids).toContain(`${id}]`);
  };

  enter();
  playWeek();

  enter();
  game.nowMs = row().scheduled_at_ms + 3 * HOUR;
  game.restart();
  expect(held.table()).toContain("Week 2 of 5");
  enter();
  playWeek(() => erase(held.open()[0].players[0]));

  enter();
  confirmed(game.bram, "/tournament skip");
  const [first, barred] = ranked();
  erase(first);
  enter();
  playWeek();
  confirmed(game.bram, `/admin bar @${barred.member.name}`);
  gone.add(barred);

  const hall = game.server.channel("hall");
  game.bram.channel = game.mira.channel = hall;
  game.duel(game.bram, game.mira, "friendly");
  enter();
  held.deleteChannel(hall);
  playWeek();
  expect(held.stored().channel_id).toBe(hall.id);

  enter();
  playWeek();
  const [absent, ...present] = ranked().slice(0, 12);
  held.join(present);
  game.restart();
  held.final([]);

  const atTheEnd = exported().table.map(({ player, name }) =>
    name === present[9].member.name ? "erased_1" : player,
  );
  erase(present[9]);
  confirmed(game.bram, `/admin bar @${present[10].member.name}`);

  const { table, standings, duels } = exported();
  expect(table.map(({ player }) => player)).toEqual(atTheEnd);
  expect(table.map(({ name }) => name)).not.toContain(barred.member.name);
  const expected = recount(standings);
  expect(expected.length).toBeGreaterThan(85);
  const scored = table.filter(({ points }) => points !== "0");
  expect(scored.map(({ player, points }) => ({ player, points }))).toEqual(expected);
  expect(duels.filter(({ result }) => result === "win").length).toBeGreaterThan(250);

  const final = standings.filter(({ format }) => format === "knockout");
  expect(final.toSorted((a, b) => a.seed - b.seed).map(({ player }) => player)).toEqual(
    expected.slice(1, 9).map(({ player }) => player),
  );
  const winners = final.filter(({ place }) => place === "1").map(({ name }) => name);
  const sheets = players.filter(
    (each) => !gone.has(each) && each.says("/sheet").includes("Won League"),
  );
  expect(sheets.map(({ member }) => member.name)).toEqual(winners);
  expect(winners).toHaveLength(1);
  expect(held.table()).toContain(`**${winners[0]}** wins the league`);
  expect(absent.says("/league show")).toContain("You are #1");
  expect(JSON.stringify([table, standings, duels])).not.toContain(`"${first.member.name}"`);
  expect(game.rows("select * from tournaments where due_at_ms is not null")).toEqual([]);
  expect(game.offLedger()).toEqual([]);
});
