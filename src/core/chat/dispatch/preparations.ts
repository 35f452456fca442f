/** By then every interaction that waited has been answered, or dropped as too late. */
const ABANDONED_AFTER_MS = 60_000;

/**
 * Long work that interactions wait for, done a slice at a time so that nobody else waits. It is
 * stored only by its last step, so after a restart it is begun again.
 */
export class Preparations {
  readonly #begun = new Map<string, { steps: Generator<void, unknown>; atMs: number }>();
  /** When each waiting interaction last had a slice, by its id. */
  readonly #waiting = new Map<string, number>();

  isWaiting(interactionId: string): boolean {
    return this.#waiting.has(interactionId);
  }

  /** Whether it was waiting. It waits again only if its next slice does not finish the work. */
  resume(interactionId: string): boolean {
    return this.#waiting.delete(interactionId);
  }

  /** Works for about `sliceMs`, going on from any work with the same key. It gives nothing until done. */
  advance<T>(
    interactionId: string,
    work: { key: string; steps: Generator<void, T> },
    nowMs: number,
    sliceMs: number,
  ): { value: T } | undefined {
    const { steps } = this.#begun.get(work.key) ?? work;
    this.#begun.delete(work.key);
    const untilMs = performance.now() + sliceMs;
    do {
      const { done, value } = steps.next();
      if (done) return { value: value as T };
    } while (performance.now() < untilMs);
    this.#begun.set(work.key, { steps, atMs: nowMs });
    this.#waiting.set(interactionId, nowMs);
    return undefined;
  }

  forgetAbandoned(nowMs: number): void {
    const beforeMs = nowMs - ABANDONED_AFTER_MS;
    for (const [key, { atMs }] of this.#begun) if (atMs < beforeMs) this.#begun.delete(key);
    for (const [id, atMs] of this.#waiting) if (atMs < beforeMs) this.#waiting.delete(id);
  }
}
