/** A stand-in that accepted everything would prove nothing. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import { expect, onTestFinished, test, vi } from "vitest";
import { Discord } from "./discord.js";
import { APPLICATION_ID, BOT_TOKEN } from "./ids.js";
import { changeFaults, commandFaults, messageFaults, responseFaults, V2 } from "./limits.js";
import { Message } from "./messages.js";
import type { PlaceKind } from "./places.js";

const long = (length: number) => "x".repeat(length);
const button = (custom_id: string) => ({ type: 2, style: 1, label: "Go", custom_id });
const row = (...components: { type: number }[]) => ({ components: [{ type: 1, components }] });
const text = (name: string, more = {}) => ({ type: 3, name, description: "d", ...more });
const slash = (...options: object[]) => ({ name: "a", description: "d", options });

test("a message at the limits passes", () => {
  const buttons = [..."abcde"].map((letter) => button(letter.repeat(100)));
  expect(messageFaults({ content: long(2000), flags: 64, ...row(...buttons) })).toEqual([]);
});

test.each([
  [{ content: long(2001) }, "content"],
  [{ content: " " }, "empty"],
  [{ embeds: [{ description: long(4000) }, { description: long(2001) }] }, "6000"],
  [row(button(long(101))), "custom_id"],
  [row(button("a"), button("a")), "twice"],
  [row(...[..."abcdef"].map(button)), "row"],
  [{ content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }, "allowed_mentions"],
])("message %# is refused", (body, word) => {
  expect(messageFaults(body as never)).toEqual([expect.stringContaining(word)]);
});

test.each([
  [[{ ...slash(), name: "Upper" }], "name"],
  [[slash(), slash()], "twice"],
  [[slash(text("a"), text("b", { required: true }))], "required"],
  [[slash(text("a", { autocomplete: true, choices: [{ name: "n", value: "v" }] }))], "excludes"],
  [[slash(text("a"), text("b", { type: 1 }))], "mix"],
  [[{ type: 2, name: "Attack", description: "d" }], "menu"],
])("commands %# are refused", (definitions, word) => {
  expect(commandFaults(definitions as never)).toEqual([expect.stringContaining(word)]);
});

const words = (content = "Hear") => ({ type: 10, content });
const laid = (...components: object[]) => ({ flags: V2, components });
const gallery = { type: 12, items: [{ media: { url: "attachment://a.png" }, description: "A" }] };
const attached = { attachments: [{ id: 0, filename: "a.png" }] };

test.each([
  [{ ...laid(words()), content: "a" }, "excludes"],
  [laid(...Array(41).fill(words())), "components"],
  [laid(words(long(2000)), words(long(2001))), "all the text"],
  [laid({ type: 17, components: [{ type: 17, components: [words()] }] }), "holds a container"],
  [laid({ type: 9, components: [words()] }), "a button or a thumbnail"],
  [laid(button("a")), "outside a row"],
  [laid(gallery), "not attached"],
  [{ ...laid(words()), ...attached }, "no component shows"],
  [laid(...row({ type: 8, custom_id: "a", max_values: 26 } as never).components), "1 to 26"],
])("layout %# is refused", (body, word) => {
  expect(messageFaults(body as never)).toEqual([expect.stringContaining(word)]);
});

test("Components V2 goes on only with the old text emptied, and never comes off", () => {
  const [classic, layout] = [{ content: "a" }, laid(words())];
  expect(changeFaults(classic, { ...layout, content: null, embeds: [] })).toEqual([]);
  expect(changeFaults(classic, layout)).toEqual([expect.stringContaining("content")]);
  expect(changeFaults(layout, classic)).toEqual([expect.stringContaining("content")]);
  expect(changeFaults(layout, { flags: 0 })).toEqual([expect.stringContaining("taken off")]);
});

test.each([
  [undefined, "around nothing"],
  [button("a"), "cannot hold"],
  [{ type: 4, style: 1, custom_id: "a", max_length: 2, value: "abc" }, "value"],
])("modal %# is refused", (component, word) => {
  const data = { title: "T", custom_id: "m", components: [{ type: 18, label: "L", component }] };
  expect(responseFaults({ type: 9, data } as never)).toEqual([expect.stringContaining(word)]);
});

test("26 suggestions are refused", () => {
  const choices = Array(26).fill({ name: "n", value: "v" });
  expect(responseFaults({ type: 8, data: { choices } })).toHaveLength(1);
});

const PING = { type: 1, name: "ping", integration_types: [0, 1], contexts: [0, 1, 2] };

async function rig(asker = (discord: Discord) => discord.addServer().member("Bram")) {
  const discord = await Discord.start();
  onTestFinished(() => discord.close());
  discord.commands.set(undefined, [PING]);
  const member = asker(discord);
  const exchange = discord.deliver(member.types("/ping"));
  const { id, token, channel_id } = exchange.interaction;
  let last: unknown;
  async function call(method: string, path: string, body: object) {
    const reply = await fetch(`${discord.env.DISCORD_API_URL}/v10${path}`, {
      method,
      headers: {
        "user-agent": "DiscordBot (test, 1)",
        "content-type": "application/json",
        authorization: `Bot ${BOT_TOKEN}`,
      },
      body: JSON.stringify(body),
    });
    last = await reply.json();
    return reply.ok ? "ok" : Object(last).code;
  }
  return {
    discord,
    member,
    exchange,
    lastReply: () => last,
    followUp: () => call("POST", `/webhooks/${APPLICATION_ID}/${token}`, { content: "more" }),
    post: () => call("POST", `/channels/${channel_id}/messages`, { content: "unasked" }),
    editByChannel: () =>
      call("PATCH", `/channels/${channel_id}/messages/${exchange.message?.id}`, { content: "b" }),
    answer: (type: number, data: object = { content: "pong" }) =>
      call("POST", `/interactions/${id}/${token}/callback?with_response=true`, { type, data }),
    edit: () => call("PATCH", `/webhooks/${APPLICATION_ID}/${token}/messages/@original`, {}),
  };
}

function clock() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  return vi.advanceTimersByTime;
}

test("an interaction takes one answer, of a fitting type, and its token lasts 15 minutes", async () => {
  const pass = clock();
  const { discord, answer, edit } = await rig();
  expect(await edit()).toBe(10015);
  expect(await answer(7)).toBe(50035);
  expect(await answer(4, { content: long(2001) })).toBe(50035);
  expect(discord.violations).toHaveLength(2);
  expect([await answer(4), await answer(4), await edit()]).toEqual(["ok", 40060, "ok"]);
  pass(15 * 60_000 + 1);
  expect(await edit()).toBe(50027);
});

const installerIn = (kind: PlaceKind) => (discord: Discord) =>
  discord.addPlace(kind, "Bram").member("Bram");

test.each([
  ["bot-dm", 1, 1],
  ["dm", 2, 1],
  ["group", 2, 3],
] as const)("an interaction in a %s has a user, and no server", async (kind, context, type) => {
  const { discord, member, exchange } = await rig(installerIn(kind));
  const sent = JSON.parse(JSON.stringify(exchange.interaction));
  expect(sent).toMatchObject({ context, channel: { type }, user: { id: member.id } });
  expect(sent.authorizing_integration_owners).toEqual({ 1: member.id });
  expect(Object.keys(sent).filter((key) => /guild|member/.test(key))).toEqual([]);
  discord.commands.set(undefined, [{ ...PING, options: [{ type: 6, name: "whom" }] }]);
  expect(Object.keys(Object(member.types("/ping @Mira").data).resolved)).toEqual(["users"]);
});

test("only the installer has the commands, where they allow it, and anyone can press", async () => {
  const { discord, member, exchange, answer } = await rig(installerIn("dm"));
  const guest = member.server.member("Mira");
  expect(() => guest.types("/ping")).toThrow("not registered");
  await answer(4, row(button("a")));
  expect(guest.presses(exchange.message, "Go")).toMatchObject({
    user: { id: guest.id },
    authorizing_integration_owners: { 1: member.id },
  });
  for (const narrower of [{ contexts: [0, 1] }, { integration_types: [0] }]) {
    discord.commands.set(undefined, [{ ...PING, ...narrower }]);
    expect(() => member.types("/ping")).toThrow("not registered");
  }
});

test.each([
  ["bot-dm", "ok"],
  ["dm", 50001],
  ["group", 50001],
  ["server without the app", 50001],
] as const)("a %s takes five follow-ups, and channel routes give %s", async (kind, byChannel) => {
  const pass = clock();
  const { discord, answer, followUp, post, edit, editByChannel } = await rig(installerIn(kind));
  await answer(4);
  expect([await post(), await editByChannel()]).toEqual([byChannel, byChannel]);
  for (let sent = 0; sent < 5; sent++) expect(await followUp()).toBe("ok");
  expect([await followUp(), await edit()]).toEqual([40094, "ok"]);
  expect(discord.violations).toHaveLength(byChannel === "ok" ? 1 : 3);
  pass(15 * 60_000 + 1);
  expect([await followUp(), await edit()]).toEqual([50027, 50027]);
});

test("a server that has the app takes any number of follow-ups", async () => {
  const { answer, followUp } = await rig();
  await answer(4);
  for (let sent = 0; sent < 6; sent++) expect(await followUp()).toBe("ok");
});

test.each([
  [0n, false],
  [May.UseExternalApps, true],
  [May.SendMessages, true],
])("without the app, a member denied %s is answered in private: %s", async (denied, forced) => {
  const { exchange, answer, followUp, lastReply } = await rig((discord) =>
    Object.assign(installerIn("server without the app")(discord), { denied }),
  );
  expect(await answer(4)).toBe("ok");
  expect(lastReply()).toMatchObject({ interaction: { response_message_ephemeral: forced } });
  await followUp();
  expect(exchange.followUps.map(({ isPrivate }) => isPrivate)).toEqual([forced]);
});

test("an attachment that is listed must be uploaded", async () => {
  const { discord, answer } = await rig();
  expect(await answer(4, { ...laid(gallery), ...attached })).toBe(50035);
  expect(discord.violations).toEqual([expect.stringContaining("uploads")]);
});

test("an answer after three seconds is too late", async () => {
  const pass = clock();
  const { answer } = await rig();
  pass(3001);
  expect(await answer(4)).toBe(10062);
});

test.runIf(process.env.DISCORD_OPENAPI)("the schema catches what the limits do not", async () => {
  const { discord, answer } = await rig();
  expect(await answer(4, { content: "pong", tts: "loud" })).toBe(50035);
  expect(discord.violations).toEqual([expect.stringContaining("OpenAPI")]);
});

test("a phone shows a relative time as it was when the message last changed", () => {
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  const message = new Message("1", { content: "Time is up <t:1800000045:R>" }, []);
  vi.advanceTimersByTime(30_000);
  expect(message.textOnPhone).toBe("Time is up in 45 seconds");
  message.redraw(message.body);
  expect(message.textOnPhone).toBe("Time is up in 15 seconds");
});
