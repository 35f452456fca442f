/** What relics did in a round: as faces, in a sentence, and in full for Why?. */

import { sum } from "../../../rules/dice.js";
import type { FightEvent, RelicActed } from "../../../rules/events.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { type HeldRelic, RELICS } from "../../../rules/relics/index.js";
import type { Translator } from "../../chat/language.js";
import { bold } from "../../chat/views/names.js";
import { bullets, lines } from "../../chat/views/text.js";
import { relicLine, relicTitle } from "../../gear/views/relics.js";
import type { FighterName } from "../../people/names.js";
import { changeText } from "./why-swing.js";

export function isRelicAct(event: FightEvent): event is RelicActed {
  return event.kind === "relic";
}

/** The face of each relic that acted among these events, once. */
function actedFaces(events: readonly FightEvent[]): string {
  return [...new Set(events.filter(isRelicAct).map(({ relic }) => RELICS[relic].face))].join("");
}

/** A line, and after it the faces of the relics that acted among these events. */
export function withActedFaces(line: string, events: readonly FightEvent[]): string {
  return `${line} ${actedFaces(events)}`.trimEnd();
}

/** One sentence for acts of one holder with one effect. Several relics go by their faces alone. */
export function relicDeedText(
  t: Translator,
  acts: readonly [RelicActed, ...RelicActed[]],
  names: Pair<FighterName>,
): string {
  const [{ by, relic, does }] = acts;
  return t(`relics.act.${does === "pin" ? "unbalance" : does}`, {
    relic: acts.length > 1 ? actedFaces(acts) : relicTitle(t, relic),
    actor: bold(t, names[by]),
    foe: bold(t, names[foeOf(by)]),
    amount: sum(acts.map((act) => ("amount" in act ? act.amount : 0))),
  });
}

/** `held` are the holder's relics as the fight stored them. Without them the rule is left unsaid. */
export function explainRelic(
  t: Translator,
  event: RelicActed,
  names: Pair<FighterName>,
  held: readonly HeldRelic[] = [],
): string {
  const stored = held.find(({ name }) => name === event.relic);
  const told = lines(
    stored && relicLine(t, stored.name, stored.clauses),
    relicDeedText(t, [event], names),
  );
  if ("stance" in event) {
    const name = bold(t, names[event.does === "stumble" ? event.by : foeOf(event.by)]);
    return lines(told, t("relics.why.barred", { name, stance: t(`names.stance.${event.stance}`) }));
  }
  if (!("hp" in event)) return told;
  const { by, does, percent, of, base, amount, hp } = event;
  const isCut = 100 * amount < base * percent;
  return lines(
    told,
    bullets(
      t(`relics.why.of.${of}`, { percent, base }),
      isCut && t(does === "cost" ? "relics.why.lastPoint" : "why.atMaximum"),
    ),
    changeText(t, names[does === "damage" ? foeOf(by) : by], hp),
  );
}
