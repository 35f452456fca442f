/** How a run ended: its player's screen, the line that they can share, and its tier's table. */

import {
  type Button,
  button,
  card,
  DIVIDER,
  type Message,
  menu,
  row,
} from "../../../core/chat/blocks.js";
import type { Translator } from "../../../core/chat/language.js";
import { gauntletOpen } from "../../../core/chat/shared-controls.js";
import { bold, className } from "../../../core/chat/views/names.js";
import { go, pager } from "../../../core/chat/views/navigation.js";
import {
  capitalized,
  dotted,
  heading,
  type Line,
  lines,
  small,
} from "../../../core/chat/views/text.js";
import { relicName } from "../../../core/gear/views/relics.js";
import { lootRow } from "../../../core/honor/views/spoils.js";
import { placeText } from "../../../core/honor/views/standings.js";
import type { DuelFacts } from "../../../core/matches/facts.js";
import { lastRoundText } from "../../../core/matches/views/ending.js";
import { castOf, whyButton } from "../../../core/matches/views/round.js";
import { FIGHTS, foesOf, TIERS } from "../../../rules/gauntlet/index.js";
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

/** The line to share: the foes that were beaten, how far that went, and the relics. */
function summaryText(t: Translator, run: Run): string {
  const { seed, tier, wins, relics } = run;
  const beaten = facesOf(foesOf(seed, tier).slice(0, wins));
  return lines(
    `${beaten}${wins === FIGHTS ? " 🏆" : " ⬛".repeat(FIGHTS - wins)}`.trim(),
    resultText(t, run),
    small(dotted(...relics.map((relic) => relicName(t, relic)))),
  );
}

function outcomeText(t: Translator, { outcome, seed, tier, wins }: Run): Line {
  const foe = foesOf(seed, tier)[wins];
  return outcome && t(`gauntlet.ended.${outcome}`, { tier, foe: foe ? foeName(t, foe) : "" });
}

function ownText(t: Translator, own: Placed | undefined, isNew = false): Line {
  if (!own) return undefined;
  const { best, place } = own;
  return lines(
    isNew ? t("gauntlet.newBest") : t("gauntlet.best", { score: scoreText(t, best) }),
    place !== undefined && t("gauntlet.place", { place, tier: best.tier }),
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

export function endedRunMessage(t: Translator, { run, fight, own, open }: EndedRun): Message {
  const { number, tier, outcome, isBest } = run;
  // A run that was given up between two fights ends on one that it has already told of.
  const last = wasFoughtOut(run) ? fight : undefined;
  const spoils = last?.settlement?.spoils;
  const hasNext = tier < open;
  return card(
    outcome === "cleared" ? "victory" : "over",
    lines(
      small(t("gauntlet.title", { tier })),
      last && lastRoundText(t, last, castOf(t, last)),
      outcomeText(t, run),
      last && rivalEndingText(t, last),
      small(!wasFoughtOut(run) && t("gauntlet.sameAgain")),
    ),
    DIVIDER,
    summaryText(t, run),
    lines(ownText(t, own, isBest), last && paidText(t, last)),
    lootRow(t, spoils && [spoils], false),
    row(
      hasNext && tierButton(t, tier + 1),
      button(t("gauntlet.again"), gauntletOpen({ tier }), hasNext ? "Secondary" : "Success"),
      button(t("common.share"), gauntletShare({ run: number }), "Primary"),
    ),
    row(tableButton(t, tier), fight && whyButton(t, fight, fight.state.round), go(t, "home")),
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
