import type { View } from "../../core/chat/blocks.js";
import type { Outcome } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import { privacyOpen } from "../../core/chat/shared-controls.js";
import type { MemberContext } from "../../core/context.js";
import { type Feature, tasks } from "../../core/feature.js";
import { ensureGuest } from "../../core/people/members.js";
import { slowDuelsOf } from "../duels/slow-duels.js";
import {
  privacyAsk,
  privacyAskEverywhere,
  privacyErase,
  privacyEraseEverywhere,
  privacyExport,
  privacyPage,
} from "./controls.js";
import { eraseCallerEverywhere } from "./everywhere.js";
import { forgetNonPlayers } from "./forgetting.js";
import { type Cursor, erase, exportData, FIRST_ROW } from "./privacy.js";
import {
  erasedMessage,
  eraseEverywhereQuestion,
  eraseQuestion,
  exportMessage,
  policyMessage,
} from "./views.js";

export function exporting(ctx: MemberContext, part: number, from: Cursor): Outcome {
  function* steps(): Generator<void, View> {
    const data = yield* exportData(ctx, from);
    return (t) => exportMessage(t, data, part);
  }
  return { to: "caller, later", steps: steps() };
}

export function askToErase(ctx: MemberContext): Outcome {
  const { member } = ctx;
  const inDuel = member.matchId !== null || slowDuelsOf(ctx, member).length > 0;
  return { to: "screen", view: (t) => eraseQuestion(t, inDuel) };
}

const privacyHandlers = withAccess({ admit: ensureGuest }, [
  on(privacyOpen, () => ({ to: "screen", view: policyMessage })),
  on(privacyPage, (_, { page }) => ({ to: "screen", view: (t) => policyMessage(t, page) })),
  on(privacyExport, (ctx, { part, section = FIRST_ROW[0], key = 0 }) =>
    exporting(ctx, part, [section, key]),
  ),
  on(privacyAsk, askToErase),
  on(privacyErase, (ctx) => {
    erase(ctx, ctx.member);
    return { to: "update", view: (t) => erasedMessage(t, "here") };
  }),
  on(privacyAskEverywhere, () => ({ to: "screen", view: eraseEverywhereQuestion })),
  on(privacyEraseEverywhere, eraseCallerEverywhere),
]);

export const privacyFeature: Feature = {
  name: "privacy",
  controls: privacyHandlers,
  tick: tasks({ "forgetting those who never played": forgetNonPlayers }),
};
