import type { LiveKind } from "../../core/chat/live-messages/subjects.js";
import type { ServerContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { markStale } from "../../core/store/queries/live-messages.js";
import { eraseText, NAME_BYTES } from "../../core/store/queries/personal-texts.js";
import { HOUR_MS } from "../../core/time.js";
import { Tournaments } from "../tournaments/queries/tournaments.js";
import { crownOf, reviseLeague, uncrownChampion } from "./champion.js";
import { finalists, invitedToFinal, onEveningEnded, whyNotCheckIn } from "./evenings.js";
import { leagueFacts } from "./facts.js";
import { leagueHandlers } from "./handlers.js";
import { LEAGUE_HELP } from "./help.js";
import { checkLeagues } from "./home.js";
import { cancelLeague, latestLeague } from "./organising.js";
import {
  Leagues,
  leagueOf,
  leagueSections,
  leaguesNaming,
  leaguesOrganisedBy,
  leaguesWonBy,
  purgeLeagues,
} from "./queries.js";
import { LEAGUE_REFUSALS } from "./refusals.js";
import { redrawLeague } from "./table.js";
import { billingText, endingMessage, tableButton, tableMessage, trophyText } from "./views.js";

/** Neither is ever final, so that a name which is erased long after can still be taken out. */
const LEAGUE_KINDS: Record<"league" | "league-ending", LiveKind> = {
  league: {
    slow: true,
    draw(ctx, id) {
      const facts = leagueFacts(ctx, Leagues.get(ctx.store, id));
      const { number, status } = facts.league;
      const postable = status === "running";
      return { view: (t) => tableMessage(t, facts), number, final: false, postable };
    },
    onReplyFailed(ctx, id) {
      const league = Leagues.get(ctx.store, id);
      if (league.status === "running" && league.weekIds.length === 0) cancelLeague(ctx, league);
    },
  },
  "league-ending": {
    slow: true,
    draw(ctx, id) {
      const facts = leagueFacts(ctx, Leagues.get(ctx.store, id));
      const postable = ctx.nowMs < (facts.evening.endedAtMs ?? 0) + HOUR_MS;
      const { number } = facts.league;
      return { view: (t) => endingMessage(t, facts), number, final: false, postable };
    },
  },
};

function redrawLatest(ctx: ServerContext): void {
  const latest = latestLeague(ctx);
  if (latest) redrawLeague(ctx, latest);
}

export const leaguesFeature: Feature = {
  name: "leagues",
  controls: leagueHandlers,
  liveMessages: LEAGUE_KINDS,
  refusals: LEAGUE_REFUSALS,
  help: LEAGUE_HELP,

  organiser: {
    whyNotJoin: whyNotCheckIn,
    invited: invitedToFinal,
    seeded: finalists,
    onEnded: onEveningEnded,
    onMoved: redrawLatest,
    onRevised: reviseLeague,
    billing({ store }, evening) {
      const league = leagueOf(store, evening);
      return (
        league && {
          line: (t) => billingText(t, evening),
          button: (t) => tableButton(t, league.number),
        }
      );
    },
  },
  crowns(ctx, memberId, roleId) {
    const crown = crownOf(ctx);
    return crown?.memberId === memberId && crown.roleId === roleId;
  },

  tick: checkLeagues,

  purge: purgeLeagues,
  exports: ({ store }, member) => leagueSections(store, member),

  onMemberRemoved(ctx, member, why) {
    if (why !== "erased") return;
    if (crownOf(ctx)?.memberId === member.id) uncrownChampion(ctx);
    redrawLatest(ctx);
  },
  onBoardChanged(ctx, now) {
    if (now) redrawLatest(ctx);
  },
  onRenamed({ store }, member) {
    for (const { nameTextId } of leaguesOrganisedBy(store, member))
      eraseText(store, nameTextId, NAME_BYTES);
    markStale(store, Object.keys(LEAGUE_KINDS), leaguesNaming(store, member));
  },

  sheetLine({ store }, { character }) {
    const won = leaguesWonBy(store, character.id);
    const latest = won.at(-1);
    // As with tournaments, a win without prizes can be the one that is shown, but adds to no count.
    const earlier = won
      .slice(0, -1)
      .filter(({ finalId }) => finalId !== null && Tournaments.get(store, finalId).unpaid === null);
    return latest && ((t) => trophyText(t, latest, earlier.length + 1));
  },
};
