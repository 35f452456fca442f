/** Playing in a DM, a group DM, the bot's DM, and a server that has not added the bot. */
import { describe, expect, test } from "vitest";
import { arena, DAY, MINUTE } from "../arena.js";

describe("a chat", () => {
  test.each([
    ["dm", ["Bram", "Mira"]],
    ["group", ["Bram", "Mira", "Tam"]],
  ])("that is a %s has attacks, gear and a board of its own", (kind, names) => {
    const game = arena();
    const [bram, mira] = game.chat(...names);
    expect(bram.says("/equip AC 10")).not.toContain("Discord did not say");
    expect(bram.says("/attack @Mira")).toContain("attacks **Mira**");
    expect(bram.buttons).toContain("Play");
    mira.presses("Play");
    bram.kills(mira, { waitMs: MINUTE });
    expect(bram.says("/honor")).toContain("Bram");
    expect(game.bram.says("/honor")).toContain("Nobody has earned");
    expect(game.rows("select kind, guild_id, has_bot from servers")).toEqual([
      { kind, guild_id: bram.channel.id, has_bot: 0 },
    ]);
    expect(game.rows("select id from members where has_left")).toEqual([]);
  });

  test("with the bot is for one", () => {
    const [bram] = arena().chat("Bram");
    bram.says("/spar");
    expect(bram.buttons).toContain("⚔️ Strike");
    expect(bram.says("/sheet @Mira")).toContain("**Mira** is not here");
  });

  test("with the bot offers no fight that needs another player", () => {
    const game = arena();
    const [bram] = game.chat("Bram");
    for (const line of ["/duel", "/duel pace:slow", "/melee"])
      expect(bram.says(line)).toContain("Nobody else can join");
    bram.says("/help");
    expect(bram.presses("Team fight")).toContain("Nobody else can join");
    expect(game.rows("select id from challenges union select id from lobbies")).toEqual([]);
  });

  test("lets a friend do everything by buttons, and never takes them for the installer", () => {
    const game = arena();
    const [bram, mira] = game.chat("Bram", "Mira");
    bram.says("/duel @Mira");
    expect(mira.pressOf(mira.finds("Accept")).authorizing_integration_owners).toEqual({
      1: bram.member.id,
    });
    mira.presses("Rogue");
    expect([bram.character.class, mira.character.class]).toEqual(["fighter", "rogue"]);
    mira.presses("Accept");
    game.finish(bram, mira);
    const play = mira.finds("Play");
    game.skip(MINUTE);
    expect(mira.presses("Rematch")).toContain("challenges");
    bram.presses("Decline");
    mira.presses(play);
    expect(mira.presses("Board")).toContain("Bram");
    mira.presses(play);
    for (const label of ["More", "Privacy", "Export"]) mira.presses(label);
    expect(JSON.parse(mira.answer.files[0].text).member[0].discordId).toBe(mira.member.id);
    for (const label of ["Erase", "Confirm"]) mira.presses(label);
    expect(game.rows("select name from named_members where name is not null")).toEqual([
      { name: "Bram" },
    ]);
  });

  test("lets a friend who declined reach their data", () => {
    const [bram, mira] = arena().chat("Bram", "Mira");
    bram.says("/duel @Mira");
    mira.presses("Decline");
    expect(mira.presses("Privacy")).toContain("Stored:");
  });

  test("has melees", () => {
    const game = arena();
    const [first, ...others] = game.chat("Bram", "Mira", "Tam", "Zed");
    first.says("/melee");
    for (const player of others) player.says("/melee");
    expect(game.rows("select engine, status from matches")).toEqual([
      { engine: "melee", status: "live" },
    ]);
  });

  test("links to its messages under @me", () => {
    const [bram, mira] = arena().chat("Bram", "Mira");
    bram.says("/duel @Mira");
    expect(mira.says("/duel @Bram")).toContain(`discord.com/channels/@me/${mira.channel.id}`);
  });

  test("offers no tournament, settings or moderation, and says why", () => {
    const [bram] = arena().chat("Bram", "Mira");
    for (const line of ["/tournament create arena", "/settings show", "/admin bar @Mira"]) {
      expect(bram.says(line), line).toContain("needs a server that has added the bot");
      expect(bram.wasPrivate).toBe(true);
    }
    expect(bram.says("/help")).not.toContain("/tournament");
    expect(bram.buttons).not.toContain("Tournament");
    bram.presses("Play");
    bram.presses("Duel");
    expect(bram.buttons).not.toContain("Tournament");
  });

  test("is purged after a year without play, and not for the bot's absence", () => {
    const game = arena();
    const [[idle], [busy]] = [game.chat("Bram", "Mira"), game.chat("Bram", "Tam")];
    for (const player of [idle, busy]) player.says("/play");
    game.dispatch([{ kind: "servers", guildIds: [] }]);
    game.skip(300 * DAY);
    busy.says("/play");
    expect(idle.character).toBeDefined();
    game.skip(70 * DAY);
    expect(game.rows("select guild_id from servers")).toEqual([{ guild_id: busy.placeId }]);
  });
});

describe("a server that has not added the bot", () => {
  test("spares those who have not played, and carries on when the bot is added", () => {
    const game = arena();
    const { bram, mira, server } = game;
    game.withoutBot();
    expect(bram.says("/attack @Mira")).toContain("only players can be attacked");
    mira.says("/play");
    bram.kills(mira);
    for (const line of ["/tournament create arena", "/settings set targets anyone"])
      expect(bram.says(line)).toContain("needs the bot itself");

    server.hasBot = true;
    game.guildCache = server.guildCache;
    game.discord().carry({ kind: "joined", guildId: server.id });
    game.skip(MINUTE);
    expect(bram.says("/honor")).toContain("Bram");
    expect(bram.says("/attack @Tam")).toContain("attacks **Tam**");
  });

  test("checks who may set and moderate, since Discord shows the commands to anyone", () => {
    const game = arena();
    game.withoutBot();
    const tam = game.player("Tam");
    const admin = [
      "bar @Mira",
      "audit",
      "end-season",
      "void @Mira",
      "rename @Mira",
      "end-duel @Mira",
    ];
    for (const line of ["/settings set cooldown 0", ...admin.map((each) => `/admin ${each}`)])
      expect(tam.says(line), line).toContain("permission");
    expect(game.bram.says("/settings set cooldown 0")).toContain("`cooldown`");
  });

  test("says why there is no duel where replies would be private, and still lets one play alone", () => {
    const game = arena();
    game.withoutBot();
    game.server.allowsExternalApps = false;
    game.mira.says("/play");
    const tam = game.player("Tam");
    for (const line of ["/duel @Mira", "/duel", "/melee", "/attack @Mira"])
      expect(tam.says(line), line).toContain("Use External Apps");
    expect(game.rows("select id from challenges union all select id from lobbies")).toEqual([]);
    expect(tam.says("/honor")).toContain("Nobody has earned");
    tam.says("/spar");
    expect(tam.buttons).toContain("⚔️ Strike");
    expect(game.rows("select unposted from matches")).toEqual([{ unposted: 1 }]);
  });
});

describe("erasing", () => {
  function travelled() {
    const game = arena();
    const [inDm, friend] = game.chat("Quillon", "Mira");
    const everywhere = [
      inDm,
      game.player("Quillon"),
      game.abroad("Quillon"),
      ...game.chat("Quillon"),
    ];
    for (const player of [...everywhere, friend]) player.says("/play");
    const named = (name) => game.rows("select id from named_members where name = ?", name).length;
    return { game, inDm, everywhere, named };
  }

  test("here leaves every other place alone", () => {
    const { inDm, named } = travelled();
    inDm.says("/privacy erase");
    inDm.presses("Confirm");
    expect(named("Quillon")).toBe(3);
  });

  test("everywhere takes every place, yields a duel, and says the same however many there were", () => {
    const { game, inDm, everywhere, named } = travelled();
    game.begin(everywhere[1], game.bram);
    const erase = (player) => {
      player.says("/privacy erase");
      return [player.presses("Erase everywhere"), player.presses("Confirm")];
    };
    expect(erase(inDm)).toEqual(erase(game.chat("Newt")[0]));
    expect([named("Quillon"), named("Mira")]).toEqual([0, 1]);
    expect(game.rows("select id from matches where status = 'live'")).toEqual([]);
    expect(game.rows("select id from members where erased and id_bucket is not null")).toEqual([]);
  });

  test("everywhere spares someone whose id has the same remainder", () => {
    const { game, inDm, named } = travelled();
    const twin = game.player("Twin");
    twin.member.id = String(BigInt(inDm.member.id) + 65_521n);
    twin.says("/play");
    inDm.says("/privacy erase");
    for (const label of ["Erase everywhere", "Confirm"]) inDm.presses(label);
    expect([named("Quillon"), named("Twin")]).toEqual([0, 1]);
  });

  test("everywhere goes in steps, and is confirmed only after the last", () => {
    const { game, inDm, named } = travelled();
    for (let n = 0; n < 60; n++) game.chat("Quillon", `Friend${n}`)[0].says("/play");
    inDm.says("/privacy erase");
    inDm.presses("Erase everywhere");
    const press = { kind: "interaction", interaction: inDm.pressOf(inDm.finds("Confirm")) };
    let batches = 1;
    while (game.dispatch([press], () => false).answers.length === 0) {
      expect(named("Quillon")).toBeGreaterThan(0);
      batches++;
    }
    expect([batches > 1, named("Quillon")]).toEqual([true, 0]);
  });
});
