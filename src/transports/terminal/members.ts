import { findNamed, type Member, type Server, type Standing, standings } from "./discord/server.js";
import { longestName } from "./input/option-values.js";
import { joinWords, type Problem, splitWords } from "./input/words.js";
import type { Session } from "./session.js";

const described: Record<Standing, string> = {
  admin: "an admin",
  moderator: "a moderator",
  member: "an ordinary member",
  bot: "a bot",
  outsider: "not in this server",
};

export const parts = [...standings, "day-old"] as const;

export function describeMember({ name, standing, roles = [] }: Member): string {
  const held = roles.map((role) => `@${role.name}`).join(" ");
  return `${name} is ${described[standing]}${held && `, with ${held}`}.`;
}

export function readName(text: string): string | Problem {
  const name = joinWords(splitWords(text)).replace(/^@/, "");
  const { length } = [...name];
  if (length >= 1 && length <= longestName) return name;
  return { problem: `Give a name of 1 to ${longestName} characters, such as Mira.` };
}

/** The member of that name, who joins if they are new, provided that they could use a command. */
export function actor(server: Server, text: string): Member | Problem {
  const name = readName(text);
  if (typeof name !== "string") return name;
  const member = server.member(name);
  if (member.standing !== "bot" && member.standing !== "outsider") return member;
  return { problem: `${describeMember(member)} Only members can play: try "as Mira".` };
}

/** Carries out `make Zed a bot`, given the words after `make`. */
export function setStanding({ origin, screen }: Session, text: string): Problem | undefined {
  const [, who = "", word = ""] = /^(.+?)\s+(?:an?\s+)?(\S+)$/.exec(text) ?? [];
  const part = parts.find((each) => each === word.toLowerCase());
  if (!part) return { problem: `Type "make Zed" and one of: ${parts.join(", ")}.` };
  const name = readName(who);
  if (typeof name !== "string") return name;
  const { server } = origin;
  const known = findNamed(server.members, name);
  if (part === "day-old") {
    if (known) return { problem: `${known.name}'s account already has an age. Use a new name.` };
    server.join(name, "member", 86_400_000);
    screen.note(`${name}'s account was made a day ago.`);
  } else if (!known) {
    server.join(name, part);
  } else if (known === origin.member && (part === "bot" || part === "outsider")) {
    return { problem: `You are playing ${known.name}. Become someone else first, with "as".` };
  } else {
    known.standing = part;
    screen.note(describeMember(known));
  }
  return undefined;
}

/** Carries out `role Mira @Lions`, given the words after `role`. The same line takes the role away. */
export function toggleRole({ origin, screen }: Session, text: string): Problem | undefined {
  const [, who, what] = /^(.+?)\s+@(.+)$/.exec(text) ?? /^(.+)\s(\S+)$/.exec(text) ?? [];
  if (!who || !what) return { problem: "Name a member and a role: role Mira @Lions" };
  const [name, roleName] = [readName(who), readName(what)];
  if (typeof name !== "string") return name;
  if (typeof roleName !== "string") return roleName;
  const [member, role] = [origin.server.member(name), origin.server.role(roleName)];
  const { roles = [] } = member;
  member.roles = roles.includes(role) ? roles.filter((each) => each !== role) : [...roles, role];
  screen.note(describeMember(member));
  return undefined;
}
