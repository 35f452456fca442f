/** The form that sets up a tournament, and its answers shown back to be corrected or confirmed. */

import {
  type Block,
  button,
  type Message,
  type Modal,
  note,
  row,
  section,
} from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import { choiceField, formOf, roleField, textField } from "../../../core/chat/forms.js";
import type { Translator } from "../../../core/chat/language.js";
import { messageCancel } from "../../../core/chat/shared-controls.js";
import { code, dotted, escaped, lines, plain, small } from "../../../core/chat/views/text.js";
import { NAME_LIMIT, oneLine } from "../../../core/people/names.js";
import { draftName, draftStart, draftTerms, tournamentForm } from "../controls.js";
import type { Draft } from "../drafts.js";
import { TOURNAMENT_FORMAT_NAMES } from "../formats.js";
import { LONGEST_START } from "../starts.js";
import { startExamples } from "./start.js";

const NOTHING = "–";

export function setUpForm(
  t: Translator,
  draft: Draft,
  { wallMs, mayRepeat }: { wallMs: number; mayRepeat: boolean },
): Modal {
  const examples = t.list(startExamples(t), "or");
  const time = new Date(wallMs).toISOString().slice(11, 16);
  const formats = TOURNAMENT_FORMAT_NAMES.map((value) => ({
    value,
    label: t(`events.format.${value}`),
    chosen: value === draft.format,
  }));
  const repeats = (["once", "weekly"] as const).map((value) => ({
    value,
    label: t(`events.repeat.${value}`),
    chosen: (value === "weekly") === draft.weekly,
  }));
  return formOf(tournamentForm(), t("events.form.title"), [
    textField("name", {
      label: t("events.form.name"),
      longest: NAME_LIMIT,
      value: draft.name,
      optional: true,
    }),
    choiceField("format", t("events.form.format"), formats),
    textField("start", {
      label: t("events.form.start"),
      hint: t("events.form.startHint", { examples, time }),
      longest: LONGEST_START,
      value: draft.start,
      optional: true,
    }),
    mayRepeat && choiceField("repeat", t("events.form.repeat"), repeats),
    roleField("role", t("events.form.role"), draft.roleId),
  ]);
}

/** Each button opens the whole form, and holds the answers that are beside it. */
export function draftBlocks(t: Translator, { name, start, ...terms }: Draft): Block[] {
  const { format, weekly, roleId } = terms;
  const answer = (label: string, text: string | undefined, address: Address): Block =>
    section(lines(small(label), text), button(t("events.change"), address));
  return [
    answer(
      t("events.form.name"),
      name ? `“${escaped(oneLine(name))}”` : NOTHING,
      draftName({ typed: name }),
    ),
    answer(
      t("events.form.start"),
      start ? code(plain(oneLine(start))) : NOTHING,
      draftStart({ typed: start }),
    ),
    answer(
      t("events.form.format"),
      dotted(
        t(`events.format.${format}`),
        weekly && t("events.repeat.weekly"),
        roleId && `<@&${roleId}>`,
      ),
      draftTerms(terms),
    ),
  ];
}

export function mistakeMessage(t: Translator, draft: Draft, mistake: string): Message {
  return note(mistake, ...draftBlocks(t, draft), row(button(t("common.cancel"), messageCancel())));
}
