/** Reads what a run's screens show. */

import type { View } from "../../core/chat/blocks.js";
import type { MemberContext } from "../../core/context.js";
import { type DuelFacts, duelFacts } from "../../core/matches/facts.js";
import { isDuel, matchNumbered } from "../../core/matches/match.js";
import { rulesOf } from "../../core/matches/start.js";
import { type Foe, foesOf, unstoredSetup } from "../../rules/gauntlet/index.js";
import { rememberingKits } from "../../rules/kits.js";
import { isRival } from "../../rules/rivals/index.js";
import { bestiaryOf } from "../spars/bestiary.js";
import { highestOpenTier, ownBest } from "./bests.js";
import type { Run } from "./queries.js";
import { offerIn } from "./runs.js";
import { endedRunMessage } from "./views/ending.js";
import { type FoeAhead, foesMessage, offerMessage, runRoundMessage } from "./views/run.js";

/** Nothing once it has been pruned. */
function latestFight(ctx: MemberContext, { matchNumber }: Run): DuelFacts | undefined {
  const match = matchNumbered(ctx, matchNumber);
  return match && isDuel(match) ? duelFacts(ctx, match) : undefined;
}

/** The foes that are yet to be beaten. The first tier spells every habit out, and the others those in the bestiary. */
function foesAhead(ctx: MemberContext, { seed, tier, wins }: Run): FoeAhead[] {
  const bestiary = bestiaryOf(ctx, ctx.member);
  const isKnown = ({ name }: Foe): boolean => !isRival(name) && (tier === 1 || bestiary.has(name));
  return foesOf(seed, tier)
    .map((foe, index) => ({ foe, index, known: isKnown(foe) }))
    .slice(wins);
}

/** The run as it stands: a round, an offer of relics, or its ending. */
export function runView(ctx: MemberContext, run: Run): View {
  const fight = latestFight(ctx, run);
  if (run.outcome !== null) {
    const facts = { run, fight, own: ownBest(ctx, run.tier), open: highestOpenTier(ctx) };
    return (t) => endedRunMessage(t, facts);
  }
  const ahead = foesAhead(ctx, run);
  if (fight && !fight.state.ending)
    return (t) => runRoundMessage(t, run, { ...fight, habitKnown: ahead[0]?.known ?? false });
  const facts = { run, fight, offer: offerIn(run), ahead };
  return (t) => offerMessage(t, facts);
}

export function foesView(ctx: MemberContext, run: Run): View {
  const [rules, kitOf] = [rulesOf(ctx), rememberingKits()];
  const foes = foesAhead(ctx, run).map((ahead) => ({
    ...ahead,
    setup: unstoredSetup({ ...run, ...ahead }, rules, kitOf),
  }));
  return (t) => foesMessage(t, run, foes);
}
