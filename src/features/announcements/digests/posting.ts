/** When `daily-channel` gets its posts. Each is a live message, so that a name can be taken out later. */

import { type LiveKind, showLive } from "../../../core/chat/live-messages/subjects.js";
import { type AppContext, type ServerContext, serverContext } from "../../../core/context.js";
import type { Tick } from "../../../core/feature.js";
import { latestDeliveryProblem } from "../../../core/people/audit.js";
import { markStale } from "../../../core/store/queries/live-messages.js";
import { Audit } from "../../../core/store/queries/log.js";
import type { Member } from "../../../core/store/queries/people.js";
import { Servers } from "../../../core/store/queries/servers.js";
import { dateOf, dayOf, MINUTE_MS } from "../../../core/time.js";
import {
  type Digest,
  Digests,
  digestsNaming,
  digestsOn,
  type Schedule,
  Schedules,
  scheduleDueBy,
  scheduleOf,
} from "../queries.js";
import { dayDigest, mondayOf, nameOf, searchUpsets, weekDigest } from "./facts.js";
import { digestMessage } from "./views.js";

/** For a server that Discord cannot reach, or that has removed the bot. */
const UNREACHABLE_WAIT_MS = 10 * MINUTE_MS;

/** Brings the schedule in line with the settings. A channel that lacks today's post then gets it. */
export function scheduleDigests(ctx: ServerContext): void {
  const { store, server, settings, nowMs } = ctx;
  const schedule = scheduleOf(store, { serverId: server.id });
  if (settings.dailyChannel === null) {
    if (schedule) Schedules.remove(store, schedule);
  } else if (schedule) Schedules.change(store, schedule, { dueAtMs: nowMs });
  else Schedules.add(store, { serverId: server.id, dueAtMs: nowMs, mondayMs: mondayOf(ctx) });
}

function post(ctx: ServerContext, channelId: string, facts: Digest["facts"]): void {
  const row = { serverId: ctx.server.id, channelId, dateMs: dateOf(ctx), facts };
  showLive(ctx, { kind: "digest", subjectId: Digests.add(ctx.store, row) }, channelId);
}

/** Posts only what is current, however long the bot was away. A busy week's recap takes several steps. */
function advance(ctx: ServerContext, schedule: Schedule, channelId: string): void {
  const { store, server } = ctx;
  const mondayMs = Math.max(schedule.mondayMs, mondayOf(ctx));
  if (schedule.mondayMs < mondayMs) {
    const { search, done } = searchUpsets(ctx, schedule.search);
    if (!done) {
      Schedules.change(store, schedule, { search, dueAtMs: ctx.nowMs });
      return;
    }
    const recap = weekDigest(ctx, search.best);
    if (recap) post(ctx, channelId, recap);
  }
  const posted = digestsOn(store, { serverId: server.id, dateMs: dateOf(ctx) }).some(
    (digest) => digest.facts.kind === "day" && digest.channelId === channelId,
  );
  if (!posted) post(ctx, channelId, dayDigest(ctx));
  Schedules.change(store, schedule, { dueAtMs: dayOf(ctx).endMs, mondayMs, search: null });
}

/** One step for one server. True means that more may be due. */
export function postDigests(app: AppContext, { attempt }: Tick): boolean {
  const { store, nowMs } = app;
  const due = scheduleDueBy(store, nowMs);
  if (!due) return false;
  // Put off first, so that a fault in one server does not keep the others waiting.
  const schedule = Schedules.change(store, due, { dueAtMs: nowMs + UNREACHABLE_WAIT_MS });
  attempt("making a digest", () => {
    const ctx = serverContext(app, Servers.get(store, schedule.serverId));
    const { dailyChannel } = ctx.settings;
    if (dailyChannel === null) Schedules.remove(store, schedule);
    else if (ctx.guildCache && ctx.server.removedAtMs === null)
      advance(ctx, schedule, dailyChannel);
  });
  return true;
}

export const liveDigest: LiveKind = {
  draw(ctx, id) {
    const { facts, dateMs, channelId } = Digests.get(ctx.store, id);
    return {
      view: (t) => digestMessage(t, facts, dateMs, (featured) => nameOf(ctx, featured)),
      number: 0,
      final: true,
      postable: dateMs === dateOf(ctx) && channelId === ctx.settings.dailyChannel,
    };
  },
  onUnposted(ctx, id, channelId) {
    const { store, server, nowMs } = ctx;
    Digests.change(store, Digests.get(store, id), { channelId: null });
    if (latestDeliveryProblem(ctx)?.kind === "daily-failed") return;
    Audit.add(store, {
      serverId: server.id,
      atMs: nowMs,
      act: { kind: "daily-failed", channelId },
    });
  },
};

export function redrawDigestsNaming({ store, server }: ServerContext, { id }: Member): void {
  markStale(store, ["digest"], digestsNaming(server.id, id));
}
