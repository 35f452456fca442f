import {
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import type { Refusal } from "../game/refusals.js";
import type { Person } from "../game/scene.js";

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

export function personOf(user: APIUser, member: { nick?: string | null } | undefined): Person {
  return {
    discordId: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    bot: user.bot === true,
    inServer: member !== undefined,
  };
}

const PERMISSIONS = {
  "Manage Server": PermissionFlagsBits.ManageGuild,
  "Moderate Members": PermissionFlagsBits.ModerateMembers,
};

/** What the caller may do in Discord. A server can show any command to anyone, so handlers ask. */
class Caller {
  readonly #permissions: string;

  constructor(permissions: string) {
    this.#permissions = permissions;
  }

  lacks(permission: keyof typeof PERMISSIONS): Refusal | undefined {
    const enough = PERMISSIONS[permission] | PermissionFlagsBits.Administrator;
    return BigInt(this.#permissions) & enough
      ? undefined
      : { refused: "needs-permission", permission };
  }
}

/** A command's options. Anything may be missing, and any text may be sent for a choice. */
export class Args extends Caller {
  readonly subcommand: string | undefined;
  readonly token: string;
  readonly #data: CommandData;
  readonly #options: Option[];

  constructor(data: CommandData, token: string, permissions: string) {
    super(permissions);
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

  text(name: string): string | undefined {
    return this.#options.find((option) => option.name === name)?.value?.toString();
  }

  /** Nothing when it was left out, and a refusal when it is none of the values. */
  choice<T extends string>(name: string, values: readonly T[]): T | Refusal | undefined {
    const typed = this.text(name);
    if (typed === undefined) return undefined;
    const found = values.find((value) => value === typed.trim().toLowerCase());
    return found ?? { refused: "not-a-choice", typed, choices: values };
  }

  /** The user in this option, or the one who was right-clicked. */
  person(name: string): Person | undefined {
    const { resolved, target_id: clicked } = this.#data;
    const id = clicked ?? this.text(name);
    const user = id === undefined ? undefined : resolved?.users?.[id];
    return user && personOf(user, resolved?.members?.[user.id]);
  }
}

/** A whole number from 1 up, from text that may hold anything. */
export function counting(text: string | undefined): number | undefined {
  const digits = /^\s*#?(\d{1,12})\s*$/.exec(text ?? "")?.[1];
  return Number(digits) || undefined;
}

/** A press of a button. Its parts are checked like any other input. */
export class Press extends Caller {
  constructor(
    readonly verb: string,
    readonly parts: readonly string[],
    readonly message: { id: string; content: string; private: boolean },
    readonly token: string,
    permissions: string,
  ) {
    super(permissions);
  }

  number(index: number): number | undefined {
    return counting(this.parts[index]);
  }
}
