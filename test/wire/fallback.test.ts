/** Replies, when Discord will not have their layout. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Block,
  button,
  card,
  DIVIDER,
  type Message,
  memberPicker,
  menu,
  row,
  section,
} from "../../src/core/chat/blocks.js";
import { asEdit, render } from "../../src/core/chat/bodies.js";
import { barestLayout, classic, fitted } from "../../src/core/chat/plain.js";
import { answerWith } from "../../src/core/chat/responses.js";
import { flattened, messageFaults } from "../standin/limits.js";
import { refusal } from "../standin/rest.js";
import { until } from "./bot.js";
import { fightDuel } from "./duelling.js";
import { stage } from "./stage.js";
import { rig } from "./transport.js";

const press = (label: string, ...parts: number[]) => button(label, ["ping", label, ...parts]);
const item = (name: string, number = 0) =>
  section(`**${name}** · AC 3\nHeavy`, press("Sell", number));
const pack = (...more: Block[]): Message => ({
  ...card("screen", "Zanzibar <@7>", DIVIDER, item("plate \\+1"), row(press("Home")), ...more),
  pings: ["7"],
});
const PACK_TEXT = "Zanzibar <@7>\n**plate \\+1** · AC 3\nHeavy";

const labels = (body) =>
  flattened(body.components).flatMap((each) => (each.custom_id ? (each.label ?? "menu") : []));

/** In Components V2, though a message that pings would go out as a classic one. */
function answer(to: "channel" | "caller" | "update", { pings: users, ...message }: Message) {
  const { response, files } = answerWith({ id: "", token: "" }, to, message);
  Object.assign(Object(response).data.allowed_mentions, { users });
  return { response, files };
}

describe("plain text", () => {
  test("is cut at the end of a line, and closes its code block", () => {
    expect(fitted("one\ntwo", 7)).toBe("one\ntwo");
    expect(fitted("one\ntwo\nthree four five", 16)).toBe("one\ntwo\n…");
    expect(fitted("```\none\ntwo and more\n```", 16)).toBe("```\none\n```\n…");
    expect(fitted("one\n```text\na long line\n```", 20)).toBe("one\n…");
    const line = fc.oneof(fc.stringMatching(/^[a-z ]{0,60}$/), fc.constant("```\na\nb\n```"));
    fc.assert(
      fc.property(fc.array(line), fc.integer({ min: 10, max: 99 }), (lines, limit) => {
        const text = fitted(lines.join("\n"), limit);
        return text.length <= limit && text.split("```").length % 2 === 1;
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("keeps a ping from the part that was cut off", () => {
    const { body } = render({ blocks: ["line\n".repeat(700), "<@7>"], pings: ["7"] });
    expect(classic(body).content).toMatch(/line\n… <@7>$/);
    expect(messageFaults(classic(body))).toEqual([]);
  });

  test("has five rows at most, and never loses the way Home", () => {
    const items = Array.from({ length: 9 }, (_, index) => item(`gem ${index}`, index + 1));
    const menus = (count: number) =>
      Array.from({ length: count }, (_, n) =>
        menu("Pick", ["a", "b", n], [{ label: "x", value: 1 }]),
      );
    const { body } = render(pack(...items, ...menus(2), row(press("Next"))));
    expect(labels(classic(body))).toHaveLength(14);
    const crowded = render(pack(...items, ...menus(5))).body;
    for (const plain of [classic(body), classic(crowded), barestLayout(crowded)]) {
      expect(messageFaults(plain)).toEqual([]);
      expect(labels(plain)).toContain("Home");
    }
  });

  test("leaves out an emoji or a repeated id, either of which may have been the fault", () => {
    const odd = button("Go", ["a", "b"], "Primary", "not an emoji");
    const plain = classic(render(card("screen", "Hear", row(odd, odd))).body);
    expect(labels(plain)).toEqual(["Go"]);
    expect(JSON.stringify(plain)).not.toContain("emoji");
  });
});

test("a refused response goes out as plain text, with its privacy, ping, file and controls", async () => {
  const { discord, extra, report, pinged } = await rig();
  discord.refusesV2 = () => true;
  const file = { name: "duel.json", text: "{}" };
  const picture = { chart: { lines: [[1, 2]], firstStep: 1 }, alt: "Up" };
  Object.assign(extra, answer("caller", pack(picture, file, memberPicker("Who", ["a", "b"]))));
  const interaction = pinged();
  const message = await discord.ask(interaction);
  expect(message).toMatchObject({ isV2: false, isPrivate: true, pinged: ["7"], files: [file] });
  expect(message.text).toBe(PACK_TEXT);
  expect(labels(message.body)).toEqual(["Sell: plate +1", "Home", "menu"]);
  expect(await report(interaction.id)).toEqual({ ok: true, messageId: message.id, private: true });
});

test("so do a post, a follow-up and edits, and the log says why once, in nobody's words", async () => {
  const { discord, server, run, logged, pinged } = await rig();
  const { token } = discord.deliver(pinged()).interaction;
  const { id: messageId, channelId } = await until(() => [...discord.messages.values()][0], "pong");
  discord.refusesV2 = () => true;
  const { body } = render(pack());
  for (const request of [
    { kind: "post", channelId: server.channelId, nonce: "n", body },
    { kind: "follow-up", token, body },
    { kind: "edit-reply", token, body: asEdit(body) },
    { kind: "edit", channelId, messageId, body: asEdit(body) },
  ]) {
    const result = await run(request);
    expect(discord.messages.get(result.messageId)).toMatchObject({ isV2: false, text: PACK_TEXT });
    expect(discord.rest.statuses(request.kind)).toEqual([400, 200]);
  }
  expect(logged.filter((line) => line.includes("Discord refused"))).toEqual([
    expect.stringMatching(/"screen":"ping:Sell".*50035.*"components\.0: UNION_TYPE_CHOICES"/),
  ]);
  expect(logged.join()).not.toContain("Zanzibar");
});

test("a message that is in Components V2 already gets the barest layout", async () => {
  const { discord, server, extra, run, pinged } = await rig();
  Object.assign(extra, answer("channel", pack()));
  const message = await discord.ask(pinged());
  discord.refusesV2 = ({ components }) => components?.[0]?.type === 17;

  Object.assign(extra, answer("update", pack("two")));
  const click = server.member("Bram").presses(message, "Home");
  await discord.ask(click);
  expect(message.text).toBe(`${PACK_TEXT}\ntwo`);
  await expect.poll(() => discord.rest.statuses("callback", click.id)).toEqual([400, 200]);

  const edit = { kind: "edit-reply", token: click.token, body: asEdit(render(pack("three")).body) };
  expect(await run(edit)).toMatchObject({ ok: true });
  expect(message).toMatchObject({ isV2: true, text: `${PACK_TEXT}\nthree` });
  expect(labels(message.body)).toEqual(["Sell: plate +1", "Home"]);
});

test("a refusal that is not about the body is not answered with plain text", async () => {
  const { discord, server, run } = await rig();
  discord.rest.inject({ route: "post", reply: refusal(400, 200000) });
  const post = { kind: "post", channelId: server.channelId, nonce: "n", body: render(pack()).body };
  expect(await run(post)).toEqual({ ok: false, status: 400, code: 200000 });
  expect(discord.rest.statuses("post")).toEqual([400]);
});

test("a duel is played to its end though every layout is refused", async () => {
  const { discord, bram, mira, say, start, stored } = await stage();
  discord.refusesV2 = () => true;
  const bot = await start();
  const message = await fightDuel(discord, bram, mira);
  expect(labels(message.body)).toContain("Rematch");
  expect(stored("select count(*) from matches where status = 'live'")).toEqual([0]);
  expect((await say(bram, "/replay")).files).toMatchObject([{ name: "duel-1.json" }]);
  expect([...discord.messages.values()].filter(({ isV2 }) => isV2)).toEqual([]);
  expect(bot.lines("goes out as plain text").length).toBeLessThanOrEqual(2);
  expect(bot.lines("did not take")).toEqual([]);
});
