import type { Block, Button } from "../../core/chat/blocks.js";
import { button, row } from "../../core/chat/blocks.js";
import type { LiveKind } from "../../core/chat/live-messages/subjects.js";
import { redraw } from "../../core/chat/live-messages/subjects.js";
import { duelPick } from "../../core/chat/shared-controls.js";
import { bold } from "../../core/chat/views/names.js";
import { advice, go } from "../../core/chat/views/navigation.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature, Worded } from "../../core/feature.js";
import { tasks } from "../../core/feature.js";
import { rerate } from "../../core/honor/rerating.js";
import { isLinked, linkedMembers } from "../../core/people/accounts.js";
import { whyNoRivals } from "../../core/places.js";
import { markStale } from "../../core/store/queries/live-messages.js";
import { Members } from "../../core/store/queries/people.js";
import { olderThan, purgeRows } from "../../core/store/queries/pruning.js";
import { Ratings } from "../../core/store/queries/ratings.js";
import { DAY_MS } from "../../core/time.js";
import { duelAccept, duelDecline } from "./controls.js";
import { DEFAULT_FORMAT, DEFAULT_SLOW_FORMAT, friendly, ranked, slow } from "./formats.js";
import { challengeHandlers } from "./handlers.js";
import {
  challengeFacts,
  challengeSubject,
  closeChallenge,
  closeChallengesOf,
  expireChallenges,
  redrawChallengesOf,
  waitingChallenge,
  withdrawChallengesBy,
} from "./open-challenges.js";
import {
  Challenges,
  challengeSection,
  challengesNaming,
  lastChallengedAtMs,
  membersSeenSince,
  openChallengesOf,
} from "./queries.js";
import { challenges } from "./schema.js";
import { slowDuelsEnded, slowDuelsOf } from "./slow-duels.js";
import { endedText, slowListButton, yourMoveBlocks } from "./slow-views.js";
import { CHALLENGE_REFUSALS, challengeMessage } from "./views.js";

const challenge: LiveKind = {
  draw(ctx, id) {
    const challenge = Challenges.get(ctx.store, id);
    const facts = challengeFacts(ctx, challenge);
    // A rival who was pinged stays mentioned.
    const rival = Members.find(ctx.store, challenge.rivalId ?? 0);
    const ping = rival && (rival.pingedAtMs ?? 0) >= challenge.offeredAtMs && rival.discordId;
    const open = facts.status === "offered";
    return {
      view: (t) => challengeMessage(t, facts, ping || undefined),
      number: facts.number,
      final: !open,
      postable: open,
    };
  },
  onReplyFailed(ctx, id) {
    const challenge = Challenges.get(ctx.store, id);
    if (challenge.status === "offered") closeChallenge(ctx, challenge, "expired");
  },
};

/**
 * Nobody may accept a challenge from one fighter and meet another, so the active character's are
 * cancelled. The member's others are drawn again.
 */
function cancelChallenges(ctx: MemberContext): number {
  let cancelled = 0;
  for (const open of openChallengesOf(ctx.store, ctx.member.id)) {
    if (open.challengerCharacterId === ctx.member.characterId) {
      closeChallenge(ctx, open, "cancelled");
      cancelled++;
    } else redraw(ctx, challengeSubject(open));
  }
  return cancelled;
}

function challenged(ctx: MemberContext): Worded<Block[]> | undefined {
  const waiting = waitingChallenge(ctx);
  // A slow challenge can wait until a live fight is over, which home must lead back to.
  if (!waiting || (waiting.pace === "slow" && ctx.member.matchId !== null)) return undefined;
  const { number, challenger, pace } = waiting;
  const key = pace === "slow" ? "matches.slow.challenged" : "play.challenged";
  return (t) => [
    t(key, { name: bold(t, challenger.name) }),
    row(
      button(t("matches.accept"), duelAccept({ number }), "Success"),
      button(t("matches.decline"), duelDecline({ number }), "Danger"),
    ),
  ];
}

function yourMove(ctx: MemberContext): Worded<Block[]> | undefined {
  if (ctx.member.matchId !== null) return undefined;
  const [first, ...others] = slowDuelsOf(ctx, ctx.member);
  return first?.toMove || first?.toClaim
    ? (t) => yourMoveBlocks(t, first, others.length > 0)
    : undefined;
}

const findRival: Worded<Button> = (t) =>
  button(t("play.findRival"), duelPick({ format: DEFAULT_FORMAT }), "Success");

/** A player who has been away for longer is unlikely to answer a challenge. */
const AROUND_WITHIN_MS = 3 * DAY_MS;

/** Whether a player of another account has used the bot lately. */
function hasRival(ctx: MemberContext): boolean {
  const { store, server, member, nowMs } = ctx;
  const account = linkedMembers(ctx, member);
  const seen = membersSeenSince(store, server.id, nowMs - AROUND_WITHIN_MS, account.size + 1);
  return seen.some((id) => !isLinked(ctx, account, Members.get(store, id)));
}

export const duelsFeature: Feature = {
  name: "duels",
  refusals: CHALLENGE_REFUSALS,
  formats: {
    ranked,
    friendly,
    [DEFAULT_SLOW_FORMAT]: slow("ranked", ranked),
    "slow-friendly": slow("friendly", friendly),
  },
  controls: challengeHandlers,
  liveMessages: { challenge },

  tick: tasks({ "expiring challenges": expireChallenges, "correcting ratings": rerate }),

  prune: olderThan("challenge", challenges, challenges.endedAtMs),
  purge: (store, serverId) => purgeRows(store, challenges, serverId),
  exports: ({ store }, { id }) => ({ "duels.unplayed": challengeSection(store, id) }),
  lastNamedAtMs: lastChallengedAtMs,

  onMemberRemoved(ctx, member, why) {
    if (why === "erased") closeChallengesOf(ctx, member);
    else redrawChallengesOf(ctx, member);
  },
  onOptedOut: redrawChallengesOf,
  onRenamed: ({ store }, member, characterIds) =>
    markStale(store, ["challenge"], challengesNaming(store, member.id, characterIds)),
  onClassChanged: cancelChallenges,
  endFights: closeChallengesOf,
  onMatchStarted(ctx, players) {
    // A spar, or a duel that holds nobody, leaves its players' challenges standing.
    if (players.length === 1) return;
    for (const member of players) {
      if (Members.get(ctx.store, member.id).matchId !== null) withdrawChallengesBy(ctx, member);
    }
  },

  home: {
    call(ctx) {
      const [move, answer] = [yourMove(ctx), challenged(ctx)];
      if (!move) return answer && { blocks: answer };
      return { blocks: (t) => [...move(t), ...(answer?.(t) ?? [])], urgent: true };
    },
    missed(ctx, fromMs) {
      const [latest] = slowDuelsEnded(ctx, fromMs);
      return latest && ((t) => endedText(t, latest));
    },
    nextSteps: {
      untried: (ctx) =>
        !Ratings.find(ctx.store, ctx.member.id) && hasRival(ctx)
          ? advice("play.next.first duel", findRival)
          : undefined,
      "any time"(ctx) {
        const rating = Ratings.find(ctx.store, ctx.member.id);
        if (!rating || !hasRival(ctx)) return undefined;
        return {
          ...advice("play.next.duel", findRival),
          name: `duel ${rating.wins + rating.losses}`,
        };
      },
    },
    fightButton: ({ server }) =>
      whyNoRivals(server) ? undefined : (t) => go(t, "duel", "Primary"),
    moreButton: ({ server }) => (whyNoRivals(server) ? undefined : slowListButton),
  },
};
