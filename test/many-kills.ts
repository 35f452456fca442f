import type { Arena } from "./arena.js";

/** Enough that voiding them takes several steps. */
export const MANY_KILLS = 250;

/** Repeats the latest kill that paid honor, with its award and what that adds to its killer's totals. */
export function repeatLastKill({ sqlite, rows }: Arena, times = MANY_KILLS): void {
  const [{ id: _, ...award }] = rows(
    "select * from awards where honor > 0 order by id desc limit 1",
  );
  const [{ id: _id, ...kill }] = rows("select * from kills where id = ?", award.kill_id);
  const [addKill, addAward] = Object.entries({ kills: kill, awards: award }).map(([table, row]) => {
    const names = Object.keys(row);
    return sqlite.prepare(`insert into ${table} (${names}) values (@${names.join(", @")})`);
  });
  const pay = sqlite.prepare(`update characters set honor = honor + @honor, kills = kills + 1,
    season_honor = season_honor + @honor, season_kills = season_kills + 1 where id = @character_id`);
  sqlite.transaction(() => {
    for (let n = 0; n < times; n++) {
      addAward.run({ ...award, kill_id: addKill.run({ ...kill, voided: 0 }).lastInsertRowid });
      pay.run(award);
    }
  })();
}
