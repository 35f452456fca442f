import type { Message } from "../../core/chat/blocks.js";
import { button, card, row } from "../../core/chat/blocks.js";
import type { Translator } from "../../core/chat/language.js";
import { duelReturn, sparNearest } from "../../core/chat/shared-controls.js";
import { bold, levelAndClass, titledName } from "../../core/chat/views/names.js";
import { classMenu, go } from "../../core/chat/views/navigation.js";
import type { Named, ReasonsOf, Wordings } from "../../core/chat/views/refusals.js";
import { type Line, lines, small, spanText, waitText, when } from "../../core/chat/views/text.js";
import { relicLine } from "../../core/gear/views/relics.js";
import { whereText } from "../../core/matches/views/links.js";
import { sealText } from "../../core/matches/views/words.js";
import { scoutingText } from "../shades/views/tells.js";
import { duelAccept, duelCancel, duelDecline, duelSlowly } from "./controls.js";
import type { ChallengeFacts } from "./open-challenges.js";
import { slowListButton } from "./slow-views.js";

function closedText(t: Translator, { status, challenger, rival }: ChallengeFacts): string {
  const how = status === "offered" || status === "accepted" ? "expired" : status;
  const values = { challenger: bold(t, challenger.name), rival: bold(t, rival?.name ?? null) };
  return rival || how === "declined"
    ? t(`matches.closed.${how}`, values)
    : t(`matches.closedOpen.${how}`, values);
}

function closedMessage(t: Translator, facts: ChallengeFacts): Message {
  const { number, offersSlow, offersShade } = facts;
  return card(
    "over",
    lines(
      closedText(t, facts),
      small(offersSlow && t("matches.slow.offer"), offersShade && t("shades.offer")),
    ),
    row(
      offersSlow && button(t("matches.slow.begin"), duelSlowly({ number }), "Primary"),
      offersShade && button(t("shades.nearest"), sparNearest(), "Primary"),
      facts.offersPrivacy && go(t, "privacy"),
    ),
  );
}

function noHonorText(t: Translator, { challenger, rival, pastDuelLimit }: ChallengeFacts): Line {
  const names = [challenger, rival].flatMap((one, seat) =>
    one && pastDuelLimit[seat] ? bold(t, one.name) : [],
  );
  return names.length > 0 && t("honor.noneLeft", { names: t.list(names), count: names.length });
}

function relicLines(t: Translator, { challenger, rival, relics }: ChallengeFacts): Line[] {
  return [challenger, rival].map((one, seat) => {
    const effects = (relics[seat] ?? []).map(({ name, clauses }) => relicLine(t, name, clauses));
    if (!one || effects.length === 0) return undefined;
    return lines(t("loot.brings", { name: bold(t, one.name) }), small(...effects));
  });
}

/** `ping` is the id of the one whom a new challenge notifies. */
export function challengeMessage(t: Translator, facts: ChallengeFacts, ping?: string): Message {
  const { number, format, offeredAtMs, expiresAtMs, challenger, rival, offersClass } = facts;
  if (expiresAtMs === null) return closedMessage(t, facts);
  const who = { challenger: titledName(t, challenger), fighter: levelAndClass(t, challenger) };
  const message = card(
    challenger.colour ?? format.accent,
    lines(
      rival
        ? t("matches.challenges", { ...who, rival: ping ? `<@${ping}>` : bold(t, rival.name) })
        : t("matches.challengesAnyone", who),
      format.words.stakes(t),
      noHonorText(t, facts),
      ...relicLines(t, facts),
      facts.scouting && scoutingText(t, facts.scouting, [challenger.name, rival?.name ?? null]),
      facts.elsewhere &&
        `${t("matches.waitingElsewhere")} ${whereText(t, facts.elsewhere, t("matches.goToTheirs"))}`,
      small(
        facts.plainGear && t("matches.plainGear"),
        format.unattended
          ? t("matches.slow.challengeEnds", { when: when(expiresAtMs) })
          : t("matches.challengeLasts", { span: spanText(t, expiresAtMs - offeredAtMs) }),
        sealText(t, facts.commitment),
      ),
    ),
    row(
      button(t("matches.accept"), duelAccept({ number }), "Success"),
      rival && button(t("matches.decline"), duelDecline({ number }), "Danger"),
      button(t("common.cancel"), duelCancel({ number })),
    ),
    offersClass && classMenu(t),
  );
  return ping ? { ...message, pings: [ping] } : message;
}

export const CHALLENGE_REFUSALS = {
  "target-in-combat": (t, { name }: Named) => t("refusals.targetInCombat", { name: bold(t, name) }),
  "duel-self": (t) => [t("refusals.duelSelf"), go(t, "spar")],
  "already-challenged": (
    t,
    { name, untilMs, number }: { name: string | null; untilMs: number; number: number },
  ) => [
    name === null
      ? t("refusals.alreadyOpen", { when: when(untilMs) })
      : t("refusals.alreadyChallenged", { name: bold(t, name), when: when(untilMs) }),
    button(t("common.cancel"), duelCancel({ number })),
  ],
  "challenged-otherwise": (t, { name, format }: { name: string | null; format: string }) =>
    t("refusals.challengedOtherwise", { name: bold(t, name), format }),
  "too-many-challenges": (t, { limit }: { limit: number }) =>
    t("refusals.tooManyChallenges", { limit }),
  pestering: (t, { name, waitMs }: { name: string | null; waitMs: number }) => [
    t("refusals.pestering", { name: bold(t, name), wait: waitText(t, waitMs) }),
    go(t, "duel"),
  ],
  "slow-duel-under-way": (t, { name, number }: { name: string | null; number: number }) => [
    t("refusals.slowUnderWay", { name: bold(t, name) }),
    button(t("matches.goToIt"), duelReturn({ number }), "Primary"),
  ],
  "slow-duels-full": (t, { limit }: { limit: number }) => [
    t("refusals.slowFull", { limit }),
    slowListButton(t),
  ],
  "target-slow-duels-full": (t, { name, limit }: { name: string | null; limit: number }) =>
    t("refusals.targetSlowFull", { name: bold(t, name), limit }),
  "challenge-over": (t) => [t("refusals.challengeOver"), go(t, "duel")],
  "challenger-barred": (t, { name }: Named) =>
    t("refusals.challengerBarred", { name: bold(t, name) }),
  "own-challenge": (t) => t("refusals.ownChallenge"),
  "not-your-challenge": (t) => [t("refusals.notYourChallenge"), go(t, "duel")],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof CHALLENGE_REFUSALS> {}
}
