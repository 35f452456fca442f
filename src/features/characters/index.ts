import { rows } from "../../core/chat/blocks.js";
import { lines, small } from "../../core/chat/views/text.js";
import type { MemberContext } from "../../core/context.js";
import type { Feature, NextStep } from "../../core/feature.js";
import { type Hero, isNewcomer } from "../../core/people/hero.js";
import { foughtBy } from "../../core/store/queries/matches.js";
import { retrainingHandlers, rosterHandlers } from "./handlers.js";
import { ROSTER_REFUSALS } from "./refusals.js";
import { waitingChoice } from "./retraining.js";
import { classButtons, classPitches } from "./views/classes.js";
import { choiceBlocks } from "./views/techniques.js";

function choiceToMake(ctx: MemberContext, { character }: Hero): NextStep | undefined {
  if (isNewcomer(ctx, ctx.member)) {
    return {
      // One who has yet to fight may only be looking around.
      name: foughtBy(ctx.store, ctx.member.id, 1).length > 0 ? "class" : undefined,
      setsUp: true,
      tall: true,
      blocks: (t) => [
        lines(t("play.next.class"), small(...classPitches(t))),
        ...rows(classButtons(t), 2),
      ],
    };
  }
  const choice = waitingChoice(character);
  return (
    choice && {
      name: `technique ${choice.level}`,
      blocks: (t) => choiceBlocks(t, character, choice),
    }
  );
}

export const charactersFeature: Feature = {
  name: "characters",
  controls: [...rosterHandlers, ...retrainingHandlers],
  refusals: ROSTER_REFUSALS,
  home: { nextSteps: { "getting ready": choiceToMake } },
};
