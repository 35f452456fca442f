/** The relics: a list in pages, and a page for each. */

import type { Translator } from "../../../core/chat/language.js";
import { rulesOpen } from "../../../core/chat/shared-controls.js";
import { pager } from "../../../core/chat/views/navigation.js";
import { lines, small } from "../../../core/chat/views/text.js";
import { relicLine, relicName, relicSentence } from "../../../core/gear/views/relics.js";
import { PIECE_NAMES, PIECES, type PieceName } from "../../../rules/loot/pieces.js";
import { relicOfPiece } from "../../../rules/loot/tempering.js";
import { RELIC_NAMES, RELICS, type RelicName } from "../../../rules/relics/index.js";
import { listPage } from "../../shop/views/labels.js";
import type { Reader, Topic } from "./topic.js";

const RELICS_A_PAGE = 4;

function onPieceText(t: Translator, piece: PieceName): string {
  const { name, clauses } = relicOfPiece(piece);
  const does = relicSentence(t, name, clauses);
  return t("relics.rules.onPiece", { piece: t(`loot.piece.${piece}`), does });
}

function relicTopic(name: RelicName): Topic {
  return {
    id: name,
    title: (t) => relicName(t, name),
    emoji: () => RELICS[name].face,
    text: (t) =>
      lines(
        `${RELICS[name].face} ${relicSentence(t, name)}`,
        ...PIECE_NAMES.filter((piece) => PIECES[piece].relic === name).map((piece) =>
          onPieceText(t, piece),
        ),
        small(t("relics.rules.words"), t("relics.rules.what")),
      ),
  };
}

function relicsOn({ page }: Reader): ReturnType<typeof listPage<RelicName>> {
  return listPage([...RELIC_NAMES], page, RELICS_A_PAGE);
}

const TOPICS = RELIC_NAMES.map(relicTopic);

/** They are more than one menu holds. */
const HALF = Math.ceil(TOPICS.length / 2);

export const RELICS_TOPIC: Topic = {
  id: "relics",
  aliases: ["relic"],
  title: (t) => t("relics.rules.title"),
  about: (t) => t("relics.rules.about"),
  text: (t, reader) => {
    const { shown, page, pages } = relicsOn(reader);
    return lines(
      small(page === 1 && t("relics.rules.what")),
      ...shown.map((name) => relicLine(t, name)),
      small(t("brawls.page", { page, pages })),
    );
  },
  buttons: (t, reader) => {
    const { page: at, pages } = relicsOn(reader);
    return pager(t, at, at < pages, (page) => rulesOpen({ topic: "relics", page }));
  },
  menus: [
    { placeholder: "relic", topics: TOPICS.slice(0, HALF) },
    { placeholder: "moreRelics", topics: TOPICS.slice(HALF) },
  ],
};
