/** The benchmark's sweep times only what it reaches, so a new command or control fails here until it does. */
import { expect, test } from "vitest";
import { BUSY_YEAR } from "../../bench/sweep/copier.js";
import { Crawler } from "../../bench/sweep/crawler.js";
import { playDawn, playEnding, playRound, unreached } from "../../bench/sweep/round.js";
import { liveAYear } from "../../bench/sweep/year.js";
import { commands } from "../../commands/index.js";
import { control, on } from "../../src/core/chat/control.js";
import { createDispatch } from "../../src/core/chat/dispatch/dispatch.js";
import { createStore } from "../../src/core/store/store.js";
import { features } from "../../src/features/index.js";

const BUILD = { commands, features, createDispatch, createStore };

test("the sweep reaches every command, control, autocomplete and tick, and names one that nothing leads to", () => {
  const hidden = {
    name: "hidden",
    controls: [on(control("hidden", "door"), () => ({ to: "nobody" }))],
    tick: () => false,
  };
  const c = new Crawler({ ...BUILD, features: [...features, hidden] }, { seed: "sweep" });
  playDawn(c);
  playRound(c, 0, "sweep");
  playEnding(c);
  expect(unreached(c)).toEqual(["hidden:door", "tick of hidden"]);
});

test("the sweep's old server has rows in every table, and they refer to one another", () => {
  const c = new Crawler(BUILD, { seed: "sweep" });
  const size = Object.entries(BUSY_YEAR).map(([what, count]) => [what, Math.ceil(count / 20)]);
  liveAYear(c, Object.fromEntries(size));
  expect(c.game.sqlite.pragma("foreign_key_check")).toEqual([]);
  expect(c.game.player("Player0").says("/honor all-time")).toContain("Player0");
});
