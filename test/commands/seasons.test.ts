import { expect, test } from "vitest";
import { textOf } from "../../src/chat/components.js";
import { arena, DAY } from "../arena.js";

const announcements = ({ events }) =>
  events.filter(
    ({ kind, message }) => kind === "posted" && textOf(message.body).includes("is over"),
  );
const roles = ({ events }) =>
  events.filter(({ kind }) => kind === "role").map(({ userId, grant }) => [userId, grant]);

function endSeason(admin) {
  admin.says("/admin end-season");
  return admin.presses("Confirm");
}

test("a season's end resets season honor and repeats, and keeps the rest", () => {
  const game = arena();
  const { bram, mira } = game;
  bram.says("/equip plate");
  bram.kills(mira);
  bram.kills(mira);
  const before = bram.character;
  endSeason(mira);
  expect(announcements(game).map(({ message }) => textOf(message.body))).toEqual([
    expect.stringContaining("The champion is 👑 **Bram** with 75 ⚜"),
  ]);
  expect(bram.character).toMatchObject({ honor: 75, xp: before.xp, gold: before.gold });
  expect(bram.says("/honor")).toMatch(/season 2\*\*\nNobody has earned honor/);
  expect(bram.kills(mira)).toContain("**+50 ⚜** · on the board at **#1**");
  expect(bram.says("/honor all-time")).toContain("**Bram** 125 ⚜\n-# 3 kills");
  expect(bram.presses("Champions")).toContain("👑 **Bram** 75 ⚜\n-# Season 1");
  expect(game.offLedger()).toEqual([]);
});

test("an old Confirm does not end the next season too", () => {
  const { bram } = arena();
  bram.says("/admin end-season");
  const confirm = bram.finds("Confirm");
  bram.presses(confirm);
  expect(bram.presses(confirm)).toContain("expired");
});

test("`season-length` ends it once, in the chosen channel, however long the bot was down", () => {
  const game = arena();
  game.set({ "season-length": 14, "announce-channel": "#arena" });
  game.skip(14 * DAY - 1);
  expect(announcements(game)).toEqual([]);
  game.nowMs += 100 * DAY;
  game.restart();
  game.restart();
  game.skip(13 * DAY);
  expect(announcements(game).map(({ message }) => message.channel.name)).toEqual(["arena"]);
});

test("a quiet server hears of only the first empty season", () => {
  const game = arena();
  game.set({ "season-length": 1 });
  for (let day = 0; day < 3; day++) game.skip(DAY);
  expect([announcements(game).length, game.rows("select * from seasons").length]).toEqual([1, 1]);
});

test("a length that the season has already passed counts from now", () => {
  const game = arena();
  game.bram.says("/help");
  game.skip(100 * DAY);
  expect(game.bram.says("/settings set season-length 30")).toContain(
    `ends <t:${(game.nowMs + 30 * DAY) / 1000}:R>`,
  );
});

test("an announcement that a crash left unsent is sent, under the same nonce", () => {
  const game = arena();
  game.set({ "season-length": 1 });
  game.nowMs += DAY;
  const [lost] = game.dispatch([{ kind: "tick" }]).requests;
  const sent = [];
  const { dispatch } = game;
  game.discord().dispatch = (inputs) => {
    const output = dispatch(inputs);
    sent.push(...output.requests);
    return output;
  };
  game.restart();
  game.restart();
  expect(sent.map(({ nonce }) => nonce)).toEqual([lost.nonce]);
});

test("the champion's role moves from one to the next", () => {
  const game = arena();
  const { bram, mira } = game;
  expect(bram.says("/settings champion @Champion")).toContain("Manage Roles");
  bram.kills(mira);
  endSeason(bram);
  mira.kills(bram);
  endSeason(bram);
  expect(roles(game)).toEqual([
    [bram.member.id, true],
    [bram.member.id, false],
    [mira.member.id, true],
  ]);
});

test("a role that cannot be given is reported to the admin, and stops nothing", () => {
  const game = arena();
  const { bram, mira } = game;
  game.set({ "champion-role": "<@&404>" });
  bram.kills(mira);
  endSeason(bram);
  expect(announcements(game)).toHaveLength(1);
  const [latest] = game.discord().history.visible(bram.origin);
  expect([latest.privateTo, textOf(latest.body)]).toEqual([
    bram.member,
    expect.stringContaining("**Manage Roles**"),
  ]);
  expect(bram.says("/settings show")).toContain("could not be moved");
  expect(bram.says("/admin audit")).toContain("could not be moved");
});

test("so is an announcement that cannot be posted", () => {
  const game = arena();
  game.set({ "season-length": 1, "announce-channel": "<#404>" });
  game.skip(DAY);
  expect(game.bram.says("/settings show")).toContain("could not be announced in <#404>");
  expect(game.bram.says("/honor")).toContain("season 2");
});
