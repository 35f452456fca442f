/**
 * A turn has three phases, so that nobody misses one that they could not see.
 *
 * - unseen: until the message that opens it is delivered. If it never is, the match is void.
 * - running: until the deadline that the message shows.
 * - checking: the message is drawn once more, since only an edit tells the bot of a deletion. If it
 *   is still there the turn is missed, and if not the turn begins again.
 *
 * With no channel route and no token, nothing is drawn: a turn that was seen runs out, and the next
 * stays unseen until a press.
 */

import { matchSubject, redraw } from "../chat/live-messages/subjects.js";
import { awaitsPress } from "../chat/live-messages/tokens.js";
import type { AppContext } from "../context.js";
import { lastTickAtMs, liveClocks, setClock } from "../store/queries/match-clocks.js";
import { type Match, Matches } from "../store/queries/matches.js";
import { LOG_KEPT_MS, MINUTE_MS, SECOND_MS } from "../time.js";
import { formatOf, formatsThat, NO_CLOCK } from "./format.js";

const UNSEEN_TURNS = 3;
const UNSEEN_GRACE_MS = 10 * SECOND_MS;
const CHECK_WITHIN_MS = 10 * SECOND_MS;

/** After an outage every message is drawn again, and Discord may be slow to take them all. */
const UNSEEN_AFTER_OUTAGE_MS = 5 * MINUTE_MS;

/** A gateway can have been silent for this long before the outage was noticed. */
const LEAST_AFTER_OUTAGE_MS = 15 * SECOND_MS;

/** So that deleting the message over and over cannot stall a match for ever. */
const MOST_RESTARTS = 3;

/** A message that took longer than this to arrive shows too early a deadline, and is drawn again. */
const DEADLINE_DRIFT_MS = 3 * SECOND_MS;

/**
 * The changes that open a turn, whose clock starts when this revision has been delivered. A match
 * with no clock is deleted if it is left for as long as a finished one is kept.
 */
function unseenTurn(nowMs: number, turnMs: number, awaitedRevision = 0): Partial<Match> {
  if (turnMs === NO_CLOCK) return { keptUntilMs: nowMs + LOG_KEPT_MS };
  const deadlineAtMs = nowMs + UNSEEN_GRACE_MS + UNSEEN_TURNS * turnMs;
  return { clock: "unseen", deadlineAtMs, awaitedRevision };
}

/**
 * The changes that open a match's turn. An unattended one's clock starts at once, unless its message
 * cannot show the turn until someone presses.
 */
export function openTurn(app: AppContext, match: Match, awaitedRevision?: number): Partial<Match> {
  const [{ nowMs }, { turnMs }] = [app, match];
  const { unattended, waitsForGood } = formatOf(app, match);
  if (waitsForGood) return { keptUntilMs: null };
  return unattended && !awaitsPress(app, matchSubject(match))
    ? { clock: "running", deadlineAtMs: nowMs + turnMs }
    : unseenTurn(nowMs, turnMs, awaitedRevision);
}

/** The deadline for a message that is sent now. */
export function shownDeadlineMs(nowMs: number, { clock, deadlineAtMs, turnMs }: Match): number {
  if (clock === "unseen" || deadlineAtMs === null) return nowMs + turnMs;
  return clock === "checking" ? deadlineAtMs - CHECK_WITHIN_MS : deadlineAtMs;
}

/** The deadline for a private screen, which starts no clock: an unseen turn may be void before then. */
export function earliestDeadlineMs(nowMs: number, match: Match): number {
  return Math.min(shownDeadlineMs(nowMs, match), match.deadlineAtMs ?? Infinity);
}

export function startClock({ store, nowMs }: AppContext, match: Match): Match {
  if (match.clock !== "unseen") return match;
  return Matches.change(store, match, { clock: "running", deadlineAtMs: nowMs + match.turnMs });
}

/**
 * A move from elsewhere posts an unattended match again, where its message cannot be checked. That
 * message may have been deleted, so the other player is left at least half a turn, which in a slow
 * duel is half a day, to see the new one.
 */
export function leaveTimeToSee(app: AppContext, match: Match): void {
  const { clock, deadlineAtMs, turnMs } = match;
  if (clock !== "running" || !formatOf(app, match).unattended) return;
  const leastMs = app.nowMs + turnMs / 2;
  if ((deadlineAtMs ?? 0) < leastMs && awaitsPress(app, matchSubject(match)))
    Matches.change(app.store, match, { deadlineAtMs: leastMs });
}

export function startChecking(app: AppContext, match: Match): void {
  Matches.change(app.store, match, {
    clock: "checking",
    deadlineAtMs: app.nowMs + CHECK_WITHIN_MS,
    awaitedRevision: redraw(app, matchSubject(match)) ?? 0,
  });
}

/** The match's message now shows `revision`, which was drawn at `drawnAtMs`. */
export function onShown(app: AppContext, match: Match, revision: number, drawnAtMs: number): void {
  const { store, nowMs } = app;
  if (revision < match.awaitedRevision) return;
  if (match.clock === "checking") Matches.change(store, match, { deadlineAtMs: nowMs });
  if (match.clock !== "unseen") return;
  startClock(app, match);
  if (nowMs - drawnAtMs > DEADLINE_DRIFT_MS) redraw(app, matchSubject(match));
}

/**
 * An unattended turn has run out, and only a press can tell that its message is still there. Until
 * then it is unseen: it begins again if the message is posted anew, and is void if nothing comes.
 */
export function awaitProof({ store, nowMs }: AppContext, match: Match): void {
  Matches.change(store, match, { ...unseenTurn(nowMs, match.turnMs), restarts: 1 });
}

export function awaitsProof(app: AppContext, match: Match): boolean {
  return match.clock === "unseen" && match.restarts > 0 && !!formatOf(app, match).unattended;
}

/** Someone has pressed a button on the match's message, so a turn that waited for that is over. */
export function onPressed(app: AppContext, match: Match): void {
  if (awaitsProof(app, match))
    Matches.change(app.store, match, { clock: "running", deadlineAtMs: app.nowMs });
}

/** The match's message has been deleted, and nobody knows since when. */
export function onDeleted(app: AppContext, match: Match): void {
  if (match.clock === null || match.restarts >= MOST_RESTARTS) return;
  const turn = unseenTurn(app.nowMs, match.turnMs, redraw(app, matchSubject(match)));
  Matches.change(app.store, match, { ...turn, restarts: match.restarts + 1 });
}

/**
 * Adds the time since the last tick to each deadline, leaving between 15 s and one full turn. A turn
 * that its players take to be over is unseen again, if its message cannot be drawn to tell them.
 */
export function creditOutage(app: AppContext): void {
  const { store, nowMs } = app;
  const outageMs = nowMs - (lastTickAtMs(store) ?? 0);
  const unattended = formatsThat(app, "unattended");
  for (const match of liveClocks(store)) {
    const { clock, turnMs, deadlineAtMs } = match;
    const leftMs = clock === "checking" ? 0 : (deadlineAtMs ?? 0) + outageMs - nowMs;
    const looksOver = clock === "checking" || (deadlineAtMs ?? 0) < nowMs + LEAST_AFTER_OUTAGE_MS;
    const attended = !unattended.includes(match.format);
    if (clock === "unseen" || (attended && looksOver && awaitsPress(app, matchSubject(match)))) {
      const mostMs = UNSEEN_TURNS * turnMs;
      const unseenMs = clock === "unseen" ? Math.min(leftMs, mostMs) : mostMs;
      const waitMs = Math.max(UNSEEN_AFTER_OUTAGE_MS, unseenMs);
      setClock(store, { ...match, clock: "unseen", deadlineAtMs: nowMs + waitMs });
    } else {
      const creditedMs = Math.min(turnMs, Math.max(leftMs, LEAST_AFTER_OUTAGE_MS));
      setClock(store, { ...match, clock: "running", deadlineAtMs: nowMs + creditedMs });
    }
    // There can be thousands of unattended ones, and a deadline that shows early does them no harm.
    if (attended || looksOver) redraw(app, matchSubject(match));
  }
}
