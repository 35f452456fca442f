/** What relics do in a round. Each act is an event, so the log, the screens and Why? all have it. */
import { alter, type Bout, heal, victor, wound } from "../bout.js";
import { type Round, spendsSignature } from "../duel/blows.js";
import type { Move } from "../duel/moves.js";
import { isBeaten, outReads } from "../duel/read.js";
import { counterTo } from "../duel/stances.js";
import type { SeatState } from "../duel/state.js";
import type { FightEvent, RelicAct } from "../events.js";
import { foeOf, SEATS, type Seat } from "../fighter.js";
import { enchant, magicOf } from "../magic/lingering.js";
import { type Effect, STANCE_BARS } from "./clauses.js";
import { type Due, dueClauses, type PastTurn, type Scene, tieWinner } from "./cues.js";

/** How the round has gone for a seat. */
export function turnOf({ setup, read }: Round, seat: Seat): PastTurn {
  const stance = read.stances[seat];
  if (!stance) return { stance, outcome: null };
  if (outReads(read, seat)) return { stance, outcome: "won" };
  return { stance, outcome: isBeaten(setup, read, seat) ? "lost" : "tied" };
}

function sceneOf(round: Round, seat: Seat): Scene {
  const { setup, state, read } = round;
  const { stance, outcome } = turnOf(round, seat);
  return { setup, state, seat, edge: read.edge === seat, stance, outcome };
}

function dueIn({ bout }: Round, scene: Scene, ...effects: Effect[]): Due[] {
  return dueClauses(scene, bout.sides[scene.seat].condition, effects);
}

/** Logs an act, and counts it against the clause's limit. */
function note(bout: Bout, by: Seat, { relic, clause }: Due, act: RelicAct): void {
  bout.events.push({ kind: "relic", by, relic, ...act });
  if (clause.uses === undefined) return;
  const { relicUses } = bout.sides[by].condition;
  alter(bout, by, { relicUses: { ...relicUses, [relic]: (relicUses?.[relic] ?? 0) + 1 } });
}

/** Moves hit points. `blow` is the damage of the turn that has just been taken. */
function moveShare(bout: Bout, by: Seat, due: Due, blow: number): void {
  if (!("percent" in due.clause)) return;
  const { does, percent, of } = due.clause;
  const [own, foe] = [bout.sides[by], bout.sides[foeOf(by)]];
  const base = {
    dealt: blow,
    taken: blow,
    "own hp": own.fighter.maxHp,
    "foe hp": foe.fighter.maxHp,
  }[of];
  const share = Math.ceil((base * percent) / 100);
  const room = own.fighter.maxHp - own.condition.hp;
  const most = {
    damage: foe.condition.hp && share,
    cost: own.condition.hp - 1,
    heal: room,
    rise: room,
  };
  const amount = Math.min(share, most[does]);
  if (amount <= 0) return;
  const hp =
    does === "heal" || does === "rise"
      ? heal(bout, by, amount)
      : wound(bout, does === "cost" ? by : foeOf(by), amount);
  note(bout, by, due, { does, percent, of, base, amount, hp });
}

/** A share of the damage taken answers the foe's turn. Any other clause follows the holder's own. */
function answersFoe({ clause }: Due): boolean {
  return "of" in clause && clause.of === "taken";
}

/** Raises whoever has just fallen, if a relic of theirs does so. */
export function raiseFallen(round: Round): void {
  for (const seat of SEATS) {
    if (!round.setup.duellists[seat].relics || round.bout.sides[seat].condition.hp > 0) continue;
    const [due] = dueIn(round, sceneOf(round, seat), "rise");
    if (due) moveShare(round.bout, seat, due, 0);
  }
}

/** Logs the relic that settled the read, if one did. */
export function noteTieWon({ setup, state, read, bout }: Round): void {
  if (read.why !== "relic" || read.edge === null) return;
  const due = tieWinner(setup, state, read.edge, read.stances[read.edge]);
  if (due) note(bout, read.edge, due, { does: "win tie" });
}

/** Whether a relic of the foe's stops the swings that the seat is about to take. If so, it is logged. */
export function stopsSwings(round: Round, by: Seat): boolean {
  const foe = foeOf(by);
  if (!round.setup.duellists[foe].relics) return false;
  const [due] = dueIn(round, sceneOf(round, foe), "stop");
  if (due) note(round.bout, foe, due, { does: "stop" });
  return due !== undefined;
}

/** What an effect on the next round comes to, or nothing if it would change nothing. */
function aftermathOf(round: Round, by: Seat, move: Move, does: Effect): RelicAct | undefined {
  const { setup, state, read, bout } = round;
  const [own, foes] = [read.stances[by], read.stances[foeOf(by)]];
  switch (does) {
    case "renew": {
      const spent = state.seats[by].signatureSpent || spendsSignature(setup, read, by, move);
      return spent && !relicActs(bout.events, by, does).length ? { does } : undefined;
    }
    case "recall":
      return magicOf(bout, by).slotsSpent > 0 ? { does } : undefined;
    case "steady":
      return { does };
    case "unbalance":
      return foes ? { does, stance: foes } : undefined;
    case "pin":
      return own ? { does, stance: counterTo(own) } : undefined;
    case "stumble":
      return own ? { does, stance: own } : undefined;
    default:
      return undefined;
  }
}

function prepareNextRound(round: Round, scene: Scene, move: Move): void {
  const { bout } = round;
  const by = scene.seat;
  for (const due of dueIn(round, scene, "renew", "recall", "steady", ...STANCE_BARS)) {
    const act = aftermathOf(round, by, move, due.clause.does);
    if (!act) continue;
    if (act.does === "recall") enchant(bout, by, { slotsSpent: magicOf(bout, by).slotsSpent - 1 });
    note(bout, by, due, act);
  }
}

/** A turn that has just been taken. */
export interface TakenTurn {
  by: Seat;
  move: Move;
  /** The foe's hit points as it began. */
  foeHp: number;
  /** Takes one more swing. Absent if the foe is out of reach, or has stopped the swings. */
  swing: (() => void) | undefined;
}

/**
 * Ends a turn. The actor's relics swing, add their damage, heal, take their cost and prepare the next
 * round, in that order. Then the foe's relics answer the damage. Shares of the damage dealt add up,
 * and do not compound.
 */
export function actAfterTurn(round: Round, { by, move, foeHp, swing }: TakenTurn): void {
  const { bout, inMelee } = round;
  const foe = foeOf(by);
  const dealt = (): number => foeHp - bout.sides[foe].condition.hp;
  const swingMissed = bout.events.some(
    (event) => event.kind === "swing" && event.by === by && event.outcome !== "hit",
  );
  // Not a spread, which is much slower in a simulation.
  const scene = Object.assign(sceneOf(round, by), { move, swingMissed });
  const shares = (...effects: Effect[]): Due[] =>
    dueIn(round, scene, ...effects).filter((due) => !answersFoe(due));

  for (const due of dueIn(round, scene, "swing")) {
    if (!swing || victor(bout) !== undefined) break;
    note(bout, by, due, { does: "swing" });
    swing();
  }
  const blow = dealt();
  for (const due of shares("damage")) moveShare(bout, by, due, blow);
  const total = dealt();
  raiseFallen(round);
  const felled = victor(bout) !== undefined;
  if (felled && !inMelee) return;

  for (const due of [...shares("heal"), ...shares("cost")]) moveShare(bout, by, due, total);
  prepareNextRound(round, scene, move);
  if (felled) return;
  const answers = dueIn(round, sceneOf(round, foe), "damage", "heal", "cost").filter(answersFoe);
  for (const due of answers) {
    if (victor(bout) === undefined) moveShare(bout, foe, due, total);
  }
  raiseFallen(round);
}

/** What a seat's relics did among these events: all of it, or only one effect. */
export function relicActs(events: readonly FightEvent[], by: Seat, does?: Effect): RelicAct[] {
  return events.filter(
    (event): event is Extract<FightEvent, { kind: "relic" }> =>
      event.kind === "relic" && event.by === by && (!does || event.does === does),
  );
}

/** A fighter's state after what their `own` relics did in a round, and those of `foes` did to them. */
export function afterRelics<State extends SeatState>(
  state: State,
  own: readonly RelicAct[],
  foes: readonly RelicAct[],
): State {
  const next = { ...state };
  for (const act of own) if (act.does === "stumble") next.offBalance = act.stance;
  for (const act of foes)
    if (act.does === "unbalance" || act.does === "pin") next.offBalance = act.stance;
  for (const { does } of own) {
    if (does === "steady") delete next.offBalance;
    if (does === "renew") delete next.signatureSpent;
  }
  return next;
}
