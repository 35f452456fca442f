import {
  type APIButtonComponentWithCustomId,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import type { Row } from "./command.js";

/** Raise it when the meaning of a button's parts changes. Older buttons then say they expired. */
const FORMAT = "h1";

export type Address = readonly [command: string, verb: string, ...parts: (string | number)[]];
export type Button = APIButtonComponentWithCustomId;

export function customId(address: Address): string {
  return `${FORMAT}:${address.join(":")}`;
}

export function readCustomId(id: string): [command?: string, verb?: string, ...parts: string[]] {
  const [format, command, verb, ...parts] = id.split(":");
  return format === FORMAT ? [command, verb, ...parts] : [];
}

export function button(
  label: string,
  address: Address,
  style: "Primary" | "Secondary" | "Success" | "Danger" = "Secondary",
  emoji?: string,
): Button {
  const made: Button = {
    type: ComponentType.Button,
    style: ButtonStyle[style],
    label,
    custom_id: customId(address),
  };
  if (emoji) made.emoji = { name: emoji };
  return made;
}

/** One row of the buttons that are there, or no row if none is. */
export function row(...buttons: (Button | false | undefined)[]): Row[] {
  const components = buttons.filter((one) => one !== false && one !== undefined);
  return components.length === 0 ? [] : [{ type: ComponentType.ActionRow, components }];
}

/** Posts the private message that it is under to the channel. */
export const SHARE: Button = button("Share", ["message", "share"]);

/** Previous and Next, for a list whose pages are numbered from 1. */
export function pager(page: number, more: boolean, address: Address): (Button | false)[] {
  return [
    page > 1 && button("Previous", [...address, page - 1]),
    more && button("Next", [...address, page + 1]),
  ];
}

/** For a step that cannot be undone. */
export function confirming(address: Address): Row[] {
  return row(button("Confirm", address, "Danger"), button("Cancel", ["message", "cancel"]));
}
