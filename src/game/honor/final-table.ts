/** A season's final table: settled and stored as the season ends, and looked up afterwards. */
import { sum } from "../../rules/dice.js";
import { SEASON_BOARD } from "../../store/queries/boards.js";
import { type Character, Characters } from "../../store/queries/characters.js";
import { rankedWinsAmong } from "../../store/queries/ledger.js";
import { Members } from "../../store/queries/members.js";
import { ratingRows } from "../../store/queries/ratings.js";
import {
  type PastSeason,
  Placings,
  placingCount,
  placingRows,
} from "../../store/queries/seasons.js";
import type { Scene } from "../scene.js";
import { type Page, type Placing, pageOf, seasonTally } from "./standings.js";

/** No more is kept, so that ending a season takes no longer on a larger server. */
export const PLACES_KEPT = 100;

/** By ranked wins less losses among themselves this season. Equals stay in the order given. */
function byHeadToHead({ store, server }: Scene, tied: Character[]): Character[] {
  if (tied.length < 2) return tied;
  const wins = rankedWinsAmong(
    store,
    tied.map(({ memberId }) => memberId),
    server,
  );
  const leadOf = (id: number): number =>
    sum(wins.map((won) => won.kills * (Number(won.killerId === id) - Number(won.victimId === id))));
  return tied
    .map((character) => ({ character, lead: leadOf(character.memberId) }))
    .sort((a, b) => b.lead - a.lead)
    .map(({ character }) => character);
}

/** Stores the top of the running season's board, with its ties settled, and returns its leader. */
export function storeFinalTable(scene: Scene): Character | undefined {
  const { store, server } = scene;
  const scope = { serverId: server.id, season: server.season };
  const board = SEASON_BOARD.rows(store, scope, 0, PLACES_KEPT).map(({ character }) => character);
  const table = [...new Set(board.map(({ seasonHonor }) => seasonHonor))].flatMap((honor) =>
    byHeadToHead(
      scene,
      board.filter(({ seasonHonor }) => seasonHonor === honor),
    ),
  );
  for (const [above, character] of table.entries()) {
    const tally = seasonTally(scene, character);
    Placings.add(store, { ...scope, place: above + 1, characterId: character.id, ...tally });
  }
  return table[0];
}

/** The leader of the rating board, as a season's row holds them. */
export function bestRatedNow({
  store,
  server,
}: Scene): Pick<PastSeason["season"], "bestRatedId" | "bestRating"> {
  const [best] = ratingRows(store, server.id, 0, 1);
  return {
    bestRatedId: best ? Members.get(store, best.rating.id).characterId : null,
    bestRating: best?.rating.score ?? null,
  };
}

export interface FinalTable extends PastSeason {
  /** It is empty for a season of which only the champion was kept. */
  page: Page<Placing>;
  bestRated: { name: string | null; rating: number } | undefined;
}

/** An erased character has no owner to show, even once its member has come back. */
function withOwner({ store }: Scene, characterId: number): Pick<Placing, "character" | "owner"> {
  const character = Characters.get(store, characterId);
  const owner = character.name === null ? null : Members.get(store, character.memberId).name;
  return { character, owner };
}

export function finalTable(scene: Scene, past: PastSeason, wanted: number): FinalTable {
  const { store, server } = scene;
  const { number, bestRatedId, bestRating: rating } = past.season;
  const page = pageOf(
    wanted,
    (offset, limit) =>
      placingRows(store, server.id, number, offset, limit).map(
        ({ characterId, honor, kills, deaths }) => ({
          ...withOwner(scene, characterId),
          honor,
          kills,
          deaths,
        }),
      ),
    () => placingCount(store, server.id, number),
  );
  const bestRated =
    bestRatedId === null || rating === null
      ? undefined
      : { name: withOwner(scene, bestRatedId).owner, rating };
  return { ...past, page, bestRated };
}
