import { section } from "../../core/chat/blocks.js";
import { type Outcome, reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import {
  sparNearest,
  sparPlayer,
  sparRematch,
  sparShade,
} from "../../core/chat/shared-controls.js";
import { small } from "../../core/chat/views/text.js";
import type { MemberContext, Person } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { showOpening } from "../../core/matches/screens.js";
import { memberByKey } from "../../core/people/members.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { charactersOwned } from "../../core/store/export-sections.js";
import { markStale } from "../../core/store/queries/live-messages.js";
import { matchSection } from "../../core/store/queries/matches.js";
import { Members } from "../../core/store/queries/people.js";
import type { Asked } from "../spars/spars.js";
import { sparHabits } from "./controls.js";
import { fightShade, shadeFormat, withdrawShade } from "./fights.js";
import { exportedShade, nearestOwner, ownerNamed, ownHabits } from "./habits.js";
import { fightsOfShades } from "./queries.js";
import { habitsButton, habitsMessage, SHADE_REFUSALS } from "./views/shade.js";

export function sparWithShade(
  ctx: MemberContext,
  person: Person,
  token: string,
  unposted = false,
): Outcome {
  const owner = ownerNamed(ctx, person);
  return isRefusal(owner) ? owner : showOpening(ctx, fightShade(ctx, owner, { unposted }), token);
}

function fightOwner(
  ctx: MemberContext,
  { owner, givingUp, unposted }: Asked & { owner: number },
  { token, message }: Press,
): Outcome {
  const member = memberByKey(ctx, owner);
  const asked = { givingUp, unposted: unposted ?? message.private };
  return member ? showOpening(ctx, fightShade(ctx, member, asked), token) : EXPIRED;
}

const shadeHandlers = [
  on(sparHabits, (ctx) => reply("screen", ownHabits(ctx), habitsMessage)),
  on(sparNearest, (ctx, _, { token, message }) => {
    const owner = nearestOwner(ctx, ctx.member);
    const asked = { unposted: message.private };
    return owner
      ? showOpening(ctx, fightShade(ctx, owner, asked), token)
      : { refused: "no-shade-near" };
  }),
  on(sparPlayer, (ctx, { player }, { token, message }) =>
    sparWithShade(ctx, player, token, message.private),
  ),
  on(sparShade, fightOwner),
  on(sparRematch, fightOwner),
];

export const shadesFeature: Feature = {
  name: "shades",
  formats: { shade: shadeFormat },
  controls: shadeHandlers,
  refusals: SHADE_REFUSALS,

  exports: (ctx, member) => ({
    shade: () => [exportedShade(ctx, member) ?? []].flat().map((row) => [0, row]),
    shadeFights: matchSection(
      ctx.store,
      fightsOfShades(charactersOwned(ctx.store, member.id)),
      () => false,
    ),
  }),

  onMemberRemoved: withdrawShade,
  onOptedOut: withdrawShade,
  onRenamed: ({ store }, _, characterIds) =>
    markStale(store, ["match"], fightsOfShades(characterIds)),

  home: {
    notice({ store, member }, short) {
      const { shadeWins: wins, shadeLosses: losses } = member;
      if (wins + losses === 0) return undefined;
      // Each fight is reported once.
      Members.change(store, member, { shadeWins: 0, shadeLosses: 0 });
      return (t) => {
        const text = small(t("shades.news", { wins, losses }));
        return short ? text : section(text, habitsButton(t));
      };
    },
    moreButton: () => habitsButton,
  },
};
