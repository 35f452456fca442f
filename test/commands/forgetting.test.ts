/** What is erased stays erased, and nothing is kept for ever about someone who never played. */
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena, DAY, HOUR, MINUTE } from "../arena.js";
import { cup } from "../tournaments/cup.js";

function erase(player) {
  player.says("/privacy erase");
  return player.presses("Confirm");
}

const stored = (game) => JSON.stringify(game.rows("select * from personal_texts"));
const onScreen = (game) =>
  game
    .discord()
    .history.visible()
    .filter(({ privateTo }) => !privateTo)
    .map(({ body }) => textOf(body));

describe("someone who never played", () => {
  test.each(["/attack @Quillon", "/duel @Quillon"])("is forgotten with the log of %s", (line) => {
    const game = arena();
    const traces = new RegExp(`Quillon|${game.player("Quillon").member.id}`);
    for (const waitMs of [20 * DAY, 30 * DAY - MINUTE]) {
      game.bram.says(line);
      game.skip(10 * MINUTE);
      game.skip(waitMs - 10 * MINUTE);
      expect(stored(game)).toMatch(traces);
    }
    game.skip(HOUR);
    expect(stored(game)).not.toMatch(traces);
    expect(stored(game)).toContain("Bram");
    expect(game.rows("select hash from members order by id")[1].hash).toBe("forgotten 2");
    expect(game.bram.says("/attack @Quillon")).toContain("attacks **Quillon**");
  });

  test("is still a repeat for as long as a kill of them counts", () => {
    const game = arena();
    game.set({ "kill-memory": "off" });
    game.bram.kills(game.player("Quillon"));
    game.skip(90 * DAY);
    expect(stored(game)).not.toContain("Quillon");
    expect(game.bram.kills(game.player("Quillon"))).toContain("+25 ⚜");
  });

  test("is named in the audit for a year, and a bar outlasts their name", () => {
    const game = arena();
    game.bram.says("/admin bar @Quillon");
    game.skip(364 * DAY);
    expect(game.mira.says("/admin audit")).toMatch(/Bram.*Quillon/);
    game.skip(2 * DAY);
    expect(stored(game)).not.toMatch(/Bram|Quillon/);
    expect(game.player("Quillon").says("/attack @Mira")).toContain("barred");
  });

  test("is kept once they play", () => {
    const game = arena();
    game.bram.says("/attack @Quillon");
    game.player("Quillon").says("/equip plate");
    game.skip(400 * DAY);
    expect(game.player("Quillon").character).toMatchObject({ name: "Quillon", gold: 55 });
  });
});

describe("a server with only the commands", () => {
  function commandsOnly() {
    const game = arena();
    game.guildCache = undefined;
    game.bram.kills(game.mira);
    game.dispatch([{ kind: "servers", guildIds: [] }]);
    game.skip(1);
    return game;
  }

  test("is purged a year after it was last played in", () => {
    const game = commandsOnly();
    game.skip(300 * DAY);
    game.bram.says("/equip plate");
    game.skip(364 * DAY);
    expect(game.rows("select * from kills")).toHaveLength(1);
    game.skip(DAY);
    expect(game.rows("select * from servers")).toEqual([]);
    expect(stored(game)).not.toMatch(/Bram|Mira/);
  });

  test("is kept however quiet it is, once the bot's user has joined", () => {
    const game = commandsOnly();
    game.dispatch([{ kind: "servers", guildIds: [game.server.id] }]);
    game.skip(800 * DAY);
    expect(game.rows("select * from kills")).toHaveLength(1);
  });
});

describe.each([
  ["an erasure", ({ player }) => erase(player("Quillon"))],
  ["a moderator's rename", ({ bram }) => bram.says("/admin rename @Quillon")],
])("%s", (_, removeName) => {
  test("takes the name out of the last 30 days' endings and challenges", () => {
    const game = arena();
    const { bram } = game;
    const quillon = game.player("Quillon");
    game.duel(bram, quillon);
    const old = game.latest();
    game.skip(2 * DAY);
    game.duel(quillon, bram, "friendly");
    quillon.says("/spar wolf");
    game.finish(quillon);
    bram.says("/spar player:@Quillon");
    game.finish(bram);
    quillon.says("/duel @Mira");
    game.mira.presses("Decline");
    game.skip(29 * DAY);
    const naming = () => onScreen(game).filter((text) => text.includes("Quillon"));
    const before = naming();

    removeName(game);

    const isPing = (text) => text.includes("accepted");
    expect(before.filter((text) => !isPing(text))).toHaveLength(5);
    expect(naming().filter((text) => !isPing(text))).toEqual([textOf(old.body)]);
    expect(onScreen(game)).toHaveLength(
      game.events.filter(({ kind, message }) => kind === "posted" && !message.privateTo).length,
    );
  });

  test("stops an older screen from being shared, and no newer one", () => {
    const game = arena();
    game.player("Quillon").is({});
    game.mira.says("/sheet @Quillon");
    const share = game.mira.finds("Share");
    removeName(game);
    expect(game.mira.presses(share)).toContain("Open the screen again");
    expect(game.mira.wasPrivate).toBe(true);
    game.mira.says("/sheet");
    game.mira.presses("Share");
    expect(game.shown()).toContain("Mira");
  });
});

test("an ending that a moderator has deleted is not posted again by an erasure", () => {
  const game = arena();
  game.duel(game.bram, game.mira);
  game.latest().deleted = true;
  const before = onScreen(game);
  erase(game.mira);
  expect(onScreen(game)).toEqual(before);
  expect(game.rows("select * from live_messages")).toEqual([]);
});

test("a veteran's old messages are redrawn once, one at a time, and behind their server's live one", () => {
  const game = arena();
  for (let week = 0; week < 8; week++) {
    const { start, playOut } = cup("knockout", ["Quillon", "Bo"], game);
    start();
    playOut();
    game.skip(HOUR);
  }
  const quillon = game.player("Quillon");
  const batches = [];
  const dispatch = game.dispatch;
  const send = (inputs) => {
    const { requests } = dispatch(inputs);
    batches.push(requests);
    return requests;
  };
  const done = (requests) =>
    requests.map(({ receipt }) => ({ kind: "report", receipt, result: { ok: true } }));
  const erasing = () => {
    quillon.says("/privacy erase");
    return [{ kind: "interaction", interaction: quillon.pressOf(quillon.finds("Confirm")) }];
  };

  let sent = send(erasing());
  expect(sent).toHaveLength(1);
  game.bram.says("/duel @Mira");
  const accept = game.mira.pressOf(game.mira.finds("Accept"));
  sent = send([...done(sent), { kind: "interaction", interaction: accept }]);
  expect(sent.map(({ body }) => textOf(body)).join()).toMatch(/Round 1/);
  expect(sent.map(({ body }) => textOf(body)).join()).not.toMatch(/Forgotten/);
  batches.pop();
  while (sent.length > 0) sent = send(done(sent));

  const edited = batches.flat().map(({ messageId }) => messageId);
  expect(Math.max(...batches.map(({ length }) => length))).toBe(1);
  // Each has its own message, a duel and a podium.
  expect([edited.length, new Set(edited).size]).toEqual([24, 24]);
  expect(send(erasing())).toEqual([]);
  quillon.says("/sheet");
  expect(send(erasing())).toEqual([]);
});

describe("a shade's habits", () => {
  function learned() {
    const game = arena();
    game.duel(game.bram, game.mira);
    const scout = game.player("Scout");
    scout.says("/spar player:@Mira");
    const exported = (player) => {
      player.says("/privacy export");
      return JSON.parse(player.answer.files[0].text);
    };
    return { game, scout, exported };
  }

  test("are in their owner's export, with the fights against it", () => {
    const { game, exported } = learned();
    expect(exported(game.mira)).toMatchObject({
      shade: [{ duels: 1, habit: { kind: "mix" } }],
      shadeFights: [{ number: 2, setup: { duellists: [{}, { habit: { kind: "mix" } }] } }],
    });
    expect(JSON.stringify(exported(game.mira))).not.toContain("Scout");
  });

  test("are withheld from a stranger who gives up unhurt", () => {
    const { game, scout, exported } = learned();
    scout.presses("Yield");
    scout.presses("Confirm");
    for (const player of [scout, game.bram]) {
      expect(player.says("/replay 2")).toContain("not fought out");
      expect(player.answer.files.filter(({ text }) => text)).toEqual([]);
    }
    expect(exported(scout).duels).toMatchObject([{ setup: null }]);
  });

  test("are shown to one who fights it out", () => {
    const { game, scout, exported } = learned();
    game.finish(scout);
    scout.says("/replay 2");
    expect(scout.answer.files[0].text).toContain('"mix"');
    expect(exported(scout).duels[0].setup.duellists[1].habit.kind).toBe("mix");
  });
});
