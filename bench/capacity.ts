import { NO_WAITING } from "../test/wire/load.js";
import { figure, table } from "./figures.js";
import { anyOf, attackIn, Rig } from "./rig.js";

const SERVERS = 5000;
const MEMBERS = 5;

export async function capacity(): Promise<void> {
  console.log(`One process in ${figure(SERVERS)} servers, on two shards`);
  const alone = await Rig.start();
  const idleAlone = await alone.usage();
  await alone.stop();

  const rig = await Rig.start({ servers: SERVERS });
  const idle = await rig.usage();
  await rig.set(NO_WAITING);
  const next = () => attackIn(anyOf(rig.servers), MEMBERS);
  await rig.run(30_000, next);
  const { perSecond, p99Ms, peakMiB } = await rig.run(30_000, next);
  await rig.stop();
  table([
    ["Idle in one server, MiB", figure(idleAlone.residentMiB)],
    ["Idle in all of them, MiB", figure(idle.residentMiB)],
    ["Attacks a second, spread over all", figure(perSecond)],
    ["p99 wait, ms", figure(p99Ms, 1)],
    ["Peak memory, MiB", figure(peakMiB)],
  ]);
}
