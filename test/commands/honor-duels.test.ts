/** `honor-duels`, and ranked wins counted by account. */
import { expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";

const honorIn = (reply) => Number(reply.match(/\+(\d+) ⚜/)[1]);
const NONE_LEFT = "no duels for honor left today";

/** `wins` has one player beat another at level 1. Without a loser, it is someone new. */
function ladder(settings = {}) {
  const game = arena({ nowMs: Date.UTC(2026, 2, 2) });
  game.set(settings);
  let guests = 0;
  const wins = (winner, loser = game.player(`Guest${guests++}`)) => {
    game.skip(2 * MINUTE);
    return game.duel(winner.is({ level: 1, xp: 0 }), loser.is({ level: 1, xp: 0 }));
  };
  return Object.assign(game, { wins });
}

test("five duels a day can pay honor, won or lost; later ones pay experience and move the rating", () => {
  const { bram, mira, wins, skip, rows } = ladder();
  wins(mira, bram);
  expect([1, 2, 3, 4].map(() => honorIn(wins(bram)))).toEqual([50, 50, 50, 50]);
  const best = () => rows("select max(score) as score from ratings")[0].score;
  const before = best();
  expect(wins(bram)).toMatch(/\+0 ⚜.*first 5 ranked duels[\s\S]*\+100 xp/);
  expect(best()).toBeGreaterThan(before);
  expect(bram.says("/log")).toContain("(daily limit)");
  expect(honorIn(wins(mira, bram))).toBe(25);
  expect(honorIn(bram.kills(mira))).toBe(50);
  skip(DAY);
  expect(honorIn(wins(bram))).toBe(50);
});

test("a challenge names those whom it can pay none, and a friendly duel uses none up", () => {
  const { bram, mira, player, wins, duel } = ladder({ "honor-duels": 1 });
  const offer = (from, to) => {
    const text = from.says(`/duel ${to}`);
    from.presses("Cancel");
    return text;
  };
  duel(bram, mira, "friendly");
  expect(offer(bram, "@Mira")).not.toContain(NONE_LEFT);
  wins(bram, mira);
  expect(offer(bram, "@Mira")).toContain(`**Bram** and **Mira** have ${NONE_LEFT}`);
  expect(offer(player("Zed"), "@Mira")).toContain(`\n**Mira** has ${NONE_LEFT}`);
  expect(offer(bram, "")).toContain(`\n**Bram** has ${NONE_LEFT}`);
  expect(offer(mira, "@Bram friendly")).not.toContain(NONE_LEFT);
});

test.each([
  ["a new character", ({ bram }) => bram.says("/character create Wren fighter") && bram],
  ["erasure", ({ bram }) => bram.says("/privacy erase") && bram.presses("Confirm") && bram],
  ["a linked user", ({ bram, mira }) => bram.says("/admin link @Bram @Mira") && mira],
  [
    "unlinking",
    ({ bram, mira }) =>
      bram.says("/admin link @Bram @Mira") && bram.says("/admin unlink @Mira") && mira,
  ],
])("the limit holds through %s", (_, returning) => {
  const game = ladder({ "honor-duels": 1 });
  game.wins(game.bram);
  game.skip(2 * MINUTE);
  expect(game.wins(returning(game))).toMatch(/\+0 ⚜.*the first ranked duel/);
});

test("a duel within an account is one of its duels, not two", () => {
  const { bram, mira, wins } = ladder({ "honor-duels": 2 });
  bram.says("/admin link @Bram @Mira");
  wins(bram, mira);
  expect([wins(bram), wins(mira)].map(honorIn)).toEqual([50, 0]);
});

test("a win past the limit halves no later one, where repeats last the season", () => {
  const { bram, mira, wins, skip } = ladder({ "honor-duels": 1, "kill-memory": "off" });
  expect([wins(bram, mira), wins(bram, mira)].map(honorIn)).toEqual([50, 0]);
  skip(DAY);
  expect(honorIn(wins(bram, mira))).toBe(25);
});

test("classic has no limit, and a limit is a whole number from 1 to 100", () => {
  const { bram, wins } = ladder({ "honor-duels": 1 });
  for (const typed of ["0", "101", "2.5", "-1", "lots"])
    expect(bram.says(`/settings set honor-duels ${typed}`)).toContain("from 1 to 100");
  bram.says("/settings preset classic");
  if (bram.buttons.includes("Confirm")) bram.presses("Confirm");
  expect(Array.from({ length: 6 }, () => honorIn(wins(bram)))).toEqual(Array(6).fill(50));
});

test("a friend's characters of rising levels are one victim", () => {
  const { bram, mira, duel, skip } = ladder();
  const paid = [1, 2, 3].map((level) => {
    skip(2 * MINUTE);
    mira.says(`/character create Level${level} fighter`);
    return honorIn(duel(bram.is({ level: 10 }), mira.is({ level })));
  });
  expect(paid).toEqual([50, 100 / 2, Math.floor(150 / 4)]);
});
