/** The game's time: a source that may be standing still, plus all that has been skipped. */
export class Clock {
  #skippedMs = 0;

  constructor(private readonly source: () => number) {}

  readonly now = (): number => this.source() + this.#skippedMs;

  /**
   * Moves forward, stopping to `tick` so that deadlines pass in order. The steps are a second long
   * for ten minutes, which covers a duel's turns, and then lengthen so that a year passes quickly.
   */
  skip(spanMs: number, tick: () => void): void {
    for (let passedMs = 0; passedMs < spanMs; ) {
      const seconds = passedMs < 600_000 ? 1 : Math.floor(passedMs / 50_000);
      const stepMs = Math.min(seconds * 1000, spanMs - passedMs);
      passedMs += stepMs;
      this.#skippedMs += stepMs;
      tick();
    }
  }
}
