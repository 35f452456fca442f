/** How a bought title, colour and victory line show in other messages. */
import type { Character } from "../../../store/queries/characters.js";
import type { Translator } from "../../language.js";
import { bold } from "../names.js";
import { type Line, lines, small } from "../text.js";

/** "**Bram** the Bold", or the name alone. */
export function titledName(
  t: Translator,
  { name, title }: Pick<Character, "name" | "title">,
): string {
  if (!title) return bold(t, name);
  return t("styles.titled", { name: bold(t, name), title: t(`styles.title.${title}`) });
}

/** The last blow, if it is told, with the winner's victory line in place of its line of flavour. */
export function withVictoryLine(t: Translator, winner: Character | undefined, blow: Line): Line {
  if (!winner?.victoryLine) return blow;
  const [deed] = blow ? blow.split("\n") : [];
  return lines(deed, small(`💬 ${t(`styles.victoryLine.${winner.victoryLine}`)}`));
}
