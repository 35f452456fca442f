/** Picks the jobs to send next. Servers take turns, so that one's backlog holds up no other. */

import {
  dueJobs,
  nextServerWithDueJob,
  type OutboxJob,
  sendsUnderWay,
} from "../../store/queries/outbox.js";
import { prepared, type Store } from "../../store/store.js";

const JOBS_A_BATCH = 12;

/** The rest of a server's backlog stays on disk, and is not drawn until there is room. */
const MOST_UNDER_WAY_A_SERVER = 128;

const lastServed = prepared(() => ({ serverId: 0 }));

/** Each server with a job that is due, once: those after `lastId`, and then from the first again. */
function* serversAfter(store: Store, nowMs: number, lastId: number): Generator<number> {
  const after = (id: number): number | undefined => nextServerWithDueJob(store, nowMs, id);
  const first = after(0);
  if (first === undefined) return;
  for (let id = after(lastId); id !== undefined; id = after(id)) yield id;
  for (let id: number | undefined = first; id !== undefined && id <= lastId; id = after(id))
    yield id;
}

/** A batch is shared equally. `more` says that it may have left out a job that could be sent now. */
export function nextJobs(store: Store, nowMs: number): { jobs: OutboxJob[]; more: boolean } {
  const last = lastServed(store);
  const served: { serverId: number; room: number }[] = [];
  for (const serverId of serversAfter(store, nowMs, last.serverId)) {
    const room = MOST_UNDER_WAY_A_SERVER - sendsUnderWay(store, nowMs, serverId);
    if (room <= 0) continue;
    last.serverId = serverId;
    if (served.push({ serverId, room }) === JOBS_A_BATCH) break;
  }
  const share = Math.floor(JOBS_A_BATCH / served.length);
  const shares = served.map(({ serverId, room }) =>
    dueJobs(store, nowMs, serverId, Math.min(room, share)),
  );
  return { jobs: shares.flat(), more: shares.some(({ length }) => length === share) };
}
