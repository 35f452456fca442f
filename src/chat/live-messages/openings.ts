import { challengeSubject, matchSubject } from "../../game/live-messages.js";
import { challengeFacts } from "../../game/matches/facts.js";
import type { Opening } from "../../game/matches/openings.js";
import { isRefusal, type Refusal } from "../../game/refusals.js";
import type { Visit } from "../../game/scene.js";
import { findLiveMessage } from "../../store/queries/live-messages.js";
import type { Outcome } from "../command.js";
import { challengeMessage, takenUpText } from "../views/matches/challenge.js";
import { showAgain, showFirst } from "./replies.js";

/** The reply to a command or a press that opened a challenge or a match. */
export function showOpening(visit: Visit, opening: Opening | Refusal, token: string): Outcome {
  if (isRefusal(opening)) return opening;
  if (opening.did === "challenge") {
    const { challenge, ping } = opening;
    const message = challengeMessage(challengeFacts(visit, challenge), ping);
    return showFirst(visit, challengeSubject(challenge), token, () => message);
  }
  const { did, match } = opening;
  const subject = matchSubject(match);
  if (did !== "accept") return (did === "start" ? showFirst : showAgain)(visit, subject, token);
  const { channelId, messageId = null } = findLiveMessage(visit.store, subject) ?? {
    ...match,
    messageId: null,
  };
  return {
    to: "caller",
    view: () => takenUpText({ guildId: visit.server.guildId, channelId, messageId }),
  };
}
