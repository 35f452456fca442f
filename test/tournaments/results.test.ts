import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { csvFile } from "../../src/core/chat/csv.js";
import { arena, MINUTE, SECOND } from "../arena.js";
import { cup } from "./cup.js";

const rowsIn = ({ text }) => parse(text, { bom: true, columns: true, record_delimiter: "\r\n" });

/** The standings, and then the duels. */
const filesOf = ({ files }) => files.toSorted((a, b) => b.name.localeCompare(a.name));

function exported(player, line = "/tournament export") {
  player.says(line);
  const [standings, duels] = filesOf(player.answer).map(rowsIn);
  return { standings, duels, text: player.answer.files.map(({ text }) => text).join("") };
}

function fileOf(columns, rows) {
  const steps = csvFile("a.csv", columns, rows);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const cellOf = (name) => rowsIn(fileOf(["name", "n"], [{ name, n: 1 }]))[0].name;

test("whatever a spreadsheet would work out or convert is marked as text, once", () => {
  const risky = [
    ...["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "＝1", "＋1", "－1", "＠A", "  =1", "'Tam"],
    ...["007", "００７", "٣", "1e5", "3/4", "12:30", "50%", "$5", "(5)", ".5", "#N/A"],
    ...["TRUE", "false", "Wahr", "MARCH1", "Sept 2", "mai 5", "R$ 5", "CHF 5", "令和5年1月1日"],
    ...["Mar 5", "5 Mar", "Mon Mar 5", "lun. 5 mars 2020", "5 de marzo de 2020", "5 PM", "5 zł"],
    ...["2026-03-05T10:00:00Z", "R5.1.1", "5月5日", "1 000", "5€", "#DIV/0!", "Sun 5/3", "5 XII"],
  ];
  expect(risky.map(cellOf)).toEqual(risky.map((name) => `'${name}`));
  expect(cellOf('Tam;=1+1; "@A')).toBe("Tam;'=1+1;' \"@A");
});

test("other names come back as they are, in any script", () => {
  const names = ["Tam (2)", "Player1", "May", 'A "B", C', "A\nB", "Мира", "勇者", "ليلى", "🐉 Zed"];
  expect(names.map(cellOf)).toEqual(names);
});

test("a name is not marked for a digit or a symbol that no spreadsheet reads", () => {
  const names = [
    ...["Marcus99", "Julia2", "Sam 5", "AK47", "R2", "T800", "2Pac", "50 Cent", "№ 21", "#1 Fan"],
    ...["[TAG] Bo", "_x_", "★Bo★", '"Bo"', "$am", "🇩🇪 Bo", "「勇者」", "?", "Jan Nowak 99"],
  ];
  expect(names.map(cellOf)).toEqual(names);
});

test("a file has one byte order mark, CRLF, bare numbers and times in UTC", () => {
  const row = { ID: -3, at: new Date(Date.UTC(2026, 2, 4, 5, 6, 7, 890)), none: null };
  expect(fileOf(["ID", "at", "none"], Array(450).fill(row)).text).toBe(
    `\ufeffID,at,none\r\n${"-3,2026-03-04T05:06:07Z,\r\n".repeat(450)}`,
  );
});

/** A win, a draw, a walkover and a void duel, and then the end. */
function playedArena() {
  const played = cup('arena length:"10 min"', ["007", "Bo"]);
  const { game, players, open } = played;
  played.start();
  const next = () => {
    game.skip(21 * SECOND);
    return open()[0];
  };
  played.wins(players[0]);
  played.fight(next());
  played.ready(next());
  game.bram.says("/admin end-duel @Bo");
  next().press(players[0], "Ready");
  for (const seconds of [90, 1, 1]) game.skip(seconds * SECOND);
  game.skip(10 * MINUTE);
  return played;
}

test("an arena's files label every duel, and its table can be recounted from them", () => {
  const { game, players } = playedArena();
  const { standings, duels, text } = exported(game.mira);
  expect(game.mira.wasPrivate).toBe(true);
  expect(filesOf(game.mira.answer).map(({ name, text }) => [name, text.split("\r\n")[0]])).toEqual([
    [
      "tournament-1-standings.csv",
      "\ufefftournament,event,format,started,ended,place,player,name,house,points,wins,draws,losses,seed,status,house_place,house_points",
    ],
    [
      "tournament-1-duels.csv",
      "\ufefftournament,duel,round,result,winner,fought_out,first_player,first_name,first_house,first_points,second_player,second_name,second_house,second_points",
    ],
  ]);
  expect(standings).toMatchObject([
    { place: "1", name: "'007", points: "5", wins: "2", draws: "1", losses: "0" },
    { place: "2", name: "Bo", points: "1", started: "2026-03-02T12:00:00Z" },
  ]);
  const { player: champion } = standings[0];
  expect(duels.map(({ result, winner }) => [result, winner])).toEqual([
    ["win", champion],
    ["draw", ""],
    ["void", ""],
    ["walkover", champion],
  ]);
  for (const { player, points } of standings) {
    const scored = duels.map((duel) =>
      Number(duel.first_player === player ? duel.first_points : duel.second_points),
    );
    expect(scored.reduce((sum, each) => sum + each)).toBe(Number(points));
  }
  for (const { member } of players) expect(text).not.toContain(member.id);
});

test("a knockout's button gives its rounds, and the erased have neither their name nor their number", () => {
  const { game, players, start, playOut } = cup("knockout");
  start();
  playOut();
  const before = exported(game.mira).standings;
  for (const player of players.slice(0, 2)) {
    player.says("/privacy erase");
    player.presses("Confirm");
    player.says("/sheet");
  }
  game.mira.says("/tournament show");
  game.mira.presses("Export");
  const [standings, duels] = filesOf(game.mira.answer).map(rowsIn);
  expect(duels.map(({ round }) => round)).toEqual(["1", "1", "2"]);
  const kept = (rows) => rows.filter(({ name }) => /Cy|Di/.test(name));
  expect(kept(standings)).toEqual(kept(before));
  const erased = standings.filter(({ name }) => name === "").map(({ player }) => player);
  expect(erased.sort()).toEqual(["erased_1", "erased_2"]);
  expect(new Set(duels.flatMap((duel) => [duel.first_player, duel.second_player]))).toEqual(
    new Set(standings.map(({ player }) => player)),
  );
  expect(standings.map(({ name }) => name).sort()).toEqual(["", "", "Cy", "Di"]);
  expect(JSON.stringify(duels)).not.toMatch(/Ada|Bo/);
});

test("with no number it passes over one that has not started, and a player keeps their number", () => {
  const { game } = playedArena();
  const second = cup("knockout", ["Cy", "Bo"], game);
  expect(game.mira.says("/tournament export 2")).toContain("has not started");
  expect(game.mira.says("/tournament export 9")).toContain("“9”");
  const first = exported(game.mira);
  expect(first.standings[0].tournament).toBe("1");
  second.start();
  const { standings, duels } = exported(game.mira);
  expect(duels).toMatchObject([{ tournament: "2", result: "unfinished" }]);
  const numberOfBo = (rows) => rows.find(({ name }) => name === "Bo").player;
  expect(numberOfBo(standings)).toBe(numberOfBo(first.standings));
});

test("5,000 pairings are exported between others' commands, without a name erased meanwhile", () => {
  const { game, players } = playedArena();
  game.sqlite.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 4996)
    insert into pairings (server_id, tournament_id, first_id, second_id, result, winner, fought_out)
    select server_id, tournament_id, first_id, second_id, result, winner, fought_out
    from n, pairings where id = 1`);
  players[1].says("/privacy erase");
  const erasure = players[1].pressOf(players[1].finds("Confirm"));
  const send = (interaction) => game.dispatch([{ kind: "interaction", interaction }]).answers;
  expect(send(game.mira.interaction("/tournament export"))).toEqual([]);
  for (let step = 0; step < 40; step++) expect(game.dispatch([]).answers).toEqual([]);
  expect(send(erasure)).toHaveLength(1);
  let answers = [];
  for (let step = 0; step < 200 && answers.length === 0; step++) ({ answers } = game.dispatch([]));
  const files = filesOf(answers[0]);
  expect(rowsIn(files[1])).toHaveLength(5000);
  expect(JSON.stringify(files)).not.toContain("Bo");
});

test("a member gets two exports in ten seconds", () => {
  const { game, start } = cup("arena", 2, arena({ floodLimit: 20 }));
  start();
  const filesSent = (player) => {
    player.says("/tournament export");
    return player.answer.files?.length ?? 0;
  };
  expect([game.mira, game.mira, game.mira, game.bram].map(filesSent)).toEqual([2, 2, 0, 2]);
  game.skip(10 * SECOND);
  expect(filesSent(game.mira)).toBe(2);
});
