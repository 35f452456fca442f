import { type Destination, type Outcome, reply } from "../../core/chat/command.js";
import { on } from "../../core/chat/control.js";
import type { Translator } from "../../core/chat/language.js";
import { playHome, playOptions } from "../../core/chat/shared-controls.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { mayChooseClass } from "../../core/people/hero.js";
import { lacks } from "../../core/people/standing.js";
import { type Member, Members } from "../../core/store/queries/people.js";
import { playTechnique } from "../characters/controls.js";
import { onActive, pickTechnique } from "../characters/handlers.js";
import { playBars } from "./controls.js";
import { home } from "./home.js";
import { homeMessage, moreMessage } from "./views.js";

export function showHome(
  ctx: MemberContext,
  to: Destination,
  done?: (t: Translator) => string,
): Outcome {
  return reply(to, home(ctx), (t, facts) => homeMessage(t, ctx, facts, done?.(t)));
}

export function showMore(ctx: MemberContext, member: Member): Outcome {
  const isAdmin = !lacks(ctx.caller, "ManageGuild");
  const buttons = ctx.features.flatMap(({ home }) => home?.moreButton?.(ctx) ?? []);
  const options = { member, isAdmin, buttons, mayChooseClass: mayChooseClass(ctx, member) };
  return { to: "screen", view: (t) => moreMessage(t, ctx, options) };
}

export const homeFeature: Feature = {
  name: "home",
  controls: [
    on(playHome, (ctx) => showHome(ctx, "screen")),
    on(playOptions, (ctx) => showMore(ctx, ctx.member)),
    on(playBars, (ctx, { shown }) =>
      showMore(ctx, Members.change(ctx.store, ctx.member, { hidesBars: !shown })),
    ),
    onActive(playTechnique, (ctx, { technique }) =>
      pickTechnique(ctx, technique, (done) => showHome(ctx, "screen", done)),
    ),
  ],
};
