/** `/character retrain`, and the controls that belong to it. */
import { type Outcome, reply } from "../src/chat/command.js";
import type { Args, Press } from "../src/chat/dispatch/args.js";
import type { Translator } from "../src/chat/language.js";
import { BUILD_NAMES } from "../src/chat/views/people/classes.js";
import {
  retrainedText,
  retrainMessage,
  retrainQuestion,
} from "../src/chat/views/people/retraining.js";
import { techniqueName } from "../src/chat/views/people/techniques.js";
import { mayChooseClass } from "../src/game/people/first-class.js";
import { activeHero } from "../src/game/people/hero.js";
import { previewRetraining, retrain, type Wish } from "../src/game/people/retraining.js";
import { choiceOf, chooseTechnique, chosenAt } from "../src/game/people/techniques.js";
import { EXPIRED, isRefusal } from "../src/game/refusals.js";
import type { Visit } from "../src/game/scene.js";
import { CLASS_NAMES } from "../src/rules/classes.js";
import { TECHNIQUE_NAMES, type TechniqueName } from "../src/rules/duel/techniques.js";
import { nextStep } from "./gear-screens.js";

export function retrainScreen(visit: Visit, news?: (t: Translator) => string): Outcome {
  const { character } = activeHero(visit, visit.member);
  const isClassFree = mayChooseClass(visit, visit.member);
  return { to: "screen", view: (t) => retrainMessage(t, character, isClassFree, news?.(t)) };
}

function ask(visit: Visit, wish: Wish): Outcome {
  return reply("screen", previewRetraining(visit, wish), (t, would) =>
    retrainQuestion(t, would, visit.settings),
  );
}

/** Takes it at once if that choice is still to be made, and otherwise asks, with the price. */
export function pickTechnique(
  visit: Visit,
  technique: TechniqueName,
  show: (news: (t: Translator) => string) => Outcome,
): Outcome {
  const { character } = activeHero(visit, visit.member);
  if ((chosenAt(character, choiceOf(technique)) ?? technique) !== technique)
    return ask(visit, { technique });
  const chosen = chooseTechnique(visit, technique);
  if (isRefusal(chosen)) return chosen;
  return show((t) => t("training.learned", { technique: techniqueName(t, technique) }));
}

export function retrainAsTyped(visit: Visit, args: Args): Outcome {
  const className = args.choice("class", CLASS_NAMES);
  if (isRefusal(className)) return className;
  const build = args.choice("build", BUILD_NAMES);
  if (isRefusal(build)) return build;
  return className || build ? ask(visit, { className, build }) : retrainScreen(visit);
}

function confirmedWish(press: Press): Wish | undefined {
  const technique = press.choice(TECHNIQUE_NAMES, 2);
  if (technique) return { technique };
  const [className, build] = [press.choice(CLASS_NAMES, 2), press.choice(BUILD_NAMES, 3)];
  return build && { className, build };
}

/** It asks again if the price has moved since the question, as it does with a new level. */
function confirm(visit: Visit, press: Press): Outcome {
  const wish = confirmedWish(press);
  if (!wish) return EXPIRED;
  const would = previewRetraining(visit, wish);
  if (isRefusal(would)) return would;
  if (`${would.price}` !== press.parts[1]) return ask(visit, wish);
  const done = retrain(visit, wish);
  return isRefusal(done) ? done : nextStep(visit, (t) => retrainedText(t, done));
}

/** Each control names the character that it was shown for. */
export function pressRetrain(visit: Visit, press: Press): Outcome {
  if (press.number(0) !== visit.member.characterId) return EXPIRED;
  switch (press.verb) {
    case "ask-class": {
      const className = press.choice(CLASS_NAMES);
      return className ? ask(visit, { className }) : EXPIRED;
    }
    case "ask-build": {
      const build = press.choice(BUILD_NAMES);
      const className = CLASS_NAMES.find((name) => name === press.parts[1]);
      return build ? ask(visit, { className, build }) : EXPIRED;
    }
    case "ask-technique": {
      const technique = press.choice(TECHNIQUE_NAMES);
      return technique
        ? pickTechnique(visit, technique, (news) => retrainScreen(visit, news))
        : EXPIRED;
    }
    default:
      return confirm(visit, press);
  }
}
