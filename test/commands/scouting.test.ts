import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, MINUTE } from "../arena.js";
import { cup } from "../tournaments/cup.js";

const TELL = "**Mira** has a tell: Mostly Strike (12 of 12).";
const RECORD = "Head to head: **Mira** leads 1–0";

/** Mira beats a rival, who yields after these rounds. Each is Mira's stance and then theirs. */
function fights(game, mira, rival, rounds) {
  game.begin(rival, mira);
  for (const [hers, theirs] of rounds) {
    game.prop(99, 99);
    mira.presses(hers);
    rival.presses(theirs);
  }
  rival.presses("Yield");
  rival.presses("Confirm");
}

const repeated = (count, ...rounds) => Array(count).fill(rounds).flat();

/** Mira only ever Strikes. Bram loses with a Feint in every other round, and then ties. */
function stage() {
  const game = arena();
  const { bram, mira } = game;
  fights(game, mira, bram, repeated(6, ["Strike", "Feint"], ["Strike", "Strike"]));
  return { ...game, game };
}

describe("a challenge", () => {
  test("says nothing of two who have no past", () => {
    expect(arena().bram.says("/duel @Mira")).not.toMatch(/Head to head|🔎/);
  });

  test("shows the record and a tell, as a rematch does, until it closes", () => {
    const { bram, mira, shown } = stage();
    const rematch = bram.presses("Rematch");
    for (const part of [RECORD, TELL]) expect(rematch).toContain(part);
    expect(rematch).not.toContain("**Bram** has a tell");
    mira.presses("Decline");
    expect(shown()).not.toMatch(/Head to head|🔎/);
    expect(mira.says("/duel @Bram terms:friendly")).toContain(RECORD);
  });

  test("to anyone shows its maker's tell, and Why? then shows the tell of whoever took it", () => {
    const { game, bram, mira } = stage();
    expect(mira.says("/duel")).toContain(TELL);
    mira.presses("Cancel");
    expect(bram.says("/duel")).not.toContain("🔎");
    mira.presses("Accept");
    const why = bram.finds("Why?");
    expect(bram.presses(why)).toContain(TELL);
    expect(bram.buttons).not.toContain("Share");
    for (const other of [mira, game.player("Odo")]) expect(other.presses(why)).not.toContain("🔎");
  });

  test.each([
    ["opts out", ({ mira }) => mira.says("/pvp off")],
    ["is barred", ({ bram }) => bram.says("/admin bar @Mira")],
  ])("that is waiting drops both when the player %s", (_, withdraw) => {
    const staged = stage();
    staged.bram.says("/duel @Mira");
    const message = staged.latest();
    expect(textOf(message.body)).toContain(TELL);
    withdraw(staged);
    expect(textOf(message.body)).toContain("challenges");
    expect(textOf(message.body)).not.toMatch(/Head to head|🔎/);
  });

  test("counts nothing from before an erasure", () => {
    const { game, bram, mira } = stage();
    mira.says("/privacy erase");
    mira.presses("Confirm");
    mira.says("/play");
    expect(bram.says("/duel @Mira")).not.toMatch(/Head to head|🔎/);
    mira.presses("Accept");
    game.finish(bram, mira);
    expect(bram.says("/duel @Mira")).toContain("**Bram** leads 1–0");
  });

  test("counts the last 100 duels, and says so when there were more", () => {
    const game = arena({ quiet: true });
    const { bram, mira } = game;
    fights(game, bram, mira, []);
    for (let duel = 0; duel < 100; duel++) {
      game.skip(MINUTE);
      fights(game, mira, bram, []);
    }
    expect(bram.says("/duel @Mira")).toContain("**Mira** leads 100–0 · last 100 duels");
  });
});

test("a tournament's pairing scouts both players", () => {
  const { game, start, players, open } = cup("knockout", 2);
  const [first, second] = players;
  fights(game, first, second, repeated(12, ["Strike", "Strike"]));
  start();
  const text = textOf(open()[0].message.body);
  expect(text).toContain(`**${first.member.name}** leads 1–0`);
  expect(text.match(/tell: Mostly Strike/g)).toHaveLength(2);
});

test("a waiting pairing loses the tell and record of one who opts out", () => {
  const { game, start, players, open } = cup("knockout", 2);
  const [first, second] = players;
  fights(game, first, second, repeated(12, ["Strike", "Strike"]));
  start();
  first.presses("Ready");
  first.says("/pvp off");
  const text = textOf(open()[0].message.body);
  expect(text).not.toContain("leads");
  expect(text.match(/tell: Mostly Strike/g)).toHaveLength(1);
});

test("a round's pairings are all posted, but drawn three to a batch", () => {
  const game = arena();
  const drawn = [];
  game.carryWith((inputs) => {
    const output = game.dispatch(inputs);
    drawn.push(
      output.requests.filter(({ body }) => JSON.stringify(body ?? "").includes(":ready:")),
    );
    return output;
  });
  const { start, open } = cup("arena", 12, game);
  start();
  expect(open().filter(({ message }) => message)).toHaveLength(6);
  expect(Math.max(...drawn.map(({ length }) => length))).toBe(3);
});

describe("Why? for a finished duel", () => {
  test("tells each player of their own habit and its remedy, where it cannot be shared", () => {
    const { game, mira } = stage();
    const why = mira.finds("Why?");
    const own = mira.presses(why);
    expect(own).toContain("**Your habit:** Mostly Strike (12 of 12).");
    expect(own).toContain("will take Parry. Mix in Feint");
    expect(own).toContain("Rivals can see your tell");
    expect(mira.wasPrivate).toBe(true);
    expect(mira.buttons).not.toContain("Share");

    const onlooker = game.player("Odo");
    expect(onlooker.presses(why)).not.toContain("🔎");
    expect(onlooker.buttons).toContain("Share");
    mira.says("/pvp off");
    expect(mira.presses(why)).toMatch(/Mostly Strike.*Only you are told/s);
  });

  test("warns of a habit before it is a tell", () => {
    const game = arena();
    const { bram, mira } = game;
    const cycle = [
      ["Strike", "Parry"],
      ["Feint", "Strike"],
      ["Parry", "Feint"],
    ];
    fights(game, mira, bram, repeated(3, ...cycle));
    expect(mira.presses("Why?")).toMatch(
      /Off balance, the safe stance.* \(8 of 8\).*the stance that just beat you.*Only you are told/s,
    );
    expect(bram.says("/duel @Mira")).not.toContain("**Mira** has a tell");
  });

  test("says when there is no habit, and nothing after a spar", () => {
    const game = arena();
    const { bram, mira } = game;
    fights(game, mira, bram, [["Strike", "Parry"]]);
    expect(mira.presses("Why?")).toContain("No habit of yours stands out in your last duel");
    mira.says("/spar wolf");
    game.finish(mira);
    expect(mira.presses("Why?")).not.toContain("🔎");
  });
});
