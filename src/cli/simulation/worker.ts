import { parentPort } from "node:worker_threads";
import { holdTourney, type Tourney, type TourneyRequest } from "../../rules/balance/tourney.js";

/** The share of the tourney that is done, and at last the tourney. */
export type News = number | Tourney;

function tell(news: News): void {
  parentPort?.postMessage(news);
}

parentPort?.on("message", (request: TourneyRequest) => tell(holdTourney(request, tell)));
