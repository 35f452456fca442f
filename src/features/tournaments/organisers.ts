/** How another feature runs tournaments of its own. It opens them with its name in `organisedBy`. */

import type { Button } from "../../core/chat/blocks.js";
import type { Line } from "../../core/chat/views/text.js";
import type { AppContext, MemberContext, ServerContext } from "../../core/context.js";
import type { Worded } from "../../core/feature.js";
import type { Refusal } from "../../core/refusals.js";
import type { EntrantRow } from "./queries/entrants.js";
import type { Tournament } from "./queries/tournaments.js";

/** What a tournament is part of: a line for those who may enter, and the way there. */
export interface Billing {
  line: Worded<Line>;
  button: Worded<Button>;
}

export interface Organiser {
  whyNotJoin?(ctx: MemberContext, tournament: Tournament): Refusal | undefined;
  /** The members who are pinged as its check-in opens. */
  invited?(ctx: ServerContext, tournament: Tournament): number[];
  /** Who plays, from the first seed down. Any other entrant is dropped. Nothing leaves it to the format. */
  seeded?(
    ctx: ServerContext,
    tournament: Tournament,
    entrants: readonly EntrantRow[],
  ): EntrantRow[] | undefined;
  /** Its start has been moved, or it has been started early. */
  onMoved?(ctx: ServerContext, tournament: Tournament): void;
  /** It has finished, or been called off. */
  onEnded?(ctx: ServerContext, tournament: Tournament): void;
  /** A moderator has voided wins in it, or removed or readmitted a player of its series. */
  onRevised?(ctx: ServerContext, tournament: Tournament): void;
  billing?(ctx: ServerContext, tournament: Tournament): Billing | undefined;
}

declare module "../../core/feature.js" {
  interface Feature {
    organiser?: Organiser;
  }
}

/** It has no parts for a tournament that a command opened, or whose feature has been taken out. */
export function organiserOf({ features }: AppContext, { organisedBy }: Tournament): Organiser {
  return features.find(({ name }) => name === organisedBy)?.organiser ?? {};
}
