/** The size of a busy year, and what copies rows to make one. */
import { DAY } from "../../test/arena.js";
import type { Crawler } from "./crawler.js";

/** A busy server after a year. The log, spars, melees, daily tries and gauntlet runs are those of the last 30 days. */
export const BUSY_YEAR = {
  members: 2000,
  characters: 3000,
  kills: 20_000,
  "ranked duels": 10_000,
  "log rows": 30_000,
  spars: 3000,
  melees: 300,
  "daily tries": 6000,
  "gauntlet runs": 3000,
  tournaments: 52,
  "admin actions": 500,
};
export type Size = typeof BUSY_YEAR;

/** The members who play the sweep. Each has a part in a tenth of the duels, and a twentieth of the kills are theirs. */
export const VETERANS = 4;
export const [SEASONS, YEAR, MONTH] = [12, 365 * DAY, 30 * DAY];

export type Row = Record<string, string | number | null>;
export interface Person {
  member: number;
  character: number;
}

export class Copier {
  readonly people: Person[] = [];
  readonly #inserts = new Map<string, (row: Row) => number>();
  readonly server: Row;
  lastMatch: number;

  constructor(readonly c: Crawler) {
    [this.server] = this.rows("select * from servers");
    this.lastMatch = Number(this.server.last_duel);
  }

  rows(sql: string, ...values: unknown[]): Row[] {
    return this.c.game.rows(sql, ...values);
  }

  /** Adds a row like `model`, with these changes, and gives its id. */
  copy(table: string, model: Row, changes: Row): number {
    if (!this.#inserts.has(table)) {
      const names = Object.keys(model).filter((name) => name !== "id" || "id" in changes);
      const insert = this.c.game.prepared(
        `insert into ${table} ("${names.join('", "')}") values (${names.map(() => "?")})`,
      );
      this.#inserts.set(table, (row) =>
        Number(insert.run(names.map((name) => row[name])).lastInsertRowid),
      );
    }
    return this.#inserts.get(table)({ ...model, ...changes });
  }

  /** The times of `count` things, in order, spread over the span that ends now. */
  *times(count: number, spanMs: number): Generator<number> {
    for (let n = count; n > 0; n--)
      yield Math.floor(this.c.game.nowMs - (spanMs * n) / (count + 1));
  }

  seasonAt(atMs: number): number {
    return SEASONS + 1 - Math.floor(((this.c.game.nowMs - atMs) / YEAR) * (SEASONS + 1));
  }

  /** A veteran a fifth of the time. Of the others, a few play much and most play little. */
  someone(): Person {
    const { random } = this.c;
    if (random() < 0.2) return this.people[Math.floor(random() * VETERANS)];
    return this.people[VETERANS + Math.floor(random() ** 2 * (this.people.length - VETERANS))];
  }

  several(count: number): Person[] {
    const people = new Set<Person>();
    while (people.size < count) people.add(this.someone());
    return [...people];
  }
}
