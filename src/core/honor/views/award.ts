/** The honor that a kill paid, or why it paid none. */

import { foeOf, type Pair } from "../../../rules/fighter.js";
import { ABSENT_CAP, GAP_LIMIT, type KillFacts, levelGap, TITLES } from "../../../rules/honor.js";
import type { Rules } from "../../../rules/options.js";
import type { Translator } from "../../chat/language.js";
import { bold } from "../../chat/views/names.js";
import { lines, small, spanText, when } from "../../chat/views/text.js";
import type { FighterName } from "../../people/names.js";
import type { Award, Recovery } from "../../store/schema/json.js";
import { REPEAT_LIMIT } from "../worth.js";
import { spoilsText } from "./spoils.js";

/** Why a kill with these facts pays nothing, as a sentence. */
export function zeroReason(
  t: Translator,
  facts: KillFacts,
  victim: FighterName,
  limitMs = 0,
): string {
  const values = { victim: bold(t, victim), limit: spanText(t, limitMs), cap: ABSENT_CAP };
  if (facts.unpaid) return t(`honor.unpaid.${facts.unpaid}`, values);
  if (facts.duelLimit !== undefined) return t("honor.unpaid.duelLimit", { most: facts.duelLimit });
  if (levelGap(facts) === GAP_LIMIT)
    return t("honor.unpaid.gap", { ...values, levels: facts.killerLevel - facts.victimLevel });
  const kills = facts.priorKills;
  return t(kills < REPEAT_LIMIT ? "honor.unpaid.repeats" : "honor.unpaid.manyRepeats", {
    ...values,
    kills,
  });
}

export function recoveryText(t: Translator, { paysAtMs, fullAtMs }: Recovery): string {
  if (fullAtMs === null) return t("honor.recovers.nextSeason");
  return paysAtMs !== undefined && paysAtMs < fullAtMs
    ? t("honor.recovers.inSteps", { pays: when(paysAtMs), full: when(fullAtMs) })
    : t("honor.recovers.atOnce", { full: when(fullAtMs) });
}

function standingText(t: Translator, { honor, total, rankBefore, rankAfter }: Award): string {
  if (rankAfter === undefined) return t("honor.paid.unranked", { honor, total });
  const values = { honor, total, rank: rankAfter, before: rankBefore ?? 0 };
  if (rankBefore === undefined) return t("honor.paid.entered", values);
  return t(rankBefore === rankAfter ? "honor.paid.stayed" : "honor.paid.rose", values);
}

/** What a kill paid. The sum behind it is under Why?. `names` may be shortened. */
export function awardText(
  t: Translator,
  award: Award,
  names: Pair<FighterName>,
  rules: Rules,
  atMs: number,
): string {
  const { by, facts, honor, recovery, limitMs, behindBy, spoils = [] } = award;
  const title = TITLES.find(({ name }) => name === award.title);
  return lines(
    small(award.restored && t("honor.restored", { name: bold(t, names[by]) })),
    honor > 0
      ? standingText(t, award)
      : `${t("honor.paid.nothing")} ${zeroReason(t, facts, names[foeOf(by)], limitMs)}`,
    small(behindBy && t(`honor.behindBy.${behindBy}`), recovery && recoveryText(t, recovery)),
    title && t("honor.newTitle", { badge: title.badge, title: t(`names.title.${title.name}`) }),
    ...spoils.map((won) => spoilsText(t, won, names[won.by], rules, atMs)),
  );
}
