/** The engine of a match of two, and what its formats share. */

import type { MonsterName } from "../../rules/duel/monsters.js";
import { moveRefusal } from "../../rules/duel/moves.js";
import { duelSetup, type Loadout } from "../../rules/duel/setup.js";
import { bySeat, openDuel } from "../../rules/duel/state.js";
import { type RoundRecord, stepDuel, stopDuel } from "../../rules/duel/step.js";
import type { Pair } from "../../rules/fighter.js";
import type { Key } from "../chat/language.js";
import type { AppContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import type { SeatRow } from "../store/queries/matches.js";
import { ratedResults } from "../store/queries/rated-matches.js";
import type { Engine } from "./engine.js";
import { type DuelFacts, duelFacts } from "./facts.js";
import type { DuelFormat } from "./format.js";
import { characterIn, charactersIn, type Duel, pairOf, shadeIn, sparePotions } from "./match.js";
import { acceptedMessage } from "./views/links.js";
import { matchMessage } from "./views/match.js";
import { matchLabel, replayMessage } from "./views/replay.js";
import { roundExplained } from "./views/why.js";

function hasYielded({ move }: SeatRow): boolean {
  return move === "yield";
}

export const duelEngine: Engine<Duel, RoundRecord, DuelFacts> = {
  name: "duel",
  refusals: {
    notSeated: { refused: "not-your-duel" },
    over: { refused: "cannot-play", move: "yield", why: { reason: "over" } },
  },

  playedFrom: (_match, _seats, own) => [own],
  moveRefusal(ctx, match, own, move) {
    const why = moveRefusal(match.setup, match.state, own.seat === 0 ? 0 : 1, move);
    if (why) return { refused: "cannot-play", move, why };
    if (move !== "potion") return undefined;
    // A match that holds nobody leaves its player free to sell a potion, or to take it into a duel.
    if ((ctx.member.matchId ?? match.id) !== match.id) return { refused: "in-duel" };
    const drinker = characterIn(ctx, own);
    return drinker && sparePotions(ctx, drinker) > 0
      ? undefined
      : { refused: "cannot-play", move, why: { reason: "no potion" } };
  },
  awaited: (_match, seats) =>
    seats.some(hasYielded)
      ? []
      : seats.flatMap(({ seat, memberId, move }) => (memberId !== null && !move ? seat : [])),

  open: openDuel,
  step({ setup, state, secret }, seats) {
    const pair = pairOf(seats);
    // After a yield, the other's move is never played, and stays secret.
    const played = (seat: SeatRow): boolean => hasYielded(seat) || !seats.some(hasYielded);
    const moves = bySeat((seat) => (played(pair[seat]) ? pair[seat].move : null));
    const step = stepDuel(setup, state, secret, moves);
    const noShow = step.state.ending !== null && seats.some(({ absent }) => absent);
    return noShow ? stopDuel(state, "no-show") : step;
  },
  stop: stopDuel,
  bouts: (_match, seats, { events }) => [{ seats: pairOf(seats), events }],
  settlement({ store }, seats, paid) {
    const [first, second] = pairOf(seats);
    if (first.memberId === null || second.memberId === null) return paid;
    const { wins, losses, played } = ratedResults(store, first.memberId, second.memberId, 0);
    return { ...paid, record: { wins: [wins, losses], draws: played - wins - losses } };
  },

  facts: duelFacts,
  views: {
    message: matchMessage,
    explained: roundExplained,
    replay: replayMessage,
    label: matchLabel,
    summons: (t, { names }, place, [challenger = ""]) =>
      acceptedMessage(t, place, challenger, names[1]),
  },
};

type CatalogFormat<K = Key> = K extends `matches.stakes.${infer Name}` ? Name : never;

/** A format's words, from the catalog's `format.`, `title.` and `stakes.` under its name. */
export function catalogWords(name: CatalogFormat): DuelFormat["words"] {
  return {
    name: (t) => t(`matches.format.${name}`),
    stakes: (t) => t(`matches.stakes.${name}`),
    title: (t, number) => t(`matches.title.${name}`, { number }),
  };
}

/** The two loadouts of a format that seats no monster. */
export function withoutMonsters(fighters: readonly (Loadout | MonsterName)[]): Pair<Loadout> {
  return pairOf(fighters.filter((each) => typeof each !== "string"));
}

/** The terms of a ranked duel: the lower of the two levels, in the gear that the server allows. */
export const EVEN_TERMS: Pick<DuelFormat, "setup" | "plainGear"> = {
  setup(fighters, rules) {
    const pair = withoutMonsters(fighters);
    return duelSetup(pair, rules, Math.min(pair[0].sheet.level, pair[1].sheet.level));
  },
  plainGear: (settings) => settings.rankedGear === "plain",
};

/** The members behind both seats, as they are stored now. For a shade, that is its owner. */
export function membersBehind(app: AppContext, seats: readonly SeatRow[]): Pair<MemberCharacter> {
  const pair = pairOf(seats);
  const [first, rival] = charactersIn(app, pair);
  const second = rival ?? shadeIn(app, pair[1]);
  if (!second) throw new Error(`Match ${pair[0].matchId} has no member behind its second seat`);
  return [first, second];
}
