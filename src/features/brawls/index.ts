import { type Destination, type Outcome, reply, type Typing } from "../../core/chat/command.js";
import { on, withAccess } from "../../core/chat/control.js";
import type { Suggestion } from "../../core/chat/dispatch/args.js";
import { attackPick, pvpOff, pvpOn } from "../../core/chat/shared-controls.js";
import { SPELL_LEXICON } from "../../core/chat/translations/lexicon.js";
import { go } from "../../core/chat/views/navigation.js";
import { dotted } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature } from "../../core/feature.js";
import { activeHero } from "../../core/people/hero.js";
import { switchPvp } from "../../core/people/locks.js";
import { ensureMember } from "../../core/people/members.js";
import { EXPIRED, isRefusal, type Refusal } from "../../core/refusals.js";
import { spellsKnown } from "../../rules/magic/spells.js";
import { charactersOf } from "../characters/roster.js";
import { showMore } from "../home/index.js";
import { attack, FIGHT_ON_ROUNDS, type Fight, fightOn } from "./attack.js";
import { attackAgain, attackAnew, attackOn, attackOwn, attackTarget } from "./controls.js";
import { BRAWL_REFUSALS, fightMessage, targetPicker } from "./views.js";

export function showFight(ctx: MemberContext, to: Destination, fight: Fight | Refusal): Outcome {
  return reply(to, fight, (t, result) => fightMessage(t, ctx, result));
}

function setPvp(ctx: MemberContext, open: boolean): Outcome {
  const member = switchPvp(ctx, open);
  return isRefusal(member) ? member : showMore(ctx, member);
}

export function suggestSpells(ctx: MemberContext, { t, typed }: Typing): Suggestion[] {
  const known = spellsKnown(activeHero(ctx, ctx.member).fighter).map(({ name }) => name);
  return SPELL_LEXICON.suggest(t, typed)
    .filter((value) => known.includes(value))
    .map((value) => ({
      name: dotted(SPELL_LEXICON.shown(t, value), t(`names.spellDoes.${value}`)),
      value,
    }));
}

export const brawlsFeature: Feature = {
  name: "brawls",
  refusals: BRAWL_REFUSALS,
  controls: [
    // An attack makes its caller a player itself, in the one write to their row.
    ...withAccess({ admit: ensureMember }, [
      on(attackPick, (ctx, { spell }) => {
        const [hero, own] = [activeHero(ctx, ctx.member), charactersOf(ctx)];
        return {
          to: "screen",
          view: (t) => targetPicker(t, ctx, hero, own, spell === "weapon" ? undefined : spell),
        };
      }),
      on(attackTarget, (ctx, { target, spell }) =>
        showFight(ctx, "channel", attack(ctx, target, undefined, spell)),
      ),
      on(attackOwn, (ctx, { own, spell }) => {
        const active = ctx.member.characterId;
        return active ? showFight(ctx, "channel", fightOn(ctx, [active, own], 1, spell)) : EXPIRED;
      }),
      on(attackAgain, (ctx, { first, second, spell }) =>
        showFight(ctx, "update", fightOn(ctx, [first, second], 1, spell)),
      ),
      on(attackOn, (ctx, { first, second }) =>
        showFight(ctx, "update", fightOn(ctx, [first, second], FIGHT_ON_ROUNDS)),
      ),
      on(attackAnew, (ctx, { first, second }) =>
        showFight(ctx, "channel", fightOn(ctx, [first, second], 1)),
      ),
    ]),
    on(pvpOn, (ctx) => setPvp(ctx, true)),
    on(pvpOff, (ctx) => setPvp(ctx, false)),
  ],
  home: {
    fightButton: ({ settings }) =>
      settings.targets === "duels-only" ? undefined : (t) => go(t, "attack", "Primary"),
  },
};
