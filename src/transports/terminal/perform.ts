import { ApplicationCommandOptionType } from "discord-api-types/v10";
import { builtins } from "./builtins.js";
import { absence, commandProblem } from "./chats.js";
import { fullName } from "./discord/controls.js";
import { commandInteraction, type Origin } from "./discord/interactions.js";
import { findNamed } from "./discord/server.js";
import { readCommand, route } from "./input/line.js";
import { nearMiss, type Problem } from "./input/words.js";
import { actor, describeMember } from "./members.js";
import { submit } from "./pressing/forms.js";
import { named } from "./pressing/matching.js";
import { pickersFor } from "./pressing/pickers.js";
import { controlFor, listed, oneOf } from "./pressing/press.js";
import { autocompleteFor, type Session } from "./session.js";

const synonyms = new Map([
  ["?", "help"],
  ["exit", "quit"],
  ["/exit", "quit"],
  ["/quit", "quit"],
  ["skip", "wait"],
  ["/wait", "wait"],
  ["/as", "as"],
]);

/** Far more than any command needs. A longer line is refused before anything reads it. */
export const MOST_LINE_LENGTH = 1000;

/** A word in front of a label, which says that it is one. */
export const PRESSING = /^(?:press|click|pick)\s+/i;

/** Splits `Mira: parry`. `Mira> parry` works too, so that a transcript's lines can be pasted. */
export function splitSpeaker(line: string): { speaker?: string; rest: string } {
  const [, speaker, rest = line] =
    /^("[^"]+"|[^\s/:>"]+)[:>](?:\s+|$|(?=\/))(.*)$/.exec(line) ?? [];
  return { speaker, rest };
}

function command(session: Session, origin: Origin, line: string): Problem | undefined {
  const read = readCommand(
    line,
    session.definitions,
    origin.server,
    autocompleteFor(session, origin),
  );
  if ("problem" in read) return read;
  return (
    commandProblem(origin, session.definitions, read) ??
    submit(session, origin, commandInteraction(origin, read))
  );
}

function unknown({ discord: { history } }: Session, origin: Origin, line: string): Problem {
  const hidden = history.labelled(line)?.message;
  if (hidden && hidden.channel !== origin.channel) {
    const { name, chat } = hidden.channel;
    const others = chat?.people.filter((each) => each !== origin.member).map((each) => each.name);
    const way = others ? ["dm", ...others].join(" ") : `in #${name}`;
    return { problem: `That is in another channel. Type: ${way}` };
  }
  if (hidden?.privateTo) {
    const { name } = hidden.privateTo;
    return { problem: `Only ${name} can see that message. Type: ${name}: ${line}` };
  }
  const atHand = history.atHand(origin).map(({ control }) => fullName(control));
  const near = nearMiss(line.split(/\s/)[0] ?? "", [...builtins.keys()]);
  const advice = [
    atHand.length > 0 ? `The buttons: ${listed(atHand)}.` : "Commands begin with a slash.",
    near ? `Did you mean "${builtins.get(near)?.example}"?` : 'Type "help" for more.',
  ];
  return { problem: `There is no button "${line}". ${advice.join(" ")}` };
}

/** `attack mira` is a command. `attack again`, once its button is gone, is not an attack on "again". */
function lacksOnlySlash({ definitions, origin: { server } }: Session, line: string): boolean {
  const read = readCommand(line, definitions, server);
  if ("problem" in read) return route(line, definitions).path.length > 0;
  return read.values.every(
    ([{ type }, name]) =>
      type !== ApplicationCommandOptionType.User ||
      String(name).startsWith("@") ||
      findNamed(server.members, String(name)),
  );
}

function carryOut(session: Session, origin: Origin, line: string): Problem | undefined {
  const [, first = "", text = ""] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
  const word = first.toLowerCase();
  const builtin = builtins.get(synonyms.get(word) ?? word);
  if (line.startsWith("/") && !builtin) return command(session, origin, line);
  const isCommand =
    !("problem" in readCommand(line, session.definitions, origin.server)) &&
    lacksOnlySlash(session, line);
  // A whole label, such as "Spar" or "Open challenge", wins over a command and over its own first word.
  const mayBeLabel = builtin ? text !== "" : isCommand || PRESSING.test(line);
  const absent = !builtin && absence(origin, origin.member.name);
  if (absent) return absent;
  const whole =
    mayBeLabel && oneOf(session, origin, named(session.discord.history.atHand(origin), line));
  if (whole) return whole();
  if (builtin) return builtin.run(session, origin, text);
  if (isCommand) return command(session, origin, line);
  const label = line.replace(PRESSING, "");
  const act = controlFor(session, origin, label) ?? controlFor(session, origin, line);
  if (act) return act();
  return lacksOnlySlash(session, line)
    ? command(session, origin, line)
    : unknown(session, origin, label);
}

/** A command or `quit` closes the form too. An answer that is not taken leaves it open. */
function answerOrCarryOut(session: Session, origin: Origin, line: string): Problem | undefined {
  const { question } = session;
  if (question?.origin.member !== origin.member) return carryOut(session, origin, line);
  session.question = undefined;
  if (/^(\/|(quit|exit)$)/i.test(line)) return carryOut(session, origin, line);
  if (/^cancel$/i.test(line)) return void session.screen.note("Closed, and nothing was sent.");
  const problem = question.answer(line);
  if (problem) session.question = question;
  return problem;
}

/** A line that begins with `#` is a comment, unless it names channels and a form or a picker wants one. */
function isComment(session: Session, line: string): boolean {
  if (!line.startsWith("#")) return false;
  const { question, discord, origin } = session;
  if (!/^(#[\p{L}\p{N}_-]+[\s,]*)+$/u.test(line)) return true;
  if (question) return false;
  return pickersFor(discord.history.atHand(origin), line, origin.server).length === 0;
}

/**
 * Carries out one line and shows all that comes of it. With `echo`, it shows the line first.
 * Returns false if the line could not be carried out. One that the bot refuses was carried out.
 */
export function perform(session: Session, typed: string, echo: boolean): boolean {
  if (typed.length > MOST_LINE_LENGTH) {
    if (echo) session.screen.echo(session.origin, `${typed.slice(0, 40)}…`);
    session.screen.beginReply();
    session.screen.problem(`That line is over ${MOST_LINE_LENGTH} characters. Shorten it.`);
    return false;
  }
  const line = typed.trim();
  if (line === "" || isComment(session, line)) return true;
  const { screen, origin: before } = session;
  const { members } = before.server;
  const headcount = members.length;
  const { question } = session;
  const spoken = splitSpeaker(line);
  // An answer may have a colon in it, and comes from whoever was asked.
  const isAnswer = question && !findNamed(members, spoken.speaker ?? "");
  const { speaker, rest } = isAnswer ? { speaker: undefined, rest: line } : spoken;
  const member = speaker ? actor(before.server, speaker) : (question?.origin ?? before).member;
  const origin = "problem" in member ? before : { ...before, member };
  if (echo) screen.echo(origin, "problem" in member ? line : rest);
  screen.beginReply();
  if (rest === "") session.origin = origin;
  const failed = "problem" in member ? member : rest && answerOrCarryOut(session, origin, rest);
  for (const newcomer of members.slice(headcount))
    screen.note(`New here: ${describeMember(newcomer)}`);
  screen.flush(origin);
  if (failed) screen.problem(failed.problem);
  return !failed;
}
