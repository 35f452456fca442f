import type { Tournament } from "../../../store/queries/tournaments.js";
import { arenaFormat } from "./arena.js";
import type { TournamentFormat } from "./format.js";
import { knockoutFormat } from "./knockout.js";

export const TOURNAMENT_FORMATS: Readonly<Record<Tournament["format"], TournamentFormat>> = {
  arena: arenaFormat,
  knockout: knockoutFormat,
};

export const TOURNAMENT_FORMAT_NAMES = Object.keys(TOURNAMENT_FORMATS) as Tournament["format"][];
