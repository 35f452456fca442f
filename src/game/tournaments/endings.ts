/** The ways in which a tournament ends. */

import type { Tournament } from "../../store/queries/tournaments.js";
import { Tournaments } from "../../store/queries/tournaments.js";
import { showLive } from "../live-messages.js";
import type { Scene } from "../scene.js";
import type { Field } from "./field.js";
import { fieldOf, venueOf } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats/index.js";
import { podiumSubject, redrawTournament } from "./messages.js";
import { openTournament } from "./open.js";
import { closePairing, NO_RESULT } from "./pairings.js";
import { awardPrizes } from "./prizes.js";
import { weekAfter } from "./start-time.js";

export type CalledOff = Exclude<Tournament["status"], "open" | "running" | "finished">;

/** Next week's opens as this one ends. A week that has gone by meanwhile is skipped. */
function repeatWeekly(scene: Scene, tournament: Tournament): void {
  const { nowMs, settings } = scene;
  let scheduledAtMs = tournament.scheduledAtMs ?? tournament.startedAtMs;
  if (!tournament.weekly || scheduledAtMs === null) return;
  do scheduledAtMs = weekAfter(scheduledAtMs, settings.timeZone);
  while (scheduledAtMs <= nowMs);
  openTournament(scene, { ...tournament, scheduledAtMs });
}

function close(scene: Scene, tournament: Tournament, changes: Partial<Tournament>): void {
  const ended = { endedAtMs: scene.nowMs, dueAtMs: null, threadDueAtMs: null };
  Tournaments.change(scene.store, tournament, { ...ended, ...changes });
  redrawTournament(scene, tournament.id);
}

export function finishTournament(scene: Scene, field: Field): void {
  const { tournament } = field;
  const places = TOURNAMENT_FORMATS[tournament.format].places(field);
  close(scene, tournament, { status: "finished", unpaid: awardPrizes(scene, field, places) });
  // Its own message is far up the channel by now, or outside the thread that the players are in.
  showLive(scene, podiumSubject(tournament), venueOf(tournament));
  repeatWeekly(scene, tournament);
}

/** Duels that have begun are fought to their end, as ranked duels. */
export function callOff(scene: Scene, id: number, status: CalledOff): void {
  const { tournament, entrants, pairings } = fieldOf(scene, id);
  for (const pairing of pairings)
    if (pairing.result === null) closePairing(scene, pairing, NO_RESULT);
  close(scene, tournament, { status });
  // A series that nobody enters has been abandoned, and would hold its channel for ever.
  if ((status === "too few" || status === "lapsed") && entrants.length > 0)
    repeatWeekly(scene, tournament);
}
