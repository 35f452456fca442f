import { expect, test } from "vitest";
import { readDurationMs } from "../../src/transports/terminal/input/words.js";
import { arena, HOUR, MINUTE } from "../arena.js";

test.each(["1h 30m", "1h30", "1,5 h", "1 Stunde und 30 Minuten", "1時間30分", "90 minut"])(
  "%s is 90 minutes as a setting, a length and a wait",
  (typed) => {
    const { bram, set, rows } = arena();
    set({ respawn: typed, "kill-memory": typed });
    bram.says(`/tournament create arena length:"${typed}"`);
    expect([
      ...Object.values(JSON.parse(rows("select settings from servers")[0].settings)),
      rows("select length_ms from tournaments")[0]?.length_ms,
      readDurationMs(typed),
    ]).toEqual(Array(4).fill(90 * MINUTE));
  },
);

test.each([
  ["EST", ["`America/New_York` 07:00"]],
  ["CST", ["`America/Chicago` 06:00", "`Asia/Shanghai` 20:00"]],
  ["UTC+2", ["`Europe/Kyiv` 14:00", "`Africa/Johannesburg` 14:00"]],
  ["GMT-3", ["`America/Sao_Paulo` 09:00"]],
  ["+5:30", ["`Asia/Kolkata` 17:30"]],
  ["Beijing", ["`Asia/Shanghai` 20:00"]],
  ["Japan", ["`Asia/Tokyo` 21:00"]],
])("the time zone %s offers %j", (typed, offers) => {
  const { bram } = arena();
  const reply = bram.says(`/settings set time-zone "${typed}"`);
  const suggested = bram.types("settings set", "value", typed, { name: "time-zone" });
  expect(reply).toContain("Nothing was changed");
  expect(reply).not.toMatch(/Bucharest|Berlin|`UTC`/);
  for (const offer of offers) {
    const [, zone, time] = offer.split(/` ?/);
    expect(reply).toContain(offer);
    expect(suggested).toContainEqual({ name: `${zone} · ${time}`, value: zone });
  }
  const [, first] = offers[0].split("`");
  expect(bram.presses(first)).toContain(`→ **\`${first}\`**`);
});

test.each([
  ["UTC", "Pacific/Honolulu", 5],
  ["UTC", "Asia/Tokyo", 5],
  ["Pacific/Kiritimati", "Pacific/Honolulu", 12],
  ["Pacific/Honolulu", "Pacific/Kiritimati", 12],
  ["Asia/Tokyo", "America/New_York", 16],
])(
  "from %s to %s at %i:00 UTC, no two daily fights are shared under one date",
  (from, to, hour) => {
    const game = arena({ nowMs: Date.UTC(2026, 2, 2, hour) });
    const { bram } = game;
    const shares = [];
    game.set({ "time-zone": from });
    for (let hours = 0; hours < 72; hours += 2) {
      bram.opensDaily();
      if (!bram.buttons.includes("Share")) {
        bram.presses("Yield");
        bram.presses("Confirm");
        bram.opensDaily();
        shares.push(bram.finds("Share"));
      }
      game.set({ "time-zone": to });
      game.skip(2 * HOUR);
    }
    const stamps = shares.map((share) => 1000 * Number(/<t:(\d+):D>/.exec(bram.presses(share))[1]));
    expect(stamps.length).toBeGreaterThan(2);
    for (const timeZone of [from, to, "America/Los_Angeles"]) {
      const dates = stamps.map((ms) => new Date(ms).toLocaleDateString("en-GB", { timeZone }));
      expect(dates).toEqual([...new Set(dates)]);
    }
  },
);
