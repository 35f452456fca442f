/** Sentences that follow a server's settings, and that more than one page shows. */
import type { Settings } from "../../../game/settings/table.js";
import { STANCE_GAINS, STANCES } from "../../../rules/duel/stances.js";
import { HEALING_STARTS_MS, WHOLE_AFTER_MS } from "../../../rules/health.js";
import type { Translator } from "../../language.js";
import { STANCE_EMOJI } from "../matches/move-words.js";
import { lines } from "../text.js";
import { spanText } from "../time.js";

export function stanceLines(t: Translator): string {
  return lines(
    ...STANCES.map(
      (name) => `${STANCE_EMOJI[name]} ${t(`rules.duels.${name}`, { gain: STANCE_GAINS[name] })}`,
    ),
  );
}

export function riposteText(t: Translator, { riposte }: Settings): string {
  return t(riposte ? "rules.combat.riposte" : "rules.combat.noRiposte");
}

export function cooldownText(t: Translator, { cooldownMs }: Settings): string {
  if (cooldownMs === 0) return t("rules.combat.noCooldown");
  return t("rules.combat.cooldown", { time: spanText(t, cooldownMs) });
}

export function healingText(t: Translator): string {
  const [start, whole] = [spanText(t, HEALING_STARTS_MS), spanText(t, WHOLE_AFTER_MS)];
  return t("rules.combat.healing", { start, whole });
}

export function respawnText(t: Translator, { respawnMs }: Settings): string {
  if (respawnMs === 0) return t("rules.combat.respawnAtOnce");
  return t("rules.combat.respawn", { time: spanText(t, respawnMs) });
}
