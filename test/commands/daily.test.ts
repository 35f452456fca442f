import { describe, expect, test } from "vitest";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";

const STANCES = ["Strike", "Parry", "Feint"];

/** Plays today's fight to its end by a fixed run of stances, and gives every screen of it. */
function play(player, first = 0) {
  const screens = [player.opensDaily()];
  for (let turn = first; !player.buttons.includes("Day's table"); turn++)
    screens.push(player.takes(STANCES[turn % 3]));
  return screens;
}

const streakOf = (player) => Number(/🔥 (\d+)/.exec(play(player).at(-1))[1]);

test("it is private, the same for everyone, and is fought with a lent fighter", () => {
  const game = arena();
  const [ann, bob] = [game.player("Ann"), game.player("Bob").is({ level: 9, class: "mage" })];
  const [hers, his] = [play(ann), play(bob)];
  expect(hers[0]).toMatch(/Round 1.*Daily fight.*Work it out/s);
  expect(hers[0]).not.toContain("💡 It");
  const hp = (screens) => screens.map((screen) => screen.match(/\d+\/\d+|\*\*\d+\*\*/g)?.join());
  expect(hp(his)).toEqual(hp(hers));
  expect(game.latest()).toBeUndefined();
  expect(game.rows("select * from live_messages")).toEqual([]);
});

test("there is one try: it resumes, and then shows its result, even after an erasure or to a linked user", () => {
  const game = arena();
  const [ann, alt] = [game.player("Ann"), game.player("Alt")];
  ann.opensDaily();
  ann.presses("Strike");
  expect(ann.opensDaily()).toContain("Round 2");
  const result = play(ann).at(-1);
  expect(ann.opensDaily()).toBe(result);
  game.bram.says("/admin link @Ann @Alt");
  expect(alt.opensDaily()).toContain("Another user of your account");
  ann.says("/privacy erase");
  ann.presses("Confirm");
  expect(ann.opensDaily()).not.toContain("Round 1");
  expect(game.rows("select * from matches")).toHaveLength(1);
});

test("/play leads back to a try that is half played", () => {
  const { bram } = arena();
  bram.is({ level: 2 }).opensDaily();
  bram.presses("Strike");
  bram.says("/play");
  expect(bram.presses("Resume the daily")).toContain("Round 2");
});

test("/play leads back to a try just after midnight, and its button never spends a later day's", () => {
  const game = arena({ nowMs: Date.UTC(2026, 2, 2, 23, 55) });
  const { bram } = game;
  bram.is({ level: 2 }).opensDaily();
  bram.presses("Strike");
  game.skip(10 * MINUTE);
  bram.says("/play");
  const resume = bram.finds("Resume the daily");
  expect(bram.presses(resume)).toContain("Round 2");
  game.skip(2 * HOUR);
  expect(bram.presses(resume)).not.toContain("Round");
  expect(game.rows("select * from daily_tries")).toHaveLength(1);
  expect(bram.says("/play")).toContain("You get one try");
});

test("it pays the same won or lost, with no honor, loot or paid spar used", () => {
  const game = arena();
  const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => game.player(name));
  const prop = (player, ...hp) => {
    player.opensDaily();
    game.prop(...hp);
    return play(player).at(-1);
  };
  expect(prop(ann, 999, 1)).toMatch(/You won.*#1 of 1.*\+60 xp, \+9 gp/s);
  expect(prop(bob, 1, 999)).toMatch(/did not win.*#2 of 2.*\+60 xp, \+9 gp/s);
  cy.opensDaily();
  cy.presses("Yield");
  expect(cy.presses("Confirm")).not.toContain("xp");
  expect(game.rows("select total(honor) as honor from characters")).toEqual([{ honor: 0 }]);
  expect(game.rows("select total(spars) as spars from members")).toEqual([{ spars: 0 }]);
  expect(game.rows("select * from items where not equipped")).toEqual([]);
  expect(cy.presses("Day's table")).toMatch(/`1` \*\*Ann\*\* won in.*`2` \*\*Bob.*`3` \*\*Cy/s);
});

test("it holds nobody, and leaves a waiting spar alone", () => {
  const { bram, mira, begin, rows } = arena();
  bram.opensDaily();
  expect(bram.says("/spar wolf")).toContain("Spar #2");
  expect(bram.opensDaily()).toContain("Daily fight");
  begin(bram, mira);
  expect(rows("select * from matches where status = 'live'")).toHaveLength(3);
});

test("its result is shared as squares, with no stance and no dice", () => {
  const { bram, shown, rows } = arena();
  play(bram);
  bram.presses("Share");
  const [{ reads }] = rows("select reads from daily_tries");
  expect([...shown().split("\n")[1]]).toEqual(
    [...reads].map((letter) => ({ w: "🟩", t: "🟨", l: "🟥" })[letter]),
  );
  expect(shown()).not.toMatch(/Strike|Parry|Feint|⚔️|🛡️|💨|🎲|\d+\/\d+/);
});

test("until the day ends nothing gives its secret, its habit or one player's dice to another", () => {
  const game = arena();
  const { bram, mira } = game;
  const said = play(bram);
  const [{ secret }] = game.rows("select secret from dailies");
  const why = bram.finds("Why?");
  said.push(bram.presses(why));
  while (bram.buttons.includes("Next")) {
    expect(bram.buttons).not.toContain("Share");
    said.push(bram.presses("Next"));
  }
  expect(said.join()).toContain("d20=");
  bram.says("/privacy export");
  said.push(bram.answer.files[0].text, bram.says("/replay"), bram.says("/replay 1"));
  expect(said.join()).not.toMatch(new RegExp(`${secret}|whimDie`));

  play(mira, 1);
  const move = { ...why, control: { customId: "h1:duel:move:1:1:strike" } };
  const others = [
    mira.presses(why),
    mira.presses(move),
    ...["/replay 1", "/log", "/log @Bram", "/why 1", "/sheet @Bram"].map((line) => mira.says(line)),
  ];
  expect(others[0]).toContain("stays private until the day ends");
  expect(others.join()).not.toMatch(/d20=|🎲/);
  expect(game.log.filter(({ level }) => level === "debug")).toEqual([]);

  game.skip(DAY);
  expect(mira.says("/replay 1")).toContain(secret);
  expect(JSON.parse(mira.answer.files[0].text).secret).toBe(secret);
  play(mira);
  expect(mira.presses("Day's table")).toContain("Yesterday, ");
});

test("a try that midnight cuts across goes on and pays, but is not ranked", () => {
  const game = arena({ nowMs: Date.UTC(2026, 2, 2, 23, 58) });
  game.bram.opensDaily();
  game.bram.presses("Strike");
  game.skip(3 * MINUTE);
  const screens = play(game.bram);
  expect(screens[0]).toContain("Round 2");
  expect(screens.at(-1)).toContain("+60 xp");
  expect(screens.at(-1)).not.toContain("You are #");
  expect(streakOf(game.bram)).toBe(2);
});

test("a try that was left is yielded the next day, and adds to no streak if no round was fought", () => {
  const game = arena();
  game.bram.opensDaily();
  const strike = game.bram.finds("Strike");
  game.skip(DAY);
  expect(streakOf(game.bram)).toBe(1);
  expect(game.bram.presses(strike)).toContain("You did not win");
});

describe("a streak survives", () => {
  /** It has used up its forgiven day, so that any day wrongly taken for missed would end it. */
  function onTheEdge(nowMs, zone = "UTC") {
    const game = arena({ nowMs });
    if (zone !== "UTC") game.set({ "time-zone": zone });
    play(game.bram);
    game.skip(2 * DAY);
    expect(streakOf(game.bram)).toBe(2);
    return game;
  }

  test("but not a second missed day", () => {
    const game = onTheEdge(Date.UTC(2026, 2, 2, 12));
    game.skip(2 * DAY);
    expect(streakOf(game.bram)).toBe(1);
  });

  test.each([
    ["Pacific/Kiritimati", 2],
    ["Pacific/Kiritimati", 22],
    ["Pacific/Pago_Pago", 2],
    ["Pacific/Pago_Pago", 22],
  ])("a change of zone to %s at %i:00, which gives no second try", (zone, hour) => {
    const game = onTheEdge(Date.UTC(2026, 2, 2, hour));
    game.set({ "time-zone": zone });
    expect(streakOf(game.bram)).toBe(2);
    const [{ end_ms: endMs }] = game.rows("select end_ms from dailies order by day desc");
    game.skip(endMs + DAY - MINUTE - game.nowMs);
    expect(streakOf(game.bram)).toBe(3);
    game.skip(2 * MINUTE);
    expect(streakOf(game.bram)).toBe(4);
  });

  test.each([Date.UTC(2026, 2, 25, 23, 30), Date.UTC(2026, 9, 21, 22, 30)])(
    "daylight saving, from %i",
    (nowMs) => {
      // Just after midnight in Berlin, and then just before it on the day that the clocks change.
      const game = onTheEdge(nowMs, "Europe/Berlin");
      const [{ end_ms: endMs }] = game.rows("select end_ms from dailies order by day desc");
      game.skip(endMs + 22 * HOUR + 50 * MINUTE - game.nowMs);
      expect(streakOf(game.bram)).toBe(3);
      game.skip(DAY);
      expect(streakOf(game.bram)).toBe(4);
    },
  );

  test("a change of zone that leaves a day of five hours", () => {
    const game = onTheEdge(Date.UTC(2026, 2, 2, 20));
    game.skip(6 * HOUR);
    game.set({ "time-zone": "America/New_York" });
    game.skip(18 * HOUR);
    expect(streakOf(game.bram)).toBe(3);
  });

  test("a day's outage", () => {
    const game = onTheEdge(Date.UTC(2026, 2, 2, 12));
    game.nowMs += 2 * DAY;
    game.restart();
    expect(streakOf(game.bram)).toBe(3);
  });
});
