import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, MINUTE, SECOND } from "../arena.js";
import { cup } from "./cup.js";

describe("a pairing", () => {
  test("pings its two players, and nothing else pings anyone", () => {
    const game = arena();
    const pinged = [];
    game.carryWith((inputs) => {
      const output = game.dispatch(inputs);
      const bodies = [
        // An edit notifies nobody.
        ...output.requests.filter(({ kind }) => !kind.startsWith("edit")).map(({ body }) => body),
        ...output.answers.map(({ response }) => response.data),
      ];
      pinged.push(
        ...bodies.flatMap((body) =>
          body?.allowed_mentions?.users ? [body.allowed_mentions.users.toSorted()] : [],
        ),
      );
      return output;
    });
    const { start, playOut } = cup("knockout", 5, game);
    start();
    playOut();
    const pairs = game.rows(`select p.id, m.discord_id from pairings p
      join entrants e on e.id in (p.first_id, p.second_id) join named_members m on m.id = e.member_id`);
    const expected = [1, 2, 3, 4].map((id) =>
      pairs
        .filter((each) => each.id === id)
        .map((each) => each.discord_id)
        .sort(),
    );
    expect(pinged).toEqual(expected);
  });

  test("becomes a ranked duel at the tournament's level, in plain gear, and pays by the lowest level", () => {
    const game = arena();
    game.set({ "ranked-gear": "own" });
    const { players, start, wins, open } = cup("knockout level:5", 2, game);
    players[0].is({ level: 2 }).owns("healing potion");
    players[1].is({ level: 9 });
    game.sqlite.exec("update items set plus = 2 where equipped");
    start();
    const [pairing] = open();
    expect(pairing.press(game.mira, "Ready")).toContain("between two other players");
    wins(players[0]);
    const { duellists } = JSON.parse(game.rows("select setup from matches")[0].setup);
    expect(
      duellists.map(({ fighter, potions }) => [fighter.level, fighter.weapon.plus, potions]),
    ).toEqual([
      [5, 0, 0],
      [5, 0, 0],
    ]);
    expect(pairing.text()).toContain("+100 ⚜");
    expect(game.rows("select * from ratings")).toHaveLength(2);
  });

  test("is a labelled walkover after 90 s, which pays no honor or rating", () => {
    const { game, players, start, open, shown } = cup("knockout", 2);
    start();
    const [pairing] = open();
    pairing.press(players[1], "Ready");
    game.skip(89 * SECOND);
    expect(pairing.text()).toContain("**Bo** is ready");
    game.skip(SECOND);
    game.skip(SECOND);
    expect(pairing.text()).toContain("**Walkover:** **Bo** wins");
    expect(shown()).toContain("**Bo** is champion");
    expect(game.rows("select * from kills")).toEqual([]);
    expect(game.rows("select * from ratings")).toEqual([]);
    expect(players[1].says("/sheet")).not.toContain("🏆");
  });

  test("waits for one who is in another fight, and then keeps them from starting more", () => {
    const { game, players, start, open } = cup("knockout", 2);
    const [ada, bo] = players;
    game.begin(ada, game.mira, "friendly");
    const duel = game.latest();
    start();
    expect(open()).toEqual([]);
    expect(bo.says("/tournament show")).toContain("Your rival is in another fight");
    game.discord().history.raise(duel);
    game.finish(ada, game.mira);
    game.skip(SECOND);
    const [pairing] = open();
    expect(ada.says("/duel @Mira")).toContain("Your next tournament duel is waiting");
    ada.presses("Ready");
    expect(pairing.text()).toContain("**Ada** is ready");
  });

  test("is called anyway when a knockout has waited five minutes for someone", () => {
    const game = arena();
    game.set({ "turn-time": "10 min" });
    const { players, start, open } = cup("knockout", 2, game);
    game.begin(players[0], game.mira, "friendly");
    start();
    game.skip(5 * MINUTE - 1000);
    expect(open()).toEqual([]);
    game.skip(1000);
    expect(open()[0].press(players[0], "Ready")).toContain("Finish it first");
  });

  test.each(["it", "its thread"])(
    "costs nobody anything if %s is deleted, and is posted again",
    (what) => {
      const { game, start, open, playOut } = cup("knockout", 2);
      start();
      const [{ message }] = open();
      message.deleted = true;
      if (what !== "it")
        game.server.channels.splice(game.server.channels.indexOf(message.channel), 1);
      game.skip(90 * SECOND);
      game.skip(89 * SECOND);
      expect(open()[0].message).not.toBe(message);
      playOut();
      expect(game.shown()).toContain("**Ada** is champion");
    },
  );
});

describe("a knockout", () => {
  test("is seeded by rating, and a latecomer takes a bye that is still open", () => {
    const game = arena();
    game.duel(game.player("Cy"), game.mira);
    const { start, open, join, players } = cup("knockout", 3, game);
    start();
    expect(open()[0].players).not.toContain(players[2]);
    expect(game.mira.presses(join)).toContain("Press Ready");
    expect(open()[1].players).toEqual([players[2], game.mira]);
    expect(game.bram.presses(join)).toContain("too late to join");
  });

  test("whose players are all absent ends, and says that it has no champion", () => {
    const { game, start, shown } = cup("knockout", 5);
    start();
    for (let n = 0; n < 4; n++) game.skip(90 * SECOND);
    // The top seed had only byes, and is the one left, but never came.
    expect(shown()).toContain("no champion");
    const even = cup("knockout", 4, game);
    even.start();
    game.skip(90 * SECOND);
    expect(even.shown()).toContain("no champion");
    expect(even.shown()).not.toMatch(/🥈|🥉/);
  });

  test("puts a pairing first on /play, until its player is ready", () => {
    const { players, start, open } = cup("knockout", 2);
    const [ada, bo] = players;
    start();
    expect(ada.says("/play")).toContain("Press Ready");
    ada.presses("Ready");
    expect(ada.says("/play")).not.toContain("Press Ready");
    expect(ada.says("/tournament show")).toContain("You are ready");
    bo.says("/play");
    bo.presses("Ready");
    expect(open()[0].text()).toContain("Round 1");
  });

  test("fights a draw again, and a final can be the best of three", () => {
    const { players, start, open, fight, wins, shown } = cup("knockout final:best-of-three", 2);
    start();
    fight(open()[0]);
    wins(players[1]);
    expect(open()[0].text()).toMatch(/Final · So far: (0–1|1–0)/);
    wins(players[0]);
    wins(players[1]);
    expect(shown()).toMatch(/🏆 \*\*Bo\*\* is champion!\n🥈 \*\*Ada\*\*/);
  });
});

describe("an arena", () => {
  test("tells a waiter why, pairs a latecomer, and pauses the absent until they press Join", () => {
    const { game, players, start, open, wins, shown, join, of } = cup("arena", 2);
    const [ada, bo] = players;
    start();
    wins(ada);
    expect(shown()).toMatch(/waits up to 90 s for someone new/);
    expect(game.mira.presses(join)).toContain("Press Ready");
    const pairing = of(game.mira);
    const [rival] = pairing.players.filter((each) => each !== game.mira);
    expect((rival === ada ? bo : ada).says("/tournament show")).toContain("nobody else is free");
    pairing.press(rival, "Ready");
    for (const ms of [90 * SECOND, SECOND]) game.skip(ms);
    expect(pairing.text()).toContain("paused, until they press Join");
    expect(open().flatMap((each) => each.players)).not.toContain(game.mira);
    expect(game.mira.says("/tournament show")).toContain("You are paused");
    expect(pairing.press(game.mira, "Join")).toContain("You are waiting");
  });

  test("pairs nobody after its time, and counts the duel that is still running", () => {
    const { game, start, open, ready, fight, shown, row } = cup('arena length:"30 s"');
    start();
    const [running, called] = open();
    ready(running);
    game.skip(30 * SECOND);
    expect(called.text()).toContain("was not fought");
    expect(shown()).toContain("Time is up");
    const [winner] = running.players;
    fight(
      { ...running, press: (player, label) => label === "Ready" || running.press(player, label) },
      winner,
    );
    expect(row().status).toBe("finished");
    expect(game.shown()).toContain(`🏆 **${winner.member.name}** is champion`);
  });

  test("gets back ten minutes that the bot was down, and nobody is walked over", () => {
    const { game, start, open, row, ready } = cup("arena");
    start();
    ready(open()[0]);
    game.skip(30 * SECOND);
    const { closes_at_ms: before } = row();
    game.nowMs += 10 * MINUTE;
    game.restart();
    expect(row().closes_at_ms).toBe(before + 10 * MINUTE);
    game.skip(59 * SECOND);
    expect(open()).toHaveLength(2);
  });
});

describe("who may join", () => {
  test("not a barred member, one member twice, or two users of one account", () => {
    const { game, players, join } = cup("arena", 1);
    const [alt, troll] = [game.player("Alt"), game.player("Troll")];
    game.bram.says("/admin link @Ada @Alt");
    game.bram.says("/admin bar @Troll");
    expect(players[0].presses(join)).toContain("already");
    expect(alt.presses(join)).toContain("One account gets one place");
    expect(troll.presses(join)).toContain("barred");
    expect(game.rows("select * from entrants")).toHaveLength(1);
  });

  test("not a bot", () => {
    const { game, players, join } = cup("arena", 1);
    const press = game.mira.pressOf(join);
    press.member.user.bot = true;
    expect(game.mira.sends(press, join.message)).toMatch(/bot/i);
    expect(game.rows("select * from entrants")).toHaveLength(players.length);
  });

  test("not a 65th", () => {
    const { game, join } = cup(
      "knockout",
      Array.from({ length: 64 }, (_, n) => `P${n}`),
    );
    expect(game.mira.presses(join)).toContain("number 1 on the waiting list");
    expect(game.rows("select * from entrants where status = 'playing'")).toHaveLength(64);
  });
});

const GOINGS = {
  leaves({ control }, player) {
    player.presses(control("Leave"));
    player.presses("Confirm");
  },
  erases(_, player) {
    player.says("/privacy erase");
    player.presses("Confirm");
  },
  "is barred": ({ game }, { member }) => game.bram.says(`/admin bar @${member.name}`),
  "is removed": ({ game }, { member }) => game.bram.says(`/tournament remove @${member.name}`),
};

describe.each(Object.entries(GOINGS))("when an entrant %s", (how, goes) => {
  test.each(["called", "fighting", "waiting"])("while %s, their rival has a walkover", (moment) => {
    const held = cup("knockout", 4);
    const { game, players, of, ready, wins, start, row, playOut } = held;
    start();
    if (moment === "fighting") ready(of(players[0]));
    if (moment === "waiting") wins(players[0]);
    goes(held, players[0]);
    game.skip(SECOND);
    playOut();
    expect(row().status).toBe("finished");
    // One who leaves or erases in a duel has yielded it.
    const first = moment === "fighting" && /leaves|erases/.test(how) ? "won" : "walkover";
    expect(game.rows("select result from pairings order by 1").map(({ result }) => result)).toEqual(
      [first, "won", "won"],
    );
    expect(held.shown()).not.toContain("**Ada** is champion");
    expect(game.rows("select * from members where duel_id is not null")).toEqual([]);
  });
});

test("a name that is erased or renamed leaves the tournament's messages and picture, even after its end", () => {
  const { game, players, start, playOut, message } = cup("knockout", ["Quillon", "Xanthe"]);
  start();
  playOut();
  const podium = game.latest();
  const all = () => JSON.stringify([message.body, message.files, podium.body]);
  expect(JSON.stringify(message.files)).toContain("Quillon");
  expect(textOf(podium.body)).toContain("Quillon");
  game.skip(60 * 24 * 60 * MINUTE);
  GOINGS.erases(undefined, players[0]);
  game.bram.says("/admin rename @Xanthe");
  expect(all()).not.toMatch(/Quillon|Xanthe/);
  expect(all()).toContain("is champion");
});

test("an erased name leaves an old walkover too", () => {
  const { game, players, start, open } = cup("knockout", ["Quillon", "Xanthe"]);
  start();
  const [pairing] = open();
  for (const ms of [90 * SECOND, SECOND]) game.skip(ms);
  expect(pairing.text()).toContain("Quillon");
  GOINGS.erases(undefined, players[0]);
  expect(pairing.text()).toMatch(/^(?!.*Quillon).*Xanthe/s);
});
