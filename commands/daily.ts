import type { Command, Outcome } from "../src/chat/command.js";
import { reply } from "../src/chat/command.js";
import { showPrivateMatch } from "../src/chat/private-match.js";
import { dailyTableMessage, sharedDailyMessage } from "../src/chat/views/daily/result.js";
import { dailyUnderWay, openDaily } from "../src/game/daily/begin.js";
import { dailyTable, ownDailyResult } from "../src/game/daily/facts.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { slash } from "./definition.js";

function open(visit: Visit, to: "caller" | "screen"): Outcome {
  const match = openDaily(visit);
  return isRefusal(match) ? match : showPrivateMatch(visit, match.number, to);
}

export const dailyCommand: Command = {
  definitions: [slash("daily", "commands.daily").toJSON()],

  run: (visit) => open(visit, "caller"),

  press(visit, press) {
    if (press.verb === "open") return open(visit, "screen");
    if (press.verb === "resume") {
      const match = dailyUnderWay(visit);
      return match ? showPrivateMatch(visit, match.number, "screen") : EXPIRED;
    }
    if (press.verb === "table") return reply("caller", dailyTable(visit), dailyTableMessage);
    const result = press.verb === "share" && ownDailyResult(visit, press.number(0) ?? 0);
    return result ? reply("channel", result, sharedDailyMessage) : EXPIRED;
  },
};
