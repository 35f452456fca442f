/** Members leave, are timed out, share names, and look away. */

import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, HOUR, MINUTE, SECOND } from "../arena.js";

/** The same Discord user under another nickname. */
const rename = (player, name) => Object.assign(player.member, { name });

describe("names", () => {
  test("two members called Bram are told apart in every message", () => {
    const game = arena();
    const { bram, mira } = game;
    bram.says("/sheet");
    const attack = () => bram.interaction("/attack @Mira");
    const interaction = attack();
    interaction.data.resolved.members[mira.member.id].nick = "Bram";
    expect(bram.sends(interaction)).toMatch(/Bram->Bram \(2\) d20/);

    rename(mira, "bram");
    mira.kills(game.player("Zed"));
    for (const line of ["/honor", "/log", "/why"]) expect(bram.says(line)).toMatch(/bram \\?\(2/);
    expect(mira.says("/duel")).toContain("**bram \\(2\\)**");
  });

  test.each(["before", "after"])(
    "a character named Mira %s she first plays shows its owner",
    (when) => {
      const game = arena();
      const { bram, mira } = game;
      const tam = game.player("Tam");
      if (when === "after") mira.says("/sheet");
      tam.says("/character rename Mira");
      mira.says("/sheet");

      expect(tam.kills(bram)).toContain("Mira (Tam)->Bram");
      expect(bram.says("/honor")).toContain("🥇 **Mira \\(Tam\\)** 50 ⚜");
      game.skip(MINUTE);
      expect(mira.says("/attack @Tam")).toContain("Mira->Mira (Tam)");

      rename(mira, "Meera");
      mira.says("/sheet");
      expect(tam.says("/sheet")).toMatch(/^\S+ \*\*Mira\*\* ·/);
    },
  );

  test.each([
    ["Bram (2)", "Bram", undefined],
    ["Zed (Tam)", "Tam", "Zed"],
  ])("%s and %s cannot be made to read the same", (first, second, renamed) => {
    const game = arena();
    const [one, other] = [game.player(first), game.player(second)];
    one.says("/sheet");
    other.says(renamed ? `/character rename ${renamed}` : "/sheet");
    const [, attacker, defender] = /(.+)->(.+) d20/.exec(one.says(`/attack target:"${second}"`));
    expect(attacker).not.toBe(defender);
  });

  test("nor can owners with long names, or a monster", () => {
    const game = arena();
    const [one, other] = ["Christopher Adams", "Christopher Brown"].map((name) =>
      game.player(name),
    );
    for (const player of [one, other]) player.says("/character rename Goblin");
    expect(one.says('/attack target:"Christopher Brown"')).toContain(
      "Goblin (Christopher Adams)->Goblin (Christopher Brown)",
    );
    const alone = arena().bram;
    alone.says("/character rename Goblin");
    expect(alone.says("/spar goblin")).toContain("**Goblin \\(monster\\)**");
  });

  test("a character that shows its owner is still found by its own name", () => {
    const { bram, mira } = arena();
    mira.says("/sheet");
    bram.says("/character create Mira mage");
    bram.says("/character switch Bram");
    expect(bram.says("/character switch mira")).toContain("You now play **Mira \\(Bram\\)**");
  });

  test("a starter follows its owner's nickname, until it is given a name", () => {
    const { bram, mira } = arena();
    bram.kills(mira);
    rename(bram, "Brambles");
    expect(bram.says("/honor")).toContain("🥇 **Brambles** 50");
    bram.says("/character rename Kay");
    rename(bram, "Thorn");
    expect(bram.says("/honor")).toContain("🥇 **Kay** 50 ⚜\n-# 1 kill, 0 deaths · Thorn");
  });

  test("a moderator's rename stays on every board, even through an erasure", () => {
    const game = arena();
    const { bram, mira } = game;
    game.duel(mira, bram);
    bram.says("/admin end-season");
    bram.presses("Confirm");
    mira.kills(game.player("Zed"));
    bram.says("/admin rename @Mira");

    const boards = ["season", "all-time", "rating", "champions"].map((board) =>
      mira.says(`/honor ${board}`),
    );
    for (const board of boards) expect(board).toContain("№");
    expect([...boards, bram.says("/sheet")].join()).not.toContain("Mira");

    mira.says("/privacy erase");
    mira.presses("Confirm");
    expect(mira.says("/sheet")).toMatch(/^\S+ \*\*№ \d+\*\*/);
  });
});

describe("a member who is timed out", () => {
  const naming = ({ bram, mira, nowMs }, line) => {
    const interaction = bram.interaction(line);
    const until = new Date(nowMs + HOUR).toISOString();
    interaction.data.resolved.members[mira.member.id].communication_disabled_until = until;
    return bram.sends(interaction);
  };

  test.each(["/attack @Mira", "/duel @Mira"])("refuses %s, with no ping", (line) => {
    const game = arena();
    expect(naming(game, line)).toContain("timed out");
    expect(game.bram.answer.response.data).toMatchObject({
      flags: 64 | 32768,
      allowed_mentions: { parse: [] },
    });
    expect(game.rows("select * from challenges")).toEqual([]);
  });

  test("cannot be reached by an old button either, until it ends", () => {
    const game = arena();
    game.bram.says("/attack @Mira");
    naming(game, "/sheet @Mira");
    game.skip(MINUTE);
    expect(game.bram.presses("Fight on")).toContain("timed out");
    game.skip(HOUR);
    expect(game.bram.presses("Fight on")).toContain("Bram->Mira");
  });
});

test("one who is seen to have left cannot be fought or crowned, and is back when they return", () => {
  const game = arena();
  const { bram, mira } = game;
  const zed = game.player("Zed");
  game.duel(zed, mira);
  zed.kills(bram);
  bram.kills(mira);
  bram.says("/attack @Zed");
  zed.member.standing = "outsider";
  game.skip(MINUTE);

  expect(bram.says("/attack @Zed")).toContain("is not here");
  expect(bram.presses("Fight on")).toContain("is not here");
  expect(mira.presses("Rematch")).toContain("is not here");
  for (const board of ["season", "rating"])
    expect(bram.says(`/honor ${board}`)).not.toContain("Zed");
  bram.says("/admin end-season");
  bram.presses("Confirm");
  expect(bram.says("/honor champions")).toContain("👑 **Bram**");

  zed.member.standing = "member";
  bram.says("/sheet @Zed");
  for (const board of ["all-time", "rating"])
    expect(bram.says(`/honor ${board}`)).toContain("🥇 **Zed**");
});

describe("a challenge that is accepted four minutes later", () => {
  function accepted() {
    const game = arena();
    game.bram.says("/duel @Mira");
    game.skip(4 * MINUTE);
    game.mira.presses("Accept");
    return game;
  }

  test("pings the challenger, in a new message", () => {
    const { bram, events } = accepted();
    const { body } = events.findLast(({ kind }) => kind === "posted").message;
    expect(textOf(body)).toContain(`<@${bram.member.id}>, **Mira** has accepted`);
    expect(body.allowed_mentions.users).toEqual([bram.member.id]);
  });

  test.each([
    ["is cut down", 1],
    ["misses every turn", 99],
  ])("is void if the challenger never presses anything, and %s", (_, hp) => {
    const game = accepted();
    while (!game.isOver()) {
      game.prop(hp, 99);
      game.mira.presses("Strike");
      game.skip(46 * SECOND);
    }
    expect(game.shown()).toContain("The challenger never came, and nobody loses");
    expect([game.rows("select * from kills"), game.rows("select * from ratings")]).toEqual([
      [],
      [],
    ]);
  });

  test("is won by a challenger whose only press was refused", () => {
    const game = arena();
    const { bram, mira, shown } = game;
    mira.says("/character create Morwen mage");
    bram.says("/duel @Mira");
    game.skip(4 * MINUTE);
    mira.presses("Accept");
    const strike = bram.finds("Strike");
    const customId = strike.control.customId.replace("strike", "reload");
    expect(bram.presses({ ...strike, control: { ...strike.control, customId } })).toContain(
      "no gun",
    );
    mira.presses("Yield");
    mira.presses("Confirm");
    expect(shown()).toContain("**Bram** wins!");
  });

  test("is lost by a challenger whose only press is Yield", () => {
    const { bram, shown } = accepted();
    bram.presses("Yield");
    bram.presses("Confirm");
    expect(shown()).toContain("**Mira** wins!");
  });
});

test("30 exports at once make one, in steps, and nobody waits for it", () => {
  const game = arena({ quiet: true });
  const { bram, mira } = game;
  bram.kills(mira);
  const columns =
    "server_id, season, at_ms, killer_id, killer_character_id, victim_id, victim_character_id, victim_level, paid_bystander, facts";
  game.sqlite.exec(`with recursive n(i) as (select 1 union all select i + 1 from n limit 10000)
    insert into kills (${columns}) select ${columns} from kills, n`);
  const asked = [
    ...Array.from({ length: 30 }, () => bram.interaction("/privacy export")),
    mira.interaction("/honor"),
  ];

  let output = game.dispatch(asked.map((interaction) => ({ kind: "interaction", interaction })));
  const said = output.answers.map(({ response }) => textOf(response.data));
  expect(said.filter((text) => text.includes("being made already"))).toHaveLength(29);
  expect(said.at(-1)).toContain("Honor");

  let steps = 1;
  do {
    output = game.dispatch([{ kind: "tick" }]);
    steps++;
  } while (output.behind);
  expect(steps).toBeGreaterThan(10);
  expect(output.answers[0].interactionId).toBe(asked[0].id);
  expect(JSON.parse(output.answers[0].files[0].text).kills.length).toBeGreaterThan(2000);
});
