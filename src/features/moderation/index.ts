import type { View } from "../../core/chat/blocks.js";
import { type Outcome, reply } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import type { MemberContext } from "../../core/context.js";
import { type Feature, tasks } from "../../core/feature.js";
import { ensureAdmin } from "../../core/people/members.js";
import { isRefusal } from "../../core/refusals.js";
import { auditPage } from "./audit.js";
import { endDueBars, unbarMember } from "./bars.js";
import { adminAudit, adminPair, adminUnbar, adminVoid } from "./controls.js";
import { type Moderated, moderatedByKey } from "./moderation.js";
import { isBeingVoided } from "./queries.js";
import {
  MODERATION_REFUSALS,
  unbarredMessage,
  voidedMessage,
  voidQuestion,
} from "./views/actions.js";
import { AUDIT_LINES, auditMessage } from "./views/audit.js";
import { continueVoids } from "./void-steps.js";
import { voidable, voidKills } from "./voiding.js";

export function unbar(ctx: MemberContext, user: Moderated): Outcome {
  return unbarMember(ctx, user) ?? { to: "screen", view: (t) => unbarredMessage(t, user) };
}

export function askToVoid(
  ctx: MemberContext,
  killer: Moderated,
  victim: Moderated | undefined,
): Outcome {
  if (isBeingVoided(ctx.store, killer.member.id)) return { refused: "being-voided" };
  function* steps(): Generator<void, View> {
    const voiding = yield* voidable(ctx, killer.member.id, victim?.member.id);
    return (t) => voidQuestion(t, voiding, killer, victim);
  }
  return { to: "calculate", shownTo: "caller", steps: steps() };
}

export function showAudit(ctx: MemberContext, from: [number, number]): Outcome {
  const page = auditPage(ctx, from, AUDIT_LINES + 1);
  return reply("screen", page, (t, lists) => auditMessage(t, lists, from));
}

const moderationHandlers = withAccess({ admit: ensureAdmin }, [
  on(adminAudit, (ctx, { actions, pairs }) => showAudit(ctx, [actions, pairs])),
  on(adminPair, (ctx, { pair }) => {
    const [killer, victim] = [moderatedByKey(ctx, pair[0]), moderatedByKey(ctx, pair[1])];
    if (isRefusal(killer)) return killer;
    return isRefusal(victim) ? victim : askToVoid(ctx, killer, victim);
  }),
  on(adminVoid, (ctx, keys) => reply("update", voidKills(ctx, keys), voidedMessage)),
  on(adminUnbar, (ctx, { key }) => {
    const user = moderatedByKey(ctx, key);
    return isRefusal(user) ? user : unbar(ctx, user);
  }),
]);

export const moderationFeature: Feature = {
  name: "moderation",
  controls: moderationHandlers,
  refusals: MODERATION_REFUSALS,
  tick: tasks({ "voiding kills": continueVoids, "ending bars": endDueBars }),
};
