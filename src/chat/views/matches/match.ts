import type { MatchFacts } from "../../../game/matches/facts.js";
import { RATED_A_DAY } from "../../../game/matches/rating.js";
import { capitalized } from "../../../game/people/names.js";
import { MONSTERS } from "../../../rules/duel/monsters.js";
import { specialMoves } from "../../../rules/duel/moves.js";
import { STANCES } from "../../../rules/duel/stances.js";
import { atRange, bySeat, combatantAt, type Ending } from "../../../rules/duel/state.js";
import type { RoundRecord } from "../../../rules/duel/step.js";
import { roundTrace } from "../../../rules/duel/trace.js";
import type { Pair, Seat } from "../../../rules/fighter.js";
import type { Settlement, Unrated } from "../../../store/schema/json.js";
import { button, row } from "../../old/buttons.js";
import type { Message } from "../../old/command.js";
import {
  aroundTrace,
  bold,
  counted,
  escaped,
  hpLine,
  lines,
  oldTrait,
  plainPair,
  when,
} from "../../old/text.js";
import { conditionText, notesText } from "../brawls/condition.js";
import { harnessLabel, weaponLabel } from "../gear/gear.js";
import { awardText } from "../honor/award.js";
import { spoilsText } from "../honor/spoils.js";
import { commitmentLine } from "./challenge.js";
import { endingText, roundText, STANCE_EMOJI, stanceText } from "./round.js";

type Names = Pair<string | null>;

const TRIANGLE = (["strike", "feint", "parry", "strike"] as const).map(stanceText).join(" beats ");

export function barLines({ setup }: MatchFacts, hp: Pair<number>, names: Names): Pair<string> {
  return bySeat((seat) => hpLine(names[seat], hp[seat], setup.duellists[seat].fighter.maxHp));
}

function framed(above: string, last: RoundRecord | undefined, names: Names, below: string): string {
  const trace = last ? roundTrace(last, plainPair(names)) : [];
  return aroundTrace(lines(above, last && roundText(last, names)), trace, below);
}

/** Says only whether a move is in. The message must be the same whichever it was. */
function seatText({ setup, state, seats }: MatchFacts, seat: Seat): string {
  const { misses } = state.seats[seat];
  const { ready } = seats[seat];
  const { monster } = seats[1];
  return (
    notesText([
      monster === null && (ready ? "✅ ready" : "⏳ choosing"),
      misses > 0 && `missed ${misses} of ${setup.limits.misses} turns`,
    ]) + conditionText(combatantAt(setup, state, seat), true)
  );
}

/** Who is fighting, for the first round, where there is no last round to show. */
function introduction({ setup, seats, names }: MatchFacts): string {
  const rows = seats.map(({ character }, seat) => {
    const duellist = setup.duellists[seat];
    if (!character || !duellist) return undefined;
    const { className } = character;
    const { fighter, traits } = duellist;
    const trait = oldTrait(className);
    const active =
      Object.keys(traits).length > 0 ? `\n-# ${trait.name}: ${trait.summary(fighter.level)}` : "";
    return `${bold(names[seat] ?? null)}: level ${fighter.level} ${className}, ${weaponLabel(fighter)}, ${harnessLabel(fighter)}${active}`;
  });
  return lines(...rows);
}

function liveMessage(match: MatchFacts): Message {
  const { number, title, setup, state, names } = match;
  const { monster } = match.seats[1];
  const last = match.rounds.at(-1);
  const { round } = state;
  const bars = barLines(
    match,
    bySeat((seat) => state.seats[seat].condition.hp),
    names,
  );
  const below = lines(
    ...bySeat((seat) => bars[seat] + seatText(match, seat)),
    `**Round ${round}:** choose in secret. Time is up ${when(match.deadlineAtMs)}.`,
    atRange(setup, state) &&
      "You open at range: only the quick can close in, and a Parry is cover.",
    `-# ${TRIANGLE}.${round === 1 ? " Every stance swings, and the winner has the edge, which gets past armor." : ""}`,
    monster !== null &&
      `-# The ${monster}'s habit: ${MONSTERS[monster].hint} Now and then it surprises you.`,
    commitmentLine(match.commitment, round > 1),
  );
  const stances = STANCES.map((stance) =>
    button(
      capitalized(stance),
      ["duel", "move", number, round, stance],
      "Primary",
      STANCE_EMOJI[stance],
    ),
  );
  const special = bySeat((seat) => specialMoves(setup, state, seat)).flat().length > 0;
  const others = row(
    special && button("Spells & items", ["duel", "menu", number]),
    button("Yield", ["duel", "yield", number], "Danger"),
  );
  return {
    content: framed(lines(`### ${title}`, !last && introduction(match)), last, names, below),
    rows: [...row(...stances), ...others],
  };
}

const UNRATED: Record<Unrated, string> = {
  "same-account": "both fighters are one account",
  "young-account": "a fighter's Discord account is too new",
  "daily-limit": `only a pair's first ${RATED_A_DAY} ranked duels of a day count`,
};

function settlementText({ settlement, setup, endedAtMs }: MatchFacts, names: Names): string {
  const { award, spoils, ratings, record } = settlement ?? {};
  const fought = record && record.wins[0] + record.wins[1] + record.draws > 0;
  const drawn = record?.draws ? `, ${counted(record.draws, "draw")}` : "";
  const moved = (changes: Exclude<Settlement["ratings"], Unrated | undefined>): string =>
    bySeat(
      (seat) => `${escaped(names[seat])} ${changes[seat].before} → ${changes[seat].after}`,
    ).join(", ");
  return lines(
    award && awardText(award, names, setup.rules, endedAtMs ?? 0),
    spoils && spoilsText(spoils, names[0], setup.rules, endedAtMs ?? 0),
    ratings &&
      (typeof ratings === "string" ? `Unrated: ${UNRATED[ratings]}.` : `Rating: ${moved(ratings)}`),
    fought &&
      `Head to head: ${escaped(names[0])} **${record.wins.join("–")}** ${escaped(names[1])}${drawn}`,
  );
}

function secretLine({ number, secret }: MatchFacts): string {
  return `-# 🔓 The secret was ${secret}. \`/replay ${number}\` has the proof.`;
}

function endedMessage(match: MatchFacts, ending: Ending): Message {
  const { number, title, state, names } = match;
  const last = match.rounds.at(-1);
  const below = lines(
    ...barLines(
      match,
      bySeat((seat) => state.seats[seat].condition.hp),
      names,
    ),
    endingText(ending, state.round, names),
    settlementText(match, names),
    secretLine(match),
  );
  const rows = row(
    button("Rematch", ["duel", "rematch", number], "Primary"),
    button("Replay", ["replay", "open", number]),
  );
  return { content: framed(`### ${title}`, last, names, below), rows };
}

/** A match's one message, drawn whole from its present state and its last round. */
export function matchMessage(match: MatchFacts): Message {
  const { ending } = match.state;
  return ending ? endedMessage(match, ending) : liveMessage(match);
}

export function scrappedMessage(number: number): Message {
  return { content: `Duel #${number} could not go on, and was called off. Nobody loses.` };
}

export function movedMessage(number: number): Message {
  return { content: `Duel #${number} has moved to a newer message. \`/duel\` shows it again.` };
}
