/**
 * Typed controls. `control` declares a button, menu or form once, with the types of its parts. A
 * view calls it to make an address, and `on` gives it a handler, which gets the parts back parsed.
 */

import type { MemberContext, Person } from "../context.js";
import { foldTyped } from "../typed/words.js";
import type { Access, Outcome } from "./command.js";
import { everyComponent } from "./components.js";
import { counting, type Picked, type Press, personPicked } from "./dispatch/args.js";
import type { MessageBody } from "./messages.js";

/** Raise it when the meaning of an address's parts changes. Older controls then say they expired. */
const FORMAT = "h1";

/** `Choice` is what a menu or a form at this address sends. A button sends nothing. */
export type Address<Choice = undefined> = readonly string[] & { readonly choice: Choice };

export function customId(address: Address<unknown>): string {
  return `${FORMAT}:${address.join(":")}`;
}

export function readCustomId(id: string): [command?: string, verb?: string, ...parts: string[]] {
  const [format, command, verb, ...parts] = id.split(":");
  return format === FORMAT ? [command, verb, ...parts] : [];
}

const INVALID = Symbol("invalid");

/** The type of one part of an address. A view gives an `In`, and the handler gets an `Out`. */
export interface Part<Out, In = Out> {
  read(text: string | undefined, sent: Picked): Out | typeof INVALID;
  write(value: In): string;
  /** Only for a `picked` part: what the address of a menu or a form holds in its place. */
  blank?: string;
}

/** A part that is written as it prints. `parse` gives nothing for text that is not valid. */
export function part<Out, In = Out>(
  parse: (text: string, sent: Picked) => Out | undefined,
  write: (value: In) => string = String,
): Part<Out, In> {
  return {
    write,
    read: (text, sent) => (text === undefined ? INVALID : (parse(text, sent) ?? INVALID)),
  };
}

export const anyText: Part<string> = part((text) => text);
/** Text that is to be understood or looked up. */
export const foldedText: Part<string> = part(foldTyped);
/** A whole number from 1 up. */
export const int: Part<number> = part(counting);
export const intFromZero: Part<number> = part((text) =>
  /^\d{1,14}$/.test(text) ? Number(text) : undefined,
);
export const someone: Part<Person> = part((_, sent) => personPicked(sent));

export function oneOf<const T extends string | number>(values: readonly T[]): Part<T> {
  return part((text) => values.find((value) => `${value}` === text));
}

export function flag(yes: string, no: string): Part<boolean> {
  return part(
    (text) => (text === yes || text === no ? text === yes : undefined),
    (value) => (value ? yes : no),
  );
}

/** A part that may be left out. `absent` is then written, unless it is empty and comes last. */
export function optional<Out, In>(
  inner: Part<Out, In>,
  absent = "",
): Part<Out | undefined, In | null | undefined> {
  return {
    read: (text = absent, sent) => (text === absent ? undefined : inner.read(text, sent)),
    write: (value) => (value === undefined || value === null ? absent : inner.write(value)),
  };
}

/** A part that a menu or a form sends. A button has it in its address. */
export function picked<Out, In>(
  inner: Part<Out, In>,
  blank = "",
): Part<Out, In> & { blank: string } {
  return { ...inner, blank, read: (text, sent) => inner.read(sent.values[0] ?? text, sent) };
}

/** The answer to one field of a form, which its address does not hold. */
export function answer<Out>(id: string, inner: Part<Out, never>): Part<Out, undefined> {
  return { write: () => "", read: (_, sent) => inner.read(sent.fields?.[id], sent) };
}

type Parts = Readonly<Record<string, Part<unknown, never>>>;
type InOf<P> = P extends { write(value: infer In): string } ? In : never;
type KeysWhere<P, Test> = { [K in keyof P]: P[K] extends Test ? K : never }[keyof P];
type PickedKeys<P> = KeysWhere<P, { blank: string }>;
type OptionalKeys<P> = { [K in keyof P]: undefined extends InOf<P[K]> ? K : never }[keyof P];
type Given<P> = { [K in Exclude<keyof P, OptionalKeys<P>>]: InOf<P[K]> } & {
  [K in OptionalKeys<P>]?: InOf<P[K]>;
};
type Arguments<P> = [keyof P] extends [never]
  ? []
  : [keyof P] extends [OptionalKeys<P>]
    ? [values?: Given<P>]
    : [values: Given<P>];

export type Parsed<P extends Parts> = {
  [K in keyof P]: Exclude<ReturnType<P[K]["read"]>, typeof INVALID>;
};

export interface Control<P extends Parts> {
  /** The address of a button. */
  (...values: Arguments<P>): Address;
  /** The address of a menu or a form, which sends the `picked` part itself. */
  picking(
    ...values: Arguments<Omit<P, PickedKeys<P>>>
  ): Address<NonNullable<InOf<P[PickedKeys<P>]>>>;
  readonly key: string;
  readonly parts: P;
}

/** The parts stand in the address in the order in which they are declared. */
export function control<P extends Parts = Record<never, never>>(
  command: string,
  verb: string,
  parts = {} as P,
): Control<P> {
  const entries = Object.entries(parts);
  const writer =
    (picking: boolean) =>
    (values: Readonly<Record<string, never>> = {}) => {
      const written = entries.map(([name, { blank, write }]) =>
        picking && blank !== undefined ? blank : write(values[name] as never),
      );
      while (written.at(-1) === "") written.pop();
      return [command, verb, ...written];
    };
  const declared = { picking: writer(true), key: `${command}:${verb}`, parts };
  return Object.assign(writer(false), declared) as unknown as Control<P>;
}

export interface Handler extends Access {
  key: string;
  /** Nothing, if a part is missing, left over or not of its type. */
  parse(texts: readonly string[], sent: Picked): object | undefined;
  handle(ctx: MemberContext, parts: object, press: Press): Outcome;
}

function parsed(parts: Parts, texts: readonly string[], sent: Picked): object | undefined {
  const entries = Object.entries(parts);
  const read = entries.map(([name, each], index) => [name, each.read(texts[index], sent)]);
  const valid = texts.length <= entries.length && read.every(([, value]) => value !== INVALID);
  return valid ? Object.fromEntries(read) : undefined;
}

/** What a message's button for this control holds, if it has one. */
export function partsOn<P extends Parts>(
  { key, parts }: Control<P>,
  body: MessageBody,
): Parsed<P> | undefined {
  for (const each of everyComponent(body)) {
    const [command, verb, ...texts] = readCustomId("custom_id" in each ? each.custom_id : "");
    if (`${command}:${verb}` === key) return parsed(parts, texts, { values: [] }) as Parsed<P>;
  }
  return undefined;
}

export function on<P extends Parts>(
  { key, parts }: Control<P>,
  handle: (ctx: MemberContext, parts: Parsed<P>, press: Press) => Outcome,
  access?: Access,
): Handler {
  const parse: Handler["parse"] = (texts, sent) => parsed(parts, texts, sent);
  return { ...access, key, parse, handle: handle as Handler["handle"] };
}

export function withAccess(access: Access, handlers: readonly Handler[]): Handler[] {
  return handlers.map((handler) => ({ ...access, ...handler }));
}

export function handlersByKey(handlers: readonly Handler[]): ReadonlyMap<string, Handler> {
  const byKey = new Map<string, Handler>();
  for (const handler of handlers) {
    if (byKey.has(handler.key))
      throw new Error(`The control ${handler.key} has two handlers: give one another verb`);
    byKey.set(handler.key, handler);
  }
  return byKey;
}
