/** Reads a command's options, and what a menu or a form sends. */

import {
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
} from "discord-api-types/v10";
import type { Person } from "../../context.js";
import { oneLine } from "../../people/names.js";
import type { Refusal } from "../../refusals.js";
import { foldTyped } from "../../typed/words.js";
import { ENGLISH, type Translator } from "../language.js";
import type { MessageBody } from "../messages.js";
import type { Lexicon } from "../translations/lexicon.js";

interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  value?: string | number | boolean;
  focused?: boolean;
  options?: Option[];
}

/** What slash commands, right-click entries and autocomplete requests have in common. */
export interface CommandData {
  options?: Option[];
  resolved?: APIInteractionDataResolved;
  target_id?: string;
}

/** False for a name that is made of nothing but blanks. */
function isVisible(name: string | null | undefined): boolean {
  return typeof name === "string" && (/\w/.test(name) || oneLine(name) !== "");
}

export function personOf(
  user: APIUser,
  member: { nick?: string | null; communication_disabled_until?: string | null } | undefined,
): Person {
  const timedOutUntil = member?.communication_disabled_until;
  return {
    discordId: user.id,
    name: [member?.nick, user.global_name].find(isVisible) ?? user.username,
    bot: user.bot === true,
    inServer: member !== undefined,
    timedOutUntilMs: timedOutUntil ? Date.parse(timedOutUntil) || null : null,
  };
}

/** A command's options. Anything may be missing, and any text may be sent for a choice. */
export class Args {
  readonly subcommand: string | undefined;
  readonly token: string;
  readonly #data: CommandData;
  #options: Option[];
  /** The caller's language. */
  readonly t: Translator;

  constructor(data: CommandData, token: string, t: Translator = ENGLISH) {
    this.t = t;
    this.token = token;
    const [first] = data.options ?? [];
    const nested = first?.type === ApplicationCommandOptionType.Subcommand;
    this.subcommand = nested ? first.name : undefined;
    this.#options = (nested ? first.options : data.options) ?? [];
    this.#data = data;
  }

  get focused(): string {
    return this.#options.find(({ focused }) => focused)?.name ?? "";
  }

  /** Puts the value in place of any label that was sent. `suggest` gives an option's suggestions. */
  resolveLabels(suggest: (option: string) => readonly Suggestion[] | undefined): void {
    for (const [index, option] of this.#options.entries()) {
      const { name, value } = option;
      if (typeof value !== "string" || !value.includes(LABEL_SEPARATOR)) continue;
      const offered = suggest(name);
      if (offered)
        this.#options = this.#options.with(index, {
          ...option,
          value: valueOfLabel(value, offered),
        });
    }
  }

  /** As it was spelt, for a name that is to be kept. */
  spelt(name: string): string | undefined {
    return this.#options.find((option) => option.name === name)?.value?.toString();
  }

  /** Folded, for anything that is to be understood or looked up. */
  text(name: string): string | undefined {
    const typed = this.spelt(name);
    return typed === undefined ? undefined : foldTyped(typed);
  }

  /** The same, with a name in the member's language put into English. */
  word(name: string, lexicon: Pick<Lexicon<string>, "inEnglish">): string | undefined {
    const typed = this.text(name);
    return typed && lexicon.inEnglish(this.t, typed);
  }

  /** Nothing when it was left out, and a refusal when it is none of the values. */
  choice<T extends string>(name: string, values: readonly T[]): T | Refusal | undefined {
    const typed = this.text(name);
    if (typed === undefined) return undefined;
    const found = values.find((value) => value === typed.toLowerCase());
    return found ?? { refused: "not-a-choice", typed, choices: values };
  }

  /** The user in this option, or the one who was right-clicked. */
  person(name: string): Person | undefined {
    const { resolved, target_id: clicked } = this.#data;
    return personPicked({ values: [clicked ?? this.spelt(name) ?? ""], resolved });
  }

  /** Everyone whom the command names. */
  people(): Person[] {
    const named = this.#options.filter(({ type }) => type === ApplicationCommandOptionType.User);
    const names = this.#data.target_id ? [""] : named.map(({ name }) => name);
    return names.flatMap((name) => this.person(name) ?? []);
  }
}

/** A whole number from 1 up, from text that may hold anything. */
export function counting(text: string | undefined): number | undefined {
  const digits = /^\s*#?(\d{1,12})\s*$/.exec(text ?? "")?.[1];
  return Number(digits) || undefined;
}

/** What a menu or a form sends with its address. */
export interface Picked {
  values: readonly string[];
  /** A form's answers, by the id of each field. One that was left empty is "". */
  fields?: Readonly<Record<string, string>>;
  resolved?: APIInteractionDataResolved;
}

export function personPicked({ values, resolved }: Picked): Person | undefined {
  const user = resolved?.users?.[values[0] ?? ""];
  return user && personOf(user, resolved?.members?.[user.id]);
}

/** Where a button was pressed, a menu picked from, or a form sent back. */
export interface Press {
  message: { id: string; private: boolean; body: MessageBody };
  token: string;
  /** The caller's language. */
  t: Translator;
}

export interface Suggestion {
  name: string;
  value: string | number;
}

/** Every label that is more than its value reads `what · details`. */
const LABEL_SEPARATOR = " · ";

function headOf(label: string): string {
  return label.split(LABEL_SEPARATOR)[0] ?? label;
}

/**
 * The value that a label stands for. Its details may be out of date, so only its start need match.
 * A value can hold the separator too, as a character's name may, so the longest that fits wins.
 */
function valueOfLabel(label: string, suggestions: readonly Suggestion[]): string {
  const comparable = (text: string): string => `${foldTyped(text).toLowerCase()}${LABEL_SEPARATOR}`;
  const text = comparable(label);
  const offered = suggestions
    .map(({ name, value }) => ({ name, value: `${value}` }))
    .sort((a, b) => b.value.length - a.value.length);
  const found =
    offered.find(({ name }) => comparable(name) === text) ??
    offered.find(({ value }) => text.startsWith(comparable(value))) ??
    offered.find(
      ({ name, value }) =>
        !value.includes(LABEL_SEPARATOR) && text.startsWith(comparable(headOf(name))),
    );
  return found?.value ?? headOf(label);
}
