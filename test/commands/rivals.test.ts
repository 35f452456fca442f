import { describe, expect, test } from "vitest";
import { verifyDuel } from "../../src/rules/library/duels.js";
import { arena, DAY } from "../arena.js";

function stage() {
  const game = arena();
  const { bram, mira } = game;
  for (const player of [bram, mira]) player.is({ level: 3 });
  const latest = () => game.rows("select * from matches order by id desc")[0];
  const study = () => JSON.parse(latest().setup).duellists[1].habit.study;
  /** Strikes whenever it can, until the latest fight ends. Gives the last answer. */
  const plays = (player, hp?, rounds = 30) => {
    let shown = "";
    for (let round = 0; round < rounds && latest().status === "live"; round++) {
      if (hp) game.prop(...hp);
      shown = player.presses(game.barred()[0] === "strike" ? "Parry" : "Strike");
    }
    return shown;
  };
  const exported = (player) =>
    player.says("/privacy export") && JSON.parse(player.answer.files[0].text);
  return { game, bram, mira, latest, study, plays, exported };
}

const [WINS, LOSES, LASTS] = [
  [99, 1],
  [1, 99],
  [99, 99],
];

describe("a spar with a rival", () => {
  test.each([
    ["page", "It cannot lose"],
    ["squire", "don't repeat what beat you"],
    ["knight", "always plays safe"],
  ])("the %s gives its lesson only after it wins", (rival, lesson) => {
    const { bram, plays } = stage();
    bram.says(`/spar ${rival}`);
    expect(bram.wasPrivate).toBe(false);
    expect(plays(bram, LOSES)).toContain(lesson);
    expect(bram.presses("Rematch").toLowerCase()).toContain(`**${rival}**`);
    expect(plays(bram, WINS)).not.toContain(lesson);
  });

  test("pays within the daily limit that monsters share", () => {
    const { bram, plays } = stage();
    const gains = ["page", "wolf", "master", "knight"].map((foe) => {
      const { xp } = bram.character;
      bram.says(`/spar ${foe}`);
      plays(bram, WINS);
      return bram.character.xp > xp;
    });
    expect(gains).toEqual([true, true, true, false]);
  });

  test("is found by typing and in the picker, but not for a team fight", () => {
    const { bram } = stage();
    expect(JSON.stringify(bram.types("spar", "monster", "kni"))).toContain('"knight"');
    expect(JSON.stringify(bram.types("melee", "monster", "kni"))).not.toContain('"knight"');
    expect(bram.says("/melee monster:knight")).toContain("no monster called");
    bram.says("/play");
    bram.presses("Spar");
    expect(bram.presses("Squire")).toContain("Round 1");
  });

  test("resumes, and is given up for another only when that is confirmed", () => {
    const { game, bram, plays } = stage();
    bram.says("/spar master");
    plays(bram, LASTS, 1);
    for (const line of ["/spar", "/spar master"]) {
      expect(bram.says(line)).toContain("Round 2");
      expect(bram.wasPrivate).toBe(true);
    }
    expect(bram.says("/spar page")).toContain("**Master**");
    expect(bram.presses("Confirm")).toContain("**Page**");
    expect(game.rows("select status from matches")).toEqual([
      { status: "won" },
      { status: "live" },
    ]);
  });

  test.each(["squire", "master"])("with the %s has a transcript that verifies", (rival) => {
    const { bram, plays } = stage();
    bram.says(`/spar ${rival}`);
    plays(bram);
    bram.presses("Replay");
    const file = bram.answer.files.find(({ name }) => name.endsWith(".json"));
    expect(verifyDuel(JSON.parse(file.text))).toMatchObject({ verified: true });
  });
});

describe("the Master", () => {
  /** Bram has shown a habit, and has then lost to the Master. */
  function studied() {
    const staged = stage();
    const { bram, plays } = staged;
    bram.says("/spar wolf");
    plays(bram, LASTS);
    bram.says("/spar master");
    return { ...staged, ending: plays(bram, LOSES) };
  }

  test("learns from its player's fights alone, private ones too, and shows what it used", () => {
    const { bram, mira, study, plays, ending } = studied();
    const { choices, expects } = study();
    expect(choices).toBe(30);
    const { times, total } = expects.tell;
    expect(ending).toMatch(new RegExp(`used your habit.*\\(${times} of ${total}\\)`));
    bram.presses("Rematch");
    expect(study().choices).toBeGreaterThan(choices);
    mira.says("/spar master");
    expect(plays(mira, WINS)).toContain("had not seen you fight");
  });

  test("shows nothing to anyone else, even days later", () => {
    const { game, bram, mira, latest, exported } = studied();
    const { number } = latest();
    const reviews = ["Why?", "Replay"].map((label) => bram.finds(label));
    for (const control of reviews) {
      bram.presses(control);
      expect(bram.buttons).not.toContain("Share");
    }
    for (const days of [0, 3]) {
      game.skip(days * DAY);
      expect(mira.says(`/replay ${number}`)).not.toContain("Master");
      expect(mira.answer.files ?? []).toEqual([]);
    }
    expect(game.shown()).not.toContain("Master");
    expect(bram.says("/log")).not.toContain("Master");
    expect(JSON.stringify(exported(mira))).not.toContain("expects");
  });

  test("is fought in private even from a button in the channel", () => {
    const { game, bram } = stage();
    bram.says("/rules master");
    bram.presses("Share");
    const shared = game.shown();
    const control = bram.finds("Spar");
    expect(
      bram.presses({ ...control, message: game.latest(), body: game.latest().body }),
    ).toContain("Round 1");
    expect(bram.wasPrivate).toBe(true);
    expect(game.shown()).toBe(shared);
  });

  test("is exported with its player, and erased with every copy", () => {
    const { game, bram, mira, study, exported } = studied();
    mira.says("/spar master");
    bram.says("/spar master");
    expect(exported(bram).master).toMatchObject([{ study: study() }]);

    bram.says("/privacy erase");
    bram.presses("Confirm");
    const copies = game.rows("select id from matches where setup like '%expects%'");
    expect(copies, "only Mira's is left").toHaveLength(1);
    expect(game.rows("pragma foreign_key_check")).toEqual([]);
    bram.says("/spar master");
    expect(study().choices).toBe(0);
  });
});
