/** Buttons, menus and forms. Each has an address, which says whose `press` handles it. */
import {
  type APIButtonComponentWithCustomId,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuComponent,
  type APISelectMenuOption,
  ButtonStyle,
  type ChannelType,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import type { Row } from "./blocks.js";
import { clipped } from "./views/text.js";

/** Raise it when the meaning of an address's parts changes. Older controls then say they expired. */
const FORMAT = "h1";

/** Discord's limits. A label is cut to fit, so that no name or translation can sink its message. */
const LIMITS = { button: 80, option: 100, placeholder: 150, title: 45, options: 25, row: 5 };

export type Address = readonly [command: string, verb: string, ...parts: (string | number)[]];
export type Button = APIButtonComponentWithCustomId;
export type Modal = APIModalInteractionResponseCallbackData;

export function customId(address: Address): string {
  return `${FORMAT}:${address.join(":")}`;
}

export function readCustomId(id: string): [command?: string, verb?: string, ...parts: string[]] {
  const [format, command, verb, ...parts] = id.split(":");
  return format === FORMAT ? [command, verb, ...parts] : [];
}

export type ButtonLook = "Primary" | "Secondary" | "Success" | "Danger";

export function button(
  label: string,
  address: Address,
  style: ButtonLook = "Secondary",
  emoji?: string,
): Button {
  const made: Button = {
    type: ComponentType.Button,
    style: ButtonStyle[style],
    label: clipped(label, LIMITS.button),
    custom_id: customId(address),
  };
  if (emoji) made.emoji = { name: emoji };
  return made;
}

/** Keeps its place in the row, and cannot be pressed. */
export function greyedOut(made: Button): Button {
  return { ...made, disabled: true };
}

/** One row of the buttons that are there, or nothing if none is. */
export function row(...buttons: (Button | false | undefined)[]): Row | undefined {
  const components = buttons.filter((one) => one !== false && one !== undefined);
  return components.length === 0 ? undefined : { type: ComponentType.ActionRow, components };
}

/** As many rows as the buttons need. */
export function rows(buttons: readonly Button[], inEach = LIMITS.row): (Row | undefined)[] {
  return Array.from({ length: Math.ceil(buttons.length / inEach) }, (_, index) =>
    row(...buttons.slice(index * inEach, (index + 1) * inEach)),
  );
}

/** Markdown does nothing in any of these. */
export interface MenuOption {
  label: string;
  value: string | number;
  description?: string;
  emoji?: string;
  chosen?: boolean;
}

function optionOf({ label, value, description, emoji, chosen }: MenuOption): APISelectMenuOption {
  const option: APISelectMenuOption = { label: clipped(label, LIMITS.option), value: `${value}` };
  if (description) option.description = clipped(description, LIMITS.option);
  if (emoji) option.emoji = { name: emoji };
  if (chosen) option.default = true;
  return option;
}

function menuRow(menu: APISelectMenuComponent, placeholder: string): Row {
  const labelled = { ...menu, placeholder: clipped(placeholder, LIMITS.placeholder) };
  return { type: ComponentType.ActionRow, components: [labelled] };
}

/** A menu of the first 25 options, or nothing if there are none. The pick is `press.values[0]`. */
export function menu(
  placeholder: string,
  address: Address,
  options: readonly MenuOption[],
): Row | undefined {
  if (options.length === 0) return undefined;
  const shown = options.slice(0, LIMITS.options).map(optionOf);
  const type = ComponentType.StringSelect;
  return menuRow({ type, custom_id: customId(address), options: shown }, placeholder);
}

/** Discord's own list of the server's members. The pick is `press.person()`. */
export function memberPicker(placeholder: string, address: Address): Row {
  return menuRow({ type: ComponentType.UserSelect, custom_id: customId(address) }, placeholder);
}

export function rolePicker(placeholder: string, address: Address): Row {
  return menuRow({ type: ComponentType.RoleSelect, custom_id: customId(address) }, placeholder);
}

export function channelPicker(
  placeholder: string,
  address: Address,
  { types, most = 1 }: { types: ChannelType[]; most?: number },
): Row {
  const picker = { custom_id: customId(address), channel_types: types, max_values: most };
  return menuRow({ type: ComponentType.ChannelSelect, ...picker }, placeholder);
}

export interface Question {
  title: string;
  label: string;
  hint?: string;
  longest: number;
  /** What the box holds at first. */
  value?: string;
}

/** A form with one box for a line of text. What is sent is `press.values[0]`. */
export function form(address: Address, { title, label, hint, longest, value }: Question): Modal {
  const box: APILabelComponent = {
    type: ComponentType.Label,
    label: clipped(label, LIMITS.title),
    description: hint && clipped(hint, LIMITS.option),
    component: {
      type: ComponentType.TextInput,
      custom_id: "text",
      style: TextInputStyle.Short,
      max_length: longest,
      value: value && value.length <= longest ? value : undefined,
    },
  };
  return { custom_id: customId(address), title: clipped(title, LIMITS.title), components: [box] };
}
