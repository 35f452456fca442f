import type { Page, Placing, Tally } from "../../../game/honor/standings.js";
import { sameName } from "../../../game/people/names.js";
import type { Rated, Rating } from "../../../store/queries/ratings.js";
import { bold, CONTENT_LIMIT, counted, escaped, lines } from "../../old/text.js";

const MEDALS = ["🥇", "🥈", "🥉"];

function placeText(rank: number): string {
  return MEDALS[rank - 1] ?? `\`#${rank}\``;
}

export function tallyText({ honor, kills, deaths }: Tally): string {
  return `${honor} ⚜ · ${counted(kills, "kill")}, ${counted(deaths, "death")}`;
}

/** The owners of characters are named too, unless the page would then be too long. */
export function honorText(title: string, page: Page<Placing>, caller: string): string {
  const text = (owners: boolean): string => {
    const rows = page.rows.map(({ rank, character: { name, nameShared }, owner, ...tally }) => {
      const whose =
        owners && owner !== null && !nameShared && !sameName(name, owner)
          ? ` (${escaped(owner)})`
          : "";
      return `${placeText(rank)} ${bold(name)}${whose} ${tallyText(tally)}`;
    });
    return boardText(
      title,
      page,
      rows,
      "Nobody has earned honor yet. The first kill pays 50 ⚜: try `/attack @someone`, or a `/duel`.",
      caller,
    );
  };
  const full = text(true);
  return full.length <= CONTENT_LIMIT ? full : text(false);
}

export function boardText(
  title: string,
  { page, more }: Page<unknown>,
  rows: string[],
  empty: string,
  caller?: string,
): string {
  if (rows.length === 0) return lines(`### ${title}`, empty);
  return lines(
    `### ${title}${page > 1 || more ? ` · page ${page}` : ""}`,
    ...rows,
    caller && `\n${caller}`,
  );
}

export function ownRankText(name: string | null, rank: number | undefined, tally: Tally): string {
  return rank === undefined
    ? `You, ${bold(name)}, are unranked. A kill that pays honor puts you on the board.`
    : `You, ${bold(name)}, are **#${rank}** with ${tallyText(tally)}.`;
}

function ratingLine({ score, wins, losses }: Rating): string {
  return `${score} · ${wins} won, ${losses} lost`;
}

export function ratingText(
  page: Page<Rated>,
  name: string | null,
  own: (Rating & { rank: number }) | undefined,
): string {
  const rows = page.rows.map(
    (row) => `${placeText(row.rank)} ${bold(row.name)} ${ratingLine(row.rating)}`,
  );
  const caller = own
    ? `You, ${bold(name)}, are **#${own.rank}** with ${ratingLine(own)}.`
    : `You, ${bold(name)}, are unrated. A ranked \`/duel\` puts you on the board.`;
  return boardText(
    "Duel rating",
    page,
    rows,
    "Nobody has a rating yet. A ranked `/duel` gives both fighters one.",
    caller,
  );
}
