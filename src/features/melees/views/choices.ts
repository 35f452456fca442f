/** The private menu of one fighter in a melee: whom to aim at, and every move. */

import {
  type Button,
  button,
  card,
  greyedOut,
  type Message,
  menu,
  note,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { confirming, go } from "../../../core/chat/views/navigation.js";
import { capitalized, dotted, lines, plain, small } from "../../../core/chat/views/text.js";
import { conditionNotes } from "../../../core/log/views/deeds.js";
import { limitNotes, summaryOf } from "../../../core/matches/views/moves.js";
import { offerText } from "../../../core/matches/views/pad.js";
import { moveName, STANCE_EMOJI } from "../../../core/matches/views/words.js";
import { type Move, stanceOf } from "../../../rules/duel/moves.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { combatantAt } from "../../../rules/duel/state.js";
import { openMovesOf } from "../../../rules/melee/orders.js";
import { at } from "../../../rules/melee/setup.js";
import { asDuel, targetsOf } from "../../../rules/melee/state.js";
import { meleeAim, meleeMove, meleeYielded } from "../controls.js";
import type { Choices, MeleeFacts } from "../melee.js";
import { boldAt, namesOf } from "./story.js";

export function choicesMessage(t: Translator, melee: MeleeFacts, choices: Choices): Message {
  const { number, setup, state } = melee;
  const { place, inherited, target, specials } = choices;
  const names = namesOf(t, melee, "short");
  const duel = asDuel(setup, state, place, target);
  const open = openMovesOf(setup, state, place);
  const moveButton = (move: Move): Button => {
    const emoji = STANCE_EMOJI[stanceOf(move) ?? "feint"];
    const address = meleeMove({ number, round: state.round, move, place });
    const made = button(capitalized(moveName(t, move)), address, "Primary", emoji);
    return open.includes(move) ? made : greyedOut(made);
  };
  const targets = targetsOf(setup, state, place).map((foe) => {
    const [label, address] = [plain(at(names, foe)), meleeAim({ number, place, foe })];
    return foe === target ? button(label, address, "Success", "🎯") : button(label, address);
  });
  const { signature } = at(setup.duellists, place);
  const swings = [...STANCES, ...(signature ? [signature.name] : [])];
  const asDuellist = { match: duel, seat: 0, specials } as const;
  const options = specials
    .filter(({ refusal }) => !refusal)
    .map(({ move }) => ({
      label: capitalized(moveName(t, move)),
      value: move,
      description: summaryOf(t, asDuellist, move),
    }));
  const values = { name: boldAt(t, names, place), foe: boldAt(t, names, target) };
  return card(
    "screen",
    lines(
      inherited && t("melees.chooseFor", values),
      t("melees.aims", { ...values, round: state.round }),
      small(
        t("melees.retarget"),
        dotted(...conditionNotes(t, combatantAt(duel.setup, duel.state, 0), true)),
      ),
    ),
    row(...targets),
    t("melees.thenMove"),
    row(...swings.map(moveButton)),
    small(offerText(t, at(setup.duellists, place), "signature")),
    menu(
      t("melees.pickSpecial"),
      meleeMove.picking({ number, round: state.round, place }),
      options,
    ),
    small(options.length > 0 && t("melees.specials"), ...limitNotes(t, asDuellist)),
    row(go(t, "home")),
  );
}

export function dropOutQuestion(t: Translator, { number }: { number: number }): Message {
  return note(t("melees.yieldQuestion"), confirming(t, meleeYielded({ number })));
}
