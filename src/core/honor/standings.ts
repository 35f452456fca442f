/** Characters' tallies and ranks, and pages of the honor boards. */

import type { ServerContext, ServerFacts } from "../context.js";
import { bannerOf } from "../feature.js";
import { type Character, Characters, Members } from "../store/queries/people.js";
import { boardRows, boardSize, type HonorBoard, type Place, placeOn } from "./order.js";

const PAGE_SIZE = 10;

export interface Tally {
  honor: number;
  kills: number;
  deaths: number;
}

/** A character's figures from an earlier season count for nothing in this one. */
export function seasonTally({ server }: ServerFacts, character: Character): Tally {
  if (character.season !== server.season) return { honor: 0, kills: 0, deaths: 0 };
  const { seasonHonor: honor, seasonKills: kills, seasonDeaths: deaths } = character;
  return { honor, kills, deaths };
}

export function tallyOn(ctx: ServerContext, name: HonorBoard, character: Character): Tally {
  const { honor, kills, deaths } = character;
  return name === "season" ? seasonTally(ctx, character) : { honor, kills, deaths };
}

/** Nothing for one who is not on the board. */
export function placeOf(
  ctx: ServerContext,
  name: HonorBoard,
  character: Character,
): Place | undefined {
  const { id, listed, seniority } = character;
  const { honor } = tallyOn(ctx, name, character);
  return listed && honor > 0 ? placeOn(ctx, name, id, { honor, seniority }) : undefined;
}

export function rankOf(
  ctx: ServerContext,
  name: HonorBoard,
  character: Character,
): number | undefined {
  return placeOf(ctx, name, character)?.rank;
}

export interface Page<T> {
  page: number;
  rows: (T & { rank: number })[];
  more: boolean;
  /** The first row of the next page, with which the last of this one may be tied. */
  next: T | undefined;
}

/** A page past the end gives the last one. Only then is the whole board counted. */
export function pageOf<T>(
  wanted: number,
  read: (offset: number, limit: number) => T[],
  count: () => number,
): Page<T> {
  const at = (page: number): Page<T> => {
    const offset = (page - 1) * PAGE_SIZE;
    const found = read(offset, PAGE_SIZE + 1);
    const rows = found.slice(0, PAGE_SIZE).map((row, n) => ({ ...row, rank: offset + n + 1 }));
    return { page, rows, more: found.length > PAGE_SIZE, next: found[PAGE_SIZE] };
  };
  const asked = at(wanted);
  if (asked.rows.length > 0 || wanted === 1) return asked;
  return at(Math.max(1, Math.ceil(count() / PAGE_SIZE)));
}

export interface Placing extends Tally {
  character: Character;
  owner: string | null;
  banner?: string | undefined;
}

export function honorPage(ctx: ServerContext, name: HonorBoard, page: number): Page<Placing> {
  const { store } = ctx;
  return pageOf(
    page,
    (offset, limit) =>
      boardRows(ctx, name, offset, limit).map(({ id, memberId }) => {
        const character = Characters.get(store, id);
        const owner = Members.get(store, memberId).name;
        return {
          character,
          owner,
          banner: bannerOf(ctx, memberId),
          ...tallyOn(ctx, name, character),
        };
      }),
    () => boardSize(ctx, name),
  );
}

/** Whether any of a page's first `shown` rows has the same honor as the one after it. */
export function hasTie({ rows, next }: Page<Tally>, shown: number = PAGE_SIZE): boolean {
  return rows.slice(0, shown).some(({ honor }, n) => honor === (rows[n + 1] ?? next)?.honor);
}
