/** The thread that `WalBacklog` starts. It ends when it has nearly caught up, or at any message. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from "node:worker_threads";
import { connect } from "./connect.js";
import { CHECKPOINT_PAGES, checkpoint } from "./wal.js";

const TRY_EVERY_MS = 50;

const sqlite = connect(String(workerData), { fileMustExist: true });
try {
  sqlite.pragma("synchronous = FULL");
  while (!receiveMessageOnPort(parentPort as MessagePort)) {
    checkpoint(sqlite, "passive");
    const { busy, log, checkpointed } = checkpoint(sqlite, "noop");
    if (!busy && log - checkpointed < CHECKPOINT_PAGES / 4) break;
    await sleep(TRY_EVERY_MS);
  }
} finally {
  sqlite.close();
}
