/**
 * One HTTP request with a short answer, through undici's handler interface. Its `request` makes a
 * stream and needs an abort signal, which together cost as much again as the sending.
 */
import { type Dispatcher, util } from "undici";

export interface Reply {
  status: number;
  /** Read only for a failure. */
  headers: Record<string, string | string[]>;
  body: Buffer[];
}

/** Rejects at a network error, or when `withinMs` have passed without the whole reply. */
export function post(
  agent: Dispatcher,
  request: Dispatcher.DispatchOptions,
  withinMs: number,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const reply: Reply = { status: 0, headers: {}, body: [] };
    let abort: ((error: Error) => void) | undefined;
    let late: Error | undefined;
    const timer = setTimeout(() => {
      late = new Error("No answer came in time");
      reject(late);
      abort?.(late);
    }, withinMs);
    agent.dispatch(request, {
      onConnect(abortRequest): void {
        abort = abortRequest;
        if (late) abort(late);
      },
      onHeaders(status, rawHeaders): boolean {
        reply.status = status;
        if (status >= 300) reply.headers = util.parseHeaders(rawHeaders);
        return true;
      },
      onData(chunk): boolean {
        reply.body.push(chunk);
        return true;
      },
      onComplete(): void {
        clearTimeout(timer);
        resolve(reply);
      },
      onError(error): void {
        clearTimeout(timer);
        reject(error);
      },
    });
  });
}
