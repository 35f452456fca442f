import { describe, expect, test } from "vitest";
import { moveRefusal, specialMoves } from "../../src/rules/duel/moves.js";
import { BRAM_FIRST, MIRA_FIRST, MISS, oldDuel } from "./duelling.js";

const gunfight = (mira = {}, bram = {}, changes = {}) =>
  oldDuel({ weapon: "pistol", ...bram }, mira, { firearms: true, ...changes });

describe("the opening round is at range", () => {
  test("a shot does no burn, and a foe in plate cannot close", () => {
    expect(gunfight({ armor: "plate" }).round("feint", "strike", ...BRAM_FIRST, 10, 5)).toEqual([
      "Bram->Mira d20=10 need=10 (thac0 20 -ac 10 -str 0) HIT 5 18->13",
      "Mira->Bram movement=60 need=90 ADVANCE",
    ]);
  });

  test.each([
    ["none", "swing"],
    ["leather", "swing"],
    ["chain", "advance"],
  ])("with armor %s, a fighter's turn is a %s", (armor, kind) => {
    const bout = gunfight({ armor });
    bout.round("feint", "strike", ...BRAM_FIRST, 3, ...(kind === "swing" ? [MISS] : []));
    expect(bout.record.events[1].kind).toBe(kind);
  });

  test("one who cannot close cannot bash", () => {
    const bout = gunfight({ armor: "plate", shield: true });
    expect(bout.round("feint", "strike", ...BRAM_FIRST, 3)).toHaveLength(2);
  });

  test("a Parry counts as cover, with the edge or without", () => {
    const shot = (stance) => gunfight().round(stance, "parry", ...BRAM_FIRST, 3, MISS)[0];
    expect(shot("strike")).toContain("need=16 (thac0 20 -ac 10 -str 0 +parry 2 +cover 4)");
    expect(shot("feint")).toContain("need=10 (thac0 20 -ac 10 -str 0 -feint 4 +cover 4)");
  });

  test("from the second round it is point blank: a burn, no cover, and everyone swings", () => {
    const bout = gunfight({ armor: "plate" });
    bout.round("feint", "strike", ...BRAM_FIRST, 2);
    expect(bout.round("feint", "parry", ...BRAM_FIRST, 10, 5, MISS)).toEqual([
      "Bram->Mira d20=10 need=6 (thac0 20 -ac 10 -str 0 -feint 4) HIT 6 18->12",
      "Mira->Bram d20=1 need=10 (thac0 20 -ac 10 -str 0) MISS",
    ]);
  });

  test("but not while firearms are off", () => {
    const bout = gunfight({ armor: "plate" }, {}, { firearms: false });
    bout.round("feint", "strike", ...BRAM_FIRST, MISS, MISS);
    expect(bout.record.events.map(({ weapon }) => weapon)).toEqual(["long sword", "long sword"]);
    expect(specialMoves(bout.setup, bout.state, 0)).toEqual([]);
  });
});

describe("reloading", () => {
  test("a fired gun stays empty, and the class weapon is used at its own speed", () => {
    const bout = gunfight();
    expect(moveRefusal(bout.setup, bout.state, 0, "reload")).toEqual({ reason: "loaded" });
    expect(moveRefusal(bout.setup, bout.state, 1, "reload")).toEqual({ reason: "no gun" });
    bout.round("feint", "strike", ...BRAM_FIRST, 3, MISS);
    expect(bout.record.initiative.fighters[0].total).toBe(1 + 7);
    bout.idle(3);
    expect(bout.record.events[0].weapon).toBe("long sword");
    expect(bout.record.initiative.fighters[0].total).toBe(1 + 5);
  });

  test("takes a round in place of the swing, counts as a Feint, and survives a wound", () => {
    const bout = gunfight();
    bout.round("feint", "strike", ...BRAM_FIRST, 3, MISS);
    expect(bout.round("reload", "strike", ...MIRA_FIRST, 15, 1)[1]).toBe("Bram pistol LOADED");
    expect(bout.record.read).toMatchObject({ stances: ["feint", "strike"], edge: 1 });
    bout.round("feint", "strike", ...BRAM_FIRST, 3, MISS);
    expect(bout.record.events[0].weapon).toBe("pistol");
  });

  test("a misfire takes ten rounds to clean, which also clears a hang fire", () => {
    const bout = gunfight();
    expect(bout.round("feint", "strike", ...BRAM_FIRST, 2, MISS)[0]).toContain("HANG FIRE");
    expect(bout.round("feint", "strike", ...BRAM_FIRST, 2, MISS)[0]).toContain("MISFIRE");
    const work = Array.from(
      { length: 10 },
      () => bout.round("reload", "strike", ...BRAM_FIRST, 1)[0],
    );
    expect(work[0]).toBe("Bram pistol CLEANING (9 rounds left)");
    expect(work.indexOf("Bram pistol LOADED")).toBe(9);
    expect(bout.round("feint", "strike", ...BRAM_FIRST, 2, MISS)[0]).toContain("HANG FIRE");
  });

  test("a warrior's second swing after a shot is with the class weapon", () => {
    const bout = gunfight({}, { level: 13 });
    bout.round("feint", "strike", ...BRAM_FIRST, 3, 1, MISS, MISS);
    expect(bout.record.events.slice(0, 2).map(({ weapon }) => weapon)).toEqual([
      "pistol",
      "long sword",
    ]);
  });
});
