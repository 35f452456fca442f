import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { MessageBody, OutboxRequest } from "../../src/core/chat/messages.js";
import { complete } from "../../src/transports/terminal/input/completion.js";
import { scratchFolder } from "../hosting/host.js";
import { stage, startMs } from "./stage.js";

function buttons(...labels: string[]) {
  const components = labels.map((label) => ({
    type: 2,
    style: 1,
    label,
    custom_id: label,
    disabled: label === "Off",
  }));
  return [{ type: 1, components }] as MessageBody["components"];
}

describe("members", () => {
  test("a name before a line lasts for that line, and `as` lasts", () => {
    const { type, sent } = stage();
    const speakers = ["Mira: /duel", "/duel", "as Zed", "/duel", "mira> /duel"].map((line) => {
      type(line);
      return sent()?.member?.user.username;
    });
    expect(speakers).toEqual(["Mira", "Bram", "Bram", "Zed", "Mira"]);
  });

  test("a newcomer has no admin rights until given them", () => {
    const { type, sent } = stage();
    const managesServer = () => (BigInt(sent()?.member?.permissions ?? 0) & 32n) !== 0n;
    expect(type("Zed: /duel")).toContain("New here: Zed is an ordinary member.");
    expect(managesServer()).toBe(false);
    type("make Zed an admin", "Zed: /duel");
    expect(managesServer()).toBe(true);
  });

  test("bots and outsiders cannot play", () => {
    const { type, sent } = stage();
    expect(type("make Kay outsider", "Kay: /duel")).toContain("Only members can play");
    expect(type("as Honorbound")).toContain("is a bot");
    expect(sent()).toBeUndefined();
  });

  test("a right-click names its target", () => {
    const { type, sent, session } = stage();
    type("right-click @Mira attack");
    const target_id = session.origin.server.member("Mira").id;
    expect(sent()?.data).toMatchObject({ name: "Attack", type: 2, target_id });
  });
});

describe("controls", () => {
  test.each(["fight on", "FIGHT", "press Fight on", "[Fight on!]", "2"])(
    "%j presses a button",
    (line) => {
      const { bot, type, sent } = stage();
      bot.reply = { components: buttons("Flee", "⚔️ Fight on!") };
      type("/duel", line);
      expect(sent()?.data).toEqual({ custom_id: "⚔️ Fight on!", component_type: 2 });
    },
  );

  test("a doubtful, greyed or missing button sends nothing", () => {
    const { bot, type, sent } = stage();
    bot.reply = { components: buttons("Flee", "Fight", "Off") };
    type("/duel");
    expect(type("f")).toBe("! Which one? [Flee] [Fight]");
    expect(type("off")).toContain("greyed out");
    expect(type("dance")).toContain("The buttons: [Flee] [Fight]");
    expect(type("in #arena", "flee")).toContain("Type: in #general");
    expect(sent()?.type).toBe(2);
  });

  test("a command needs no slash, but a button that is gone does not become one", () => {
    const { type, sent } = stage();
    expect(type("attack again")).toContain('There is no button "attack again"');
    type("attack mira");
    expect(sent()?.data).toMatchObject({ name: "attack" });
  });

  test("only its owner can pick from a private menu", () => {
    const { bot, type, sent } = stage();
    const menu = { type: 3, custom_id: "cast", options: [{ label: "Shield", value: "s" }] };
    bot.reply = { flags: 64, components: [{ type: 1, components: [menu] }] };
    expect(type("/duel")).toContain("┆ (only Bram sees this)\n┆ ▾ Choose one\n┆   [Shield]");
    expect(type("Mira: shield")).toContain("Only Bram can see");
    type("shield");
    expect(sent()?.data).toEqual({ custom_id: "cast", component_type: 3, values: ["s"] });
  });

  test("an update redraws the message, and keeps what it does not name", () => {
    const { bot, type } = stage();
    bot.reply = { content: "one", components: buttons("Next") };
    type("/duel");
    bot.extra = { response: { type: 7, data: { content: "two" } } };
    expect(type("next")).toBe("│ (edited)\n│ two\n│ [Next]");
  });
});

describe("errands", () => {
  test("each is carried out, shown and reported", () => {
    const { bot, type, sent, reports, session } = stage();
    const { server, member } = session.origin;
    bot.extra = { receipt: "r" };
    type("/duel");
    const [{ messageId }] = reports() as [{ messageId: string }];
    const channelId = server.channel("arena").id;
    bot.requests.push(
      { receipt: "a", kind: "edit", channelId, messageId, body: { content: "round 2" } },
      { receipt: "b", kind: "post", channelId, nonce: "n", body: { content: "news" } },
      {
        receipt: "c",
        kind: "role",
        guildId: server.id,
        userId: member.id,
        roleId: server.roles[0]?.id ?? "",
        grant: true,
      },
      { receipt: "d", kind: "edit", channelId, messageId: "1", body: {} },
    );
    expect(type("wait 1")).toBe(
      "│ (edited)\n│ round 2\n\n│ (in #arena)\n│ news\n· @Bram gets the role @Champion.",
    );
    expect(reports().map(({ ok }) => ok)).toEqual([true, true, true, true, false]);

    const late: OutboxRequest = {
      receipt: "e",
      kind: "edit-reply",
      token: sent()?.token ?? "",
      body: { content: "late" },
    };
    bot.requests.push(late);
    expect(type("wait 15 min")).toContain("late");
    bot.requests.push(late);
    type("wait 1");
    expect(reports().at(-1)).toEqual({ ok: false, status: 401, code: 50027 });
  });

  test("waiting ticks every second, and alone goes to the time just shown", () => {
    const { bot, type, session } = stage();
    bot.reply = { content: `Back <t:${startMs / 1000 + 45}:R>` };
    expect(type("/duel", "wait")).toContain("You wait 45 seconds.");
    expect(bot.heard.filter(({ kind }) => kind === "tick")).toHaveLength(45);
    type("wait 400 days");
    expect(session.clock.now()).toBe(startMs + 45_000 + 400 * 86_400_000);
    expect(type("wait")).toContain("Say how long");
    bot.reply = { content: "The cooldown ends in 8 s." };
    expect(type("/duel", "wait")).toContain("You wait 8 seconds.");
  });
});

test("an attached file can be read and saved, but never over another", () => {
  const { bot, type } = stage();
  const folder = scratchFolder();
  bot.extra = { files: [{ name: "duel.json", text: "{}\x1b" }] };
  expect(type("/duel")).toContain("📎 duel.json");
  expect(type("open")).toBe("{}\ufffd");
  type(`save ${folder}`);
  expect(readFileSync(join(folder, "duel.json"), "utf8")).toBe("{}\x1b");
  expect(type(`save ${folder}`)).toContain("already exists");
});

test("several attached files are shown and saved together", () => {
  const { bot, type } = stage();
  const folder = scratchFolder();
  const files = ["a.csv", "b.csv"].map((name) => ({ name, text: `\ufeffname\r\n${name}\r\n` }));
  bot.extra = { files };
  type("/duel");
  expect(type("open")).toBe("· a.csv\nname\na.csv\n· b.csv\nname\nb.csv");
  expect(type(`save ${join(folder, "one.csv")}`)).toContain("Give a folder");
  type(`save ${folder}`);
  for (const { name, text } of files) expect(readFileSync(join(folder, name), "utf8")).toBe(text);
});

test.each([
  ["/a", ["/attack "], "/a"],
  ["/character c", ["create "], "c"],
  ["/attack @m", ["@Mira"], "@m"],
  ["Mira: /attack b", ["Bram"], "b"],
  ["/attack @Zed ma", ["magic missile"], "ma"],
  ["/attack @Mira sp", ["spell:"], "sp"],
  ["/attack @Mira spell:magic m", ["magic missile"], "magic m"],
  ["/equip ", ["plate", "long sword", "long bow"], ""],
  ["/equip long ", ["long sword", "long bow"], "long "],
  ["/equip swo", ["long sword"], "swo"],
  ["/character create Zed r", ["rogue", "ranger"], "r"],
  ["/duel fr", ["friendly"], "fr"],
  ["as m", ["Mira"], "m"],
  ["Mira: fi", ["Fight on"], "fi"],
  ["mi", ["Mira: "], "mi"],
])("Tab after %j", (line, candidates, typed) => {
  const { bot, type, session } = stage();
  bot.reply = { components: buttons("⚔️ Fight on") };
  type("/duel");
  expect(complete(session, line)).toEqual([candidates, typed]);
  expect(session.origin.server.members).toHaveLength(3);
});
