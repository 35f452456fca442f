/** Threads, pins and uploads from the outbox, with and without the permissions for them. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { card } from "../../src/core/chat/blocks.js";
import { asEdit, render } from "../../src/core/chat/bodies.js";
import { postingProblem } from "../../src/core/settings/guild-cache.js";
import { Message } from "../standin/messages.js";
import { rig } from "./transport.js";

const PNG = Buffer.from("89504e470d0a1a0a00ff", "hex");
const PICTURED = render(
  card("screen", "Bram leads", { table: { headings: ["Name"], rows: [["Bram"]] }, alt: "A table" }),
);

/** `runs` sends its requests together, since each batch waits for a tick. */
async function staged(draw: () => Promise<Buffer | undefined> = async () => PNG) {
  const transport = await rig({ painterFor: () => ({ draw }) as never });
  const { discord, server, job, report } = transport;
  let sent = 0;
  const runs = (...requests: object[]) => {
    const receipts = requests.map((request) => {
      const receipt = `request ${sent++}`;
      job.push({ nonce: receipt, ...request, receipt } as never);
      return receipt;
    });
    discord.deliver(transport.pinged());
    return Promise.all(receipts.map(report));
  };
  const messageIn = (channelId = server.channelId) => {
    const message = discord.keep(new Message(channelId, render("Entries").body, []));
    return { message, at: { channelId, messageId: message.id } };
  };
  return { ...transport, runs, messageIn };
}

test("a thread is known at once, asking twice is harmless, and refusals are reported", async () => {
  const { discord, server, layout, runs, messageIn } = await staged();
  const bare = server.addChannel();
  server.deny(May.CreatePublicThreads | May.PinMessages, bare);
  const [here, there] = [messageIn(), messageIn(bare)];
  server.home.announce = () => {};
  const thread = { kind: "thread", name: "n".repeat(150) };
  const made = { ok: true, messageId: here.message.id };
  const refused = { ok: false, status: 403, code: 50013 };
  expect(
    await runs(
      ...[here, here, there].map(({ at }) => ({ ...thread, ...at })),
      ...[here, there].map(({ at }) => ({ kind: "pin", ...at })),
    ),
  ).toEqual([made, made, refused, { ok: true }, refused]);
  expect(discord.rest.statuses("thread", here.message.id)).toEqual([201, 400]);
  expect([here.message.pinned, there.message.pinned]).toEqual([true, false]);
  expect(postingProblem(layout(), here.message.id)).toBeUndefined();
});

test("an edit reopens an archived thread, but not a locked one", async () => {
  const { server, runs, messageIn } = await staged();
  const inThreads = [false, true].map((locked) => {
    const { id } = messageIn().message;
    server.addThread({ id, type: 11, name: "Duels", parent_id: server.channelId });
    server.setThread(id, { archived: true, locked });
    return messageIn(id);
  });
  const body = asEdit(render("Over").body);
  const results = await runs(...inThreads.map(({ at }) => ({ kind: "edit", ...at, body })));
  expect(results).toMatchObject([{ ok: true }, { ok: false, code: 160005 }]);
  expect(inThreads.map(({ message }) => message.text)).toEqual(["Over", "Entries"]);
});

test("an archived thread is reopened to be renamed", async () => {
  const { server, runs, messageIn } = await staged();
  const { id } = messageIn().message;
  server.addThread({ id, type: 11, name: "Zanzibar #1", parent_id: server.channelId });
  server.setThread(id, { archived: true });
  await runs({ kind: "rename-thread", channelId: id, name: "Arena #1" });
  expect(server.channels.get(id).name).toBe("Arena #1");
});

test.for([
  ["with its picture", PNG, 0n, [{ name: "table-1.png", bytes: PNG }]],
  ["without one that was not drawn", undefined, 0n, []],
  ["without its picture, where files may not be attached", PNG, May.AttachFiles, []],
] as const)("every kind of message arrives %s", async ([, png, denied, files]) => {
  const { discord, server, pinged, runs, messageIn } = await staged(async () => png);
  server.deny(denied);
  const asked = pinged();
  await discord.ask(asked);
  const edit = { ...PICTURED, body: asEdit(PICTURED.body) };
  const results = await runs(
    { kind: "post", channelId: server.channelId, ...PICTURED },
    { kind: "follow-up", token: asked.token, ...PICTURED },
    { kind: "edit", ...messageIn().at, ...edit },
    { kind: "edit-reply", token: asked.token, ...edit },
  );
  const messages = results.map((result) => result.ok && discord.messages.get(result.messageId));
  expect(messages).toMatchObject(Array(4).fill({ isV2: true, text: "Bram leads", files }));
});
