/** The teams of a battle: who has entered, their scores, and the winner. */

import type { Translator } from "../../../core/chat/language.js";
import { bannerText, bold } from "../../../core/chat/views/names.js";
import { dotted, escaped, type Line, lines, small } from "../../../core/chat/views/text.js";
import type { TournamentFacts } from "../facts.js";
import type { TeamFacts } from "../teams.js";

export function teamSizesText({ table }: TeamFacts): string {
  const sizes = dotted(...table.map(({ name, size }) => `${escaped(name)} ×${size}`));
  return small(sizes && `🚩 ${sizes}`);
}

export function teamLines(t: Translator, { table }: TeamFacts): string[] {
  return table.map(({ place, name, points }) =>
    t("tournaments.tableLine", { place, name: bold(t, name), points }),
  );
}

/** No team wins a battle in which nobody scored. */
export function teamResultText(t: Translator, teams: TeamFacts): string {
  const winners = teams.table.filter(({ place, points }) => place === 1 && points > 0);
  const names = winners.map(({ name }) => bold(t, name));
  return lines(names.length > 0 && teams.words.won(t, names), ...teamLines(t, teams));
}

export function entrantTeamText({ teams, entrants }: TournamentFacts, id: number): Line {
  const own = entrants.find((entrant) => entrant.id === id)?.team;
  const name = teams?.table.find(({ team }) => team === own)?.name;
  return name && bannerText(name);
}
