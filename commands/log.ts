import type { Command, Destination, Outcome } from "../src/chat/command.js";
import { emptyLogMessage, logMessage } from "../src/chat/views/brawls/log.js";
import type { LogPage } from "../src/game/log.js";
import { logPage } from "../src/game/log.js";
import { findMember, memberByKey } from "../src/game/people/members.js";
import { displayName } from "../src/game/people/names.js";
import { EXPIRED } from "../src/game/refusals.js";
import { slash, userOption } from "./definition.js";

const PAGE_ENTRIES = 12;

function showPage(to: Destination, page: LogPage): Outcome {
  return { to, view: (t) => logMessage(t, page, PAGE_ENTRIES) };
}

export const logCommand: Command = {
  definitions: [
    slash("log", "commands.log")
      .addUserOption(userOption("player", "commands.log.player"))
      .toJSON(),
  ],
  onlyReads: true,

  run(visit, args) {
    const person = args.person("player");
    const member = person && findMember(visit, person.discordId);
    const page = person && !member ? undefined : logPage(visit, member, PAGE_ENTRIES + 1);
    if (page) return showPage("caller", page);
    return { to: "caller", view: (t) => emptyLogMessage(t, person && displayName(person.name)) };
  },

  press(visit, press) {
    const [memberId, from] = [press.number(0), press.number(1)];
    const member = memberByKey(visit, memberId);
    if (!["open", "page"].includes(press.verb) || (memberId && !member)) return EXPIRED;
    const page = logPage(visit, member, PAGE_ENTRIES + 1, from);
    if (page) return showPage("screen", page);
    return press.verb === "open" ? { to: "screen", view: emptyLogMessage } : EXPIRED;
  },
};
