/** How much of a duel was reading, and how much was dice. It goes by the records alone. */
import { alter, type Bout, openBout } from "../bout.js";
import type { Dice } from "../dice.js";
import type { FightEvent } from "../events.js";
import { foeOf, type Pair, type Seat } from "../fighter.js";
import { type Dealt, damageOf } from "./average-damage.js";
import type { Setup } from "./setup.js";
import { bySeat, combatantAt, type Ending, openDuel } from "./state.js";
import type { RoundRecord } from "./step.js";

export interface Tally extends Dealt {
  /** Rounds in which this seat's move beat the foe's. A missed turn is no read. */
  reads: number;
  /** Rolls for the edge that it won on equal stances. */
  contests: number;
}

export interface Luck {
  /** Whose side the figures take: the winner's, or the first seat's if nobody won. */
  seat: Seat;
  /** The averages are rounded, so that `net` is the sum of what is shown. */
  tallies: Pair<Tally>;
  /** Damage dealt above the average, less the foe's. */
  net: number;
  /** The dice count as even while `net` is nearer to 0 than this. */
  margin: number;
  /**
   * What won the duel. `despite` is reading against bad dice, and `rolls` the rolls for the edge.
   * A duel that did not end in a kill is always `neither`.
   */
  verdict: "reading" | "both" | "despite" | "dice" | "rolls" | "neither";
}

/** `margin`, as a share of the fighters' mean hit points. */
const TELLING_SHARE = 0.2;

const NO_DICE: Dice = {
  roll() {
    throw new Error("A duel is tallied without rolling");
  },
};

/** The events whose `hp` is that of their own seat. */
const ON_SELF: readonly FightEvent["kind"][] = ["cure", "potion", "grace", "acid"];

/** Applies an event's hit points and wear to the bout, since later blows depend on them. */
function follow(bout: Bout, event: FightEvent): void {
  const onSelf = event.kind === "relic" ? event.does !== "damage" : ON_SELF.includes(event.kind);
  const target = onSelf ? event.by : foeOf(event.by);
  if ("hp" in event) alter(bout, target, { hp: event.hp[1] });
  if (event.kind === "swing" && event.damage?.marked)
    alter(bout, target, { wear: event.damage.marked });
}

function talliesOf(setup: Setup, records: readonly RoundRecord[]): Pair<Tally> {
  const tallies = bySeat(() => ({ reads: 0, contests: 0, dealt: 0, average: 0 }));
  const opening = openDuel(setup);
  const bout = openBout(
    bySeat((seat) => combatantAt(setup, opening, seat)),
    setup.rules,
    NO_DICE,
  );
  /** The first round in which each seat's mirror images are gone. */
  const imagesEnd: [number, number] = [0, 0];
  for (const { round: number, read, moves, events } of records) {
    if (!read) continue;
    if (read.edge !== null && read.why !== "missed")
      tallies[read.edge][read.why === "contest" ? "contests" : "reads"]++;
    const round = { setup, state: { ...opening, round: number }, read, bout };
    const swung = new Set<Seat>();
    for (const event of events) {
      const { by } = event;
      const screened = number < imagesEnd[foeOf(by)];
      const move = moves[by] ?? "missed";
      const damage = damageOf(event, { round, move, first: !swung.has(by), screened });
      // Acid is recorded under the one that it burns.
      const tally = tallies[event.kind === "acid" ? foeOf(by) : by];
      tally.dealt += damage?.dealt ?? 0;
      tally.average += damage?.average ?? 0;

      follow(bout, event);
      if (event.kind === "swing" || event.kind === "image") swung.add(by);
      if (event.kind === "images") imagesEnd[by] = number + event.rounds;
      if (event.kind === "image" && event.imagesLeft === 0) imagesEnd[foeOf(by)] = 0;
    }
  }
  return bySeat((seat) => ({ ...tallies[seat], average: Math.round(tallies[seat].average) }));
}

function verdictOn(
  readLead: number,
  rollLead: number,
  net: number,
  margin: number,
): Luck["verdict"] {
  if (net >= margin) return readLead > 0 ? "both" : "dice";
  if (rollLead > Math.max(0, readLead)) return "rolls";
  if (readLead <= 0) return "neither";
  return net <= -margin ? "despite" : "reading";
}

/** Weighs reading against dice. Undefined for a duel that was void or had no fought round. */
export function luckOf(
  setup: Setup,
  records: readonly RoundRecord[],
  { kind, winner }: Ending,
): Luck | undefined {
  if (kind === "void" || !records.some(({ read }) => read)) return undefined;
  const tallies = talliesOf(setup, records);
  const seat = winner ?? 0;
  const [own, foes] = [tallies[seat], tallies[foeOf(seat)]];
  const net = own.dealt - own.average - (foes.dealt - foes.average);
  const [first, second] = bySeat((each) => setup.duellists[each].fighter.maxHp);
  const margin = Math.max(2, Math.round((TELLING_SHARE * (first + second)) / 2));
  const verdict =
    kind === "kill"
      ? verdictOn(own.reads - foes.reads, own.contests - foes.contests, net, margin)
      : "neither";
  return { seat, tallies, net, margin, verdict };
}
