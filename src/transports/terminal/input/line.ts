import {
  type APIApplicationCommandOption,
  ApplicationCommandType,
  type RESTPostAPIApplicationCommandsJSONBody,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import type { Server } from "../discord/server.js";
import { type Choice, choicesOf, type Option, readValue, type Value } from "./option-values.js";
import { shareWords } from "./positional.js";
import { joinWords, nearMiss, type Problem, splitWords, type Word } from "./words.js";

export type Definitions = readonly RESTPostAPIApplicationCommandsJSONBody[];

/** A slash command as Discord's client holds it, just before it is sent. */
export interface Invocation {
  /** The command, then its group and subcommand if it has them. */
  path: string[];
  values: [Option, Value][];
}

/** Asks the bot's autocomplete about one option of a command. */
export type Autocomplete = (given: Invocation, focused: Option, text: string) => readonly Choice[];

/** How far a line leads into the commands: to more `branches`, or to `options` and their words. */
export interface Route {
  path: string[];
  branches: string[];
  options: Option[];
  rest: string;
}

interface Branch {
  name: string;
  options?: APIApplicationCommandOption[];
}

const mostWords = 100;

function isBasic(option: APIApplicationCommandOption): option is Option {
  return option.type !== Type.Subcommand && option.type !== Type.SubcommandGroup;
}

export function route(line: string, definitions: Definitions): Route {
  let branches: Branch[] = definitions.filter(
    ({ type }) => (type ?? ApplicationCommandType.ChatInput) === ApplicationCommandType.ChatInput,
  );
  let options: Option[] = [];
  let rest = line.trimStart().replace(/^\//, "");
  const path: string[] = [];
  for (;;) {
    const [whole = "", word = ""] = /^\s*(\S*)/.exec(rest) ?? [];
    const branch = branches.find(({ name }) => name === word.toLowerCase());
    if (!branch) return { path, branches: branches.map(({ name }) => name), options, rest };
    path.push(branch.name);
    rest = rest.slice(whole.length);
    branches = (branch.options ?? []).filter((option) => !isBasic(option));
    options = (branch.options ?? []).filter(isBasic);
  }
}

function usage({ path, options }: Route): string {
  const names = options.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`));
  return `/${[...path, ...names].join(" ")}`;
}

function lostOnTheWay({ path, branches, rest }: Route): Problem {
  const typed = splitWords(rest)[0]?.text ?? "";
  const near = nearMiss(typed, branches);
  if (path.length > 0) {
    const guess = near ? ` Did you mean /${path.join(" ")} ${near}?` : "";
    return { problem: `/${path.join(" ")} needs one of: ${branches.join(", ")}.${guess}` };
  }
  const advice = near ? `Did you mean /${near}?` : `The commands: /${branches.join(", /")}.`;
  return { problem: typed ? `There is no /${typed}. ${advice}` : advice };
}

/** A labelled value runs up to the next label, as on Discord, or to an `@name`. */
function sortWords(words: readonly Word[]): { labelled: Word[][]; loose: Word[] } {
  const labelled: Word[][] = [];
  const loose: Word[] = [];
  let run = loose;
  for (const word of words) {
    if (word.label) {
      run = [];
      labelled.push(run);
    } else if (word.text.startsWith("@")) run = loose;
    run.push(word);
  }
  return { labelled, loose };
}

/** Quotes around only a part of the value belong to it, as in `name:Al "Big" Bo`. */
function labelledText(run: readonly Word[]): string {
  return run.length === 1 ? joinWords(run) : run.map(({ raw }) => raw).join(" ");
}

/** The options typed so far, whether or not the required ones are all there. */
export function readOptions(
  found: Route,
  server: Server,
  autocomplete?: Autocomplete,
): Invocation | Problem {
  const { path, options } = found;
  const names = options.map(({ name }) => name);
  const words = splitWords(found.rest, names);
  const { labelled, loose } = sortWords(words);
  const texts = new Map<Option, string>();
  for (const run of labelled) {
    const option = options.find(({ name }) => name === run[0]?.label);
    if (option && texts.has(option)) return { problem: `${option.name} is given twice.` };
    if (option) texts.set(option, labelledText(run));
  }
  const mislabelled = loose
    .map(({ at }) => /^([a-z-]{3,}):(?!\/\/)/.exec(found.rest.slice(at))?.[1])
    .find(Boolean);
  if (mislabelled) return { problem: `There is no option "${mislabelled}".` };
  const open = options.filter((option) => !texts.has(option));
  const suggest = (option: Option, text: string): readonly Choice[] =>
    autocomplete?.({ path, values: [] }, option, text) ?? [];
  const shared = words.length <= mostWords && shareWords(open, loose, server, suggest);
  if (!shared) return { problem: "That is too many words. Put a name with spaces in quotes." };
  const values: [Option, Value][] = [];
  for (const [option, text] of [...texts, ...shared]) {
    const value = readValue(option, text, server);
    if (typeof value === "object") return value;
    const isText = option.type === Type.String && choicesOf(option).length === 0;
    values.push([option, isText ? server.withMentions(text) : value]);
  }
  return { path, values };
}

/** Reads `/equip long sword` or `/attack target:@Mira` by the commands' own definitions. */
export function readCommand(
  line: string,
  definitions: Definitions,
  server: Server,
  autocomplete?: Autocomplete,
): Invocation | Problem {
  const found = route(line, definitions);
  if (found.path.length === 0 || found.branches.length > 0) return lostOnTheWay(found);
  const read = readOptions(found, server, autocomplete);
  if ("problem" in read) return { problem: `${read.problem} Usage: ${usage(found)}` };
  const missing = found.options.find(
    (option) => option.required && !read.values.some(([given]) => given === option),
  );
  if (!missing) return read;
  const about = missing.description.replace(/\.$/, "");
  return { problem: `${missing.name} is missing (${about}). Usage: ${usage(found)}` };
}
