/** How a duel's round was set up, in plain words: who won the edge, and who acted first. */
import type { FighterName } from "../../../game/log.js";
import { notation, signed } from "../../../rules/dice.js";
import type { Move } from "../../../rules/duel/moves.js";
import type { Contest, Read } from "../../../rules/duel/read.js";
import type { Setup } from "../../../rules/duel/setup.js";
import { BEATS } from "../../../rules/duel/stances.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import { foeOf, type Pair } from "../../../rules/fighter.js";
import { INITIATIVES } from "../../../rules/initiative/index.js";
import type { InitiativeRoll, TurnOrder } from "../../../rules/initiative/system.js";
import type { Translator } from "../../language.js";
import { moveName } from "../matches/move-words.js";
import { bold } from "../names.js";
import { bullets, lines } from "../text.js";
import { facesText } from "./why-swing.js";

const SEATS = [0, 1] as const;

function verdictText(t: Translator, { stances, edge, why }: Read, names: Pair<string>): string {
  const played = stances[edge ?? 0];
  if (!played) return t("why.bothMissed");
  const stance = moveName(t, played);
  if (edge === null) return t("why.contestTied", { stance });
  const winner = names[edge];
  if (why === "missed") return t("why.missedTurn", { winner, loser: names[foeOf(edge)] });
  if (why === "contest") return t("why.contestWon", { winner, stance });
  return t("why.beats", { winner, stance, beaten: moveName(t, BEATS[played]) });
}

function contestText(t: Translator, name: string, { d20, dex, armor, total }: Contest): string {
  const parts = [t("why.dice", { dice: "d20", faces: d20 })];
  if (dex !== 0) parts.push(t("why.part.dex", { amount: signed(dex) }));
  if (armor !== 0) parts.push(t("why.part.armor", { amount: signed(armor) }));
  return t("why.total", { name, total, parts: t.list(parts) });
}

function readText(
  t: Translator,
  read: Read,
  moves: Pair<Move | null>,
  names: Pair<string>,
  { gains }: Setup,
): string {
  const { stances, edge, contest } = read;
  const asFeints = SEATS.map((seat) => {
    const move = moves[seat];
    if (!move || move === "feint" || stances[seat] !== "feint") return false;
    return t("why.asFeint", { name: names[seat], move: moveName(t, move) });
  });
  // Only a stance swings, so only a stance gets the stance's bonus.
  const swung = edge !== null && moves[edge] === stances[edge] && stances[edge];
  return lines(
    ...asFeints,
    verdictText(t, read, names),
    contest && bullets(...SEATS.map((seat) => contestText(t, names[seat], contest[seat]))),
    swung && t(`why.gain.${swung}`, { gain: gains[swung] }),
  );
}

function initiativeText(t: Translator, name: string, roll: InitiativeRoll): string {
  const { dice, faces, terms, total, ties } = roll;
  const parts = dice
    ? [
        t("why.dice", { dice: notation(dice), faces: facesText(t, faces) }),
        ...terms.map(({ name, sign, value }) =>
          t(name === "speed" ? "why.part.speed" : "why.part.dex", { amount: signed(sign * value) }),
        ),
      ]
    : [t("why.part.score", { score: total })];
  return bullets(
    t("why.total", { name, total, parts: t.list(parts) }),
    ties.length > 0 && t("why.tieBreak", { name, faces: facesText(t, ties) }),
  );
}

/** Where a system rolls for sides too, those rolls alone decide a duel's order. */
function orderText(t: Translator, turns: TurnOrder, names: Pair<string>, { rules }: Setup): string {
  const first = turns.order[0] === 0 ? 0 : 1;
  const rolls = turns.sides ?? turns.fighters;
  const name = names[first];
  if (!rolls) return t("why.firstAgain", { name });
  return lines(
    t(INITIATIVES[rules.initiative].lowFirst ? "why.firstLow" : "why.firstHigh", { name }),
    ...([first, foeOf(first)] as const).map((seat) => {
      const roll = rolls[seat];
      return roll && initiativeText(t, names[seat], roll);
    }),
  );
}

/** The read and the initiative, die by die, without the events. An unfought round has neither. */
export function explainRound(
  t: Translator,
  { read, initiative, moves }: RoundRecord,
  fighters: Pair<FighterName>,
  setup: Setup,
): string {
  const names = [bold(t, fighters[0]), bold(t, fighters[1])] as const;
  return lines(
    read && readText(t, read, moves, names, setup),
    initiative && orderText(t, initiative, names, setup),
  );
}
