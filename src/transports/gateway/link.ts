import type { HostLog } from "../../chat/traffic.js";

/** How late a heartbeat's acknowledgement may be. The library waits for a whole further beat. */
const ACK_GRACE_MS = 5000;
const WARN_EVERY_MS = 5 * 60_000;

/** Whether one shard can hear players, and what the host is told when it cannot. */
export class Link {
  /** Discord has said hello on the present socket. */
  open = false;
  /** Logged in, with no heartbeat overdue. */
  up = false;
  /** Sockets that have closed since the last login or resume. */
  closes = 0;
  /** The latest reason for a socket's failure. */
  cause: string | undefined;

  private loggedIn = false;
  private beatEveryMs = 0;
  private ackTimer: NodeJS.Timeout | undefined;
  private lostAtMs = 0;
  private warnedAtMs = 0;

  constructor(
    private readonly shard: number,
    private readonly log: HostLog,
    private readonly onChange: () => void,
  ) {}

  arrived(): void {
    this.loggedIn = true;
    this.closes = 0;
    this.cause = undefined;
    this.setUp(true);
  }

  /** The socket's first heartbeat has just been sent. */
  beating(everyMs: number): void {
    this.beatEveryMs = everyMs;
    this.expectAck(0);
  }

  acknowledged(): void {
    this.expectAck(this.beatEveryMs);
    if (this.up || !this.loggedIn) return;
    this.log.info({ shard: this.shard }, "The gateway answers again");
    this.setUp(true);
  }

  closed(): void {
    clearTimeout(this.ackTimer);
    this.open = this.loggedIn = false;
    this.beatEveryMs = 0;
    this.closes++;
    this.setUp(false);
  }

  /** While the network is down a shard tries twice a second, which is not worth a line each. */
  warnOfClose(code: number): void {
    const nowMs = Date.now();
    const fields = { shard: this.shard, code, cause: this.cause };
    if (this.closes === 1) {
      this.lostAtMs = this.warnedAtMs = nowMs;
      this.log.warn(fields, "Lost the gateway, and reconnecting");
    } else if (nowMs - this.warnedAtMs >= WARN_EVERY_MS) {
      this.warnedAtMs = nowMs;
      const minutes = Math.floor((nowMs - this.lostAtMs) / 60_000);
      this.log.warn({ ...fields, minutes }, "The gateway is still out of reach");
    }
  }

  private expectAck(beatInMs: number): void {
    clearTimeout(this.ackTimer);
    if (this.beatEveryMs === 0) return;
    this.ackTimer = setTimeout(() => {
      if (this.up) this.log.warn({ shard: this.shard }, "The gateway has gone silent");
      this.setUp(false);
    }, beatInMs + ACK_GRACE_MS).unref();
  }

  private setUp(up: boolean): void {
    this.up = up;
    this.onChange();
  }
}
