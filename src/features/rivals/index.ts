import type { Outcome } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import type { Press } from "../../core/chat/dispatch/args.js";
import { sparRival, sparRivalInstead } from "../../core/chat/shared-controls.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { showOpening } from "../../core/matches/screens.js";
import type { RivalName } from "../../rules/rivals/index.js";
import type { Asked } from "../spars/spars.js";
import { deleteMasterFights } from "./queries.js";
import { fightRival, rivalFormat } from "./spars.js";
import { exportedTally } from "./tally.js";

export { tallyOf } from "./tally.js";
export { rivalEndingText } from "./views.js";

function startFight(
  ctx: MemberContext,
  { rival, givingUp, unposted }: Asked & { rival: RivalName },
  { token, message }: Press,
): Outcome {
  const asked = { givingUp, unposted: unposted ?? message.private };
  return showOpening(ctx, fightRival(ctx, rival, asked), token);
}

export const rivalsFeature: Feature = {
  name: "rivals",
  formats: { rival: rivalFormat },
  controls: [on(sparRival, startFight), on(sparRivalInstead, startFight)],

  exports: (ctx, member) => ({ master: () => exportedTally(ctx, member).map((row) => [0, row]) }),

  onMemberRemoved(ctx, member, why) {
    if (why === "erased") deleteMasterFights(ctx.store, member.id);
  },
};
