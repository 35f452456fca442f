/** Ways of choosing relics, given what they were found to be worth. */
import { sum } from "../../dice.js";
import { offerAfter, offerOrder, RELICS_OFFERED } from "../../gauntlet/index.js";
import { RELIC_NAMES, type RelicName } from "../../relics/index.js";
import type { Draft, Offer, PlayedRun, Run } from "./runs.js";
import {
  type Forecast,
  forecastsOf,
  logistic,
  oddsWith,
  pairsOf,
  placeOf,
  type Worth,
} from "./worth.js";

/** For each relic of an offer, the logarithm of the chance of clearing the run with it. */
export type Appraisal = (offer: Offer) => number[];

/** Relics that are still to be offered count as average ones. */
function appraiser(worth: Worth): Appraisal {
  const pairs = pairsOf(worth);
  const known = new WeakMap<Run, Forecast[]>();
  return ({ run, held, relics }) => {
    const forecasts = known.get(run) ?? forecastsOf(worth, run);
    known.set(run, forecasts);
    return relics.map((relic) => {
      const holding = [...held, relic].map(placeOf);
      const chances = forecasts.slice(holding.length).map((forecast, toCome) => {
        const average = sum(forecast.relics) / RELIC_NAMES.length;
        return logistic(oddsWith(forecast, pairs, holding) + toCome * average);
      });
      return sum(chances.map(Math.log));
    });
  };
}

/** Drafts for the class, the foes ahead and the relics held. */
export function draftsWell(worth: Worth): Draft {
  const appraise = appraiser(worth);
  return (offer) => {
    const values = appraise(offer);
    return offer.relics[values.indexOf(Math.max(...values))] as RelicName;
  };
}

export function draftsInOrder(order: readonly RelicName[]): Draft {
  return ({ relics }) => order.find((relic) => relics.includes(relic)) as RelicName;
}

/** How far a relic is moved up or down the order, in the search for a better one. */
const LEAPS = [-12, -6, -3, -2, -1, 1, 2, 3, 6, 12];
const MOST_PASSES = 3;

/** Returns a function that forecasts how many of these runs an order of relics would clear. */
function orderScorer(
  worth: Worth,
  runs: readonly PlayedRun[],
): (order: readonly number[]) => number {
  const pairs = pairsOf(worth);
  const courses = runs.map((run) =>
    forecastsOf(worth, run)
      .map((forecast, wins) => ({
        forecast,
        deck: offerOrder(run.seed, run.tier, wins).map(placeOf),
      }))
      .slice(1),
  );
  return (order) => {
    const ranks = RELIC_NAMES.map((_, relic) => order.indexOf(relic));
    let cleared = 0;
    for (const course of courses) {
      const held: number[] = [];
      let chance = 1;
      for (const { forecast, deck } of course) {
        let best = order.length;
        for (let place = 0, seen = 0; seen < RELICS_OFFERED; place++) {
          const relic = deck[place] as number;
          if (held.includes(relic)) continue;
          best = Math.min(best, ranks[relic] as number);
          seen++;
        }
        held.push(order[best] as number);
        chance *= logistic(oddsWith(forecast, pairs, held));
      }
      cleared += chance;
    }
    return cleared;
  };
}

/**
 * The one order that is forecast to clear the most of these runs. It begins with the relics by their
 * average worth, and moves one at a time while that helps, so it can find relics that pay together.
 */
export function bestOrder(worth: Worth, runs: readonly PlayedRun[]): RelicName[] {
  const score = orderScorer(worth, runs);
  const appraise = appraiser(worth);
  const values = runs.map((run) => appraise({ run, held: [], relics: RELIC_NAMES }));
  const average = RELIC_NAMES.map((_, relic) => sum(values.map((each) => each[relic] ?? 0)));
  let order = [...RELIC_NAMES.keys()].sort((a, b) => (average[b] ?? 0) - (average[a] ?? 0));
  let best = score(order);
  for (let pass = 0, before = 0; pass < MOST_PASSES && best > before; pass++) {
    before = best;
    for (const [relic, leap] of order.flatMap((each) => LEAPS.map((by) => [each, by] as const))) {
      const to = order.indexOf(relic) + leap;
      if (to < 0 || to >= order.length) continue;
      const moved = order.filter((other) => other !== relic);
      moved.splice(to, 0, relic);
      const scored = score(moved);
      if (scored > best) [order, best] = [moved, scored];
    }
  }
  return order.map((relic) => RELIC_NAMES[relic] as RelicName);
}

export interface RelicShare {
  relic: RelicName;
  offers: number;
  /** The share of its offers in which it was taken. */
  taken: number;
  /** The share in which every judge put it clearly first. */
  best: number;
}

/** A relic is clearly first if it makes clearing the run likelier than the next does, by this share. */
const CLEAR_LEAD = 0.01;

/**
 * How each relic fared in the offers of these runs. Noise alone would put a relic first in a third of
 * its offers, so the `judges` are fitted to separate runs, and must all give it a clear lead.
 */
export function relicShares(runs: readonly PlayedRun[], judges: readonly Worth[]): RelicShare[] {
  const appraisals = judges.map(appraiser);
  const counts = RELIC_NAMES.map((relic) => ({ relic, offers: 0, taken: 0, best: 0 }));
  for (const run of runs) {
    for (const [wins, taken] of run.relics.entries()) {
      const held = run.relics.slice(0, wins);
      const relics = offerAfter(run.seed, run.tier, wins + 1, held);
      const verdicts = appraisals.map((appraise) => appraise({ run, held, relics }));
      for (const count of counts.filter(({ relic }) => relics.includes(relic))) {
        const place = relics.indexOf(count.relic);
        const leads = (values: number[]): boolean =>
          values.every(
            (value, other) => other === place || (values[place] ?? 0) - value >= CLEAR_LEAD,
          );
        count.offers++;
        count.taken += Number(count.relic === taken);
        count.best += Number(verdicts.every(leads));
      }
    }
  }
  return counts.map(({ relic, offers, taken, best }) => ({
    relic,
    offers,
    taken: taken / Math.max(1, offers),
    best: best / Math.max(1, offers),
  }));
}
