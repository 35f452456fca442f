import { dailyResult } from "../game/daily/facts.js";
import { matchFacts } from "../game/matches/facts.js";
import { isIntact, matchNumbered } from "../game/matches/match.js";
import { EXPIRED } from "../game/refusals.js";
import type { Visit } from "../game/scene.js";
import type { Outcome } from "./command.js";
import { dailyRoundMessage } from "./views/daily/fight.js";
import { dailyEndedMessage } from "./views/daily/result.js";

/** A private match has no live message: each press is answered with the match as it then stands. */
export function showPrivateMatch(visit: Visit, number: number, to: "caller" | "screen"): Outcome {
  const match = matchNumbered(visit, number);
  if (!match || !isIntact(match)) return EXPIRED;
  const facts = matchFacts(visit, match);
  if (!match.state.ending) return { to, view: (t) => dailyRoundMessage(t, facts) };
  const result = dailyResult(visit, match);
  return { to, view: (t) => dailyEndedMessage(t, facts, result) };
}
