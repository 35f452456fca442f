import { expect, test } from "vitest";
import { calendarDay } from "../../src/core/time.js";
import { PAID_SPARS_A_DAY } from "../../src/rules/career.js";
import { arena, DAY, HOUR } from "../arena.js";

/** It begins at noon UTC: three hours before midnight in Tokyo, and four before Singapore's. */
function sparring(settings = {}) {
  const game = arena();
  game.set(settings);
  const spars = () => {
    game.mira.is({ level: 1, xp: 0 }).says("/spar");
    return game.finish(game.mira);
  };
  const isPaid = () => /\+\d+ xp/.test(spars());
  const usesUp = () => Array.from({ length: PAID_SPARS_A_DAY }, isPaid);
  return { game, spars, isPaid, usesUp };
}

const stamp = (ms) => `<t:${ms / 1000}:R>`;

test("daily limits clear at the zone's midnight, which is the time that they give", () => {
  const { game, spars, isPaid, usesUp } = sparring({ "time-zone": "Asia/Tokyo" });
  const midnight = stamp(game.nowMs + 3 * HOUR);
  const returns = () => ["/pvp off", "/pvp on"].map((line) => game.bram.says(line))[1];
  usesUp();
  returns();
  expect(spars()).toContain(`More pay ${midnight}`);
  expect(returns()).toContain(midnight);
  game.skip(3 * HOUR - 1);
  expect(isPaid()).toBe(false);
  game.skip(1);
  expect(usesUp()).not.toContain(false);
  expect(returns()).not.toContain("once a day");
  game.skip(10 * HOUR);
  expect(isPaid(), "midnight UTC").toBe(false);
  expect(game.bram.says("/rules repeats")).toContain("midnight, `Asia/Tokyo` time");
});

test("a pair's repeats and rated duels go by the zone too", () => {
  const game = arena();
  game.set({ "time-zone": "America/New_York" });
  const duel = () => game.duel(game.bram, game.mira);
  for (let wins = 0; wins < 3; wins++) duel();
  game.skip(13 * HOUR);
  expect(duel()).toContain("Unrated");
  game.skip(4 * HOUR);
  const fresh = duel();
  expect(fresh).not.toContain("Unrated");
  expect(fresh).toContain("+50 ⚜");
});

test("changing the zone clears nothing, and hopping between zones brings one early midnight", () => {
  const { game, isPaid, usesUp } = sparring();
  usesUp();
  for (const zone of ["Pacific/Kiritimati", "Pacific/Honolulu", "Asia/Tokyo"]) {
    game.set({ "time-zone": zone });
    expect(isPaid(), zone).toBe(false);
  }
  game.skip(3 * HOUR);
  expect(usesUp()).not.toContain(false);
  const dayEndMs = game.nowMs + DAY;
  for (const zone of ["Asia/Singapore", "Asia/Jakarta", "Asia/Dhaka"]) {
    game.set({ "time-zone": zone });
    game.skip(HOUR);
    expect(isPaid(), zone).toBe(false);
  }
  expect(game.bram.says("/settings set time-zone Tokyo")).toContain(stamp(dayEndMs));
});

test.each([
  ["Europe/Warsaw", "2027-03-28", 23],
  ["Europe/Warsaw", "2027-10-31", 25],
  ["America/Santiago", "2027-09-05", 23],
])("in %s, %s has %i hours, and meets the days beside it", (zone, date, hours) => {
  const { startMs, endMs } = calendarDay(zone, Date.parse(`${date}T15:00Z`));
  expect(endMs - startMs).toBe(hours * HOUR);
  expect(calendarDay(zone, startMs - 1).endMs).toBe(startMs);
  expect(calendarDay(zone, endMs).startMs).toBe(endMs);
});
