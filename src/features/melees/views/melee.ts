/** A melee's one message, while it is being fought. */

import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { rowHeight, textHeight } from "../../../core/chat/views/pages.js";
import { capitalized, dotted, type Line, lines, small } from "../../../core/chat/views/text.js";
import { heldFaces } from "../../../core/gear/views/relics.js";
import { clockText, RELIC_MARGIN_PX } from "../../../core/matches/views/match.js";
import { whyButton } from "../../../core/matches/views/round.js";
import { moveName, STANCE_EMOJI } from "../../../core/matches/views/words.js";
import { sum } from "../../../rules/dice.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { at, oppositeOf, type Place, placesOf } from "../../../rules/melee/setup.js";
import { standing } from "../../../rules/melee/state.js";
import { hasRelics } from "../../../rules/relics/index.js";
import { meleeMenu, meleeMove, meleeYield } from "../controls.js";
import type { MeleeFacts } from "../melee.js";
import { endedMessage } from "./ending.js";
import {
  boldAt,
  handoverLines,
  hopelessNote,
  meleeTraceBlock,
  meleeTrail,
  type Names,
  namesOf,
  rosterText,
  titleOf,
  turnLines,
} from "./story.js";

/** The layout is the same in every round, so that no button moves just as it is pressed. */
function buttonsOf(t: Translator, melee: MeleeFacts): Button[][] {
  const { number, state } = melee;
  return [
    STANCES.map((stance) =>
      button(
        capitalized(moveName(t, stance)),
        meleeMove({ number, round: state.round, move: stance }),
        "Primary",
        STANCE_EMOJI[stance],
      ),
    ),
    [
      button(t("melees.choices"), meleeMenu({ number }), "Success"),
      whyButton(t, melee, state.round - 1),
      button(t("matches.yield"), meleeYield({ number }), "Danger"),
    ],
  ];
}

/** Says only whether an order is in. The message must be the same whichever it was. */
function marksOf({ setup, seats, state }: MeleeFacts, place: Place): Line[] {
  const { monster, ready } = at(seats, place);
  const { offBalance } = at(state.fighters, place);
  return [
    !monster && (ready ? "✅" : "⏳"),
    offBalance && `🚫${STANCE_EMOJI[offBalance]}`,
    state.round === 1 && heldFaces(at(setup.duellists, place)),
  ];
}

function introduction(t: Translator, melee: MeleeFacts): string {
  const { setup } = melee;
  const names = namesOf(t, melee, "whole");
  const pairs = placesOf(setup, 0).map((place) =>
    t("melees.faces", {
      first: boldAt(t, names, place),
      second: boldAt(t, names, oppositeOf(setup, place)),
    }),
  );
  return lines(t("melees.howTo"), small(...pairs));
}

/** Who plays for a partner, and who is one missed turn from being played for. */
function absenceNotes(t: Translator, { setup, state }: MeleeFacts, names: Names): Line[] {
  return standing(setup, state).map((place) => {
    const { controller, misses } = at(state.fighters, place);
    const name = boldAt(t, names, place);
    if (controller !== place)
      return t("melees.playedBy", { name, partner: boldAt(t, names, controller) });
    return misses > 0 && t("melees.missed", { name, misses, most: setup.limits.misses });
  });
}

/** What a round's hit points, story and buttons may take, so that the whole message is within 480 px. */
const ROOM_PX = 400;

/** Of hit points and turns together. */
const MOST_LARGE_LINES = 9;

/** A crowded round first loses its reminders, then goes into small print, and at last loses its notes. */
function storyText(t: Translator, melee: MeleeFacts, names: Names, roomPx: number): string {
  const { setup, state, seats, detail } = melee;
  const last = melee.rounds.at(-1);
  const monster = seats.at(-1)?.monster;
  const hopeless = hopelessNote(t, melee, names);
  const footer = small(hopeless, clockText(t, melee));
  const turns = last ? turnLines(t, melee, names, last) : [];
  const handovers = last ? handoverLines(t, names, last) : [];
  const notes = handovers.length > 0 ? handovers : absenceNotes(t, melee, names);
  const story = last ? lines(...turns) : introduction(t, melee);
  const anyOffBalance = standing(setup, state).some((each) => at(state.fighters, each).offBalance);
  const key = anyOffBalance && t("melees.offBalance");
  const hint = monster && t("matches.habit", { hint: t(`names.habit.${monster}`) });
  const reminders = small(...notes, key, hint, t("matches.triangle"));
  if (last && detail === "full")
    return lines(story, meleeTraceBlock(t, melee, last), reminders, footer);
  const tightest = lines(last ? small(...turns) : story, footer);
  // Bold names wrap sooner than `textHeight` allows for, and every line of a story has two.
  const roomy = turns.length + setup.duellists.length <= MOST_LARGE_LINES;
  const tellings = [
    roomy && lines(story, reminders, footer),
    roomy && lines(story, small(...notes, key, !last && t("matches.triangle")), footer),
    last && lines(small(...turns), reminders, footer),
    last && lines(small(...turns, ...notes, key), footer),
    last && lines(small(...turns, ...notes), footer),
    tightest,
  ];
  const fits = (text: Line): boolean => Boolean(text) && textHeight(text || "") <= roomPx;
  return tellings.find(fits) || lines(small(...turns.slice(-setup.size)), footer);
}

function liveMessage(t: Translator, melee: MeleeFacts): Message {
  const { state, seats } = melee;
  const names = namesOf(t, melee, "short");
  const hp = state.fighters.map(({ condition }) => condition.hp);
  const roster = lines(
    rosterText(t, melee, names, hp, (place) => marksOf(melee, place)),
    meleeTrail(t, melee, names, standing(melee.setup, state)),
  );
  const buttons = buttonsOf(t, melee);
  const marginPx = state.round > 1 && hasRelics(melee.setup) ? RELIC_MARGIN_PX : 0;
  const roomPx = ROOM_PX - marginPx - textHeight(roster) - sum(buttons.map(rowHeight));
  return card(
    seats.some(({ monster }) => monster) ? "practice" : "friendly",
    lines(dotted(t("matches.round", { round: state.round }), titleOf(t, melee)), roster),
    DIVIDER,
    storyText(t, melee, names, roomPx),
    ...buttons.map((each) => row(...each)),
  );
}

/** Drawn whole from the melee's present state and its fought rounds. */
export function meleeMessage(t: Translator, melee: MeleeFacts): Message {
  const { ending } = melee.state;
  return ending ? endedMessage(t, melee, ending) : liveMessage(t, melee);
}
