import { expect, test } from "vitest";
import { button, note, row } from "../../src/core/chat/blocks.js";
import { form } from "../../src/core/chat/forms.js";
import { answerWith } from "../../src/core/chat/responses.js";
import { inspectApplication } from "../../src/transports/discord/application.js";
import { loginDelayMs } from "../../src/transports/discord/client.js";
import type { Definition } from "../../src/transports/discord/registration.js";
import { BOT_USER } from "../standin/ids.js";
import { Server } from "../standin/people.js";
import { rateLimited, refusal } from "../standin/rest.js";
import { ping, rig } from "./transport.js";

test.each([false, true])(
  "commands are stale only if they differ (one server: %s)",
  async (oneServer) => {
    const { discord, account } = await rig({ oneServer });
    const state = async (...definitions: Definition[]) =>
      (await inspectApplication(account, definitions)).commands;
    expect([...discord.commands.keys()]).toEqual([account.guildId]);
    expect(await state(ping)).toBe("current");
    expect(await state({ ...ping, options: [] })).toBe("stale");
    expect(await state({ ...ping, default_member_permissions: "0" })).toBe("stale");
    expect(await state(ping, { type: 2, name: "Ping" })).toBe("stale");
  },
);

test("a bot that is not yet in its one server registers there when it is invited", async () => {
  const { discord, server, logged } = await rig({ oneServer: true, invited: false });
  expect(logged.join()).toMatch(/oauth2\/authorize.*not in the server that DISCORD_GUILD_ID names/);
  discord.servers.set(server.id, server);
  discord.gateway.send(server.id, "GUILD_CREATE", server.payload());
  await expect.poll(() => discord.commands.get(server.id)).toMatchObject([{ name: "ping" }]);
});

test("joining and removal are news, and a server's outage is not", async () => {
  const { discord, server, seen, pinged } = await rig();
  discord.gateway.send(server.id, "GUILD_DELETE", { id: server.id, unavailable: true });
  discord.gateway.send(server.id, "GUILD_CREATE", server.payload());
  const other = discord.addServer();
  discord.removeServer(other);
  await discord.ask(pinged());
  expect(seen.filter(({ kind }) => ["servers", "joined", "removed"].includes(kind))).toEqual([
    { kind: "servers", guildIds: [server.id] },
    { kind: "joined", guildId: other.id, locale: "en-US", systemChannelId: other.channelId },
    { kind: "removed", guildId: other.id },
  ]);
});

test("a join names the server's language, and a channel where the bot can say hello", async () => {
  const { discord, seen, pinged } = await rig();
  const joins = () => seen.filter((input) => input.kind === "joined");
  async function join(arrange: (server: Server, closed: object) => string | undefined) {
    const server = new Server(Date.now(), { now: Date.now, commands: () => [], announce() {} });
    const deny = { id: server.id, type: 0, allow: "0", deny: `${1n << 11n}` };
    server.channels.clear();
    server.communityLocale = "de";
    const systemChannelId = arrange(server, { permission_overwrites: [deny] });
    discord.gateway.send(server.id, "GUILD_CREATE", { id: server.id, unavailable: true });
    for (const _ of [1, 2]) discord.gateway.send(server.id, "GUILD_CREATE", server.payload());
    await discord.ask(pinged());
    expect(joins().filter(({ guildId }) => guildId === server.id)).toEqual([
      { kind: "joined", guildId: server.id, locale: "de", systemChannelId },
    ]);
  }
  await join((server) => {
    server.addChannel();
    server.systemChannelId = server.addChannel();
    return server.systemChannelId;
  });
  await join((server, closed) => {
    server.systemChannelId = server.addChannel(closed);
    server.addChannel({ type: 2 });
    const [lower, upper] = [9, 8].map((position) => server.addChannel({ type: 4, position }));
    server.addChannel({ parent_id: lower, position: 0 });
    server.addChannel({ parent_id: upper, position: 2 });
    return server.addChannel({ parent_id: upper, position: 1 });
  });
  await join((server, closed) => void server.addChannel(closed));
});

test("an answer carries its files, and its report names the message", async () => {
  const { discord, extra, report, pinged } = await rig();
  extra.files = [{ name: "duel.json", text: '{"⚜":1}' }];
  extra.response = { type: 4, data: { attachments: [{ id: 0, filename: "duel.json" }] } };
  const interaction = pinged();
  const message = await discord.ask(interaction);
  expect(message.files).toEqual(extra.files);
  expect(await report(interaction.id)).toEqual({ ok: true, messageId: message.id });
});

test("a form is opened and sent back, and updates the message that opened it", async () => {
  const { discord, server, extra, seen, pinged } = await rig();
  const bram = server.member("Bram");
  const asked = { id: "", token: "" };
  const address = ["ping", "name"] as const;
  extra.response = answerWith(asked, "caller", note(row(button("Rename", address)))).response;
  const message = await discord.ask(pinged());
  extra.response = {
    type: 9,
    data: form(address, { title: "Rename", label: "Name", longest: 32 }),
  };
  const opened = await discord.deliver(bram.presses(message, "Rename")).settled;
  extra.response = answerWith(asked, "update", "Renamed").response;
  await discord.ask(bram.submits(opened, "Zed"));
  expect(seen.findLast(({ kind }) => kind === "interaction")).toMatchObject({
    interaction: { type: 5, data: { components: [{ component: { value: "Zed" } }] } },
  });
  expect(message.text).toBe("Renamed");
});

test.each([refusal(502, 0), "cut" as const])(
  "an answer that arrived though it seemed to fail (%j) is reported as sent",
  async (reply) => {
    const { discord, report, pinged } = await rig();
    discord.rest.inject({ route: "callback", reply, applied: true });
    const interaction = pinged();
    const message = await discord.ask(interaction);
    expect(await report(interaction.id)).toEqual({ ok: true, messageId: message.id });
    expect(discord.messages.size).toBe(1);
  },
);

test("an answer is given up when a rate limit outlasts its three seconds", async () => {
  const { discord, report, pinged } = await rig();
  discord.rest.inject({ route: "callback", reply: rateLimited(30) });
  const { interaction } = discord.deliver(pinged());
  expect(await report(interaction.id)).toEqual({ ok: false, status: 429 });
  expect(discord.rest.statuses("callback")).toEqual([429]);
});

test("an expired token is reported, and the channel's route still edits", async () => {
  const { discord, run, pinged } = await rig();
  const interaction = pinged();
  const message = await discord.ask(interaction);
  const { id: messageId, channelId } = message;
  const byToken = { kind: "edit-reply", token: interaction.token, body: { content: "two" } };
  const byChannel = { kind: "edit", channelId, messageId, body: { content: "three" } };
  expect(await run(byToken)).toEqual({ ok: true, messageId });
  discord.expireTokens();
  expect(await run(byToken)).toEqual({ ok: false, status: 401, code: 50027 });
  expect(await run(byChannel)).toEqual({ ok: true, messageId });
  expect(message.versions.map(({ content }) => content)).toEqual(["pong", "two", "three"]);
  message.deleted = true;
  expect(await run(byChannel)).toEqual({ ok: false, status: 404, code: 10008 });
});

test("a post outlasts a 429 and a 5xx, and makes one message", async () => {
  const { discord, server, run } = await rig();
  discord.rest.inject({ route: "post", reply: rateLimited(0.1) });
  discord.rest.inject({ route: "post", reply: refusal(500, 0), applied: true });
  const post = { kind: "post", channelId: server.channelId, nonce: "n", body: { content: "Hear" } };
  const result = await run(post);
  expect(discord.rest.statuses("post")).toEqual([429, 500, 200]);
  expect([...discord.messages.keys()].map((messageId) => ({ ok: true, messageId }))).toEqual([
    result,
  ]);
});

test("a role is given and taken, and a missing permission is reported", async () => {
  const { discord, server, run } = await rig();
  const holders = new Set<string>();
  server.roles.set("7", holders);
  const role = { kind: "role", guildId: server.id, userId: "8", roleId: "7", grant: true };
  expect(await run(role)).toEqual({ ok: true });
  expect([...holders]).toEqual(["8"]);
  await run({ ...role, grant: false });
  expect([...holders]).toEqual([]);
  discord.rest.inject({ route: "role", reply: refusal(403, 50013) });
  expect(await run(role)).toEqual({ ok: false, status: 403, code: 50013 });
});

test("errands beyond the queue's room are handed back, while a token still edits", async () => {
  const { discord, server, job, report, run, pinged } = await rig();
  const interaction = pinged();
  await discord.ask(interaction);
  server.roles.set("7", new Set());
  let release = () => {};
  discord.rest.inject({ route: "role", until: new Promise<void>((done) => (release = done)) });
  const role = { kind: "role", guildId: server.id, userId: "8", roleId: "7", grant: true } as const;
  job.push(...Array.from({ length: 258 }, (_, n) => ({ ...role, receipt: `role ${n}` })));
  expect(await report("role 257")).toEqual({ ok: false, status: 429 });
  const edit = { kind: "edit-reply", token: interaction.token, body: { content: "two" } };
  expect(await run(edit)).toMatchObject({ ok: true });
  release();
  expect(await report("role 0")).toEqual({ ok: true });
});

test("a bot that logs in as fast as it may never spends the day's logins", () => {
  const limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
  expect(loginDelayMs(limit)).toBe(0);
  for (;;) {
    limit.reset_after -= 5000 + loginDelayMs(limit);
    if (limit.reset_after <= 0) break;
    limit.remaining--;
  }
  expect(limit.remaining).toBeGreaterThan(0);
});

test("a stray 401 costs nothing, and later requests still carry the token", async () => {
  const { discord, server, run } = await rig();
  const post = { kind: "post", channelId: server.channelId, body: { content: "Hear" } };
  discord.rest.inject({ route: "post", reply: refusal(401, 0) });
  expect(await run({ ...post, nonce: "1" })).toMatchObject({ ok: true });
  expect(await run({ ...post, nonce: "2" })).toMatchObject({ ok: true });
  expect(discord.rest.statuses("post")).toEqual([401, 200, 200]);
});

test("a token that Discord goes on refusing ends the bot", async () => {
  const { discord, gateway, server, run } = await rig();
  for (const route of ["post", "application"])
    discord.rest.inject({ route, reply: refusal(401, 0) });
  await run({ kind: "post", channelId: server.channelId, nonce: "1", body: { content: "Hear" } });
  expect(await gateway.failed).toMatchObject({ reason: "token" });
});

const registeredIn = (scope: (id: string) => string | undefined) => (discord) => {
  const [guild_id] = [...discord.servers.keys()].map(scope);
  discord.commands.set(guild_id, [{ ...ping, type: 1, guild_id }]);
};

test.each([
  ["set", true, () => undefined],
  ["unset", false, (id: string) => id],
])("each command shows once after DISCORD_GUILD_ID is %s", async (_, oneServer, before) => {
  const { server } = await rig({ oneServer, prepare: registeredIn(before) });
  await expect.poll(() => server.home.commands()).toHaveLength(1);
  expect(server.home.commands()[0]?.guild_id).toBe(oneServer ? server.id : undefined);
});

test("global commands that another server needs are kept, and the host is told", async () => {
  const prepare = (discord) => {
    registeredIn(() => undefined)(discord);
    discord.addServer();
  };
  const { discord, account, logged } = await rig({ oneServer: true, prepare });
  await expect.poll(() => logged.join()).toMatch(/shows twice.*unset DISCORD_GUILD_ID/);
  expect(discord.commands.get(undefined)).toHaveLength(1);
  expect(await inspectApplication(account, [ping])).toMatchObject({ duplicated: true });
});

test("global commands are kept while the bot is not yet in its one server", async () => {
  const prepare = registeredIn(() => undefined);
  const { discord, run } = await rig({ oneServer: true, invited: false, prepare });
  // A request that is made after the login, and so after any that the login caused.
  await run({ kind: "edit-reply", token: "unknown", body: { content: "x" } });
  expect(discord.rest.statuses("register")).toEqual([]);
  expect(discord.commands.get(undefined)).toHaveLength(1);
});

test("a long rate limit is handed back to the outbox, with its length", async () => {
  const { discord, server, run } = await rig();
  discord.rest.inject({ route: "role", reply: rateLimited(600) });
  const role = { kind: "role", guildId: server.id, userId: "8", roleId: "7", grant: true };
  expect(await run(role)).toEqual({
    ok: false,
    status: 429,
    retryAfterMs: expect.closeTo(600_000, -4),
  });
});

test("in a bot with many servers, one's own commands are removed when they are used", async () => {
  const prepare = (discord) => {
    registeredIn((id) => id)(discord);
    for (let more = 0; more < 30; more++) discord.addServer();
  };
  const { discord, server, pinged } = await rig({ prepare });
  expect(server.home.commands()).toHaveLength(2);
  await discord.ask(pinged());
  await expect.poll(() => server.home.commands()).toHaveLength(1);
});

test("channels and roles follow the gateway's events, overwrites included", async () => {
  const { server, layout: layoutNow } = await rig();
  const [send, manageMessages] = [1n << 11n, 1n << 13n];
  const role = server.setRole();
  const overwrite = (id: string, allow: bigint, deny: bigint) => ({
    id,
    type: 0,
    allow: `${allow}`,
    deny: `${deny}`,
  });
  const muted = overwrite(server.id, 0n, send);
  const closed = server.addChannel({ permission_overwrites: [muted] });
  const open = server.addChannel({
    permission_overwrites: [
      muted,
      overwrite(BOT_USER.id, send, 0n),
      overwrite(role, manageMessages, 0n),
    ],
  });
  const layout = layoutNow();
  await expect.poll(() => layout?.channel(open)).toBeDefined();

  const maySend = (id: string) => ((layout?.channel(id)?.botPermissions ?? 0n) & send) !== 0n;
  expect([server.channelId, closed, open].map(maySend)).toEqual([true, false, true]);
  expect(layout?.role(role)).toEqual({ permissions: manageMessages, managed: false, position: 1 });
});
