/** All that the views are told of a match. None of it holds an unplayed move. */

import type { ClassName } from "../../rules/classes/index.js";
import { bySeat } from "../../rules/duel/state.js";
import type { RoundRecord } from "../../rules/duel/step.js";
import { commitmentTo } from "../../rules/duel/transcript.js";
import type { Pair, Seat } from "../../rules/fighter.js";
import { isPersonal, rivalIn } from "../../rules/rivals/policy.js";
import type { ServerContext } from "../context.js";
import { bannerOf } from "../feature.js";
import type { FighterName } from "../people/names.js";
import type { Settings } from "../settings/table.js";
import type { SeatRow } from "../store/queries/matches.js";
import { roundsOf, seatRows } from "../store/queries/matches.js";
import { type Character, Characters, Members } from "../store/queries/people.js";
import { dayOf } from "../time.js";
import { shownDeadlineMs } from "./clock.js";
import type { AnyRound } from "./engine.js";
import type { DuelFormat } from "./format.js";
import { formatOf } from "./format.js";
import type { Duel, ReadableMatch } from "./match.js";
import { type Match, pairOf } from "./match.js";

export interface MatchFacts<M extends ReadableMatch = ReadableMatch, Round = AnyRound>
  extends Pick<M, "number" | "setup" | "state" | "turnMs" | "endedAtMs" | "settlement"> {
  detail: Settings["detail"];
  /** No fighter has switched bars off. */
  bars: boolean;
  commitment: string;
  /** Nobody but its player may be shown it yet. */
  sealed: boolean;
  /** Nobody but its player may ever be shown it. */
  confidential: boolean;
  /** Given only once it has ended, and is not sealed. */
  secret: string | undefined;
  seats: readonly SeatFacts[];
  /** As many of the latest as were asked for. */
  rounds: Round[];
  /** Of the turn, if its message is sent now. */
  timeLeftMs: number;
  /** When the turn of an unattended match ends, which is said in place of the time left. */
  dueAtMs: number | null;
  /** It is played in a private message, or can be, so a page that replaces that leads back to it. */
  playedInPrivate: boolean;
}

interface SeatFacts extends Pick<SeatRow, "monster" | "absent"> {
  character: Character | undefined;
  ready: boolean;
}

export function matchFacts<M extends ReadableMatch, Round extends AnyRound>(
  ctx: ServerContext,
  match: M,
  lastRounds?: number,
): MatchFacts<M, Round> {
  const { store, nowMs } = ctx;
  const { id, number, turnMs, secret, setup, state, endedAtMs, settlement } = match;
  const rows = seatRows(store, id);
  const sealed = isSealed(ctx, match);
  const { unattended = false } = formatOf(ctx, match);
  return {
    ...{ number, turnMs, setup, state, endedAtMs, settlement, sealed },
    confidential: isConfidential(ctx, match),
    playedInPrivate: match.unposted || unattended,
    dueAtMs: unattended ? shownDeadlineMs(nowMs, match) : null,
    detail: ctx.settings.detail,
    bars: !rows.some(({ memberId }) => memberId !== null && Members.get(store, memberId).hidesBars),
    commitment: commitmentTo(secret),
    secret: state.ending && !sealed ? secret : undefined,
    seats: rows.map(({ characterId, monster, move, absent, lentClass }) => {
      const own = characterId === null ? undefined : Characters.get(store, characterId);
      const character = own && lentClass ? { ...own, className: lentClass } : own;
      return { character, monster, absent, ready: move !== null };
    }),
    rounds: roundsOf<Round>(store, id, lastRounds),
    timeLeftMs: shownDeadlineMs(nowMs, match) - nowMs,
  };
}

export interface DuelFacts extends MatchFacts<Duel, RoundRecord> {
  format: DuelFormat;
  seats: Pair<SeatFacts>;
  names: Pair<FighterName>;
  /** The side that each fights for. Nobody has one against a monster or a shade. */
  banners: Pair<string | undefined>;
  /** Its rounds spell the monster's habit out, where they would otherwise only hint at it. */
  habitKnown?: boolean;
}

export function duelFacts(ctx: ServerContext, duel: Duel, lastRounds?: number): DuelFacts {
  const facts = matchFacts<Duel, RoundRecord>(ctx, duel, lastRounds);
  const seats = pairOf(facts.seats);
  const foe = seats[0].character?.name ?? null;
  const names = bySeat((seat) => {
    const { character, monster } = seats[seat];
    if (!character) return monster && { monster, foe };
    return duel.setup.duellists[seat].habit ? { shade: character.name, foe } : character.name;
  });
  const isPlayer = (name: FighterName): boolean => typeof name === "string";
  const format = formatOf<DuelFormat>(ctx, duel);
  const banners = bySeat((seat) => {
    const { character } = seats[seat];
    if (!character || !names.every(isPlayer)) return undefined;
    return format.bannerOf?.(ctx, duel, character.memberId) ?? bannerOf(ctx, character.memberId);
  });
  return { ...facts, seats, names, banners, format };
}

export type Replay = DuelFacts & { secret: string };

/** Whether it is hidden for good from all but its player. */
export function isConfidential(ctx: ServerContext, match: Match): boolean {
  return formatOf(ctx, match).confidential || isPersonal(match.setup);
}

/** Whether a private match is still hidden from others, which lasts until the day it began on ends. */
export function isSealed(ctx: ServerContext, match: Match): boolean {
  if (!match.private || isConfidential(ctx, match)) return false;
  return match.status === "live" || match.startedAtMs >= dayOf(ctx).startMs;
}

/** The class of a seat in a duel. A monster has none. */
export function classAt({ seats, setup }: DuelFacts, seat: Seat): ClassName | undefined {
  return seats[seat].character?.className ?? rivalIn(setup)?.className;
}
