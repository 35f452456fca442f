/** Layouts, menus, pickers and forms, before a bot that shows what the test tells it to. */
import { ChannelType } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import {
  type Block,
  button,
  card,
  channelPicker,
  DIVIDER,
  memberPicker,
  menu,
  rolePicker,
  row,
  section,
} from "../../src/core/chat/blocks.js";
import { render } from "../../src/core/chat/bodies.js";
import type { Address } from "../../src/core/chat/control.js";
import { form } from "../../src/core/chat/forms.js";
import { complete } from "../../src/transports/terminal/input/completion.js";
import { stage } from "./stage.js";

const key = (label: string, address: Address = ["x", label]) => button(label, address);
const item = (text: string, name: string) => section(text, key("Equip", ["equip", "item", name]));
const options = (...labels: string[]) => labels.map((label) => ({ label, value: label }));

const PACK = [
  item("**plate** · AC 3\n-# Noisy", "plate"),
  item("**plate +1** · AC 2", "plate +1"),
  item("🗡️ long sword · 1d8", "long sword"),
];
const RIVAL = memberPicker("Choose a rival", ["x", "rival"]);
const PICKERS = [
  RIVAL,
  rolePicker("Prize", ["x", "role"]),
  channelPicker("Where", ["x", "where"], { types: [ChannelType.GuildText], most: 2 }),
];

function showing(...blocks: Block[]) {
  const staged = stage();
  const { body, files } = render(card("screen", ...blocks));
  Object.assign(staged.bot, { reply: body, extra: { files } });
  const shown = staged.type("/honor");
  /** What the last of these lines sent: a control's address, or a command's name. */
  const does = (...lines: string[]) => {
    staged.type(...lines);
    const { custom_id, name } = staged.sent().data;
    return custom_id?.replace("h1:", "") ?? `/${name}`;
  };
  const picked = () => {
    const { values, resolved } = staged.sent().data;
    const { users, roles, channels } = resolved;
    return values.map((id) => users?.[id]?.username ?? (roles ?? channels)[id].name);
  };
  return { ...staged, shown, does, picked };
}

test("a layout is drawn in the order that it is read", () => {
  const picture = { chart: { values: [1] }, alt: "Rating rose" };
  const file = { name: "duel.json", text: "{}" };
  const { shown } = showing(
    "### Gear",
    PACK[0],
    DIVIDER,
    picture,
    RIVAL,
    file,
    row(key("Home")),
    "End",
  );
  expect(shown.split("\n").slice(0, 9)).toEqual([
    "│ Gear",
    "│ plate · AC 3  [Equip]",
    "│ Noisy",
    "│ ────────────",
    "│ (picture: Rating rose)",
    "│ ▾ Choose a rival (pick @name)",
    '│ 📎 duel.json (1 kB; type "open" or "save")',
    "│ [Home]",
    "│ End",
  ]);
});

describe("buttons with one label", () => {
  test.each([
    ["press equip plate", "plate"],
    ["press equip plate +1", "plate +1"],
    ["press equip long", "long sword"],
    ["press equip sword", "long sword"],
    ["press equip noisy", "plate"],
    ["2", "plate +1"],
  ])("%j is the one beside %s", (line, name) => {
    expect(showing(...PACK).does(line)).toBe(`equip:item:${name}`);
  });

  test("are asked about, by position if their words are the same", () => {
    expect(showing(...PACK).type("equip")).toBe(
      "! Which one? [Equip plate] [Equip plate +1] [Equip long sword]",
    );
    expect(showing(item("mace", "a"), item("mace", "b")).type("equip")).toBe(
      "! Which one? [1: Equip mace] [2: Equip mace]",
    );
  });
});

describe("a label that is also a command", () => {
  const SCREEN = [
    ...PACK,
    row(
      key("Duel", ["duel", "pick"]),
      key("Honor", ["honor", "open"]),
      key("Attack", ["attack", "pick"]),
    ),
    row(key("Home", ["play", "home"]), key("Help"), key("Open challenge")),
  ];

  test.each([
    ["duel", "duel:pick"],
    ["/duel", "/duel"],
    ["honor", "honor:open"],
    ["duel mira", "/duel"],
    ["attack mira", "/attack"],
    ["equip plate", "equip:item:plate"],
    ["equip mace", "/equip"],
    ["attack", "attack:pick"],
    ["press duel", "duel:pick"],
    ["[Duel]", "duel:pick"],
    ["press help", "x:Help"],
    ["open challenge", "x:Open challenge"],
  ])("%j does %s", (line, done) => {
    expect(showing(...SCREEN).does(line)).toBe(done);
    expect(showing(...SCREEN).does("home", line)).toBe(done);
  });

  test("is the command once the screen has no such button", () => {
    expect(showing(...PACK).does("duel")).toBe("/duel");
  });
});

describe("menus", () => {
  test("a long one is folded, and its placeholder lists it", () => {
    const monsters = options(...Array.from({ length: 25 }, (_, n) => `Monster ${n + 1}`));
    const { shown, type, sent } = showing(menu("Pick a foe", ["x", "foe"], monsters));
    expect(shown).toMatch(/^│ ▾ Pick a foe .*all 25\)\n│ {3}\[Monster 1\] .* …\n·/);
    expect(type("pick a foe").split("\n")).toHaveLength(26);
    type("monster 25");
    expect(sent().data.values).toEqual(["Monster 25"]);
  });

  test("an option that two have is picked by its menu's placeholder", () => {
    const menus = ["Bars", "Pings"].map((name) => menu(name, ["x", name], options("On", "Off")));
    const { type, does } = showing(...menus);
    expect(type("off")).toBe("! Which one? [2: Off, Bars] [4: Off, Pings]");
    expect(type("pings maybe")).toBe('! "Pings" has no option "maybe".');
    expect(does("pings off")).toBe("x:Pings");
  });
});

describe("pickers", () => {
  test.each([
    [["pick Mira"], "x:rival", ["Mira"]],
    [["@mira"], "x:rival", ["Mira"]],
    [["@Zed"], "x:rival", ["Zed"]],
    [['choose a rival "Sir Kay"'], "x:rival", ["Sir Kay"]],
    [["choose", "Mira"], "x:rival", ["Mira"]],
    [["@Champion"], "x:role", ["Champion"]],
    [["#arena"], "x:where", ["arena"]],
    [["pick #arena, #general"], "x:where", ["arena", "general"]],
    [["where", "#arena"], "x:where", ["arena"]],
  ])("%j picks", (lines, address, names) => {
    const { does, picked } = showing(...PICKERS);
    expect([does(...lines), picked()]).toEqual([address, names]);
  });

  test("a slip, a wrong kind or one too many sends nothing, and nobody joins", () => {
    const { type, does, session } = showing(...PICKERS);
    expect(type("pick Mirra")).toContain("There is no button");
    expect(type("prize Mira")).toContain("must be a role");
    expect(type("choose a rival #arena")).toContain("takes no channel");
    expect(type("@Mira @Zed")).toContain("takes one name");
    expect(does("# arena")).toBe("/honor");
    expect(session.origin.server.members).toHaveLength(3);
  });

  test("in a script, #arena picks that channel, and is a comment where none is asked for", () => {
    const without = showing(RIVAL);
    without.script("#arena");
    expect(without.does()).toBe("/honor");
    const { script, does } = showing(...PICKERS);
    script("#arena");
    expect(does()).toBe("x:where");
  });
});

describe("a form", () => {
  function opened(line = "rename") {
    const staged = showing(row(key("Rename"), key("Cancel")));
    const question = { title: "Rename", label: "New name", longest: 8, value: "Bram" };
    staged.bot.extra = { response: { type: 9, data: form(["x", "named"], question) } };
    const asked = staged.type(line);
    staged.bot.extra = {};
    return { ...staged, asked };
  }

  test.each([
    ["Zed", "Zed"],
    ["help", "help"],
    ["A: b", "A: b"],
    ['"cancel"', "cancel"],
    ["Bram: Zed", "Zed"],
  ])("takes %j as its answer", (line, value) => {
    const { asked, does, sent } = opened();
    expect(asked).toContain("┆ Rename\n┆ New name\n┆ Now: Bram");
    expect(does("# a comment", line)).toBe("x:named");
    expect(sent()).toMatchObject({
      type: 5,
      message: {},
      data: { components: [{ component: { value } }] },
    });
  });

  test("is answered by whoever opened it, and stays open after a misfit", () => {
    const { type, does, sent } = opened("Mira: rename");
    expect(type("Much too long")).toContain("1 to 8 characters");
    expect(does("Zed")).toBe("x:named");
    expect(sent().member.user.username).toBe("Mira");
  });

  test("is closed by cancel, or by a command", () => {
    expect(opened().does("cancel")).toBe("x:Rename");
    expect(opened().does("cancel", "cancel")).toBe("x:Cancel");
    expect(opened().does("/duel", "rename")).toBe("x:Rename");
  });
});

test.each([
  ["equip p", ["Equip plate", "Equip plate +1"], "equip p"],
  ["press ch", ["Choose a rival"], "ch"],
  ["pick mi", ["Mira"], "mi"],
  ["@c", ["@Champion"], "@c"],
  ["choose a rival @m", ["@Mira"], "@m"],
  ["where ", ["#general", "#arena"], ""],
  ["pick #general #a", ["#arena"], "#a"],
  ["fo", ["Foe"], "fo"],
  ["foe g", ["Giant rat"], "g"],
])("Tab after %j", (line, candidates, typed) => {
  const { session } = showing(...PACK, ...PICKERS, menu("Foe", ["x", "foe"], options("Giant rat")));
  expect(complete(session, line)).toEqual([candidates, typed]);
});
