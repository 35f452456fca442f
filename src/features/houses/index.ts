/** Houses: a server's own roles as sides, with a season's table and battles in the arena. */

import { button } from "../../core/chat/blocks.js";
import type { Destination, Outcome } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { bold } from "../../core/chat/views/names.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { whyNoEvents } from "../../core/places.js";
import { rowsWith } from "../../core/store/export-sections.js";
import { purgeRows } from "../../core/store/queries/pruning.js";
import { TEAM_SCORERS } from "../../rules/tournaments/teams.js";
import type { TeamKind } from "../tournaments/teams.js";
import { houseBest, houseChoose, houseOpen } from "./controls.js";
import {
  callersHouse,
  chooseHouse,
  followRoles,
  HOUSE_COUNTS,
  heldHouses,
  houseName,
  houseOf,
  housesOf,
} from "./houses.js";
import { eraseFromHouses, Houses } from "./queries.js";
import { allegiances, houseShares, houses } from "./schema.js";
import { creditHouse, debitHouse, housesFacts, named } from "./scores.js";
import { HOUSE_HELP, HOUSE_REFUSALS, housesMessage } from "./views.js";

export function showHouses(ctx: MemberContext, to: Destination, shownId?: number): Outcome {
  const refusal = whyNoEvents(ctx.server);
  if (refusal) return refusal;
  const facts = housesFacts(ctx);
  return { to, view: (t) => housesMessage(t, facts, shownId) };
}

const battle: TeamKind = {
  whyNot: (ctx) =>
    housesOf(ctx).length < HOUSE_COUNTS.least ? { refused: "too-few-houses" } : undefined,
  teamOf(ctx) {
    const held = heldHouses(ctx);
    const own = callersHouse(ctx, held);
    if (own) return own.id;
    if (held.length > 1) return { refused: "house-unchosen" };
    const houses = housesOf(ctx).map((house) => named(ctx, house));
    return battle.whyNot(ctx) ?? { refused: "no-house", houses };
  },
  nameOf: (ctx, id) => houseName(ctx, Houses.get(ctx.store, id)),
  words: {
    title: (t) => t("houses.battle.title"),
    rules: (t) => t("houses.battle.rules", { best: TEAM_SCORERS }),
    tooFew: (t) => t("houses.battle.tooFew"),
    won: (t, names) =>
      t(names.length > 1 ? "houses.battle.tied" : "houses.battle.won", {
        houses: t.list([...names]),
      }),
    waiting: (t, why, name) =>
      name
        ? t(`houses.battle.waits.${why}`, { name })
        : t(`houses.battle.youWait.${why}`, { best: TEAM_SCORERS }),
  },
};

export const housesFeature: Feature = {
  name: "houses",
  controls: [
    on(houseOpen, (ctx) => showHouses(ctx, "screen"), { onlyReads: true }),
    on(houseBest, (ctx, { house }) => showHouses(ctx, "screen", house), { onlyReads: true }),
    on(houseChoose, (ctx, { house }) => chooseHouse(ctx, house) ?? showHouses(ctx, "screen")),
  ],
  refusals: HOUSE_REFUSALS,
  help: HOUSE_HELP,
  teams: { houses: battle },

  purge: (store, serverId) =>
    [houseShares, allegiances, houses].some((table) => purgeRows(store, table, serverId)),
  exports: ({ store }, { id }) => ({
    house: rowsWith(store, allegiances, allegiances.id, id),
    houseHonor: rowsWith(store, houseShares, houseShares.memberId, id),
  }),

  onRolesSeen: followRoles,
  onMemberRemoved({ store }, { id }, why) {
    if (why === "erased") eraseFromHouses(store, id);
  },
  onHonorPaid: creditHouse,
  onHonorTakenBack: debitHouse,

  home: {
    moreButton: ({ server }) =>
      server.watchesRoles ? (t) => button(t("houses.title"), houseOpen()) : undefined,
  },
  bannerOf(ctx, memberId) {
    const house = houseOf(ctx, memberId);
    return house && houseName(ctx, house);
  },
  sheetLine(ctx, { member }) {
    const house = houseOf(ctx, member.id);
    return house && ((t) => t("houses.sheet", { house: bold(t, houseName(ctx, house)) }));
  },
};
