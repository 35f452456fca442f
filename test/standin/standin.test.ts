/** A stand-in that accepted everything would prove nothing. */
import { expect, onTestFinished, test, vi } from "vitest";
import { Discord } from "./discord.js";
import { APPLICATION_ID } from "./ids.js";
import { changeFaults, commandFaults, messageFaults, responseFaults, V2 } from "./limits.js";
import { Message } from "./messages.js";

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

async function rig() {
  const discord = await Discord.start();
  onTestFinished(() => discord.close());
  discord.commands.set(undefined, [{ type: 1, name: "ping" }]);
  const { id, token } = discord.deliver(
    discord.addServer().member("Bram").types("/ping"),
  ).interaction;
  async function call(method: string, path: string, body: object) {
    const reply = await fetch(`${discord.env.DISCORD_API_URL}/v10${path}`, {
      method,
      headers: { "user-agent": "DiscordBot (test, 1)", "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    return reply.ok ? "ok" : (await reply.json()).code;
  }
  return {
    discord,
    answer: (type: number, data: object = { content: "pong" }) =>
      call("POST", `/interactions/${id}/${token}/callback`, { type, data }),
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
