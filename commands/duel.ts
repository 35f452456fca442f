import type { Press } from "../src/chat/dispatch/args.js";
import { showOpening } from "../src/chat/live-messages/openings.js";
import { acknowledge } from "../src/chat/live-messages/replies.js";
import { type Command, choices, type Outcome, reply } from "../src/chat/old/command.js";
import { CHALLENGE_CANCELLED } from "../src/chat/views/matches/challenge.js";
import {
  MOVE_STALE,
  MOVE_TAKEN,
  menuMessage,
  YIELDED,
  yieldQuestion,
} from "../src/chat/views/matches/moves.js";
import { challengeSubject, matchSubject } from "../src/game/live-messages.js";
import { accept, challengeNumbered, withdraw } from "../src/game/matches/challenges.js";
import { CHALLENGE_FORMATS } from "../src/game/matches/formats/index.js";
import { type Match, matchNumbered } from "../src/game/matches/match.js";
import { duel, rematch } from "../src/game/matches/openings.js";
import { chooseMove, mayYield, specialMovesIn, yieldMatch } from "../src/game/matches/turns.js";
import { ensureGuest, ensurePlayer } from "../src/game/people/members.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { isMove } from "../src/rules/duel/moves.js";
import { slash, textOption, userOption } from "./definition.js";

function answerChallenge(visit: Visit, press: Press): Outcome {
  const challenge = challengeNumbered(visit, press.number(0) ?? 0);
  if (!challenge) return EXPIRED;
  if (press.verb === "accept") {
    const match = accept(visit, challenge);
    return isRefusal(match) ? match : acknowledge(visit, matchSubject(match), press);
  }
  const closed = withdraw(visit, challenge, press.verb === "decline" ? "declined" : "cancelled");
  // Cancel is also offered in private, for a challenge whose message is gone.
  if (isRefusal(closed) || press.message.private)
    return reply("update", closed, () => CHALLENGE_CANCELLED);
  return acknowledge(visit, challengeSubject(closed), press);
}

function move(visit: Visit, match: Match, press: Press): Outcome {
  const [round, chosen = ""] = [press.number(1), press.parts[2]];
  if (!round || !isMove(chosen) || chosen === "missed" || chosen === "yield") return EXPIRED;
  const result = chooseMove(visit, match, round, chosen, !press.message.private);
  if (!isRefusal(result) && !press.message.private)
    return acknowledge(visit, matchSubject(match), press);
  return reply("update", result, () => (result === "taken" ? MOVE_TAKEN : MOVE_STALE));
}

const ON_MATCH = new Map<string, (visit: Visit, match: Match, press: Press) => Outcome>([
  ["move", move],
  ["menu", (visit, match) => reply("caller", specialMovesIn(visit, match), menuMessage)],
  ["yield", (visit, match) => reply("caller", mayYield(visit, match), yieldQuestion)],
  [
    "yielded",
    (visit, match) => reply("update", yieldMatch(visit, visit.member, match), () => YIELDED),
  ],
  ["rematch", (visit, match, { token }) => showOpening(visit, rematch(visit, match), token)],
]);

export const duelCommand: Command = {
  definitions: [
    slash("duel", "commands.duel")
      .addUserOption(userOption("target", "commands.duel.target"))
      .addStringOption(
        textOption("terms", "commands.duel.terms").addChoices(choices(CHALLENGE_FORMATS)),
      )
      .toJSON(),
  ],

  // Saying no to a challenge does not make a bystander a player.
  admit: (scene, person, verb) => (verb === "decline" ? ensureGuest : ensurePlayer)(scene, person),

  run(visit, args) {
    const format = args.choice("terms", CHALLENGE_FORMATS);
    if (isRefusal(format)) return format;
    return showOpening(visit, duel(visit, args.person("target"), format), args.token);
  },
  press(visit, press) {
    if (["accept", "decline", "cancel"].includes(press.verb)) return answerChallenge(visit, press);
    const match = matchNumbered(visit, press.number(0) ?? 0);
    const handler = ON_MATCH.get(press.verb);
    return match && handler ? handler(visit, match, press) : EXPIRED;
  },
};
