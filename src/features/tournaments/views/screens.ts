/** What a member sees of tournaments in private. */

import type { Block, MenuOption, Message } from "../../../core/chat/blocks.js";
import { button, card, menu, note, row } from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { duelShow } from "../../../core/chat/shared-controls.js";
import { bold, plainName } from "../../../core/chat/views/names.js";
import { classMenu, confirming, go, pager, share } from "../../../core/chat/views/navigation.js";
import { pagesOf } from "../../../core/chat/views/pages.js";
import {
  bullets,
  code,
  dotted,
  heading,
  lines,
  small,
  spanText,
  strong,
} from "../../../core/chat/views/text.js";
import { REMATCH_WAIT_MS } from "../../../rules/tournaments/arena.js";
import {
  tournamentCancelled,
  tournamentCreate,
  tournamentDetails,
  tournamentLeft,
  tournamentReadmit,
  tournamentSetUp,
  tournamentShow,
  tournamentSkipped,
} from "../controls.js";
import type { LeavingCost } from "../entries.js";
import type { ListedTournament, OwnState, TournamentFacts } from "../facts.js";
import { FIELD_SIZES, isInSeries } from "../field.js";
import { TOURNAMENT_FORMAT_NAMES, TOURNAMENT_FORMATS } from "../formats.js";
import type { Removal } from "../organising.js";
import type { Tournament } from "../queries/tournaments.js";
import { isTeamWait } from "../teams.js";
import {
  detailsButton,
  joinButton,
  leaveButton,
  plainTitle,
  readyButton,
  showButton,
  tournamentTitle,
} from "./labels.js";
import { bracketLines, fullTableLines } from "./progress.js";
import { exportButton } from "./results.js";
import { pictureOf, startText, summaryBlocks } from "./tournament.js";

/** What a member can do about tournaments in the channel that they are in. */
interface TournamentChoices {
  listed: ListedTournament[];
  mayCreate: boolean;
}

function ownText(t: Translator, own: OwnState): string {
  if (own.is === "ready") return t("tournaments.youAreReady");
  if (own.is === "reserve") return t("events.reserve", { place: own.place });
  if (own.is !== "waiting") return t(`tournaments.own.${own.is}`);
  if (isTeamWait(own.why)) return own.words?.waiting(t, own.why) ?? "";
  return t(`tournaments.own.waiting.${own.why}`, { span: spanText(t, REMATCH_WAIT_MS) });
}

function listedOption(
  t: Translator,
  { tournament, players: count, champion }: ListedTournament,
): MenuOption<number> {
  const { status, number } = tournament;
  const ended = champion
    ? t("tournaments.listed.finished", { count, name: plainName(t, champion.name) })
    : t("tournaments.listed.noChampion", { count });
  const description =
    status === "open" || status === "running"
      ? t(`tournaments.listed.${status}`, { count })
      : ended;
  return { label: plainTitle(t, tournament), value: number, description };
}

function choiceRows(
  t: Translator,
  { listed, mayCreate }: TournamentChoices,
  shown?: Tournament,
): Block[] {
  const others = listed.filter(({ tournament }) => tournament.id !== shown?.id);
  const creating = TOURNAMENT_FORMAT_NAMES.map((name) =>
    button(t(`tournaments.new.${name}`), tournamentCreate({ format: name }), "Primary"),
  );
  return [
    menu(
      t("tournaments.others"),
      tournamentShow.picking(),
      others.map((each) => listedOption(t, each)),
    ),
    row(
      ...(mayCreate ? [...creating, button(t("events.setUp"), tournamentSetUp())] : []),
      go(t, "home"),
    ),
  ];
}

export function noTournamentMessage(t: Translator, choices: TournamentChoices): Message {
  const span = spanText(t, TOURNAMENT_FORMATS.arena.lengthMs ?? 0);
  return card(
    "screen",
    lines(
      t("tournaments.none"),
      t("tournaments.pitch", { span }),
      small(choices.mayCreate && t("events.bySetUp")),
    ),
    ...choiceRows(t, choices),
  );
}

export function tournamentScreen(
  t: Translator,
  facts: TournamentFacts,
  own: OwnState | undefined,
  choices: TournamentChoices,
): Message {
  const { tournament, takesEntries, entrants } = facts;
  const isIn = own !== undefined && own.is !== "paused" && own.is !== "out";
  const hasSeat = own || tournament.status === "open" || entrants.length < FIELD_SIZES.most;
  return card(
    "screen",
    lines(heading(tournamentTitle(t, tournament)), own && strong(ownText(t, own))),
    ...summaryBlocks(t, facts),
    // A battle's table of teams takes the picture's room.
    tournament.status === "finished" && !facts.teams && pictureOf(t, facts),
    row(
      own?.is === "called" && readyButton(t, own.pairingId),
      own?.is === "fighting" && button(t("refusals.showDuel"), duelShow(), "Success"),
      isIn
        ? leaveButton(t, tournament)
        : takesEntries && own?.is !== "out" && hasSeat && joinButton(t, tournament),
      detailsButton(t, facts),
      tournament.status === "finished" && exportButton(t, tournament.number),
      facts.billing?.button(t),
    ),
    ...choiceRows(t, choices, tournament),
  );
}

/** A newcomer is offered a class, since they will fight as one whether or not they have chosen it. */
export function joinedMessage(
  t: Translator,
  tournament: Tournament,
  own: OwnState | undefined,
  newcomer: boolean,
): Message {
  return note(
    ownText(t, own ?? { is: "entered" }),
    newcomer && classMenu(t),
    row(
      own?.is === "called" && readyButton(t, own.pairingId),
      own?.is === "reserve" && leaveButton(t, tournament),
      go(t, "gear"),
      showButton(t, tournament.number),
      go(t, "home"),
    ),
  );
}

const LINES_A_PAGE = 20;

function entryLines(t: Translator, { entrants, reserves }: TournamentFacts): string[] {
  return [
    ...entrants.map(({ name }) => bullets(bold(t, name))),
    ...reserves.map((name, index) =>
      lines(
        index === 0 && strong(t("events.waitingList")),
        `${code(`${index + 1}`)} ${bold(t, name)}`,
      ),
    ),
  ];
}

/** Everyone in it, as text. */
export function detailsMessage(
  t: Translator,
  facts: TournamentFacts,
  own: OwnState | undefined,
  page: number,
): Message {
  const { tournament, progress } = facts;
  const all = !progress
    ? entryLines(t, facts)
    : "table" in progress
      ? fullTableLines(t, facts, progress.table)
      : bracketLines(t, facts, progress.rounds);
  const pages = pagesOf(all, LINES_A_PAGE);
  const shown = Math.min(page, pages.length);
  return card(
    "screen",
    lines(heading(tournamentTitle(t, tournament)), own && ownText(t, own)),
    lines(...(pages[shown - 1] ?? [])) || t("tournaments.nobodyYet"),
    row(
      ...pager(t, shown, shown < pages.length, (page) =>
        tournamentDetails({ number: tournament.number, page }),
      ),
    ),
    row(share(t), showButton(t, tournament.number), go(t, "home")),
  );
}

export function leavingMessage(
  t: Translator,
  tournament: Tournament,
  how: "left" | LeavingCost,
): Message {
  const title = { tournament: tournamentTitle(t, tournament) };
  if (how === "left")
    return note(
      t("tournaments.youLeft", title),
      row(showButton(t, tournament.number), go(t, "home")),
    );
  return note(
    t(`tournaments.leaving.${how}`, title),
    confirming(t, tournamentLeft({ number: tournament.number })),
  );
}

export function cancellingMessage(
  t: Translator,
  { tournament, cancelled }: { tournament: Tournament; cancelled: boolean },
): Message {
  const title = { tournament: tournamentTitle(t, tournament) };
  if (cancelled) return note(t("tournaments.cancelled", title), row(go(t, "home")));
  return note(
    t(tournament.organisedBy === null ? "tournaments.cancelling" : "events.puttingOff", title),
    confirming(t, tournamentCancelled({ number: tournament.number })),
  );
}

export function startedMessage(t: Translator, tournament: Tournament): Message {
  const title = { tournament: tournamentTitle(t, tournament) };
  const text =
    tournament.status === "open"
      ? lines(t("events.checkIn.opened", title), startText(t, tournament))
      : t("tournaments.started", title);
  return note(text, row(showButton(t, tournament.number), go(t, "home")));
}

export function skippingMessage(
  t: Translator,
  { tournament, next, skipped }: { tournament: Tournament; next?: Tournament; skipped: boolean },
): Message {
  const title = { tournament: tournamentTitle(t, tournament) };
  const { number } = tournament;
  if (!skipped)
    return note(t("events.skipping", title), confirming(t, tournamentSkipped({ number })));
  return note(
    lines(
      t("events.skipped", title),
      next && dotted(strong(tournamentTitle(t, next)), startText(t, next)),
    ),
    row(go(t, "tournament"), go(t, "home")),
  );
}

export function removedMessage(t: Translator, { tournament, memberId, name }: Removal): Message {
  const values = { name: bold(t, name) };
  const undo = tournamentReadmit({ number: tournament.number, memberId });
  return note(
    isInSeries(tournament) ? t("events.removed", values) : t("tournaments.removed", values),
    row(button(t("events.readmit"), undo), go(t, "tournament"), go(t, "home")),
  );
}

export function readmittedMessage(t: Translator, { name }: Removal): Message {
  return note(
    t("events.readmitted", { name: bold(t, name) }),
    row(go(t, "tournament"), go(t, "home")),
  );
}
