import { note } from "../src/chat/blocks.js";
import type { Command, Outcome } from "../src/chat/command.js";
import { choices, reply } from "../src/chat/command.js";
import { row } from "../src/chat/controls.js";
import type { Press } from "../src/chat/dispatch/args.js";
import { pointTo, showOpening } from "../src/chat/live-messages/openings.js";
import { acknowledge } from "../src/chat/live-messages/replies.js";
import { showPrivateMatch } from "../src/chat/private-match.js";
import { menuMessage, yieldQuestion } from "../src/chat/views/matches/moves.js";
import { rivalPicker } from "../src/chat/views/matches/pickers.js";
import { go } from "../src/chat/views/navigation.js";
import { challengeSubject, matchSubject } from "../src/game/live-messages.js";
import { accept, challengeNumbered, withdraw } from "../src/game/matches/challenges.js";
import { CHALLENGE_FORMATS, DEFAULT_FORMAT } from "../src/game/matches/formats/index.js";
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
  // These three are also offered in private: on the home screen, and under a refusal.
  const inPrivate = press.message.private;
  if (press.verb === "accept") {
    const match = accept(visit, challenge);
    if (isRefusal(match)) return match;
    return inPrivate
      ? pointTo(visit, match, "update")
      : acknowledge(visit, matchSubject(match), press);
  }
  const declined = press.verb === "decline";
  const closed = withdraw(visit, challenge, declined ? "declined" : "cancelled");
  if (!isRefusal(closed) && !inPrivate) return acknowledge(visit, challengeSubject(closed), press);
  return reply("update", closed, (t) =>
    note(t(declined ? "matches.youDeclined" : "matches.youCancelled"), row(go(t, "home"))),
  );
}

function challengeByTaps(visit: Visit, press: Press): Outcome {
  const format = CHALLENGE_FORMATS.find((name) => name === press.parts[0]);
  if (press.verb === "pick")
    return { to: "screen", view: (t) => rivalPicker(t, format ?? DEFAULT_FORMAT) };
  const rival = press.person();
  const stale =
    press.verb === "rival" ? !rival : press.verb === "show" && visit.member.matchId === null;
  return stale ? EXPIRED : showOpening(visit, duel(visit, rival, format), press.token);
}

function move(visit: Visit, match: Match, press: Press): Outcome {
  const [round, chosen = ""] = [press.number(1), press.parts[2]];
  if (!round || !isMove(chosen) || chosen === "missed" || chosen === "yield") return EXPIRED;
  const result = chooseMove(visit, match, round, chosen, !press.message.private);
  if (!isRefusal(result) && match.private) return showPrivateMatch(visit, match.number, "screen");
  if (!isRefusal(result) && !press.message.private)
    return acknowledge(visit, matchSubject(match), press);
  return reply("update", result, (t, how) => t(`matches.move.${how}`));
}

function yieldNow(visit: Visit, match: Match): Outcome {
  const refusal = yieldMatch(visit, visit.member, match);
  if (!refusal && match.private) return showPrivateMatch(visit, match.number, "screen");
  return reply("update", refusal, (t) => note(t("matches.yielded"), row(go(t, "home"))));
}

const ON_MATCH = new Map<string, (visit: Visit, match: Match, press: Press) => Outcome>([
  ["move", move],
  ["menu", (visit, match) => reply("caller", specialMovesIn(visit, match), menuMessage)],
  ["yield", (visit, match) => reply("caller", mayYield(visit, match), yieldQuestion)],
  ["yielded", yieldNow],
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
    if (["pick", "rival", "anyone", "show"].includes(press.verb))
      return challengeByTaps(visit, press);
    const match = matchNumbered(visit, press.number(0) ?? 0);
    const handler = ON_MATCH.get(press.verb);
    return match?.engine === "duel" && handler ? handler(visit, match, press) : EXPIRED;
  },
};
