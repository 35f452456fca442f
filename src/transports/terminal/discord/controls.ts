import { type APIMessageComponentEmoji, ComponentType } from "discord-api-types/v10";
import { everyComponent } from "../../../chat/components.js";
import type { MessageBody } from "../../../chat/messages.js";

/** A button, or one option of a menu. Either is used by typing its label. */
export interface Control {
  label: string;
  customId: string;
  disabled: boolean;
  /** Set for an option of a menu. */
  values?: string[];
  description?: string;
  /** Set for a picker of members, roles or channels. */
  picks?: ComponentType;
}

export interface ControlRow {
  /** Set for a menu. */
  placeholder?: string;
  controls: Control[];
}

function labelOf({ label, emoji }: { label?: string; emoji?: APIMessageComponentEmoji }): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

export function controlRows(body: MessageBody): ControlRow[] {
  return everyComponent(body).flatMap((each): ControlRow[] => {
    const row =
      each.type === ComponentType.Section
        ? { components: [each.accessory] }
        : each.type === ComponentType.ActionRow && each;
    if (!row) return [];
    const [menu] = row.components;
    if (menu?.type === ComponentType.StringSelect) {
      const controls = menu.options.map((option) => ({
        label: labelOf(option),
        customId: menu.custom_id,
        disabled: menu.disabled ?? false,
        values: [option.value],
        description: option.description,
      }));
      return [{ placeholder: menu.placeholder ?? "Choose one", controls }];
    }
    if (menu && "placeholder" in menu && "custom_id" in menu) {
      const label = menu.placeholder ?? "";
      return [
        { controls: [{ label, customId: menu.custom_id, disabled: false, picks: menu.type }] },
      ];
    }
    const controls = row.components.flatMap((button) =>
      button.type === ComponentType.Button && "custom_id" in button
        ? { label: labelOf(button), customId: button.custom_id, disabled: button.disabled ?? false }
        : [],
    );
    return [{ controls }];
  });
}

export function controlsOf(body: MessageBody): Control[] {
  return controlRows(body).flatMap(({ controls }) => controls);
}
