/** What a view builds a message from: blocks, buttons, menus and forms. `bodies.ts` makes it JSON. */
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISectionComponent,
  type APISelectMenuComponent,
  type APISelectMenuOption,
  type APISeparatorComponent,
  ButtonStyle,
  type ChannelType,
  ComponentType,
} from "discord-api-types/v10";
import type { Person } from "../context.js";
import { type Address, customId } from "./control.js";
import type { Translator } from "./language.js";
import type { Figure, TextFile } from "./messages.js";
import { clipped } from "./views/text.js";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A picture is drawn only if the host can draw, so the text beside it must stand alone. */
export type Picture = Figure & { alt: string };

/** A string is a paragraph of markdown. One that is empty, false or undefined is left out. */
export type Block =
  | string
  | Row
  | APISectionComponent
  | APISeparatorComponent
  | Picture
  | TextFile
  | false
  | undefined;

/** The colour down a card's side. It only repeats what the words say. */
export const ACCENTS = {
  screen: 0x8a94a6,
  brawl: 0xe67e22,
  ranked: 0xda373c,
  friendly: 0x5865f2,
  practice: 0x3ba55d,
  victory: 0xf1c40f,
  over: 0x4e5058,
  // The colours that players buy.
  moss: 0x7a9a3a,
  sky: 0x6ec6ff,
  rose: 0xff7eb6,
  teal: 0x00a3a3,
  violet: 0x9b4dff,
  ember: 0xff5a1f,
  ivory: 0xefe6cf,
  midnight: 0x2438b8,
} as const;

type Accent = keyof typeof ACCENTS;

export interface Message {
  /** With one, the blocks are drawn inside a card. */
  accent?: Accent;
  blocks: readonly Block[];
  /** The only users whom it may notify. */
  pings?: string[];
}

/** A message, once its reader's language is known. A string is a message of one paragraph. */
export type View = (t: Translator) => Message | string;

export function card(accent: Accent, ...blocks: Block[]): Message {
  return { accent, blocks };
}

/** A short reply, with no card around it. */
export function note(...blocks: Block[]): Message {
  return { blocks };
}

export const DIVIDER: APISeparatorComponent = { type: ComponentType.Separator };

/** Text with one button beside it. */
export function section(content: string, accessory: APIButtonComponentWithCustomId): Block {
  return {
    type: ComponentType.Section,
    components: [{ type: ComponentType.TextDisplay, content }],
    accessory,
  };
}

/** Discord's limits. A label is cut to fit, so that no name or translation can sink its message. */
export const LIMITS = { button: 80, option: 100, placeholder: 150, title: 45, row: 5 };
export const MOST_OPTIONS = 25;

export type Button = APIButtonComponentWithCustomId;
export type Modal = APIModalInteractionResponseCallbackData;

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
export interface MenuOption<Value extends string | number = string | number> {
  label: string;
  value: Value;
  description?: string;
  emoji?: string;
  chosen?: boolean;
}

export function optionOf({
  label,
  value,
  description,
  emoji,
  chosen,
}: MenuOption): APISelectMenuOption {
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

/** A menu of the first 25 options, or nothing if there are none. */
export function menu<Value extends string | number>(
  placeholder: string,
  address: Address<Value>,
  options: readonly MenuOption<NoInfer<Value>>[],
): Row | undefined {
  if (options.length === 0) return undefined;
  const shown = options.slice(0, MOST_OPTIONS).map(optionOf);
  const type = ComponentType.StringSelect;
  return menuRow({ type, custom_id: customId(address), options: shown }, placeholder);
}

/** Discord's own list of the server's members. */
export function memberPicker(placeholder: string, address: Address<Person>): Row {
  return menuRow({ type: ComponentType.UserSelect, custom_id: customId(address) }, placeholder);
}

export function rolePicker(placeholder: string, address: Address<string>): Row {
  return menuRow({ type: ComponentType.RoleSelect, custom_id: customId(address) }, placeholder);
}

export function channelPicker(
  placeholder: string,
  address: Address<readonly string[]>,
  { types, most = 1 }: { types: ChannelType[]; most?: number },
): Row {
  const picker = { custom_id: customId(address), channel_types: types, max_values: most };
  return menuRow({ type: ComponentType.ChannelSelect, ...picker }, placeholder);
}
