import type { View } from "../../core/chat/blocks.js";
import type { Outcome } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import { oddsPick } from "../../core/chat/shared-controls.js";
import type { MemberContext, Person } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { EXPIRED, isRefusal } from "../../core/refusals.js";
import { oddsTarget } from "./controls.js";
import { type Forecast, forecast } from "./forecast.js";
import { oddsMessage, oddsPicker } from "./views.js";

function* viewOf(ctx: MemberContext, steps: Generator<void, Forecast>): Generator<void, View> {
  const result = yield* steps;
  return (t) => oddsMessage(t, ctx, result);
}

export function showOdds(
  ctx: MemberContext,
  to: "caller" | "screen",
  target: Person | undefined,
): Outcome {
  if (!target) return EXPIRED;
  const steps = forecast(ctx, target);
  return isRefusal(steps) ? steps : { to: "calculate", shownTo: to, steps: viewOf(ctx, steps) };
}

export const oddsFeature: Feature = {
  name: "odds",
  controls: [
    on(oddsPick, () => ({ to: "screen", view: oddsPicker })),
    on(oddsTarget, (ctx, { target }) => showOdds(ctx, "screen", target)),
  ],
};
