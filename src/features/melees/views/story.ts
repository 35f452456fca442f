/** Who is in a melee and what they did in a round: the parts that its screens share. */

import type { Translator } from "../../../core/chat/language.js";
import { withFace } from "../../../core/chat/views/faces.js";
import { bold, namesApart } from "../../../core/chat/views/names.js";
import { traceBlock } from "../../../core/chat/views/pages.js";
import { hitPoints, type Line, lines, plain, small } from "../../../core/chat/views/text.js";
import { type Cast, damageBy, deedLines } from "../../../core/log/views/deeds.js";
import { isRelicAct, withActedFaces } from "../../../core/log/views/relic-deeds.js";
import { groupedTrailText, type Trail, trailText } from "../../../core/matches/views/trail.js";
import { hopelessText, moveName, STANCE_EMOJI } from "../../../core/matches/views/words.js";
import { barredAfter, hopelessStance, type Played } from "../../../rules/duel/hopeless.js";
import { stanceOf } from "../../../rules/duel/moves.js";
import { outReads } from "../../../rules/duel/read.js";
import { bySeat } from "../../../rules/duel/state.js";
import type { FightEvent } from "../../../rules/events.js";
import type { Seat } from "../../../rules/fighter.js";
import { isIdle } from "../../../rules/melee/orders.js";
import { at, isMonster, oppositeOf, type Place, placesOf } from "../../../rules/melee/setup.js";
import type { MeleeEnding } from "../../../rules/melee/state.js";
import type { MeleeRound } from "../../../rules/melee/step.js";
import type { MeleeTurn } from "../../../rules/melee/turns.js";
import { meleeTrace } from "../../../rules/trace.js";
import type { MeleeFacts } from "../melee.js";

/** By place, and no two alike. */
export type Names = readonly string[];

export function namesOf(t: Translator, { seats }: MeleeFacts, length: "short" | "whole"): Names {
  const names = seats.map(({ character, monster }) =>
    monster ? { monster, foe: null } : (character?.name ?? null),
  );
  return namesApart(t, names, length === "short");
}

export function boldAt(t: Translator, names: Names, place: Place): string {
  return bold(t, at(names, place));
}

export function titleOf(t: Translator, { number }: MeleeFacts): string {
  return t("melees.title", { number });
}

export function sideName(t: Translator, side: Seat): string {
  return t(side === 0 ? "melees.side.first" : "melees.side.second");
}

export function teamName(t: Translator, { seats }: MeleeFacts, team: Seat): string {
  if (!seats.some(({ monster }) => monster)) return sideName(t, team);
  return t(team === 0 ? "melees.side.party" : "melees.side.monsters");
}

/** Half a duel's, so that a name and its marks stay on the line. */
const BAR_CELLS = 3;

/** Each team under its name, with everyone's hit points. `marks` gives what follows a name. */
export function rosterText(
  t: Translator,
  melee: MeleeFacts,
  names: Names,
  hp: readonly number[],
  marks: (place: Place) => Line[] = () => [],
): string {
  const { setup, bars } = melee;
  const line = (place: Place): string =>
    [
      hitPoints(at(hp, place), at(setup.duellists, place).fighter.maxHp, bars, BAR_CELLS),
      withFace(at(melee.seats, place).monster, boldAt(t, names, place)),
      ...(at(hp, place) > 0 ? marks(place) : ["💀"]),
    ]
      .filter((part) => part)
      .join(" ");
  return lines(
    ...bySeat((team) => lines(small(teamName(t, melee, team)), ...placesOf(setup, team).map(line))),
  );
}

/** The stances of these fighters, by fought rounds alone. Two who face each other share a line. */
export function meleeTrail(
  t: Translator,
  { setup, rounds }: MeleeFacts,
  names: Names,
  places: readonly Place[],
): string {
  const fought = rounds.filter(({ initiative }) => initiative);
  if (fought.length === 0) return "";
  const trailOf = (place: Place): Trail => ({
    name: boldAt(t, names, place),
    stances: fought.flatMap(({ orders }) => orders[place] ?? []).map(({ move }) => stanceOf(move)),
  });
  if (places.length <= 2) return trailText(places.map(trailOf));
  const facing = placesOf(setup, 0).map((place) =>
    [place, oppositeOf(setup, place)].filter((each) => places.includes(each)),
  );
  return groupedTrailText(facing.map((pair) => pair.map(trailOf)));
}

/** Said of the latest round, if it is the first in which a member took a stance that could not win. */
export function hopelessNote(t: Translator, { setup, rounds }: MeleeFacts, names: Names): Line {
  const played = setup.duellists.map((): Played[] => []);
  for (const round of rounds) {
    const barred = played.map((turns) => barredAfter(setup, turns));
    for (const { actor, target, read } of round.turns) {
      if (!read) continue;
      const turn: Played = { move: round.orders[actor]?.move ?? "missed", read, seat: 0 };
      at(played, actor).push(turn);
      // A blow that went on from a fallen foe was not chosen against this one.
      if (isMonster(setup, actor) || round.orders[actor]?.target !== target) continue;
      const stance = hopelessStance(at(setup.duellists, actor), turn, barred[target]);
      if (stance) return round === rounds.at(-1) && hopelessText(t, stance, at(names, target));
    }
  }
  return undefined;
}

export function plainNames(t: Translator, melee: MeleeFacts): Names {
  return namesOf(t, melee, "whole").map(plain);
}

export function meleeTraceBlock(t: Translator, melee: MeleeFacts, round: MeleeRound): string {
  return traceBlock(t, meleeTrace(round, plainNames(t, melee)));
}

function pairOf({ setup, seats }: MeleeFacts, names: Names, { actor, target }: MeleeTurn): Cast {
  return {
    names: [at(names, actor), at(names, target)],
    fighters: [at(setup.duellists, actor).fighter, at(setup.duellists, target).fighter],
    classes: [undefined, undefined],
    monsters: [at(seats, actor).monster, at(seats, target).monster],
    ruleset: setup.rules.ruleset,
  };
}

function isMiss(event: FightEvent): boolean {
  return event.kind === "swing" && event.outcome === "miss";
}

/** Whether this turn dealt the last of its target's hit points. */
function fells({ turns, hp }: MeleeRound, turn: MeleeTurn): boolean {
  const wounds = turns.filter(({ actor, target, events }) =>
    actor === target ? target === turn.target : target === turn.target && damageBy(0, events) > 0,
  );
  // The target may have fallen later, in its own turn, to a relic that answers a blow.
  const emptied = turn.events.some((event) => event.by === 0 && "hp" in event && event.hp[1] === 0);
  return at(hp, turn.target) <= 0 && wounds.at(-1) === turn && emptied;
}

function turnText(
  t: Translator,
  melee: MeleeFacts,
  names: Names,
  round: MeleeRound,
  turn: MeleeTurn,
): string {
  const { read } = turn;
  const events = turn.events.filter((event) => !isRelicAct(event));
  const move = round.orders[turn.actor]?.move ?? "missed";
  const who = { actor: boldAt(t, names, turn.actor), foe: boldAt(t, names, turn.target) };
  const deed = (): string =>
    deedLines(t, events.length > 0 ? events : turn.events, pairOf(melee, names, turn))[0]?.split(
      "\n",
    )[0] ?? t("melees.turn.waits", who);
  if (!read) return `🔥 ${deed()}`;
  // One who chose nothing may still have swung.
  if (isIdle(move) && events.length === 0) return t("melees.turn.idle", who);

  const damage = damageBy(0, turn.events);
  const stance = stanceOf(move) ?? "feint";
  const special = !isIdle(move) && move !== stance && moveName(t, move);
  const values = { ...who, damage };
  const said = (): string => {
    if (damage > 0 && fells(round, turn)) return t("melees.turn.fells", values);
    if (damage > 0 && special) return t("melees.turn.hitsWith", { ...values, move: special });
    if (damage > 0) return t("melees.turn.hits", values);
    if (events.length === 0 && outReads(read, 1)) return t("melees.turn.outRead", who);
    return events.length > 0 && events.every(isMiss) ? t("melees.turn.misses", who) : deed();
  };
  return `${isIdle(move) ? "⏳" : STANCE_EMOJI[stance]} ${said()}`;
}

export function turnLines(
  t: Translator,
  melee: MeleeFacts,
  names: Names,
  round: MeleeRound,
): string[] {
  if (round.initiative && round.turns.length === 0) return [t("matches.read.idle")];
  return round.turns.map((turn) =>
    withActedFaces(turnText(t, melee, names, round, turn), turn.events),
  );
}

export function handoverLines(t: Translator, names: Names, { handovers }: MeleeRound): string[] {
  return handovers.flatMap(({ from, to, cause }) =>
    to === null
      ? []
      : t(`melees.handover.${cause}`, {
          name: boldAt(t, names, from),
          partner: boldAt(t, names, to),
        }),
  );
}

export function endingText(
  t: Translator,
  melee: MeleeFacts,
  ending: MeleeEnding,
  round: number,
): string {
  if (ending.kind === "draw") return t("matches.ending.draw", { rounds: round });
  if (ending.kind === "void") return t(`melees.void.${ending.cause}`);
  return t(`melees.ending.${ending.kind}`, { team: teamName(t, melee, ending.winner), round });
}
