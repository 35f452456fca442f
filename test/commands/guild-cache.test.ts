/** Settings that name a channel or a role, against what the server really has. */

import { ChannelType, PermissionFlagsBits as May } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, DAY } from "../arena.js";

const POSTING = May.ViewChannel | May.SendMessages;

function server() {
  const game = arena();
  const channels = new Map();
  const roles = new Map();
  game.guildCache = { channel: (id) => channels.get(id), role: (id) => roles.get(id) };
  const channel = (name, facts = {}) => {
    const { id } = game.server.channel(name);
    channels.set(id, {
      type: ChannelType.GuildText,
      parentId: null,
      botPermissions: POSTING,
      ...facts,
    });
    return id;
  };
  const [{ id: champion }] = game.server.roles;
  const role = (facts = {}, id = champion) =>
    roles.set(id, { permissions: 0n, managed: false, position: 1, ...facts });
  channel("general");
  role();
  const endSeason = () => {
    game.bram.says("/admin end-season");
    return game.bram.finds("Confirm");
  };
  return { ...game, game, channel, role, champion, endSeason };
}

describe("announce-channel", () => {
  test.each([
    [{ type: ChannelType.GuildCategory }, "It is a category"],
    [{ type: ChannelType.GuildForum }, "It is a forum"],
    [{ botPermissions: May.ViewChannel }, "lacks **Send Messages** there"],
    [{ botPermissions: 0n }, "**View Channel** and **Send Messages**"],
    [{ type: ChannelType.PublicThread }, "**Send Messages in Threads**"],
  ])("is refused with the true cause (%#)", (facts, cause) => {
    const { bram, channel, rows } = server();
    channel("news", facts);
    expect(bram.says("/settings set announce-channel #news")).toContain(cause);
    expect(rows("select * from audit")).toEqual([]);
  });

  test("goes by the bot's permissions that arrive with a picked channel", () => {
    const { bram, channel } = server();
    const id = channel("news");
    bram.says("/settings reset announce-channel");
    const picker = bram.finds("Pick a channel");
    const pickWith = (bits) => {
      const interaction = bram.pressOf(picker);
      const picked = { id, type: 0, permissions: `${POSTING}`, app_permissions: `${bits}` };
      Object.assign(interaction.data, { values: [id], resolved: { channels: { [id]: picked } } });
      return bram.sends(interaction, picker.message);
    };
    expect(pickWith(May.ViewChannel)).toContain("lacks **Send Messages**");
    expect(pickWith(POSTING)).toContain(`→ **<#${id}>**`);
  });

  test("is refused for another server's channel, and where the bot's user is missing", () => {
    const { game, bram } = server();
    expect(bram.says("/settings set announce-channel 123456789012345678")).toContain(
      "not a channel of this server",
    );
    game.guildCache = undefined;
    expect(bram.says("/settings set announce-channel here")).toContain("needs the bot itself");
  });
});

test("channels takes a category or a forum, and a season's end is announced where it can be", () => {
  const { game, bram, mira, channel, endSeason } = server();
  const category = channel("games", { type: ChannelType.GuildCategory });
  const forum = channel("fights", { type: ChannelType.GuildForum, parentId: category });
  channel("arena");
  const attackUnder = (parent_id) => {
    const interaction = mira.interaction("/attack @Zed");
    interaction.channel.parent_id = parent_id;
    game.skip(60_000);
    return mira.sends(interaction);
  };
  bram.says("/settings set channels #games #arena");
  expect([category, forum, null].map((id) => attackUnder(id).includes("Mira->Zed"))).toEqual([
    true,
    true,
    false,
  ]);
  expect(bram.says("/settings set channels 123456789012345678")).toContain("not a channel");

  bram.presses(endSeason());
  const { message } = game.events.findLast(({ kind }) => kind === "posted");
  expect([message.channel.name, textOf(message.body)]).toEqual([
    "arena",
    expect.stringContaining("is over"),
  ]);
});

describe("champion-role", () => {
  const WAYS = ["/settings champion @Champion", "/settings set champion-role @Champion"];
  const asMemberWith = ({ bram }, line, permissions, roles = []) => {
    const interaction = bram.interaction(line);
    Object.assign(interaction.member, { permissions: `${permissions}`, roles });
    return bram.sends(interaction);
  };

  test.each(WAYS)("%s needs Manage Roles, and a role below one's own", (line) => {
    const game = server();
    const manager = May.ManageGuild | May.ManageRoles;
    game.role({ position: 1 }, "low");
    game.role({ position: 2 }, "high");
    expect(asMemberWith(game, line, May.ManageGuild)).toContain("needs the **Manage Roles**");
    expect(asMemberWith(game, line, manager, ["low"])).toContain("not below your own");
    expect(asMemberWith(game, line, manager, ["low", "high"])).toContain("cannot view");
    expect(game.bram.presses("Confirm")).toContain("none → **<@&");
  });

  test("so do the picker, and a Confirm from an admin who has since lost it", () => {
    const { game, bram, champion } = server();
    const withoutIt = (found, data = {}) => {
      const interaction = bram.pressOf(found);
      Object.assign(interaction.member, { permissions: `${May.ManageGuild}` });
      Object.assign(interaction.data, data);
      return bram.sends(interaction, found.message);
    };
    bram.says("/settings reset champion-role");
    const picker = bram.finds("Pick a role");
    const picked = { component_type: picker.control.picks, values: [champion] };
    expect(withoutIt(picker, picked)).toContain("needs the **Manage Roles**");
    bram.says(WAYS[0]);
    expect(withoutIt(bram.finds("Confirm"))).toContain("needs the **Manage Roles**");
    expect(game.rows("select * from audit")).toEqual([]);
  });

  test.each([...WAYS, "the picker"])(
    "%s waits for the admin to confirm, and then checks again",
    (way) => {
      const { game, bram, role, champion } = server();
      bram.says("/settings reset champion-role");
      const question = way === "the picker" ? bram.picks("Pick a role", champion) : bram.says(way);
      expect(question).toContain("cannot view");
      const confirm = bram.finds("Confirm");
      role({ permissions: May.BanMembers });
      expect(bram.presses(confirm)).toContain("moderators' powers");
      expect(game.rows("select * from audit")).toEqual([]);
      role({ permissions: 0n });
      expect(bram.presses(confirm)).toContain("none → **<@&");
    },
  );

  test.each(WAYS)("%s refuses a role with moderators' powers", (line) => {
    const { bram, role } = server();
    role({ permissions: May.BanMembers | May.SendMessages });
    expect(bram.says(line)).toContain("moderators' powers (**Ban Members**)");
  });

  test("is not @everyone, a managed role, or one that does not exist", () => {
    const { game, bram, role, champion } = server();
    role({ managed: true });
    const set = (id) => bram.says(`/settings set champion-role ${id}`);
    expect(set(game.server.id)).toContain("Everyone has it");
    expect(set(champion)).toContain("belongs to a bot");
    expect(set("123456789012345678")).toContain("not a role of this server");
    expect(game.rows("select * from audit")).toEqual([]);
  });

  test("waits for the server's roles, if the season ends before they have arrived", () => {
    const { game, bram, mira } = server();
    bram.says(WAYS[0]);
    bram.presses("Confirm");
    bram.says("/settings set season-length 1");
    mira.kills(bram);
    const { guildCache } = game;
    game.guildCache = undefined;
    game.skip(DAY);
    game.guildCache = guildCache;
    game.skip(5000);
    expect(game.events.filter(({ kind }) => kind === "role")).toMatchObject([
      { userId: mira.member.id },
    ]);
  });

  test("is not given once it has gained such powers", () => {
    const { game, bram, mira, role, endSeason } = server();
    bram.says(WAYS[0]);
    bram.presses("Confirm");
    mira.kills(bram);
    role({ permissions: May.Administrator });
    bram.presses(endSeason());
    expect(game.events.filter(({ kind }) => kind === "role")).toEqual([]);
    expect(bram.says("/settings show")).toMatch(/was not given .*Administrator/);
  });

  test.each(["waiting for a retry", "on its way"])(
    "ends with the new champion alone, if the last one's grant was still %s",
    (state) => {
      const { game, bram, mira, endSeason } = server();
      const holders = new Set();
      const land = ({ userId, grant }) => holders[grant ? "add" : "delete"](userId);
      const report = ({ receipt }, result) =>
        game.dispatch([{ kind: "report", receipt, result }]).requests;
      const roleRequests = (input) =>
        game.dispatch([input]).requests.filter(({ kind }) => kind === "role");
      const ending = () =>
        roleRequests({ kind: "interaction", interaction: bram.pressOf(endSeason()) });
      bram.says(WAYS[0]);
      bram.presses("Confirm");
      mira.kills(bram);
      const [first] = ending();
      if (state !== "on its way")
        for (let n = 0; n < 8; n++) report(first, { ok: false, status: 503 });

      bram.kills(mira);
      const requests = ending();
      if (state === "on its way") requests.push(first);
      for (let minute = 0; minute < 3; minute++) {
        for (const request of requests) {
          land(request);
          requests.push(...report(request, { ok: true }));
        }
        game.nowMs += 60_000;
        requests.splice(0, Infinity, ...roleRequests({ kind: "tick" }));
      }
      expect([...holders]).toEqual([bram.member.id]);
      expect(game.events.filter(({ kind }) => kind === "role")).toEqual([]);
    },
  );
});
