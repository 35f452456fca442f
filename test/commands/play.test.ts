import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, HOUR, MINUTE, SECOND } from "../arena.js";

test("a new member goes from /play to a class, a kit, a spar, a duel and the board by taps alone", () => {
  const game = arena();
  const [wren, odo] = [game.player("Wren"), game.player("Odo")];
  expect(wren.says("/play")).toContain("choose a class");
  wren.presses("Cleric");
  wren.presses("Buy kit");
  expect(wren.character).toMatchObject({ class: "cleric", name: "Wren" });

  expect(wren.presses("Home")).toMatch(/chain[\s\S]*guided spar/);
  wren.presses("Spar");
  expect(wren.presses("Goblin")).toContain("Spar #1");
  const spar = wren.finds("Parry").message;
  while (!game.isOver(spar.body)) wren.takes("Parry");

  wren.presses("Home");
  wren.presses("Duel");
  expect(wren.picks("Choose a rival", odo)).toContain(`challenges <@${odo.member.id}>`);
  const challenge = game.latest();
  odo.presses("Rogue");
  odo.presses("Buy kit");
  expect(odo.presses("Accept")).toContain("The duel is on");
  expect(textOf(challenge.body)).toMatch(/\*\*Odo\*\*: level 1 rogue/);
  while (!game.isOver(challenge.body)) {
    wren.takes("Strike");
    odo.takes("Feint");
  }

  const [, winner] = /🏆 \*\*(\w+)/.exec(game.shown());
  wren.presses("Play");
  expect(wren.presses("Board")).toContain(`🥇 **${winner}** 50 ⚜`);
});

describe("the home screen", () => {
  test("keeps its news for later while a challenge and the list of classes fill it", () => {
    const { bram, mira, skip } = arena();
    mira.says("/play");
    skip(2 * HOUR);
    bram.kills(mira);
    skip(2 * HOUR);
    bram.says("/duel @Mira");
    expect(mira.says("/play")).not.toContain("While you were away");
    mira.presses("Decline");
    expect(mira.says("/play")).toContain("**Bram** killed you");
  });

  test("tells once of the attacks made while its player was away, and of no others", () => {
    const { bram, mira, player, skip } = arena();
    mira.says("/play");
    skip(10 * MINUTE);
    bram.kills(mira);
    bram.kills(mira);
    skip(MINUTE);
    mira.is({ level: 2 });
    player("Zed").says("/attack @Mira");
    skip(SECOND);
    mira.says("/sheet");
    skip(SECOND);
    player("Odo").says("/attack @Mira");

    const home = mira.says("/play");
    expect(home).toContain(
      "- **Bram** killed you 2 times.\n- **Zed** attacked you.\n-# Dying cost",
    );
    expect(home).not.toContain("Odo");
    expect(mira.says("/play")).not.toContain("away");
  });

  test("tells of a season that ended", () => {
    const { bram, mira, skip } = arena();
    mira.says("/play");
    bram.kills(mira, { waitMs: 10 * MINUTE });
    bram.says("/admin end-season");
    bram.presses("Confirm");
    skip(SECOND);
    expect(mira.says("/play")).toContain("**Bram** won season 1.");
  });

  test("offers a challenge that is waiting, and then the duel that is on", () => {
    const { bram, mira, shown } = arena();
    bram.says("/duel @Mira");
    expect(mira.says("/play")).toContain("**Bram** has challenged you");
    mira.presses("Accept");
    expect(shown()).toContain("**Round 1**");
    expect(mira.says("/play")).toContain("You are in a fight");
    expect(mira.presses("Show my duel")).toContain("**Round 1**");
  });

  test("asks a veteran before changing their class, and offers one to someone who was erased", () => {
    const { bram, mira } = arena();
    bram.is({ level: 9 });
    mira.says("/duel");
    expect(bram.presses("Mage")).toContain("only once");
    expect(bram.character.class).toBe("fighter");
    bram.presses("Confirm");
    expect(bram.character).toMatchObject({ class: "mage", level: 9 });
    bram.says("/privacy erase");
    bram.presses("Confirm");
    expect(bram.says("/play")).toContain("choose a class");
  });

  test("attacks a member who is picked, with a spell if one was", () => {
    const { bram, mira } = arena();
    bram.says("/character create Wren mage");
    bram.says("/play");
    bram.presses("Attack");
    bram.presses("Magic missile");
    expect(bram.picks("Choose a target", mira)).toContain("Wren->Mira magic missile");
    expect(bram.wasPrivate).toBe(false);
  });

  test("switches bars off in every message about its player", () => {
    const { bram, mira, begin, shown, skip } = arena();
    const BAR = /[🟩🟨🟥🟦⬛]/u;
    expect(mira.says("/play")).toMatch(BAR);
    mira.presses("More");
    mira.presses("Hide bars");
    const said = [mira.says("/play"), mira.says("/sheet @Bram"), bram.says("/attack @Mira")];
    skip(10 * MINUTE);
    begin(bram, mira);
    for (const text of [...said, shown()]) {
      expect(text).toMatch(/\d+\/18/);
      expect(text).not.toMatch(BAR);
    }
  });
});

describe("the bot's hello", () => {
  const join = (game, kind = "joined") =>
    game
      .discord()
      .carry({ kind, guildId: game.server.id, systemChannelId: game.server.general.id });

  test("is said once, and its Play button opens a private home screen", () => {
    const game = arena();
    join(game);
    join(game);
    join(game, "removed");
    join(game);
    expect(game.events).toHaveLength(1);
    expect(game.mira.presses("Play")).toContain("**Mira** · level 1 fighter");
    expect(game.mira.wasPrivate).toBe(true);
  });
});

describe("reading", () => {
  test.each(["/help", "/rules", "/honor", "/log"])("%s makes nobody a player", (line) => {
    const { bram, player, set } = arena();
    set({ targets: "players" });
    const tam = player("Tam");
    tam.says(line);
    expect(tam.character).toBeUndefined();
    expect(bram.says("/attack @Tam")).toContain("hasn't played yet");
    tam.says("/play");
    expect(bram.says("/attack @Tam")).toContain("Bram->Tam");
  });

  test("/honor outside the game's channels is answered in private, and a fight is refused", () => {
    const { bram, set, server } = arena();
    set({ channels: "#arena" });
    expect(bram.says("/honor")).toContain("⚜ Honor");
    expect(bram.wasPrivate).toBe(true);
    expect(bram.says("/attack @Mira")).toContain("Try it there");
    bram.channel = server.channel("arena");
    bram.says("/honor");
    expect(bram.wasPrivate).toBe(false);
  });
});

describe("a fight's message", () => {
  test("shows every trace line under `detail full`", () => {
    const { bram, mira, set, skip, begin, shown } = arena();
    set({ detail: "full" });
    mira.is({ level: 20 });
    bram.is({ level: 20 }).says("/attack @Mira");
    skip(2 * SECOND);
    expect(bram.presses("Fight on").match(/ d20=/g)).toHaveLength(10);
    skip(10 * MINUTE);
    begin(bram, mira);
    bram.presses("Strike");
    mira.presses("Parry");
    expect(shown()).toMatch(/read: Bram strike, Mira parry EDGE Mira\norder: .*\n.* d20=/);
  });

  test("keeps the same buttons in the same order from round to round", () => {
    const game = arena();
    game.bram.says("/character create Wren mage");
    game.begin(game.bram, game.mira);
    const layout = () => JSON.stringify(game.latest().body).match(/"label":"[^"]*"|"type":1,/g);
    const first = layout();
    for (let round = 1; round <= 3; round++) {
      game.prop(99, 99);
      game.bram.presses("My moves");
      game.bram.takes(round < 3 ? "Magic missile" : "Parry");
      game.mira.takes("Parry");
      expect(game.shown()).toContain(`Round ${round + 1}`);
      expect(layout()).toEqual(first);
    }
  });

  test("has a Why? that gives away neither a chosen move nor the secret", () => {
    const told = ["Strike", "Feint"].map((stance) => {
      const { bram, mira, begin, rows } = arena();
      begin(bram, mira);
      bram.presses(stance);
      const why = mira.presses("Why?");
      expect(why).not.toContain(rows("select secret from matches")[0].secret);
      return why;
    });
    expect(told[0]).toBe(told[1]);
  });

  test.each([
    ["Bartholomew the Bold", "Wilhelmina Hammond", "Barthol…", "Wilhelm…"],
    ["Bartholomew the Bold", "Bartholomew the Shy", "Bart…Bold", "Bart… Shy"],
    ["Bartholomew the Bold", "Bartholomew the Very Bold", "Bartholomew the Bold", "Very Bold"],
  ])("tells %s from %s", (first, second, ...shown) => {
    const game = arena();
    game.begin(game.player(first), game.player(second));
    const [, ...bars] = game.shown().split("\n");
    expect(bars[0]).toContain(`${shown[0]}** ⏳`);
    expect(bars[1]).toContain(`${shown[1]}** ⏳`);
  });

  test("names the sidearm that a gunner swings", () => {
    const { bram, mira, set, skip } = arena();
    set({ firearms: "on" });
    mira.is({ level: 20 });
    bram.is({ level: 20 }).says("/equip pistol");
    expect(bram.says("/attack @Mira")).toMatch(/\*\*Bram\*\* .* the pistol/);
    skip(2 * SECOND);
    expect(bram.presses("Attack again")).toMatch(/\*\*Bram\*\* (hits|misses) with the long sword/);
  });
});

test("/sheet charts the rating", () => {
  const game = arena();
  const chart = () => game.bram.answer.files.find((file) => file.chart)?.chart;
  game.bram.says("/sheet");
  expect(chart()).toBeUndefined();
  game.begin(game.bram, game.mira);
  while (!game.isOver()) {
    game.bram.takes("Strike");
    game.mira.takes("Feint");
  }
  game.bram.says("/sheet");
  expect(chart().values).toEqual([
    1000,
    game.rows("select score from ratings order by id")[0].score,
  ]);
});

test("the way home is called Home in a private message, and Play in one that others see", () => {
  const game = arena();
  const { bram } = game;
  const way = (labels) => labels.filter((label) => label === "Home" || label === "Play");
  bram.says("/honor");
  expect(way(bram.buttons)).toEqual(["Play"]);
  bram.presses("Rating");
  expect(way(bram.buttons)).toEqual(["Play"]);
  for (const label of ["Play", "Board"]) bram.presses(label);
  expect(way(bram.buttons)).toEqual(["Home"]);
  bram.presses("Rating");
  expect(way(bram.buttons)).toEqual(["Home"]);

  for (const label of ["Home", "Spar", "Goblin"]) bram.presses(label);
  const { message } = bram.finds("Strike");
  game.finish(bram, undefined, message);
  expect(way(bram.buttons)).toEqual(["Home"]);
  bram.says("/spar wolf");
  game.finish(bram);
  expect(game.bram.finds("Play").message).toBe(game.latest());
});
