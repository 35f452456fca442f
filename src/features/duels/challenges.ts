/** Making and answering challenges. An open one keeps neither player out of other fights. */

import { showLive } from "../../core/chat/live-messages/subjects.js";
import type { MemberContext, Person, ServerContext } from "../../core/context.js";
import { type DuelFormat, formatOf } from "../../core/matches/format.js";
import { matchOf, seatIn, seatsOf } from "../../core/matches/match.js";
import type { Opening } from "../../core/matches/start.js";
import { repost, showMatchAgain, startMatch, summon } from "../../core/matches/start.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { activeHero } from "../../core/people/hero.js";
import { heldInFight } from "../../core/people/locks.js";
import { ensureTarget, findMember, isBystander } from "../../core/people/members.js";
import { unavailable } from "../../core/people/standing.js";
import { whyNoRivals } from "../../core/places.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import type { Match } from "../../core/store/queries/matches.js";
import { Characters, type Member, Members } from "../../core/store/queries/people.js";
import { takeMatchNumbers } from "../../core/store/queries/servers.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../core/time.js";
import { waitLeftMs } from "../../rules/brawl.js";
import { isRival } from "../../rules/rivals/index.js";
import { spar } from "../spars/spars.js";
import { DEFAULT_FORMAT } from "./formats.js";
import { challengeSubject, closeChallenge, dropPointersTo } from "./open-challenges.js";
import { atPace, formatNamed, formatsAt, paceOf, termsOf } from "./paces.js";
import {
  type Challenge,
  Challenges,
  latestChallenges,
  openChallengesOf,
  waitingOn,
} from "./queries.js";
import { MOST_SLOW_DUELS, whyNoSlowDuel } from "./slow-duels.js";

const CHALLENGE_LASTS_MS = 5 * MINUTE_MS;
const MOST_WAITING = 3;
const MOST_UNACCEPTED = 3;

export type ChallengeResult =
  /** `ping` is the id of the one whom it notifies. An open challenge or a repeat has none. */
  | { did: "challenge"; challenge: Challenge; ping?: string }
  /** The rival had already challenged, so this took up that challenge and made none. */
  | { did: "accept"; match: Match }
  /** It was to be open, and took up one that was already waiting. */
  | { did: "meet"; match: Match };

function isWaiting({ nowMs }: ServerContext, { expiresAtMs }: Challenge): boolean {
  return expiresAtMs !== null && nowMs < expiresAtMs;
}

/** When the caller made their latest challenges to a rival, back to one that was taken or is old. */
function recentUnacceptedTimes({ store, member, nowMs }: MemberContext, rival: Member): number[] {
  const latest = latestChallenges(store, member.id, rival.id, MOST_UNACCEPTED);
  const end = latest.findIndex(
    ({ status, offeredAtMs }) =>
      status === "accepted" || waitLeftMs(nowMs, offeredAtMs, HOUR_MS) === 0,
  );
  return (end < 0 ? latest : latest.slice(0, end)).map(({ offeredAtMs }) => offeredAtMs);
}

/** Whether a rival can be challenged, and pinged. A bystander is pinged once a day at most. */
function checkRivalAndPing(
  ctx: MemberContext,
  rival: Member,
  name: string | null,
  { holdsPlayers }: DuelFormat,
): { ping?: string } | Refusal {
  const { store, nowMs } = ctx;
  if (rival.barred) return { refused: "target-barred", name };
  const away = unavailable(ctx, rival, name);
  if (away) return away;
  if (holdsPlayers && rival.matchId !== null) return { refused: "target-in-duel", name };
  const earlier = recentUnacceptedTimes(ctx, rival);
  const waitMs = waitLeftMs(nowMs, earlier[MOST_UNACCEPTED - 1] ?? null, HOUR_MS);
  if (waitMs > 0) return { refused: "pestering", name, waitMs };

  const pingedToday = isBystander(rival) && waitLeftMs(nowMs, rival.pingedAtMs, DAY_MS) > 0;
  if (earlier.length > 0 || pingedToday || rival.discordId === null) return {};
  Members.change(store, rival, { pingedAtMs: nowMs });
  return { ping: rival.discordId };
}

/** Takes up the open challenge of the channel's longest waiter who can fight, and is someone else. */
function meet(ctx: MemberContext, format: string): Match | undefined {
  const { store, server, member, channelId } = ctx;
  const account = linkedMembers(ctx, member);
  for (const offer of waitingOn(ctx, { serverId: server.id, format })) {
    if (offer.channelId !== channelId) continue;
    if (isLinked(ctx, account, Members.get(store, offer.challengerId))) continue;
    // A refusal comes before `accept` has written anything.
    const match = accept(ctx, offer);
    if (!isRefusal(match)) return match;
  }
  return undefined;
}

/** Why the caller cannot begin a duel of this format just now, with this rival or with anyone. */
function whyNotNow(
  ctx: MemberContext,
  { holdsPlayers }: DuelFormat,
  rival: Member | undefined,
  name: string | null,
): Refusal | undefined {
  return holdsPlayers
    ? heldInFight(ctx, activeHero(ctx, ctx.member))
    : whyNoSlowDuel(ctx, rival, name);
}

/**
 * Challenges a rival. Without one, it takes up a waiting open challenge, or else makes one. `asked`
 * are the formats that would do, all of one pace, and a new challenge is to the first.
 */
function challenge(
  ctx: MemberContext,
  rival: Member | undefined,
  asked: readonly string[],
): ChallengeResult | Refusal {
  const { store, server, member, channelId, nowMs } = ctx;
  if (member.barred) return { refused: "barred" };
  if (rival?.id === member.id) return { refused: "duel-self" };
  const hero = activeHero(ctx, member);
  const theirs = rival && activeHero(ctx, rival).character;
  const name = theirs?.name ?? null;
  const [format = DEFAULT_FORMAT] = asked;
  const terms = formatNamed(ctx, format);
  const held = whyNoRivals(server) ?? whyNotNow(ctx, terms, rival, name);
  if (held) return held;

  // A challenge of the other pace is a matter apart: two players can have a duel of each.
  const waiting = openChallengesOf(store, member.id).filter(
    (each) => isWaiting(ctx, each) && paceOf(ctx, each.format) === paceOf(ctx, format),
  );
  const received = waiting.find(({ challengerId }) => challengerId === rival?.id);
  if (received) {
    if (!asked.includes(received.format)) {
      return { refused: "challenged-otherwise", name, format: termsOf(ctx, received.format) };
    }
    const match = accept(ctx, received);
    return isRefusal(match) ? match : { did: "accept", match };
  }

  const met = rival ? undefined : meet(ctx, format);
  if (met) return { did: "meet", match: met };

  const made = waiting.filter(({ challengerId }) => challengerId === member.id);
  const same = made.find(({ rivalId }) => rivalId === (rival?.id ?? null));
  if (same) {
    return {
      refused: "already-challenged",
      name,
      untilMs: same.expiresAtMs ?? nowMs,
      number: same.number,
    };
  }
  const limit = terms.holdsPlayers ? MOST_WAITING : MOST_SLOW_DUELS;
  if (made.length >= limit) return { refused: "too-many-challenges", limit };
  const approached = rival ? checkRivalAndPing(ctx, rival, name, terms) : {};
  if (isRefusal(approached)) return approached;

  const id = Challenges.add(store, {
    serverId: server.id,
    number: takeMatchNumbers(store, server.id, 1),
    format,
    status: "offered",
    challengerId: member.id,
    challengerCharacterId: hero.character.id,
    rivalId: rival?.id ?? null,
    rivalCharacterId: theirs?.id ?? null,
    secret: ctx.freshSecret(),
    channelId,
    offeredAtMs: nowMs,
    expiresAtMs: nowMs + (terms.challengeMs ?? CHALLENGE_LASTS_MS),
  });
  showLive(ctx, challengeSubject({ id }), channelId);
  const offer = Challenges.get(store, id);
  if (!rival) for (const feature of ctx.features) feature.onOpenChallenge?.(ctx, offer.number);
  return { did: "challenge", challenge: offer, ...approached };
}

/** Starts a challenge's match. For a live one it pings the challenger, who may have looked away. */
export function accept(ctx: MemberContext, offer: Challenge): Match | Refusal {
  const { store, member } = ctx;
  if (!isWaiting(ctx, offer)) return { refused: "challenge-over" };
  if (offer.challengerId === member.id) return { refused: "own-challenge" };
  if ((offer.rivalId ?? member.id) !== member.id) return { refused: "not-your-challenge" };
  if (member.barred) return { refused: "barred" };
  const hero = activeHero(ctx, member);
  const format = formatNamed(ctx, offer.format);

  // The challenger fights as the character that the challenge showed, whichever is active now.
  const challenger = Members.get(store, offer.challengerId);
  const character = Characters.get(store, offer.challengerCharacterId);
  const { name } = character;
  const held = whyNotNow(ctx, format, challenger, name);
  if (held) return held;
  if (character.retired) return { refused: "challenge-over" };
  if (challenger.barred) return { refused: "challenger-barred", name };
  const away = unavailable(ctx, challenger, name);
  if (away) return away;
  if (format.holdsPlayers) {
    if (challenger.matchId !== null) return { refused: "target-in-duel", name };
    if (heldInFight(ctx, activeHero(ctx, challenger))) return { refused: "target-in-combat", name };
  }

  const taken = Challenges.change(store, offer, {
    rivalId: member.id,
    rivalCharacterId: hero.character.id,
  });
  dropPointersTo(ctx, offer);
  closeChallenge(ctx, taken, "accepted");
  const match = startMatch(ctx, {
    format: offer.format,
    seats: [{ member: challenger, character, absent: true }, hero].map((seat) =>
      // One who is not held can retrain meanwhile, and fights on in the class that they began in.
      format.holdsPlayers ? seat : { ...seat, lentClass: seat.character.className },
    ),
    channelId: offer.channelId,
    takesOver: challengeSubject(offer),
    number: offer.number,
    secret: offer.secret,
  });
  if (isRefusal(match)) return match;
  if (!format.unattended) summon(ctx, match);
  // An old challenge may be far up its channel by now.
  else if (ctx.nowMs - offer.offeredAtMs > CHALLENGE_LASTS_MS) repost(ctx, match);
  return match;
}

export function withdraw(
  ctx: MemberContext,
  offer: Challenge,
  how: "declined" | "cancelled",
): Challenge | Refusal {
  if (offer.status !== "offered") return { refused: "challenge-over" };
  const { id } = ctx.member;
  if (id !== (how === "declined" ? offer.rivalId : offer.challengerId)) {
    return { refused: id === offer.challengerId ? "own-challenge" : "not-your-challenge" };
  }
  return closeChallenge(ctx, offer, how);
}

/** `/duel`. A caller who is in a match is shown it again, unless they name someone else or a slow pace. */
export function duel(
  ctx: MemberContext,
  target: Person | undefined,
  asked: readonly string[],
): Opening | ChallengeResult | Refusal {
  const current = matchOf(ctx, ctx.member);
  if (current && formatNamed(ctx, asked[0] ?? DEFAULT_FORMAT).holdsPlayers) {
    const named = target ? findMember(ctx, target.discordId) : ctx.member;
    const inIt = named && seatIn(ctx, named, current);
    return inIt ? showMatchAgain(ctx, current) : { refused: "in-duel" };
  }
  const rival = target && ensureTarget(ctx, target);
  return isRefusal(rival) ? rival : challenge(ctx, rival, asked);
}

export function rematch(ctx: MemberContext, match: Match): Opening | ChallengeResult | Refusal {
  const own = seatIn(ctx, ctx.member, match);
  if (!own) return { refused: "not-your-duel" };
  if (match.private) return EXPIRED;
  const { monster, memberId } = seatsOf(ctx, match)[own.seat === 0 ? 1 : 0];
  if (isRival(monster)) return EXPIRED;
  if (monster) return spar(ctx, monster, { unposted: match.unposted });
  const rival = Members.find(ctx.store, memberId ?? 0);
  if (!rival?.characterId) return EXPIRED;
  const asked = formatOf(ctx, match).byChallenge ? [match.format] : formatsAt(ctx, "live");
  return challenge(ctx, rival, asked);
}

/** Makes a challenge that expired again, at a slow pace. One who came too late challenges back. */
export function challengeSlowly(ctx: MemberContext, old: Challenge): ChallengeResult | Refusal {
  const { store, member } = ctx;
  const format = atPace(ctx, old.format, "slow");
  if (!format) return EXPIRED;
  const isOwn = old.challengerId === member.id;
  if (!isOwn && (old.rivalId ?? member.id) !== member.id) return { refused: "not-your-challenge" };
  const rivalId = isOwn ? old.rivalId : old.challengerId;
  if (rivalId === null) return challenge(ctx, undefined, [format]);
  const rival = Members.find(store, rivalId);
  return rival?.characterId ? challenge(ctx, rival, [format]) : EXPIRED;
}
