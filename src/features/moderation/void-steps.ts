/** Carries out a void in short steps, so that nobody waits for a long history to be taken back. */

import type { Line } from "../../core/chat/views/text.js";
import { type AppContext, type ServerContext, serverContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import { beginRerating } from "../../core/honor/rerating.js";
import { Awards, latestHonorAward } from "../../core/store/queries/ledger.js";
import { Audit } from "../../core/store/queries/log.js";
import { Characters } from "../../core/store/queries/people.js";
import { removeUnfoundedRatings, unrateMatches } from "../../core/store/queries/rated-matches.js";
import { Servers } from "../../core/store/queries/servers.js";
import { levelAt } from "../../rules/career.js";
import { sum } from "../../rules/dice.js";
import {
  killsPage,
  markVoided,
  nextVoid,
  type PagedKill,
  type Payment,
  unvoidedPayments,
  type VoidJob,
  Voids,
  winsPage,
} from "./queries.js";
import type { Cursor, VoidProgress } from "./schema.js";

/** How much one step does, and what each thing counts for. Taking back one kill is 1. */
const EFFORT = { step: 100, win: 1, contest: 25, emptyContest: 1, season: 20 };

/** One step of a void. Its functions change `progress`, which is stored as the step ends. */
interface Step {
  ctx: ServerContext;
  job: VoidJob;
  progress: VoidProgress;
  effortLeft: number;
  /** What features say of the part that this step took. */
  lines: Worded<Line>[];
}

export function totalOf(payments: Payment[]): { kills: number; honor: number } {
  const kills = new Set(payments.map(({ killId }) => killId)).size;
  return { kills, honor: sum(payments.map(({ honor }) => honor)) };
}

/** Takes back one character's share of these. Gold that is already spent cannot be taken back. */
function takeBack(
  { store }: ServerContext,
  characterId: number,
  all: { kills: PagedKill[]; payments: Payment[] },
): void {
  const character = Characters.get(store, characterId);
  const isOwn = (row: PagedKill | Payment): boolean => row.characterId === characterId;
  const isRecent = (row: PagedKill | Payment): boolean => row.season === character.season;
  const [kills, payments] = [all.kills.filter(isOwn), all.payments.filter(isOwn)];
  const paid = (what: "honor" | "xp" | "gold", of = payments): number =>
    sum(of.map((payment) => payment[what]));
  const tallied = kills.filter(({ onSheet }) => onSheet);
  const xp = Math.max(0, character.xp - paid("xp"));
  Characters.change(store, character, {
    honor: character.honor - paid("honor"),
    seasonHonor: character.seasonHonor - paid("honor", payments.filter(isRecent)),
    kills: Math.max(0, character.kills - tallied.length),
    seasonKills: Math.max(0, character.seasonKills - tallied.filter(isRecent).length),
    xp,
    level: Math.min(character.level, levelAt(xp)),
    gold: Math.max(0, character.gold - paid("gold")),
  });
  const killIds = kills.map(({ id }) => id);
  markVoided(store, characterId, killIds);
}

/** The ledger gains an opposite entry for the payment. */
function reverseAward({ ctx, job, progress }: Step, payment: Payment): void {
  const { killId, characterId, season, honor, xp, gold } = payment;
  const reversal = { characterId, season, honor: -honor, xp: -xp, gold: -gold };
  Awards.add(ctx.store, { serverId: ctx.server.id, atMs: ctx.nowMs, killId, ...reversal });
  if (honor === 0) return;
  const entry = { memberId: job.killerId, killId, season, honor };
  for (const feature of ctx.features) feature.onHonorTakenBack?.(ctx, entry);
  if (!progress.demoted.includes(characterId)) progress.demoted.push(characterId);
  // If the running season ends before the void does, its table is already without this honor.
  if (season === ctx.server.season) return;
  const earlier = progress.unrevised.find(
    (each) => each.characterId === characterId && each.season === season,
  );
  if (earlier) earlier.honor -= honor;
  else progress.unrevised.push({ characterId, season, honor: -honor });
}

function takeKills(step: Step, from: Cursor): void {
  const { rows, next } = killsPage(step.ctx.store, step.job.killerId, from);
  const kills = rows.filter(({ voided }) => !voided);
  const payments = unvoidedPayments(step.ctx.store, kills);
  for (const payment of payments) reverseAward(step, payment);
  for (const id of new Set([...kills, ...payments].map(({ characterId }) => characterId)))
    takeBack(step.ctx, id, { kills, payments });
  const total = totalOf(payments);
  step.progress.taken.kills += total.kills;
  step.progress.taken.honor += total.honor;
  step.progress.kills = next;
  step.effortLeft -= rows.length;
}

function tellFeatures(
  { ctx, lines }: Step,
  reversals: VoidProgress["unrevised"],
  unrated?: { memberId: number; sinceMs: number },
): void {
  lines.push(
    ...ctx.features.flatMap((each) => each.onHonorVoided?.(ctx, reversals, unrated) ?? []),
  );
}

/** The matches still count toward the pair's record and daily limit. */
function unrateWins(step: Step, from: Cursor): void {
  const { ctx, job, progress } = step;
  const { rows, next } = winsPage(ctx.store, job.killerId, from);
  const wins = rows.filter(({ movedRatings }) => movedRatings);
  const [matchIds, losers] = [wins.map((win) => win.matchId), wins.map((win) => win.victimId)];
  unrateMatches(ctx.store, matchIds);
  removeUnfoundedRatings(ctx.store, losers);
  for (const { atMs } of wins) progress.sinceMs = Math.min(progress.sinceMs ?? atMs, atMs);
  progress.taken.ratedWins += wins.length;
  progress.wins = next;
  step.effortLeft -= rows.length * EFFORT.win;
  if (next || progress.sinceMs === null) return;
  removeUnfoundedRatings(ctx.store, [job.killerId]);
  beginRerating(ctx);
  tellFeatures(step, [], { memberId: job.killerId, sinceMs: progress.sinceMs });
}

/** `open` are contests that are taken however much the step has done. */
function takeContests(step: Step, open: VoidProgress["contests"]): void {
  const { ctx, job, progress } = step;
  for (const { name, voidable } of ctx.features) {
    if (!voidable) continue;
    let count = 0;
    const take = (key: number): void => {
      const took = voidable.take(ctx, key, job.victimId ?? undefined);
      count += Number(took);
      step.effortLeft -= took ? EFFORT.contest : EFFORT.emptyContest;
    };
    for (const key of open[name] ?? []) take(key);
    const keys = progress.contests[name] ?? [];
    while (step.effortLeft > 0 && keys.length > 0) for (const key of keys.splice(0, 1)) take(key);
    if (count === 0) continue;
    progress.tookContest = true;
    step.lines.push(voidable.report(count));
  }
}

function reviseSeasons(step: Step): void {
  const { unrevised } = step.progress;
  // Settling a tie in a season's table reads all of the member's kills.
  const effort = EFFORT.season + step.progress.taken.kills;
  const seasons = [...new Set(unrevised.map(({ season }) => season))]
    .sort((a, b) => a - b)
    .slice(0, Math.ceil(step.effortLeft / effort));
  const due = unrevised.filter(({ season }) => seasons.includes(season));
  tellFeatures(step, due);
  step.progress.unrevised = unrevised.filter((each) => !due.includes(each));
  step.effortLeft -= seasons.length * effort;
}

function restoreSeniority(step: Step): void {
  const { store } = step.ctx;
  for (const id of step.progress.demoted.splice(0, 1)) {
    const character = Characters.get(store, id);
    Characters.change(store, character, { seniority: -latestHonorAward(store, character) });
    // It reads all of the member's kills, so a large void gives it a step of its own.
    step.effortLeft -= step.progress.taken.kills;
  }
}

export function tookAnything({ taken, tookContest }: VoidProgress): boolean {
  return taken.kills + taken.ratedWins > 0 || tookContest;
}

function finish({ ctx: { store, nowMs }, job, progress }: Step): void {
  const { serverId, actorId, killerId: subjectId, victimId: otherId } = job;
  const act = { kind: "void", ...progress.taken } as const;
  if (tookAnything(progress))
    Audit.add(store, { serverId, atMs: nowMs, actorId, subjectId, otherId, act });
  Voids.remove(store, job);
}

/** Does one step. `open` is for the first: the contests that could gain a win before the next. */
export function advanceVoid(
  ctx: ServerContext,
  job: VoidJob,
  open: VoidProgress["contests"] = {},
): Pick<Step, "progress" | "lines"> & { done: boolean } {
  const progress = structuredClone(job.progress);
  const step: Step = { ctx, job, progress, effortLeft: EFFORT.step, lines: [] };
  while (step.effortLeft > 0 && progress.kills) takeKills(step, progress.kills);
  while (step.effortLeft > 0 && progress.wins) unrateWins(step, progress.wins);
  takeContests(step, open);
  if (step.effortLeft > 0 && progress.unrevised.length > 0) reviseSeasons(step);
  while (step.effortLeft > 0 && progress.demoted.length > 0) restoreSeniority(step);
  const { kills, wins, contests, unrevised, demoted } = progress;
  const done =
    !kills && !wins && [...Object.values(contests), unrevised, demoted].flat().length === 0;
  if (done) finish(step);
  else Voids.change(ctx.store, job, { progress });
  for (const feature of ctx.features) feature.onBoardChanged?.(ctx, false);
  return { progress, lines: step.lines, done };
}

/** One step of the oldest void. True means that more may be waiting. */
export function continueVoids(app: AppContext): boolean {
  const job = nextVoid(app.store);
  if (job) advanceVoid(serverContext(app, Servers.get(app.store, job.serverId)), job);
  return job !== undefined;
}
