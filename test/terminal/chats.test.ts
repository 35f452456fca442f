import { expect, test } from "vitest";
import { honorbound, scratchFolder } from "../hosting/host.js";
import { stage } from "./stage.js";

async function play(...lines: string[]) {
  const input = lines.join("\n");
  const run = await honorbound(scratchFolder(), ["play", "--seed", "1"], { input });
  expect(run).toMatchObject({ code: 0, stderr: "" });
  return run.stdout;
}

test("a duel is played in a DM with a guest, and the server knows nothing of it", async () => {
  const duel = ["/duel @Mira", "Mira: accept", "strike", "Mira: feint", "Mira: yield"];
  const transcript = await play("dm Mira", ...duel, "Mira: confirm", "in #general", "/replay");
  const [inChat, inServer] = transcript.split("Bram> /replay");
  expect(transcript).not.toMatch(/^!/m);
  expect(inChat).toContain("Mira (DM)> accept");
  expect(inChat).toContain("[Rematch]");
  expect(inServer).not.toContain("Mira");
});

test("a DM refuses what Discord's client would not offer", async () => {
  const lines = ["Mira: /play", "/tournament show", "/attack @Zed", "Odo: play"];
  const transcript = await play("dm Mira", ...lines, "dm a b c d e f g h i j");
  expect(transcript.match(/^!.*/gm)).toEqual([
    expect.stringContaining("Mira has not added the app"),
    expect.stringContaining("/tournament is only offered in a server"),
    expect.stringContaining("Zed is not in the DM of Bram, Mira"),
    expect.stringContaining("Odo is not in the DM of Bram, Mira"),
    expect.stringContaining("holds 10 people"),
  ]);
});

test.each([
  ["dm Mira", 2, 1, 50001],
  ["dm Mira, Zed", 2, 3, 50001],
  ["dm", 1, 1, "ok"],
])("after `%s`, the bot has Discord's limits", (line, context, type, posted) => {
  const { bot, type: enter, sent, reports } = stage();
  enter(line, "/attack @Bram");
  const { token, channel, ...interaction } = sent();
  expect([interaction.context, channel.type]).toEqual([context, type]);
  expect(interaction).not.toHaveProperty("guild_id");
  expect(interaction).not.toHaveProperty("member");
  const send = (request: object) => {
    bot.requests.push({ ...request, body: { content: "hello" }, receipt: "sent" });
    enter("wait 1s");
    const result = reports().at(-1);
    return result.ok ? "ok" : result.code;
  };
  expect(send({ kind: "post", channelId: channel.id })).toBe(posted);
  const followUps = Array.from({ length: 6 }, () => send({ kind: "follow-up", token }));
  expect(followUps).toEqual(["ok", "ok", "ok", "ok", "ok", 40094]);
  expect(send({ kind: "edit-reply", token })).toBe("ok");
  enter("wait 15 min");
  expect(send({ kind: "edit-reply", token })).toBe(50027);
});
