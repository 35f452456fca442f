import fc from "fast-check";
import { expect, test } from "vitest";
import { commandInteraction } from "../../src/transports/terminal/discord/interactions.js";
import { Server } from "../../src/transports/terminal/discord/server.js";
import { readCommand } from "../../src/transports/terminal/input/line.js";
import { definitions, suggest } from "./sample.js";

const nowMs = Date.UTC(2026, 0, 1);

function read(line: string, server = new Server(() => nowMs)) {
  return readCommand(line, definitions, server, (_, { name }, text) => suggest(name, text));
}

function valuesOf(line: string) {
  const found = read(line);
  if ("problem" in found) return found.problem;
  return Object.fromEntries(found.values.map(([{ name }, value]) => [name, value]));
}

function dataOf(line: string, server: Server) {
  const found = read(line, server);
  if ("problem" in found) throw new Error(found.problem);
  const origin = { server, member: server.member("Bram"), channel: server.general };
  return commandInteraction(origin, found).data;
}

test.each([
  ["/equip plate", { item: "plate" }],
  ["  /EQUIP   long  sword ", { item: "long sword" }],
  ["/equip item: long sword", { item: "long sword" }],
  ['/equip " PLATE "', { item: " PLATE " }],
  ['/equip item:the "long" one', { item: 'the "long" one' }],
  ["/attack mira", { target: "mira" }],
  ['/attack "Sir Kay"', { target: "Sir Kay" }],
  ["/attack @Mira magic missile", { target: "@Mira", spell: "magic missile" }],
  [
    "/attack @Mira Old Tom magic missile",
    { target: "@Mira", character: "Old Tom", spell: "magic missile" },
  ],
  ["/attack @Mira Young Tom", { target: "@Mira", character: "Young Tom" }],
  ["/attack spell:magic missile @Mira", { target: "@Mira", spell: "magic missile" }],
  ["/duel", {}],
  ["/duel friendly", { terms: "friendly" }],
  ["/duel Zed friend", { target: "Zed", terms: "friendly" }],
  ["/honor 2", { page: 2 }],
  ["/honor all time 2", { board: "all-time", page: 2 }],
  ["/settings set cooldown 2 min", { name: "cooldown", value: "2 min" }],
  ["/settings set value:2 min name:cooldown", { name: "cooldown", value: "2 min" }],
  ["/character create Zed mage", { name: "Zed", class: "mage" }],
  [
    "/character create Zed O'Mage the Red mage rolled",
    { name: "Zed O'Mage the Red", class: "mage", build: "rolled" },
  ],
  ['/character create "class:less" mage', { name: "class:less", class: "mage" }],
])("%s", (line, values) => {
  expect(valuesOf(line)).toEqual(values);
});

test.each([
  ["/atack @Mira", "Did you mean /attack?"],
  ["/xyzzy", "The commands: /attack, /equip"],
  ["/character", "needs one of: create, list"],
  ["/attack", "target is missing (Whom). Usage: /attack <target> [character] [spell]"],
  ["/attack user:@Mira", 'There is no option "user"'],
  ["/character create Zed", "class is missing"],
  [
    "/character create Zed bard",
    '"bard" is not a choice for class. Choose from: mage, rogue, ranger',
  ],
  ["/character create Zed r", '"r" is not a choice'],
  [`/character create ${"z".repeat(33)} mage`, "at most 32 characters"],
  ["/character list all", "too many words"],
  ["/settings set cooldown", "value is missing"],
  ["/honor page:0", "page must be at least 1"],
  ["/honor 0", "page must be at least 1"],
  ["/equip item:a item:b", "given twice"],
])("%s is explained", (line, problem) => {
  expect(valuesOf(line)).toContain(problem);
});

test("any line is read or explained, and reading it lets nobody join", () => {
  const starts = fc.constantFrom("/", "/attack ", "/character create ", "/honor ", "/deep er est ");
  const words = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom('"', "@Zed", "name:", "target:"),
  );
  fc.assert(
    fc.property(starts, fc.array(words), (start, rest) => {
      const server = new Server(() => nowMs);
      const found = read(start + rest.join(" "), server);
      return ("problem" in found || found.path.length > 0) && server.members.length === 3;
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("subcommands nest, and a channel is resolved", () => {
  const server = new Server(() => nowMs);
  const { id } = server.channel("arena");
  const options = [
    { name: "place", type: 7, value: id },
    { name: "loud", type: 5, value: true },
  ];
  expect(dataOf("/deep er est #arena yes", server)).toMatchObject({
    name: "deep",
    options: [{ name: "er", type: 2, options: [{ name: "est", type: 1, options }] }],
    resolved: { channels: { [id]: { name: "arena" } } },
  });
});

test("a bot is flagged, and an outsider is resolved as a user only", () => {
  const server = new Server(() => nowMs);
  const { id } = server.join("Kay", "outsider");
  expect(dataOf("/attack @Kay", server)).toHaveProperty(
    ["resolved", "users", id, "username"],
    "Kay",
  );
  expect(dataOf("/attack @Kay", server)).not.toHaveProperty("resolved.members");
  expect(dataOf("/attack @honorbound", server)).toHaveProperty(
    ["resolved", "users", server.bot.id, "bot"],
    true,
  );
});

test("an account's id tells its age", () => {
  const { id } = new Server(() => nowMs).join("Kit", "member", 86_400_000);
  const ageMs = nowMs - Number(BigInt(id) >> 22n) - 1_420_070_400_000;
  expect(Math.round(ageMs / 60_000)).toBe(24 * 60);
});

test("channels and roles in text become mentions", () => {
  const { channels, roles } = new Server(() => nowMs);
  expect(valuesOf("/settings set x #arena,@Champion #12")).toMatchObject({
    value: `<#${channels[1]?.id}>,<@&${roles[0]?.id}> #12`,
  });
});
