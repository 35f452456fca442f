import { describe, expect, test } from "vitest";
import { arena } from "../arena.js";

describe("/settings", () => {
  test.each([
    ["cooldown", "90s", "90 s"],
    ["respawn", "2 min", "120 s"],
    ["Spawn Protection", "0", "0 s"],
    ["kill-memory", "3", "3 days"],
    ["kill-memory", "12h", "12 h"],
    ["season-length", "1 month", "30 days"],
    ["crit-damage", "ON", "on"],
    ["targets", "Duels Only", "duels-only"],
  ])("%s %s is %s", (name, value, shown) => {
    const { bram } = arena();
    expect(bram.says("/settings set x x", { name, value })).toContain(`→ **${shown}**`);
    expect(bram.says("/settings show")).toContain(`**${shown}** ✎`);
    bram.says("/settings reset x", { name });
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });

  test.each([
    ["cooldwn", "1", "Did you mean **cooldown**?"],
    ["cooldown", "-1", "0 to 3600 seconds"],
    ["turn-time", "1", "2 to 600 seconds"],
    ["ruleset", "5e", "ascending, evasion, matrix, target20 or thac0"],
    ["channels", "lobby", "all, here"],
    ["kill-memory", "0", "off, or up to 3650 days"],
    ["season-length", "1m", "1 month"],
  ])("%s %s is refused with what would work", (name, value, advice) => {
    const { bram, rows } = arena();
    expect(bram.says("/settings set x x", { name, value })).toContain(advice);
    expect(rows("select * from audit")).toEqual([]);
  });

  test("channels can be added and removed one at a time", () => {
    const { bram, server } = arena();
    const [general, other] = server.channels.map(({ id }) => `<#${id}>`);
    bram.says("/settings set channels here");
    expect(bram.says("/settings set channels add #arena")).toContain(`**${general} ${other}**`);
    expect(bram.says("/settings set channels remove here")).toContain(`**${other}**`);
  });

  test("autocomplete offers names, then that setting's values", () => {
    const { bram } = arena();
    expect(bram.types("settings set", "name", "kill").map(({ value }) => value)).toEqual([
      "kill-memory",
    ]);
    const values = (typed, name) =>
      bram.types("settings set", "value", typed, { name }).map(({ value }) => value);
    expect(values("", "targets")).toEqual(["anyone", "players", "duels-only"]);
    expect(values("17s", "cooldown")).toEqual(["17s"]);
    expect(values("3", "cooldown")).toEqual(["3", "30s"]);
  });

  test("presets set several at once", () => {
    const { bram, server } = arena();
    const reply = bram.says("/settings preset community");
    for (const part of ["**players**", `**<#${server.general.id}>**`, "**7 days**"])
      expect(reply).toContain(part);
    bram.says("/settings preset friends");
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });
});
