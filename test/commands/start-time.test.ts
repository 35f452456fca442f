import { expect, test } from "vitest";
import { readStart, weekAfter } from "../../src/game/tournaments/start-time.js";

/** A Wednesday, 13:00 in Warsaw, whose clocks go forward on the Sunday. */
const NOW_MS = Date.parse("2027-03-24T12:00Z");
const read = (typed) => readStart(typed, NOW_MS, "Europe/Warsaw");

test.each([
  ["03-24T12:10", ["10 min", "10", "in 10 minutes", "１０分後", "600s"]],
  ["03-24T13:30", ["1h 30m", "1h30m", "1.5 hours", "in an hour and 30 min"]],
  ["03-24T19:00", ["20:00", "8pm", "at 8 P.M.", "today 20:00", "tonight at 8pm", "Wed 20:00"]],
  ["03-25T12:00", ["13:00", "tomorrow 1pm", "mañana a las 13:00", "jutro o 13:00"]],
  ["03-24T23:00", ["12am", "midnight"]],
  ["03-26T19:00", ["Friday 20:00", "fri 8pm", "next Friday, 20:00", "on Friday at 20"]],
  ["03-26T19:00", ["sexta-feira 20h", "viernes 20:00", "vendredi à 20h00", "Freitag um 20.00"]],
  ["03-26T19:00", ["piątek 20:00", "金曜日 20:00", "金曜20時"]],
  ["03-28T18:00", ["Sunday 20:00", "2027-03-28 20:00", "2027-03-28T20:00"]],
  ["03-28T01:30", ["Sunday 2:30"]],
  ["03-31T10:00", ["Wednesday noon"]],
])("%s UTC is %j", (expected, spellings) => {
  for (const typed of spellings) expect(read(typed), typed).toBe(Date.parse(`2027-${expected}Z`));
});

test("what is unclear, impossible or past is not read", () => {
  const unclear = ["", "soon", "Friday", "Friday 8", "t 20:00", "20 30", "9".repeat(30)];
  const impossible = ["25:00", "20:60", "13pm", "-5 min", "0 min", "2027-02-30 20:00"];
  for (const typed of [...unclear, ...impossible, "today 9:00", "2026-01-08 20:00"])
    expect(read(typed), typed).toBeUndefined();
});

test("a week later is the same time on the clock, across daylight saving", () => {
  const next = (iso, zone) => new Date(weekAfter(Date.parse(iso), zone)).toISOString();
  expect(next("2027-03-26T19:00Z", "Europe/Warsaw")).toBe("2027-04-02T18:00:00.000Z");
  expect(next("2027-11-06T00:00Z", "America/New_York")).toBe("2027-11-13T01:00:00.000Z");
  expect(next("2027-03-26T19:00Z", "UTC")).toBe("2027-04-02T19:00:00.000Z");
});
