/** How a run ended: its player's screen, the line that they can share, and its tier's table. */

import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  menu,
  row,
  rows,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { gauntletOpen } from "../../../core/chat/shared-controls.js";
import { bold, className } from "../../../core/chat/views/names.js";
import { go, pager } from "../../../core/chat/views/navigation.js";
import { BUTTON_LINE_PX, buttonLines, textHeight } from "../../../core/chat/views/pages.js";
import {
  capitalized,
  dotted,
  heading,
  type Line,
  lines,
  small,
  withoutSmallPrint,
} from "../../../core/chat/views/text.js";
import { relicName } from "../../../core/gear/views/relics.js";
import { lootRow } from "../../../core/honor/views/spoils.js";
import { placeText } from "../../../core/honor/views/standings.js";
import type { DuelFacts } from "../../../core/matches/facts.js";
import { ENDING_ROOM_PX, lastRoundText } from "../../../core/matches/views/ending.js";
import { castOf, whyButton } from "../../../core/matches/views/round.js";
import { habitText } from "../../../core/matches/views/words.js";
import type { Pair } from "../../../rules/fighter.js";
import { FIGHTS, foesOf, TIERS } from "../../../rules/gauntlet/index.js";
import { RELICS } from "../../../rules/relics/index.js";
import { rivalEndingText } from "../../rivals/index.js";
import { type Placed, type TierTable, wasFoughtOut } from "../bests.js";
import { gauntletShare, gauntletTable } from "../controls.js";
import type { Best, Run } from "../queries.js";
import { facesOf, foeName, paidText, tableButton } from "./run.js";

export function tierButton(t: Translator, tier: number): Button {
  return button(t("gauntlet.play", { tier }), gauntletOpen({ tier }), "Success");
}

function scoreText(t: Translator, { wins, rounds }: Run | Best): string {
  if (wins === FIGHTS) return t("gauntlet.score.cleared", { rounds });
  return t(wins > 0 ? "gauntlet.score.wins" : "gauntlet.score.none", {
    wins,
    fights: FIGHTS,
    rounds,
  });
}

function resultText(t: Translator, result: Run | Best): string {
  return dotted(capitalized(className(t, result.className)), scoreText(t, result));
}

type RelicsBy = "name" | "face" | "nothing";

/** The line to share: the foes that were beaten, how far that went, and the relics. */
function summaryText(t: Translator, run: Run, by: RelicsBy = "name"): string {
  const { seed, tier, wins } = run;
  const relics = by === "nothing" ? [] : run.relics;
  const beaten = facesOf(foesOf(seed, tier).slice(0, wins));
  return lines(
    `${beaten}${wins === FIGHTS ? " 🏆" : " ⬛".repeat(FIGHTS - wins)}`.trim(),
    resultText(t, run),
    small(
      by === "name"
        ? dotted(...relics.map((relic) => relicName(t, relic)))
        : relics.map((relic) => RELICS[relic].face).join(" "),
    ),
  );
}

function outcomeText(t: Translator, { outcome, seed, tier, wins }: Run): Line {
  const foe = foesOf(seed, tier)[wins];
  return outcome && t(`gauntlet.ended.${outcome}`, { tier, foe: foe ? foeName(t, foe) : "" });
}

function rankText(t: Translator, own: Placed | undefined): Line {
  return own?.place !== undefined && t("gauntlet.place", { place: own.place, tier: own.best.tier });
}

function ownText(t: Translator, own: Placed | undefined, isNew = false): Line {
  if (!own) return undefined;
  return lines(
    isNew ? t("gauntlet.newBest") : t("gauntlet.best", { score: scoreText(t, own.best) }),
    rankText(t, own),
  );
}

interface EndedRun {
  run: Run;
  /** Its last, unless that has been pruned since. */
  fight: DuelFacts | undefined;
  own: Placed | undefined;
  /** The highest tier that its player may begin. */
  open: number;
}

/** A monster that ends a run gives its habit away, so that the next run can go further. */
function lessonText(t: Translator, run: Run): Line {
  const foe = foesOf(run.seed, run.tier)[run.wins];
  const isTaught = foe?.kind === "monster" && wasFoughtOut(run);
  return isTaught && t("matches.habit", { hint: habitText(t, foe.name, true) });
}

/** A crowded one loses its title and flavour, then its relics' names, then its last round, and at last its relics and record. */
function endedTexts(t: Translator, { run, fight, own }: EndedRun, roomPx: number): Pair<string> {
  const { tier, outcome, isBest } = run;
  const round = fight ? lastRoundText(t, fight, castOf(t, fight)) : "";
  const story = (...first: Line[]): string =>
    lines(
      ...first,
      outcomeText(t, run),
      lessonText(t, run),
      fight && rivalEndingText(t, fight),
      small(!wasFoughtOut(run) && t("gauntlet.sameAgain")),
    );
  const result = (by: RelicsBy): string =>
    lines(
      summaryText(t, run, by),
      by === "nothing" ? rankText(t, own) : ownText(t, own, isBest),
      fight && paidText(t, fight),
    );
  const plain = withoutSmallPrint(round);
  // The blow that ends a run is always told.
  const least = story(outcome !== "cleared" && plain);
  const tellings: Pair<string>[] = [
    [story(small(t("gauntlet.title", { tier })), round), result("name")],
    [story(plain), result("name")],
    [story(plain), result("face")],
    [least, result("face")],
  ];
  const fits = (texts: Pair<string>): boolean => textHeight(lines(...texts)) <= roomPx;
  return tellings.find(fits) ?? [least, result("nothing")];
}

export function endedRunMessage(t: Translator, ended: EndedRun): Message {
  const { run, fight, open } = ended;
  const { number, tier, outcome } = run;
  // A run that was given up between two fights ends on one that it has already told of.
  const last = wasFoughtOut(run) ? fight : undefined;
  const spoils = last?.settlement?.spoils;
  const loot = lootRow(t, spoils && [spoils], false);
  const hasNext = tier < open;
  const buttons = buttonLines(
    [
      hasNext && tierButton(t, tier + 1),
      button(t("gauntlet.again"), gauntletOpen({ tier }), hasNext ? "Secondary" : "Success"),
      button(t("common.share"), gauntletShare({ run: number }), "Primary"),
      tableButton(t, tier),
      fight && whyButton(t, fight, fight.state.round),
      go(t, "home"),
    ].flatMap((each) => each || []),
  );
  const roomPx = ENDING_ROOM_PX - BUTTON_LINE_PX * (buttons.length + (loot ? 1 : 0));
  const [story, result] = endedTexts(t, { ...ended, fight: last }, roomPx);
  return card(
    outcome === "cleared" ? "victory" : "over",
    story,
    DIVIDER,
    result,
    loot,
    ...buttons.flatMap((line) => rows(line)),
  );
}

/** It holds no stance, no die and nothing that the Master knows. */
export function sharedRunMessage(t: Translator, name: string | null, run: Run): Message {
  const { tier, outcome } = run;
  const cleared = outcome === "cleared";
  return card(
    cleared ? "victory" : "screen",
    lines(
      t(cleared ? "gauntlet.shared.cleared" : "gauntlet.shared.ran", { name: bold(t, name), tier }),
      summaryText(t, run),
    ),
    row(go(t, "gauntlet", "Success"), tableButton(t, tier)),
  );
}

/** Its menu leads to the other tiers' tables, and so to playing any that is open. */
export function tableMessage(
  t: Translator,
  { tier, page, more, rows, own, cleared }: TierTable,
): Message {
  const ranked = rows.map(({ name, best, place }) =>
    lines(`${placeText(place)} ${bold(t, name)}`, small(resultText(t, best))),
  );
  const tiers = TIERS.map(({ tier: value, level }) => {
    const state = value <= cleared ? "cleared" : value === cleared + 1 ? "open" : "locked";
    return {
      label: t("gauntlet.tier", { tier: value }),
      value,
      description: t(`gauntlet.state.${state}`, { level }),
    };
  });
  return card(
    "screen",
    lines(heading(t("gauntlet.title", { tier })), lines(...ranked) || t("gauntlet.nobody")),
    ownText(t, own) || undefined,
    menu(t("gauntlet.pickTier"), gauntletTable.picking(), tiers),
    row(
      tier <= cleared + 1 && tierButton(t, tier),
      ...pager(t, page, more, (page) => gauntletTable({ tier, page })),
      go(t, "home"),
    ),
  );
}
