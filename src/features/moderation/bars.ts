/** Bars: making, changing and lifting one, and ending those whose time is up. */

import {
  type AppContext,
  type MemberContext,
  type ServerContext,
  serverContext,
} from "../../core/context.js";
import { isBeingPurged } from "../../core/maintenance.js";
import { recordAction } from "../../core/people/audit.js";
import { oneLine } from "../../core/people/names.js";
import { noteRestriction } from "../../core/people/restrictions.js";
import { relist } from "../../core/people/standing.js";
import type { Refusal } from "../../core/refusals.js";
import {
  type Bar,
  barOf,
  REASON_LIMIT,
  storeReason,
} from "../../core/store/queries/bar-reasons.js";
import { Audit } from "../../core/store/queries/log.js";
import { type Member, Members } from "../../core/store/queries/people.js";
import { Servers } from "../../core/store/queries/servers.js";
import { DAY_MS, MINUTE_MS } from "../../core/time.js";
import { readLength } from "../../core/typed/lengths.js";
import type { Moderated } from "./moderation.js";
import { barsEndedBy } from "./queries.js";

export const BAR_LENGTHS_MS = { least: MINUTE_MS, most: 365 * DAY_MS } as const;

/** A bar voids their matches, and takes them off the boards until it is lifted. Nothing is deleted. */
export function applyBar(
  ctx: ServerContext,
  member: Member,
  barred: boolean,
  {
    untilMs = null,
    reasonTextId = null,
  }: { untilMs?: number | null; reasonTextId?: number | null } = {},
): void {
  if (barred) for (const feature of ctx.features) feature.onMemberRemoved?.(ctx, member, "barred");
  const terms = { barred, barredUntilMs: untilMs, barReasonTextId: reasonTextId };
  relist(ctx, Members.change(ctx.store, member, terms));
  for (const feature of ctx.features) feature.onBoardChanged?.(ctx, true);
  noteRestriction(ctx, "bar", member, barred, untilMs);
}

/** The reply says the length back, since `7` or `3m` may not have been read as it was meant. */
export type NewBar = Bar & { lengthMs: number | null; replaces: boolean };

/**
 * Bars a member from now, in place of any bar that they have, whose reason stays unless another is
 * given. A bare number is in days.
 */
export function barMember(
  ctx: MemberContext,
  { member, name }: Moderated,
  typed: { length: string | undefined; reason: string | undefined },
): NewBar | Refusal {
  const { store, nowMs } = ctx;
  let untilMs: number | null = null;
  if (typed.length !== undefined) {
    const lengthMs = readLength(typed.length, DAY_MS) ?? 0;
    if (lengthMs < BAR_LENGTHS_MS.least || lengthMs > BAR_LENGTHS_MS.most)
      return { refused: "bad-bar-length", typed: typed.length };
    untilMs = nowMs + lengthMs;
  }
  // Dispatch refuses a longer one, but it counts the characters of another normal form.
  const reason = [...oneLine(typed.reason ?? "")].slice(0, REASON_LIMIT).join("") || null;
  if (member.barred && member.barredUntilMs === null && untilMs === null && reason === null)
    return { refused: "bar-unchanged", name, barred: true };
  const reasonTextId = reason === null ? null : storeReason(store, reason);
  const entryId = recordAction(ctx, { kind: "bar", untilMs: untilMs ?? undefined }, member);
  Audit.change(store, Audit.get(store, entryId), { reasonTextId });
  applyBar(ctx, member, true, { untilMs, reasonTextId: reasonTextId ?? member.barReasonTextId });
  return {
    untilMs,
    reason: reason ?? barOf(store, member).reason,
    lengthMs: untilMs === null ? null : untilMs - nowMs,
    replaces: member.barred,
  };
}

export function unbarMember(ctx: MemberContext, { member, name }: Moderated): Refusal | undefined {
  if (!member.barred) return { refused: "bar-unchanged", name, barred: false };
  recordAction(ctx, { kind: "unbar" }, member);
  applyBar(ctx, member, false);
  return undefined;
}

const BARS_A_STEP = 3;

/** An outage does not lengthen a bar. True means that there may be more. */
export function endDueBars(app: AppContext): boolean {
  const { store, nowMs } = app;
  const due = barsEndedBy(store, nowMs, BARS_A_STEP);
  for (const member of due.map((id) => Members.get(store, id))) {
    const server = Servers.get(store, member.serverId);
    if (isBeingPurged(server)) Members.change(store, member, { barredUntilMs: null });
    else applyBar(serverContext(app, server), member, false);
  }
  return due.length === BARS_A_STEP;
}
