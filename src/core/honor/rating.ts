/** Rates a ranked duel, with OpenSkill. */

import { rating as newcomer, rate } from "openskill";
import { sum } from "../../rules/dice.js";
import { bySeat, type Ending } from "../../rules/duel/state.js";
import { foeOf, type Pair } from "../../rules/fighter.js";
import type { ServerContext } from "../context.js";
import { isLinked, linkedMembers } from "../people/accounts.js";
import { mayBeListed } from "../people/standing.js";
import type { Member } from "../store/queries/people.js";
import { ratedResults } from "../store/queries/rated-matches.js";
import { type Rating, Ratings } from "../store/queries/ratings.js";
import type { RatingChange, Skill, Unrated } from "../store/schema/json.js";
import { dayOf } from "../time.js";
import { isTooYoung } from "./worth.js";

export const RATED_A_DAY = 3;

type Result = Pick<Ending, "winner" | "wounded">;

/**
 * OpenSkill's defaults suit a game with far less luck, and here follow each streak. `beta` is the
 * luck in one duel, and `tau` is how far skill may drift from one to the next. A `gamma` of 1 lets
 * every duel narrow the estimate in full, so that a regular's rating settles.
 */
const MODEL = { beta: 25, tau: 0.2, gamma: (): number => 1 };

const SCORE = { newcomer: 1000, perMu: 20, least: 100 };

export function newcomerSkill(): Skill {
  const { mu, sigma } = newcomer();
  return { mu, sigma, wins: 0, losses: 0 };
}

/** The estimate of skill, scaled. Taking off its uncertainty would reward playing more. */
export function scoreOf({ mu }: Skill): number {
  const score = SCORE.newcomer + SCORE.perMu * (mu - newcomer().mu);
  return Math.max(SCORE.least, Math.round(score));
}

/** A loser who gave up unwounded loses rating as usual. The winner has shown nothing, and gains none. */
export function afterMatch(before: Pair<Skill>, { winner, wounded }: Result): Pair<Skill> {
  const rank = [...bySeat((seat) => (winner === foeOf(seat) ? 2 : 1))];
  const rated = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { ...MODEL, rank },
  );
  return bySeat((seat) => {
    const moves = wounded || winner !== seat;
    const { mu, sigma } = (moves && rated[seat]?.[0]) || before[seat];
    const wins = before[seat].wins + Number(winner === seat);
    return { mu, sigma, wins, losses: before[seat].losses + Number(winner === foeOf(seat)) };
  });
}

function whyUnrated(ctx: ServerContext, [first, second]: Pair<Member>): Unrated | undefined {
  const ours = linkedMembers(ctx, first);
  if (isLinked(ctx, ours, second)) return "same-account";
  if (isTooYoung(ctx, first) || isTooYoung(ctx, second)) return "young-account";
  const sinceMs = dayOf(ctx).startMs;
  const present = (linked: ReadonlyMap<number, number>): number[] =>
    [...linked].flatMap(([id, untilMs]) => (untilMs > sinceMs ? id : []));
  const theirs = present(linkedMembers(ctx, second));
  const today = present(ours).flatMap((one) =>
    theirs.flatMap((other) => ratedResults(ctx.store, one, other, sinceMs)),
  );
  return sum(today.map(({ played }) => played)) >= RATED_A_DAY ? "daily-limit" : undefined;
}

function ratingOf({ store, server }: ServerContext, { id }: Member): Rating {
  const found = Ratings.find(store, id);
  if (found) return found;
  const skill = newcomerSkill();
  Ratings.add(store, { id, serverId: server.id, ...skill, score: scoreOf(skill) });
  return Ratings.get(store, id);
}

/** Call it before the match is marked as ended, or it counts toward its own daily limit. */
export function rateMatch(
  ctx: ServerContext,
  members: Pair<Member>,
  result: Result,
): Pair<RatingChange> | Unrated {
  const unrated = whyUnrated(ctx, members);
  if (unrated) return unrated;
  const rows = bySeat((seat) => ratingOf(ctx, members[seat]));
  const skills = afterMatch(rows, result);
  return bySeat((seat) => {
    const [row, skill, listed] = [rows[seat], skills[seat], mayBeListed(members[seat])];
    const changed = Ratings.change(ctx.store, row, { ...skill, score: scoreOf(skill), listed });
    return { before: row.score, after: changed.score };
  });
}
