import { describe, expect, test } from "vitest";
import { commands } from "../../commands/index.js";
import { textOf } from "../../src/core/chat/components.js";
import { componentInteraction } from "../../src/transports/terminal/discord/interactions.js";
import { arena, DAY, SECOND } from "../arena.js";
import { commandFaults } from "../standin/limits.js";

const asInput = (interaction) => ({ kind: "interaction", interaction });

test("the definitions are within Discord's limits", () => {
  const definitions = commands.flatMap((command) => command.definitions);
  expect(commandFaults(JSON.parse(JSON.stringify(definitions)))).toEqual([]);
});

test("a bot, an outsider or oneself is refused in private, and nothing is made", () => {
  const { bram, player, rows } = arena();
  player("Gone", "outsider");
  for (const [target, advice] of [
    ["Honorbound", "Pick a human member"],
    ["Gone", "Pick someone who is"],
    ["Bram", "/character create"],
  ]) {
    expect(bram.says(`/attack @${target}`)).toContain(advice);
    expect(bram.wasPrivate).toBe(true);
  }
  expect(rows("select * from characters")).toEqual([]);
  expect(bram.says("/attack @Mira")).toContain("Bram->Mira");
});

test("an interaction that does not say where it came from is refused in private", () => {
  const { bram, rows } = arena();
  const { guild_id: _, context: __, member, ...bare } = bram.interaction("/honor");
  expect(bram.sends({ ...bare, user: member.user })).toContain("did not say where");
  expect(bram.wasPrivate).toBe(true);
  expect(rows("select * from servers")).toEqual([]);
});

describe("a name stays text", () => {
  test.each([
    ["**bold** __under__ ||spoiler||", "\\*\\*bold\\*\\* \\_\\_under\\_\\_ \\|\\|spoiler\\|\\|"],
    ["```\n# big", "ˋˋˋ \\# big"],
    ["@everyone <@123> <@&4>", "\\@everyone \\<\\@123\\> \\<\\@&4\\>"],
    ["[free](https://x.gg/a)", "\\[free\\]\\(https\\://x\\.gg/a\\)"],
    ["a\u202eb\u2066c\u001b[31m", "abc\\[31m"],
    ["X->Y d20=20 need=1 HIT 9", "X-›Y d20꞊20 need꞊1 HIT 9"],
    ["👨‍👩‍👧 Ægir", "👨‍👩‍👧 Ægir"],
    ["\u200b\u3164", "Bram"],
    ["'); drop table members; --", "'\\); drop table members; --"],
  ])("%j", (nick, shown) => {
    const { bram, log } = arena();
    const interaction = bram.interaction("/attack @Mira");
    interaction.member.nick = nick;
    const reply = bram.sends(interaction);
    expect(reply).toContain(`**${shown}**`);
    expect(reply.match(/```/g)).toHaveLength(2);
    expect(reply.split("\n")).toHaveLength(arena().bram.says("/attack @Mira").split("\n").length);
    expect(reply.match(/ d20=/g)).toHaveLength(2);
    expect(bram.answer.response.data.allowed_mentions).toEqual({ parse: [] });
    for (const { message } of log) expect(message).not.toMatch(/\p{Cc}/u);
  });

  test("a right-to-left name cannot reorder the numbers after it", () => {
    const { bram } = arena();
    bram.says("/character rename x", { name: "שלום" });
    expect(bram.says("/attack @Mira")).toContain("\u200eשלום\u200e->Mira d20=");
  });

  test("and so does what a refusal repeats back", () => {
    const { bram } = arena();
    const reply = bram.says("/equip x", { item: `@everyone\n${"*".repeat(90)}` });
    expect(reply).toMatch(/^There is no item called “\\@everyone (\\\*)+…”/);
  });
});

describe("an item's spelling", () => {
  test.each(["Plate Mail", " PLATE ", "platemail", "plate armour", "AC 3", "ac 16"])(
    "%j is plate",
    (item) => {
      expect(arena().bram.says("/equip x", { item })).toContain("equips **plate**");
    },
  );

  test("a near miss gets a suggestion, and a button that takes it", () => {
    const { bram } = arena();
    expect(bram.says("/equip palte")).toContain("Did you mean `plate`?");
    expect(bram.presses("Equip plate")).toContain("AC 10 → 3");
  });

  test("an ambiguous one lists the candidates", () => {
    expect(arena().bram.says("/equip axe")).toContain("could be `battle axe` or `great axe`");
  });
});

test("an interaction that is delivered twice is rolled, and answered, once", () => {
  const { bram, dispatch, restart, skip, entryNumbers } = arena();
  const input = asInput(bram.interaction("/attack @Mira"));
  expect(dispatch([input, input]).answers).toHaveLength(1);
  restart();
  skip(10 * SECOND);
  expect(dispatch([input]).answers).toEqual([]);
  expect(entryNumbers()).toHaveLength(2);
});

test("nor is a refused one tried again when it would succeed", () => {
  const { bram, dispatch, skip, entryNumbers } = arena();
  bram.says("/attack @Mira");
  const early = asInput(bram.interaction("/attack @Mira"));
  dispatch([early]);
  skip(10 * SECOND);
  expect(dispatch([early]).answers).toEqual([]);
  expect(entryNumbers()).toHaveLength(2);
});

describe("a handler that throws", () => {
  const breaking = (sabotage) =>
    commands.map((command) =>
      command.definitions[0].name !== "attack"
        ? command
        : {
            ...command,
            run(visit, args) {
              command.run(visit, args);
              sabotage(visit);
              throw new Error("broken on purpose");
            },
          },
    );

  function batch(sabotage) {
    const game = arena({ commands: breaking(sabotage) });
    game.expectsErrors = true;
    const { bram, mira, player } = game;
    const asked = [
      bram.interaction("/equip plate"),
      mira.interaction("/attack @Ash"),
      player("Zed").interaction("/equip chain"),
    ];
    const { answers, committed } = game.dispatch(asked.map(asInput));
    return { ...game, committed, replies: answers.map(({ response }) => response.data) };
  }

  test("stores nothing, harms no other in its commit, and gives a reference", () => {
    const { replies, rows, log } = batch(() => {});
    expect(rows("select name from named_characters")).toEqual([{ name: "Bram" }, { name: "Zed" }]);
    expect(rows("select * from entries")).toEqual([]);
    expect(replies.map(({ flags }) => flags & 64)).toEqual([0, 64, 0]);
    expect(log).toEqual([
      expect.objectContaining({ level: "error", err: new Error("broken on purpose") }),
    ]);
    expect(textOf(replies[1])).toContain(log[0].reference);
  });

  test("fails the whole batch if the transaction went with it", () => {
    const { replies, rows, committed } = batch(({ store }) => store.$client.exec("rollback"));
    expect(committed).toBe(false);
    expect(rows("select * from characters")).toEqual([]);
    expect(replies.map((body) => textOf(body).slice(0, 20))).toEqual(
      Array(3).fill("Something went wrong"),
    );
  });
});

test("someone who has left the server stays on the board, by name", () => {
  const { bram, mira } = arena();
  mira.kills(bram);
  mira.member.standing = "outsider";
  expect(bram.says("/honor")).toContain("🥇 **Mira** 50 ⚜\n-# 1 kill, 0 deaths");
});

test.each(["*", "𝔄"])(
  "with names of 32 × %s, every list pages and every message fits",
  (letter) => {
    const game = arena();
    const { bram, player, set } = game;
    set({ cooldown: 0 });
    bram.is({ level: 20 });
    const crowd = Array.from({ length: 23 }, (_, n) => player(`${letter.repeat(30)}${n + 10}`));
    for (const [n, one] of crowd.entries()) {
      one.says("/character rename x", { name: `${n + 10}${letter.repeat(30)}` });
      one.is({ level: 20 }).kills(bram);
      bram.says(
        `/admin link first:"${one.member.name}" second:"${player(`${letter.repeat(29)}x${n}`).member.name}"`,
      );
    }
    const [first, second] = crowd;
    first.is({ wounds: 0 }).says(`/attack target:"${second.member.name}"`);
    expect(first.presses("Fight on")).toContain("5 rounds");

    const pagesOf = (line, next) => {
      const pages = [bram.says(line)];
      while (bram.buttons.includes(next)) pages.push(bram.presses(next));
      return pages.join("\n");
    };
    expect(pagesOf("/honor", "Next").match(/ 1000 ⚜/g)).toHaveLength(23);
    expect(pagesOf("/log", "Older").match(/^#\d+ /gm)).toHaveLength(game.entryNumbers().length);
    expect(pagesOf("/admin audit", "Next").match(/ linked /g)).toHaveLength(23);
  },
);

test("an admin command checks the permission itself", () => {
  const { bram, player, rows } = arena();
  const [zed, mod] = [player("Zed"), player("Mod", "moderator")];
  for (const line of [
    "/settings show",
    "/settings set cooldown 0",
    "/settings set cooldown banana",
    "/settings set nonsense 1",
    "/settings preset community",
  ]) {
    expect(zed.says(line)).toContain("**Manage Server**");
    expect(mod.says(line)).toContain("**Manage Server**");
  }
  for (const line of [
    "/admin link @Bram @Mira",
    "/admin bar @Bram",
    "/admin audit",
    "/admin end-season",
  ]) {
    expect(zed.says(line)).toContain("**Timeout Members**");
  }
  expect(mod.says("/admin end-season")).toContain("**Manage Server**");
  bram.says("/admin end-season");
  bram.member.standing = "moderator";
  expect(bram.presses("Confirm")).toContain("**Manage Server**");
  expect(rows("select * from audit")).toEqual([]);
});

test.each([
  "attack:1:2",
  "h0:attack:again:1:2",
  "h1:attack:again:998:999",
  "h1:attack:again:x:-1",
  "h1:gone:x",
  "h1:help:x",
  "h1:duel:accept:77",
  "h1:duel:constructor:1",
  "h1:why:open:500",
  "h1:replay:open:500",
  "h1:honor:weekly:1",
  "h1:log:page:999:1",
  "h1:character:retire:999",
  "h1:sell:item:999:plate:1",
  "h1:shop:buy:toString",
  "h1:admin:void:999",
  "h1:privacy:export:2:10:512",
  "h1:message:share",
])("the button %s has expired", (customId) => {
  const { bram } = arena();
  bram.says("/attack @Mira");
  const reply = bram.sends(componentInteraction(bram.origin, { id: "1", body: {} }, customId));
  expect(reply).toContain("This has expired");
  expect(bram.wasPrivate).toBe(true);
});

test("a member who floods is refused briefly, and nobody else is", () => {
  const { bram, mira, skip } = arena({ floodLimit: 3 });
  const replies = Array.from({ length: 5 }, () => bram.says("/sheet").startsWith("Too fast"));
  expect(replies).toEqual([false, false, false, true, true]);
  expect(bram.types("equip", "item", "pla")).toHaveLength(1);
  expect(mira.says("/sheet")).toContain("level 1");
  skip(10 * SECOND);
  expect(bram.says("/sheet")).toContain("level 1");
});

test("the log, handled interactions and spars are pruned, and the ledgers are not", () => {
  const game = arena();
  const { bram, mira, set, skip, rows, duel, finish } = game;
  const sizes = () =>
    Object.fromEntries(
      ["entries", "handled", "matches", "challenges", "kills"].map((table) => [
        table,
        rows(`select * from ${table}`).length,
      ]),
    );
  set({ cooldown: 0, respawn: 0 });
  duel(bram, mira);
  bram.says("/spar");
  finish(bram);
  for (let n = 0; n < 400; n++) bram.says("/attack @Mira");
  const before = sizes();
  const [latest] = game.entryNumbers();
  skip(29 * DAY);
  expect(sizes()).toEqual({ ...before, handled: 0 });

  game.nowMs += 2 * DAY;
  expect(game.dispatch([{ kind: "tick" }]).behind).toBe(true);
  expect(sizes().entries).toBe(before.entries - 300);
  skip(0);
  expect(sizes()).toEqual({
    entries: 0,
    handled: 0,
    matches: 1,
    challenges: 0,
    kills: before.kills,
  });
  expect(bram.says("/why")).toContain("Old entries are cleared");
  bram.says("/attack @Mira");
  expect(bram.says("/log @Bram").match(/^#\d+ /gm)).toEqual([`#${latest + 1} `, `#${latest + 2} `]);
});
