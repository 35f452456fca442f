import { ApplicationCommandOptionType as Type } from "discord-api-types/v10";
import { builtins } from "../builtins.js";
import { fullName, typeable } from "../discord/controls.js";
import type { Origin } from "../discord/interactions.js";
import { findNamed } from "../discord/server.js";
import { harmless } from "../output/markdown.js";
import { MOST_LINE_LENGTH, PRESSING, splitSpeaker } from "../perform.js";
import { underPlaceholder } from "../pressing/matching.js";
import { offeredBy } from "../pressing/pickers.js";
import { autocompleteFor, type Session } from "../session.js";
import { type Invocation, type Route, readOptions, route } from "./line.js";
import { type Choice, choicesOf, type Option } from "./option-values.js";
import { splitWords } from "./words.js";

/** As readline wants it: what could replace the end of the line, and that end. */
export type Completion = [candidates: string[], typed: string];

function among(candidates: readonly string[], typed: string): Completion {
  const begun = candidates.filter((each) => each.toLowerCase().startsWith(typed.toLowerCase()));
  return [[...new Set(begun.map(harmless))], typed];
}

function valuesOf(choices: readonly Choice[]): string[] {
  return choices.map(({ value }) => String(value));
}

function completeValue(
  session: Session,
  origin: Origin,
  given: Invocation,
  option: Option,
  typed: string,
): Completion {
  const { members, channels, roles } = origin.server;
  if (option.type === Type.Boolean) return among(["yes", "no"], typed);
  if (option.type === Type.Channel)
    return among(
      channels.map(({ name }) => `#${name}`),
      typed,
    );
  if (option.type === Type.User || option.type === Type.Role) {
    const sign = /^[^@]/.test(typed) ? "" : "@";
    const named = option.type === Type.User ? members : roles;
    return among(
      named.map(({ name }) => sign + name),
      typed,
    );
  }
  // Discord sends no half-typed member, and pressing Tab must make nobody join.
  const values = given.values.filter(
    ([{ type }, value]) => type !== Type.User || findNamed(members, String(value)),
  );
  const suggested = valuesOf(autocompleteFor(session, origin)({ ...given, values }, option, typed));
  const begun = among([...valuesOf(choicesOf(option)), ...suggested], typed);
  const onlyGuess = begun[0].length === 0 && suggested.length === 1 && !/\s/.test(typed);
  return onlyGuess ? [suggested.map(harmless), typed] : begun;
}

function completeOptions(session: Session, origin: Origin, found: Route): Completion {
  const { rest, options } = found;
  const words = splitWords(
    rest,
    options.map(({ name }) => name),
  );
  // A value may span words, so try the longest tail first: "long s" before "s".
  const tails = words.slice(
    Math.max(
      0,
      words.findLastIndex(({ label }) => label),
      words.length - 5,
    ),
  );
  if (/\s$/.test(rest)) tails.push({ text: "", raw: "", at: rest.length });
  for (const { at, label } of tails) {
    const head = label ? rest.slice(0, at).replace(/\S+:\s*$/, "") : rest.slice(0, at);
    const given = readOptions({ ...found, rest: head }, origin.server);
    if ("problem" in given) continue;
    const typed = rest.slice(at);
    const open = options.filter((option) => !given.values.some(([used]) => used === option));
    const reach = open[0]?.required ? open.slice(0, 1) : open;
    for (const option of label ? open.filter(({ name }) => name === label) : reach) {
      const completion = completeValue(session, origin, given, option, typed);
      if (completion[0].length > 0) return completion;
    }
    const labels = among(label ? [] : open.map(({ name }) => `${name}:`), typed);
    if (labels[0].length > 0) return labels;
  }
  return [[], ""];
}

function completeCommand(session: Session, origin: Origin, line: string): Completion {
  const [last = ""] = /\S*$/.exec(line) ?? [];
  const { path, branches, rest } = route(
    line.slice(0, line.length - last.length),
    session.definitions,
  );
  if (branches.length === 0)
    return completeOptions(session, origin, route(line, session.definitions));
  const slash = path.length === 0 ? "/" : "";
  return among(rest.trim() ? [] : branches.map((name) => `${slash}${name} `), last);
}

/** Labels and placeholders, and then what the menu or the picker holds. */
function completeControl(session: Session, origin: Origin, line: string): Completion {
  const atHand = session.discord.history.atHand(origin).filter(({ control }) => !control.disabled);
  const under = /\s/.test(line) ? underPlaceholder(atHand, line) : undefined;
  const controls = (under?.presses ?? atHand).map(({ control }) => control);
  const text = under ? line.slice(line.trimEnd().length - under.rest.length).trimStart() : line;
  const names = controls.flatMap((control) => {
    if (under) return control.picks ? [] : control.label;
    const shared = controls.some((other) => other !== control && other.label === control.label);
    return [shared ? fullName(control) : control.label, control.menu ?? []].flat();
  });
  const labels = among(names.map(typeable), text);
  const [last = ""] = /[^\s,]*$/.exec(text) ?? [];
  const signed = /^[@#]/.test(last);
  if (labels[0].length > 0 && !signed) return labels;
  const offered = controls.flatMap((control) => offeredBy(control, origin.server));
  return signed || text === ""
    ? among(offered, last)
    : among(
        offered.map((name) => name.slice(1)),
        text,
      );
}

/** Completes commands, options, members, buttons and directions, asking the bot where it can. */
export function complete(session: Session, whole: string): Completion {
  if (whole.length > MOST_LINE_LENGTH) return [[], ""];
  const { server } = session.origin;
  const { speaker, rest: line } = splitSpeaker(whole.trimStart());
  const member = (speaker && findNamed(server.members, speaker)) || session.origin.member;
  const origin = { ...session.origin, member };
  if (line.startsWith("/")) return completeCommand(session, origin, line);
  if (session.question) return among([...session.question.offers, "cancel"], line);
  const [, word = "", text = ""] = /^(\S+)\s+(.*)$/.exec(line) ?? [];
  const builtin = builtins.get(word.toLowerCase());
  if (builtin) return among(builtin.offers?.(origin) ?? [], text);
  const label = line.replace(PRESSING, "");
  const [buttons, typed] = completeControl(session, origin, label);
  if (typed !== line && (buttons.length > 0 || label !== line)) return [buttons, typed];
  const players = server.members.filter(({ standing }) => !/bot|outsider/.test(standing));
  const speakers = speaker ? [] : players.map(({ name }) => `${name}: `);
  const [commands] = line === "" ? completeCommand(session, origin, line) : [[]];
  return among([...buttons, ...speakers, ...builtins.keys(), ...commands], line);
}
