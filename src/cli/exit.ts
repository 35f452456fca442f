/** Listed in docs/hosting.md. The systemd unit names those that a restart cannot mend. */
export const exitCodes = {
  failure: 1,
  usage: 2,
  config: 3,
  token: 4,
  gateway: 5,
  database: 6,
  locked: 7,
  install: 8,
  unreachable: 9,
  later: 10,
} as const;

/** Ends the program with one line, which names the cause and the fix, and no stack trace. */
export class Fatal extends Error {
  readonly exitCode: number;

  constructor(reason: keyof typeof exitCodes, line: string) {
    super(line);
    this.exitCode = exitCodes[reason];
  }
}
