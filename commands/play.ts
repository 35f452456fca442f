import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { homeMessage, moreMessage } from "../src/chat/views/people/home.js";
import { mayChooseClass } from "../src/game/people/first-class.js";
import { home, setBars } from "../src/game/people/home.js";
import { lacks } from "../src/game/people/permissions.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { slash } from "./definition.js";

function showHome(visit: Visit, to: Destination): Outcome {
  return reply(to, home(visit), (t, facts) => homeMessage(t, visit, facts));
}

export function showMore(visit: Visit, member: Visit["member"]): Outcome {
  const isAdmin = !lacks(visit.caller, "ManageGuild");
  const options = { member, isAdmin, mayChooseClass: mayChooseClass(visit, member) };
  return { to: "screen", view: (t) => moreMessage(t, visit, options) };
}

export const playCommand: Command = {
  definitions: [slash("play", "commands.play").toJSON()],

  run: (visit) => showHome(visit, "caller"),

  press(visit, { verb, parts }) {
    if (verb === "home") return showHome(visit, "screen");
    if (verb === "bars") return showMore(visit, setBars(visit, parts[0] === "on"));
    return verb === "options" ? showMore(visit, visit.member) : EXPIRED;
  },
};
