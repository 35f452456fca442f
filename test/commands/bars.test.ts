import { expect, test } from "vitest";
import { arena, DAY, HOUR, MINUTE, SECOND } from "../arena.js";

const stamp = (atMs) => `<t:${atMs / SECOND}:F>`;
const storedTexts = (game) => JSON.stringify(game.rows("select text from personal_texts"));

test("the moderator, the audit and each private refusal give a bar's end and reason", () => {
  const { bram, mira, nowMs, events } = arena();
  const told = [
    bram.says('/admin bar @Mira length:"1 day 12h" reason:x', { reason: "Spam\n@everyone **x**" }),
    bram.says("/admin audit"),
  ];
  for (const line of ["/attack @Bram", "/duel", "/equip plate", "/daily", "/melee", "/play"]) {
    told.push(mira.says(line));
    expect(mira.wasPrivate).toBe(true);
    expect(mira.buttons).not.toContain("Share");
  }
  for (const text of told) {
    expect(text).toContain(stamp(nowMs + 36 * HOUR));
    expect(text).toContain("Reason: “Spam \\@everyone \\*\\*x\\*\\*”");
  }
  const shareable = [bram.says("/attack @Mira"), bram.says("/sheet @Mira"), mira.says("/sheet")];
  expect(
    JSON.stringify([shareable, events.filter(({ message }) => !message?.privateTo)]),
  ).not.toContain("Spam");
});

test.each([
  ["7", "7 days"],
  ["3m", "3 min"],
  ["1 month", "30 days"],
])("the reply to a length of %s says that it was read as %s", (typed, read) => {
  const reply = arena().bram.says(`/admin bar @Mira length:"${typed}"`);
  expect(reply.replaceAll("\u00a0", " ")).toContain(`It lasts **${read}**.`);
});

test("a bar ends on time, also after an outage, and the boards show the member again", () => {
  const game = arena();
  const { bram, mira } = game;
  mira.kills(game.player("Tam"));
  bram.says("/admin bar @Mira length:2");
  game.skip(2 * DAY - 1);
  expect(bram.says("/honor")).not.toContain("Mira");
  game.skip(1);
  expect(bram.says("/honor")).toContain("Mira");
  const names = ["Mira", "Ada", "Bo", "Cy", "Di"];
  for (const name of names) bram.says(`/admin bar @${name} length:1h`);
  game.nowMs += HOUR;
  game.restart();
  for (const name of names) expect(game.player(name).says("/equip plate")).not.toContain("barred");
});

test("barring again replaces the terms, and a lifted bar leaves none behind", () => {
  const game = arena();
  const { bram, mira } = game;
  bram.says("/admin bar @Mira length:1h reason:First");
  expect(bram.says("/admin bar @Mira reason:Second")).toContain("until a moderator lifts it");
  expect(bram.says("/admin bar @Mira")).toContain("already barred");
  game.skip(DAY);
  expect(mira.says("/duel")).toMatch(/Ask one to lift the bar.\nReason: “Second”$/);
  bram.says("/admin bar @Mira length:1h reason:Third");
  bram.presses("Unbar");
  bram.says("/admin bar @Mira");
  game.skip(DAY);
  expect(mira.says("/duel")).toMatch(/Ask one to lift the bar.$/);
  expect(bram.says("/admin audit")).toContain("Third");
});

test("a new length for a bar keeps its reason, and says that there was a bar", () => {
  const { bram, mira } = arena();
  expect(bram.says("/admin bar @Mira length:2h reason:Spam")).not.toContain("already");
  expect(bram.says("/admin bar @Mira length:1d")).toMatch(/was already barred.*“Spam”/s);
  expect(mira.says("/duel")).toContain("Reason: “Spam”");
});

test("in the terminal, a length and a reason in quotes need no labels", () => {
  const { bram } = arena();
  expect(bram.says('/admin bar @Mira "30 days" "Rude in chat"')).toContain("“Rude in chat”");
});

test.each(["0", "30s", "366", "2 years", "-1", "soon"])("a length of %s bars nobody", (length) => {
  const { bram, rows } = arena();
  expect(bram.says(`/admin bar @Mira length:"${length}"`)).toContain("to 365 days");
  expect(rows("select * from members where barred")).toEqual([]);
});

test("a reason can have 100 characters of any script", () => {
  const { bram, mira } = arena();
  const bar = (reason) => bram.says("/admin bar @Mira reason:x", { reason });
  expect(bar("🐉".repeat(101))).toContain("100");
  expect(mira.says("/equip plate")).not.toContain("barred");
  expect(bar("🐉".repeat(100))).toContain("🐉".repeat(100));
});

test("the export has the terms, and an erasure takes every reason and leaves the bar's end", () => {
  const game = arena();
  const { bram, mira, nowMs } = game;
  mira.says("/sheet");
  for (const reason of ["Rude", "Ruder"])
    bram.says(`/admin bar @Mira length:5min reason:${reason}`);
  mira.says("/privacy export");
  const untilMs = nowMs + 5 * MINUTE;
  expect(JSON.parse(mira.answer.files[0].text)).toMatchObject({
    member: [{ barred: true, barredUntilMs: untilMs, barReason: "Ruder" }],
    adminActions: [{ reason: "Rude", act: { untilMs } }, { reason: "Ruder" }],
  });
  mira.says("/privacy erase");
  mira.presses("Confirm");
  expect(storedTexts(game)).not.toContain("Rude");
  expect(mira.says("/duel")).toContain(stamp(untilMs));
  game.skip(5 * MINUTE);
  expect(mira.says("/equip plate")).not.toContain("barred");
});

test("a reason goes when someone who never played is forgotten, and with its server", () => {
  const game = arena();
  game.mira.says("/sheet");
  game.bram.says("/admin bar @Mira reason:Rude");
  game.bram.says("/admin bar @Newt reason:Stranger");
  game.sqlite.exec("update servers set has_bot = true");
  game.skip(400 * DAY);
  expect(storedTexts(game)).toContain("Rude");
  expect(storedTexts(game)).not.toContain("Stranger");
  game.dispatch([{ kind: "servers", guildIds: [] }]);
  game.skip(31 * DAY);
  expect(storedTexts(game)).not.toContain("Rude");
});
