import { go } from "../../core/chat/views/navigation.js";
import { quoted, type ReasonsOf, type Wordings } from "../../core/chat/views/refusals.js";
import { LEAGUE_WEEKS } from "../../rules/tournaments/league.js";
import { FIELD_SIZES } from "../tournaments/field.js";
import { tableButton } from "./views.js";

export const LEAGUE_REFUSALS = {
  "no-league": (t) => [t("leagues.refused.none"), go(t, "tournament")],
  "no-such-league": (t, { typed }: { typed: string }) =>
    t("leagues.refused.noSuch", { typed: quoted(t, typed) }),
  "league-exists": (t, { number }: { number: number }) => [
    t("leagues.refused.exists"),
    tableButton(t, number),
  ],
  "bad-weeks": (t) =>
    t("leagues.refused.badWeeks", { least: LEAGUE_WEEKS.least, most: LEAGUE_WEEKS.most }),
  "no-champion-role": (t) => t("leagues.refused.noRole"),
  "not-in-final": (t) => t("leagues.refused.notInFinal", { most: FIELD_SIZES.most }),
} satisfies Wordings;

declare module "../../core/refusals.js" {
  interface Reasons extends ReasonsOf<typeof LEAGUE_REFUSALS> {}
}
