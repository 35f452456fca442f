/** What a player does must not read more as the history behind it grows. */
import { expect, test, vi } from "vitest";
import { arena, DAY } from "../arena.js";
import { cup } from "../tournaments/cup.js";

/** How many rows `work` is given, and the plan of each query that it runs, by default without a limit. */
function reading(game, work, explains = (query) => !/ limit /.test(query)) {
  const statement = Object.getPrototypeOf(game.sqlite.prepare("select 1"));
  const spies = ["all", "get"].map((method) => vi.spyOn(statement, method));
  work();
  const rows = spies.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value ?? [])).length;
  const queries = new Map(
    spies.flatMap(({ mock }) => mock.contexts.map(({ source }, n) => [source, mock.calls[n]])),
  );
  for (const spy of spies) spy.mockRestore();
  const plans = [...queries]
    .filter(([query]) => explains(query))
    .flatMap(([query, values]) => game.rows(`explain query plan ${query}`, ...values));
  return { rows, plans: plans.map(({ detail }) => detail).join("\n") };
}

function yieldDaily(player) {
  player.opensDaily();
  player.presses("Yield");
  return player.presses("Confirm");
}

test("a duel, a spar and a daily fight walk through nobody's past matches", () => {
  const game = arena();
  const { plans } = reading(game, () => {
    game.duel(game.bram, game.mira);
    game.bram.says("/spar");
    yieldDaily(game.mira);
  });
  expect(plans).toContain("seats_rival");
  expect(plans).not.toContain("seats_member");
});

test("an export and an erasure find the fights of a shade and of the Master by their own indexes", () => {
  const game = arena();
  const bram = game.bram.is({});
  const { plans } = reading(
    game,
    () => {
      bram.says("/privacy export");
      bram.says("/privacy erase");
      bram.presses("Confirm");
    },
    () => true,
  );
  expect(plans).toContain("INDEX seats_shade");
  expect(plans).toContain("COVERING INDEX seats_master");
});

test("home looks for a rival without walking through the server's members", () => {
  const game = arena();
  const bram = game.bram.is({ level: 2 });
  const { plans } = reading(
    game,
    () => bram.says("/play"),
    (query) => /"has_left" = /.test(query),
  );
  expect(plans).toMatch(/SEARCH members .*\(server_id=\? AND \w+>\?\)/);
});

test("a duel in an arena reads none of its earlier pairings", () => {
  const [few, many] = [0, 500].map((earlier) => {
    const { game, start, wins, players, shown } = cup("arena", 4);
    start();
    for (let added = 0; added < earlier; added++)
      game.sqlite.exec(`insert into pairings (server_id, tournament_id, first_id, second_id, result)
        values (1, 1, 1, 2, 'void')`);
    return reading(game, () => {
      wins(players[0]);
      shown();
    });
  });
  expect(many.rows).toBe(few.rows);
  expect(many.plans).not.toContain("pairings_tournament");
});

test("an arena that began before tallies were stored has the same table", () => {
  const [kept, rebuilt] = [false, true].map((older) => {
    const { game, start, wins, players, shown, open } = cup("arena", 4);
    start();
    wins(players[0]);
    if (older) game.sqlite.exec("delete from tallies");
    const tables = [game.bram.says("/tournament show")];
    for (let duels = 0; duels < 2; duels++) {
      wins(open()[0].players[0]);
      tables.push(shown());
    }
    return tables;
  });
  expect(rebuilt).toEqual(kept);
});

test("the daily's rank counts no tries one by one, and follows bars, erasures and returns", () => {
  const game = arena();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => game.player(name));
  for (const player of [ann, bob, cy]) yieldDaily(player);
  expect(reading(game, () => cy.opensDaily()).plans).not.toContain("daily_tries_table");
  const players = () => Number(/#1 of (\d+)/.exec(cy.opensDaily())[1]);
  expect(players()).toBe(3);
  game.bram.says("/admin bar @Ann");
  expect(players()).toBe(2);
  bob.says("/privacy erase");
  bob.presses("Confirm");
  expect(players()).toBe(1);
  game.bram.says("/admin unbar @Ann");
  bob.opensDaily();
  expect(players()).toBe(3);
});

test("an old day's tries are pruned a few at a time", () => {
  const game = arena();
  yieldDaily(game.bram);
  game.sqlite.exec(`with recursive numbers(n) as (select 100 union all select n + 1 from numbers limit 5000)
    insert into daily_tries (server_id, daily_id, member_id, character_id, match_id, streak)
    select 1, 1, n, n, n, 1 from numbers`);
  game.nowMs += 100 * DAY;
  game.dispatch([{ kind: "tick" }]);
  expect(game.rows("select id from daily_tries").length).toBeGreaterThan(4000);
  game.skip(1000);
  expect(game.rows("select id from dailies union all select id from daily_tries")).toEqual([]);
});
