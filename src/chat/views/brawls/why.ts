import type { NamedEntry } from "../../../game/log.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { baseLevel, HONOR_PER_LEVEL, levelGap } from "../../../rules/honor.js";
import type { Award } from "../../../store/schema/json.js";
import { ENGLISH } from "../../language.js";
import { block, bold, counted, lines, when } from "../../old/text.js";
import { arithmetic, gapPercent, priorText, recoveryText, zeroReason } from "../honor/award.js";
import { explainSpoils } from "../honor/spoils.js";
import { entryLine } from "./log.js";
import { explainEvent } from "./why-event.js";

function explainAward(award: Award, names: Pair<string | null>): string {
  const { by, facts, honor, recovery, limitMs } = award;
  const [killer, victim] = [names[by], names[foeOf(by)]];
  if (facts.unpaid) return `It paid nothing: ${zeroReason(facts, victim, limitMs)}.`;
  const level = baseLevel(facts);
  const gap = levelGap(facts);
  const base = facts.foughtLevel ? "The duel was fought at" : `${bold(victim)} was`;
  return lines(
    `**Base:** ${base} level ${level}, worth ${level * HONOR_PER_LEVEL}.`,
    gap === 0
      ? `**Level gap:** none. ${bold(killer)} was no higher, and keeps it all.`
      : `**Level gap:** ${bold(killer)} was ${counted(facts.killerLevel - facts.victimLevel, "level")} higher. Each takes a fifth, which leaves ${gapPercent(facts)}%.`,
    facts.priorKills === 0
      ? "**Repeats:** none. No earlier kill of this victim still counted."
      : `**Repeats:** ${priorText(facts)} of this victim still counted, and each halves the award.`,
    `**Honor:** ${arithmetic(facts, honor)}, rounded down.`,
    recovery && recoveryText(recovery, victim),
    ...(award.spoils ?? []).map((won) => explainSpoils(won, names[won.by])),
  );
}

export function whyText({ number, atMs, event, names, ruleset, seed, duel }: NamedEntry): string {
  return lines(
    `**Entry #${number}** · ${when(atMs)}`,
    block([entryLine(event, names)]),
    event.kind === "award"
      ? explainAward(event, names)
      : explainEvent(ENGLISH, event, names, ruleset),
    duel === null
      ? `-# Dice seed ${seed}`
      : `-# From duel #${duel}. \`/replay ${duel}\` has the proof of any duel that has ended.`,
  );
}
