/** DMs from the outbox. */
import { expect, test } from "vitest";
import { rig } from "./transport.js";

test("a DM is opened and shows once however often it is sent, and a closed one is reported", async () => {
  const { discord, server, run } = await rig();
  const [bram, mira] = ["Bram", "Mira"].map((name) => server.member(name));
  discord.closedDms.add(mira.id);
  const dm = ({ id }) =>
    run({ kind: "dm", guildId: server.id, userId: id, nonce: id, body: { content: "Your move" } });
  const sent = await dm(bram);
  expect(await dm(bram)).toEqual(sent);
  expect(await dm(mira)).toEqual({ ok: false, status: 403, code: 50007 });
  const reached = [...discord.messages.values()].map(({ channelId }) =>
    discord.places.get(channelId),
  );
  expect(reached).toMatchObject([{ kind: "bot-dm", installer: "Bram" }]);
});
