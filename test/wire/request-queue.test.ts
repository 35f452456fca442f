/** The order and pace of the requests that are sent with the bot's token, on a fake clock. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestQueue } from "../../src/transports/discord/request-queue.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PING = { allowed_mentions: { users: ["7"] } };
const post = (guildId: string, channelId: string, body = {}) =>
  ({ kind: "post", guildId, channelId, body, nonce: "", receipt: "" }) as const;

/** A post takes `postMs`, and a follow-up gets its result at once. */
function queued(postMs: number, followUp: object = { ok: true, messageId: "follow-up" }) {
  const sent = [];
  const queue = new RequestQueue(async (request) => {
    sent.push(request);
    if (request.kind === "follow-up") return followUp as never;
    await new Promise((resolve) => setTimeout(resolve, postMs));
    return { ok: true, messageId: "post" };
  });
  return { queue, sent };
}

test("a second has 50 requests at most, and another server's is among the next two", async () => {
  const { queue, sent } = queued(1);
  for (let n = 0; n < 200; n++) void queue.send(post("busy", `${n}`));
  await vi.advanceTimersByTimeAsync(999);
  const before = sent.length;
  expect(before).toBeGreaterThan(40);
  expect(before).toBeLessThanOrEqual(50);
  void queue.send(post("quiet", "general"));
  await vi.advanceTimersByTimeAsync(100);
  expect(sent.slice(before, before + 2).map(({ guildId }) => guildId)).toContain("quiet");
});

test("while Discord holds every request up, a server hands over only a few of its backlog", async () => {
  const { queue, sent } = queued(10_000);
  for (let n = 0; n < 200; n++) void queue.send(post("busy", `${n}`));
  await vi.advanceTimersByTimeAsync(5000);
  void queue.send(post("quiet", "general"));
  expect(sent.map(({ guildId }) => guildId)).toEqual([...Array(16).fill("busy"), "quiet"]);
  await vi.advanceTimersByTimeAsync(6000);
  expect(sent).toHaveLength(33);
});

test("a full queue turns away the server that filled it, and no other", async () => {
  const { queue } = queued(1000);
  for (let n = 0; n < 300; n++) void queue.send(post("busy", "1"));
  const results = Promise.all([queue.send(post("busy", "1")), queue.send(post("quiet", "2"))]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await results).toMatchObject([{ status: 429 }, { ok: true }]);
});

test("a token carries one ping that is held up in its own channel", async () => {
  const { queue, sent } = queued(5000);
  const results = Promise.all([{}, {}, PING, PING].map((body) => queue.send(post("a", "1", body))));
  await queue.lendToken("a", "1", "too soon");
  await vi.advanceTimersByTimeAsync(1000);
  await queue.lendToken("a", "2", "elsewhere");
  await queue.lendToken("a", "1", "token");
  await vi.advanceTimersByTimeAsync(15_000);
  expect(sent.flatMap(({ token }) => token ?? [])).toEqual(["token"]);
  expect(await results).toMatchObject(
    ["post", "post", "follow-up", "post"].map((messageId) => ({ messageId })),
  );
});

test("a ping that is refused as a follow-up is posted, and offered to no other token", async () => {
  const { queue, sent } = queued(5000, { ok: false, status: 404 });
  void queue.send(post("a", "1"));
  const result = queue.send(post("a", "1", PING));
  await vi.advanceTimersByTimeAsync(1000);
  for (const token of ["first", "second"]) await queue.lendToken("a", "1", token);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sent.map(({ kind }) => kind)).toEqual(["post", "follow-up", "post"]);
  expect(await result).toEqual({ ok: true, messageId: "post" });
});
