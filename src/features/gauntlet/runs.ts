/** A run from its first fight to its end. */

import { createHmac } from "node:crypto";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { type Duel, isLive, matchNumbered, seatsOf } from "../../core/matches/match.js";
import { rulesOf, startMatch } from "../../core/matches/start.js";
import { yieldMatch } from "../../core/matches/turns.js";
import { activeHero } from "../../core/people/hero.js";
import { isRefusal, type Refusal } from "../../core/refusals.js";
import type { Match } from "../../core/store/queries/matches.js";
import { Members } from "../../core/store/queries/people.js";
import type { Ending } from "../../rules/duel/state.js";
import { FIGHTS, fightSetup, foesOf, offerAfter } from "../../rules/gauntlet/index.js";
import type { RelicName } from "../../rules/relics/index.js";
import { tallyOf } from "../rivals/index.js";
import { bestAt, highestOpenTier, recordRun } from "./bests.js";
import { latestRun, type Run, Runs } from "./queries.js";

export const GAUNTLET_FORMAT = "gauntlet";

type RunOutcome = NonNullable<Run["outcome"]>;

/** All that the setup of a run's fight depends on. */
type Course = Pick<Run, "seed" | "tier" | "className" | "relics">;

export function runUnderWay({ store, member }: MemberContext): Run | undefined {
  const run = latestRun(store, member.id);
  return run?.outcome === null ? run : undefined;
}

/** The run that a live or just-ended match is the latest fight of. */
export function runFoughtAs(ctx: ServerContext, match: Match): Run | undefined {
  const run = latestRun(ctx.store, seatsOf(ctx, match)[0].memberId ?? 0);
  return run?.matchNumber === match.number && run.outcome === null ? run : undefined;
}

/** The relics to choose from. It is empty unless the run waits for that choice. */
export function offerIn({ outcome, seed, tier, wins, relics }: Run): RelicName[] {
  return outcome === null && relics.length < wins ? offerAfter(seed, tier, wins, relics) : [];
}

/** Whether no round of it has been fought, so that nothing is lost or learned by dropping it. */
export function isUntouched(ctx: ServerContext, run: Run): boolean {
  return run.wins === 0 && matchNumbered(ctx, run.matchNumber)?.state?.round === 1;
}

/**
 * Only a run that is fought to its end changes the seed. After any other, the same foes and offers
 * come again, whatever the class or the character. The dice are not from it: each fight has its own.
 */
function nextSeed(ctx: MemberContext, tier: number): string {
  const { server, member } = ctx;
  const foughtOut = bestAt(ctx, member.id, tier)?.foughtOut ?? 0;
  return createHmac("sha256", server.hashKey)
    .update(`gauntlet ${member.hash} ${tier} ${foughtOut}`)
    .digest("base64url");
}

/** Starts the fight after the last relic taken. It pays whichever character is active now. */
function startFight(ctx: MemberContext, course: Course): Match | Refusal {
  const member = Members.get(ctx.store, ctx.member.id);
  if (member.barred) return { refused: "barred" };
  const index = course.relics.length;
  const foe = foesOf(course.seed, course.tier)[index];
  if (!foe) throw new Error(`A run has no fight ${index + 1}`);
  const tally = foe.name === "master" ? tallyOf(ctx, member) : undefined;
  const { character } = activeHero(ctx, member);
  return startMatch(ctx, {
    format: GAUNTLET_FORMAT,
    seats: [{ member, character, lentClass: course.className }, foe.name],
    channelId: ctx.channelId,
    setup: fightSetup({ ...course, foe, index, tally }, rulesOf(ctx)),
  });
}

function fightOn(ctx: MemberContext, run: Run, relics: RelicName[]): Run | Refusal {
  const match = startFight(ctx, { ...run, relics });
  if (isRefusal(match)) return match;
  return Runs.change(ctx.store, run, { relics, matchNumber: match.number });
}

/** The caller must have no run under way. */
function beginRun(ctx: MemberContext, tier: number): Run | Refusal {
  const { store, server, member, nowMs } = ctx;
  const { className } = activeHero(ctx, member).character;
  const course = { seed: nextSeed(ctx, tier), tier, className, relics: [] };
  const match = startFight(ctx, course);
  if (isRefusal(match)) return match;
  const { number } = match;
  const keys = { serverId: server.id, memberId: member.id, number, matchNumber: number };
  return Runs.get(store, Runs.add(store, { ...keys, ...course, startedAtMs: nowMs }));
}

/** The same run. A fight that was called off as too damaged to read begins again. */
export function resumed(ctx: MemberContext, run: Run): Run | Refusal {
  if (run.outcome !== null || run.relics.length < run.wins) return run;
  const match = matchNumbered(ctx, run.matchNumber);
  return match && isLive(match) ? run : fightOn(ctx, run, run.relics);
}

/** Resumes the caller's run, or begins one at this tier, or else at their highest. */
export function openRun(ctx: MemberContext, wanted: number | undefined): Run | Refusal {
  if (ctx.member.barred) return { refused: "barred" };
  const [open, run] = [highestOpenTier(ctx), runUnderWay(ctx)];
  const tier = wanted ?? run?.tier ?? open;
  if (tier > open) return { refused: "tier-locked", tier, open };
  if (!run) return beginRun(ctx, tier);
  const { className } = activeHero(ctx, ctx.member).character;
  if ((tier !== run.tier || className !== run.className) && isUntouched(ctx, run)) {
    giveUp(ctx, run);
    return beginRun(ctx, tier);
  }
  if (tier === run.tier) return resumed(ctx, run);
  return { refused: "run-under-way", run: run.number, tier: run.tier, next: tier };
}

/** Takes a relic, which begins the next fight. A press from an earlier offer changes nothing. */
export function takeRelic(
  ctx: MemberContext,
  run: Run,
  pressed: { run: number; wins: number; relic: RelicName },
): Run | Refusal {
  const isCurrent = pressed.run === run.number && pressed.wins === run.wins;
  if (!isCurrent || !offerIn(run).includes(pressed.relic)) return run;
  return fightOn(ctx, run, [...run.relics, pressed.relic]);
}

function endRun(ctx: ServerContext, run: Run, outcome: RunOutcome): void {
  const isBest = recordRun(ctx, { ...run, outcome });
  Runs.change(ctx.store, run, { outcome, isBest, endedAtMs: ctx.nowMs });
}

/** Ends a run that is under way. The fights that were won still count. */
export function giveUp(ctx: MemberContext, run: Run): void {
  const match = matchNumbered(ctx, run.matchNumber);
  if (match && isLive(match)) yieldMatch(ctx, ctx.member, match);
  else endRun(ctx, run, "given up");
}

function outcomeOf({ kind }: Ending): RunOutcome {
  if (kind === "void") return "stopped";
  if (kind === "draw") return "drawn";
  return kind === "yield" ? "given up" : "lost";
}

/** Only a win keeps a run going. */
export function countFight(ctx: ServerContext, match: Duel, ending: Ending): void {
  const run = runFoughtAs(ctx, match);
  if (!run) return;
  if (ending.winner !== 0) endRun(ctx, run, outcomeOf(ending));
  else {
    const [wins, rounds] = [run.wins + 1, run.rounds + match.state.round];
    const won = Runs.change(ctx.store, run, { wins, rounds });
    if (wins === FIGHTS) endRun(ctx, won, "cleared");
  }
}
