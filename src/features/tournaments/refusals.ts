import { bold } from "../../core/chat/views/names.js";
import { go } from "../../core/chat/views/navigation.js";
import type { ReasonsOf } from "../../core/chat/views/refusals.js";
import { quoted, type Wordings } from "../../core/chat/views/refusals.js";
import { code, dateText, lines, spanText, when } from "../../core/chat/views/text.js";
import { NAME_LIMIT } from "../../core/people/names.js";
import type { PostingProblem } from "../../core/settings/guild-cache.js";
import { postingProblemText } from "../../core/settings/views.js";
import { ARENA_LENGTHS_MS, FURTHEST_START_MS, TOURNAMENT_LEVELS } from "./create.js";
import { awaitsCheckIn, FIELD_SIZES } from "./field.js";
import type { Tournament } from "./queries/tournaments.js";
import type { TeamWords } from "./teams.js";
import { joinButton, nextWeekText, readyButton, showButton } from "./views/labels.js";
import { startExamples } from "./views/start.js";

type Numbered = { number: number };
type Typed = { typed: string };

export const TOURNAMENT_REFUSALS = {
  "organisers-only": (t) => t("tournaments.refused.organisersOnly"),
  "moderators-schedule": (t) => t("tournaments.refused.moderatorsSchedule"),
  "organising-another": (t, { number }: Numbered) => [
    t("tournaments.refused.organisingAnother"),
    showButton(t, number),
  ],
  "organised-unplayed": (t, { againAtMs }: { againAtMs: number }) =>
    t("tournaments.refused.organisedUnplayed", { when: when(againAtMs) }),
  "tournament-exists": (t, { number }: Numbered) => [
    t("tournaments.refused.exists"),
    showButton(t, number),
  ],
  "cannot-hold-tournament": (t, { why }: { why: PostingProblem }) =>
    lines(t("tournaments.refused.cannotHold"), postingProblemText(t, why)),
  "bad-start": (t, { typed, timeZone }: Typed & { timeZone: string }) =>
    t("tournaments.refused.badStart", {
      typed: quoted(t, typed),
      timeZone,
      examples: t.list(startExamples(t).map(code), "or"),
    }),
  "start-out-of-range": (t, { atMs }: { atMs: number }) =>
    t("tournaments.refused.startOutOfRange", {
      date: dateText(atMs),
      span: spanText(t, FURTHEST_START_MS),
    }),
  "bad-length": (t, { typed }: Typed) =>
    t("tournaments.refused.badLength", {
      typed: quoted(t, typed),
      least: spanText(t, ARENA_LENGTHS_MS.least),
      most: spanText(t, ARENA_LENGTHS_MS.most),
    }),
  "bad-level": (t, { typed }: Typed) =>
    t("tournaments.refused.badLevel", { typed: quoted(t, typed), most: TOURNAMENT_LEVELS.most }),
  "length-of-knockout": (t) => t("tournaments.refused.lengthOfKnockout"),
  "final-of-arena": (t) => t("tournaments.refused.finalOfArena"),
  "no-tournament": (t) => [t("tournaments.none"), go(t, "tournament")],
  "no-such-tournament": (t, { typed }: Typed) => [
    t("tournaments.refused.noSuch", { typed: quoted(t, typed) }),
    go(t, "tournament"),
  ],
  "tournament-over": (t, { number, next }: Numbered & { next?: Tournament }) => [
    lines(t("tournaments.refused.over", { number }), next && nextWeekText(t, next)),
    next && !awaitsCheckIn(next) ? joinButton(t, next) : showButton(t, next?.number ?? number),
  ],
  "no-results": (t, { number }: Numbered) => [t("results.notStarted"), showButton(t, number)],
  "not-organiser": (t) => t("tournaments.refused.notOrganiser"),
  "already-started": (t, { number }: Numbered) => [
    t("tournaments.refused.alreadyStarted"),
    showButton(t, number),
  ],
  "too-few-entrants": (t) => t("tournaments.refused.tooFew"),
  "too-few-teams": (t, { words }: { words: TeamWords }) => words.tooFew(t),
  "teams-of-knockout": (t) => t("tournaments.refused.teamsOfKnockout"),
  "target-not-entered": (t, { name }: { name: string }) =>
    t("tournaments.refused.targetNotEntered", { name: bold(t, name) }),
  "already-entered": (t, { number }: Numbered) => [
    t("tournaments.refused.alreadyEntered"),
    showButton(t, number),
  ],
  "account-entered": (t) => t("tournaments.refused.accountEntered"),
  "removed-from-tournament": (t) => t("tournaments.refused.removed"),
  "removed-from-series": (t) => t("events.refused.removed"),
  "event-role-needed": (t, { roleId }: { roleId: string }) =>
    t("events.refused.roleNeeded", { role: `<@&${roleId}>` }),
  "event-role-deleted": (t) => t("events.refused.roleDeleted"),
  "bad-event-name": (t) => t("events.refused.badName", { limit: NAME_LIMIT }),
  "not-a-series": (t) => t("events.refused.notASeries"),
  "skipped-too-far": (t) => t("events.refused.tooFar", { span: spanText(t, FURTHEST_START_MS) }),
  "knocked-out": (t) => t("tournaments.refused.knockedOut"),
  "tournament-full": (t) => t("tournaments.refused.full", { most: FIELD_SIZES.most }),
  "check-in-ahead": (t, { atMs }: { atMs: number }) =>
    t("events.checkIn.opens", { date: dateText(atMs) }),
  "entries-closed": (t) => t("tournaments.refused.entriesClosed"),
  "not-entered": (t, { number }: Numbered) => [
    t("tournaments.refused.notEntered"),
    showButton(t, number),
  ],
  "not-your-pairing": (t) => t("tournaments.refused.notYourPairing"),
  "called-to-pairing": (t, { pairingId }: { pairingId: number }) => [
    t("tournaments.refused.called"),
    readyButton(t, pairingId),
  ],
  "removing-a-rival": (t) => t("tournaments.refused.removingARival"),
  "pairing-over": (t) => [t("tournaments.refused.pairingOver"), go(t, "tournament")],
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof TOURNAMENT_REFUSALS> {}
}
