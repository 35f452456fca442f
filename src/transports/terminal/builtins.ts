import { statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ApplicationCommandType } from "discord-api-types/v10";
import type { TextFile } from "../../core/chat/messages.js";
import { absence, commandProblem } from "./chats.js";
import { type Origin, rightClickInteraction } from "./discord/interactions.js";
import { channelName, findNamed } from "./discord/server.js";
import {
  gist,
  joinWords,
  type Problem,
  readDurationMs,
  spellDuration,
  splitWords,
} from "./input/words.js";
import { actor, describeMember, parts, readName, setStanding, toggleRole } from "./members.js";
import { countdownMs } from "./output/screen.js";
import type { Session } from "./session.js";

/** Those of the latest message that has any. */
function latestFiles({ discord }: Session, origin: Origin): TextFile[] | Problem {
  const files = discord.history
    .visible(origin)
    .map((message) => message.files.filter((each) => "text" in each))
    .find((each) => each.length > 0);
  return files ?? { problem: `No message that ${origin.member.name} can see has a file.` };
}

export function openFile(session: Session, origin: Origin): Problem | undefined {
  const files = latestFiles(session, origin);
  if ("problem" in files) return files;
  for (const { name, text } of files) {
    if (files.length > 1) session.screen.note(name);
    session.screen.plain(
      text
        .replace(/^\ufeff/, "")
        .replaceAll("\r\n", "\n")
        .trimEnd(),
    );
  }
  return undefined;
}

/** It never writes over a file, so no script can harm the live database. */
export function saveFile(session: Session, origin: Origin, text: string): Problem | undefined {
  const files = latestFiles(session, origin);
  if ("problem" in files) return files;
  const given = joinWords(splitWords(text)) || ".";
  let path = given;
  try {
    const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory();
    if (!isFolder && files.length > 1)
      return { problem: `There are ${files.length} files. Give a folder that exists: save FOLDER` };
    for (const file of files) {
      if (isFolder) path = join(given, basename(file.name));
      writeFileSync(path, file.text, { flag: "wx" });
      session.screen.note(`Saved ${path}`);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "already exists" : `cannot be written (${code})`;
    return { problem: `${path} ${cause}. Give another path: save PATH` };
  }
  return undefined;
}

/** A line that the terminal carries out itself. `text` is what follows its first word. */
interface Builtin {
  example: string;
  does: string;
  run(session: Session, origin: Origin, text: string): Problem | undefined;
  /** Whole texts, for tab completion. */
  offers?(origin: Origin): string[];
}

const longestWaitMs = 3650 * 86_400_000;

function names({ server }: Origin): string[] {
  return server.members.map(({ name }) => name);
}

function become(session: Session, origin: Origin, text: string): Problem | undefined {
  const member = actor(origin.server, text);
  if ("problem" in member) return member;
  session.origin = { ...origin, member };
  return undefined;
}

function enter(session: Session, { server }: Origin, text: string): Problem | undefined {
  const known = findNamed(server.channels, text);
  if (!known && !/^#?[\p{L}\p{N}_-]{1,100}$/u.test(text))
    return { problem: "Name a channel: in #arena" };
  session.origin = { ...session.origin, channel: server.channel(text) };
  return undefined;
}

/** A group DM's limit on Discord. */
const mostInChat = 10;

/** Carries out `dm Mira`, `dm Mira Zed`, or `dm` alone for the bot's own. */
function openChat(session: Session, origin: Origin, text: string): Problem | undefined {
  const { server, member } = origin;
  const known = findNamed(server.members, text);
  const named = known ? [text] : (text.match(/"[^"]+"|[^\s,]+/g) ?? []);
  if (named.length >= mostInChat)
    return { problem: `A group DM holds ${mostInChat} people. Name fewer: dm Mira Zed` };
  const people = new Set([member]);
  for (const name of named.filter((each) => findNamed([server.bot], each) === undefined)) {
    const friend = actor(server, name);
    if ("problem" in friend) return friend;
    people.add(friend);
  }
  const channel = server.chat([...people]);
  session.origin = { ...origin, channel };
  session.screen.note(`You are in ${channelName(channel)}. To leave, type: in #general`);
  return undefined;
}

function wait(
  { clock, discord, screen }: Session,
  origin: Origin,
  text: string,
): Problem | undefined {
  const [latest] = discord.history.visible(origin);
  const spanMs = text ? readDurationMs(text) : latest && countdownMs(latest, clock.now());
  if (spanMs === undefined || spanMs > longestWaitMs) {
    return { problem: "Say how long, up to ten years: wait 10s, wait 2 min, wait 7 days" };
  }
  if (!text) screen.note(`You wait ${spellDuration(spanMs)}.`);
  clock.skip(spanMs, () => {
    discord.carry({ kind: "tick" });
    screen.flush(origin);
  });
  return undefined;
}

function rightClick(session: Session, origin: Origin, text: string): Problem | undefined {
  const entries = session.definitions.filter(({ type }) => type === ApplicationCommandType.User);
  const [, who = text, last = ""] = /^(.+)\s(\S+)$/.exec(text) ?? [];
  const named = entries.find(({ name }) => gist(name) === gist(last));
  const entry = named ?? entries[0];
  const name = readName(named ? who : text);
  if (!entry) return { problem: "The bot has no right-click entry." };
  if (typeof name !== "string") return name;
  const problem =
    commandProblem(origin, entries, { path: [entry.name], values: [] }) ?? absence(origin, name);
  if (problem) return problem;
  const target = origin.server.member(name);
  session.discord.send(rightClickInteraction(origin, entry.name, target), origin);
  return undefined;
}

function listMembers({ screen, clock }: Session, { server }: Origin): undefined {
  screen.plain(server.members.map(describeMember).join("\n"));
  const channels = server.channels.map(({ name }) => `#${name}`).join(" ");
  screen.plain(
    `Channels: ${channels}. Roles: @${server.roles.map(({ name }) => name).join(" @")}.`,
  );
  screen.guide(`It is <t:${Math.floor(clock.now() / 1000)}:S>.`);
}

function help({ screen }: Session): undefined {
  const rows = [
    { example: "/play", does: "A command, as on Discord. /help is the game's own guide" },
    { example: "fight on", does: "Press a button or pick from a menu, by label or by number" },
    {
      example: "sell plate",
      does: "Of several buttons with one label, the one beside those words",
    },
    { example: "press help", does: "The button, where its label is also a word below" },
    { example: "pick @Mira", does: "Pick a member, a role or a #channel from a list marked ▾" },
    { example: "cancel", does: "Close a form. Any other line is its answer" },
    { example: "Mira: /equip plate", does: "One line as another member. Any new name joins" },
    ...builtins.values(),
  ];
  screen.guide(rows.map(({ example, does }) => `\`${example.padEnd(20)}\`${does}`).join("\n"));
}

function quit(session: Session): undefined {
  session.over = true;
}

export const builtins: ReadonlyMap<string, Builtin> = new Map(
  Object.entries({
    as: { example: "as Mira", does: "Play as that member from now on", run: become, offers: names },
    wait: { example: "wait 10s", does: "Skip time. Alone, skip to the time just shown", run: wait },
    "right-click": {
      example: "right-click Mira",
      does: "Use the bot's entry in a member's menu",
      run: rightClick,
      offers: names,
    },
    in: {
      example: "in #arena",
      does: "Move to another channel",
      run: enter,
      offers: ({ server }) => server.channels.map(({ name }) => `#${name}`),
    },
    dm: {
      example: "dm Mira",
      does: "Move to a DM. More names make a group, and none is the bot's",
      run: openChat,
      offers: names,
    },
    make: {
      example: "make Zed a bot",
      does: `One of: ${parts.join(", ")}`,
      run: (session, _origin, text) => setStanding(session, text),
      offers: (origin) => names(origin).flatMap((name) => parts.map((part) => `${name} ${part}`)),
    },
    role: {
      example: "role Mira @Lions",
      does: "Give a member a role, or take it away. Any new role is made",
      run: (session, _origin, text) => toggleRole(session, text),
      offers: (origin) =>
        names(origin).flatMap((name) => origin.server.roles.map((role) => `${name} @${role.name}`)),
    },
    who: { example: "who", does: "List the members, channels and roles", run: listMembers },
    open: { example: "open", does: "Show the latest attached file", run: openFile },
    save: { example: "save duel.json", does: "Save the latest attached file", run: saveFile },
    help: { example: "help", does: "This list. Tab completes nearly everything", run: help },
    quit: { example: "quit", does: "Leave. Nothing is kept", run: quit },
  } satisfies Record<string, Builtin>),
);
