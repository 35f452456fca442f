/** What players are told of each other before a duel, and of themselves after one. */

import type { AppContext, MemberContext } from "../../core/context.js";
import { formatsThat } from "../../core/matches/format.js";
import { type Match, seatIn, seatsOf } from "../../core/matches/match.js";
import { Characters, type Member, Members } from "../../core/store/queries/people.js";
import { bySeat } from "../../rules/duel/state.js";
import type { Pair } from "../../rules/fighter.js";
import { tellsIn, type Warning, warningIn } from "../../rules/shades/learn.js";
import type { Tell } from "../../rules/shades/mix.js";
import { hasShade, namedCharacterIds, shownChoices } from "./habits.js";
import { latestMeetings } from "./queries.js";

/** The head-to-head record counts only this many, so that its cost has a limit. */
export const MEETINGS_COUNTED = 100;

export interface Scouting {
  /** In ranked duels. `partial` means that earlier ones are left out. */
  record: { wins: Pair<number>; draws: number; partial: boolean } | undefined;
  tells: Pair<Tell | undefined>;
}

function tellOf(app: AppContext, member: Member | undefined): Tell | undefined {
  return member && hasShade(member) ? tellsIn(shownChoices(app, member).flat())[0] : undefined;
}

function recordOf(app: AppContext, first: Member, second: Member): Scouting["record"] {
  if (!hasShade(first) || !hasShade(second)) return undefined;
  const named = new Set([first, second].flatMap((member) => namedCharacterIds(app, member)));
  const latest = latestMeetings(app.store, first.id, second.id, MEETINGS_COUNTED + 1).filter(
    ({ characterIds }) => characterIds.every((id) => id !== null && named.has(id)),
  );
  const counted = latest.slice(0, MEETINGS_COUNTED);
  const wins = bySeat((seat) => counted.filter(({ won }) => won[seat]).length);
  const draws = counted.length - wins[0] - wins[1];
  return { wins, draws, partial: latest.length > counted.length };
}

/**
 * An open challenge has no second member. Whatever withdraws a shade withholds its owner's tell and
 * record, and duels from before an erasure count for nothing.
 */
export function scout(app: AppContext, first: Member, second: Member | undefined): Scouting {
  return {
    record: second && recordOf(app, first, second),
    tells: [tellOf(app, first), tellOf(app, second)],
  };
}

export type HabitNote =
  | { of: "rival"; name: string | null; tell: Tell }
  | { of: "self"; duels: number; warning: Warning | undefined; scouted: boolean };

/**
 * What Why? adds for one of a duel's two players. While it lasts that is the rival's tell, since the
 * challenge is gone and an open one never showed it. Afterwards it is their own habit.
 */
export function habitNote(ctx: MemberContext, match: Match): HabitNote | undefined {
  const { store, member } = ctx;
  const own = seatIn(ctx, member, match);
  if (!own || !formatsThat(ctx, "teachesShades").includes(match.format)) return undefined;
  if (match.status === "live") {
    const { memberId, characterId } = seatsOf(ctx, match)[own.seat === 0 ? 1 : 0];
    const tell = tellOf(ctx, Members.find(store, memberId ?? 0));
    return tell && { of: "rival", name: Characters.get(store, characterId ?? 0).name, tell };
  }
  const duels = shownChoices(ctx, member);
  const choices = duels.flat();
  if (choices.length === 0) return undefined;
  return {
    of: "self",
    duels: duels.length,
    warning: warningIn(choices),
    scouted: hasShade(member),
  };
}
