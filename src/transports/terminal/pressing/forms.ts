/** A form is asked one field at a time, and each takes the next line. */
import {
  type APIInteraction,
  type APILabelComponent,
  type APIRoleSelectComponent,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ComponentType,
  InteractionResponseType,
} from "discord-api-types/v10";
import type { Modal } from "../../../core/chat/blocks.js";
import type { Message } from "../discord/history.js";
import { formInteraction, type Origin } from "../discord/interactions.js";
import { findNamed, type Server } from "../discord/server.js";
import { gist, type Problem } from "../input/words.js";
import type { Session } from "../session.js";

/** Leaves a field as it is, as not touching it does in Discord. */
const KEEP = "-";

interface Asking {
  /** What the field holds at first, as it would be typed. */
  now: string | undefined;
  /** All that it takes, if it is a list. */
  choices?: string[];
  /** It may be sent as it is. */
  keepable: boolean;
  /** Gives the value that Discord would send. */
  read(text: string): string | Problem;
}

function askText(box: APITextInputComponent): Asking {
  const { required = true, min_length: least = 0, max_length: most = 4000 } = box;
  return {
    now: box.value,
    keepable: !required,
    read(text) {
      const { length } = [...text];
      const fits = length === 0 ? !required : length >= least && length <= most;
      if (fits) return text;
      return { problem: `The answer must be ${Math.max(1, least)} to ${most} characters long.` };
    },
  };
}

function notAmong(choices: string[]): Problem {
  return { problem: `The answer must be one of: ${choices.join(", ")}.` };
}

function askChoice({ options }: APIStringSelectComponent): Asking {
  const choices = options.map(({ label }) => label);
  const now = options.find((option) => option.default)?.label;
  const read = (text: string): string | Problem =>
    options.find(({ label, value }) => [label, value].map(gist).includes(gist(text)))?.value ??
    notAmong(choices);
  return { now, choices, keepable: now !== undefined, read };
}

function askRole(select: APIRoleSelectComponent, { roles }: Server): Asking {
  const choices = roles.map(({ name }) => `@${name}`);
  const keepable = select.required === false;
  const now = choices[roles.findIndex(({ id }) => id === select.default_values?.[0]?.id)];
  const read = (text: string): string | Problem =>
    text === "" && keepable ? "" : (findNamed(roles, text)?.id ?? notAmong(choices));
  return { now, choices, keepable, read };
}

function askingFor({ component }: APILabelComponent, server: Server): Asking | undefined {
  if (component.type === ComponentType.TextInput) return askText(component);
  if (component.type === ComponentType.StringSelect) return askChoice(component);
  return component.type === ComponentType.RoleSelect ? askRole(component, server) : undefined;
}

function openForm(session: Session, origin: Origin, form: Modal, under?: Message): void {
  const answers = new Map<string, string>();
  const rest = [...form.components];
  function askNext(): undefined {
    const field = rest.shift();
    if (!field)
      return submit(session, origin, formInteraction(origin, form, answers, under), under);
    if (field.type === ComponentType.TextDisplay) session.screen.guide(field.content);
    if (field.type !== ComponentType.Label) return askNext();
    const asking = askingFor(field, origin.server);
    if (!asking) return askNext();
    const { now, choices, keepable, read } = asking;
    session.screen.form(form.title, [
      field.label,
      field.description,
      choices?.join(", "),
      now && `Now: ${now}`,
      keepable ? `Type ${KEEP} to leave it as it is.` : undefined,
    ]);
    session.question = {
      origin,
      offers: choices ?? (now ? [now] : []),
      answer(line: string): Problem | undefined {
        const kept = keepable && line === KEEP;
        const value = read(kept ? (now ?? "") : line.replace(/^"(.*)"$/s, "$1"));
        if (typeof value !== "string") return value;
        answers.set(field.component.custom_id, value);
        return askNext();
      },
    };
    return undefined;
  }
  askNext();
}

/** Sends an interaction, and opens the form if the bot answers with one. */
export function submit(
  session: Session,
  origin: Origin,
  interaction: APIInteraction,
  under?: Message,
): undefined {
  const response = session.discord.send(interaction, origin, under)?.response;
  if (response?.type === InteractionResponseType.Modal) {
    openForm(session, origin, response.data, under);
  }
  return undefined;
}
