import type { Exchange } from "../test/standin/discord.js";
import type { Message } from "../test/standin/messages.js";
import type { Interaction, Member } from "../test/standin/people.js";
import { load, NO_WAITING } from "../test/wire/load.js";
import { figure, table, verdict } from "./figures.js";
import { anyOf, below, IN_FLIGHT, Rig, twoBelow, type Usage } from "./rig.js";

const TOTAL = 1_000_000;
const STEP = 100_000;
const WARM_STEPS = 2;
const SERVERS = 100;
const MEMBERS = 100;
/** Messages and tokens that the stand-in keeps, for presses and for the bot's edits. */
const REMEMBERED = 20_000;

const LINES = [
  ...Array(10).fill("/attack @"),
  ...["/honor", "/honor all-time", "/sheet", "/sheet @", "/log", "/why", "/rules", "/shop"],
  ...["/equip chain", "/equip sword", "/inventory", "/spar", "/duel @", "/replay"],
];

export async function memory(): Promise<void> {
  console.log(`${figure(TOTAL)} mixed interactions`);
  const rig = await Rig.start({ servers: SERVERS, nodeFlags: ["--expose-gc"] });
  await rig.set([...NO_WAITING, "turn-time 5"]);
  const recent: Exchange[] = [];
  const pairs = new WeakMap<Interaction, Member[]>();
  const withButtons: { message: Message; pair: Member[] }[] = [];
  let settled = 0;
  let late = 0;

  function next(): Interaction {
    const { message, pair } = anyOf(withButtons) ?? {};
    const button = message && anyOf(message.buttons.filter(({ disabled }) => !disabled));
    if (button?.label && message && pair && below(10) < 3) {
      return anyOf(message.isPrivate ? pair.slice(0, 1) : pair).presses(message, button.label);
    }
    const server = anyOf(rig.servers);
    const [member, other] = twoBelow(MEMBERS).map((n) => server.member(`Player${n}`)) as [
      Member,
      Member,
    ];
    if (below(10) < 3) return member.completes("/equip pl");
    const interaction = member.types(anyOf(LINES).replace("@", `@${other.name}`));
    pairs.set(interaction, [member, other]);
    return interaction;
  }

  function onSettled(exchange: Exchange): void {
    const { interaction, message, response } = exchange;
    if (!response) late++;
    const pair = pairs.get(interaction);
    if (pair && message?.buttons.length && withButtons.push({ message, pair }) > 500)
      withButtons.shift();
    const slot = settled++ % REMEMBERED;
    if (recent[slot]) rig.discord.forget(recent[slot]);
    recent[slot] = exchange;
  }

  const samples: Usage[] = [];
  table([["After    ", "Heap, MiB", "Resident, MiB"]]);
  while (settled < TOTAL) {
    let left = STEP;
    await load(rig.discord, IN_FLIGHT, () => (left-- > 0 ? next() : undefined), onSettled);
    const usage = await rig.usage();
    samples.push(usage);
    const [heap, resident] = [figure(usage.heapMiB, 1), figure(usage.residentMiB, 1)];
    table([[figure(settled).padStart(9), heap.padStart(9), resident.padStart(13)]]);
  }
  await rig.stop();
  console.log(`  ${figure(late)} were answered too late`);

  for (const [name, key] of [
    ["heap", "heapMiB"],
    ["resident memory", "residentMiB"],
  ] as const) {
    const growth = (samples.at(-1)?.[key] ?? 0) / (samples[WARM_STEPS - 1]?.[key] ?? 0);
    const measure = `${name} ended at ${figure(growth, 2)} times its size after ${figure(WARM_STEPS * STEP)}`;
    verdict(measure, "flat, taken as 1.1 at most", growth <= 1.1);
  }
}
