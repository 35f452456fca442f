/** Relics in words. */

import type { Duellist } from "../../../rules/duel/setup.js";
import { type Clause, gainOf } from "../../../rules/relics/clauses.js";
import { RELICS, type RelicName } from "../../../rules/relics/index.js";
import type { Translator } from "../../chat/language.js";

export function relicName(t: Translator, name: RelicName): string {
  return t(`relics.name.${name}`);
}

/** A relic's face and name. */
export function relicTitle(t: Translator, name: RelicName): string {
  return `${RELICS[name].face} ${relicName(t, name)}`;
}

/** A limit on one of these follows the relic's sentence. Any other is part of it. */
export const LIMITS_TOLD_APART = ["win tie", "swing", "pin"] as const;

/** What a relic does: in today's gauntlet, or with the `clauses` that a piece has or a fight stored. */
export function relicSentence(
  t: Translator,
  name: RelicName,
  clauses: readonly Clause[] = RELICS[name].clauses,
): string {
  const shares = clauses.filter((clause) => "percent" in clause);
  const limited = clauses.find(({ uses }) => uses);
  const uses = limited?.uses ?? 0;
  const sentence = t(`relics.does.${name}`, {
    percent: gainOf(clauses),
    price: shares.find(({ does }) => does === "cost")?.percent ?? 0,
    uses,
  });
  const effect = LIMITS_TOLD_APART.find((each) => each === limited?.does);
  return effect ? t(`relics.limit.${effect}`, { sentence, uses }) : sentence;
}

/** A relic's face, name and sentence. */
export function relicLine(t: Translator, name: RelicName, clauses?: readonly Clause[]): string {
  const does = relicSentence(t, name, clauses);
  return t("relics.line", { face: RELICS[name].face, relic: relicName(t, name), does });
}

export function heldFaces({ relics = [] }: Pick<Duellist, "relics">): string {
  return relics.map(({ name }) => RELICS[name].face).join("");
}

/** Who holds which relics, by name or by face alone. Nothing for one who holds none. */
export function heldText(
  t: Translator,
  name: string,
  { relics }: Pick<Duellist, "relics">,
  by: "name" | "face",
): string | undefined {
  if (!relics) return undefined;
  const held =
    by === "name" ? t.list(relics.map((each) => relicTitle(t, each.name))) : heldFaces({ relics });
  return t("relics.held", { name, relics: held });
}
