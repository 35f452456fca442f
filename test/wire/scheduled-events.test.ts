/** Scheduled events, as requests to a strict Discord. */
import { PermissionFlagsBits as May } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { refusal } from "../standin/rest.js";
import { until } from "./bot.js";
import { rig } from "./transport.js";

const HOUR = 3_600_000;

function detailsIn(hours: number, description = "#1 Join") {
  const startMs = Date.now() + hours * HOUR;
  const words = { name: "Friday Cup #1", description, location: "https://discord.com/x" };
  return { ...words, startMs, endMs: startMs + HOUR };
}

test("an event is created, moved, begun early and deleted, with what the invite asks for", async () => {
  const { server, run, logged } = await rig();
  expect(BigInt(/permissions=(\d+)/.exec(logged.join())[1]) & May.CreateEvents).not.toBe(0n);
  const guildId = server.id;
  const made = await run({ kind: "create-event", guildId, details: detailsIn(1) });
  const event = { guildId, eventId: made.ok && made.messageId };
  const later = detailsIn(5);
  await run({ kind: "edit-event", ...event, changes: later });
  await run({ kind: "edit-event", ...event, changes: { name: "Arena #1", begun: true } });
  expect([...server.events.values()]).toMatchObject([
    { name: "Arena #1", status: 2, scheduled_start_time: new Date(later.startMs).toISOString() },
  ]);
  expect(await run({ kind: "delete-event", ...event })).toMatchObject({ ok: true });
  expect(server.events.size).toBe(0);
});

test("a creation that fails after it took effect is found by the next try, and a private channel is known", async () => {
  const { discord, server, run, layout } = await rig();
  discord.rest.inject({ route: "create-event", reply: refusal(500, 0), applied: true, times: 1 });
  const made = await run({ kind: "create-event", guildId: server.id, details: detailsIn(1) });
  expect([made.ok, server.events.size]).toEqual([false, 1]);
  const [id] = server.events.keys();
  const again = { kind: "create-event", guildId: server.id, again: true } as const;
  const [moved, other] = [detailsIn(2, "#1 Mach mit"), detailsIn(1, "#12 Join")];
  expect(await run({ ...again, details: moved })).toMatchObject({ ok: true, messageId: id });
  const find = (details) => run({ kind: "find-event", guildId: server.id, details });
  expect([await find(moved), await find(other)]).toEqual([
    { ok: true, messageId: id },
    { ok: true },
  ]);
  await run({ ...again, details: other });
  expect(server.events.size).toBe(2);

  const hidden = { id: server.id, type: 0, allow: "0", deny: `${May.ViewChannel}` };
  const staff = server.addChannel({ permission_overwrites: [hidden] });
  await until(() => layout().channel(staff), "the new channel");
  expect([server.channelId, staff].map((id) => layout().channel(id).private)).toEqual([
    false,
    true,
  ]);
});
