/** Forms, and the fields that they ask for. */

import {
  type APILabelComponent,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from "discord-api-types/v10";
import { LIMITS, type MenuOption, type Modal, optionOf } from "./blocks.js";
import { type Address, customId } from "./control.js";
import { clipped } from "./views/text.js";

interface Question {
  label: string;
  hint?: string;
  longest: number;
  /** What the box holds at first. */
  value?: string;
  optional?: true;
}

function labelled(
  label: string,
  component: APILabelComponent["component"],
  hint?: string,
): APILabelComponent {
  return {
    type: ComponentType.Label,
    label: clipped(label, LIMITS.title),
    description: hint && clipped(hint, LIMITS.option),
    component,
  };
}

/** A box for a line of text. */
export function textField(id: string, question: Question): APILabelComponent {
  const { label, hint, longest, value, optional } = question;
  const box = {
    type: ComponentType.TextInput,
    custom_id: id,
    style: TextInputStyle.Short,
    max_length: longest,
    value: value && [...value].length <= longest ? value : undefined,
    required: optional && false,
  } as const;
  return labelled(label, box, hint);
}

export function choiceField(
  id: string,
  label: string,
  options: readonly MenuOption[],
): APILabelComponent {
  const type = ComponentType.StringSelect;
  return labelled(label, { type, custom_id: id, options: options.map(optionOf) });
}

/** One of the server's roles, or none. */
export function roleField(id: string, label: string, roleId?: string): APILabelComponent {
  return labelled(label, {
    type: ComponentType.RoleSelect,
    custom_id: id,
    required: false,
    min_values: 0,
    default_values: roleId ? [{ id: roleId, type: SelectMenuDefaultValueType.Role }] : undefined,
  });
}

/** Discord takes five fields at most. The control reads each by its id, with `answer`. */
export function formOf(
  address: Address<unknown>,
  title: string,
  fields: readonly (APILabelComponent | false)[],
): Modal {
  const components = fields.filter((field) => field !== false);
  return { custom_id: customId(address), title: clipped(title, LIMITS.title), components };
}

/** A form with one box, whose text is its control's `picked` part. */
export function form(address: Address<string>, question: Question & { title: string }): Modal {
  return formOf(address, question.title, [textField("text", question)]);
}
