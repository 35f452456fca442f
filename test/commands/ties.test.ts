import { expect, test } from "vitest";
import { arena } from "../arena.js";
import { cup } from "../tournaments/cup.js";

/** A ranked win that pays no honor. */
function yields(loser, winner) {
  winner.arena.begin(loser, winner);
  loser.presses("Yield");
  loser.presses("Confirm");
}

const namesIn = (text) =>
  [...text.matchAll(/^\S+ \*\*(\w+)\*\* \d+ ⚜$/gmu)].map(([, name]) => name);

/** Bram reaches 50 first, and Mira has beaten him. */
function level() {
  const game = arena();
  const { bram, mira } = game;
  bram.kills(game.player("Idle"));
  game.skip(5 * 60_000);
  yields(bram, mira);
  return { game, award: mira.kills(game.player("Other")) };
}

test("every board, the award and the crown put two who are level in one order, and say why", () => {
  const { game, award } = level();
  const { bram, mira } = game;
  expect(award).toContain("on the board at **#1**");
  bram.says("/settings set board-channel here");
  for (const board of [game.shown(), bram.says("/honor"), bram.says("/honor all-time")]) {
    expect(namesIn(board)).toEqual(["Mira", "Bram"]);
    expect(board).toContain("Ties go to head to head");
  }
  expect(bram.says("/honor")).toContain("You are **#2**");
  expect(mira.says("/sheet")).toContain("#1");
  bram.says("/admin end-season");
  bram.presses("Confirm");
  expect(bram.says("/honor champions")).toContain("👑 **Mira**");
});

test("a voided win settles no tie, even one that paid nothing", () => {
  const { bram } = level().game;
  expect(namesIn(bram.says("/honor"))).toEqual(["Mira", "Bram"]);
  bram.says("/admin void @Mira @Bram");
  bram.presses("Confirm");
  expect(namesIn(bram.says("/honor"))).toEqual(["Bram", "Mira"]);
});

test("each player's own place is their row, across pages and past the hundredth", () => {
  const game = arena({ quiet: true });
  const players = Array.from({ length: 112 }, (_, n) => game.player(`P${n}`).is({}));
  for (const [winner, loser] of [
    [12, 8],
    [99, 96],
    [104, 97],
  ])
    yields(players[loser], players[winner]);
  for (const [n, player] of players.entries())
    player.is({ season_honor: 100 - Math.floor(n / 15), listed: 1, seniority: -n - 1 });
  const pages = Array.from({ length: 12 }, (_, n) => game.bram.says(`/honor page:${n + 1}`));
  const order = pages.flatMap(namesIn);
  expect(order.toSorted()).toEqual(players.map(({ member }) => member.name).toSorted());
  expect([0, 14, 90, 99, 104].map((n) => order[n])).toEqual(["P12", "P8", "P99", "P96", "P104"]);
  for (const player of players)
    expect(player.says("/honor")).toContain(`**#${order.indexOf(player.member.name) + 1}** with`);
  expect(pages[10]).toContain("Ties go to the first to reach the total");
});

test("equal ratings share a place, and neither is named the season's best", () => {
  const game = arena();
  const [ann, ben, cyd, dov] = ["Ann", "Ben", "Cyd", "Dov"].map((name) => game.player(name));
  game.duel(ann, ben);
  game.duel(cyd, dov);
  expect(ann.says("/honor rating").match(/🥇|🥈|🥉|#\d/gu)).toEqual(["🥇", "🥇", "🥉", "🥉", "#1"]);
  game.bram.says("/admin end-season");
  game.bram.presses("Confirm");
  expect(ann.says("/honor season:1")).not.toContain("Best rated");
});

test("equal tries at the daily fight share a place, and unequal ones show what parted them", () => {
  const game = arena();
  const players = ["Ann", "Ben", "Cyd"].map((name) => game.player(name));
  for (const player of players) {
    player.opensDaily();
    for (let turn = 0; !player.buttons.includes("Day's table"); turn++)
      player.takes(["Strike", "Parry", "Feint"][turn % 3]);
    expect(player.opensDaily()).toContain("You are #1 of");
  }
  const table = () => {
    players[0].opensDaily();
    return players[0].presses("Day's table");
  };
  expect(table().match(/`\d`/g)).toEqual(["`1`", "`1`", "`1`"]);
  game.sqlite.exec(`update daily_tries set won = 1, reads = iif(id = 3, 'www', 'wtw'),
    standing = iif(id = 3, 297, 298)`);
  expect(table()).toMatch(/`1` \*\*Cyd.* 3 reads won\n`2` \*\*Ann.* 2 reads won\n`2` \*\*Ben/);
});

test("an award that draws level says why its place is the lower", () => {
  const game = arena();
  const { bram, mira } = game;
  const zed = game.player("Zed");
  yields(zed, mira);
  expect(bram.kills(game.player("Idle"))).not.toContain("Level with");
  expect(mira.kills(game.player("Other"))).toContain(
    "**#2**\n-# Level with the place above, who got",
  );
  expect(zed.kills(game.player("Third"))).toMatch(/#3.*who leads head to head/s);
});

test("an arena's own message says what parted two on the same points", () => {
  const { start, open, fight, shown } = cup("arena");
  start();
  for (const pairing of open()) fight(pairing, pairing.players[0]);
  expect(shown()).toMatch(/\n-# Ahead .*lot/);
});
