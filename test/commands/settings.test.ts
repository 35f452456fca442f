import { describe, expect, test } from "vitest";
import { ENGLISH } from "../../src/core/chat/language.js";
import { GROUPS, keysIn, SETTING_KEYS, SETTINGS } from "../../src/core/settings/table.js";
import { controlsOf } from "../../src/transports/terminal/discord/controls.js";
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
    ["targets", "Duels Only", "`duels-only`"],
    ["language", "English", "English"],
    ["language", "en-US", "English"],
    ["time-zone", "europe/warsaw", "`Europe/Warsaw`"],
    ["time-zone", "são paulo", "`America/Sao_Paulo`"],
    ["time-zone", "Asia/Calcutta", "`Asia/Kolkata`"],
    ["organisers", "Moderators", "`moderators`"],
  ])("%s %s is %s", (name, value, shown) => {
    const { bram } = arena();
    expect(bram.says("/settings set x x", { name, value })).toContain(`→ **${shown}**`);
    expect(bram.says("/settings show")).toContain(`**${shown}** ✎`);
    bram.says("/settings reset x", { name });
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });

  test.each([
    ["cooldwn", "1", "Did you mean `cooldown`?"],
    ["cooldown", "-1", "0 to 3600 seconds"],
    ["turn-time", "1", "2 to 600 seconds"],
    ["ruleset", "5e", "`ascending`, `evasion`, `matrix`, `target20` or `thac0`"],
    ["channels", "lobby", "`all`, `here`"],
    ["language", "Klingon", "`en`"],
    ["time-zone", "Europe/Warsow", "`Europe/Warsaw` 13:00"],
    ["time-zone", "BST", "an IANA name"],
    ["time-zone", "+02:00", "an IANA name"],
    ["kill-memory", "0", "`off`, or up to 3650 days"],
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
    expect(values("toky", "time-zone")).toEqual(["Asia/Tokyo"]);
    expect(values("london", "time-zone")).toEqual(["Europe/London"]);
    expect(values("a", "time-zone")).toHaveLength(25);
  });

  test("presets set several at once", () => {
    const { bram, server } = arena();
    const reply = bram.says("/settings preset community");
    for (const part of ["**`players`**", `**<#${server.general.id}>**`, "**7 days**"])
      expect(reply).toContain(part);
    bram.says("/settings preset friends");
    expect(bram.says("/settings show")).not.toContain("** ✎");
  });
});

const stored = ({ rows }) => JSON.parse(rows("select settings from servers")[0].settings);

function opens(admin, key) {
  admin.says("/settings show");
  admin.presses(ENGLISH(`settings.group.${SETTINGS[key][1]}`));
  return admin.presses(ENGLISH(`settings.title.${key}`));
}

describe("the menus of /settings show", () => {
  test("change every setting, record that, and reset it", () => {
    const game = arena();
    const { bram, server, rows } = game;
    const picks = {
      channels: ["Add channels", server.general.id],
      announceChannel: ["Pick a channel", server.general.id],
      boardChannel: ["Pick a channel", server.general.id],
      dailyChannel: ["Pick a channel", server.general.id],
      championRole: ["Pick a role", server.roles[0].id],
    };
    for (const key of GROUPS.flatMap(keysIn)) {
      opens(bram, key);
      const options = controlsOf(bram.answer.response.data).filter(({ values }) => values?.length);
      if (picks[key]) bram.picks(...picks[key]);
      if (key === "championRole") bram.presses("Confirm");
      for (const { label } of options) if (!(key in stored(game))) bram.presses(label);
      expect(Object.keys(stored(game))).toEqual([key]);
      bram.presses("Reset");
    }
    expect(stored(game)).toEqual({});
    expect(rows("select * from audit")).toHaveLength(2 * SETTING_KEYS.length);
  });

  test("take any duration from a form, within the setting's limits", () => {
    const { bram } = arena();
    opens(bram, "turnTimeMs");
    expect(bram.fills("Custom", "1")).toContain("2 to 600 seconds");
    expect(bram.fills("Custom", "1.5 min")).toContain("`turn-time`: 45 s → **90 s**");
  });

  test("take any time zone from a form, and offer the one that was nearly typed", () => {
    const { bram } = arena();
    opens(bram, "timeZone");
    expect(bram.fills("Custom", "Lisbon")).toContain("→ **`Europe/Lisbon`**");
    bram.fills("Custom", "Torontp");
    expect(bram.presses("America/Toronto")).toContain("→ **`America/Toronto`**");
  });

  test("add and remove several channels", () => {
    const game = arena();
    const [first, second] = game.server.channels.map(({ id }) => id);
    opens(game.bram, "channels");
    game.bram.picks("Add channels", first, second);
    game.bram.picks("Remove channels", first);
    expect(stored(game)).toEqual({ channels: [second] });
  });

  test("refuse an admin who has since lost Manage Server", () => {
    const game = arena();
    const { bram } = game;
    bram.says("/settings show");
    const controls = [bram.finds("Guns")];
    bram.presses("Classic");
    controls.push(bram.finds("Confirm"));
    opens(bram, "cooldownMs");
    controls.push(bram.finds("5 s"), bram.finds("Custom"));
    bram.member.standing = "member";
    for (const control of controls) expect(bram.presses(control)).toContain("**Manage Server**");
    expect(stored(game)).toEqual({});
  });

  test("say what a preset would change, and wait for Confirm", () => {
    const game = arena();
    game.bram.says("/settings show");
    expect(game.bram.presses("Old school")).toContain("`ruleset`: `thac0` → **`matrix`**");
    expect(stored(game)).toEqual({});
    game.bram.presses("Confirm");
    expect(stored(game)).toEqual({
      ruleset: "matrix",
      initiative: "side",
      startingGold: "rolled",
      firearms: true,
    });
  });
});

test("classic undoes old-school, and no preset changes the language", () => {
  const game = arena();
  game.set({ language: "en" });
  for (const name of ["friends", "old-school", "classic"])
    game.bram.says(`/settings preset ${name}`);
  expect(stored(game)).toEqual({
    language: "en",
    killMemoryMs: null,
    honorDuels: null,
    riposte: false,
    combatLockMs: 0,
  });
});

test("the audit stores values, and still shows the words that an earlier release stored", () => {
  const { bram, rows, sqlite } = arena();
  bram.says("/settings set kill-memory off");
  expect(rows("select act from audit").map(({ act }) => JSON.parse(act))).toEqual([
    { kind: "setting-change", key: "killMemoryMs", before: 604_800_000, after: null },
  ]);
  const why = { problem: "powers", powers: ["Manage Server", "Ban Members"] };
  const add = sqlite.prepare("insert into audit (server_id, at_ms, act) values (1, 0, ?)");
  add.run(JSON.stringify({ kind: "setting", name: "cooldown", before: "2 s", after: "5 s" }));
  add.run(JSON.stringify({ kind: "role-failed", roleId: "1", why }));
  const audit = bram.says("/admin audit");
  expect(audit).toContain("`kill-memory`: 7 days → off");
  expect(audit).toContain("`cooldown`: 2 s → 5 s");
  expect(audit).toContain("**Manage Server** and **Ban Members**");
});
