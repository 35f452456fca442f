/** What a tap against the bot costs in requests, and how servers share the outbox. */

import { InteractionResponseType } from "discord-api-types/v10";
import { describe, expect, test } from "vitest";
import { textOf } from "../../src/core/chat/components.js";
import { arena } from "../arena.js";

const { UpdateMessage, DeferredMessageUpdate } = InteractionResponseType;

const report = ({ dispatch }, { receipt }, result: object = { ok: true }) =>
  dispatch([{ kind: "report", receipt, result }]).requests;

describe("a tap in a spar", () => {
  function sparring() {
    const game = arena();
    game.bram.says("/spar");
    game.prop(99, 99);
    const { message, control, body } = game.bram.finds("Strike");
    const tap = (round: number, stance = "strike") => {
      const customId = control.customId.replace(/:1:strike$/, `:${round}:${stance}`);
      const interaction = game.bram.pressOf({ message, body, control: { customId } });
      const { answers, requests } = game.dispatch([{ kind: "interaction", interaction }]);
      return { ...answers[0], requests };
    };
    return { game, tap };
  }

  test("is answered with the next round, and nothing else is sent", () => {
    const { game, tap } = sparring();
    const first = tap(1);
    expect(first).toMatchObject({ response: { type: UpdateMessage }, requests: [] });
    expect(textOf(first.response.data)).toContain("Round 2");
    expect(report(game, first)).toEqual([]);
    expect(game.rows("select * from outbox_jobs")).toEqual([]);
  });

  test("whose answer is lost is shown by an edit", () => {
    const { game, tap } = sparring();
    const edits = report(game, tap(1), { ok: false, status: 404, code: 10062 });
    expect(edits.map(({ body }) => textOf(body))).toEqual([expect.stringContaining("Round 2")]);
  });

  test("whose answer is cut off by a crash is shown after it", () => {
    const { game, tap } = sparring();
    tap(1);
    game.restart();
    expect(game.shown()).toContain("Round 2");
  });

  test("waits for the drawing before it, which could otherwise land on top", () => {
    const { game, tap } = sparring();
    const first = tap(1);
    const stance = game.barred()[0] === "strike" ? "parry" : "strike";
    expect(tap(2, stance)).toMatchObject({
      response: { type: DeferredMessageUpdate },
      requests: [],
    });
    expect(textOf(report(game, first)[0].body)).toContain("Round 3");
  });

  test("still counts after its channel is closed to the game", () => {
    const { game } = sparring();
    game.set({ channels: `<#${game.server.channel("arena").id}>` });
    const { message } = game.bram.finds("Strike");
    game.bram.presses("Strike");
    expect(textOf(message.body)).toContain("Round 2");
  });
});

describe("a server with a backlog", () => {
  function backlogged() {
    const game = arena();
    game.bram.is({});
    game.abroad("Bram").says("/duel @Mira");
    const add = game.prepared("insert into outbox_jobs (server_id, payload) values (?, ?)");
    for (let number = 0; number < 300; number++) {
      const payload = { kind: "moved", channelId: "1", messageId: "2", number };
      add.run(game.bram.character.server_id, JSON.stringify(payload));
    }
    return game;
  }

  test("shares the very next batch with another", () => {
    const game = backlogged();
    const mira = game.abroad("Mira");
    const interaction = mira.pressOf(mira.finds("Accept"));
    const { requests } = game.dispatch([{ kind: "interaction", interaction }]);
    expect(new Set(requests.map(({ guildId }) => guildId))).toEqual(
      new Set([game.server.id, game.elsewhere.id]),
    );
  });

  test("has 128 requests under way at most, and all are sent in the end", () => {
    const game = backlogged();
    const sent = Array.from(
      { length: 30 },
      () => game.dispatch([{ kind: "tick" }]).requests,
    ).flat();
    expect(sent).toHaveLength(128);
    for (const request of sent) sent.push(...report(game, request));
    expect(sent).toHaveLength(300);
    expect(game.rows("select * from outbox_jobs")).toEqual([]);
  });
});
