/** Challenges that are waiting: what views are told of them, and the ways in which they close. */

import { ChannelType } from "discord-api-types/v10";
import { redraw } from "../../core/chat/live-messages/subjects.js";
import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import { reachedDuelLimit } from "../../core/honor/worth.js";
import { type DuelFormat, formatOf } from "../../core/matches/format.js";
import type { MessagePlace } from "../../core/matches/views/links.js";
import { heroOf, isNewcomer, namedWithOwner } from "../../core/people/hero.js";
import { isBystander } from "../../core/people/members.js";
import { hasChannelRoute, linkIdOf } from "../../core/places.js";
import type { Subject } from "../../core/store/queries/live-messages.js";
import { findLiveMessage } from "../../core/store/queries/live-messages.js";
import {
  type Character,
  Characters,
  type Member,
  Members,
} from "../../core/store/queries/people.js";
import { commitmentTo } from "../../rules/duel/transcript.js";
import { relicsOn } from "../../rules/loot/collection.js";
import type { HeldRelic } from "../../rules/relics/index.js";
import { nearestOwner } from "../shades/habits.js";
import { type Scouting, scout } from "../shades/scouting.js";
import { atPace, type Pace, paceOf } from "./paces.js";
import {
  type Challenge,
  Challenges,
  expiredChallenges,
  openChallengesOf,
  waitingOn,
} from "./queries.js";

/** An earlier open challenge on the same terms in another channel, unless that is a private thread. */
function waitingElsewhere(ctx: ServerContext, offer: Challenge): Challenge | undefined {
  if (offer.rivalId !== null || offer.status !== "offered") return undefined;
  return waitingOn(ctx, offer).find(
    ({ id, channelId, challengerId }) =>
      id < offer.id &&
      channelId !== offer.channelId &&
      challengerId !== offer.challengerId &&
      ctx.guildCache?.channel(channelId)?.type !== ChannelType.PrivateThread,
  );
}

/** For a challenge that no longer waits: redraws those that may have been pointing to it. */
export function dropPointersTo(app: AppContext, gone: Challenge): void {
  if (gone.rivalId !== null) return;
  for (const other of waitingOn(app, gone)) {
    if (other.id > gone.id && other.channelId !== gone.channelId)
      redraw(app, challengeSubject(other));
  }
}

export interface WaitingChallenge {
  number: number;
  challenger: Character;
  pace: Pace;
}

/** The latest challenge that the member could accept. A live one comes first, since it will not wait. */
export function waitingChallenge(ctx: MemberContext): WaitingChallenge | undefined {
  const { store, member, nowMs } = ctx;
  const lasts = (each: Challenge): number => (each.expiresAtMs ?? 0) - each.offeredAtMs;
  const [latest] = openChallengesOf(store, member.id)
    .filter(({ rivalId, expiresAtMs }) => rivalId === member.id && nowMs < (expiresAtMs ?? 0))
    .sort((a, b) => lasts(a) - lasts(b) || b.number - a.number);
  if (!latest) return undefined;
  const challenger = Characters.get(store, latest.challengerCharacterId);
  return { number: latest.number, challenger, pace: paceOf(ctx, latest.format) };
}

export interface ChallengeFacts
  extends Pick<Challenge, "number" | "status" | "offeredAtMs" | "expiresAtMs"> {
  format: DuelFormat;
  plainGear: boolean;
  /** What the named gear of the challenger, and of the rival, would bring to it. */
  relics: HeldRelic[][];
  /** Whether the challenger, and the rival, have used up today's `honor-duels`. */
  pastDuelLimit: boolean[];
  /** Someone who may fight it has never chosen a class. */
  offersClass: boolean;
  commitment: string;
  challenger: Character;
  /** Nobody, for an open challenge. */
  rival: Character | undefined;
  /** Only while it waits. */
  scouting: Scouting | undefined;
  /** It was open, nobody took it, and there is a shade to fight in its place. */
  offersShade: boolean;
  /** Its rival has been stored without playing, and may have no commands to reach their data by. */
  offersPrivacy: boolean;
  /** Nobody answered it in time, and it can be made again at a slow pace. */
  offersSlow: boolean;
  /** Where someone else is waiting on the same terms. Who that is stays in their own channel. */
  elsewhere: MessagePlace | undefined;
}

function relicsOf(ctx: ServerContext, character: Character): HeldRelic[] {
  const { sheet } = heroOf(ctx, Members.get(ctx.store, character.memberId), character);
  return relicsOn(sheet, ctx.settings);
}

export function challengeFacts(ctx: ServerContext, challenge: Challenge): ChallengeFacts {
  const { store } = ctx;
  const { number, status, offeredAtMs, expiresAtMs, rivalCharacterId: rivalId } = challenge;
  const other = waitingElsewhere(ctx, challenge);
  const format = formatOf<DuelFormat>(ctx, challenge);
  const plainGear = format.plainGear(ctx.settings);
  return {
    ...{ number, status, offeredAtMs, expiresAtMs },
    format,
    plainGear,
    relics: [challenge.challengerCharacterId, rivalId].map((id) =>
      plainGear || id === null ? [] : relicsOf(ctx, Characters.get(store, id)),
    ),
    pastDuelLimit: [challenge.challengerId, challenge.rivalId].map(
      (id) => format.rated && id !== null && !!reachedDuelLimit(ctx, Members.get(store, id)),
    ),
    offersClass: [challenge.challengerId, challenge.rivalId].some(
      (id) => id === null || isNewcomer(ctx, Members.get(store, id)),
    ),
    commitment: commitmentTo(challenge.secret),
    challenger: namedWithOwner(ctx, Characters.get(store, challenge.challengerCharacterId)),
    rival: rivalId === null ? undefined : namedWithOwner(ctx, Characters.get(store, rivalId)),
    scouting:
      status === "offered"
        ? scout(
            ctx,
            Members.get(store, challenge.challengerId),
            Members.find(store, challenge.rivalId ?? 0),
          )
        : undefined,
    offersShade:
      status === "expired" &&
      rivalId === null &&
      nearestOwner(ctx, Members.get(store, challenge.challengerId)) !== undefined,
    offersPrivacy:
      !hasChannelRoute(ctx.server) &&
      challenge.rivalId !== null &&
      isBystander(Members.get(store, challenge.rivalId)),
    offersSlow:
      status === "expired" &&
      (atPace(ctx, challenge.format, "slow") ?? challenge.format) !== challenge.format,
    elsewhere: other && {
      guildId: linkIdOf(ctx.server),
      channelId: other.channelId,
      messageId: findLiveMessage(store, challengeSubject(other))?.messageId ?? null,
    },
  };
}

const EXPIRIES_A_TICK = 30;

export function closeChallenge(
  app: AppContext,
  challenge: Challenge,
  status: Exclude<Challenge["status"], "offered">,
): Challenge {
  redraw(app, challengeSubject(challenge));
  dropPointersTo(app, challenge);
  return Challenges.change(app.store, challenge, {
    status,
    expiresAtMs: null,
    endedAtMs: app.nowMs,
  });
}

/** For when what may be shown of a member has changed. */
export function redrawChallengesOf(app: AppContext, member: Member): void {
  for (const open of openChallengesOf(app.store, member.id)) redraw(app, challengeSubject(open));
}

/** Closes the challenges that a member has made to a fight that would hold them, since another does. */
export function withdrawChallengesBy(app: AppContext, member: Member): void {
  for (const challenge of openChallengesOf(app.store, member.id)) {
    if (challenge.challengerId === member.id && formatOf(app, challenge).holdsPlayers)
      closeChallenge(app, challenge, "overtaken");
  }
}

/** Calls off the challenges that a member has made or been sent, and returns their numbers. */
export function closeChallengesOf(app: AppContext, member: Member): number[] {
  return openChallengesOf(app.store, member.id).map(
    (challenge) => closeChallenge(app, challenge, "stopped").number,
  );
}

/** True means that there may be more. */
export function expireChallenges(app: AppContext): boolean {
  const expired = expiredChallenges(app.store, app.nowMs, EXPIRIES_A_TICK);
  for (const challenge of expired) closeChallenge(app, challenge, "expired");
  return expired.length === EXPIRIES_A_TICK;
}

export function challengeSubject({ id }: { id: number }): Subject {
  return { kind: "challenge", subjectId: id };
}
