import { Entrants, Tournaments } from "../../store/queries/tournaments.js";
import type { Scene } from "../scene.js";
import { advanceTournament } from "./advance.js";
import { fieldOf } from "./field.js";
import { TOURNAMENT_FORMATS } from "./formats/index.js";
import { redrawTournament } from "./messages.js";
import { askForThread } from "./venue.js";

export const FIELD_SIZES = { least: 2, most: 64 } as const;

/** Seeds the entrants and calls the first pairings. False means that there are too few. */
export function beginTournament(scene: Scene, id: number): boolean {
  const { store, nowMs } = scene;
  const { tournament, entrants } = fieldOf(scene, id);
  if (entrants.length < FIELD_SIZES.least) return false;
  const { format, lengthMs } = tournament;
  for (const [index, entrant] of TOURNAMENT_FORMATS[format].seeded(scene, entrants).entries())
    Entrants.change(store, entrant, { seed: index + 1, freeSinceMs: nowMs });
  Tournaments.change(store, tournament, {
    status: "running",
    startedAtMs: nowMs,
    closesAtMs: lengthMs === null ? null : nowMs + lengthMs,
    threadDueAtMs: askForThread(scene, tournament),
    dueAtMs: nowMs,
  });
  advanceTournament(scene, id);
  // With a thread on its way, the first drawing waits for that, and shows the first pairings too.
  if (Tournaments.get(store, id).threadDueAtMs === null) redrawTournament(scene, id);
  return true;
}
