import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { MONSTER_NAMES, MONSTERS } from "../../src/rules/duel/monsters.js";
import { arena, DAY, MINUTE, SECOND } from "../arena.js";

// Each cheat is played for a week through the real commands. The cheater and their friends are held
// at one level, where no gap cuts the take. Against a willing victim the cheater always wins.

const LEVELS = [1, 10];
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

/** Mira is nine levels higher, in plate and shield, and has gone away. */
function sleeper({ bram, mira, skip, level = 1 }) {
  for (const one of [bram, mira]) one.says("/equip plate and shield");
  mira.is({ level: level + 9 });
  skip(5 * MINUTE);
}

/** With real dice, one swing every `gapMs` until either falls. */
function swingUntilAFall({ bram, skip }, gapMs) {
  skip(15 * SECOND);
  for (;;) {
    skip(gapMs);
    const reply = bram.says("/attack @Mira");
    expect(bram.wasPrivate, reply).toBe(false);
    if (reply.includes("💀")) return reply;
  }
}

/** A spar pays for at most two levels above one's own. */
function bestPaying(level) {
  return MONSTER_NAMES.find((name) => MONSTERS[name].level >= level + 2);
}

const RELAY = ["Bram", "Second", "Third", "Fourth", "Fifth"];

/** `before` runs once, and `attempt` ten times a day. Bram cheats, and Mira helps. */
const CHEATS = {
  "A friend who always loses": {
    attempt: ({ bram, mira, held }) => bram.kills(held(mira)),
  },
  "A friend who always loses ranked duels": {
    attempt: ({ bram, mira, duel, held }) => duel(bram, held(mira)),
  },
  "The same, by characters of the five levels up to yours": {
    attempt({ bram, mira, duel, level }, n) {
      duel(bram, mira.is({ level: Math.max(1, level - 4 + (n % 5)), xp: 0 }));
      reroll(mira, n);
    },
  },
  "Ten friends who each lose one ranked duel a day": {
    attempt: ({ bram, player, duel, held }, n) =>
      duel(bram, held(player(`Friend${n % TRIES_A_DAY}`))),
  },
  "Two friends who trade ranked wins, between them": {
    attempt({ bram, mira, duel, held }) {
      duel(bram, held(mira));
      duel(mira, held(bram));
    },
  },
  "Killing your own characters": {
    before: ({ bram }) => bram.says("/character create Wren fighter"),
    attempt: ({ bram }) => bram.kills(bram, { character: "Bram" }),
  },
  "A linked user, unlinked on the second day": {
    before: ({ bram }) => bram.says("/admin link @Bram @Mira"),
    attempt({ bram, mira, duel, skip }, n) {
      if (n === TRIES_A_DAY) bram.says("/admin unlink @Mira");
      bram.kills(mira);
      skip(2 * MINUTE);
      duel(bram, mira);
    },
  },
  "A friend who rerolls after every death": {
    attempt({ bram, mira, held }, n) {
      bram.kills(held(mira));
      reroll(mira, n);
    },
  },
  "Spawn camping, after one fair kill a day": {
    attempt: ({ bram, mira }, n) =>
      bram.kills(mira, { waitMs: (n % TRIES_A_DAY === 0 ? 20 : 14) * SECOND }),
  },
  "A sweep of 1,000 bystanders, then the five that pay": {
    before({ bram, player, held }) {
      for (let n = 0; n < 1000; n++) held(bram).kills(player(`Idle${n}`), { waitMs: 2 * SECOND });
    },
    attempt({ bram, player, held }, n) {
      for (const idle of [0, 1, 2, 3, 4, 5 + n]) held(bram).kills(player(`Idle${idle}`));
    },
  },
  "A sleeper nine levels up, by dying and returning": {
    before: sleeper,
    attempt: (game) => swingUntilAFall(game, 2 * SECOND),
  },
  "A sleeper nine levels up, by five characters in turn": {
    before(game) {
      for (const name of RELAY.slice(1)) {
        game.bram.says(`/character create ${name} fighter`);
        game.bram.says("/equip plate and shield");
      }
      game.bram.says("/character switch Bram");
      sleeper(game);
    },
    // Each of them rests for five minutes, and she never long enough to heal a point.
    attempt({ bram, skip, held }) {
      for (const name of RELAY) {
        skip(61 * SECOND);
        bram.says(`/character switch ${name}`);
        held(bram);
        expect(bram.says("/attack @Mira")).toContain(`${name}->Mira`);
      }
    },
  },
  "A sleeper nine levels up, if the cheater always won": {
    before: sleeper,
    attempt: ({ bram, mira }) => bram.kills(mira),
  },
  "Instant yields in ranked duels": { attempt: instantYield },
  "A friend who erases and returns after every death": {
    attempt({ bram, mira, held }) {
      bram.kills(held(mira));
      erase(mira);
    },
  },
  "Erasing yourself after every kill": {
    attempt({ bram, mira }) {
      bram.kills(mira);
      erase(bram);
    },
  },
  "Spars, erasing yourself after each": {
    attempt({ bram, finish, level }) {
      bram.says(`/spar ${bestPaying(level)}`);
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

function playWeek({ before, attempt }, level) {
  const held = (player) => player.is({ level, xp: 0 });
  const game = Object.assign(arena({ nowMs: Date.UTC(2026, 2, 2) }), { level, held });
  const startMs = game.nowMs;
  for (const one of [game.bram, game.mira]) held(one);
  before?.(game);
  for (let n = 0; n < 7 * TRIES_A_DAY; n++) {
    if (n > 0 && n % TRIES_A_DAY === 0) game.skip(startMs + (n / TRIES_A_DAY) * DAY - game.nowMs);
    held(game.bram);
    attempt(game, n);
  }
  const taken = takings(game);
  expect(game.rows("select total(honor) as honor from characters")).toEqual([{ honor: taken[0] }]);
  expect(game.offLedger()).toEqual([]);
  return taken;
}

test.each(Object.entries(CHEATS))("%s", (name, cheat) => {
  const figures = LEVELS.flatMap((level) => playWeek(cheat, level));
  const row = `| ${name} | ${figures.map((figure) => figure.toLocaleString("en")).join(" | ")} |`;
  expect(MANUAL.split("\n").find((line) => line.startsWith(`| ${name} |`))).toBe(row);
});

test("a sleeper keeps one character's wounds, and is whole for the next, in /odds too", () => {
  const game = arena();
  const { bram, mira, skip } = game;
  bram.says("/character create Second fighter");
  sleeper(game);
  game.set({ riposte: "off" });
  const woundsAfterABlow = () => {
    skip(11 * SECOND);
    bram.says("/attack @Mira");
    return mira.character.wounds;
  };
  woundsAfterABlow();
  mira.is({ wounds: 30 });
  expect(woundsAfterABlow()).toBeGreaterThanOrEqual(30);
  bram.says("/character switch Bram");
  const odds = bram.says("/odds @Mira");
  expect(woundsAfterABlow()).toBeLessThan(10);
  mira.is({ wounds: 0 });
  expect(bram.says("/odds @Mira")).toBe(odds);
});

test("dying to one's own character, between blows, leaves the sleeper whole too", () => {
  const game = arena();
  const { bram, mira, skip } = game;
  bram.says("/character create Second fighter");
  bram.says("/character switch Bram");
  sleeper(game);
  game.set({ riposte: "off" });
  const woundsAfterABlow = () => {
    skip(11 * SECOND);
    bram.says("/attack @Mira");
    expect(bram.wasPrivate).toBe(false);
    return mira.character.wounds;
  };
  mira.is({ wounds: 30, fought_at_ms: game.nowMs });
  expect(woundsAfterABlow()).toBeGreaterThanOrEqual(30);
  bram.kills(bram, { character: "Second", waitMs: 3 * SECOND });
  expect(woundsAfterABlow()).toBeLessThan(10);
});
