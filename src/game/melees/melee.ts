/** Reading a match that is a melee. Its seats' rows go by place. */
import { awaitedPlaces, controllerOf, defaultTarget } from "../../rules/melee/orders.js";
import { at, type MeleeSetup, type Place } from "../../rules/melee/setup.js";
import { type MeleeState, targetsOf } from "../../rules/melee/state.js";
import type { Match, SeatRow } from "../../store/queries/matches.js";

export type Melee = Omit<Match, "setup" | "state"> & { setup: MeleeSetup; state: MeleeState };

/** Any melee but one that was too damaged to read. */
export function isMelee(match: Match): match is Melee {
  return match.engine === "melee" && match.setup !== null && match.state !== null;
}

export function isLiveMelee(match: Match): match is Melee {
  return match.status === "live" && isMelee(match);
}

/** The standing fighters that the member who began in `own` chooses for, their own first. */
export function playedFrom({ setup, state }: Melee, own: Place): Place[] {
  return awaitedPlaces(setup, state)
    .filter((place) => controllerOf(state, place) === own)
    .sort((one, other) => Number(other === own) - Number(one === own));
}

/** A chosen target holds until it falls. */
export function aimOf({ setup, state }: Melee, seats: readonly SeatRow[], place: Place): Place {
  const { target } = at(seats, place);
  const chosen = targetsOf(setup, state, place).find((foe) => foe === target);
  return chosen ?? defaultTarget(setup, state, place);
}
