/** A translated label that is too long for its control is shown in English, and not cut short. */
import { type APIMessageComponent, ComponentType } from "discord-api-types/v10";
import { LIMITS, type Modal, type View } from "../blocks.js";
import { withChildren } from "../components.js";
import { ENGLISH, type Translator } from "../language.js";

type Field = "label" | "description" | "placeholder" | "title";

/** Where a text is held. `id` is the same in every language, though a page may hold other controls. */
interface Label {
  id: string;
  holder: Partial<Record<Field, string>>;
  field: Field;
  limit: number;
}

function labelsOfControl(control: APIMessageComponent): Label[] {
  if (!("custom_id" in control)) return [];
  const id = control.custom_id;
  if (control.type === ComponentType.Button)
    return [{ id, holder: control, field: "label", limit: LIMITS.button }];
  const options = "options" in control ? control.options : [];
  return [
    { id, holder: control, field: "placeholder", limit: LIMITS.placeholder },
    ...options.flatMap((holder) =>
      (["label", "description"] as const).map(
        (field): Label => ({ id: `${id} ${holder.value}`, holder, field, limit: LIMITS.option }),
      ),
    ),
  ];
}

function labelsOfMessage(message: ReturnType<View>): Label[] {
  if (typeof message === "string") return [];
  return message.blocks
    .flatMap((block) => (typeof block === "object" && "type" in block ? withChildren(block) : []))
    .flatMap(labelsOfControl);
}

function labelsOfForm(form: Modal): Label[] {
  const boxes = form.components.filter((box) => box.type === ComponentType.Label);
  return [
    { id: form.custom_id, holder: form, field: "title", limit: LIMITS.title },
    ...boxes.flatMap((holder, place): Label[] => [
      { id: `${place}`, holder, field: "label", limit: LIMITS.title },
      { id: `${place}`, holder, field: "description", limit: LIMITS.option },
    ]),
  ];
}

/** `clipped` stops one short of the limit where it would split an emoji. */
function isCut({ holder, field, limit }: Label): boolean {
  const text = holder[field] ?? "";
  return text.length >= limit - 1 && text.endsWith("…");
}

function drawWhole<Drawn>(
  view: (t: Translator) => Drawn,
  t: Translator,
  labelsOf: (drawn: Drawn) => Label[],
): Drawn {
  const drawn = view(t);
  const cut = t.locale === ENGLISH.locale ? [] : labelsOf(drawn).filter(isCut);
  if (cut.length === 0) return drawn;
  const whole = labelsOf(view(ENGLISH)).filter((label) => !isCut(label));
  for (const { id, holder, field } of cut) {
    const english = whole.find((label) => label.id === id && label.field === field);
    holder[field] = english?.holder[field] ?? holder[field];
  }
  return drawn;
}

export function drawMessage(view: View, t: Translator): ReturnType<View> {
  return drawWhole(view, t, labelsOfMessage);
}

export function drawForm(view: (t: Translator) => Modal, t: Translator): Modal {
  return drawWhole(view, t, labelsOfForm);
}
