import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** `npm run test:long` runs these, and `npm test` runs all the others. */
const LONG = [
  // Simulations, the balance table, and runs of thousands of steps.
  "test/simulation/*.test.ts",
  "test/rules/{balance,daily,melee-contract,odds,solver,transcript}.test.ts",
  "test/store/{batches,erasure,ranks}.test.ts",
  "test/tournaments/{every-size,fairness,league-simulation}.test.ts",
  "test/screens/{language,relic-pairs}.test.ts",
  "test/cli/simulate.test.ts",
  // The slowest tests of the built program, which start it many times or wait out an outage.
  "test/wire/{chats,clients,clock,connection,duels,event-kills,faults,gateway,hosting}.test.ts",
  "test/wire/{kills,outages,pictures,responses,setup,storage}.test.ts",
  "test/hosting/{backups,doctor,erase,installation,proxy,restrictions}.test.ts",
  "test/hosting/{suggested-commands,text-files,wal-backlog}.test.ts",
  "test/terminal/play.test.ts",
];

/** These replace modules, so they cannot share the ones that other files have loaded. */
const MOCKING = ["test/commands/controls.test.ts", "test/hosting/platform.test.ts"];

const common = {
  // Many tests start the built program. The limit is there to catch a hang, not to time anything.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
  isolate: false,
};

export default defineConfig({
  test: {
    // More than there are cores, since the wire tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...common,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [...LONG, ...MOCKING],
        },
      },
      { test: { ...common, name: "mocking", include: MOCKING, isolate: true } },
      { test: { ...common, name: "long", include: LONG } },
    ],
  },
});
