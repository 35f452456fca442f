/** What a start does to the application, and what it says when Discord will not have that. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import { expect, test } from "vitest";
import type { Discord } from "../standin/discord.js";
import type { PlaceKind } from "../standin/places.js";
import { invalidBody, refusal } from "../standin/rest.js";
import { stage } from "./stage.js";
import { rig } from "./transport.js";

const link = (scopes: string[], permissions: bigint) => ({
  oauth2_install_params: { scopes, permissions: `${permissions}` },
});

const invited = (logged: string[]) => BigInt(/permissions=(\d+)/.exec(logged.join())[1]);

test("the invite has what a pin needs", async () => {
  const needed = May.PinMessages | May.ReadMessageHistory;
  expect(invited((await rig()).logged) & needed).toBe(needed);
});

test("the application's own link comes to add the bot user, and keeps what the host set", async () => {
  const forUsers = link(["applications.commands"], 0n);
  const { discord, logged } = await rig({
    prepare({ application }) {
      const forServers = link(["applications.commands"], May.ManageRoles);
      application.integration_types_config = { 0: forServers, 1: forUsers };
    },
  });
  expect(discord.application.integration_types_config).toEqual({
    0: link(["applications.commands", "bot"], invited(logged) | May.ManageRoles),
    1: forUsers,
  });
});

const WITH_BOT = link(["bot"], May.ViewChannel);
const FOR_USERS = link(["applications.commands"], 0n);
const PRIVATE = { bot_public: false, integration_types_config: { 0: {} } };
const BOTH = { integration_types_config: { 0: WITH_BOT, 1: FOR_USERS } };
const setTo = (set: object) => (discord: Discord) => void Object.assign(discord.application, set);
const installTypes = ({ commands }: Discord) => commands.get(undefined)[0].integration_types;

test.each([
  ["adds the bot already", { integration_types_config: { 0: WITH_BOT } }, WITH_BOT, FOR_USERS],
  ["was switched off", { integration_types_config: { 0: {} } }, {}, {}],
  ["is the host's own page", { custom_install_url: "https://example.com/add" }, FOR_USERS, {}],
])(
  "a link that %s is left alone as user installs are turned on",
  async (_, set, servers, users) => {
    const { discord, logged } = await rig({ prepare: setTo(set) });
    expect(discord.application.integration_types_config).toEqual({ 0: servers, 1: users });
    expect(installTypes(discord)).toEqual([0, 1]);
    expect(logged.join()).toContain("integration_type=1&scope=applications.commands");
  },
);

test.each([
  ["is set up already", BOTH, [0, 1]],
  ["is private", PRIVATE, [0]],
  [
    "is private, and allows user installs",
    { ...PRIVATE, integration_types_config: { 0: {}, 1: {} } },
    [0],
  ],
])("an application that %s is not changed", async (_, set, types) => {
  const { discord } = await rig({ prepare: setTo(set) });
  expect(discord.rest.statuses("edit-application")).toEqual([]);
  expect(installTypes(discord)).toEqual(types);
});

test("a private application whose host asks for user installs gets them, and no link", async () => {
  const { discord } = await rig({ prepare: setTo(PRIVATE), userInstall: true });
  expect(discord.application).toEqual({ ...PRIVATE, integration_types_config: { 0: {}, 1: {} } });
  expect(installTypes(discord)).toEqual([0, 1]);
});

test("when Discord refuses the change, the bot runs in servers and says what to tick", async () => {
  const { discord, logged, pinged } = await rig({
    prepare: ({ rest }) => rest.inject({ route: "edit-application", reply: refusal(400, 50035) }),
  });
  expect(installTypes(discord)).toEqual([0]);
  expect(logged.join()).toContain("tick User Install");
  expect(logged.join()).not.toContain("integration_type=1");
  expect((await discord.ask(pinged())).text).toBe("pong");
});

test("DISCORD_GUILD_ID rules user installs out, says so, and leaves the application alone", async () => {
  const { discord, logged } = await rig({
    prepare: setTo(BOTH),
    oneServer: true,
    userInstall: true,
  });
  expect(logged.join()).toContain("User installs are off: DISCORD_GUILD_ID");
  expect(discord.rest.statuses("edit-application")).toEqual([]);
});

test.each<PlaceKind>(["dm", "group", "bot-dm", "server without the app"])(
  "commands and presses from a %s are answered, and the client keeps nothing of them",
  async (kind) => {
    const components = [
      { type: 1, components: [{ type: 2, style: 1, label: "Again", custom_id: "again" }] },
    ];
    const { discord, gateway, extra } = await rig();
    extra.response = { type: 4, data: { content: "pong", components } };
    const { channels, users, guilds } = gateway.client;
    const kept = () => [channels, users, guilds].map(({ cache }) => cache.size);
    await expect.poll(() => channels.cache.size).toBeGreaterThan(0);
    const before = kept();
    const place = discord.addPlace(kind, "Bram");
    const reply = await discord.ask(place.member("Bram").types("/ping"));
    const presser = place.member(kind === "bot-dm" ? "Bram" : "Mira");
    expect((await discord.ask(presser.presses(reply, "Again"))).text).toBe("pong");
    expect(kept()).toEqual(before);
  },
);

test("a start offers play in DMs, and USER_INSTALL=off undoes it", async () => {
  const { discord, server, spawn } = await stage();
  const inServersOnly = () =>
    discord.commands.get(undefined).filter(({ contexts }) => contexts.length === 1);
  const help = async () => (await discord.ask(server.member("Bram").types("/help"))).text;
  const first = spawn();
  await first.connected();
  expect(inServersOnly().map(({ name }) => name)).toEqual([
    "tournament",
    "house",
    "league",
    "settings",
    "admin",
  ]);
  expect(await help()).toMatch(/integration_type=1.*scope=bot/);
  const friend = discord.addPlace("dm", "Bram").member("Bram");
  const home = await discord.ask(friend.types("/help"));
  await first.kill();

  await spawn({ USER_INSTALL: "Off" }).connected();
  expect(Object.keys(discord.application.integration_types_config)).toEqual(["0"]);
  expect(inServersOnly()).toEqual(discord.commands.get(undefined));
  expect(await help()).not.toContain("integration_type=1");
  const refused = await discord.ask(friend.presses(home, "Play"));
  expect(refused).toMatchObject({ isPrivate: true, text: expect.stringContaining("turned off") });
});

const faultsInEvery = Object.fromEntries(
  Array.from({ length: 30 }, (_, index) => [
    index,
    Object(invalidBody(["description"], "BASE_TYPE_BAD_LENGTH", "Must be shorter.").json).errors,
  ]),
);

test.each([
  ["the day's limit", refusal(400, 30034), /200 new commands a day.*tomorrow/],
  ["no access", refusal(403, 50001), /applications\.commands.*Invite/],
  [
    "a faulty definition",
    { status: 400, json: { code: 50035, message: "Invalid Form Body", errors: faultsInEvery } },
    /\/\w+ \(description: BASE_TYPE_BAD_LENGTH\)/,
  ],
  ["a proxy's page", { status: 403, html: "<h1>No</h1>" }, /refused.*\(HTTP 403\)/],
])("a registration that is refused for %s is one short line", async (_, reply, cause) => {
  const { discord, spawn } = await stage();
  discord.rest.inject({ route: "register", reply });
  const bot = spawn();
  expect(await bot.exited).not.toBe(0);
  expect(bot.stderr).toMatch(/^.{1,220}\n$/);
  expect(bot.stderr).toMatch(cause);
});
