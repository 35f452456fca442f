import type { PostingProblem } from "../../../game/settings/layout.js";
import type { RoleProblem } from "../../../store/schema/json.js";
import { listed } from "../../old/text.js";

const NO_BOT =
  "this server has added the commands, but not the bot itself. Add it again with the host's invite link";

function named(permissions: string[]): string {
  return listed(permissions.map((name) => `**${name}**`));
}

export function postingProblemText(why: PostingProblem): string {
  if (why.problem === "permissions") {
    return `the bot lacks ${named(why.missing)} there. Grant that, or pick another channel`;
  }
  return {
    "no-bot": NO_BOT,
    unknown: "it is not a channel of this server. Type `#` to pick one, or use `here` inside it",
    category: "it is a category, which holds no messages. Pick a channel in it",
    forum:
      "it is a forum, which takes no messages itself. Pick a text channel, or one of its posts",
  }[why.problem];
}

export function roleProblemText(why: RoleProblem): string {
  if (why.problem === "powers") {
    return `it has moderators' powers (${named(why.powers.slice(0, 3))}). Pick a role with none`;
  }
  return {
    "no-bot": NO_BOT,
    unknown: "it is not a role of this server. Pick one with `/settings champion`",
    everyone: "everyone has it already. Make a role for the champion",
    managed: "it belongs to a bot or an integration, so nobody can be given it. Pick another",
    "above-caller": "it is not below your own highest role. Pick a lower one",
  }[why.problem];
}
