import type { Tournament } from "../../store/queries/tournaments.js";
import { lastTournamentNumber, Tournaments } from "../../store/queries/tournaments.js";
import { showLive } from "../live-messages.js";
import type { Scene } from "../scene.js";
import { DAY_MS } from "../time.js";
import { tournamentSubject } from "./messages.js";

/** One that nobody starts gives up its channel after this long. */
export const UNSTARTED_LAPSES_MS = DAY_MS;

export type TournamentPlan = Pick<
  Tournament,
  | "format"
  | "organiserId"
  | "channelId"
  | "level"
  | "lengthMs"
  | "finalWins"
  | "weekly"
  | "scheduledAtMs"
>;

/** Opens a tournament for entries, and has it posted. */
export function openTournament(scene: Scene, plan: TournamentPlan): Tournament {
  const { store, server, nowMs } = scene;
  const { format, organiserId, channelId, level, lengthMs, finalWins, weekly, scheduledAtMs } =
    plan;
  const id = Tournaments.add(store, {
    ...{ format, organiserId, channelId, level, lengthMs, finalWins, weekly, scheduledAtMs },
    serverId: server.id,
    number: lastTournamentNumber(store, server.id) + 1,
    status: "open",
    dueAtMs: scheduledAtMs ?? nowMs + UNSTARTED_LAPSES_MS,
  });
  showLive(scene, tournamentSubject({ id }), channelId);
  return Tournaments.get(store, id);
}
