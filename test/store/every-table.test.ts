/** A new table fails here until export, erase and purge have each been taught about it. */
import { expect, test } from "vitest";
import { arena, DAY } from "../arena.js";
import { repeatLastKill } from "../many-kills.js";

/** The section of an export that holds a table's rows, or why no member's export has any. */
const IN_EXPORT = {
  members: "member",
  personal_texts: "member",
  characters: "characters",
  items: "items",
  finds: "finds",
  ratings: "rating",
  past_links: "pastLinks",
  seasons: "championships",
  placings: "placings",
  audit: "adminActions",
  kills: "kills",
  awards: "awards",
  challenges: "duels",
  matches: "duels",
  seats: "duels",
  rounds: "duels",
  entries: "combatLog",
  lobby_seats: "lobbySeat",
  restrictions: "restrictions",
  lobbies: { not: "names nobody" },
  tournaments: "tournaments",
  leagues: "leagues",
  bestiary: "bestiary",
  entrants: "entrants",
  pairings: "pairings",
  daily_tries: "dailyTries",
  gauntlet_runs: "gauntletRuns",
  gauntlet_bests: "gauntletBests",
  reminders: "reminders",
  allegiances: "house",
  house_shares: "houseHonor",
  house_kills: { not: "only says which share a kill went to" },
  houses: { not: "is about the server" },
  digests: { not: "only repeats the boards and the daily tries" },
  digest_schedules: { not: "is about the server" },
  tallies: { not: "only sums up pairings" },
  daily_counts: { not: "only counts tries" },
  voids: { not: "becomes an admin action within moments" },
  dailies: { not: "is the same for the whole server" },
  uptimes: { not: "is about the process" },
  servers: { not: "is about the server" },
  rank_counts: { not: "only counts characters" },
  live_messages: { not: "says where a message is, and not whose" },
  outbox_jobs: { not: "is gone once it is sent" },
  handled: { not: "holds interactions' ids, and no user's" },
  last_tick: { not: "is about the process" },
};

/** The rows that stay after a purge, and why. Every other table must be empty. */
const AFTER_PURGE = {
  personal_texts: "trim(text) = ''", // They are blanked and never deleted, so that no row moves.
  restrictions: "kind = 'purge'", // So that a restore cannot bring the server back.
  last_tick: "true", // These two belong to no server.
  uptimes: "true",
};

const tablesOf = ({ rows }) =>
  rows("select name from sqlite_schema where type = 'table' and name not like 'sqlite_%'").map(
    ({ name }) => name,
  );

/** Quillon leaves rows in every table, and is in a duel whose drawing has not been sent. */
function everythingPlayed() {
  const game = arena();
  const { bram, mira } = game;
  const quillon = game.player("Quillon");
  quillon.member.roles = [game.server.role("Lions")];
  for (const role of ["Lions", "Champion"]) bram.says(`/house add @${role}`);
  quillon.says("/character create Xanthe fighter");
  quillon.kills(mira);
  game.skip(DAY);
  game.duel(quillon, bram);
  for (const line of ["/admin link @Quillon @Alt", "/admin unlink @Alt", "/admin end-season"])
    bram.says(line);
  bram.presses("Confirm");
  bram.says("/tournament create knockout");
  for (const player of [quillon, bram]) player.presses("Join");
  bram.says("/tournament start");
  bram.says("/tournament cancel");
  bram.presses("Confirm");
  quillon.member.standing = "admin";
  quillon.says("/league create Quillonade 20:00");
  quillon.says("/league cancel");
  quillon.presses("Confirm");
  // A win whose spar has been pruned since.
  game.sqlite.exec(`insert into bestiary (server_id, member_id, monster, wins, first_won_at_ms)
    select server_id, member_id, 'wolf', 1, 0 from characters where id = ${quillon.character.id}`);
  game.sqlite.exec(`insert or ignore into finds (server_id, member_id, piece, at_ms)
    select server_id, member_id, 'moonhowl', 0 from characters where id = ${quillon.character.id}`);
  for (const line of ["/pvp off", "/pvp on"]) quillon.says(line);
  game.set({ "daily-channel": "here" });
  quillon.says("/play");
  for (const label of ["More", "Reminders", "Turn on"]) quillon.presses(label);
  quillon.says("/gauntlet");
  for (const label of ["Foes", "Give up", "Confirm"]) quillon.presses(label);
  quillon.opensDaily();
  bram.opensDaily();
  for (const label of ["Yield", "Confirm"]) bram.presses(label);
  game.player("Rook").kills(game.player("Tam"));
  quillon.says("/melee");
  quillon.says("/duel @Zed");
  game.begin(quillon, mira);
  game.skip(1000);
  repeatLastKill(game);
  bram.says("/admin void @Rook");
  bram.presses("Confirm");
  game.dispatch([{ kind: "interaction", interaction: quillon.pressOf(quillon.finds("Strike")) }]);
  const empty = tablesOf(game).filter((table) => game.rows(`select * from ${table}`).length === 0);
  expect(empty, "tables that this test's game must be taught to fill").toEqual([]);
  return { game, quillon };
}

test("export knows every table", () => {
  const { game, quillon } = everythingPlayed();
  quillon.says("/privacy export");
  const exported = JSON.parse(quillon.answer.files[0].text);
  expect(Object.keys(IN_EXPORT).sort()).toEqual(tablesOf(game).sort());
  const missing = Object.entries(IN_EXPORT).filter(
    ([, section]) => !section.not && !exported[section]?.length,
  );
  expect(missing).toEqual([]);
  expect(exported.duels.map(({ status }) => status)).toEqual([
    "won",
    "won",
    "live",
    "live",
    "overtaken",
  ]);
  expect(JSON.stringify(exported)).not.toMatch(/"(secret|token)"/);
});

test("erase leaves no name or id in any table", () => {
  const { game, quillon } = everythingPlayed();
  const traces = new RegExp(`Quillon|Xanthe|${quillon.member.id}`);
  const holding = () =>
    tablesOf(game).filter((table) =>
      traces.test(JSON.stringify(game.rows(`select * from ${table}`))),
    );
  expect(holding()).toEqual(["personal_texts"]);
  quillon.says("/privacy erase");
  quillon.presses("Confirm");
  expect(holding()).toEqual([]);
});

test("purge leaves nothing of a server in any table", () => {
  const { game } = everythingPlayed();
  // Put off, so that only the purge can remove the match, its message and its job.
  game.sqlite.exec(
    "update matches set deadline_at_ms = 9e15 where status = 'live'; update outbox_jobs set due_at_ms = 9e15",
  );
  game.sqlite.exec(`update servers set has_bot = false, removed_at_ms = ${game.nowMs - 29 * DAY}`);
  game.dispatch([{ kind: "servers", guildIds: [] }]);
  game.skip(DAY + 1);
  const left = tablesOf(game).filter(
    (table) =>
      game.rows(`select * from ${table} where not (${AFTER_PURGE[table] ?? "false"})`).length > 0,
  );
  expect(left).toEqual([]);
});
