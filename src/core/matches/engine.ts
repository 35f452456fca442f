/**
 * An engine joins one set of rules, the duel's or the melee's, to the lifecycle that every match
 * shares. It answers questions and fights rounds; the lifecycle stores the answers.
 */

import type { Move } from "../../rules/duel/moves.js";
import type { StopCause } from "../../rules/duel/state.js";
import type { RoundRecord } from "../../rules/duel/step.js";
import type { Pair } from "../../rules/fighter.js";
import type { MeleeRound } from "../../rules/melee/step.js";
import type { Message } from "../chat/blocks.js";
import type { Translator } from "../chat/language.js";
import type { MemberContext, ServerContext } from "../context.js";
import type { Refusal } from "../refusals.js";
import type { SeatRow } from "../store/queries/matches.js";
import type { Settlement } from "../store/schema/json.js";
import type { MatchFacts } from "./facts.js";
import type { ReadableMatch } from "./match.js";
import type { MessagePlace } from "./views/links.js";

export type AnyRound = RoundRecord | MeleeRound;

/** A move that a button can choose. A yield is asked about first, and a miss is the clock's doing. */
export type ChosenMove = Exclude<Move, "missed" | "yield">;

/** Part of a round, between two seats, as the combat log holds it. The first is a member's. */
export interface Bout {
  seats: Pair<SeatRow>;
  events: RoundRecord["events"];
}

/** A list of `seats` is always all of the match's, in order, with the moves chosen so far. */
export interface Engine<
  M extends ReadableMatch = ReadableMatch,
  Round extends AnyRound = AnyRound,
  Facts extends MatchFacts = MatchFacts,
> {
  name: M["engine"];
  /** For someone who has no seat in the match, and for a press after its end. */
  refusals: { notSeated: Refusal; over: Refusal };

  /** The seats that the member who began in `own` chooses for, their own first. */
  playedFrom(match: M, seats: readonly SeatRow[], own: number): number[] | Refusal;
  moveRefusal(ctx: MemberContext, match: M, seat: SeatRow, move: ChosenMove): Refusal | undefined;
  /** The seats whose moves the round still waits for. */
  awaited(match: M, seats: readonly SeatRow[]): number[];

  open(setup: M["setup"]): M["state"];
  /** Fights the round. If it would be won against members who never came, the match is void. */
  step(match: M, seats: readonly SeatRow[]): { state: M["state"]; record: Round };
  stop(state: M["state"], cause: StopCause): { state: M["state"]; record: Round };
  bouts(match: M, seats: readonly SeatRow[], round: Round): Bout[];
  /** Called once a round is stored, if the match goes on. */
  afterRound?(ctx: ServerContext, match: M, seats: readonly SeatRow[], round: Round): void;
  /** All that an ending stores, given what its format paid, which for a void one is nothing. */
  settlement(ctx: ServerContext, seats: readonly SeatRow[], paid: Settlement): Settlement;

  facts(ctx: ServerContext, match: M, lastRounds?: number): Facts;
  views: {
    /** Its live message. */
    message(t: Translator, facts: Facts): Message;
    /** Why? for a round, or with 0 for the fight as it begins. `aside` is for its reader alone. */
    explained(t: Translator, facts: Facts, round: number, page: number, aside?: string): Message;
    replay(t: Translator, facts: Facts & { secret: string }, round: number): Message;
    /** Its line in a menu. */
    label(t: Translator, facts: Facts): string;
    /** Tells the members with these Discord ids that it has begun. */
    summons(t: Translator, facts: Facts, place: MessagePlace, pings: string[]): Message;
  };
}
