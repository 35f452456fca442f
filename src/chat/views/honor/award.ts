import { REPEAT_LIMIT } from "../../../game/honor/worth.js";
import { spanText } from "../../../game/time.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import {
  BYSTANDER_CAP,
  baseLevel,
  GAP_LIMIT,
  HONOR_PER_LEVEL,
  type KillFacts,
  levelGap,
  type Unpaid,
} from "../../../rules/honor.js";
import type { Rules } from "../../../rules/options.js";
import { TITLES } from "../../../rules/titles.js";
import type { Award, Recovery } from "../../../store/schema/json.js";
import { bold, counted, lines, when } from "../../old/text.js";
import { spoilsText } from "./spoils.js";

const UNPAID: Record<Unpaid, (victim: string, limit: string) => string> = {
  "same-account": () => "both characters belong to the same account",
  "spawn-camping": (victim, limit) => `spawn camping: ${victim} respawned less than ${limit} ago`,
  bystanders: (victim) =>
    `${victim} is a bystander who has never played, and only ${BYSTANDER_CAP} of those pay at a time`,
  "bystander-killer": () => "a bystander earns nothing. `/sheet` joins the game",
  "young-account": (victim, limit) => `${victim}'s Discord account is younger than ${limit}`,
  unwounded: (victim) => `${victim} gave up before taking a wound`,
};

export function priorText({ priorKills }: KillFacts): string {
  const many = counted(priorKills, "earlier kill");
  return priorKills < REPEAT_LIMIT ? many : `at least ${many}`;
}

export function gapPercent(facts: KillFacts): number {
  return (100 * (GAP_LIMIT - levelGap(facts))) / GAP_LIMIT;
}

/** Why a kill with these facts pays nothing. */
export function zeroReason(facts: KillFacts, victim: string | null, limitMs = 0): string {
  if (facts.unpaid) return UNPAID[facts.unpaid](bold(victim), spanText(limitMs));
  if (levelGap(facts) < GAP_LIMIT)
    return `${priorText(facts)} of ${bold(victim)} halved it to nothing`;
  return `the level gap: ${bold(victim)} is ${facts.killerLevel - facts.victimLevel} levels lower`;
}

export function arithmetic(facts: KillFacts, honor: number): string {
  const gap = levelGap(facts);
  const factors = [
    `level ${baseLevel(facts)} × ${HONOR_PER_LEVEL}`,
    gap > 0 && `${gapPercent(facts)}% (${counted(gap, "level")} above)`,
    facts.priorKills > 0 && `1/${2 ** facts.priorKills} (${priorText(facts)})`,
  ];
  return `${factors.filter(Boolean).join(" × ")} = ${honor}`;
}

export function recoveryText({ paysAtMs, fullAtMs }: Recovery, victim: string | null): string {
  if (fullAtMs === null) return `${bold(victim)} is worth full honor again next season.`;
  const sooner = paysAtMs !== undefined && paysAtMs < fullAtMs;
  return sooner
    ? `Left alone, ${bold(victim)} pays again ${when(paysAtMs)}, and full honor ${when(fullAtMs)}.`
    : `Left alone, ${bold(victim)} is worth full honor again ${when(fullAtMs)}.`;
}

function rankText({ rankBefore, rankAfter }: Award): string {
  if (rankAfter === undefined) return "";
  if (rankBefore === undefined) return ` · enters the board at **#${rankAfter}**`;
  if (rankBefore === rankAfter) return ` · still #${rankAfter}`;
  return ` · up from #${rankBefore} to **#${rankAfter}**`;
}

export function awardText(
  award: Award,
  names: Pair<string | null>,
  rules: Rules,
  atMs: number,
): string {
  const { by, facts, honor, total, recovery, limitMs, spoils = [] } = award;
  const title = TITLES.find(({ name }) => name === award.title);
  const victim = names[foeOf(by)];
  return lines(
    honor > 0
      ? lines(
          `## +${honor} ⚜`,
          `${bold(names[by])} now has **${total} ⚜**${rankText(award)}${title ? ` · new title: ${title.badge} **${title.name}**` : ""}`,
          `-# ${arithmetic(facts, honor)}`,
        )
      : `**+0 ⚜** No honor: ${zeroReason(facts, victim, limitMs)}.`,
    recovery && `-# ${recoveryText(recovery, victim)}`,
    ...spoils.map((won) => spoilsText(won, names[won.by], rules, atMs)),
  );
}
