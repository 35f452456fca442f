/** The form that sets up a tournament, and its answers shown back to be corrected or confirmed. */

import {
  type Block,
  button,
  type MenuOption,
  type Message,
  type Modal,
  menu,
  note,
  row,
  section,
} from "../../../core/chat/blocks.js";
import type { Address } from "../../../core/chat/control.js";
import { choiceField, formOf, roleField, textField } from "../../../core/chat/forms.js";
import type { Translator } from "../../../core/chat/language.js";
import { messageCancel } from "../../../core/chat/shared-controls.js";
import {
  code,
  dotted,
  escaped,
  lines,
  plain,
  small,
  spanText,
} from "../../../core/chat/views/text.js";
import { NAME_LIMIT, oneLine } from "../../../core/people/names.js";
import { SECOND_MS } from "../../../core/time.js";
import {
  draftLength,
  draftLevel,
  draftName,
  draftStart,
  draftTerms,
  tournamentForm,
} from "../controls.js";
import { TOURNAMENT_LEVELS } from "../create.js";
import { type Draft, kindOf } from "../drafts.js";
import { TOURNAMENT_FORMAT_NAMES } from "../formats.js";
import { LONGEST_START } from "../starts.js";
import type { Battle } from "../teams.js";
import { startExamples } from "./start.js";

const NOTHING = "–";

const MINUTES_OFFERED = [10, 20, 30, 45, 60, 90, 120, 180];

function kindOptions(t: Translator, draft: Draft, battles: readonly Battle[]): MenuOption[] {
  const plainKinds = [...TOURNAMENT_FORMAT_NAMES, "best-of-three"] as const;
  return [
    ...plainKinds.map((value) => ({ value, label: t(`events.format.${value}`) })),
    ...battles.map(({ teams, words }) => ({ value: teams, label: words.title(t) })),
  ].map((option) => ({ ...option, chosen: option.value === kindOf(draft) }));
}

export function setUpForm(
  t: Translator,
  draft: Draft,
  { wallMs, mayRepeat, battles }: { wallMs: number; mayRepeat: boolean; battles: Battle[] },
): Modal {
  const examples = t.list(startExamples(t), "or");
  const time = new Date(wallMs).toISOString().slice(11, 16);
  const formats = kindOptions(t, draft, battles);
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
export function draftBlocks(t: Translator, draft: Draft, battles: readonly Battle[]): Block[] {
  const { name, start, ...terms } = draft;
  const { weekly, roleId } = terms;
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
        kindOptions(t, draft, battles).find(({ chosen }) => chosen)?.label,
        weekly && t("events.repeat.weekly"),
        roleId && `<@&${roleId}>`,
      ),
      draftTerms(terms),
    ),
  ];
}

/** What the form has no room for. Each menu shows its present value. */
export function draftMenus(t: Translator, { seconds, level }: Draft): Block[] {
  const lengths = seconds
    ? new Set([seconds, ...MINUTES_OFFERED.map((minutes) => 60 * minutes)])
    : [];
  const levels = Array.from({ length: TOURNAMENT_LEVELS.most }, (_, index) => index + 1);
  return [
    menu(
      t("events.form.length"),
      draftLength.picking(),
      [...lengths]
        .sort((a, b) => a - b)
        .map((value) => ({
          value,
          label: t("events.lasts", { span: spanText(t, value * SECOND_MS) }),
          chosen: value === seconds,
        })),
    ),
    menu(
      t("events.form.level"),
      draftLevel.picking(),
      levels.map((value) => ({
        value,
        label: t("events.atLevel", { level: value }),
        chosen: value === level,
      })),
    ),
  ];
}

export function mistakeMessage(t: Translator, draft: Block[], mistake: string): Message {
  return note(mistake, ...draft, row(button(t("common.cancel"), messageCancel())));
}
