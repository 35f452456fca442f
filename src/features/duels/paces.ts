/** The formats of a challenge, by their terms and their pace. */

import type { AppContext } from "../../core/context.js";
import { type DuelFormat, formatOf, formatsThat } from "../../core/matches/format.js";

type Features = Pick<AppContext, "features">;

export const PACES = ["live", "slow"] as const;
export type Pace = (typeof PACES)[number];

export function formatNamed(app: Features, format: string): DuelFormat {
  return formatOf<DuelFormat>(app, { format });
}

/** The name of the live format that has this one's stakes. */
export function termsOf(app: Features, format: string): string {
  return formatNamed(app, format).slowFormOf ?? format;
}

export function paceOf(app: Features, format: string): Pace {
  return formatNamed(app, format).slowFormOf === undefined ? "live" : "slow";
}

/** Those of one pace that a member can challenge another to, on these terms or any. The default is first. */
export function formatsAt(app: Features, pace: Pace, terms?: string): string[] {
  return formatsThat(app, "byChallenge").filter(
    (each) => paceOf(app, each) === pace && (terms === undefined || termsOf(app, each) === terms),
  );
}

/** The format with the same terms at this pace, if there is one. */
export function atPace(app: Features, format: string, pace: Pace): string | undefined {
  return formatsAt(app, pace, termsOf(app, format))[0];
}
