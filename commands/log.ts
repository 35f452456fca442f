import { type Command, type Message, privately } from "../src/chat/old/command.js";
import { emptyLogText, logMessage } from "../src/chat/views/brawls/log.js";
import { logPage } from "../src/game/log.js";
import { findMember, memberByKey } from "../src/game/people/members.js";
import { displayName } from "../src/game/people/names.js";
import { EXPIRED } from "../src/game/refusals.js";
import type { Scene, Visit } from "../src/game/scene.js";
import { slash, userOption } from "./definition.js";

const PAGE_ENTRIES = 12;

function page(
  scene: Scene,
  member: Visit["member"] | undefined,
  from?: number,
): Message | undefined {
  const found = logPage(scene, member, PAGE_ENTRIES + 1, from);
  return found && logMessage(found, PAGE_ENTRIES);
}

export const logCommand: Command = {
  definitions: [
    slash("log", "commands.log")
      .addUserOption(userOption("player", "commands.log.player"))
      .toJSON(),
  ],

  run(visit, args) {
    const person = args.person("player");
    const member = person && findMember(visit, person.discordId);
    const message = person && !member ? undefined : page(visit, member);
    if (message) return { to: "caller", view: () => message };
    return privately(emptyLogText(person && displayName(person.name)));
  },

  press(visit, press) {
    const [memberId, from] = [press.number(0), press.number(1)];
    const member = memberByKey(visit, memberId);
    if (press.verb !== "page" || (memberId && !member)) return EXPIRED;
    const message = page(visit, member, from);
    return message ? { to: "update", view: () => message } : EXPIRED;
  },
};
