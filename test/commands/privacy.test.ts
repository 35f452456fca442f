import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { verifyTranscript } from "../../src/rules/duel/verify.js";
import { arena, DAY } from "../arena.js";
import { scratchFolder } from "../hosting/host.js";

function erase(player) {
  player.says("/privacy erase");
  return player.presses("Confirm");
}

/** Gives Quillon a part in every kind of record. */
function history(game) {
  const { bram, player, set } = game;
  const quillon = player("Quillon", "admin");
  set({ "champion-role": "@Champion" });
  quillon.says("/character create Xanthe fighter");
  quillon.kills(bram);
  game.skip(DAY);
  game.begin(bram, quillon);
  while (!game.isOver()) {
    bram.takes("Strike");
    quillon.takes("Parry");
  }
  quillon.kills(player("Zed"));
  for (const line of ["link @Quillon @Alt", "unlink @Alt", "end-season"])
    quillon.says(`/admin ${line}`);
  quillon.presses("Confirm");
  bram.says("/duel @Quillon");
  return quillon;
}

describe("/privacy export", () => {
  test("sends a member all their data, and nobody else's name or id", () => {
    const game = arena();
    const quillon = history(game);
    quillon.says("/privacy export");
    expect(quillon.wasPrivate).toBe(true);
    const [{ text }] = quillon.answer.files;
    const data = JSON.parse(text);
    expect(Object.keys(data).slice(4)).toEqual([
      "member",
      "characters",
      "items",
      "rating",
      "pastLinks",
      "adminActions",
      "kills",
      "awards",
      "combatLog",
      "duels",
      "shade",
      "championships",
      "placings",
      "master",
    ]);
    expect(data.member).toMatchObject([{ name: "Quillon", discordId: quillon.member.id }]);
    expect(data.combatLog).toHaveLength(game.entryNumbers().length);
    expect(text).not.toMatch(new RegExp(`Bram|${game.bram.member.id}|token|secret`));
  });

  test("comes in parts when one file cannot hold it", () => {
    const { bram, set, entryNumbers } = arena({ quiet: true });
    set({ cooldown: 0, respawn: 0 });
    for (let n = 0; n < 1200; n++) bram.says("/attack @Mira");
    bram.says("/privacy export");
    const parts = [bram.answer.files[0]];
    while (bram.buttons.includes("Next part")) {
      bram.presses("Next part");
      parts.push(bram.answer.files[0]);
    }
    expect(parts.length).toBeGreaterThan(1);
    const numbers = parts.flatMap(({ text }) =>
      JSON.parse(text).combatLog.map(({ number }) => number),
    );
    expect(numbers).toEqual(entryNumbers());
  });
});

describe("/privacy erase", () => {
  test("leaves no name or id in any reply or on disk, and their duels still verify", () => {
    const folder = scratchFolder();
    const game = arena({ path: join(folder, "game.db") });
    onTestFinished(() => void game.sqlite.close());
    const { bram } = game;
    const quillon = history(game);
    const traces = new RegExp(`Quillon|Xanthe|${quillon.member.id}`);
    const onDisk = () =>
      readdirSync(folder, { recursive: true })
        .filter((file) => file !== "backups")
        .map((file) => readFileSync(join(folder, file), "latin1"))
        .join();
    expect(onDisk()).toMatch(traces);

    erase(quillon);
    quillon.says("/privacy export");
    const looks = [
      "/log",
      "/why 1",
      "/sheet",
      "/admin audit",
      "/honor all-time",
      "/honor rating",
      "/honor champions",
      "/replay 1",
    ];
    expect(looks.map((line) => bram.says(line)).join()).not.toMatch(traces);
    const transcript = JSON.parse(bram.answer.files[0].text);
    expect(transcript.names).toEqual(["Bram", "Forgotten"]);
    expect(verifyTranscript(transcript)).toMatchObject({ verified: true });
    expect(traces.test(onDisk())).toBe(false);
    expect(game.events.findLast(({ kind }) => kind === "role")).toMatchObject({
      userId: quillon.member.id,
      grant: false,
    });
    expect(game.offLedger()).toEqual([]);
  });

  test("keeps a bar and an opt-out in force, and stores no name for a refused attack", () => {
    const { bram, player, rows } = arena();
    const [zed, ash] = [player("Zed"), player("Ash")];
    bram.says("/admin bar @Zed");
    ash.says("/pvp off");
    erase(zed);
    erase(ash);
    expect(zed.says("/attack @Bram")).toContain("barred");
    for (const line of ["/attack @Ash", "/duel @Ash"])
      expect(bram.says(line)).toContain("left the game");
    expect(rows("select name from named_members")).toEqual([
      { name: "Bram" },
      { name: null },
      { name: null },
    ]);
    expect(ash.says("/attack @Bram")).toContain("opted out");
  });

  test("is not undone by someone attacking them afterwards", () => {
    const game = arena();
    const { bram } = game;
    erase(history(game));
    game.skip(DAY);
    bram.says("/attack @Quillon");
    const looks = ["/sheet", "/admin audit", "/honor champions", "/why 1", "/replay 1"];
    expect(looks.map((line) => bram.says(line)).join()).not.toMatch(/Quillon|Xanthe/);
  });

  test("in a duel is a yield", () => {
    const { bram, mira, begin, shown } = arena();
    begin(bram, mira);
    bram.presses("Strike");
    erase(mira);
    expect(shown()).toContain("**Bram** wins! **Forgotten** yields");
    expect(bram.presses("Rematch")).toContain("expired");
  });

  test("from the policy asks first, and clears the member's options", () => {
    const { bram, rows, sqlite } = arena();
    bram.is({}).says("/privacy policy");
    sqlite.exec(
      "update members set hides_bars = 1, chose_class = 1, away_from_ms = 1, away_until_ms = 2",
    );
    bram.presses("Export");
    expect(bram.answer.files).toHaveLength(1);
    expect(bram.presses("Erase")).toContain("can't be undone");
    expect(bram.character.name).toBe("Bram");
    bram.presses("Confirm");
    expect(rows("select * from members")).toMatchObject([
      { erased: 1, hides_bars: 0, chose_class: 0, away_from_ms: null, away_until_ms: null },
    ]);
  });

  test("is explained by the policy", () => {
    const { bram } = arena();
    expect(bram.says("/privacy policy")).toMatch(/keyed hash/);
    expect(bram.presses("Next")).toMatch(/30 days.*a year.*undoes no erasure/s);
  });

  test("is open to one who has left, and the policy says whom to ask", () => {
    const { bram } = arena();
    const policy = bram.says("/privacy policy") + bram.presses("Next");
    expect(policy).toMatch(/even where you have left.*who its host is/s);
  });
});

describe("a server's data", () => {
  const sizes = ({ rows }) =>
    rows(
      "select name from sqlite_schema where type = 'table' and name not in ('sqlite_sequence', 'handled', 'restrictions')",
    ).map(({ name }) => [
      name,
      rows(`select * from ${name} ${name === "personal_texts" ? "where trim(text) != ''" : ""}`)
        .length,
    ]);
  const roster = (game, ...servers) =>
    game.dispatch([{ kind: "servers", guildIds: servers.map(({ id }) => id) }]);

  test("is deleted 30 days after the bot is removed, and no other server's is", () => {
    const [game, control] = [arena(), arena()];
    for (const { abroad } of [game, control]) abroad("Bram").kills(abroad("Mira"));
    history(game);
    roster(game, game.server, game.elsewhere);
    game.dispatch([{ kind: "removed", guildId: game.server.id }]);
    game.skip(30 * DAY - 1);
    expect(game.rows("select * from servers")).toHaveLength(2);
    game.skip(1);
    control.skip(40 * DAY);
    expect(sizes(game)).toEqual(sizes(control));
  });

  test("is kept if the bot comes back, even while it was not running", () => {
    const game = arena();
    game.bram.kills(game.mira);
    game.dispatch([{ kind: "removed", guildId: game.server.id }]);
    game.nowMs += 90 * DAY;
    game.restart();
    roster(game, game.server);
    game.skip(90 * DAY);
    expect(game.bram.says("/honor")).toContain("50 ⚜ · 1 kill");
  });

  test("is kept if the server has only ever had the commands, and not the bot's user", () => {
    const game = arena();
    game.guildCache = undefined;
    game.bram.kills(game.mira);
    roster(game);
    game.skip(31 * DAY);
    expect(game.bram.says("/honor")).toContain("50 ⚜ · 1 kill");
  });

  test("is not saved by a command that was on its way as the bot was removed", () => {
    const game = arena();
    game.bram.kills(game.mira);
    roster(game);
    game.guildCache = undefined;
    game.bram.says("/honor");
    game.skip(30 * DAY);
    expect(game.rows("select * from kills")).toEqual([]);
  });

  test("counts its 30 days from the start at which the bot finds itself gone", () => {
    const game = arena();
    game.bram.kills(game.mira);
    game.nowMs += 90 * DAY;
    roster(game);
    game.skip(29 * DAY);
    expect(game.rows("select * from kills")).toHaveLength(1);
    game.skip(DAY);
    expect(game.rows("select * from kills")).toEqual([]);
  });
});
