/** Checks on a running bot: the health endpoint, and a scan of the database for damage. */

import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import type { HostLog } from "../../core/chat/messages.js";
import { damageMark } from "../../core/store/file/database.js";
import { DamageError, type DatabaseError } from "../../core/store/file/errors.js";
import { commandLine, packageRoot } from "../../core/store/file/installation.js";
import type { Health } from "../../transports/discord/gateway.js";
import { Fatal } from "../exit.js";

/** Serves `/health`: 200 when every check passes, and 503 otherwise. Returns what stops it. */
export async function serveHealth(
  port: number,
  host: string | undefined,
  checks: () => Health,
): Promise<() => void> {
  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0];
    if (path !== "/health" && path !== "/") {
      response.writeHead(404).end();
      return;
    }
    const results = checks();
    const ok = results.gateway && results.database && !results.rateLimited;
    response.writeHead(ok ? 200 : 503, { "content-type": "application/json" });
    response.end(`${JSON.stringify({ ok, ...results })}\n`);
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Fatal(
      "config",
      `The health endpoint cannot listen on ${host ?? "*"}:${port} (${code}). Change HEALTH_HOST or HEALTH_PORT, which wins over PORT.`,
    );
  }
  return (): void => {
    server.close();
    server.closeAllConnections();
  };
}

/** Runs an optional step and ignores its failure, such as on a full disk or in a container. */
function tolerating(step: () => void): void {
  try {
    step();
  } catch {}
}

/**
 * Reads a large database for damage in a process of its own, so that nobody waits for it. It
 * resolves only if there is some, and marks the file so that the next start refuses it.
 */
export function findDamage(
  path: string,
  log: HostLog,
  signal: AbortSignal,
): Promise<DatabaseError> {
  const program = join(packageRoot, "dist/src/cli/host/check-process.js");
  return new Promise((resolve) => {
    const { pid } = execFile(process.execPath, [program, path], { signal }, (error, fault) => {
      if (signal.aborted) return;
      if (error)
        log.warn(
          { cause: error.message },
          `The database could not be checked for damage. To check it, run: ${commandLine("doctor")}`,
        );
      else if (fault === "") log.info({ path }, "Checked the database");
      else {
        tolerating(() => writeFileSync(damageMark(path), ""));
        resolve(new DamageError(path, fault));
      }
    });
    if (pid) tolerating(() => setPriority(pid, constants.priority.PRIORITY_LOW));
  });
}
