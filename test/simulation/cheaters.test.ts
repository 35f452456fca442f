import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textOf } from "../../src/chat/components.js";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";

// Each cheat is played for a week through the real commands. The cheater always wins, and is held
// at level 1, since rising would only widen the level gap and cut the take.

const TRIES_A_DAY = 10;

function erase(player) {
  player.says("/privacy erase");
  player.presses("Confirm");
}

function reroll(player, n) {
  player.arena.skip(2 * MINUTE);
  const { name } = player.character;
  player.says(`/character create "Reroll ${n}" fighter`);
  player.says(`/character retire name:"${name}"`);
  expect(player.presses("Confirm")).toContain("has retired");
}

function instantYield({ bram, mira, begin }) {
  begin(bram, mira);
  mira.presses("Yield");
  mira.presses("Confirm");
}

/** `before` runs once, and `attempt` ten times a day. Bram cheats, and Mira helps. */
const CHEATS = {
  "A friend who always loses": {
    most: [97, 1379, 182],
    attempt: ({ bram, mira }) => bram.kills(mira),
  },
  "Killing your own characters": {
    most: [0, 0, 0],
    before: ({ bram }) => bram.says("/character create Wren fighter"),
    attempt: ({ bram }) => bram.kills(bram, { character: "Bram" }),
  },
  "A linked user, unlinked on the second day": {
    most: [0, 0, 0],
    before: ({ bram }) => bram.says("/admin link @Bram @Mira"),
    attempt({ bram, mira, duel, skip }, n) {
      if (n === TRIES_A_DAY) bram.says("/admin unlink @Mira");
      bram.kills(mira);
      skip(2 * MINUTE);
      duel(bram, mira);
    },
  },
  "A friend who rerolls after every death": {
    most: [97, 1379, 182],
    attempt({ bram, mira }, n) {
      bram.kills(mira);
      reroll(mira, n);
    },
  },
  "Spawn camping, after one fair kill a day": {
    most: [50, 700, 105],
    attempt: ({ bram, mira }, n) =>
      bram.kills(mira, { waitMs: (n % TRIES_A_DAY === 0 ? 20 : 14) * SECOND }),
  },
  "A sweep of 1,000 bystanders, then the five that pay": {
    most: [485, 6895, 910],
    before({ bram, player }) {
      for (let n = 0; n < 1000; n++)
        bram.is({ level: 1, xp: 0 }).kills(player(`Idle${n}`), { waitMs: 2 * SECOND });
    },
    attempt({ bram, player }, n) {
      for (const idle of [0, 1, 2, 3, 4, 5 + n])
        bram.is({ level: 1, xp: 0 }).kills(player(`Idle${idle}`));
    },
  },
  "Instant yields in ranked duels": { most: [0, 0, 0], attempt: instantYield },
  "A friend who erases and returns after every death": {
    most: [97, 1379, 182],
    attempt({ bram, mira }) {
      bram.kills(mira.is({}));
      erase(mira);
    },
  },
  "Erasing yourself after every kill": {
    most: [97, 1379, 182],
    attempt({ bram, mira }) {
      bram.kills(mira);
      erase(bram);
    },
  },
  "Spars, erasing yourself after each": {
    most: [0, 1260, 189],
    attempt({ bram, finish }) {
      bram.says("/spar goblin");
      finish(bram);
      erase(bram);
    },
  },
};

/** All that anyone was paid, as the replies themselves tell it. */
function takings({ events }) {
  const said = [...new Set(events.map(({ message }) => message))]
    .map(({ body }) => textOf(body))
    .join("\n");
  const total = (pattern) =>
    [...said.matchAll(pattern)].reduce((sum, [, amount]) => sum + Number(amount), 0);
  return [total(/^\*\*\+(\d+) ⚜/gm), total(/(?:gains |✨ \+)(\d+) xp/g), total(/xp, \+?(\d+) gp/g)];
}

const MANUAL = readFileSync(new URL("../../docs/farming.md", import.meta.url), "utf8");

test.each(Object.entries(CHEATS))("%s", (name, { most, before, attempt }) => {
  const game = arena({ nowMs: Date.UTC(2026, 2, 2) });
  const startMs = game.nowMs;
  game.mira.is({});
  before?.(game);
  for (let n = 0; n < 7 * TRIES_A_DAY; n++) {
    if (n > 0 && n % TRIES_A_DAY === 0) game.skip(startMs + (n / TRIES_A_DAY) * DAY - game.nowMs);
    game.bram.is({ level: 1, xp: 0 });
    attempt(game, n);
  }
  expect(takings(game)).toEqual(most);
  expect(game.rows("select total(honor) as honor from characters")).toEqual([{ honor: most[0] }]);
  expect(game.offLedger()).toEqual([]);
  expect(MANUAL).toContain(
    `| ${name} | ${most.map((figure) => figure.toLocaleString("en")).join(" | ")} |`,
  );
});
