/** Leagues in `/rules` and `/help`. */

import { go } from "../../core/chat/views/navigation.js";
import { bullets, lines } from "../../core/chat/views/text.js";
import { whyNoEvents } from "../../core/places.js";
import { FINALISTS, PLACE_POINTS } from "../../rules/tournaments/league.js";
import { described, type HelpParts, type Topic } from "../help/views/topic.js";

const LEAGUES: Topic = {
  ...described("leagues"),
  aliases: ["league"],
  text: (t) =>
    lines(
      t("leagues.how", { top: FINALISTS }),
      bullets(
        t("leagues.rules.points", { points: PLACE_POINTS.join(", ") }),
        t("leagues.rules.ties"),
        t("leagues.billing.final", { top: FINALISTS }),
        t("leagues.rules.lost"),
      ),
    ),
  buttons: (t) => [go(t, "tournament", "Primary")],
};

export const LEAGUE_HELP: HelpParts = {
  topic: LEAGUES,
  after: "tournaments",
  line: (t, server) => !whyNoEvents(server) && t("leagues.help"),
};
