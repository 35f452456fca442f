/** The controls that pick a class. A pick is always answered in private. */
import { CLASS_NAMES } from "../../../rules/classes.js";
import type { Row } from "../../blocks.js";
import { type Button, button, menu } from "../../controls.js";
import type { Translator } from "../../language.js";
import { CLASS_EMOJI, className } from "../names.js";
import { capitalized } from "../text.js";

/** `new` always makes another character. `class` changes the starter of one who has never chosen. */
export function classButtons(t: Translator, verb: "class" | "new" = "class"): Button[] {
  return CLASS_NAMES.map((name) =>
    button(
      capitalized(className(t, name)),
      ["character", verb, name],
      "Secondary",
      CLASS_EMOJI[name],
    ),
  );
}

export function classMenu(t: Translator): Row {
  const options = CLASS_NAMES.map((name) => ({
    label: capitalized(className(t, name)),
    value: name,
    description: t(`people.pitch.${name}`),
    emoji: CLASS_EMOJI[name],
  }));
  return menu(t("people.classMenu"), ["character", "class"], options) as Row;
}
